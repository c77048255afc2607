"""What a GM defines: games, kinds, fields, lookups and rolls, and how they are checked and stored."""

from orxdesk.actions.manifest import Feature
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.definitions.schema import TABLES
    from orxdesk.features.definitions.secrets import SECRETS
    from orxdesk.features.definitions.storage import faults

FEATURE = Feature(
    key="definitions",
    title=tr("Definitions"),
    tables=TABLES,
    faults=faults,
    secrets=SECRETS,
)
