"""A formula that a GM has written: checking its names, working it out, and ordering those that read one another."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cached_property, lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import NoReturn

from msgspec import Struct

from orxdesk.refusal import Refusal
from orxdesk.rules.dice.evaluation import EvaluationError, Face, Scope, Throw, roll
from orxdesk.rules.dice.expression import Call, Dice, Expression, Name, Operation, Pool
from orxdesk.rules.dice.formula_parser import LARGEST_RESULT, parse_formula
from orxdesk.rules.dice.notation import NotationError
from orxdesk.rules.dice.source import Wanted
from orxdesk.rules.naming import did_you_mean
from orxdesk.text import tr

_OF_LISTS = ("sum", "count", "atleast")


class Sort(Enum):
    """What a name stands for."""

    NUMBER = auto()
    DIE = auto()
    LIST = auto()
    LOOKUP = auto()


class Formula(Struct, frozen=True, dict=True):
    text: str
    tree: Expression

    @cached_property
    def names(self) -> Sequence[Name]:
        return [node for node in nodes(self.tree) if isinstance(node, Name)]

    def check(self, sorts: Mapping[str, Sort], *, dice: bool = False) -> None:
        """Refuse an unknown name, one of the wrong sort, a division by 0 and, unless `dice` are allowed, any die."""
        for name in self.names:
            if name.key not in sorts:
                self._fail(
                    name.at, tr("Nothing here is called “{name}”.", name=name.key) + did_you_mean(name.key, sorts)
                )
        self._check(self.tree, sorts, None)
        self._check_divisors(self.tree)
        if not dice and self.has_dice(sorts):
            raise Refusal(tr("“{text}” rolls dice, which only a roll or a starting value can.", text=self.text))

    def has_dice(self, sorts: Mapping[str, Sort]) -> bool:
        return any(isinstance(node, Dice | Pool) for node in nodes(self.tree)) or any(
            sorts.get(name.key) is Sort.DIE for name in self.names
        )

    def roll(self, scope: Scope, throw: Throw) -> tuple[int, list[Face]]:
        try:
            total, faces = roll(self.tree, throw, scope)
        except EvaluationError as fault:
            raise NotationError(self.text, fault.at, str(fault)) from None
        if abs(total) > LARGEST_RESULT:
            self._fail(0, tr("This comes to more than {most:,}.", most=LARGEST_RESULT))
        return total, faces

    def value(self, scope: Scope) -> int:
        """Of a formula that has no dice."""
        return self.roll(scope, no_dice)[0]

    def renamed(self, old: str, new: str) -> str:
        """Its text, with a key respelt. That of a list or a gauge is respelt before a dot too."""
        text = self.text
        for name in sorted(self.names, key=lambda name: -name.at):
            if name.key == old or name.key.startswith(f"{old}."):
                text = text[: name.at] + new + text[name.at + len(old) :]
        return text

    def _check(self, node: Expression, sorts: Mapping[str, Sort], caller: Call | None) -> None:
        sort = sorts[node.key] if isinstance(node, Name) else Sort.DIE if isinstance(node, Dice | Pool) else Sort.NUMBER
        function, at = (caller.function, caller.at) if caller else ("", 0)
        picks = caller is not None and function in ("min", "max") and len(caller.arguments) == 1
        if function == "lookup" and sort is not Sort.LOOKUP:
            self._fail(at, tr("lookup needs the name of a lookup first."))
        if function in _OF_LISTS and sort not in (Sort.LIST, Sort.DIE):
            self._fail(at, tr("{function} needs a list or dice first.", function=function))
        if isinstance(node, Name) and sort is Sort.LOOKUP and function != "lookup":
            self._fail(node.at, tr("“{name}” is a lookup. Write lookup({name}, a value).", name=node.key))
        if isinstance(node, Name) and sort is Sort.LIST and function not in _OF_LISTS and not picks:
            self._fail(node.at, tr("“{name}” is a list. Use it in sum or count.", name=node.key))
        for n, child in enumerate(children(node)):
            self._check(child, sorts, node if isinstance(node, Call) and n == 0 else None)

    def _check_divisors(self, node: Expression) -> None:
        """Refuse a division by a plain 0, unless a test can pass over it."""
        function = node.function if isinstance(node, Call) else ""
        if isinstance(node, Call) and function == "/" and node.arguments[1] == 0:
            self._fail(node.at, tr("This divides by zero."))
        for child in children(node)[: 1 if function in ("if", "and", "or") else None]:
            self._check_divisors(child)

    def _fail(self, at: int, problem: str) -> NoReturn:
        raise NotationError(self.text, at, problem)


@lru_cache(maxsize=4096)
def formula(text: str) -> Formula:
    return Formula(text, parse_formula(text))


def no_dice(wanted: Sequence[Wanted]) -> NoReturn:
    raise Refusal(tr("No dice can be rolled here."))


def children(node: Expression) -> Sequence[Expression]:
    if isinstance(node, Operation):
        return node.left, node.right
    if isinstance(node, Pool):
        return (node.count,) if node.sides is None else (node.count, node.sides)
    return node.arguments if isinstance(node, Call) else ()


def nodes(tree: Expression) -> Iterator[Expression]:
    """Every node, parents first and from left to right."""
    waiting = [tree]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(children(node))


def in_order(derived: Mapping[str, Formula]) -> list[str]:
    """The keys, each after those that its formula reads. A circle is refused, at the name that closes it."""
    reads = {key: [name.key for name in each.names if name.key in derived] for key, each in derived.items()}
    try:
        return list(TopologicalSorter(reads).static_order())
    except CycleError as error:
        circle: list[str] = error.args[1][::-1]
    closing = derived[circle[-2]]
    at = next(name.at for name in closing.names if name.key == circle[-1])
    raise NotationError(closing.text, at, tr("These go round in a circle: {keys}.", keys=" → ".join(circle)))
