"""The parts that a sheet is described in. A game may add its own, with an editor and a printer for each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from msgspec import Struct

from orxdesk.actions.action import Action

T = TypeVar("T")


@dataclass(frozen=True)
class Value(Generic[T]):
    """What is written in one place, and the action that writes something else there."""

    now: T
    change: Callable[[T], Action] | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Offer:
    """Something that the GM can do from the sheet. It shows on screen only."""

    label: str
    action: Action | Callable[[str], Action] = field(compare=False)
    """The callable form first asks for a line of text, with `prompt`."""
    objection: str | None = None
    hint: str = ""
    prompt: str = ""


class ListRef(Struct, frozen=True):
    """One of a thing's lists of items, as the `item.*` actions name it."""

    holder: int
    key: str


class Block(Struct, frozen=True, kw_only=True):
    """One titled part of a sheet."""

    title: str = ""
    note: str = ""
    """A few words at the right of the title."""
    hint: str = ""
    """What the title's game term means."""
    offers: Sequence[Offer] = ()
    menu: str = ""
    """If given, the offers are gathered in a menu under this label."""
    item_list: ListRef | None = None
    """The list whose items are its rows, in order. They can then be given, reordered and counted."""


class Columns(Block, frozen=True, kw_only=True):
    """Blocks side by side."""

    blocks: Sequence[Block]


class Cell(Struct, frozen=True, kw_only=True):
    """One labelled value, in a section of a sheet or in a row of a list."""

    key: str
    """The id of its field's definition."""
    label: str
    hint: str = ""
    secret: bool = False

    @property
    def text(self) -> str:
        """The value in words. It is empty if there is none, as on a blank sheet."""
        raise NotImplementedError


class Fields(Block, frozen=True, kw_only=True):
    """A section of a GM's own fields. `cell_layout` places them."""

    cells: Sequence[Cell]


class LadderRow(Struct, frozen=True, kw_only=True):
    name: str
    hint: str
    normal: Value[int | None]
    current: Value[int | None]
    state: str = ""
    marks: Value[int]


class Ladder(Block, frozen=True, kw_only=True):
    """Traits that are die sizes: a row of drawn dice for each, and boxes to mark."""

    sizes: Sequence[int]
    rows: Sequence[LadderRow]


class Item(Struct, frozen=True, kw_only=True):
    key: int | str
    text: Value[str]
    tag: str = ""
    struck: bool = False
    tick: Value[bool] | None = None
    number: Value[int] | None = None
    offers: Sequence[Offer] = ()
    remove: Action | None = None
    cells: Sequence[Cell] = ()
    """One for each of its list's `columns`."""


class Items(Block, frozen=True, kw_only=True):
    """A list. On paper it has at least `lines` lines, and the empty ones have a box if it has `ticks`."""

    items: Sequence[Item]
    lines: int = 6
    ticks: bool = False
    numbers: bool = False
    """Its empty lines have room for a number."""
    empty: str = ""
    columns: Sequence[Cell] = ()
    """The further columns of a GM's own list, each as an empty cell."""
    secret: bool = False
    notes_from: int | None = None
    """On paper, the lines from this one on hold the thing's notes."""


class Figure(Struct, frozen=True, kw_only=True):
    label: str
    value: Value[int | None]
    hint: str = ""
    icon: str = ""


class Figures(Block, frozen=True, kw_only=True):
    """Numbers in boxes, side by side."""

    figures: Sequence[Figure]


class Pips(Block, frozen=True, kw_only=True):
    """Points that are gained and then crossed off, with a figure that follows from them."""

    gained: Value[int]
    crossed: Value[int]
    figure: Figure


class Prose(Block, frozen=True, kw_only=True):
    """Free text. On paper it has at least `lines` lines; with none and no text it is left out."""

    text: Value[str]
    lines: int = 0
    notes_of: int | None = None
    """The entity whose notes these are, which makes them Markdown."""


class Reminders(Block, frozen=True, kw_only=True):
    """The heart of the rules in a few columns, on paper only."""

    rules: Sequence[tuple[str, str]]


class Grid(Block, frozen=True, kw_only=True):
    """A table, on paper only. It has at least `lines` rows, and the empty ones are for writing in."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    shares: Sequence[float] = ()
    """Of the width, for each column. By default they follow what the columns hold."""
    centred: Sequence[int] = ()
    lines: int = 0
