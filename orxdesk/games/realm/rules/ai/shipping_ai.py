"""Stewards' shipments. `depths` says how many links each domain lies behind a border with an enemy."""

from collections.abc import Callable
from functools import lru_cache, partial
from operator import attrgetter, methodcaller

from orxdesk.games.realm.rules import shipping
from orxdesk.games.realm.rules.ai import weighing
from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.rule_set import RuleSet
from orxdesk.games.realm.rules.ruleset.structs import Role
from orxdesk.games.realm.rules.terms import ARMS, CORE_RESOURCES, FOOD, GOODS
from orxdesk.rules.referee import Referee

Need = Callable[[Realm, Domain, int, dict[int, int]], int]
"""How much a domain that holds so many of a resource wants one more."""
FAR = 99
"""The depth of a domain from which no border can be reached."""
LARDER = 3
"""The Food that a steward is content with."""


def ship(realm: Realm, referee: Referee, key: int, depths: dict[int, int]) -> None:
    """Send a domain's stock, one at a time, to the friendly neighbour that needs it most, if that is more than here."""
    domain = realm.domains[key]
    for what, need_of, greatest in _needs(realm.rules):
        stock = _stock_of(what)
        while held := stock(domain):
            if domain.exported and (limit := shipping.limit(realm, domain)) is not None and domain.exported >= limit:
                return
            best, most = None, need_of(realm, domain, held - 1, depths)
            for other_id in realm.roads(key):
                if most >= greatest:
                    break
                other = realm.domains[other_id]
                if other.side_id == domain.side_id and not other.razed:
                    need = need_of(realm, other, stock(other), depths)
                    if need > most and shipping.room(realm, domain, other, what, 1):
                        best, most = other, need
            if best is None:
                break
            shipping.carry(realm, referee, domain, best, what, 1)
            domain = realm.domains[key]


@lru_cache(maxsize=256)
def _stock_of(what: str) -> Callable[[Domain], int]:
    """As `Domain.stock`, which stewards would spend a twentieth of their time in."""
    return attrgetter(what) if what in CORE_RESOURCES else methodcaller("stock", what)


def _need_of_arms(realm: Realm, domain: Domain, held: int, depths: dict[int, int]) -> int:
    return 0 if held > 1 else max(0, 6 - 2 * depths.get(domain.id, FAR) - realm.is_city(domain) - 3 * held)


def _need_of_goods(realm: Realm, domain: Domain, held: int, depths: dict[int, int]) -> int:
    if not held and (army := realm.raised(domain, Role.ARMY)) and army.side_id == domain.side_id:
        return 4
    if realm.is_city(domain):
        return 3 * (not held and "university" in domain.perks)
    # A county has the time to turn Goods into Prestige, unless it is to give away one from its own mine.
    return 0 if domain.black_die or (held < domain.goods and domain.id in domain.mined) else max(0, 2 - held)


def _need_of_food(realm: Realm, domain: Domain, held: int, depths: dict[int, int]) -> int:
    return held < LARDER and (realm.is_city(domain) or "pilgrimage" in domain.perks)


def _need_by_rules(what: str, realm: Realm, domain: Domain, held: int, depths: dict[int, int]) -> int:
    """A domain wants enough for the dearest of the GM's rules that it has, and the more the nearer it is to that."""
    lacking = weighing.appetites(realm.rules, domain.type).get(what, 0) - held
    return (2 + (lacking == 1)) * (lacking > 0)


def _greater(first: Need, second: Need, realm: Realm, domain: Domain, held: int, depths: dict[int, int]) -> int:
    return max(first(realm, domain, held, depths), second(realm, domain, held, depths))


@lru_cache(maxsize=8)
def _needs(rules: RuleSet) -> list[tuple[str, Need, int]]:
    """In the order of shipping, each resource with the need of it and the most that this can be."""
    book: dict[str, tuple[Need, int]] = {ARMS: (_need_of_arms, 6), GOODS: (_need_of_goods, 4), FOOD: (_need_of_food, 1)}
    if "prestige" in rules.actions_out:
        del book[GOODS]
    wanted = {what for key in rules.types for what in weighing.appetites(rules, key)}
    needs: list[tuple[str, Need, int]] = []
    for what in dict.fromkeys((ARMS, *(each.key for each in rules.shipped if each.key not in book), *book)):
        own = partial(_need_by_rules, what)
        if what in book and what in wanted:
            needs.append((what, partial(_greater, book[what][0], own), max(3, book[what][1])))
        elif what in book or what in wanted:
            needs.append((what, *book.get(what, (own, 3))))
    return [each for each in needs if rules.resources[each[0]].is_shipped]
