"""The check that the old make each winter."""

from collections.abc import Callable

from msgspec import Struct

from orxdesk.features.families.rules.lurgie import Body, Lurgie
from orxdesk.rules.dice.source import Wanted
from orxdesk.rules.options import Option
from orxdesk.rules.referee import Question, Referee
from orxdesk.text import tr

PRIME = 30
EARLIEST_ONSET = PRIME + 1
MENDED_A_QUARTER = 3
_AGAIN_ON = 4
_ALWAYS_SERIOUS = 12

STANDING_MEDIC = Option(
    "age.medic",
    False,
    {False: tr("No medic"), True: tr("The medic passes")},
    tr("The medic, when nobody is asked"),
    tr("You are asked about each serious lurgie. When several seasons end at once, this answer stands for all."),
)


class Affliction(Struct, frozen=True):
    """One roll on the table, and what it took. With no `score`, nothing."""

    score: str = ""
    """As the sheet names it."""
    condition: str = ""
    points: int = 0
    serious: bool = False
    halved: bool = False


class Check(Struct, frozen=True):
    """The outcome of one winter's check."""

    after: Body
    afflictions: tuple[Affliction, ...]
    faces: tuple[int, ...]
    fatal: bool


def needs_onset(age: int) -> bool:
    return age > EARLIEST_ONSET


def is_due(age: int | None, onset: int | None) -> bool:
    return age is not None and onset is not None and age > onset


def may_be_due(age: int | None, onset: int | None) -> bool:
    """Whether the next winter can bring a check."""
    return age is not None and age + 1 > (EARLIEST_ONSET if onset is None else onset)


def roll_onset(referee: Referee, name: str) -> int:
    return PRIME + referee.roll(6, tr("{name}: the onset of age", name=name))


def check(referee: Referee, name: str, body: Body, medic: Callable[[Question], bool]) -> Check:
    """Roll one winter's check, stopping at death. `medic` answers whether a medic halves a serious lurgie."""
    table = body.table
    faces: list[int] = []
    afflictions: list[Affliction] = []

    def roll(purpose: str, count: int = 1) -> int:
        faces.extend(referee.roll_together([Wanted(6, f"{name}: {purpose}")] * count))
        return sum(faces[-count:])

    def roll_lurgie(purpose: str) -> Lurgie | None:
        face = roll(purpose)
        return table.rows[face - 1] if face <= len(table.rows) else None

    def kills(lurgie: Lurgie | None) -> bool:
        return lurgie is not None and body.now[lurgie.score] < table.least_alive(lurgie.score)

    while True:
        if lurgie := roll_lurgie(_TABLE):
            body = body.aged(lurgie.score)
        afflictions.append(Affliction(table.labels[lurgie.score], lurgie.condition, 1) if lurgie else Affliction())
        if kills(lurgie):
            return Check(body, tuple(afflictions), tuple(faces), fatal=True)
        if roll(_AGAIN) < _AGAIN_ON:
            break
    stamina = body.now[table.stamina]
    if roll(f"{table.labels[table.stamina]} {stamina}", 2) < min(stamina, _ALWAYS_SERIOUS):
        lurgie = None
    elif lurgie := roll_lurgie(_SERIOUS):
        damage = roll(_DAMAGE)
        half = (damage + 1) // 2
        halved = half < damage and medic(_for_the_medic(name, body, lurgie, damage, half))
        points = half if halved else damage
        body = body.stricken(lurgie.score, points)
        afflictions.append(Affliction(table.labels[lurgie.score], lurgie.condition, points, True, halved))
    else:
        afflictions.append(Affliction(serious=True))
    return Check(body, tuple(afflictions), tuple(faces), kills(lurgie))


def _for_the_medic(name: str, body: Body, lurgie: Lurgie, damage: int, half: int) -> Question:
    def outcome(points: int) -> str:
        left = body.now[lurgie.score] - points
        return tr("death") if left < body.table.least_alive(lurgie.score) else tr("{n} left", n=left)

    text = tr(
        "{name} falls seriously ill with {condition}: {damage} damage to {score}. Does a medic pass, and halve it?",
        name=name,
        condition=lurgie.condition,
        damage=damage,
        score=body.table.labels[lurgie.score],
    )
    yes, no = tr("Yes: {outcome}", outcome=outcome(half)), tr("No: {outcome}", outcome=outcome(damage))
    return Question(text, yes, no)


_TABLE, _AGAIN = tr("the Lurgie table"), tr("again, on 4 or more")
_SERIOUS, _DAMAGE = tr("which serious lurgie"), tr("its damage")
