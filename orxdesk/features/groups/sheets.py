"""A group's stash and notes, as sheet blocks and as a sheet to print."""

from collections.abc import Collection
from functools import partial

from sqlalchemy import Connection

from orxdesk.campaign.entities import Entity
from orxdesk.features.groups.storage import KIND, STASH, Stash, Stashed
from orxdesk.features.items.actions import AddItem, CountItem, RenameItem
from orxdesk.sheets.blocks import Block, Item, Items, ListRef, Offer, Value
from orxdesk.sheets.sheet import Sheet, Standing, blank_entity, notes
from orxdesk.text import tr

_STASH_LINES = 14


def blocks_of(db: Connection, group: Entity) -> list[Block]:
    def item(place: int, row: Stashed) -> Item:
        rename = partial(RenameItem, name=group.id, list=STASH, item=place)
        remove = CountItem(name=group.id, list=STASH, item=place, count=0)
        return Item(key=row.key, text=Value(row.text, lambda text: rename(text=text)), remove=remove)

    prompt = tr("What is it? Like Rope, Torch x3 or whip (d4)")
    stash = Items(
        title=tr("Stash"),
        items=[item(place, row) for place, row in enumerate(Stash(db, group).rows, 1)],
        offers=[Offer(tr("Add an item…"), lambda text: AddItem(name=group.id, text=text, into=STASH), prompt=prompt)],
        lines=_STASH_LINES,
        empty=tr("Nothing yet. Drag an item from a sheet onto the group in the roster."),
        item_list=ListRef(group.id, STASH),
    )
    return [stash, notes(group)]


def describe(db: Connection, group: Entity) -> Sheet:
    return Sheet(entity=group, kicker=tr("A group"), blocks=blocks_of(db, group), picture=tr("emblem"))


def blank(db: Connection) -> Sheet:
    return describe(db, blank_entity(KIND))


def standings(db: Connection, ids: Collection[int]) -> dict[int, Standing]:
    return dict.fromkeys(ids, Standing(tr("A group")))
