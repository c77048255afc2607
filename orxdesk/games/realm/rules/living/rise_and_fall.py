"""Sides that come into being, sides that fall or are joined to another, and where each is ruled from."""

from collections.abc import Sequence
from itertools import count

from orxdesk.games.realm.rules import sides, wars
from orxdesk.games.realm.rules.events import WarEnded
from orxdesk.games.realm.rules.living import diplomacy, events, peace, posture
from orxdesk.games.realm.rules.living.world import World
from orxdesk.games.realm.rules.model import Domain, Side
from orxdesk.games.realm.rules.politics import Law, Stance
from orxdesk.games.realm.rules.terms import Temperament
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.text import name_key, tr

PRINCELY = ("Duchy of {seat}", "Principality of {seat}", "Earldom of {seat}", "Lordship of {seat}", "Honour of {seat}")
CIVIC = ("Commune of {seat}", "Republic of {seat}", "League of {seat}", "Free City of {seat}")
RURAL = ("Freehold of {seat}", "March of {seat}", "Barony of {seat}", "Covenant of {seat}", "Wardenry of {seat}")


def split_off(world: World, parent: Side, domain_ids: Sequence[int], titles: Sequence[str]) -> Side:
    """Make a new side of some of a side's domains, the first of which is its seat. It is at peace with all."""
    realm, seat = world.realm, world.realm.domains[domain_ids[0]].name[: LONGEST_NAME - 30]
    taken = {name_key(side.name) for side in realm.sides.values()}
    uses = {title: sum(side.name.startswith(tr(title, seat="")) for side in realm.sides.values()) for title in titles}
    free = [title for title in titles if name_key(tr(title, seat=seat)) not in taken]
    fresh = [tr(title, seat=seat) for title in free if uses[title] == min(uses[each] for each in free)]
    numbered = (f"{tr(titles[0], seat=seat)} {n}" for n in count(2))
    name = world.pick(fresh) if fresh else next(each for each in numbered if name_key(each) not in taken)
    side = sides.found(realm, name, world.pick(list(Temperament)))
    elects = titles is CIVIC and realm.succession not in list(Law)
    return settle_in(world, world.change(side.id, law=Law.ELECTION if elects else parent.law), domain_ids)


def settle_in(world: World, side: Side, domain_ids: Sequence[int]) -> Side:
    """Give a new or restored side its domains, a colour of its own, and peace with the sides that were made by hand."""
    realm = world.realm
    if any(other.colour == side.colour and other.id != side.id for other in realm.standing_sides()):
        world.change(side.id, colour=sides.free_colour(realm))
    world.change(side.id, peaceable=True, seat_id=domain_ids[0], founded=world.now, fell=None, weariness=0, reason="")
    for other in realm.standing_sides():
        if not other.peaceable:
            diplomacy.sign(world, side.id, other.id, Stance.PEACE, "")
    world.hand_over(domain_ids, side.id)
    return realm.sides[side.id]


def mark_the_fallen(world: World) -> None:
    """End the wars of each side that has lost its last domain. A steward's side falls; the GM's is left to the GM."""
    realm = world.realm
    owners = {domain.side_id for domain in realm.domains.values()}
    for side in realm.standing_sides():
        if side.id in owners:
            continue
        in_the_field = any(unit.side_id == side.id for unit in realm.units.values())
        falls = world.automatic(side.id) and side.seat_id is not None
        ended = wars.finish_those_of(realm, side.id) if falls or not in_the_field else []
        for war in ended:
            peace.remember_losses(world, war)
            if not falls:
                world.referee.note(WarEnded(war))
        if falls:
            seat, ruler = realm.domains.get(side.seat_id or 0), side.ruler_id
            years = None if side.founded is None else (world.now - side.founded) // 4
            exile = events.Someone(ruler, realm.people[ruler]) if ruler else None
            world.referee.note(events.Fell(side, realm.sides[seat.side_id] if seat else None, exile, years, ended))
            dissolve(world, side)


def may_merge(world: World, side: Side, into: Side) -> bool:
    """Whether a side may be joined to a neighbour without the GM being asked."""
    whole = all(world.movable(each) for each in world.realm.domains.values() if each.side_id == side.id)
    return world.realm.living_new_sides and whole and world.automatic(into.id) and into.id in world.borders(side.id)


