"""The ruling houses in life: founding, marriages, births, lordships for cadets, and regencies."""

from msgspec.structs import replace

from orxdesk.features.families.rules.family import Person, Tie
from orxdesk.games.realm.rules.living import diplomacy, events, laws, questions, rise_and_fall
from orxdesk.games.realm.rules.living.court import Court
from orxdesk.games.realm.rules.living.world import World
from orxdesk.games.realm.rules.model import Side
from orxdesk.games.realm.rules.politics import Matter, Noble, Sex, Stance, Temper
from orxdesk.games.realm.rules.terms import Temperament
from orxdesk.text import tr

_FOUNDERS = {
    Temperament.WARLORD: (Temper.WARLIKE, Temper.VENGEFUL, Temper.CRUEL),
    Temperament.TRADER: (Temper.GRASPING, Temper.CAUTIOUS),
    Temperament.BUILDER: (Temper.JUST, Temper.CAUTIOUS, Temper.GRASPING),
}
_WIDEST_AGE_GAP = 12
_OLDEST_WITH_A_PARENT = 44
_NAMED_FOR_A_FOREBEAR = 60


def named_house(side: Side) -> str:
    """The house that a side such as "House Stoke" is named for, or nothing."""
    prefix = tr("House {seat}", seat="")
    return side.name.removeprefix(prefix).removeprefix(tr("of ")) if side.name.startswith(prefix) else ""


def found(court: Court, side: Side, how: events.Founding | None = None) -> None:
    """Give a side a ruler of a new house, with a spouse. A side that was there from the start gets a whole family."""
    world, realm = court.world, court.realm
    how = how or ("old" if side.founded is None else "raised")
    tongue = court.tongue_for(side)
    house = named_house(side) or court.new_house(tongue)
    age = world.figures.age_of_majority + 4 + world.roll(30 if how == "old" else 14)
    parents = _elder_kin(court, house, tongue, age) if how == "old" and age <= _OLDEST_WITH_A_PARENT else ()
    founder = court.make(house, tongue, age, parents=parents)
    if side.steward:
        realm.nobles[founder.id] = replace(realm.nobles[founder.id], temper=world.pick(_FOUNDERS[side.steward]))
    children = _family_for(court, founder, _most_children(world, side) if how == "old" else 1)
    if children and _is_settled(world, children[0]):
        _family_for(court, children[0], 1)
    world.change(side.id, ruler_id=court.appoint(founder.id), regent_id=None)
    world.referee.note(events.HouseFounded(side, court.someone(founder.id), how))


def _elder_kin(court: Court, house: str, tongue: str, age: int) -> tuple[int]:
    """Make a widowed mother and a younger sibling for a ruler of this age, and return the mother's id."""
    world = court.world
    parent = court.make(
        court.new_house(tongue), tongue, age + world.figures.age_of_majority + world.roll(6), Sex.FEMALE
    )
    sibling = court.make(house, tongue, max(0, age - world.roll(8)), parents=(parent.id,))
    if _is_settled(world, sibling):
        _family_for(court, sibling, 1)
    return (parent.id,)


def _is_settled(world: World, person: Person) -> bool:
    """Whether a new person is old enough to have married."""
    return (person.age or 0) >= world.figures.age_of_majority + 6


def _family_for(court: Court, person: Person, most: int) -> list[Person]:
    """Give a new person a spouse and as many children as they have had time for. Returns those, eldest first."""
    world, noble, spouse = court.world, court.realm.nobles[person.id], _stranger_for(court, person)
    court.marry(person.id, spouse.id)
    age, children = min(person.age or 0, spouse.age or 0) - world.figures.age_of_majority, list[Person]()
    while len(children) < min(most, world.figures.most_children) and (age := age - 1 - world.roll(5)) >= 0:
        children.append(court.make(noble.house, noble.tongue, age, parents=(person.id, spouse.id)))
    return children


def _most_children(world: World, side: Side) -> int:
    """How many living children a side's ruler may have. One with nothing to share out has an heir and a spare."""
    figures = world.figures
    return figures.most_children if world.size(side.id) >= 2 * figures.least_share else (figures.most_children + 1) // 2


def adopt(court: Court, side: Side, key: int) -> None:
    """Give a house and a temper to a ruler whom the GM made: those of a parent, or their own last name."""
    realm, person = court.realm, court.person(key)
    if parent := next((realm.nobles[p.id] for p in court.families.kin(key, Tie.PARENT) if p.id in realm.nobles), None):
        house, tongue = parent.house, parent.tongue
    else:
        last = (
            person.name.split()[-1]
            if " " in person.name
            else realm.domains[side.seat_id or 0].name
            if side.seat_id
            else person.name
        )
        house, tongue = named_house(side) or last, court.tongue_for(side)
    realm.nobles[key] = Noble(key, house, tongue, court.world.temper(side))


def found_cadet_house(court: Court, side: Side) -> None:
    """The ruler of a side that has left their family's takes its seat's name for their house, and their line does."""
    realm, key = court.realm, side.ruler_id or 0
    elder, name = court.house(key), realm.domains[side.seat_id or 0].name
    line = [key]
    for each in line:
        line += [
            child.id
            for child in court.families.kin(each, Tie.CHILD)
            if court.house(child.id) == elder and not court.side_ruled_by(child.id)
        ]
    for each in line:
        realm.nobles[each] = replace(realm.nobles[each], house=name)
    court.world.referee.note(events.CadetHouseFounded(side, court.someone(key), elder))


def end_regency(court: Court, side: Side) -> None:
    """End a regency in the year that its ruler comes of age. The regent of an older ruler is the GM's choice."""
    if side.regent_id and (ruler := court.person(side.ruler_id or 0)).age == court.world.figures.age_of_majority:
        court.world.change(side.id, regent_id=None)
        court.world.referee.note(events.CameOfAge(side, court.someone(ruler.id)))


def appoint_regent(court: Court, side: Side) -> events.Someone | None:
    """Appoint a regent for a child who has none, and return them."""
    world, ruler = court.world, court.person(side.ruler_id or 0)
    if side.regent_id or court.is_grown(ruler):
        return None
    line = laws.line_of_succession(court.realm, court.families, ruler.id, laws.law_of(court.realm, side))
    kin = [*court.living(ruler.id, Tie.PARENT), *(claim.person for claim in line)]
    fit = (each for each in kin if court.is_grown(each) and each.id not in court.realm.played)
    if (regent := next((each for each in fit if not court.side_ruled_by(each.id)), None)) is None:
        tongue = court.tongue_for(side)
        regent = court.make(court.new_house(tongue), tongue, world.figures.age_of_majority + 10 + world.roll(12))
    world.change(side.id, regent_id=court.appoint(regent.id))
    return court.someone(regent.id)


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
    wanted[ruler.id] = _most_children(world, side)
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
    world, partner = court.world, partner or _stranger_for(court, person)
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


def _stranger_for(court: Court, person: Person) -> Person:
    world, noble = court.world, court.realm.nobles.get(person.id)
    tongue = noble.tongue if noble else ""
    sex = {Sex.MALE: Sex.FEMALE, Sex.FEMALE: Sex.MALE, None: None}[court.sex(person.id)]
    age = max(world.figures.age_of_majority, (person.age or 0) + 3 - world.roll(8))
    return court.make(court.new_house(tongue), tongue, age, sex)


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
        adopt(court, side, parent.id)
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
