"""How sides stand with one another, and what moves them: treaties, wars, claims, grudges and ruling houses.

Every date here is a quarter.
"""

from msgspec import Struct

from orxdesk.rules.terms import Term


class Stance(Term):
    WAR = "war"
    PEACE = "peace"
    ALLIANCE = "alliance"
    VASSAL = "vassal"


class Treaty(Struct, frozen=True, omit_defaults=True):
    """How two sides stand. If it makes a vassal, that is `a_id`."""

    a_id: int
    b_id: int
    kind: Stance
    since: int | None = None
    until: int | None = None
    """The first quarter in which it no longer holds."""
    by_gm: bool = True
    """Stewards do not change it without asking."""
    reason: str = ""

    def other(self, side_id: int) -> int:
        return self.b_id if side_id == self.a_id else self.a_id


class Aim(Term):
    """What a war is about."""

    FEUD = "feud"
    CLAIM = "claim"
    CONQUEST = "conquest"
    REVENGE = "revenge"
    COALITION = "coalition"
    REVOLT = "revolt"
    INDEPENDENCE = "independence"
    SUCCESSION = "succession"


class War(Struct, frozen=True):
    id: int
    name: str
    attacker_id: int
    defender_id: int
    began: int
    aim: Aim = Aim.FEUD
    goal_id: int | None = None
    """The domain that the attacker wants."""
    cause: str = ""
    ended: int | None = None
    winner_id: int | None = None
    outcome: str = ""
    helpers: tuple[tuple[int, bool], ...] = ()
    """Each side that has joined, and whether it is with the attacker."""
    conquests: tuple[tuple[int, int], ...] = ()
    """Each domain that has changed hands, and the side that held it first."""

    def camp(self, attacking: bool) -> list[int]:
        """The ids of the attackers or of the defenders, their leader first."""
        leader = self.attacker_id if attacking else self.defender_id
        return [leader, *(key for key, side in self.helpers if side == attacking)]

    def opposes(self, a: int, b: int) -> bool:
        """Whether two sides are in opposite camps."""
        attackers, defenders = self.camp(True), self.camp(False)
        return (a in attackers and b in defenders) or (b in attackers and a in defenders)

    @property
    def side_ids(self) -> list[int]:
        return [self.attacker_id, self.defender_id, *(key for key, _ in self.helpers)]


class ClaimBasis(Term):
    LOST = "lost"
    REVOLT = "revolt"
    BLOOD = "blood"
    CHARTER = "charter"


class Claim(Struct, frozen=True):
    """A side's claim to a domain that it does not hold."""

    side_id: int
    domain_id: int
    basis: ClaimBasis
    since: int


class GrudgeBasis(Term):
    ATTACKED = "attacked"
    DEFEATED = "defeated"
    DESERTED = "deserted"
    USURPED = "usurped"
    INSULTED = "insulted"


class Grudge(Struct, frozen=True):
    side_id: int
    against_id: int
    basis: GrudgeBasis
    since: int


class Law(Term):
    """Who follows a side's ruler."""

    ELDEST = "eldest"
    SONS_FIRST = "sons_first"
    PARTITION = "partition"
    SENIORITY = "seniority"
    ELECTION = "election"


class Temper(Term):
    WARLIKE = "warlike"
    GRASPING = "grasping"
    VENGEFUL = "vengeful"
    CAUTIOUS = "cautious"
    JUST = "just"
    CRUEL = "cruel"
    IDLE = "idle"


class Sex(Term):
    FEMALE = "female"
    MALE = "male"


class Noble(Struct, frozen=True):
    """What the living world knows of a character, besides their age and kin."""

    id: int
    house: str
    tongue: str
    """The key of the list that their house takes its names from."""
    temper: Temper
    sex: Sex | None = None
    generated: bool = False
    """The program made them, so it also rolls their dice."""


class Matter(Term):
    """What the GM is asked about."""

    TREATY = "treaty"
    CALL_TO_ARMS = "call_to_arms"
    SECESSION = "secession"
    HOUSE = "house"
    MARRIAGE = "marriage"
    CHILD = "child"


class Proposal(Struct, frozen=True):
    """What the living world would do, were it not for the GM or a player to decide."""

    id: int
    matter: Matter
    side_id: int
    since: int
    other_id: int | None = None
    stance: Stance | None = None
    domain_id: int | None = None
    war_id: int | None = None
    person_id: int | None = None
    partner_id: int | None = None
    reason: str = ""
    declined: bool = False
    """It is kept for a time, so that the same is not asked again at once."""
