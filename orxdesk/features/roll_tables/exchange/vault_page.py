"""A roll table's page in a vault, which the import of Markdown tables reads back."""

import re

from orxdesk.campaign.entities import Entity
from orxdesk.exchange.export.markdown import grid, paragraphs
from orxdesk.exchange.export.vault_index import VaultIndex
from orxdesk.features.roll_tables import storage
from orxdesk.features.roll_tables.exchange.table_plan import ROLL_APART
from orxdesk.features.roll_tables.rules.results import Reference, pieces
from orxdesk.features.roll_tables.rules.rolling import resolve
from orxdesk.features.roll_tables.rules.table import Row
from orxdesk.text import tr

_BRACKETED = re.compile(r"`[^`]+`|\[\[(?:/r(?:oll)?\s+)?([^\[\]]+)\]\]")


def _page(index: VaultIndex, entity: Entity) -> str:
    def relinked(found: re.Match[str]) -> str:
        """Obsidian would take dice in brackets, and a reference to nothing, for links to missing pages."""
        if found[1] is None:
            return found[0]
        reference = next((piece for piece in pieces(found[0]) if isinstance(piece, Reference)), None)
        if reference is None:
            return found[1]
        if (target := resolve(reference, lambda name: storage.named(index.db, name))) is None:
            return reference.words
        other, column = target
        return index.link(other.id) + ("" if column is None else f" ({other.columns[column]})")

    table = storage.load(index.db, entity)
    rows = (
        [str(row.range), *(_struck(_BRACKETED.sub(relinked, cell), row) for cell in row.cells)] for row in table.rows
    )
    apart = ROLL_APART if table.apart and table.columns[1:] else ""
    once = tr("Cross off each row when it is rolled.") if table.cross_off else ""
    return paragraphs(apart, once, grid([table.die, *table.columns], rows))


def _struck(cell: str, row: Row) -> str:
    return f"~~{cell}~~" if cell and row.crossed else cell


PAGES = [(storage.KIND, _page)]
