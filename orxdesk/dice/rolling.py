"""Rolling dice notation."""

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from orxdesk.dice.notation import MOST_EXPLOSIONS, Dice, Expression, Operation
from orxdesk.dice.source import Wanted
from orxdesk.text import tr

OPERATORS: Mapping[str, Callable[[Any, Any], Any]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}
Throw = Callable[[Sequence[Wanted]], list[int]]


class Face(NamedTuple):
    sides: int
    face: int
    kept: bool


def roll(expression: Expression, throw: Throw) -> tuple[int, list[Face]]:
    """The total, and each face. Groups are thrown left to right; a group's explosions follow it, die by die."""
    if isinstance(expression, Operation):
        (left, faces), (right, more) = roll(expression.left, throw), roll(expression.right, throw)
        return OPERATORS[expression.sign](left, right), faces + more
    if isinstance(expression, int):
        return expression, []
    chains = _chains(expression, throw)
    values = [10 * chain[0] + chain[1] if expression.sides == 66 else sum(chain) for chain in chains]
    kept = set(sorted(range(len(values)), key=values.__getitem__, reverse=not expression.lowest)[: expression.keep])
    sides = 6 if expression.sides == 66 else expression.sides
    return sum(values[n] for n in kept), [Face(sides, f, n in kept) for n, chain in enumerate(chains) for f in chain]


def _chains(dice: Dice, throw: Throw) -> list[list[int]]:
    """The faces that make up each die's value."""
    if dice.sides == 66:
        faces = throw([Wanted(6, tr("tens")), Wanted(6, tr("units"))] * dice.count)
        return [faces[n : n + 2] for n in range(0, len(faces), 2)]
    chains = [[face] for face in throw([Wanted(dice.sides, tr("die"))] * dice.count)]
    for chain in chains if dice.explodes else ():
        while chain[-1] == dice.sides and len(chain) <= MOST_EXPLOSIONS:
            chain += throw([Wanted(dice.sides, tr("exploding"))])
    return chains
