"""The list of pages."""

from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent

from orxdesk.text import tr
from orxdesk_ui.page import PageSpec
from orxdesk_ui.shell.place_list import PlaceList
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.theme.icons import icon
from orxdesk_ui.widgets.buttons import add_entry, popup_menu
from orxdesk_ui.widgets.rows_model import RowsModel


class _Pages(RowsModel[PageSpec]):
    def cell(self, row: PageSpec, column: int, role: int) -> Any:
        if role == Qt.ItemDataRole.SizeHintRole:
            return QSize(px(100), px(32))
        return icon(row.icon, size=18) if role == Qt.ItemDataRole.DecorationRole else super().cell(row, column, role)


class Sidebar(PlaceList):
    page_picked = Signal(str)
    window_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__(tr("Pages"))
        self.pages = _Pages(self, lambda page: page.key, lambda page: page.title)
        self.setModel(self.pages)
        self.setIconSize(QSize(px(18), px(18)))
        self.setFixedWidth(px(152))
        self.setSpacing(1)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.row_picked.connect(self._report)

    def mark(self, key: str) -> None:
        self.setCurrentIndex(self.pages.index_of(key))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (index := self.indexAt(event.pos())).isValid():
            key, menu = self.pages.rows[index.row()].key, popup_menu(self)
            add_entry(menu, tr("Open in its own window"), lambda: self.window_wanted.emit(key))
            menu.popup(event.globalPos())

    def _report(self, n: int) -> None:
        self.page_picked.emit(self.pages.rows[n].key)
