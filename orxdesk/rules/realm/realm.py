"""The realm: its domains, their sides, and the links between them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from orxdesk.rules.calendar import Date
from orxdesk.rules.naming import pick
from orxdesk.text import tr


class DomainType(StrEnum):
    COUNTY = "county"
    CITY = "city"

    @property
    def label(self) -> str:
        return tr(self.capitalize())


class Stock(StrEnum):
    GOODS = "goods"
    FOOD = "food"
    ARMS = "arms"

    @property
    def label(self) -> str:
        return tr(self.capitalize())


class Deed(StrEnum):
    """What a domain can do with its season. The book calls these actions."""

    HARVEST = "harvest"
    MANUFACTURE = "manufacture"
    TRADE = "trade"
    FAIR = "fair"
    FORTIFY = "fortify"
    PRESTIGE = "prestige"

    @property
    def label(self) -> str:
        return tr("Gain Prestige") if self is Deed.PRESTIGE else tr(self.capitalize())


@dataclass(frozen=True, slots=True)
class Side:
    id: int
    name: str
    colour: str


@dataclass(frozen=True, slots=True)
class Domain:
    id: int
    name: str
    type: DomainType
    side_id: int
    x: int = 0
    y: int = 0
    coastal: bool = False
    free_city: bool = False

    goods: int = 0
    food: int = 0
    arms: int = 0
    prestige: int = 0
    fortification: int = 0
    white_die: int = 0
    black_die: int = 0
    razed: bool = False

    action: Deed | None = None
    """What it has done this season."""
    imported: int = 0
    exported: int = 0

    def stock(self, what: Stock) -> int:
        return {Stock.GOODS: self.goods, Stock.FOOD: self.food, Stock.ARMS: self.arms}[what]

    def gaining(self, what: Stock, count: int) -> "Domain":
        goods, food, arms = (self.stock(each) + count * (each is what) for each in Stock)
        return replace(self, goods=goods, food=food, arms=arms)


Link = tuple[int, int]
"""Two domains' ids, the lower first."""


def link_between(a: Domain, b: Domain) -> Link:
    return min(a.id, b.id), max(a.id, b.id)


@dataclass(frozen=True, slots=True)
class Realm:
    domains: Mapping[int, Domain] = field(default_factory=dict)
    """Oldest first."""
    sides: Mapping[int, Side] = field(default_factory=dict)
    links: frozenset[Link] = frozenset()
    date: Date = field(default_factory=lambda: Date.of_quarter(0))
    seasons_a_year: int = 4

    def domain(self, ref: int | str) -> Domain:
        if isinstance(ref, int) and ref in self.domains:
            return self.domains[ref]
        return pick(self.domains.values(), ref, tr("domain"))

    def neighbours(self, domain: Domain) -> list[Domain]:
        return [other for other in self.domains.values() if link_between(domain, other) in self.links]

    def with_domain(self, *changed: Domain) -> "Realm":
        return replace(self, domains={**self.domains, **{domain.id: domain for domain in changed}})
