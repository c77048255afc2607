"""Fields of a GM's own, on things of any kind."""

from orxdesk.actions.manifest import Feature
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.fields.actions import defining
    from orxdesk.features.fields.actions.starts import roll_for_new_things
    from orxdesk.features.fields.actions.values import problems, with_fields
    from orxdesk.features.fields.extensions import EXTENSIONS
    from orxdesk.features.fields.schema import TABLES
    from orxdesk.features.fields.secrets import SECRETS

FEATURE = Feature(
    key="fields",
    title=tr("Own fields"),
    tables=TABLES,
    action_modules=[defining],
    secrets=SECRETS,
    extend_kind=with_fields,
    after_action=roll_for_new_things,
    show=problems,
    extensions=EXTENSIONS,
)
