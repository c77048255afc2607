"""The exact distribution of dice notation."""

from fractions import Fraction
from typing import Any

from orxdesk.lazy import lazy_imports
from orxdesk.rules.dice.evaluation import OPERATORS, TooManyOutcomes, values_of
from orxdesk.rules.dice.expression import Dice, Expression, Operation
from orxdesk.rules.dice.notation import MOST_EXPLOSIONS

with lazy_imports():
    import icepool

MOST_WORK = 2_500_000
"""In pairs of outcomes to combine: enough for 100d20."""


def distribution(expression: Expression, most_work: int = MOST_WORK) -> dict[int, Fraction]:
    """Each total and its chance, lowest first. What would take too long is refused before any of it is done."""
    if _size(expression)[1] > most_work:
        raise TooManyOutcomes
    die = _die(expression)
    total = die.denominator()
    return {outcome: Fraction(ways, total) for outcome, ways in die.items() if ways}


def _size(expression: Expression) -> tuple[int, int]:
    """At most how many outcomes there are, and about how much work they are."""
    if isinstance(expression, Operation):
        (left, left_work), (right, right_work) = _size(expression.left), _size(expression.right)
        dense = expression.sign != "*" and _is_a_sum(expression)
        return left + right if dense else left * right, left_work + right_work + left * right
    if isinstance(expression, int):
        return 1, 0
    assert isinstance(expression, Dice)
    values = values_of(expression)
    faces = (values[-1] - values[0] + 1) * (MOST_EXPLOSIONS + 1 if expression.explodes else 1)
    outcomes = faces * expression.keep
    if expression.keep == expression.count:
        return outcomes, 20 * faces + (outcomes**2 // 2 if expression.count > 1 else 0)
    return outcomes, 20 * faces + outcomes * faces * expression.count * min(expression.count, expression.keep + 1) // 3


def _is_a_sum(expression: Expression) -> bool:
    if not isinstance(expression, Operation):
        return True
    return expression.sign != "*" and _is_a_sum(expression.left) and _is_a_sum(expression.right)


def _die(expression: Expression) -> Any:
    if isinstance(expression, Operation):
        return OPERATORS[expression.sign](_die(expression.left), _die(expression.right))
    return _group(expression) if isinstance(expression, Dice) else icepool.Die([expression])


def _group(dice: Dice) -> Any:
    one = icepool.Die(values_of(dice))
    if dice.explodes:
        one = one.explode(depth=MOST_EXPLOSIONS)
    if dice.keep == dice.count:
        return dice.count @ one
    return (one.lowest if dice.lowest else one.highest)(dice.count, dice.keep)
