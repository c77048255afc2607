"""A creature's weapons, gear and Arcana, as lists of items."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection

from orxdesk.actions.context import Context
from orxdesk.campaign.entities import Entity
from orxdesk.features.items.lists import ItemList
from orxdesk.features.items.rules import Item, ascending_keys
from orxdesk.games.odd import storage
from orxdesk.games.odd.actions.base import finish
from orxdesk.games.odd.rules.creature import Possession
from orxdesk.games.odd.rules.weapons import Weapon, format_dice, parse_dice, with_detail
from orxdesk.refusal import Refusal
from orxdesk.rules.naming import clean_name
from orxdesk.text import tr
from orxdesk.values import replace

WEAPONS, GEAR, ARCANA = "weapons", "gear", "arcana"
_ARCANUM = "Arcanum"


class _Weapons(ItemList[Weapon]):
    def text(self, row: Weapon) -> str:
        return row.name

    def renamed(self, row: Weapon, text: str) -> Weapon:
        return replace(row, name=clean_name(text))

    def details(self, row: Weapon) -> Sequence[str]:
        return format_dice(row.dice), *row.marks

    def new_row(self, item: Item) -> Weapon:
        if (dice := _dice_of(item)) is None:
            raise Refusal(tr("{item} has no die, so it is no weapon. Write one like mace (d6).", item=item.name))
        weapon, read = Weapon("", parse_dice(dice)), [dice]
        for detail in item.without(read).details:
            with suppress(Refusal):
                weapon = with_detail(weapon, detail)
                read.append(detail)
        return self.renamed(weapon, str(item.without(read)))

    def fitness(self, item: Item) -> int:
        return 2 if _dice_of(item) else 0

    def store(self, context: Context, rows: Sequence[Weapon]) -> None:
        before = storage.load(context.db)
        keys = ascending_keys([row.id for row in rows], max((row.id for row in self.rows), default=0))
        weapons = tuple(replace(row, id=key) for row, key in zip(rows, keys, strict=True))
        finish(context, before, before.with_creatures(replace(before.creatures[self.holder.id], weapons=weapons)))


def _dice_of(item: Item) -> str | None:
    """The last of an item's details that is an attack's dice."""
    for detail in reversed(item.details):
        with suppress(Refusal):
            parse_dice(detail)
            return detail
    return None


class _Possessions(ItemList[Possession]):
    def text(self, row: Possession) -> str:
        return row.name

    def renamed(self, row: Possession, text: str) -> Possession:
        return replace(row, name=clean_name(text))

    def details(self, row: Possession) -> Sequence[str]:
        return [_ARCANUM] * row.arcanum

    def new_row(self, item: Item) -> Possession:
        return Possession(clean_name(str(item.without([_ARCANUM]))), self.key == ARCANA)

    def fitness(self, item: Item) -> int:
        return 1 if self.key == GEAR else 3 * (_ARCANUM in item.details)

    def store(self, context: Context, rows: Sequence[Possession]) -> None:
        before = storage.load(context.db)
        creature = before.creatures[self.holder.id]
        keys = ascending_keys([row.id for row in rows], max((row.id for row in creature.possessions), default=0))
        others = [each for each in creature.possessions if each not in self.rows]
        own = [replace(row, id=key) for row, key in zip(rows, keys, strict=True)]
        possessions = tuple(sorted([*others, *own], key=lambda each: each.id))
        finish(context, before, before.with_creatures(replace(creature, possessions=possessions)))


def item_lists(db: Connection, holder: Entity) -> list[_Weapons | _Possessions]:
    creature = storage.load(db).creatures[holder.id]
    return [
        _Weapons(holder, WEAPONS, tr("Weapons"), creature.weapons),
        _Possessions(holder, GEAR, tr("Gear"), [each for each in creature.possessions if not each.arcanum]),
        _Possessions(holder, ARCANA, tr("Arcana"), [each for each in creature.possessions if each.arcanum]),
    ]
