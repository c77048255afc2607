"""The model and the view of the table of domains."""

from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QObject, QSortFilterProxyModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from orxdesk.actions.action import MOST
from orxdesk.actions.things import Set
from orxdesk.rules.markup.search_terms import phrase, terms
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.realm.record_table import Record, RecordsModel, RecordTable
from orxdesk_ui.widgets.buttons import ENTER_KEYS
from orxdesk_ui.widgets.fields import NumberBox
from orxdesk_ui.widgets.item_views.rows_model import Index
from orxdesk_ui.widgets.typing_guard import is_single_key


class Column(NamedTuple):
    title: str
    width: int
    field: str
    resource: str = ""


class DomainsModel(RecordsModel[int]):
    """A name or a figure that is typed into it is set as a ruling."""

    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent, [])
        self._desk, self.live = desk, True
        self.shown: list[Column] = []

    def set_columns(self, columns: list[Column]) -> None:
        self.beginResetModel()
        self.shown, self.rows = columns, []
        self.headings, self.columns = [each.title for each in columns], len(columns)
        self.endResetModel()

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical and role == Qt.ItemDataRole.DisplayRole and section < len(self.rows):
            return self.rows[section].cells[0]
        return super().headerData(section, orientation, role)

    def cell(self, row: Record[int], column: int, role: int) -> Any:
        return row.cells[column] if role == Qt.ItemDataRole.EditRole else super().cell(row, column, role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = self.live and index.isValid() and self.shown[index.column()].field in ("name", "stock")
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable if editable else super().flags(index)

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        if not self.live or not index.isValid() or value == index.data():
            return False
        _, _, field, resource = self.shown[index.column()]
        values = {field: {resource: value} if resource else value}
        return self._desk.run(Set(name=self.rows[index.row()].key, values=values))


class DomainFilter(QSortFilterProxyModel):
    """Keeps the rows whose cells and tags hold every word of `wanted`, in any order."""

    def __init__(self, domains: DomainsModel) -> None:
        super().__init__(domains)
        self._domains, self._wanted = domains, list[str]()
        self.setSourceModel(domains)
        self.setSortLocaleAware(True)

    def look_for(self, text: str) -> None:
        self._wanted = [term.replace(" ", "") for term in terms(text)]
        self.invalidate()

    def filterAcceptsRow(self, row: int, parent: Index) -> bool:
        if not self._wanted:
            return True
        record = self._domains.rows[row]
        texts = [phrase(str(cell)).replace(" ", "") for cell in (*record.cells, record.tags)]
        return all(any(term in text for text in texts) for term in self._wanted)


class _FigureDelegate(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        if not isinstance(index.data(), int):
            return super().createEditor(parent, option, index)
        box = NumberBox(index.model().headerData(index.column(), Qt.Orientation.Horizontal), 0, MOST)
        box.setParent(parent)
        return box


class DomainGrid(RecordTable):
    """A digit types over a figure, and Enter edits any cell. Other single keys stay the page's."""

    choice_wanted = Signal(QModelIndex)
    """For a cell that is chosen from a menu, and not typed."""

    def __init__(self, desk: Desk, model: DomainFilter) -> None:
        super().__init__(desk, tr("All domains"), model, ())
        self.setItemDelegate(_FigureDelegate(self))
        self.verticalHeader().setProperty("role", "names")
        self.verticalHeader().setHighlightSections(False)
        self.setEditTriggers(RecordTable.EditTrigger.EditKeyPressed)
        self.doubleClicked.connect(self._open)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and self._is_figure(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.state() == RecordTable.State.EditingState:
            super().keyPressEvent(event)
        elif self._is_figure(event):
            self.edit(self.currentIndex())
            if editor := self.indexWidget(self.currentIndex()):
                QApplication.sendEvent(editor, event)
        elif event.key() in ENTER_KEYS and self.currentIndex().isValid():
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _is_figure(self, event: QKeyEvent) -> bool:
        index = self.currentIndex()
        editable = isinstance(index.data(), int) and bool(index.flags() & Qt.ItemFlag.ItemIsEditable)
        return editable and is_single_key(event) and event.text().isdecimal()

    def _open(self, index: QModelIndex) -> None:
        if index.flags() & Qt.ItemFlag.ItemIsEditable:
            self.edit(index)
        else:
            self.choice_wanted.emit(index)
