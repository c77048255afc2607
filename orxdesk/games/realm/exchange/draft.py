"""A map that has been read and not yet laid out, whatever program it came from."""

from collections.abc import Sequence

from msgspec import Struct, field

from orxdesk.campaign.notes.storage import NewNote
from orxdesk.exchange.imports.plan import Skipped
from orxdesk.exchange.limits import at_most
from orxdesk.games.realm.rules.map.drawing import DrawingKind, Point, Shape
from orxdesk.text import tr

MOST_DOMAINS = 5_000
MOST_SIDES = 1_000


class DraftSide(Struct, frozen=True, eq=False):
    name: str
    colour: str
    summary: str = ""


class DraftDomain(Struct, frozen=True, eq=False):
    name: str
    city: bool
    side: DraftSide
    at: Point
    coastal: bool = False
    summary: str = ""
    region: Shape = field(default_factory=list)


class Layer(Struct, frozen=True):
    ink: DrawingKind
    shape: Shape
    tint: str = ""
    words: str = ""


class Place(Struct, frozen=True, eq=False):
    name: str
    at: Point
    detail: str = ""


class Draft(Struct, frozen=True, kw_only=True, eq=False):
    """An imported map, in map units around any origin. No two seats stand within `placement.CLOSEST` of each other."""

    title: str
    sides: Sequence[DraftSide] = ()
    seats: Sequence[DraftDomain] = ()
    links: Sequence[tuple[DraftDomain, DraftDomain]] = ()
    layers: Sequence[Layer] = ()
    places: Sequence[Place] = ()
    notes: Sequence[NewNote] = ()
    skipped: Sequence[Skipped] = ()
    remarks: Sequence[str] = ()


Piece = Draft | DraftSide | DraftDomain | Place


def require_playable(domains: int, sides: int = 0) -> None:
    """Refuse a map with more domains or sides than the limits."""
    at_most(MOST_DOMAINS, domains, tr("domains"))
    at_most(MOST_SIDES, sides, tr("states"))
