"""The roster's groups, such as a party. Each has a stash."""

from orxdesk.actions.manifest import Feature, Kind
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.groups import actions
    from orxdesk.features.groups.actions import show
    from orxdesk.features.groups.extensions import EXTENSIONS
    from orxdesk.features.groups.schema import TABLES
    from orxdesk.features.groups.secrets import SECRETS

FEATURE = Feature(
    key="groups",
    title=tr("Groups"),
    tables=TABLES,
    kinds=[Kind(key="roster_group", title=tr("Group"), table_name="roster_group", show=show, ruled=False)],
    action_modules=[actions],
    secrets=SECRETS,
    extensions=EXTENSIONS,
)
