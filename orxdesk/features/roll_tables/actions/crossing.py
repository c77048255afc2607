"""Crossing rows off a table, and bringing them back."""

from typing import Annotated

from msgspec import Meta

from orxdesk.actions.action import Ref
from orxdesk.actions.context import Context
from orxdesk.actions.edit import Edit
from orxdesk.features.roll_tables import storage
from orxdesk.features.roll_tables.actions.lookup import own_table
from orxdesk.features.roll_tables.rules.table import MOST_ROWS
from orxdesk.refusal import Refusal
from orxdesk.text import tr


class CrossOffRow(Edit, tag="table.cross", kw_only=True, frozen=True):
    """Cross off a table's `row`, counted from 1, so that it is not rolled. With `remove`, bring it back."""

    name: Ref
    row: Annotated[int, Meta(ge=1, le=MOST_ROWS)]
    remove: bool = False

    def run(self, context: Context) -> None:
        table = own_table(context.db, self.name)
        if self.row > len(table.rows):
            raise Refusal(tr("{name} has no row {n}.", name=table.name, n=self.row))
        context.label = tr(
            "Bring back a row of {name}" if self.remove else "Cross off a row of {name}", name=table.name
        )
        storage.set_crossed(context.db, table.id, [self.row - 1], not self.remove)


class ResetTable(Edit, tag="table.reset", kw_only=True, frozen=True):
    """Bring back every row of a table that is crossed off."""

    name: Ref

    def run(self, context: Context) -> None:
        table = own_table(context.db, self.name)
        context.label = tr("Reset {name}", name=table.name)
        storage.set_crossed(context.db, table.id, table.crossed, False)


ACTIONS = (CrossOffRow, ResetTable)
