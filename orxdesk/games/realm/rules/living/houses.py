"""Founding a ruling house, and the regencies of its children."""

from msgspec.structs import replace

from orxdesk.features.families.rules.family import Person, Tie
from orxdesk.games.realm.rules.living import events, laws
from orxdesk.games.realm.rules.living.court import Court
from orxdesk.games.realm.rules.living.world import World
from orxdesk.games.realm.rules.model import Side
from orxdesk.games.realm.rules.politics import Noble, Sex, Temper
from orxdesk.games.realm.rules.terms import Temperament
from orxdesk.text import tr

_FOUNDERS = {
    Temperament.WARLORD: (Temper.WARLIKE, Temper.VENGEFUL, Temper.CRUEL),
    Temperament.TRADER: (Temper.GRASPING, Temper.CAUTIOUS),
    Temperament.BUILDER: (Temper.JUST, Temper.CAUTIOUS, Temper.GRASPING),
}
_OLDEST_WITH_A_PARENT = 44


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
    children = _family_for(court, founder, most_children(world, side) if how == "old" else 1)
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
    world, noble, spouse = court.world, court.realm.nobles[person.id], stranger_for(court, person)
    court.marry(person.id, spouse.id)
    age, children = min(person.age or 0, spouse.age or 0) - world.figures.age_of_majority, list[Person]()
    while len(children) < min(most, world.figures.most_children) and (age := age - 1 - world.roll(5)) >= 0:
        children.append(court.make(noble.house, noble.tongue, age, parents=(person.id, spouse.id)))
    return children


def stranger_for(court: Court, person: Person) -> Person:
    """Make someone of no ruling house for a person to marry."""
    world, noble = court.world, court.realm.nobles.get(person.id)
    tongue = noble.tongue if noble else ""
    sex = {Sex.MALE: Sex.FEMALE, Sex.FEMALE: Sex.MALE, None: None}[court.sex(person.id)]
    age = max(world.figures.age_of_majority, (person.age or 0) + 3 - world.roll(8))
    return court.make(court.new_house(tongue), tongue, age, sex)


def most_children(world: World, side: Side) -> int:
    """How many living children a side's ruler may have. One with nothing to share out has an heir and a spare."""
    figures = world.figures
    return figures.most_children if world.size(side.id) >= 2 * figures.least_share else (figures.most_children + 1) // 2


def adopt(court: Court, side: Side, key: int) -> None:
    """Give a house and a temper to a ruler whom the GM made: those of a parent, or their own last name."""
    realm, person = court.realm, court.person(key)
    if parent := next((realm.nobles[p.id] for p in court.families.kin(key, Tie.PARENT) if p.id in realm.nobles), None):
        house, tongue = parent.house, parent.tongue
    else:
        seat = realm.domains.get(side.seat_id or 0)
        last = seat.name if seat and " " not in person.name else person.name.split()[-1]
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
