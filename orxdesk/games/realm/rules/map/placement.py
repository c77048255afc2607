"""Where domains stand, what land they claim, and which are linked."""

import math
from collections.abc import Iterable
from itertools import count

from orxdesk.games.realm.rules import ledger
from orxdesk.games.realm.rules.model import Domain, Spot
from orxdesk.games.realm.rules.realm import Realm, pair
from orxdesk.refusal import Refusal
from orxdesk.rules.referee import Referee
from orxdesk.text import tr

SPACING = 160
"""The usual distance between neighbours, in map units."""
CLOSEST = 30
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def free_spot(realm: Realm) -> Spot:
    """The next place on a sunflower spiral that has room, so that an unplanned realm grows as one round island."""
    for n in count(len(realm.domains)):
        radius = 0.6 * SPACING * math.sqrt(n + 0.5)
        spot = round(1.15 * radius * math.cos(n * GOLDEN_ANGLE)), round(radius * math.sin(n * GOLDEN_ANGLE))
        if all(math.dist(spot, (domain.x, domain.y)) > 0.7 * SPACING for domain in realm.domains.values()):
            break
    return spot


def add(realm: Realm, domain: Domain) -> None:
    realm.domains[domain.id] = domain
    ledger.open_books(realm, domain)


def require_lawful(realm: Realm, referee: Referee, domain: Domain, was: Domain | None = None) -> None:
    """Forbid a Free City that is no city, and a coastal perk inland, unless the domain `was` so already."""
    if domain.free_city and not realm.is_city(domain) and not (was and was.free_city):
        referee.forbid(tr("Only a city can be a Free City."))
    for perk in realm.perks_of(domain):
        if perk.coastal and not domain.coastal and not (was and perk.key in was.perks):
            referee.forbid(tr("{perk} is only for a coastal domain.", perk=perk.label))


def place(realm: Realm, domain: Domain, x: int, y: int) -> None:
    """Move a domain's seat, and its claims with it."""
    _make_room(realm, (x, y), but=domain.id)
    claims = tuple((a + x - domain.x, b + y - domain.y) for a, b in domain.claims)
    realm.change(domain, x=x, y=y, claims=claims)


def claim(realm: Realm, domain: Domain, spot: Spot) -> None:
    _make_room(realm, spot)
    realm.change(domain, claims=(*realm.domains[domain.id].claims, spot))


def release(realm: Realm, domain: Domain, spot: Spot | None) -> None:
    """Give up the claim at a spot, or all of them."""
    kept = tuple(each for each in domain.claims if spot and math.dist(each, spot) >= CLOSEST)
    if kept == domain.claims:
        raise Refusal(tr("{domain} has no such claim to give up.", domain=domain.name))
    realm.change(domain, claims=kept)


def _make_room(realm: Realm, spot: Spot, but: int | None = None) -> None:
    """Refuse a spot that is too close to a seat, and release any claim that is too close to it."""
    for other in list(realm.domains.values()):
        if other.id != but and math.dist(spot, (other.x, other.y)) < CLOSEST:
            raise Refusal(tr("That is too close to {other}.", other=other.name))
        if other.id != but and any(math.dist(spot, each) < CLOSEST for each in other.claims):
            release(realm, other, spot)


def link(realm: Realm, a: Domain, b: Domain, kind: str | None = None) -> None:
    """Without a `kind`, a link that is there stays as it is, and a new one is of the first kind in play."""
    if a.id == b.id:
        raise Refusal(tr("A domain cannot be linked to itself."))
    if kind or pair(a.id, b.id) not in realm.links:
        chosen = realm.rules.links.find(kind) if kind else realm.rules.links.in_play[0]
        realm.set_links(realm.links | {pair(a.id, b.id)}, {pair(a.id, b.id): chosen.key})


def crossing(old: Iterable[Domain], new: Iterable[Domain]) -> tuple[Domain, Domain]:
    """The two to link when a map is added east of an old one: the easternmost of the old, and the nearest new one."""
    landing = max(old, key=lambda domain: domain.x)
    return landing, min(new, key=lambda domain: math.dist((domain.x, domain.y), (landing.x, landing.y)))


def unlink(realm: Realm, a: Domain, b: Domain) -> None:
    if pair(a.id, b.id) not in realm.links:
        raise Refusal(tr("{a} and {b} are not linked.", a=a.name, b=b.name))
    realm.set_links(realm.links - {pair(a.id, b.id)})
