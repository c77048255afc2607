"""A Torg character's gear, as a list of items."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection

from orxdesk.actions.context import Context
from orxdesk.campaign.entities import Entity
from orxdesk.features.items.lists import ItemList
from orxdesk.features.items.rules import Item, ascending_keys
from orxdesk.games.torg import storage
from orxdesk.games.torg.actions.base import finish
from orxdesk.games.torg.rules.gear import Gear
from orxdesk.games.torg.rules.state import TorgState
from orxdesk.refusal import Refusal
from orxdesk.rules.naming import clean_name
from orxdesk.text import tr
from orxdesk.values import replace

GEAR = "gear"
_STOWED = "stowed"


class _Gear(ItemList[Gear]):
    def __init__(self, holder: Entity, state: TorgState) -> None:
        super().__init__(holder, GEAR, tr("Gear"), state.characters[holder.id].gear)
        self._book = state.book

    def text(self, row: Gear) -> str:
        return row.text

    def renamed(self, row: Gear, text: str) -> Gear:
        return replace(row, text=clean_name(text))

    def details(self, row: Gear) -> Sequence[str]:
        return [*row.figures, *[_STOWED] * (not row.in_use)]

    def new_row(self, item: Item) -> Gear:
        gear, read = Gear(0, "", in_use=_STOWED not in item.details), [_STOWED]
        for detail in reversed(item.details):
            with suppress(Refusal):
                (part,) = self._book.gear([f"- ({detail})"])
                if part.damage is not None and gear.damage is None:
                    gear = replace(part, key=0, armour=part.armour or gear.armour, in_use=gear.in_use)
                    read.append(detail)
                elif part.armour and part.damage is None and not gear.armour:
                    gear = replace(gear, armour=part.armour)
                    read.append(detail)
        return self.renamed(gear, str(item.without(read)))

    def store(self, context: Context, rows: Sequence[Gear]) -> None:
        before = storage.load(context.db)
        keys = ascending_keys([row.key for row in rows], max((row.key for row in self.rows), default=0))
        gear = tuple(replace(row, key=key) for row, key in zip(rows, keys, strict=True))
        finish(context, before, before.with_character(replace(before.characters[self.holder.id], gear=gear)))


def item_lists(db: Connection, holder: Entity) -> list[_Gear]:
    return [_Gear(holder, storage.load(db))]
