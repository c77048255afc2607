"""The exact odds of a formula that has dice."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial, reduce
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod

from orxdesk.refusal import Refusal
from orxdesk.rules.dice.distribution import MOST_WORK, distribution
from orxdesk.rules.dice.evaluation import Evaluator, Face, Scope, TooManyOutcomes
from orxdesk.rules.dice.expression import Call, Dice, Expression, Name, Operation, Pool
from orxdesk.rules.dice.faces import faces_of
from orxdesk.rules.dice.formula import Formula, no_dice, nodes
from orxdesk.rules.dice.source import DiceNeeded, RealDice, Wanted
from orxdesk.values import replace

MOST_THROWS = 30_000
"""The ways of falling that are played through: enough for a pool of 16d6, or of 8d10."""
MOST_PAIRS = 100_000
"""The pairs of values that are combined for one formula."""
Chances = dict[int, Fraction]


def totals(formula: Formula, scope: Scope) -> Chances:
    """Each total and its chance, lowest first."""
    if (plain := _as_notation(formula.tree, scope)) is not None:
        return distribution(plain)
    return dict(sorted(_Parts(formula, scope).chances(formula.tree).items()))


def throws(formula: Formula, scope: Scope, most: int = MOST_THROWS) -> Iterator[tuple[int, list[Face], Fraction]]:
    """Each way that the dice can fall, whatever their order: its total, its faces and its chance.

    Each is played through the code that rolls the formula, which asks for more dice until it has enough.
    """
    waiting, planned = [(list[int](), Fraction(1))], 0
    while waiting:
        faces, chance = waiting.pop()
        try:
            total, thrown = formula.roll(scope, RealDice(faces).roll)
        except DiceNeeded as needed:
            planned += _number_of_falls(needed.wanted)
            if planned > most:
                raise TooManyOutcomes from None
            waiting += (([*faces, *fall], chance * share) for fall, share in _falls(needed.wanted))
        else:
            yield total, thrown, chance


class _Parts:
    """Finds a formula's odds from those of its parts, which are independent: each throws dice of its own."""

    def __init__(self, formula: Formula, scope: Scope) -> None:
        self._text, self._scope, self._pairs = formula.text, scope, 0
        self._groups = max(1, sum(self._is_group(node) for node in nodes(formula.tree)))
        """The groups of dice share the limits on work."""

    def chances(self, node: Expression) -> Chances:
        if (plain := _as_notation(node, self._scope)) is not None:
            return {plain: Fraction(1)} if isinstance(plain, int) else distribution(plain, MOST_WORK // self._groups)
        if isinstance(node, Operation):
            return self._combined(node, self.chances(node.left), self.chances(node.right))
        if isinstance(node, Call) and (found := self._of_call(node)) is not None:
            return found
        played = throws(Formula(self._text, node), self._scope, MOST_THROWS // self._groups)
        return _summed((total, chance) for total, _, chance in played)

    def _of_call(self, call: Call) -> Chances | None:
        first, *rest = call.arguments
        match call.function:
            case "if":
                holds = _summed((bool(value), chance) for value, chance in self.chances(first).items())
                branches = ((self.chances(rest[not test]), share) for test, share in holds.items())
                return _summed((value, chance * share) for each, share in branches for value, chance in each.items())
            case "and" | "or":
                last = Call("!=", (rest[0], 0), call.at)
                return self.chances(Call("if", (first, last, 0) if call.function == "and" else (first, 1, last), 0))
            case "lookup" | "not" | "abs":
                *table, argument = call.arguments
                values = self.chances(argument).items()
                return _summed((self._value(replace(call, arguments=(*table, n))), chance) for n, chance in values)
        if call.function in ("count", "atleast") or not rest:
            return self._of_group(call)
        return reduce(partial(self._combined, call), map(self.chances, call.arguments))

    def _of_group(self, call: Call) -> Chances | None:
        """The odds of a function of one group of dice, or None if its throws must be played through."""
        first, *rest = (_as_notation(each, self._scope) for each in call.arguments)
        if not isinstance(first, Dice) or first.keep < first.count:
            return None
        if call.function == "sum":
            return self.chances(first)
        if call.function in ("min", "max"):
            return self.chances(replace(first, keep=1, lowest=call.function == "min"))
        if not rest or rest[0] is None or len(wanted := self.chances(rest[0])) > 1:
            return None
        test = Call("=" if call.function == "count" else ">=", (replace(first, count=1, keep=1), *wanted), call.at)
        hit, dice = self.chances(test).get(1, Fraction()), first.count
        binomial = {n: comb(dice, n) * hit**n * (1 - hit) ** (dice - n) for n in range(dice + 1)}
        return {n: chance for n, chance in binomial.items() if chance}

    def _combined(self, node: Operation | Call, left: Chances, right: Chances) -> Chances:
        """The odds of an operator or a function whose two values have these odds."""
        self._pairs += len(left) * len(right)
        if self._pairs > MOST_PAIRS:
            raise TooManyOutcomes

        def value(a: int, b: int) -> int:
            return self._value(
                Call(node.function, (a, b), node.at) if isinstance(node, Call) else Operation(node.sign, a, b)
            )

        return _summed((value(a, b), left[a] * right[b]) for a, b in product(left, right))

    def _value(self, node: Expression) -> int:
        return Formula(self._text, node).value(self._scope)

    def _is_group(self, node: Expression) -> bool:
        return isinstance(self._scope.get(node.key) if isinstance(node, Name) else node, Dice | Pool)


def _summed(parts: Iterable[tuple[int, Fraction]]) -> Chances:
    chances: Chances = defaultdict(Fraction)
    for value, chance in parts:
        chances[value] += chance
    return chances


def _number_of_falls(wanted: Sequence[Wanted]) -> int:
    sides = len(faces_of(wanted[0].sides))
    return comb(sides + len(wanted) - 1, len(wanted)) if len(set(wanted)) == 1 else int(sides ** len(wanted))


def _falls(wanted: Sequence[Wanted]) -> Iterator[tuple[Sequence[int], Fraction]]:
    """Of one group. The order matters only where its dice differ in purpose, as tens and units do."""
    faces, count = faces_of(wanted[0].sides), len(wanted)
    each = Fraction(1, len(faces) ** count)
    if len(set(wanted)) > 1:
        yield from ((fall, each) for fall in product(faces, repeat=count))
        return
    for fall in combinations_with_replacement(faces, count):
        yield fall, each * (factorial(count) // prod(map(factorial, Counter(fall).values())))


def _as_notation(node: Expression, scope: Scope) -> Expression | None:
    """The same roll in plain dice notation, whose odds are far quicker to find, or None if it cannot be said so."""
    evaluator = Evaluator(scope, no_dice)
    if isinstance(node, Operation):
        left, right = _as_notation(node.left, scope), _as_notation(node.right, scope)
        return None if left is None or right is None else Operation(node.sign, left, right)
    if isinstance(node, Name) and isinstance(die := scope[node.key], Dice):
        return die
    try:
        if isinstance(node, Pool):
            return dice if (dice := evaluator.dice_of(node)).keep else 0
        return node if isinstance(node, Dice) else evaluator.number(node)
    except Refusal:
        return None
