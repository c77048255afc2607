"""The realm: its pieces, and quick ways to find them."""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from orxdesk.games.realm.rules.fog import Sight
from orxdesk.games.realm.rules.map.drawing import Drawing
from orxdesk.games.realm.rules.model import (
    Adventure,
    Domain,
    Loan,
    Mark,
    Posting,
    Side,
    Underlay,
    Unit,
)
from orxdesk.games.realm.rules.politics import Claim, Grudge, Noble, Proposal, Stance, Treaty, War
from orxdesk.games.realm.rules.ruleset.rule_set import Amendment, RuleSet, rule_set
from orxdesk.games.realm.rules.ruleset.structs import LinkDef, PerkDef, Role
from orxdesk.games.realm.rules.terms import ROAD, Temperament
from orxdesk.rules.calendar import Date
from orxdesk.rules.naming import N, pick
from orxdesk.text import name_key, tr

Link = tuple[int, int]
"""Two ids, the lower first."""
_CHANGED_IN_PLACE = (
    *("domains", "sides", "units", "adventures", "marks", "perils", "people", "wars", "nobles"),
    *("discontent", "ruin", "postings", "_units_at", "_units_of"),
)


class Riot(NamedTuple):
    levy: Unit
    occupier: Unit


def pair(a: int, b: int) -> Link:
    return (a, b) if a < b else (b, a)


