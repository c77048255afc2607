"""The laws of succession, and the order in which each puts a ruler's kin."""

from itertools import islice

from orxdesk.features.families.rules import heirs
from orxdesk.features.families.rules.family import Families, Person, Tie
from orxdesk.games.realm.rules.living import figures
from orxdesk.games.realm.rules.model import Side
from orxdesk.games.realm.rules.politics import Law, Sex, Temper
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.text import tr

LAW_HELP = {
    Law.ELDEST: tr("The eldest child takes all, or that child’s own heir."),
    Law.SONS_FIRST: tr("Sons and their lines come before daughters."),
    Law.PARTITION: tr("The eldest child takes the seat, and other grown children each take a share as a new side."),
    Law.SENIORITY: tr("The oldest of the house takes all."),
    Law.ELECTION: tr("The lords choose the grown member of the house whose temper suits them best."),
}
_CUSTOMS = (Law.ELDEST, Law.PARTITION, Law.SONS_FIRST, Law.ELECTION, Law.ELDEST, Law.PARTITION, Law.SENIORITY)
_ELECTABLE = (Temper.JUST, Temper.CAUTIOUS, Temper.WARLIKE, Temper.IDLE, Temper.GRASPING, Temper.VENGEFUL, Temper.CRUEL)
_MOST_KIN = 24
_MOST_CLAIMS = 8
"""Only the nearest are considered, because in time every house is kin to every other."""


def law_of(realm: Realm, side: Side) -> Law:
    """The side's own law, or the campaign's, or else a custom that its id picks."""
    return side.law or (Law(realm.succession) if realm.succession in list(Law) else _CUSTOMS[side.id % len(_CUSTOMS)])


def claims_to(realm: Realm, families: Families, side: Side, ruler_id: int) -> list[heirs.Claim]:
    """The claims to follow a side's ruler: under its law if houses are in play, and otherwise in the usual order."""
    if realm.living and realm.living_houses:
        return line_of_succession(realm, families, ruler_id, law_of(realm, side))
    return heirs.claims(families, ruler_id)


def line_of_succession(realm: Realm, families: Families, ruler_id: int, law: Law) -> list[heirs.Claim]:
    """The living who could follow a ruler, the best claim first. A named heir leads under every law."""
    nobles, ruler = realm.nobles, families.people[ruler_id]
    house, grown = nobles[ruler_id].house if ruler_id in nobles else "", figures.of(realm).age_of_majority

    def is_daughter(person: Person) -> bool:
        return person.id in nobles and nobles[person.id].sex is Sex.FEMALE

    def of_the_house(person: Person) -> bool:
        return person.id not in nobles or nobles[person.id].house == house

    def has_the_blood(person: Person) -> bool:
        """Not so a spouse, nor the kin of a parent who married into the house. A cadet's siblings have it."""
        if person.id in spouses:
            return False
        if of_the_house(person):
            return True
        parents = families.kin(person.id, Tie.PARENT)
        line = (*parents, *(each for parent in parents for each in families.kin(parent.id, Tie.PARENT)))
        return any(each in own_parents or (each.id in nobles and of_the_house(each)) for each in line)

    def precedence(claim: heirs.Claim) -> tuple[int, ...]:
        person = claim.person
        if person.id == ruler.heir_id:
            return (0,)
        if law is Law.SENIORITY:
            return 1, not of_the_house(person), -(person.age or 0)
        if law is Law.ELECTION:
            liked = _ELECTABLE.index(nobles[person.id].temper) if person.id in nobles else 0
            return 1, not of_the_house(person), person.age is not None and person.age < grown, liked
        return (1,)

    own_parents = families.kin(ruler_id, Tie.PARENT)
    spouses = {each.id for each in families.kin(ruler_id, Tie.SPOUSE)} if house else set()
    kin = islice(heirs.each_claim(families, ruler_id, is_daughter if law is Law.SONS_FIRST else None), _MOST_KIN)
    lawful = (each for each in kin if each.person.id == ruler.heir_id or not house or has_the_blood(each.person))
    return sorted(islice(lawful, _MOST_CLAIMS), key=precedence)
