"""What horse breeding offers to other features and to the layers above."""

from orxdesk.exchange.manifest import Exchange
from orxdesk.games.horse import storage
from orxdesk.lazy import lazy_imports
from orxdesk.sheets.manifest import Sheets
from orxdesk.sheets.sheet import SheetKind

with lazy_imports():
    from orxdesk.games.horse import exchange
    from orxdesk.games.horse.exchange import SPREADSHEETS
    from orxdesk.games.horse.sheets.card import card
    from orxdesk.games.horse.sheets.reference import reference
    from orxdesk.games.horse.sheets.sheet import blank, describe, standings


EXTENSIONS = [
    Sheets(
        kinds={storage.KIND: SheetKind(describe, blank, standings)}, cards={storage.KIND: card}, reference=reference
    ),
    Exchange(spreadsheets=SPREADSHEETS, markdown_blocks=exchange),
]
