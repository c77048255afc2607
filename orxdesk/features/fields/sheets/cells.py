"""The cell that shows a field of each type."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from orxdesk.actions.action import Action
from orxdesk.features.definitions.rules.checking import die_of
from orxdesk.features.definitions.rules.structs import FieldDef, FieldType
from orxdesk.refusal import Refusal
from orxdesk.sheets import cells as c
from orxdesk.sheets.blocks import Cell, Value

Change = Callable[[Any], Action] | None
"""Gives the action that sets a field to a value, spelt as `set` takes it."""


def cell_of(field: FieldDef, now: Any, change: Change, *, secret: bool, boxes: int = 0, problem: str = "") -> Cell:
    """The cell of any field but a list.

    `now` is its value, or None on a blank sheet. A gauge's is a pair with its maximum, and a link's an id and a name.
    """
    hint = "\n".join(filter(None, (field.help, f"= {field.formula}" if field.type is FieldType.FORMULA else "")))
    named: dict[str, Any] = {"key": field.id, "label": field.label, "hint": hint, "secret": secret}
    match field.type:
        case FieldType.NUMBER:
            return c.NumberCell(value=Value(now, change), **named)
        case FieldType.FORMULA:
            return c.NumberCell(value=Value(now), derived=True, problem=problem, **named)
        case FieldType.GAUGE:
            left, most = now or (None, None)
            full = Value(most, _maximum(change, is_full=left == most) if field.max in (None, "") else None)
            return c.GaugeCell(value=Value(left, change), full=full, problem=problem, **named)
        case FieldType.TRACK:
            return c.TrackCell(value=Value(now or 0, change), boxes=boxes, **named)
        case FieldType.CHECK:
            return c.CheckCell(value=Value(bool(now), change), **named)
        case FieldType.CHOICE:
            return c.ChoiceCell(value=Value(now or "", change), choices=field.choices, **named)
        case FieldType.DIE:
            return c.DieCell(value=Value(now or "", change), sides=_sides(now or ""), **named)
        case FieldType.LINK:
            target, name = now or (None, "")
            return c.LinkCell(value=Value(name, change), target=target, **named)
    return c.TextCell(value=Value(now or "", change), lines=field.lines, **named)


def _maximum(change: Change, *, is_full: bool) -> Change:
    """Changes a gauge's maximum. One that is full stays full."""
    if change is None:
        return None
    return lambda most: change({"max": most, "now": most} if is_full else {"max": most})


def _sides(dice: str) -> int | None:
    with suppress(Refusal):
        return die_of(dice).sides if dice else None
    return None
