"""One of a sheet's rolls with its inputs filled in: throwing it, and finding its outcome."""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct

from orxdesk.features.definitions.rules.roll_formulas import DICE, MODIFIER, TOTAL, formula_of, names_used
from orxdesk.features.definitions.rules.structs import Outcome, RollDef, RollInput
from orxdesk.features.rolls.rules.roller import row_name
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.evaluation import Face, Scope, Throw
from orxdesk.rules.dice.expression import Dice, Name, Operation
from orxdesk.rules.dice.formula import Formula, formula
from orxdesk.rules.dice.source import Wanted
from orxdesk.text import listed, name_key, tr

Given = Mapping[str, int | str]
"""By the key of each input, its number or the label of its choice."""


class Place(NamedTuple):
    """A field or, with a row's place, one of a list's columns in that row."""

    key: str
    row: int | None = None
    column: str = ""


class Result(Struct, frozen=True):
    total: int
    faces: Sequence[Face]
    outcome: Outcome | None


class Attempt(Struct, frozen=True, dict=True):
    roll: RollDef
    sheet: Scope
    given: Given = {}
    modifier: int = 0

    @cached_property
    def inputs(self) -> dict[str, int | str]:
        """Every input's value, with the usual one for each that was not given."""
        known = [each.key for each in self.roll.inputs]
        if unknown := [key for key in self.given if key not in known]:
            takes = listed(known) or tr("none")
            raise Refusal(
                tr("{roll} has no input “{key}”. It has {all}.", roll=self.roll.label, key=unknown[0], all=takes)
            )
        return {each.key: _checked(each, self.given.get(each.key)) for each in self.roll.inputs}

    @cached_property
    def scope(self) -> Scope:
        """The sheet's names, under those of the inputs. A field called `modifier` keeps its name."""
        sheet = self.sheet if MODIFIER in self.sheet else _over(self.sheet, {MODIFIER: self.modifier})
        names: dict[str, Any] = {}
        for each in self.roll.inputs:
            given = self.inputs[each.key]
            if each.rows:
                row: Any = sheet[row_name(each.rows, each.choices[str(given)])]
                names |= {f"{each.key}.{column}": value for column, value in row.items()}
            else:
                names[each.key] = _value(each, given, sheet)
        return _over(sheet, names)

    @cached_property
    def places_modifier(self) -> bool:
        """Whether the roll's own formulas say what the modifier does. If not, it is added to the total."""
        return MODIFIER not in self.sheet and MODIFIER in names_used(self.roll)

    @cached_property
    def formula(self) -> Formula:
        written = formula(formula_of(self.roll))
        added = 0 if self.places_modifier else self.modifier
        return Formula(written.text, Operation("+", written.tree, added)) if added else written

    @property
    def objection(self) -> str | None:
        """Why the sheet does not allow it just now, or None."""
        if not self.roll.needs or formula(self.roll.needs).value(self.scope):
            return None
        return tr("{roll} needs this to hold: {needs}.", roll=self.roll.label, needs=self.roll.needs)

    def dice(self) -> list[int]:
        """The sides of the dice that it would throw, if each showed 1."""
        return [face.sides for face in self.formula.roll(self.scope, _ones)[1]]

    def throw(self, throw: Throw) -> Result:
        total, faces = self.formula.roll(self.scope, throw)
        return Result(total, faces, self.outcome(total, faces))

    def outcome(self, total: int, faces: Sequence[Face]) -> Outcome | None:
        """The first outcome that holds."""
        scope = self._after(total, faces)
        return next((each for each in self.roll.outcomes if not each.when or formula(each.when).value(scope)), None)

    def changes(self, result: Result, throw: Throw) -> tuple[dict[Place, int], list[Face]]:
        """Each value that the outcome sets, worked out from the sheet as it was, and any dice thrown for them."""
        scope, changes, faces = self._after(result.total, result.faces), {}, list[Face]()
        for name, text in result.outcome.set.items() if result.outcome else ():
            changes[self._place(name)], thrown = formula(str(text)).roll(scope, throw)
            faces += thrown
        return changes, faces

    def _place(self, name: str) -> Place:
        key, _, column = name.partition(".")
        if (wanted := next((each for each in self.roll.inputs if each.key == key and each.choices), None)) is None:
            return Place(name)
        chosen = str(wanted.choices[str(self.inputs[key])]).strip()
        if wanted.rows:
            return Place(wanted.rows, int(chosen), column) if column else Place(name)
        return Place(chosen if chosen in self.sheet else name)

    def _after(self, total: int, faces: Sequence[Face]) -> Scope:
        return _over(self.scope, {TOTAL: total, DICE: [face.face for face in faces]})


def answer(roll: RollDef, sheet: Scope, total: int, given: Given | None = None) -> Attempt:
    """A roll that follows another. Its first input that is a number takes that one's total."""
    first = next((each.key for each in roll.inputs if not each.is_choice), None)
    return Attempt(roll, sheet, {**(given or {}), **({first: total} if first else {})})


def _over(scope: Scope, names: Scope) -> Scope:
    """The scope with these names added, hiding any that it has. Neither is copied, or ever written to."""
    return ChainMap(names, scope)  # type: ignore[arg-type]


def _checked(wanted: RollInput, given: int | str | None) -> int | str:
    if wanted.is_choice and not wanted.choices:
        raise Refusal(tr("{input} has nothing to choose from on this sheet.", input=wanted.label))
    if given is None:
        return next(iter(wanted.choices), wanted.start)
    if not wanted.choices:
        if isinstance(given, str):
            raise Refusal(tr("{input} must be a whole number.", input=wanted.label))
        return given
    if (label := next((each for each in wanted.choices if name_key(each) == name_key(str(given))), None)) is None:
        raise Refusal(tr("{input} is one of {choices}.", input=wanted.label, choices=listed(wanted.choices)))
    return label


def _value(wanted: RollInput, given: int | str, sheet: Scope) -> int | Dice:
    """What an input stands for in the roll's formulas. Dice are left to be thrown where they are read."""
    if isinstance(given, int):
        return given
    chosen = formula(str(wanted.choices[given]))
    value = sheet[chosen.tree.key] if isinstance(chosen.tree, Name) else chosen.tree
    return value if isinstance(value, Dice) else chosen.value(sheet)


def _ones(wanted: Sequence[Wanted]) -> list[int]:
    return [1] * len(wanted)
