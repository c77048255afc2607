"""Rolling on a table."""

from sqlalchemy import Connection

from orxdesk.actions.action import Ref, Reply
from orxdesk.actions.context import Context
from orxdesk.actions.edit import Edit
from orxdesk.actions.rolls import shown_dice
from orxdesk.campaign.chronicle import Line
from orxdesk.campaign.notes import links
from orxdesk.campaign.sentence import Run, Sentence, say
from orxdesk.features.roll_tables import storage
from orxdesk.features.roll_tables.actions.lookup import any_table, table_lookup
from orxdesk.features.roll_tables.rules.rolling import roll_table
from orxdesk.rules.markup.links import find_links
from orxdesk.text import tr


class RollOnTable(Edit, tag="table.roll", kw_only=True, frozen=True):
    """Roll on a table, and reply with the `text` of all its columns. Dice: the table's own, for each column if `apart`.

    The program rolls the dice and the references within a result, and rolls again for a row that is crossed off.
    """

    name: Ref
    apart: bool | None = None

    def run(self, context: Context) -> Reply:
        table = any_table(context.db, self.name)
        rolled = roll_table(table, table_lookup(context.db), context.referee, apart=self.apart)
        for table_id, rows in rolled.used_up.items():
            storage.set_crossed(context.db, table_id, rows, True)
        context.label = tr("Roll on {name}", name=table.name)
        result = _with_links(context.db, " / ".join(filter(None, rolled.linked)))
        sentence = say("{table}: {text}", table=table if table.id else table.name, text=result)
        context.tell(Line(sentence, dice=shown_dice(rolled.faces), secret=True))
        return {
            "text": rolled.text,
            "cells": list(rolled.cells),
            "totals": list(rolled.totals),
            "linked": list(rolled.linked),
        }


def _with_links(db: Connection, text: str) -> Sentence:
    targets, runs, done = links.targets(db, None, text), [], 0
    for span, link in find_links(text):
        # The chronicle writes a mention as the thing's own name, so other words cannot be one.
        runs += [
            Run(text[done : span.start]),
            Run(link.shown or link.name, None if link.shown else targets.get(link.key)),
        ]
        done = span.end
    return Sentence(tuple(run for run in (*runs, Run(text[done:])) if run.text))


ACTIONS = (RollOnTable,)
