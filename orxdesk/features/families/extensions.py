"""What families offer to other features and to the layers above."""

from orxdesk.exchange.manifest import Exchange
from orxdesk.lazy import lazy_imports
from orxdesk.sheets.manifest import Sheets

with lazy_imports():
    from orxdesk.features.families import exchange
    from orxdesk.features.families.exchange import CARRIED, NOT_COPIED, RESET_IN_COPY, kin_columns
    from orxdesk.features.families.sheets.life import amend


EXTENSIONS = [
    Sheets(amend=amend),
    Exchange(
        character_columns=kin_columns,
        carried=CARRIED,
        not_copied=NOT_COPIED,
        reset_in_copy=RESET_IN_COPY,
        markdown_blocks=exchange,
    ),
]
