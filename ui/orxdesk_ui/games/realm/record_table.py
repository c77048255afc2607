"""A plain table of rows, as the realm's lists use it."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractItemModel, QObject, Qt
from PySide6.QtWidgets import QAbstractItemView, QFrame, QHeaderView

from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import tip
from orxdesk_ui.widgets.item_views.editing_table import EditingTable
from orxdesk_ui.widgets.item_views.row_table import make_plain
from orxdesk_ui.widgets.item_views.rows_model import RowsModel

K = TypeVar("K", bound=Hashable)


class Record(NamedTuple, Generic[K]):
    key: K
    cells: tuple[str | int, ...]
    tags: str = ""
    """More words that a filter finds it by."""


class RecordsModel(RowsModel[Record[K]]):
    def __init__(self, parent: QObject, titles: Sequence[str]) -> None:
        super().__init__(parent, lambda record: record.key)
        self.headings, self.columns = titles, len(titles)

    def cell(self, row: Record[K], column: int, role: int) -> Any:
        value = row.cells[column]
        if role == Qt.ItemDataRole.ToolTipRole and isinstance(value, str):
            return tip(value)
        return value if role == Qt.ItemDataRole.DisplayRole else None


class RecordTable(EditingTable):
    def __init__(self, desk: Desk, name: str, model: QAbstractItemModel, widths: Sequence[int]) -> None:
        super().__init__(desk)
        self.setAccessibleName(name)
        self.setModel(model)
        self.setFrameShape(QFrame.Shape.NoFrame)
        make_plain(self, row_height=26)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        header: QHeaderView = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        for column, width in enumerate(widths):
            header.resizeSection(column, px(width))

    def widen_for(self, column: int, texts: Iterable[object]) -> None:
        """Make a column wide enough to show each of these whole."""
        widest = max((self.fontMetrics().horizontalAdvance(text) for text in set(map(str, texts))), default=0)
        self.setColumnWidth(column, max(self.columnWidth(column), widest + px(18)))
