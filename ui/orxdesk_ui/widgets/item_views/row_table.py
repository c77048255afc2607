"""A table in which whole rows are picked."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractItemModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.buttons import ENTER_KEYS


def make_plain(table: QTableView, *, row_height: int) -> None:
    """Give a table rows of one line, with no grid and no numbers, and let Tab leave it."""
    table.setShowGrid(False)
    table.setWordWrap(False)
    table.setTabKeyNavigation(False)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(px(row_height))
    table.horizontalHeader().setHighlightSections(False)


class RowTable(QTableView):
    """A table with rows of one height, so that a model of any length is only asked for those in view."""

    entered_on = Signal()

    def __init__(self, name: str, model: QAbstractItemModel, widths: Sequence[int | None]) -> None:
        """A column whose width is None takes what is left."""
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("role", "rows")
        self.setModel(model)
        make_plain(self, row_height=30)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setSectionsClickable(False)
        for column, width in enumerate(widths):
            header.setSectionResizeMode(
                column, QHeaderView.ResizeMode.Fixed if width else QHeaderView.ResizeMode.Stretch
            )
            if width:
                header.resizeSection(column, px(width))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.entered_on.emit()
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.selectRow(0 if event.key() == Qt.Key.Key_Home else self.model().rowCount() - 1)
        else:
            super().keyPressEvent(event)
