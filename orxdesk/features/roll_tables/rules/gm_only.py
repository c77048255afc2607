"""Turns the columns, rows and words that an imported table marks for the GM into secrets."""

from orxdesk.features.roll_tables.rules.table import RollTable, Row
from orxdesk.rules.markup import gm_words
from orxdesk.rules.markup.plain_secrets import as_secret, with_gm_words_secret
from orxdesk.values import replace


def with_secrets_marked(table: RollTable) -> RollTable:
    """The table with the GM's columns, rows and words between `%%`."""
    own = [gm_words.is_gm_heading(title) for title in table.columns]

    def marked(row: Row) -> Row:
        is_hidden = any(map(gm_words.hides_the_row, table.columns, row.cells))
        cells = zip(row.cells, own, strict=True)
        return replace(
            row,
            cells=tuple(as_secret(cell) if is_hidden or hide else with_gm_words_secret(cell) for cell, hide in cells),
        )

    return replace(table, rows=tuple(map(marked, table.rows)))
