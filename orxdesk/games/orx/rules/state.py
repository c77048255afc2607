"""The whole state of ORX in a campaign: the orcs, the trays, the Scene and the Conflict."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct, field

from orxdesk.games.orx.rules.conflict import Conflict, Outcome, Party, Queued, Side, Stage
from orxdesk.games.orx.rules.die_sizes import without
from orxdesk.games.orx.rules.house_rules import HouseRules
from orxdesk.games.orx.rules.orc import Orc
from orxdesk.refusal import Refusal
from orxdesk.rules.calendar import Date
from orxdesk.rules.naming import pick
from orxdesk.rules.referee import Referee
from orxdesk.rules.terms import Term
from orxdesk.text import tr
from orxdesk.values import replace

NO_SCENE = tr("No Scene is under way. Start one first.")


class Mood(Term):
    COMEDIC = "comedic"
    GRIM = "grim"
    ADVENTURE = "adventure"
    ADVENTURE_COMEDY = "adventure_comedy"
    GRIM_COMEDY = "grim_comedy"
    GRIM_ADVENTURE = "grim_adventure"


class Turn(StrEnum):
    GM = "gm"
    GM_MUST_DECLARE = "gm_must_declare"
    PLAYERS = "players"
    PLAYERS_HAVE_DECLARED = "players_have_declared"


class Scene(Struct, frozen=True):
    id: int
    name: str


class OrxState(Struct, frozen=True):
    orcs: Mapping[int, Orc] = field(default_factory=dict)
    """Living and dead, oldest first."""
    house: HouseRules = field(default_factory=HouseRules)
    date: Date = field(default_factory=lambda: Date.of_quarter(0))
    mood: Mood | None = None

    session_number: int = 0
    in_session: bool = False
    scene_number: int = 0
    scene: Scene | None = None
    turn: Turn = Turn.GM

    scene_dice: tuple[int, ...] = ()
    spent_scene_dice: tuple[int, ...] = ()
    fate_pool: tuple[int, ...] = ()
    curses: int = 0
    conflict: Conflict = field(default_factory=Conflict)
    queue: tuple[Queued, ...] = ()

    @property
    def living(self) -> list[Orc]:
        return [orc for orc in self.orcs.values() if orc.alive]

    @property
    def playing(self) -> list[Orc]:
        return [orc for orc in self.living if orc.present]

    @property
    def on_the_board(self) -> list[Orc]:
        """The orcs in the game session or, outside one, all the living."""
        return self.playing if self.in_session else self.living

    @property
    def rolling_off(self) -> bool:
        """Whether the game session has begun, and its first Scene has not."""
        return self.in_session and not self.scene_number

    @property
    def free_scene_dice(self) -> tuple[int, ...]:
        """The Scene dice that are committed to no declared Conflict."""
        gm = self.conflict.parties[Side.FOE] if self.conflict.stage is Stage.DECLARED else Party()
        return without(self.scene_dice, [*gm.scene_dice, *(size for each in self.queue for size in each.scene_dice)])

    @property
    def free_fate_dice(self) -> tuple[int, ...]:
        """The Fate dice that no declared Conflict has committed or borrowed."""
        conflict = self.conflict if self.conflict.stage is Stage.DECLARED else Conflict()
        queued = (size for each in self.queue for size in each.fate_dice)
        return without(self.fate_pool, [*conflict.parties[Side.FOE].fate_dice, *conflict.borrowed, *queued])

    @property
    def queue_in_order(self) -> tuple[Queued, ...]:
        """The queue as it will be if the current roll stands, since that may decide who goes first."""
        conflict = self.conflict
        if not conflict.for_first_go or conflict.outcome in (None, Outcome.TIE):
            return self.queue
        winner = conflict.parties[Side.ORC if conflict.outcome is Outcome.WIN else Side.FOE].orc_ids[:1]
        place = next((n for n, each in enumerate(self.queue) if each.orc_id in winner), 0)
        return (*self.queue[place : place + 1], *self.queue[:place], *self.queue[place + 1 :])

    def cleared(self) -> "OrxState":
        return replace(self, conflict=Conflict(), queue=self.queue_in_order)

    def orc(self, ref: int | str) -> Orc:
        return self.orcs[ref] if isinstance(ref, int) and ref in self.orcs else pick(self.orcs.values(), ref, tr("orc"))

    def living_orc(self, ref: int | str, referee: Referee) -> Orc:
        if not (orc := self.orc(ref)).alive:
            referee.forbid(tr("{orc} is dead.", orc=orc.name))
        return orc

    def members(self, party: Party) -> list[Orc]:
        return [self.orcs[orc_id] for orc_id in party.orc_ids]

    def with_orc(self, *changed: Orc) -> "OrxState":
        return replace(self, orcs={**self.orcs, **{orc.id: orc for orc in changed}}) if changed else self

    def with_conflict(self, conflict: Conflict) -> "OrxState":
        return replace(self, conflict=conflict)

    def require_scene(self) -> None:
        if self.scene is None:
            raise Refusal(NO_SCENE)

    def require_no_held_roll(self) -> None:
        if self.conflict.stage is Stage.HELD:
            raise Refusal(tr("A roll is waiting on the table. Let it stand first."))
