"""Where domains stand, and which are linked."""

import math
from dataclasses import replace
from itertools import count

from orxdesk.refusal import Refusal
from orxdesk.rules.realm.realm import Domain, Realm, link_between
from orxdesk.text import tr

SPACING = 160
"""The usual distance between neighbours, in map units."""
CLOSEST = 30
SIDE_COLOURS = ("#c8553d", "#4f86c6", "#8aa236", "#d9a520", "#9163b6", "#2f9e8f", "#d1699a", "#8a7560")
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def free_spot(realm: Realm) -> tuple[int, int]:
    """The next place on a sunflower spiral that has room, so that an unplanned realm grows as one round island."""
    for n in count(len(realm.domains)):
        radius = 0.6 * SPACING * math.sqrt(n + 0.5)
        spot = round(1.15 * radius * math.cos(n * _GOLDEN_ANGLE)), round(radius * math.sin(n * _GOLDEN_ANGLE))
        if all(math.dist(spot, (domain.x, domain.y)) > 0.7 * SPACING for domain in realm.domains.values()):
            break
    return spot


def placed(realm: Realm, domain: Domain, x: int, y: int) -> Realm:
    for other in realm.domains.values():
        if other.id != domain.id and math.dist((x, y), (other.x, other.y)) < CLOSEST:
            raise Refusal(tr("That is too close to {other}.", other=other.name))
    return realm.with_domain(replace(domain, x=x, y=y))


def linked(realm: Realm, a: Domain, b: Domain) -> Realm:
    if a.id == b.id:
        raise Refusal(tr("A domain cannot be linked to itself."))
    return replace(realm, links=realm.links | {link_between(a, b)})


def unlinked(realm: Realm, a: Domain, b: Domain) -> Realm:
    if link_between(a, b) not in realm.links:
        raise Refusal(tr("{a} and {b} are not linked.", a=a.name, b=b.name))
    return replace(realm, links=realm.links - {link_between(a, b)})


def next_colour(realm: Realm) -> str:
    used = [side.colour for side in realm.sides.values()]
    return min(SIDE_COLOURS, key=used.count)
