"""What Torg's rules report as having happened."""

from collections.abc import Sequence
from dataclasses import dataclass

from orxdesk.rules.torg.attempt import Attempt, Outcome
from orxdesk.rules.torg.blows import Blow
from orxdesk.rules.torg.character import Character
from orxdesk.rules.torg.charts import Chart
from orxdesk.rules.torg.deck import Face, Turned
from orxdesk.rules.torg.terms import Upset


@dataclass(frozen=True)
class Made:
    character: Character
    unspent: Sequence[str]


@dataclass(frozen=True)
class Advanced:
    character: Character
    what: str
    value: int
    cost: int


@dataclass(frozen=True)
class Rolled:
    actor: Character | None
    target: Character | None
    attempt: Attempt


@dataclass(frozen=True)
class PossibilitySpent:
    actor: Character | None


@dataclass(frozen=True)
class Cancelled:
    by: Character


@dataclass(frozen=True)
class Adjusted:
    changes: Sequence[str]


@dataclass(frozen=True)
class Stands:
    """What the roll comes to, after whatever has just been done to it."""

    attempt: Attempt
    outcome: Outcome


@dataclass(frozen=True)
class Dropped:
    pass


@dataclass(frozen=True)
class Struck:
    before: Character
    after: Character
    points: int | None
    blow: Blow
    taken: Blow
    bought: bool


@dataclass(frozen=True)
class Unsettled:
    before: Character
    after: Character
    actor: Character | None
    upsets: Sequence[Upset]


@dataclass(frozen=True)
class Recovered:
    character: Character


@dataclass(frozen=True)
class Drew:
    character: Character
    count: int
    approved: bool = False


@dataclass(frozen=True)
class Played:
    character: Character
    face: Face


@dataclass(frozen=True)
class Discarded:
    character: Character
    card: str


@dataclass(frozen=True)
class Traded:
    giver: Character
    given: str
    taker: Character
    returned: str | None


@dataclass(frozen=True)
class Reshuffled:
    count: int


@dataclass(frozen=True)
class RoundBegan:
    number: int
    turned: Turned
    collapsed: Sequence[Character]


@dataclass(frozen=True)
class AdventureBegan:
    title: str


@dataclass(frozen=True)
class SceneBegan:
    act: int
    number: int
    name: str
    dramatic: bool


@dataclass(frozen=True)
class SceneEnded:
    name: str


@dataclass(frozen=True)
class ActEnded:
    number: int
    awards: Sequence[tuple[Character, int]]


@dataclass(frozen=True)
class AdventureEnded:
    title: str
    awards: Sequence[tuple[Character, int]]


@dataclass(frozen=True)
class Corrected:
    chart: Chart
    row: str
    changes: Sequence[tuple[str, str, str]]
    """A column's title, with what it held and what it holds now."""


@dataclass(frozen=True)
class RowAdded:
    chart: Chart
    row: str


@dataclass(frozen=True)
class PutBack:
    chart: Chart
    row: str | None
