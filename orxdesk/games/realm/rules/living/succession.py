"""What follows a ruler's death: an heir or a regency, a partition, a dispute, a union, or a new house."""

from orxdesk.features.families.rules import heirs
from orxdesk.features.families.rules.family import Person, Tie
from orxdesk.games.realm.rules.living import diplomacy, events, grievances, houses, laws, motives, rise_and_fall
from orxdesk.games.realm.rules.living.court import Court
from orxdesk.games.realm.rules.model import Domain, Side
from orxdesk.games.realm.rules.politics import Aim, ClaimBasis, GrudgeBasis, Law, Stance, Temper
from orxdesk.text import tr

_AMBITIOUS = (Temper.WARLIKE, Temper.GRASPING, Temper.VENGEFUL, Temper.CRUEL)
_MOST_SHARES = 3


def succeed(court: Court, side: Side, late: Person, years: int) -> bool:
    """Fill the seat of a side's dead ruler. Returns False, and changes nothing, if that is for the GM to do."""
    world, realm = court.world, court.realm
    law = laws.law_of(realm, side)
    line = laws.line_of_succession(realm, court.families, late.id, law)
    heir = next((each for each in line if _may_inherit(court, side, each.person)), None)
    passed_over = line[: line.index(heir)] if heir else line
    sharers = court.living(late.id, Tie.CHILD) if law is Law.PARTITION and realm.living_new_sides else []
    concerned = [late, *(each.person for each in (*passed_over, heir) if each), *filter(court.is_grown, sharers)]
    if not (world.automatic(side.id) and world.size(side.id) and all(_is_free(court, each) for each in concerned)):
        return False
    relation = court.relation(late.id, heir.person.id) if heir else ""
    died = events.RulerDied(
        court.someone(late.id), side, years, court.someone(heir.person.id) if heir else None, relation, law, None
    )
    if heir is None:
        world.referee.note(died)
        _without_heir(court, side)
    elif other := court.side_ruled_by(heir.person.id):
        world.referee.note(died)
        rise_and_fall.merge(world, side, other, "blood")
        return True
    else:
        if heir.person.id not in realm.nobles:
            houses.adopt(court, side, heir.person.id)
        _leave_lordships(court, heir.person)
        side = world.change(
            side.id, ruler_id=court.appoint(heir.person.id), regent_id=None, weariness=side.weariness // 2
        )
        world.referee.note(died._replace(regent=houses.appoint_regent(court, side)))
        others = [each.person for each in line if each is not heir and _may_rebel(court, side, each.person)]
        if realm.living_new_sides and not (law is Law.PARTITION and _partition(court, side, late, others)):
            _dispute(court, realm.sides[side.id], late, heir.person, others)
    _raise_foreign_claims(court, realm.sides[side.id], passed_over)
    return True


def _is_free(court: Court, person: Person) -> bool:
    """Whether someone may be given an inheritance, or denied one, without the GM being asked."""
    ruled = court.side_ruled_by(person.id)
    return person.id not in court.realm.played and (ruled is None or court.world.automatic(ruled.id))


def _may_inherit(court: Court, side: Side, person: Person) -> bool:
    """Someone who rules another side inherits only if the two can be joined."""
    other = court.side_ruled_by(person.id)
    return other is None or rise_and_fall.may_merge(court.world, side, other)


def _may_rebel(court: Court, side: Side, person: Person) -> bool:
    free = (
        person.id in court.realm.nobles and person.id not in court.realm.played and not court.side_ruled_by(person.id)
    )
    return free and court.is_grown(person) and person.id != court.realm.sides[side.id].regent_id


def _leave_lordships(court: Court, person: Person) -> None:
    for domain in [each for each in court.realm.domains.values() if each.ruler_id == person.id]:
        court.realm.change(domain, ruler_id=None)


def _without_heir(court: Court, side: Side) -> None:
    liege_id = court.realm.liege_of(side.id)
    if liege_id and rise_and_fall.may_merge(court.world, side, liege := court.realm.sides[liege_id]):
        rise_and_fall.merge(court.world, side, liege, "no_heir")
    else:
        houses.found(court, side, "after_extinction")


