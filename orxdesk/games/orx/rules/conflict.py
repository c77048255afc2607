"""The data of a Conflict, whether declared, rolled or settled."""

from enum import IntEnum, StrEnum

from msgspec import Struct

from orxdesk.games.orx.rules.orc import Stat
from orxdesk.values import replace


class Side(IntEnum):
    ORC = 0
    FOE = 1
    """The GM, or a rival orc."""

    @property
    def other(self) -> "Side":
        return Side(1 - self)


class Outcome(StrEnum):
    """A roll's result, from the point of view of `Side.ORC`."""

    WIN = "win"
    LOSS = "loss"
    TIE = "tie"

    @classmethod
    def won_by(cls, side: Side) -> "Outcome":
        return cls.WIN if side is Side.ORC else cls.LOSS


class Stage(StrEnum):
    DECLARED = "declared"
    HELD = "held"
    """Rolled, with a consequence so grave that it waits for whatever may still be added, spent or chosen."""
    SETTLED = "settled"
    """Its consequences are applied, but a Fate die or a point of Fate can still turn it."""
    FINAL = "final"


class Source(StrEnum):
    STAT = "stat"
    DESCRIPTOR = "descriptor"
    BORROWED = "borrowed"
    SCENE = "scene"
    FATE = "fate"


class Harm(StrEnum):
    NONE = "none"
    INJURY = "injury"
    CRIPPLING_LOSS = "crippling_loss"


class Die(Struct, frozen=True):
    sides: int
    source: Source
    label: str
    face: int = 0
    """0 until it is rolled."""


class Fighter(Struct, frozen=True):
    """One orc's part in a roll."""

    orc_id: int
    descriptors: tuple[int, ...] = ()
    borrowed: tuple[int, ...] = ()
    cancels_with: int | None = None
    would_lose: int | None = None
    """The Descriptor that its player gives up to a Complicated Crippling Loss."""
    harm: Harm = Harm.NONE


class Party(Struct, frozen=True):
    """One side of a Conflict. The first fighter is its lead and the rest are a mob; the GM's side has none."""

    stat: Stat | None = None
    fighters: tuple[Fighter, ...] = ()
    complications: tuple[int, ...] = ()
    """The ids of the declarers, in order."""
    cursed: bool = False
    scene_dice: tuple[int, ...] = ()
    fate_dice: tuple[int, ...] = ()
    rolled: tuple[Die, ...] = ()
    takes_lowest: bool = False

    @property
    def orc_ids(self) -> list[int]:
        return [fighter.orc_id for fighter in self.fighters]

    @property
    def is_empty(self) -> bool:
        """Whether it has neither an orc nor a die of the GM's."""
        return not (self.fighters or self.scene_dice or self.fate_dice)

    @property
    def canceller(self) -> Fighter | None:
        return next((fighter for fighter in self.fighters if fighter.cancels_with is not None), None)

    @property
    def uncancelled(self) -> tuple[int, ...]:
        return self.complications[1:] if self.canceller else self.complications


class Queued(Struct, frozen=True):
    """A Conflict that is declared, and waits its turn. All else about it is chosen when that comes."""

    orc_id: int
    stat: Stat | None = None
    rival_id: int | None = None
    rival_stat: Stat | None = None
    scene_dice: tuple[int, ...] = ()
    fate_dice: tuple[int, ...] = ()
    stakes: str = ""
    foe_name: str = ""


class Conflict(Struct, frozen=True):
    parties: tuple[Party, Party] = (Party(), Party())
    stakes: str = ""
    foe_name: str = ""
    """What the GM's dice stand for."""
    steal: int | None = None
    """The key of the rival's Loot that the orc is after."""
    stage: Stage = Stage.DECLARED
    outcome: Outcome | None = None
    bought: bool = False
    """A point of Fate decided it."""
    for_first_go: bool = False
    """Its winner's queued Conflict goes to the front."""

    @property
    def against_gm(self) -> bool:
        return not self.parties[Side.FOE].fighters

    @property
    def narrator_id(self) -> int | None:
        """The orc whose player tells the result: win or lose against the GM, and between orcs the winner's."""
        if self.outcome in (None, Outcome.TIE):
            return None
        rival_won = self.outcome is Outcome.LOSS and not self.against_gm
        return self.parties[Side.FOE if rival_won else Side.ORC].orc_ids[0]

    @property
    def calls_for_new_stakes(self) -> bool:
        """Whether the orc has lost its Stakes, so that the GM must put something worse at stake."""
        return self.outcome is Outcome.LOSS and self.stage is not Stage.HELD and not self.for_first_go

    @property
    def borrowed(self) -> list[int]:
        return [size for party in self.parties for fighter in party.fighters for size in fighter.borrowed]

    def place_of(self, orc_id: int) -> tuple[Side, Fighter] | None:
        """An orc's side and its part in the roll, or None if it is not in the Conflict."""
        places = ((side, fighter) for side in Side for fighter in self.parties[side].fighters)
        return next((place for place in places if place[1].orc_id == orc_id), None)

    def with_party(self, side: Side, party: Party) -> "Conflict":
        orc, foe = self.parties
        return replace(self, parties=(party, foe) if side is Side.ORC else (orc, party))

    def with_fighter(self, new: Fighter) -> "Conflict":
        orc, foe = (
            replace(party, fighters=tuple(new if old.orc_id == new.orc_id else old for old in party.fighters))
            for party in self.parties
        )
        return replace(self, parties=(orc, foe))
