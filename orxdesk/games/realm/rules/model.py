"""The frozen things that a realm is made of. They are Structs because a forecast copies them a million times."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import astuple, replace

from orxdesk.games.realm.rules.politics import Law
from orxdesk.games.realm.rules.terms import CORE_RESOURCES, Halt, Occupation, Temperament

BEST_ARMS = 3
_FIELDS = frozenset(CORE_RESOURCES)
Spot = tuple[int, int]


class Side(Struct, frozen=True):
    id: int
    name: str
    colour: str
    ruler_id: int | None = None
    steward: Temperament | None = None
    peaceable: bool = False
    """With no treaty, it is at peace with the other sides that are so, and not their enemy."""
    seat_id: int | None = None
    """The domain that it is ruled from."""
    regent_id: int | None = None
    law: Law | None = None
    weariness: int = 0
    """How tired it is of war."""
    reason: str = ""
    """Its steward's latest decision on war and peace, and why."""
    founded: int | None = None
    fell: int | None = None
    """The quarter in which it lost its last domain, in a living world."""
    treasury: dict[str, int] = field(default_factory=dict)

    def __hash__(self) -> int:
        return self.id


class Domain(Struct, frozen=True, gc=False):
    id: int
    name: str
    type: str
    side_id: int
    x: int = 0
    y: int = 0
    claims: tuple[Spot, ...] = ()
    """Further spots whose surroundings are its land."""
    coastal: bool = False
    coast_follows_map: bool = False
    """Nobody has said whether it is coastal, so its land decides."""
    free_city: bool = False
    perks: tuple[str, ...] = ()
    ruler_id: int | None = None
    arms_rating: int = 1
    """Of the Arms that it makes."""
    trade_bonus: int = 0
    extra_actions: int = 0

    goods: int = 0
    mined: tuple[int, ...] = ()
    """For each of its Goods that came out of Rich Mines, the id of the mine's domain."""
    food: int = 0
    arms: int = 0
    fine_arms: tuple[int, ...] = ()
    """The ratings of those of its Arms that are better than 1, worst first."""
    prestige: int = 0
    fortification: int = 0
    stores: dict[str, int] = field(default_factory=dict)
    """How much it has of each other resource that it has ever held. Like every field, it is replaced, never altered."""
    projects: dict[str, int] = field(default_factory=dict)
    """By their actions' keys, how many more seasons must end before its projects do."""
    white_die: int = 0
    black_die: int = 0
    razed: bool = False
    blockaded: bool = False
    """Besieged by the GM's word, with no unit on the map to do it."""
    harvested_in: int = 0

    steward: Temperament | None = None
    reason: str = ""
    """A steward's latest choice, and why."""
    order_action: str | None = None
    order_make: str | None = None
    order_ship: str | None = None
    order_to_id: int | None = None

    # From here on, everything is forgotten as the season ends.
    action: str | None = None
    actions_taken: int = 0
    market: str | None = None
    """The action that has raised its limits on shipping, such as Trade."""
    gain: str = ""
    gained: int = 0
    also_gained: dict[str, int] = field(default_factory=dict)
    """With the two before it, what its action yielded, in case an adventure undoes it."""
    worked_mines: bool = False
    """Its action also yielded the year's Goods from Rich Mines."""
    imported: int = 0
    exported: int = 0
    perks_used: tuple[str, ...] = ()
    white_raised: bool = False
    black_raised: bool = False
    stood_down: bool = False
    unrest_rolled: bool = False

    def __hash__(self) -> int:
        return self.id

    def stock(self, what: str) -> int:
        """How much it has of a resource, by key. `Realm.held` also knows of treasuries and retired resources."""
        count: int = getattr(self, what) if what in _FIELDS else self.stores.get(what, 0)
        return count

    def holding(self, what: str, count: int, **others: object) -> "Domain":
        """A copy that has this much of a resource."""
        if what in _FIELDS:
            return replace(self, **{what: count}, **others)
        return replace(self, stores=self.stores | {what: count}, **others)

    def afresh(self) -> "Domain":
        """A copy in which the fields that last for one season have their defaults."""
        return Domain(*astuple(self)[:_LASTING_FIELDS])


_LASTING_FIELDS = Domain.__struct_fields__.index("action")


class Unit(Struct, frozen=True, gc=False):
    id: int
    name: str
    kind: str
    home_id: int
    side_id: int
    at_id: int
    arms: int = 0
    """The rating of its Arms, or 0."""
    leader_id: int | None = None
    rioting: bool = False
    riot_foe_id: int | None = None
    """The occupier that this levy has risen against, until their battle is settled."""
    came_from_id: int | None = None
    siege: int = 0
    """Which season of its siege this is, or 0."""
    fleeting: bool = False
    """It leaves as the season ends."""
    reason: str = ""

    moved: int = 0
    halt: Halt | None = None
    done: tuple[Occupation, ...] = ()
    paid: bool = False


class Figures(Struct, frozen=True):
    """How troops fight as a Detachment."""

    strength: int
    hp: int
    die: int


class Adventure(Struct, frozen=True):
    id: int
    name: str
    domain_id: int
    action: str
    """The key of the domain's action, or the Occupation, that it is tied to."""
    after: bool
    quarter: int
    party: tuple[int, ...] = ()
    henchmen: tuple[int, ...] = ()
    outcome: str = ""


class Loan(Struct, frozen=True):
    """An adventure's effect that is taken back as the season ends."""

    domain_id: int
    effect: str
    amount: int


class Mark(Struct, frozen=True):
    """Writing on the map: a label in plain view, the smaller name of a place, or a pin with a note."""

    id: int
    kind: Literal["label", "place", "pin"]
    x: int
    y: int
    text: str


class Underlay(Struct, frozen=True):
    """The GM's own picture, centred on a spot."""

    picture: str
    x: int
    y: int
    width: int


class Posting(Struct, frozen=True, gc=False):
    """A line of the ledger."""

    quarter: int
    domain_id: int | None
    """None for a side's treasury, whose lines have the domain or unit that caused them as `other_id`."""
    side_id: int
    what: str
    amount: int
    cause: str
    other_id: int | None
