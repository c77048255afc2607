"""What relations offer to other features and to the layers above."""

from orxdesk.exchange.manifest import Exchange
from orxdesk.features.relations import schema
from orxdesk.lazy import lazy_imports
from orxdesk.sheets.manifest import Sheets

with lazy_imports():
    from orxdesk.features.relations import exchange
    from orxdesk.features.relations.exchange import CARRIED, SPREADSHEETS, VAULT_SECTIONS
    from orxdesk.features.relations.sheets import amend


EXTENSIONS = [
    Sheets(amend=amend),
    Exchange(
        carried=CARRIED,
        not_copied=[schema.relation, schema.web_place],
        spreadsheets=SPREADSHEETS,
        vault_sections=VAULT_SECTIONS,
        markdown_blocks=exchange,
    ),
]