@dataclass
class Realm:
    """The whole state of the domain game.

    Every mapping is by id, oldest first unless `set_order` has said otherwise. Change `units`, `links` and `treaties`
    only by the methods, which keep the indexes.
    """

    domains: dict[int, Domain] = field(default_factory=dict)
    sides: dict[int, Side] = field(default_factory=dict)
    units: dict[int, Unit] = field(default_factory=dict)
    links: frozenset[Link] = frozenset()
    link_kinds: frozenset[tuple[int, int, str]] = frozenset()
    """Each link that is no road, with the key of its kind."""
    treaties: tuple[Treaty, ...] = ()
    """Of those between two sides, the last is in force, and the one before it comes back when its term runs out."""
    wars: dict[int, War] = field(default_factory=dict)
    claims: tuple[Claim, ...] = ()
    grudges: tuple[Grudge, ...] = ()
    discontent: dict[int, int] = field(default_factory=dict)
    """By domain, how near it is to breaking away."""
    ruin: dict[int, int] = field(default_factory=dict)
    """By domain, the harm of its late conquests and revolts."""
    nobles: dict[int, Noble] = field(default_factory=dict)
    proposals: tuple[Proposal, ...] = ()
    played: frozenset[int] = frozenset()
    """The characters, sides and domains that are some player's."""
    adventures: dict[int, Adventure] = field(default_factory=dict)
    loans: tuple[Loan, ...] = ()
    perils: dict[int, int] = field(default_factory=dict)
    """Leaders who have yet to save, each with the home of the army that they lost."""
    people: dict[int, str] = field(default_factory=dict)
    """The names of its rulers, leaders and adventurers."""
    marks: dict[int, Mark] = field(default_factory=dict)
    underlay: Underlay | None = None
    drawings: tuple[Drawing, ...] = ()
    amendments: tuple[Amendment, ...] = ()
    """How its `rules` differ from the book's. A past season keeps its own. Change them with `set_rules`."""
    date: Date = field(default_factory=lambda: Date.of_quarter(0))
    seasons_a_year: int = 4
    siege_blocks_trade: bool = True
    moves: int = 2
    armies_eat_food: bool = False
    fog: bool = True
    living: bool = False
    living_houses: bool = True
    living_diplomacy: bool = True
    living_motives: bool = True
    living_new_sides: bool = True
    succession: str = "custom"
    last_id: int = 0
    """The highest id that any entity of the campaign has ever had."""
    unseen: dict[int, Sight] = field(default_factory=dict)
    """In a realm read for players, the domains and sides that the fog covers. Their unknown figures are stored as 0."""

    def __post_init__(self) -> None:
        self.postings: list[Posting] = []
        """The ledger's lines since the realm was loaded."""
        self.ordered: frozenset[int] = frozenset()
        """The domains for which, or for whose units, a sealed order waits."""
        self.under_orders: frozenset[int] = frozenset()
        """While a season ends, the domains and units that sealed orders speak for, which no steward plays."""
        self.set_treaties(self.treaties)
        self.rules = rule_set(self.amendments)
        self._kinds = _kinds_by_link(self.link_kinds)
        self._roads: dict[int, list[int]] | None = None
        self.open_ways: dict[tuple[int, int], dict[int, tuple[int, ...]]] = {}
        """By a domain and a number of links, the routes from it that nothing hinders. Copies share what is found."""
        self._places: dict[int, int] = {}
        self._index_all(sorted(self.units))

    def copy(self) -> "Realm":
        # An order form makes thousands, and `copy.copy` would double their cost.
        twin, own = object.__new__(type(self)), vars(self)
        twin.__dict__ = own | {name: own[name].copy() for name in _CHANGED_IN_PLACE}
        return twin

    def set_order(self, ids: Iterable[int]) -> None:
        """Have the rules take sides, domains and units in this order, and any made later after. With none, by age."""
        self._places = {key: place for place, key in enumerate(ids)}
        self._roads, self.open_ways = None, {}
        for name in ("sides", "domains", "units"):
            table = getattr(self, name)
            setattr(self, name, {key: table[key] for key in sorted(table, key=self.place)})
        self._index_all(self.units)

    def place(self, key: int) -> int:
        """The sort key for the id of a side, a domain or a unit. Rules break their ties by it."""
        return self._places.get(key, key)

    def stagger(self, domain: Domain) -> int:
        """A number that keeps domains' habits out of step. While an order is set, it does not depend on age."""
        return zlib.crc32(name_key(domain.name).encode()) if self._places else domain.id

    def sight(self, key: int) -> Sight:
        """How much is known of the domain or side with this id."""
        return self.unseen.get(key, Sight.FULL)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def domain(self, ref: int | str) -> Domain:
        return _one(self.domains, ref, "domain")

    def unit(self, ref: int | str) -> Unit:
        return _one(self.units, ref, "unit")

    def side(self, ref: int | str) -> Side:
        return _one(self.sides, ref, "side")

    def adventure(self, ref: int | str) -> Adventure:
        return _one(self.adventures, ref, "adventure")

    def change(self, domain: Domain, **values: Any) -> Domain:
        """Change fields of the realm's current version of `domain`, and return the result."""
        self.domains[domain.id] = changed = replace(self.domains[domain.id], **values)
        return changed

    def set_rules(self, rules: RuleSet) -> None:
        self.rules, self.amendments = rules, rules.amendments

    def held(self, domain: Domain, what: str) -> int:
        """How much of a resource a domain can spend: its stock, or its side's treasury. Of a retired one, none."""
        resource = self.rules.resources[what]
        if resource.retired:
            return 0
        return self.sides[domain.side_id].treasury.get(what, 0) if resource.treasury else domain.stock(what)

    def is_city(self, domain: Domain) -> bool:
        return domain.type in self.rules.cities

    def perks_of(self, domain: Domain) -> tuple[PerkDef, ...]:
        """Those of its perks and buildings that are in play."""
        return self.rules.perks_in_play(domain.perks)

    def role(self, unit: Unit) -> Role:
        return self.rules.troops[unit.kind].role

    def set_links(self, links: Iterable[Link], kinds: Mapping[Link, str] | None = None) -> None:
        """Replace the links. Those that stay keep their kinds, unless `kinds` gives them others."""
        self.links = frozenset(links)
        self._roads, self.open_ways = None, {}
        given = {**self._kinds, **(kinds or {})}.items()
        self.link_kinds = frozenset((*link, kind) for link, kind in given if link in self.links and kind != ROAD)
        self._kinds = _kinds_by_link(self.link_kinds)

    def link_kind(self, a_id: int, b_id: int) -> LinkDef:
        return self.rules.links[self._kinds.get(pair(a_id, b_id), ROAD)]

    def roads(self, domain_id: int) -> list[int]:
        """The ids of a domain's neighbours, in the order of their `place`."""
        if self._roads is None:
            self._roads = _roads_along(self.links)
            if self._places:
                self._roads = {key: sorted(others, key=self.place) for key, others in self._roads.items()}
        return self._roads.get(domain_id, [])

    def neighbours(self, domain: Domain) -> list[Domain]:
        return [self.domains[other] for other in self.roads(domain.id)]

    def set_treaties(self, treaties: Iterable[Treaty]) -> None:
        self.treaties = tuple(treaties)
        self._in_force = {pair(each.a_id, each.b_id): each for each in self.treaties}
        self._bonds: dict[int, list[Treaty]] = {}
        for each in self._in_force.values():
            if each.kind in (Stance.ALLIANCE, Stance.VASSAL):
                for key in (each.a_id, each.b_id):
                    self._bonds.setdefault(key, []).append(each)

    def bonds(self, side_id: int) -> list[Treaty]:
        """A side's alliances and homages that are in force."""
        return self._bonds.get(side_id, [])

    def treaty(self, side_id: int, other_id: int) -> Treaty | None:
        """The treaty in force between two sides, if they have one."""
        return self._in_force.get(pair(side_id, other_id))

    def usual_stance(self, side_id: int, other_id: int) -> Stance:
        """How two sides stand when they have no treaty."""
        return Stance.PEACE if self.sides[side_id].peaceable and self.sides[other_id].peaceable else Stance.WAR

    def stance(self, side_id: int, other_id: int) -> Stance:
        treaty = self._in_force.get(pair(side_id, other_id))
        return treaty.kind if treaty else self.usual_stance(side_id, other_id)

    def hostile(self, side_id: int, other_id: int) -> bool:
        if side_id == other_id:
            return False
        # Stewards ask this more than anything else, so it does not go through `stance`.
        if self._in_force and (treaty := self._in_force.get(pair(side_id, other_id))):
            return treaty.kind is Stance.WAR
        return not (self.sides[side_id].peaceable and self.sides[other_id].peaceable)

    def friendly(self, side_id: int, other_id: int) -> bool:
        """Whether two sides are one, are allies, or are liege and vassal. Those merely at peace are not friends."""
        return side_id == other_id or self.stance(side_id, other_id) in (Stance.ALLIANCE, Stance.VASSAL)

    def liege_of(self, side_id: int) -> int | None:
        homages = (each for each in self.bonds(side_id) if each.kind is Stance.VASSAL)
        return next((each.b_id for each in homages if each.a_id == side_id), None)

    def is_feuding(self, side_id: int, other_id: int) -> bool:
        """Whether two sides are at war, or will be again when a term runs out."""
        if self.hostile(side_id, other_id):
            return True
        layers = [each for each in self.treaties if pair(each.a_id, each.b_id) == pair(side_id, other_id)]
        usual = [] if any(each.until is None for each in layers) else [self.usual_stance(side_id, other_id)]
        return Stance.WAR in (*usual, *(each.kind for each in layers))

    def standing_sides(self) -> list[Side]:
        """The sides that have not fallen."""
        return [side for side in self.sides.values() if side.fell is None]

    def house_of(self, side: Side) -> str:
        """The name of its ruler's house, or nothing."""
        return noble.house if (noble := self.nobles.get(side.ruler_id or 0)) else ""

    def add_unit(self, unit: Unit) -> Unit:
        self.units[unit.id] = unit
        self._index(unit)
        return unit

    def change_unit(self, unit: Unit, **values: Any) -> Unit:
        old = self.units[unit.id]
        self.units[unit.id] = changed = replace(old, **values)
        if changed.at_id != old.at_id or changed.home_id != old.home_id:
            self._unindex(old)
            self._index(changed)
        return changed

    def remove_unit(self, unit: Unit) -> None:
        self._unindex(self.units.pop(unit.id))

    def units_at(self, domain_id: int) -> list[Unit]:
        return [self.units[key] for key in self._units_at.get(domain_id, ())]

    def enemies_at(self, domain_id: int, side_id: int) -> list[Unit]:
        found = []
        for key in self._units_at.get(domain_id, ()):
            if (unit := self.units[key]).side_id != side_id and self.hostile(unit.side_id, side_id):
                found.append(unit)
        return found

    def units_of(self, domain_id: int) -> list[Unit]:
        return [self.units[key] for key in self._units_of.get(domain_id, ())]

    def raised(self, domain: Domain, role: Role) -> Unit | None:
        """The unit in this role that a domain has in the field, if any."""
        for key in self._units_of.get(domain.id, ()):
            if self.rules.troops[self.units[key].kind].role is role:
                return self.units[key]
        return None

    def besieger(self, domain: Domain) -> Unit | None:
        for key in self._units_at.get(domain.id, ()):
            if self.units[key].siege:
                return self.units[key]
        return None

    def besieged(self, domain: Domain) -> bool:
        return domain.blockaded or (domain.id in self._units_at and self.besieger(domain) is not None)

    def riot_of(self, unit: Unit) -> Riot | None:
        """The riot that a unit is in, on either side, if its battle has yet to be fought."""
        if not self.domains[unit.at_id].unrest_rolled:
            return None
        for levy in self.units_at(unit.at_id):
            foe = self.units.get(levy.riot_foe_id or 0)
            if foe and levy.rioting and unit.id in (levy.id, foe.id) and foe.at_id == levy.at_id:
                return Riot(levy, foe) if self.hostile(levy.side_id, foe.side_id) else None
        return None

    def under_siege(self) -> list[Domain]:
        invested = {unit.at_id for unit in self.units.values() if unit.siege}
        return [domain for key, domain in self.domains.items() if domain.blockaded or key in invested]

    def steward_of(self, domain: Domain) -> Temperament | None:
        return None if domain.id in self.under_orders else domain.steward or self.sides[domain.side_id].steward

    def captain_of(self, unit: Unit) -> Temperament | None:
        """The steward who plays a unit: its home's, for as long as they are on one side."""
        if unit.id in self.under_orders:
            return None
        home = self.domains[unit.home_id]
        return self.steward_of(home) if home.side_id == unit.side_id else self.sides[unit.side_id].steward

    def _index_all(self, unit_ids: Iterable[int]) -> None:
        self._units_at: dict[int, tuple[int, ...]] = {}
        self._units_of: dict[int, tuple[int, ...]] = {}
        for key in unit_ids:
            unit = self.units[key]
            self._units_at[unit.at_id] = (*self._units_at.get(unit.at_id, ()), key)
            self._units_of[unit.home_id] = (*self._units_of.get(unit.home_id, ()), key)

    def _index(self, unit: Unit) -> None:
        for index, domain_id in ((self._units_at, unit.at_id), (self._units_of, unit.home_id)):
            index[domain_id] = tuple(sorted((*index.get(domain_id, ()), unit.id), key=self.place))

    def _unindex(self, unit: Unit) -> None:
        for index, domain_id in ((self._units_at, unit.at_id), (self._units_of, unit.home_id)):
            index[domain_id] = tuple(key for key in index[domain_id] if key != unit.id)


@lru_cache(maxsize=2)
def _roads_along(links: frozenset[Link]) -> dict[int, list[int]]:
    roads: dict[int, list[int]] = {}
    for a, b in sorted(links):
        roads.setdefault(a, []).append(b)
        roads.setdefault(b, []).append(a)
    return roads


@lru_cache(maxsize=2)
def _kinds_by_link(kinds: frozenset[tuple[int, int, str]]) -> Mapping[Link, str]:
    return {(a, b): kind for a, b, kind in kinds}


def _one(things: Mapping[int, N], ref: int | str, what: str) -> N:
    return things[ref] if isinstance(ref, int) and ref in things else pick(things.values(), ref, tr(what))
