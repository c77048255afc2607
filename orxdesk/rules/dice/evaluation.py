"""Evaluates a parsed expression, whether dice notation or a formula, throwing its dice on the way."""

import operator
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from types import MappingProxyType
from typing import Any, NamedTuple

from orxdesk.refusal import Refusal
from orxdesk.rules.dice.expression import Call, Dice, Expression, Name, Operation, Pool
from orxdesk.rules.dice.faces import faces_of
from orxdesk.rules.dice.lookup import Lookup
from orxdesk.rules.dice.notation import MOST_EXPLOSIONS, MOST_SIDES
from orxdesk.rules.dice.source import Wanted
from orxdesk.text import tr
from orxdesk.values import replace

MOST_IN_A_POOL = 100
OPERATORS: Mapping[str, Callable[[Any, Any], Any]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}
COMPARISONS: Mapping[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}
Throw = Callable[[Sequence[Wanted]], list[int]]
Scope = Mapping[str, int | Dice | Sequence[int] | Lookup]
"""What a formula's names stand for. Dice are thrown each time that their name is read."""
NO_NAMES: Scope = MappingProxyType({})


class Face(NamedTuple):
    sides: int
    face: int
    kept: bool


class EvaluationError(Refusal):
    """A formula cannot be worked out with these values. `at` is the place in its text."""

    def __init__(self, problem: str, at: int) -> None:
        super().__init__(problem)
        self.at = at


class TooManyOutcomes(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("These dice have too many outcomes to work out. They can still be rolled."))


def roll(expression: Expression, throw: Throw, scope: Scope = NO_NAMES) -> tuple[int, list[Face]]:
    """The total, and each face. Groups are thrown left to right; a group's explosions follow it, die by die."""
    evaluator = Evaluator(scope, throw)
    return evaluator.number(expression), evaluator.faces


class Evaluator:
    """Works out one expression. A formula must have been checked against the sorts of the names in `scope`."""

    def __init__(self, scope: Scope, throw: Throw) -> None:
        self._scope, self._throw = scope, throw
        self.faces: list[Face] = []

    def number(self, expression: Expression) -> int:
        if isinstance(expression, int):
            return expression
        if isinstance(expression, Name):
            value = self._scope[expression.key]
            return value if isinstance(value, int) else sum(self._numbers(expression))
        if isinstance(expression, Operation):
            total: int = OPERATORS[expression.sign](self.number(expression.left), self.number(expression.right))
            return total
        return self._call(expression) if isinstance(expression, Call) else sum(self._numbers(expression))

    def dice_of(self, pool: Pool) -> Dice:
        """The dice that a pool comes to. Fewer than none are none."""
        count = max(0, self.number(pool.count))
        sides = pool.model.sides if pool.sides is None else self.number(pool.sides)
        if count > MOST_IN_A_POOL:
            raise EvaluationError(
                tr("That makes {n} dice, and a pool has {most} at most.", n=count, most=MOST_IN_A_POOL), pool.at
            )
        if pool.sides is not None and not 2 <= sides <= MOST_SIDES:
            raise EvaluationError(tr("A die has from 2 to {most} sides, not {n}.", most=MOST_SIDES, n=sides), pool.at)
        keep = count - (pool.model.count - pool.model.keep) if pool.drops else pool.model.keep
        return replace(pool.model, count=count, sides=sides, keep=max(0, min(count, keep)))

    def _numbers(self, expression: Expression) -> Sequence[int]:
        """The entries of a list, the dice of a group that are kept, or else one number."""
        value = self._scope[expression.key] if isinstance(expression, Name) else expression
        if isinstance(value, Pool):
            value = self.dice_of(value)
        if isinstance(value, Dice):
            return self._rolled(value)
        return value if isinstance(value, list | tuple) else [self.number(expression)]

    def _rolled(self, dice: Dice) -> list[int]:
        chains = _chains(dice, self._throw) if dice.count else []
        values = [_as_digits(chain) if dice.digits > 1 else sum(chain) for chain in chains]
        kept = set(sorted(range(len(values)), key=values.__getitem__, reverse=not dice.lowest)[: dice.keep])
        self.faces += [Face(dice.sides, face, n in kept) for n, chain in enumerate(chains) for face in chain]
        return [values[n] for n in kept]

    def _call(self, call: Call) -> int:
        first, last, number = call.arguments[0], call.arguments[-1], self.number
        if compare := COMPARISONS.get(call.function):
            return int(compare(number(first), number(last)))
        # What is not needed is not worked out, so its dice are not thrown and it cannot divide by zero.
        match call.function:
            case "if":
                return number(call.arguments[1] if number(first) else last)
            case "and":
                return int(bool(number(first) and number(last)))
            case "or":
                return int(bool(number(first) or number(last)))
            case "not":
                return int(not number(first))
            case "abs":
                return abs(number(first))
            case "/":
                dividend, divisor = number(first), number(last)
                if not divisor:
                    raise EvaluationError(tr("This divides by zero."), call.at)
                return dividend // divisor
            case "lookup":
                return self._look_up(first, number(last), call.at)
            case "count" | "atleast":
                entries = self._numbers(first)
                if len(call.arguments) == 1:
                    return len(entries)
                wanted = number(last)
                return sum(each >= wanted if call.function == "atleast" else each == wanted for each in entries)
            case "sum":
                return sum(self._numbers(first))
        # Of one list or group of dice, this picks an entry. Among several arguments, dice count as their total.
        entries = self._numbers(first) if len(call.arguments) == 1 else list(map(number, call.arguments))
        return (min if call.function == "min" else max)(entries, default=0)

    def _look_up(self, table: Expression, value: int, at: int) -> int:
        assert isinstance(table, Name)
        lookup = self._scope[table.key]
        assert isinstance(lookup, Lookup)
        if (found := lookup.get(value)) is None:
            raise EvaluationError(tr("The lookup “{table}” has no row for {value}.", table=table.key, value=value), at)
        return found


def values_of(dice: Dice) -> Sequence[int]:
    """What one die of the group can come to before it explodes, lowest first. All are equally likely."""
    faces = faces_of(dice.sides)
    return faces if dice.digits == 1 else list(map(_as_digits, product(faces, repeat=dice.digits)))


def _as_digits(faces: Sequence[int]) -> int:
    return int("".join(map(str, faces)))


def _chains(dice: Dice, throw: Throw) -> list[list[int]]:
    """The faces that make up each die's value."""
    if dice.digits > 1:
        places = (tr("thousands"), tr("hundreds"), tr("tens"), tr("units"))[-dice.digits :]
        faces = throw([Wanted(dice.sides, place) for place in places] * dice.count)
        return [faces[n : n + dice.digits] for n in range(0, len(faces), dice.digits)]
    chains = [[face] for face in throw([Wanted(dice.sides, tr("die"))] * dice.count)]
    for chain in chains if dice.explodes else ():
        while chain[-1] == dice.sides and len(chain) <= MOST_EXPLOSIONS:
            chain += throw([Wanted(dice.sides, tr("exploding"))])
    return chains
