"""The library: items, foes and templates that the GM keeps for reuse. Players get nothing of it."""

from orxdesk.actions.manifest import Feature
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.library import actions
    from orxdesk.features.library.schema import TABLES
    from orxdesk.features.library.secrets import SECRETS

FEATURE = Feature(
    key="library",
    title=tr("Library"),
    tables=TABLES,
    action_modules=[actions],
    secrets=SECRETS,
)
