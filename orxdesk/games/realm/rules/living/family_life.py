"""A year in a ruling house: marriages, births, and lordships for cadets."""

from orxdesk.features.families.rules.family import Person, Tie
from orxdesk.games.realm.rules.living import diplomacy, events, houses, laws, questions, rise_and_fall
from orxdesk.games.realm.rules.living.court import Court
from orxdesk.games.realm.rules.model import Side
from orxdesk.games.realm.rules.politics import Matter, Sex, Stance
from orxdesk.text import tr

_WIDEST_AGE_GAP = 12
_NAMED_FOR_A_FOREBEAR = 60


def pass_year(court: Court, side: Side) -> None:
    """A year of one house: those near the succession marry and have children, and a cadet may be given land."""
    world, realm, ruler = court.world, court.realm, court.person(side.ruler_id or 0)
    line = [
        claim.person for claim in laws.line_of_succession(realm, court.families, ruler.id, laws.law_of(realm, side))
    ]
    at_home = [
        each
        for each in line[:3]
        if court.house(each.id) in ("", court.house(ruler.id)) and not court.side_ruled_by(each.id)
    ]
    lords = [
        court.person(who) for key in world.held[side.id] if (who := realm.domains[key].ruler_id) in realm.nobles and who
    ]
    most = world.figures.most_children
    wanted = dict.fromkeys((each.id for each in lords), (most + 2) // 3)
    # An heir founds no line while the house has children enough to follow.
    if at_home and sum(not court.is_grown(each) for each in line) < max(1, most):
        wanted[at_home[0].id] = (most + 1) // 2
    wanted[ruler.id] = houses.most_children(world, side)
    for person in map(court.person, reversed(wanted)):
        if person.age is None or not court.is_grown(person) or not person.alive:
            continue
        if not court.is_single(person.id):
            _try_for_child(court, side, person, wanted[person.id])
        elif person.age <= world.figures.last_childbirth and world.chance(world.figures.marriage_chance):
            _seek_match(court, side, person)
    cadets = [each for each in at_home[1:] if court.is_grown(each) and each not in lords and each.id in realm.nobles]
    if (
        cadets
        and world.automatic(side.id)
        and len(lords) < min(2, world.size(side.id) // (2 * max(1, world.figures.least_share)))
    ):
        _grant_land(court, side, cadets[0])


def _is_free(court: Court, side: Side, key: int) -> bool:
    return court.world.automatic(side.id) and key not in court.realm.played


def _seek_match(court: Court, side: Side, person: Person) -> None:
    world = court.world
    matches = _foreign_matches(court, side, person) if world.chance(world.figures.foreign_match_chance) else []
    partner, other = world.pick(matches) if matches else (None, None)
    if _is_free(court, side, person.id) and (not (partner and other) or _is_free(court, other, partner.id)):
        wed(court, side, person, partner, other)
        return
    reason = tr("It would join the houses of {a} and {b}.", a=side.name, b=other.name) if other else ""
    about = {
        "person_id": person.id,
        "partner_id": partner.id if partner else None,
        "other_id": other.id if other else None,
    }
    questions.ask(world, Matter.MARRIAGE, side.id, reason, **about)


def _foreign_matches(court: Court, side: Side, person: Person) -> list[tuple[Person, Side]]:
    """The single children and siblings of neighbouring rulers who are of the right age, and not close kin."""
    realm, families = court.realm, court.families

    def near_forebears(key: int) -> set[int]:
        parents = [each.id for each in families.kin(key, Tie.PARENT)]
        return {key, *parents, *(each.id for parent in parents for each in families.kin(parent, Tie.PARENT))}

    found, own = [], near_forebears(person.id)
    for other in (realm.sides[key] for key in court.world.borders(side.id) if not realm.hostile(key, side.id)):
        if other.ruler_id not in families.people or other.ruler_id is None:
            continue
        elders = [other.ruler_id, *(each.id for each in families.kin(other.ruler_id, Tie.PARENT))]
        for each in {kin.id: kin for key in elders for kin in court.living(key, Tie.CHILD)}.values():
            suits = (
                each.age is not None and abs(each.age - (person.age or 0)) <= _WIDEST_AGE_GAP and court.is_grown(each)
            )
            opposite = court.sex(each.id) is not None and court.sex(each.id) is not court.sex(person.id)
            if (
                suits
                and opposite
                and court.is_single(each.id)
                and not court.side_ruled_by(each.id)
                and own.isdisjoint(near_forebears(each.id))
            ):
                found.append((each, other))
    return found


def wed(court: Court, side: Side, person: Person, partner: Person | None, other: Side | None) -> None:
    """Marry someone to the kin of another side's ruler, which may ally the two, or else to a new person."""
    world, partner = court.world, partner or houses.stranger_for(court, person)
    court.marry(person.id, partner.id)
    allied = (
        other is not None
        and diplomacy.may_ally(world, side.id, other.id)
        and diplomacy.may_agree(world, side.id, other.id)
    )
    if other and allied:
        reason = tr("The marriage of {a} and {b}.", a=person.name, b=partner.name)
        diplomacy.sign(world, side.id, other.id, Stance.ALLIANCE, reason, world.figures.alliance_years)
    world.referee.note(events.Married(court.someone(person.id), court.someone(partner.id), side, other, allied))


def _try_for_child(court: Court, side: Side, person: Person, most: int) -> None:
    world, figures = court.world, court.world.figures
    if (spouse := next(iter(court.living(person.id, Tie.SPOUSE)), None)) is None or spouse.age is None:
        return
    couple = (person, spouse)
    mothers = [each.age or 0 for each in couple if court.sex(each.id) is not Sex.MALE]
    fathers = [each for each in couple if court.sex(each.id) is not Sex.FEMALE]
    fertile = mothers and fathers and min(mothers) <= figures.last_childbirth
    if not fertile or len(court.living(person.id, Tie.CHILD)) >= most or court.has_newborn(spouse.id):
        return
    if world.chance(figures.birth_chance):
        if court.realm.played.isdisjoint((person.id, spouse.id)):
            bear_child(court, side, person, spouse)
        else:
            questions.ask(world, Matter.CHILD, side.id, "", person_id=person.id, partner_id=spouse.id)


def bear_child(court: Court, side: Side, parent: Person, spouse: Person) -> None:
    """A child is born into `parent`'s house. A first child is often named for a dead forebear."""
    world, nobles = court.world, court.realm.nobles
    if parent.id not in nobles:
        houses.adopt(court, side, parent.id)
    noble, sex, first = nobles[parent.id], world.pick(list(Sex)), not court.families.kin(parent.id, Tie.CHILD)
    dead = (each for each in court.families.ancestors(parent.id) if not each.alive)
    forebears = [each.name for each in dead if court.sex(each.id) is sex and court.house(each.id) == noble.house]
    namesake = forebears[0] if first and forebears and world.chance(_NAMED_FOR_A_FOREBEAR) else ""
    child = court.make(noble.house, noble.tongue, 0, sex, (parent.id, spouse.id), namesake)
    parents = [court.someone(parent.id), court.someone(spouse.id)]
    world.referee.note(events.Born(court.someone(child.id), parents, side, first and parent.id == side.ruler_id))


def _grant_land(court: Court, side: Side, cadet: Person) -> None:
    world, realm = court.world, court.realm
    if cadet.id in realm.played or any(each.ruler_id == cadet.id for each in realm.domains.values()):
        return
    if world.chance(world.figures.lordship_chance):
        far = [key for key in rise_and_fall.far_part(world, side, 3) if not realm.domains[key].ruler_id]
        if far:
            domain = realm.change(realm.domains[far[0]], ruler_id=court.appoint(cadet.id))
            realm.discontent.pop(domain.id, None)
            relation = court.relation(side.ruler_id or 0, cadet.id)
            giver = court.someone(side.ruler_id or 0)
            world.referee.note(events.Enfeoffed(court.someone(cadet.id), domain, giver, relation, inherited=False))
