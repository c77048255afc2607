"""What the rules report. A creature in an event is as it was before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from orxdesk.rules.odd.blow import Blow
from orxdesk.rules.odd.creature import Creature
from orxdesk.rules.odd.saves import Luck, Save
from orxdesk.rules.odd.table import Dilemma, Encounter
from orxdesk.rules.odd.vitals import Ability, Scores, Vitals


class Occasion(StrEnum):
    """What a Save is for."""

    DANGER = "danger"
    REACTION = "reaction"
    SURPRISE = "surprise"
    MORALE = "morale"


class Hold(StrEnum):
    TAKEN = "taken"
    ESCAPED = "escaped"
    SUBMITTED = "submitted"


@dataclass(frozen=True, slots=True)
class Made:
    creature: Creature
    faces: Sequence[int]


@dataclass(frozen=True, slots=True)
class Swapped:
    creature: Creature
    first: Ability
    second: Ability


@dataclass(frozen=True, slots=True)
class LevelGained:
    creature: Creature
    faces: Sequence[int]
    full: Scores


@dataclass(frozen=True, slots=True)
class Carried:
    creature: Creature
    thing: str
    gained: bool


@dataclass(frozen=True, slots=True)
class Saved:
    creature: Creature
    save: Save
    occasion: Occasion
    against: str = ""


@dataclass(frozen=True, slots=True)
class LuckRolled:
    luck: Luck
    about: str


@dataclass(frozen=True, slots=True)
class Contested:
    rivals: tuple[Creature, Creature]
    saves: tuple[Save, Save]
    winner: Creature | None


@dataclass(frozen=True, slots=True)
class Struck:
    attackers: Sequence[Creature | None]
    """One for each of the blow's throws; None is nobody in particular."""
    target: Creature
    blow: Blow


@dataclass(frozen=True, slots=True)
class Starved:
    creature: Creature
    period: str
    blow: Blow


@dataclass(frozen=True, slots=True)
class AbilityLost:
    creature: Creature
    ability: Ability
    after: Vitals
    dice: Sequence[tuple[int, int]]
    """Each die's size and face."""


@dataclass(frozen=True, slots=True)
class TrickTried:
    trickster: Creature | None
    text: str
    worked: bool


@dataclass(frozen=True, slots=True)
class PlayedDirty:
    creature: Creature
    luck: Luck


@dataclass(frozen=True, slots=True)
class HoldChanged:
    hold: Hold
    top: Creature
    under: Creature


@dataclass(frozen=True, slots=True)
class Tended:
    creature: Creature


@dataclass(frozen=True, slots=True)
class Rested:
    full: bool
    creatures: Sequence[Creature]
    after: Sequence[Vitals]


@dataclass(frozen=True, slots=True)
class EncounterStarted:
    encounter: Encounter


@dataclass(frozen=True, slots=True)
class EncounterEnded:
    encounter: Encounter
    dying: Sequence[Creature]


@dataclass(frozen=True, slots=True)
class RoundStarted:
    number: int


@dataclass(frozen=True, slots=True)
class Placed:
    creatures: Sequence[Creature]
    """As they are now, on a side or off the board."""


@dataclass(frozen=True, slots=True)
class Fled:
    creatures: Sequence[Creature]


@dataclass(frozen=True, slots=True)
class Chosen:
    dilemma: Dilemma
    choice: str
