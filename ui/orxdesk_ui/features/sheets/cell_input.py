"""What a click or a key does to a cell, whether it stands in a section or in a list."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRect, QStringListModel
from PySide6.QtWidgets import QLineEdit, QWidget

from orxdesk.campaign import entities
from orxdesk.sheets.blocks import Cell, Value
from orxdesk.sheets.cell_layout import MOST_BOXES_DRAWN
from orxdesk.sheets.cells import CheckCell, ChoiceCell, DieCell, GaugeCell, LinkCell, NumberCell, TextCell, TrackCell
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.completer import Completer
from orxdesk_ui.widgets.menus import add_entry, popup_menu

LARGEST_TYPED = 999_999_999
"""A spin box holds no more digits."""
_DICE = ("d4", "d6", "d8", "d10", "d12", "d20")


def write(desk: Desk, value: Value[Any], new: object) -> None:
    if value.change and new != value.now:
        desk.run(value.change(new))


def typed_value(cell: Cell) -> Value[Any] | None:
    """The value that typing changes, if this cell is typed in and can be changed."""
    if isinstance(cell, TrackCell) and cell.boxes > MOST_BOXES_DRAWN:
        return cell.value if cell.value.change else None
    return cell.value if isinstance(cell, NumberCell | GaugeCell | TextCell | LinkCell) and cell.value.change else None


def step(desk: Desk, cell: Cell, by: int) -> None:
    """Move a cell to its next value, or with -1 to the one before."""
    match cell:
        case NumberCell() | GaugeCell():
            write(desk, cell.value, (cell.value.now or 0) + by)
        case TrackCell():
            write(desk, cell.value, max(0, min(cell.boxes, cell.value.now + by)))
        case CheckCell():
            write(desk, cell.value, not cell.value.now)
        case ChoiceCell() | DieCell():
            values = [value for value, _ in _choices(cell)]
            at = values.index(cell.value.now) if cell.value.now in values else 0
            write(desk, cell.value, values[max(0, min(len(values) - 1, at + by))])


def mark(desk: Desk, value: Value[Any], box: int) -> None:
    """Fill a track or a gauge up to this box. A click on the last one that is filled empties that one."""
    write(desk, value, box if value.now == box + 1 else box + 1)


def activate(desk: Desk, cell: Cell, owner: QWidget, rect: QRect) -> None:
    """Use a cell that is not typed in: tick it, or open its choices under `rect`."""
    if isinstance(cell, CheckCell):
        step(desk, cell, 1)
    elif isinstance(cell, ChoiceCell | DieCell) and cell.value.change:
        menu = popup_menu(owner)
        for value, label in _choices(cell):
            entry = add_entry(menu, label, partial(write, desk, cell.value, value))
            entry.setCheckable(True)
            if value == cell.value.now:
                entry.setChecked(True)
                menu.setActiveAction(entry)
        if isinstance(cell, DieCell):
            prompt = tr("Which dice? Such as 2d6 or d100.")
            add_entry(menu, tr("Other…"), partial(desk.ask, prompt, partial(write, desk, cell.value), cell.value.now))
        menu.popup(owner.mapToGlobal(rect.bottomLeft()))


def complete_names(desk: Desk, line: QLineEdit) -> None:
    """Offer the campaign's names as a link is typed."""
    names = sorted({entity.name for entity in desk.read(entities.of_kinds, list(desk.registry.kinds))})
    line.setCompleter(Completer(line, QStringListModel(names, line), anywhere=True))


def _choices(cell: ChoiceCell | DieCell) -> list[tuple[str, str]]:
    if isinstance(cell, DieCell):
        return [("", tr("None")), *((die, die) for die in _DICE)]
    return [("", tr("None")), *((choice, choice) for choice in cell.choices)]
