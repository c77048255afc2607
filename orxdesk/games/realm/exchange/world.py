"""A world from Azgaar's Fantasy Map Generator, whichever of its exports it was read from."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec import Struct

from orxdesk.exchange.imports.plan import Skipped
from orxdesk.games.realm.rules.map.drawing import Point, Ring
from orxdesk.lazy import lazy_imports

with lazy_imports():
    from PIL import ImageColor

MOST_CELLS = 500_000
FURTHEST = 1e9
"""Of any coordinate."""


class Cell(Struct, frozen=True):
    outline: Ring
    neighbours: Sequence[int]
    land: bool
    ocean: bool
    state: int
    province: int
    biome: int
    height: float
    """Above the sea, as a share of the highest that land can be."""

    @property
    def centre(self) -> Point:
        xs, ys = zip(*self.outline, strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)


class State(Struct, frozen=True):
    name: str
    full_name: str = ""
    colour: str = ""


class Province(Struct, frozen=True):
    name: str
    state: int
    full_name: str = ""
    at: Point | None = None
    """Where it is, for when there are no cells."""
    port: bool = False


class Burg(Struct, frozen=True):
    name: str
    at: Point
    state: int
    province: int
    people: int = 0
    capital: bool = False
    port: bool = False
    chief: bool = False
    """It is the capital of its province."""


@dataclass
class World:
    """A generated world, keyed by the generator's own ids, of which 0 means none. South is down."""

    title: str
    cells: dict[int, Cell] = field(default_factory=dict)
    states: dict[int, State] = field(default_factory=dict)
    provinces: dict[int, Province] = field(default_factory=dict)
    burgs: list[Burg] = field(default_factory=list)
    rivers: list[list[int]] = field(default_factory=list)
    """The cells that each runs through."""
    legends: list[str] = field(default_factory=list)
    """The generator's notes on places and markers, as Markdown."""
    skipped: list[Skipped] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def plain_colour(text: str) -> str:
    """The colour as `#rrggbb`, or the empty text if it is no plain colour, as a hatching is not."""
    try:
        return "#" + bytes(ImageColor.getrgb(text.strip())[:3]).hex()
    except ValueError:
        return ""
