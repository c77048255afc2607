"""An orc's Loot, as a list of items."""

import re
from collections.abc import Sequence

from sqlalchemy import Connection

from orxdesk.actions.context import Context
from orxdesk.campaign.entities import Entity
from orxdesk.features.items.lists import ItemList
from orxdesk.features.items.rules import Item, ascending_keys
from orxdesk.games.orx import storage
from orxdesk.games.orx.actions.base import finish
from orxdesk.games.orx.rules.conflict import Side
from orxdesk.games.orx.rules.orc import Loot
from orxdesk.rules.naming import clean_name
from orxdesk.text import tr
from orxdesk.values import replace

LOOT = "loot"
_VALUE = re.compile("value ([1-9][0-9]{0,5}|1000000)")


class _Loot(ItemList[Loot]):
    # Its value is that of the whole piece, so splitting one would make Loot out of nothing.
    divisible = False

    def text(self, row: Loot) -> str:
        return row.text

    def renamed(self, row: Loot, text: str) -> Loot:
        return replace(row, text=clean_name(text))

    def details(self, row: Loot) -> Sequence[str]:
        return [f"value {row.value}"] * (row.value > 1)

    def new_row(self, item: Item) -> Loot:
        value = next(filter(None, map(_VALUE.fullmatch, reversed(item.details))), None)
        return Loot(0, clean_name(str(item.without([value[0]] if value else []))), int(value[1]) if value else 1)

    def store(self, context: Context, rows: Sequence[Loot]) -> None:
        before, ref = storage.load(context.db), self.holder.id
        orc = before.living_orc(ref, context.referee) if len(rows) > len(self.rows) else before.orc(ref)
        keys = ascending_keys([row.key for row in rows], max((row.key for row in self.rows), default=0))
        moved = list(zip(rows, keys, strict=True))
        after = before.with_orc(replace(orc, loot=tuple(replace(row, key=key) for row, key in moved)))
        conflict = before.conflict
        if orc.id in conflict.parties[Side.FOE].orc_ids[:1]:
            wanted = next((key for row, key in moved if row.key == conflict.steal), None)
            after = after.with_conflict(replace(conflict, steal=wanted))
        finish(context, before, after)


def item_lists(db: Connection, holder: Entity) -> list[_Loot]:
    return [_Loot(holder, LOOT, tr("Loot"), storage.load(db).orcs[holder.id].loot)]
