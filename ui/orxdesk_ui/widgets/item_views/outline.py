"""A list under headings, for the side of a page."""

from collections.abc import Hashable, Sequence
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QModelIndex, QSize, Qt, Signal
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px, sans
from orxdesk_ui.theme.icons import icon
from orxdesk_ui.widgets.basics import tip, when_polished
from orxdesk_ui.widgets.item_views.place_list import PlaceList
from orxdesk_ui.widgets.item_views.rows_model import Index, RowsModel

Role = Qt.ItemDataRole


class Entry(Struct, frozen=True):
    key: Hashable
    text: str
    icon: str = ""
    strong: bool = False
    heading: bool = False


def section(title: str, entries: Sequence[Entry]) -> list[Entry]:
    """A heading followed by its entries, or nothing if there are none."""
    return [Entry(("heading", title), title.upper(), heading=True), *entries] if entries else []


class _Entries(RowsModel[Entry]):
    def cell(self, row: Entry, column: int, role: int) -> Any:
        match role:
            case Role.DisplayRole:
                return row.text
            case Role.ToolTipRole if not row.heading:
                return tip(row.text)
            case Role.DecorationRole if row.icon:
                return icon(row.icon, "muted")
            case Role.FontRole if row.heading or row.strong:
                return sans(11, bold=True) if row.heading else sans(bold=True)
            case Role.ForegroundRole if row.heading:
                return colour("muted")
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.NoItemFlags if index.isValid() and self.rows[index.row()].heading else super().flags(index)


class _Delegate(QStyledItemDelegate):
    """Measures one entry of each look, where Qt would ask the model about every row."""

    def __init__(self, entries: _Entries) -> None:
        super().__init__(entries)
        self._entries = entries
        self._sizes: dict[tuple[bool, ...], QSize] = {}

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        entry = self._entries.rows[index.row()]
        if (look := (entry.heading, entry.strong, bool(entry.icon))) not in self._sizes:
            self._sizes[look] = QSize(px(60), super().sizeHint(option, index).height())
        return self._sizes[look]


class Outline(PlaceList):
    picked = Signal(object)
    """The key of the entry that the GM has moved to."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.entries = _Entries(self, lambda entry: entry.key)
        self._marking = False
        self.setModel(self.entries)
        when_polished(self, lambda: self.setItemDelegate(_Delegate(self.entries)))
        self.setIconSize(QSize(px(16), px(16)))
        self.selectionModel().selectionChanged.connect(self._report)

    def show_entries(self, entries: Sequence[Entry], chosen: Hashable) -> None:
        self._marking = True
        try:
            self.entries.sync(entries)
            if (index := self.entries.index_of(chosen)).isValid():
                self.setCurrentIndex(index)
            else:
                self.selectionModel().clear()
        finally:
            self._marking = False

    def _report(self) -> None:
        index = next(iter(self.selectedIndexes()), QModelIndex())
        if index.isValid() and not self._marking:
            self.picked.emit(self.entries.rows[index.row()].key)