def merge(world: World, side: Side, into: Side, how: events.Merging) -> None:
    """Pass all of a side's domains to another, and end it, with its wars and its claims."""
    realm, ruler = world.realm, side.ruler_id if how == "submission" else None
    domains = [each for each in realm.domains.values() if each.side_id == side.id]
    world.hand_over([each.id for each in domains], into.id)
    world.referee.note(
        events.Merged(side, into, domains, how, events.Someone(ruler, realm.people[ruler]) if ruler else None)
    )
    for war in wars.ongoing(realm):
        if side.id in (war.attacker_id, war.defender_id):
            ended = wars.finish(realm, war, outcome=tr("{a} has passed to {b}.", a=side.name, b=into.name))
            peace.remember_losses(world, ended)
            world.referee.note(WarEnded(ended))
    dissolve(world, side)
    realm.claims = tuple(each for each in realm.claims if each.side_id != side.id)


def absorb_the_small(world: World) -> None:
    """Once a year, a side too small to stand alone may submit to a neighbour that dwarfs it."""
    realm, figures = world.realm, world.figures
    for side in world.landed():
        has_a_voice = world.automatic(side.id) and (side.ruler_id or not realm.living_houses)
        if world.size(side.id) >= figures.least_share or not has_a_voice or world.is_recent(side.founded):
            continue
        great = _protector(world, side)
        if great and not world.wars_of(side.id) and world.chance(figures.submission_chance):
            merge(world, side, great, "submission")


def _protector(world: World, side: Side) -> Side | None:
    """Whom a small side would submit to: its liege, or its greatest neighbour, but none that is feared by all."""
    realm, least = world.realm, world.figures.vassal_odds * world.size(side.id)
    if liege_id := realm.liege_of(side.id):
        near = [] if (oath := realm.treaty(side.id, liege_id)) and world.is_recent(oath.since) else [liege_id]
    else:
        near = [key for key in world.borders(side.id) if not realm.treaty(side.id, key)]
    fit = (key for key in near if world.size(key) >= least and not world.is_feared(key))
    willing = (realm.sides[key] for key in fit if diplomacy.may_agree(world, side.id, key))
    return max(
        (each for each in willing if may_merge(world, side, each)), key=lambda each: world.size(each.id), default=None
    )


def dissolve(world: World, side: Side) -> None:
    """Mark a side as fallen. It keeps its claims, by which it may be restored."""
    realm = world.realm
    for unit in [unit for unit in realm.units.values() if unit.side_id == side.id]:
        realm.remove_unit(unit)
    realm.set_treaties(each for each in realm.treaties if side.id not in (each.a_id, each.b_id))
    world.change(side.id, fell=world.now, ruler_id=None, regent_id=None, weariness=0, reason="")


def keep_seats(world: World) -> None:
    """Give a seat to each side that has none, or that has lost its own."""
    realm = world.realm

    def fitness(domain: Domain) -> tuple[int, int]:
        own_neighbours = sum(other.side_id == domain.side_id for other in realm.neighbours(domain))
        return own_neighbours + realm.is_city(domain), domain.prestige

    for side in world.landed():
        if side.seat_id not in world.held[side.id]:
            held = [realm.domains[key] for key in world.held[side.id]]
            first = side.seat_id is None
            seat = max(held, key=lambda each: (each.prestige, fitness(each))) if first else max(held, key=fitness)
            world.change(side.id, seat_id=seat.id)
            if not first:
                world.referee.note(events.SeatMoved(side, seat))


def far_part(world: World, side: Side, size: int, start: int | None = None) -> list[int]:
    """Up to so many linked domains that may leave a side, around `start` or else the one furthest from its seat."""
    realm, own = world.realm, set(world.held[side.id])
    free = {key for key in own if key != side.seat_id and world.movable(realm.domains[key])}
    free = {key for key in free if not posture.is_ruined(realm, key)}
    if not free or size < 1:
        return []
    away = world.distances(side.seat_id or min(own, key=realm.place), own)
    start = start if start in free else max(sorted(free, key=realm.place), key=lambda key: away.get(key, 0))
    near = world.distances(start or 0, free)
    return sorted(near, key=lambda key: (near[key], -away.get(key, 0)))[:size]
