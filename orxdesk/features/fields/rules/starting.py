"""The starting values of a new character."""

from collections.abc import Mapping, Sequence
from typing import Any

from orxdesk.features.definitions.rules.field_set import COUNTED, FieldSet, formulas_of
from orxdesk.features.definitions.rules.structs import MOST_BOXES, FieldDef, FieldType
from orxdesk.features.fields.rules.cells import Cell
from orxdesk.features.fields.rules.changing import FindLink, changed, require_within
from orxdesk.features.fields.rules.values import FieldValues, is_derived
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.evaluation import Throw, roll
from orxdesk.rules.dice.expression import Dice
from orxdesk.rules.dice.formula import nodes
from orxdesk.rules.dice.source import Wanted


def starting_values(fields: FieldSet, given: Mapping[str, Any], throw: Throw, find: FindLink) -> FieldValues:
    """The values that are given, and the `start` of every other field. Dice are thrown in the order of the fields."""
    given = {fields.field(key).key: value for key, value in given.items()}
    # What depends on a die cannot be judged until that is thrown.
    plain = {key: _stored_part(fields.fields[key], value) for key, value in given.items()}
    known = {key: value for key, value in plain.items() if value is not None}
    values = changed(FieldValues(fields, {}), known, find, bounded=False)
    rolled = [key for key in fields.fields if key not in given and key in fields.sources]
    rolled = [key for key in rolled if fields.sources[key].has_dice(fields.sorts)]
    throws = {key: _FieldDice(fields.fields[key].label, throw) for key in rolled}
    waiting = set(rolled)
    for key in rolled:
        if _reads(fields, key) & waiting:
            throws[key].throw_ahead(fields, key)
        else:
            values = _rolled(values, key, throws[key])
            waiting.remove(key)
    for key in (key for key in fields.order if key in waiting):
        values = _rolled(values, key, throws[key])
    values = changed(values, given, find)
    for key in (key for key in given if fields.fields[key].type is FieldType.TRACK):
        require_within(fields.fields[key], values.scope[key], values.boxes(key))
    return _stored_in_full(values)


def with_rolled_starts(values: FieldValues, throw: Throw | None) -> FieldValues:
    """The values with a cell for each field whose start needs dice. Without a `throw`, a new one holds 0."""
    fields = values.fields
    for key in (key for key in fields.order if key in fields.rolled):
        if (place := (fields.fields[key].id, 0)) not in values.cells:
            values = _rolled(values, key, throw) if throw else FieldValues(fields, {**values.cells, place: Cell(0)})
    return values


class _FieldDice:
    """Throws one field's dice under its name. One that reads a later field throws them ahead of time."""

    def __init__(self, label: str, throw: Throw) -> None:
        self._label, self._throw = label, throw
        self._ahead: list[tuple[list[int], list[int]]] = []

    def throw_ahead(self, fields: FieldSet, key: str) -> None:
        thrown = []

        def recording(wanted: Sequence[Wanted]) -> list[int]:
            thrown.append(([each.sides for each in wanted], faces := self(wanted)))
            return faces

        for node in nodes(fields.sources[key].tree):
            if isinstance(node, Dice):
                roll(node, recording)
        self._ahead = thrown

    def __call__(self, wanted: Sequence[Wanted]) -> list[int]:
        for n, (sides, _) in enumerate(self._ahead):
            if sides == [each.sides for each in wanted]:
                return self._ahead.pop(n)[1]
        return self._throw([Wanted(each.sides, self._label) for each in wanted])


def _stored_part(field: FieldDef, value: Any) -> Any:
    if field.type is FieldType.GAUGE and is_derived(field, "max") and isinstance(value, Mapping):
        return value.get("now")
    return None if is_derived(field) else value


def _reads(fields: FieldSet, key: str) -> set[str]:
    """Every name that a name's formula reads, however indirectly."""
    found, waiting = set[str](), [key]
    while waiting:
        if source := fields.sources.get(waiting.pop()):
            waiting += (more := {name.key for name in source.names} - found)
            found |= more
    return found


def _rolled(values: FieldValues, key: str, throw: Throw) -> FieldValues:
    field = values.fields.fields[key]
    total, _ = values.fields.sources[key].roll(values.scope, throw)
    total = max(0, min(MOST_BOXES, total)) if field.type is FieldType.TRACK else total
    return FieldValues(values.fields, {**values.cells, (field.id, 0): Cell(total)})


def _stored_in_full(values: FieldValues) -> FieldValues:
    """The same values with a cell for each that has a start, so that none follows a later change to it."""
    cells = dict(values.cells)
    for key, field in values.fields.fields.items():
        if field.type in COUNTED and key in values.fields.sources:
            if key in values.faults and "start" in formulas_of(field):
                raise Refusal(f"{field.label}: {values.faults[key]}")
            if key in values.scope:
                own = field.type is FieldType.GAUGE and not is_derived(field, "max")
                now = min(values.scope[key], values.boxes(key)) if field.type is FieldType.TRACK else values.scope[key]
                cells[field.id, 0] = Cell(now, values.scope[f"{key}.max"] if own else None)
        elif field.start is not None and field.type in (FieldType.TEXT, FieldType.CHOICE, FieldType.DIE):
            cells[field.id, 0] = Cell(text=values.by_key[key])
    return FieldValues(values.fields, cells)