def _set_up(court: Court, parent: Side, person: Person, size: int) -> tuple[Side, list[Domain]] | None:
    """Make someone the ruler of a new side, of so many of `parent`'s domains around any that they are lord of."""
    world, realm = court.world, court.realm
    home = next((key for key in world.held[parent.id] if realm.domains[key].ruler_id == person.id), None)
    share = rise_and_fall.far_part(world, parent, size, home)
    if len(share) < max(1, world.figures.least_share - 1):
        return None
    _leave_lordships(court, person)
    side = rise_and_fall.split_off(world, parent, share, rise_and_fall.PRINCELY)
    return world.change(side.id, ruler_id=court.appoint(person.id)), [realm.domains[key] for key in share]


def _partition(court: Court, side: Side, late: Person, others: list[Person]) -> bool:
    """Give the late ruler's other grown children a share each, if there is enough. Returns whether any had one."""
    world, size = court.world, court.world.size(side.id)
    children = [each for each in others if each in court.families.kin(late.id, Tie.CHILD)]
    children = children[: max(0, min(_MOST_SHARES, size // max(1, world.figures.least_share)) - 1)]
    divided = False
    for child in children:
        if made := _set_up(court, side, child, size // (len(children) + 1)):
            new, domains = made
            reason = tr("They divided the lands of {name}.", name=late.name)
            diplomacy.sign(world, new.id, side.id, Stance.PEACE, reason, world.figures.truce_years)
            grievances.add_claim(court.realm, side.id, domains[0].id, ClaimBasis.BLOOD)
            world.referee.note(events.Partitioned(side, new, court.someone(child.id), domains))
            houses.found_cadet_house(court, new)
            divided = True
    return divided


def _dispute(court: Court, side: Side, late: Person, heir: Person, others: list[Person]) -> None:
    """An ambitious claimant may take up arms, the likelier if the heir is a child or not the late ruler's own."""
    world, realm = court.world, court.realm
    loyal = (*court.families.ancestors(heir.id), *court.families.kin(heir.id, Tie.CHILD))
    rivals = (each for each in others[:3] if each not in loyal and realm.nobles[each.id].temper in _AMBITIOUS)
    pretender = next(rivals, None)
    weak = not court.is_grown(heir) or heir not in court.families.kin(late.id, Tie.CHILD)
    if not (pretender and realm.living_motives and world.chance(world.figures.dispute_chance * (3 if weak else 1))):
        return
    if made := _set_up(court, side, pretender, world.size(side.id) * 2 // 5):
        new, domains = made
        cause = tr("{a} denies that {b} is the rightful heir of {late}.", a=pretender.name, b=heir.name, late=late.name)
        war = motives.begin_war(world, new, side, Aim.SUCCESSION, side.seat_id, cause, cause)
        for one, other in ((new, side), (side, new)):
            grievances.add_claim(realm, one.id, other.seat_id or 0, ClaimBasis.BLOOD)
            grievances.add_grudge(realm, one.id, other.id, GrudgeBasis.USURPED)
        world.referee.note(
            events.Disputed(side, new, court.someone(pretender.id), court.someone(heir.id), domains, war)
        )
        houses.found_cadet_house(court, new)


def _raise_foreign_claims(court: Court, side: Side, passed_over: list[heirs.Claim]) -> None:
    """A side whose ruler was passed over claims the seat."""
    for claim in passed_over:
        other = court.side_ruled_by(claim.person.id)
        if other and side.seat_id and side.fell is None:
            grievances.add_claim(court.realm, other.id, side.seat_id, ClaimBasis.BLOOD)
            grievances.add_grudge(court.realm, other.id, side.id, GrudgeBasis.USURPED)
            seat = court.realm.domains[side.seat_id]
            court.world.referee.note(events.ClaimRaised(other, seat, court.someone(claim.person.id)))


def pass_lordship(court: Court, domain: Domain, late: Person) -> bool:
    """Pass a generated lord's domain to their eldest child, or back to its side. Returns as `succeed` does."""
    realm, noble = court.realm, court.realm.nobles.get(late.id)
    heir = next((each for each in court.living(late.id, Tie.CHILD) if not court.side_ruled_by(each.id)), None)
    if not (noble and noble.generated and court.world.movable(domain)) or not realm.played.isdisjoint(
        (late.id, heir and heir.id)
    ):
        return False
    if heir:
        domain = realm.change(domain, ruler_id=court.appoint(heir.id))
        relation = court.relation(late.id, heir.id)
        court.world.referee.note(
            events.Enfeoffed(court.someone(heir.id), domain, court.someone(late.id), relation, True)
        )
    return True
