"""A whole sheet, and what every game's sheets have in common."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection

from orxdesk.actions.things import Set
from orxdesk.campaign import chronicle
from orxdesk.campaign.entities import Entity
from orxdesk.sheets.blocks import Block, Item, Items, Offer, Prose, Reminders, Value
from orxdesk.text import tr
from orxdesk.values import replace


class Sheet(Struct, frozen=True, kw_only=True):
    entity: Entity
    kicker: str
    """The line above the name, such as "An orc of the Sallow Marches"."""
    badges: Sequence[str] = ()
    blocks: Sequence[Block]
    offers: Sequence[Offer] = ()
    credit: str = ""
    """The game's, which the catalogue fills in."""
    picture: str = tr("portrait")
    """What belongs in the frame beside the name."""


class Standing(Struct, frozen=True):
    """What the roster says of a character."""

    line: str
    alive: bool = True
    """The dead are in the graveyard, and their line says how they died."""
    extra: bool = False
    """One of a bestiary, whose sheet nobody at the table is waiting for."""


class SheetKind(Struct, frozen=True):
    """The functions that describe one kind's sheet, its blank sheet, and its lines in the roster."""

    describe: Callable[[Connection, Entity], Sheet]
    blank: Callable[[Connection], Sheet]
    standings: Callable[[Connection, Collection[int]], dict[int, Standing]]
    """Of the things with these ids."""
    describe_for_paper: Callable[[Connection, Entity], Sheet] | None = None
    """A quicker `describe`, which may leave out offers, since only the screen shows any."""


def with_blocks(sheet: Sheet, added: Sequence[Block], ahead_of: Callable[[Block], bool] = lambda block: False) -> Sheet:
    """The sheet with more blocks, put before the prose, the reminders and any others `ahead_of` that it ends with."""
    at = len(sheet.blocks)
    while at and (isinstance(last := sheet.blocks[at - 1], Prose | Reminders) or ahead_of(last)):
        at -= 1
    return replace(sheet, blocks=[*sheet.blocks[:at], *added, *sheet.blocks[at:]])


def blank_entity(kind: str) -> Entity:
    """The nameless entity that a blank sheet is described for."""
    return Entity(0, kind, "", "", "", "", None)


def field(entity: Entity, name: str, now: Any) -> Value[Any]:
    """A value on a sheet that is edited through the `set` action."""
    return Value(now, lambda new: Set(name=entity.id, values={name: new}))


def notes(entity: Entity) -> Prose:
    return Prose(title=tr("Notes"), text=field(entity, "notes", entity.notes), notes_of=entity.id)


def deeds(db: Connection, entity: Entity, lines: int = 4) -> Items:
    """The block that lists a character's deeds from the chronicle."""
    entries = chronicle.read(db, chronicle.Filter(deeds_of=entity.id))
    return Items(
        title=tr("Deeds"),
        items=[Item(key=entry.id, text=Value(f"{entry.date}. {entry.line.sentence}")) for entry in entries],
        lines=lines,
        empty=tr("Nothing worth a song yet. Deeds are written here as they happen."),
    )
