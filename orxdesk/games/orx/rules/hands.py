"""Which dice a side rolls, and which roll beats which. Rolls and odds both come from here."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from orxdesk.games.orx.rules.conflict import Die, Outcome, Party, Side, Source
from orxdesk.games.orx.rules.die_sizes import shifted
from orxdesk.games.orx.rules.house_rules import HouseRules
from orxdesk.games.orx.rules.orc import Orc, Stat
from orxdesk.games.orx.rules.state import OrxState
from orxdesk.refusal import Refusal
from orxdesk.text import tr


class Result(NamedTuple):
    """The face that counts, and the largest die that showed it."""

    face: int
    sides: int


def roller(state: OrxState, party: Party, stat: Stat) -> Orc:
    """The orc whose Stat is rolled: the weakest of a mob, and the first of those who are equal."""
    return min(state.members(party), key=lambda orc: orc.size(stat))


def hand(state: OrxState, party: Party) -> list[Die]:
    """The dice that a side has put forward so far, in the order in which they are rolled."""
    dice = []
    if party.stat is not None:
        weakest = roller(state, party, party.stat)
        size = shifted(weakest.size(party.stat), len(party.fighters) - 1 + weakest.boost)
        dice.append(Die(size, Source.STAT, party.stat.label))
        for fighter, orc in zip(party.fighters, state.members(party), strict=True):
            dice += [Die(size, Source.DESCRIPTOR, orc.descriptor(key).text) for key in fighter.descriptors]
    dice += [Die(size, Source.BORROWED, tr("borrowed")) for fighter in party.fighters for size in fighter.borrowed]
    dice += [Die(size, Source.SCENE, tr("Scene die")) for size in party.scene_dice]
    return dice + [Die(size, Source.FATE, tr("Fate die")) for size in party.fate_dice]


def complete_hands(state: OrxState) -> tuple[list[Die], list[Die]]:
    """Both hands, or a refusal that says what the Conflict still lacks."""
    orc, foe = state.conflict.parties
    if foe.is_empty:
        raise Refusal(tr("Pick the GM’s die from a tray, or a rival orc."))
    if not orc.fighters:
        raise Refusal(tr("Pick the Stat that an orc rolls."))
    for party in (orc, foe):
        if party.fighters and party.stat is None:
            raise Refusal(tr("Pick the Stat that {orc} rolls.", orc=state.members(party)[0].name))
    return hand(state, state.conflict.parties[Side.ORC]), hand(state, state.conflict.parties[Side.FOE])


def complication_sticks(party: Party, dice: list[Die]) -> bool:
    """Whether a Complication takes effect: it is not cancelled, and the hand has two dice or more."""
    return bool(party.uncancelled) and len(dice) > 1


def counting(a: Result, b: Result, *, lowest: bool) -> Result:
    """Which of two dice of one hand counts."""
    return min(a, b) if lowest and a.face != b.face else max(a, b)


def result(dice: Iterable[Die], *, lowest: bool = False) -> Result:
    return reduce(lambda a, b: counting(a, b, lowest=lowest), (Result(die.face, die.sides) for die in dice))


def compare(orc: Result, foe: Result, house: HouseRules) -> Outcome:
    if orc == foe or (house.reroll_ties and orc.face == foe.face):
        return Outcome.TIE
    return Outcome.WIN if orc > foe else Outcome.LOSS


def cripples(face: int, house: HouseRules) -> bool:
    return face <= house.cripple_on
