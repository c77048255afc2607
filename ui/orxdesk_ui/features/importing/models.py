"""The preview's lists: what will be made, with a tick for each, what one of them holds, and what is skipped."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from orxdesk.exchange.imports import report
from orxdesk.exchange.imports.plan import Effect, Plan, Skipped
from orxdesk.text import one_line, tr
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import tip
from orxdesk_ui.widgets.item_views.row_table import make_plain
from orxdesk_ui.widgets.item_views.rows_model import ROOT, Index, RowsModel, heading

Role = Qt.ItemDataRole
Key = tuple[str, str, int]
"""An item's kind and name, and which of those with the same it is. It outlasts a new reading of the files."""
Line = tuple[Key, tuple[str, ...], bool]
"""With its cells, and whether it has a tick that can be changed."""


def _shown(text: str, role: int) -> str | None:
    if role == Role.DisplayRole:
        return one_line(text[:300])
    return tip(text[:1000]) if role == Role.ToolTipRole else None


class _Lines(RowsModel[Line]):
    def __init__(self, parent: QObject, headings: Sequence[str]) -> None:
        super().__init__(parent, lambda line: line[0])
        self.columns, self.headings = len(headings), [each.upper() for each in headings]

    def cell(self, row: Line, column: int, role: int) -> Any:
        return _shown(row[1][column], role)

    def show_lines(self, lines: Iterable[tuple[tuple[str, ...], bool]]) -> None:
        seen, rows = Counter[tuple[str, str]](), []
        for cells, optional in lines:
            seen[cells[0], cells[1]] += 1
            rows.append(((cells[0], cells[1], seen[cells[0], cells[1]]), cells, optional))
        self.sync(rows)


class SkippedModel(_Lines):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, (tr("Skipped"), tr("Why")))

    def show_skipped(self, skipped: Sequence[Skipped]) -> None:
        self.show_lines(((each.what, each.why), False) for each in skipped)


class ItemsModel(_Lines):
    ticked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, (tr("Name"), tr("Kind"), tr("Details")))
        self._ticks: dict[Key, bool] = {}
        """Those that the GM has changed."""
        self._plan: Plan | None = None
        self.kept: set[int] = set()
        """The positions of the items that will be imported, which include those that a ticked one needs."""

    @property
    def left_out(self) -> set[int]:
        return {n for n, (_, _, optional) in enumerate(self.rows) if optional and not self._is_ticked(n)}

    def _is_ticked(self, n: int) -> bool:
        return self._ticks.get(self.rows[n][0], self._plan is not None and self._plan.items[n].ticked)

    def show_plan(self, plan: Plan) -> None:
        self._plan = plan
        self.show_lines(
            ((each.name, each.kind, report.details(each)), each.optional and each.effect is not Effect.SKIP)
            for each in plan.items
        )
        self._recount()

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.CheckStateRole and index.isValid() and index.column() == 0 and self.rows[index.row()][2]:
            return Qt.CheckState.Checked if index.row() in self.kept else Qt.CheckState.Unchecked
        if role == Role.ForegroundRole and index.isValid() and index.row() not in self.kept:
            return colour("muted")
        return super().data(index, role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        tickable = index.isValid() and index.column() == 0 and self.rows[index.row()][2]
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable if tickable else super().flags(index)

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if role == Role.CheckStateRole and index.isValid():
            self.tick([index.row()], Qt.CheckState(value) == Qt.CheckState.Checked)
        return role == Role.CheckStateRole and index.isValid()

    def tick(self, positions: Sequence[int], on: bool | None = None) -> None:
        """Tick or untick these rows. With no `on`, they all get the opposite of the first."""
        if optional := [n for n in positions if self.rows[n][2]]:
            on = not self._is_ticked(optional[0]) if on is None else on
            self._ticks |= {self.rows[n][0]: on for n in optional}
            self._recount()

    def _recount(self) -> None:
        self.kept = self._plan.kept(self.left_out) if self._plan else set()
        if self.rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.rows) - 1, self.columns - 1))
        self.ticked.emit()


class CellsModel(QAbstractTableModel):
    """The `rows` of one item, the first of which holds the headings."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._rows: Sequence[Sequence[str]] = ()

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        self.beginResetModel()
        self._rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else max(0, len(self._rows) - 1)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() or not self._rows else len(self._rows[0])

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        cells = self._rows[index.row() + 1] if index.isValid() else ()
        return _shown(cells[index.column()], role) if 0 <= index.column() < len(cells) else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return heading(self._rows[0] if self._rows else (), section, orientation, role)


class LinesView(QTableView):
    def __init__(self, name: str, model: QAbstractTableModel, widths: Sequence[int]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("role", "lines")
        self.setModel(model)
        make_plain(self, row_height=26)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, px(width))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        model, current = self.model(), self.currentIndex()
        if event.key() == Qt.Key.Key_Space and isinstance(model, ItemsModel) and current.isValid():
            model.tick([current.row()])
        else:
            super().keyPressEvent(event)
