"""The list of pages."""

from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFont, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from orxdesk.text import tr
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.theme.icons import icon
from orxdesk_ui.widgets.basics import tip
from orxdesk_ui.widgets.item_views.place_list import PlaceList
from orxdesk_ui.widgets.item_views.rows_model import Index, RowsModel
from orxdesk_ui.widgets.menus import add_entry, popup_menu
from orxdesk_ui.widgets.page import PageSpec

_ROW, _TIGHTEST_ROW, _SPACING, _BREAK = 32, 19, 1, 9
_ICON_AND_PADDING, _MOST_SHRINKING = 44, 2
_WIDTH, _NARROWEST_WINDOW = 152, 1160


class _Pages(RowsModel[PageSpec]):
    def cell(self, row: PageSpec, column: int, role: int) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip(f"{row.title} ({row.keys})" if row.keys else row.title)
        return icon(row.icon, size=18) if role == Qt.ItemDataRole.DecorationRole else super().cell(row, column, role)


class _Rows(QStyledItemDelegate):
    """Draws a rule between sections, and shrinks the rows rather than scroll."""

    def __init__(self, view: "Sidebar", pages: _Pages) -> None:
        super().__init__(view)
        self._view, self._pages = view, pages

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        count = len(self._pages.rows)
        room = self._view.viewport().height() - sum(map(self._above, range(count))) - _SPACING
        height = max(px(_TIGHTEST_ROW), min(px(_ROW), room // count - 2 * _SPACING))
        return QSize(px(18), height + self._above(index.row()))

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        """A long title is set a little smaller before it is cut short."""
        super().initStyleOption(option, index)
        if self._view.icons_only:
            option.text = ""
        room, font = self._view.viewport().width() - px(_ICON_AND_PADDING), QFont(option.font)
        for _ in range(_MOST_SHRINKING):
            if font.pixelSize() > 1 and QFontMetrics(font).horizontalAdvance(option.text) > room:
                font.setPixelSize(font.pixelSize() - 1)
        option.font = font

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        below = QStyleOptionViewItem(option)
        if above := self._above(index.row()):
            rect = option.rect
            painter.fillRect(rect.x() + 6, rect.y() + above // 2 - 1, rect.width() - 12, 1, colour("line"))
            below.rect = rect.adjusted(0, above, 0, 0)
        super().paint(painter, below, index)

    def _above(self, n: int) -> int:
        rows = self._pages.rows
        return _BREAK if n and rows[n].section != rows[n - 1].section else 0


class Sidebar(PlaceList):
    page_picked = Signal(str)
    window_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__(tr("Pages"))
        self.pages = _Pages(self, lambda page: page.key, lambda page: page.title)
        self.setModel(self.pages)
        self.setIconSize(QSize(px(18), px(18)))
        self.fit_to(0)
        self.setSpacing(_SPACING)
        self.setItemDelegate(_Rows(self, self.pages))
        self.setProperty("tight", True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.row_picked.connect(self._report)

    def fit_to(self, window_width: int) -> None:
        """Show only the icons if the page needs the room, as it does with large text on a small screen."""
        self.icons_only = window_width < px(_NARROWEST_WINDOW)
        self.setFixedWidth(px(18) + 20 if self.icons_only else px(_WIDTH))

    def mark(self, key: str) -> None:
        self.setCurrentIndex(self.pages.index_of(key))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        if (index := self.currentIndex() if by_key else self.indexAt(event.pos())).isValid():
            key, menu = self.pages.rows[index.row()].key, popup_menu(self)
            add_entry(menu, tr("Open in its own window"), lambda: self.window_wanted.emit(key))
            menu.popup(event.globalPos())

    def _report(self, n: int) -> None:
        self.page_picked.emit(self.pages.rows[n].key)
