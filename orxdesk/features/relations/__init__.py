"""Labelled relations between any two things, and the web that shows them with family and allegiance."""

from orxdesk.actions.manifest import Feature
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.relations.actions import relating, webs
    from orxdesk.features.relations.actions.relating import shown
    from orxdesk.features.relations.actions.webs import before_delete
    from orxdesk.features.relations.extensions import EXTENSIONS
    from orxdesk.features.relations.schema import TABLES
    from orxdesk.features.relations.secrets import SECRETS


FEATURE = Feature(
    key="relations",
    title=tr("Relations"),
    tables=TABLES,
    action_modules=[relating, webs],
    before_delete=before_delete,
    secrets=SECRETS,
    show=shown,
    extensions=EXTENSIONS,
)
