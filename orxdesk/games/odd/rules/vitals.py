"""What a blow can change: scores, HP, and the state that they leave a creature in."""

from enum import StrEnum
from functools import cached_property

from msgspec import Struct

from orxdesk.rules.terms import Term
from orxdesk.text import tr
from orxdesk.values import replace

MOST_ARMOUR = 3
HIGHEST_SCORE = 999


class Ability(StrEnum):
    STR = "str"
    DEX = "dex"
    WIL = "wil"

    @property
    def label(self) -> str:
        return tr(self.upper())


class Harm(Term):
    DAMAGE = "damage"
    STRESS = "stress"
    STRAIN = "strain"

    @cached_property
    def ability(self) -> Ability:
        """The Ability that this harm comes off once HP is gone."""
        return {Harm.DAMAGE: Ability.STR, Harm.STRESS: Ability.WIL, Harm.STRAIN: Ability.DEX}[self]


class State(StrEnum):
    OK = "ok"
    CRITICAL = "critical"
    INCAPACITATED = "incapacitated"
    DEAD = "dead"
    BROKEN = "broken"
    WIPED_OUT = "wiped_out"

    @property
    def label(self) -> str:
        return tr(self.replace("_", " "))


class Scores(Struct, frozen=True):
    strength: int
    dexterity: int
    willpower: int
    hp: int

    def __getitem__(self, key: str) -> int:
        """The score for an Ability, or for "hp"."""
        return int(getattr(self, FIELDS[key]))

    def changed(self, key: str, value: int) -> "Scores":
        return replace(self, **{FIELDS[key]: value})


FIELDS = {"str": "strength", "dex": "dexterity", "wil": "willpower", "hp": "hp"}


class Vitals(Struct, frozen=True):
    now: Scores
    full: Scores
    armour: int = 0
    detachment: bool = False
    deprived: bool = False
    critical: Harm | None = None
    """The latest Critical since its last Rest."""
    tended: bool = False
    """That Critical has been tended, and so is over."""
    helpless: bool = False
    """Incapacitated by the GM's word, whatever the scores say."""
    killed: bool = False
    """Dead by the GM's word, whatever STR says."""

    @classmethod
    def fresh(cls, scores: Scores, armour: int = 0, *, detachment: bool = False) -> "Vitals":
        return cls(scores, scores, armour, detachment)

    @property
    def alive(self) -> bool:
        return not self.killed and self.now.strength > 0

    @property
    def needs_tending(self) -> bool:
        return self.alive and self.critical is not None and not self.tended

    @property
    def state(self) -> State:
        if not self.alive:
            return State.WIPED_OUT if self.detachment else State.DEAD
        if self.helpless or not (self.now.dexterity and self.now.willpower):
            return State.INCAPACITATED
        if self.needs_tending:
            return State.BROKEN if self.detachment else State.CRITICAL
        return State.OK

    @property
    def dying(self) -> bool:
        """Whether the creature dies within the hour unless it is tended."""
        return self.needs_tending and self.critical is Harm.DAMAGE and not self.detachment

    def losing(self, key: str, amount: int) -> "Vitals":
        return replace(self, now=self.now.changed(key, max(0, self.now[key] - amount)))

    def gone_critical(self, harm: Harm) -> "Vitals":
        # Stress on top of an untended wound must not stop the bleeding.
        return replace(self, critical=Harm.DAMAGE if self.dying else harm, tended=False)
