"""Fillable sheets that come back from players."""

from orxdesk.actions.manifest import Feature
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.returned_sheets.extensions import EXTENSIONS
    from orxdesk.features.returned_sheets.schema import TABLES
    from orxdesk.features.returned_sheets.secrets import SECRETS

FEATURE = Feature(
    key="returned_sheets",
    title=tr("Sheets that come back"),
    tables=TABLES,
    secrets=SECRETS,
    extensions=EXTENSIONS,
)
