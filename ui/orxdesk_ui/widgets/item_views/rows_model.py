"""A Qt model over a list of snapshots, which changes only the rows that differ."""

from collections.abc import Callable, Hashable, Sequence
from itertools import compress, count
from operator import is_not
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


def heading(headings: Sequence[str], section: int, orientation: Qt.Orientation, role: int) -> str | None:
    """What a model's `headerData` returns."""
    across = orientation == Qt.Orientation.Horizontal and 0 <= section < len(headings)
    return headings[section] if across and role == Qt.ItemDataRole.DisplayRole else None


class RowsModel(QAbstractTableModel, Generic[T]):
    """A model whose rows are Python objects, told apart by `key`. Override `cell` for more than one text column."""

    columns = 1
    headings: Sequence[str] = ()

    def __init__(self, parent: QObject, key: Callable[[T], Hashable], text: Callable[[T], str] = str) -> None:
        super().__init__(parent)
        self._key, self._text = key, text
        self.rows: list[T] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.columns

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self.cell(self.rows[index.row()], index.column(), role) if index.isValid() else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return heading(self.headings, section, orientation, role)

    def cell(self, row: T, column: int, role: int) -> Any:
        return self._text(row) if role == Qt.ItemDataRole.DisplayRole else None

    def index_of(self, key: Hashable) -> QModelIndex:
        return next((self.index(n, 0) for n, row in enumerate(self.rows) if self._key(row) == key), ROOT)

    def sync(self, rows: Sequence[T]) -> None:
        """Change to these rows by inserting, removing and moving, so that selection and scrolling survive."""
        if len(rows) == len(self.rows):
            others = list(compress(count(), map(is_not, self.rows, rows)))
            if all(self._key(self.rows[at]) == self._key(rows[at]) for at in others):
                for at in others:
                    self._replace(at, rows[at])
                return
        keys = list(map(self._key, rows))
        self._remove_all_but(set(keys))
        present = set(map(self._key, self.rows))
        at = 0
        while at < len(rows):
            end = at
            while end < len(rows) and keys[end] not in present:
                end += 1
            if end > at:
                self.beginInsertRows(ROOT, at, end - 1)
                self.rows[at:at] = rows[at:end]
                self.endInsertRows()
                at = end
            else:
                self._update(at, rows[at])
                at += 1

    def _remove_all_but(self, keys: set[Hashable]) -> None:
        last = len(self.rows) - 1
        while last >= 0:
            first = last
            while first >= 0 and self._key(self.rows[first]) not in keys:
                first -= 1
            if first < last:
                self.beginRemoveRows(ROOT, first + 1, last)
                del self.rows[first + 1 : last + 1]
                self.endRemoveRows()
            last = first - 1

    def _update(self, at: int, row: T) -> None:
        if self._key(self.rows[at]) != self._key(row):
            found = self.index_of(self._key(row)).row()
            self.beginMoveRows(ROOT, found, found, ROOT, at)
            self.rows.insert(at, self.rows.pop(found))
            self.endMoveRows()
        self._replace(at, row)

    def _replace(self, at: int, row: T) -> None:
        old, self.rows[at] = self.rows[at], row
        if old != row:
            self.dataChanged.emit(self.index(at, 0), self.index(at, self.columns - 1))
