"""The words of horse breeding, and what they mean."""

from enum import StrEnum

from orxdesk.rules.terms import Term
from orxdesk.text import tr


class HorseType(Term):
    ROUNCEY = "rouncey"
    COURSER = "courser"
    DESTRIER = "destrier"

    @property
    def level(self) -> int:
        return _LEVELS[self]


_LEVELS = {HorseType.ROUNCEY: 2, HorseType.COURSER: 3, HorseType.DESTRIER: 4}


class Sex(StrEnum):
    MARE = "mare"
    STALLION = "stallion"


class Trait(StrEnum):
    TWINS = "twins"
    LATE_ESTRUS = "late_estrus"
    FERTILE = "fertile"

    @property
    def label(self) -> str:
        return _TRAITS[self][0]

    @property
    def help(self) -> str:
        return _TRAITS[self][1]


_TRAITS = {
    Trait.TWINS: (tr("Twin-conceiver"), tr("Half of her pregnancies are twins. It is evident once twins are born.")),
    Trait.LATE_ESTRUS: (tr("Late estrus"), tr("She is receptive in autumn too. It is evident once she is bred then.")),
    Trait.FERTILE: (tr("Fertile"), tr("+1 to Conceiving and Pregnancy. It is evident once a roll passes by that 1.")),
}


class Status(StrEnum):
    KEPT = "kept"
    RETIRED = "retired"
    SOLD = "sold"
    DEAD = "dead"


class RollKind(StrEnum):
    CONCEIVING = "conceiving"
    PREGNANCY = "pregnancy"
    BIRTH = "birth"
    SECOND_YEAR = "second_year"
    THIRD_YEAR = "third_year"

    @property
    def label(self) -> str:
        return _ROLLS[self]


_ROLLS = {
    RollKind.CONCEIVING: tr("Conceiving"),
    RollKind.PREGNANCY: tr("Pregnancy"),
    RollKind.BIRTH: tr("Hits at birth"),
    RollKind.SECOND_YEAR: tr("Second-year growth"),
    RollKind.THIRD_YEAR: tr("Third-year growth"),
}
STAGES = (RollKind.BIRTH, RollKind.SECOND_YEAR, RollKind.THIRD_YEAR)
"""The rolls that make up a horse's hits, in order."""

CONCEIVING = tr("One d6 a season, in spring and summer. She conceives on a 5 or more.")
PREGNANCY = tr("Three rolls, a quarter apart, each passing on a 4 or more. One failure loses the foal.")
AID = tr("The breeder tests 5MORE. If that passes, the roll is made again and the better kept. Three tries a season.")
STANDING = tr("She is bred whenever she is receptive and not in foal, with no click.")
GRADING = tr("On its third birthday a horse is graded by its hits, and is adult.")
