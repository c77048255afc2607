"""A sheet's list, edited in its rows."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any

from PySide6.QtCore import QModelIndex, QPoint, QRect, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QLayout, QTableView

from orxdesk.sheets.blocks import Cell, Item, Items, Offer, Value
from orxdesk.sheets.cells import TextCell
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.items.controls import ItemControls
from orxdesk_ui.features.sheets.block_editor import edits
from orxdesk_ui.features.sheets.cell_delegate import CELL_ROLE, CellDelegate, wanted_width
from orxdesk_ui.features.sheets.cell_input import activate, step, typed_value
from orxdesk_ui.features.sheets.cell_painting import text_width
from orxdesk_ui.features.sheets.item_list_editor import ItemListEditor
from orxdesk_ui.keys import is_delete
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px, sans
from orxdesk_ui.theme.icons import icon
from orxdesk_ui.widgets.basics import Label, column
from orxdesk_ui.widgets.buttons import ENTER_KEYS
from orxdesk_ui.widgets.item_views.editing_table import EditingTable
from orxdesk_ui.widgets.item_views.rows_model import Index, RowsModel
from orxdesk_ui.widgets.item_views.text_delegate import TextDelegate
from orxdesk_ui.widgets.menus import add_offers, popup_menu
from orxdesk_ui.widgets.row_drag import Dragged, RowDrag

Role = Qt.ItemDataRole
_WORDS = (Role.DisplayRole, Role.EditRole, Role.AccessibleTextRole)
_COUNT_KEYS = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Minus: -1}
_CELL_KEYS = _COUNT_KEYS | {Qt.Key.Key_Space: 1}
_ROW_HEIGHT = 28
_PADDING = 10
"""On both sides of a cell's text together."""


class Column(IntEnum):
    TEXT = 0
    TAG = 1
    MENU = 2
    MARK = 3
    """Its tick or its number."""
    CELLS = 4
    """The first of a GM's own columns, which are shown ahead of the menu."""


def _offers(item: Item) -> list[Offer]:
    return [*item.offers, *([Offer(tr("Remove"), item.remove)] if item.remove else [])]


def _value(item: Item, at: int) -> Value[Any] | None:
    return item.text if at == Column.TEXT else (item.tick or item.number) if at == Column.MARK else None


def _widths(items: Sequence[Item], columns: Sequence[Cell], room: int) -> list[int]:
    """By `Column`, with 0 for one that is not used. The GM's own get what they want, if the names keep a third."""
    own = [wanted_width(cell, [item.cells[n] for item in items]) for n, cell in enumerate(columns)]
    share = min(1, 0.62 * room / max(1, sum(own)))
    others = [
        max((text_width(item.tag) + _PADDING for item in items if item.tag), default=0),
        (px(16) + _PADDING) * any(item.offers or item.remove for item in items),
        px(44) if any(item.number for item in items) else px(24) * any(item.tick for item in items),
        *(max(1, int(width * share)) for width in own),
    ]
    return [max(1, room - sum(others)), *others]


def _wraps(item: Item, widths: Sequence[int]) -> bool:
    """Whether any text of a row may need a second line."""
    cells = zip(item.cells, widths[Column.CELLS :], strict=True)
    texts = [(item.text.now, widths[Column.TEXT]), *((c.text, width) for c, width in cells if isinstance(c, TextCell))]
    return any("\n" in text or len(text) > 200 or text_width(text) + _PADDING > width for text, width in texts)


class ItemsModel(RowsModel[Item]):
    columns: int = Column.CELLS

    def __init__(self, view: QTableView, desk: Desk) -> None:
        super().__init__(view, lambda item: item.key)
        self._desk = desk

    def set_columns(self, columns: Sequence[Cell]) -> bool:
        """Give it these further columns. Returns whether that changed anything, in which case it has no rows."""
        headings = [*[""] * Column.CELLS, *(cell.label for cell in columns)] if columns else []
        if headings == list(self.headings):
            return False
        self.beginResetModel()
        self.headings, self.columns, self.rows = headings, Column.CELLS + len(columns), []
        self.endResetModel()
        return True

    def cell(self, row: Item, column: int, role: int) -> Any:
        if column >= Column.CELLS:
            cell = row.cells[column - Column.CELLS]
            return cell if role == CELL_ROLE else cell.text if role in _WORDS else None
        match column, role:
            case Column.TEXT, Role.DisplayRole | Role.EditRole:
                return row.text.now
            case Column.TEXT, Role.FontRole if row.struck:
                font = sans()
                font.setStrikeOut(True)
                return font
            case Column.TAG, Role.DisplayRole:
                return row.tag
            case Column.TAG, Role.ForegroundRole:
                return colour("muted")
            case Column.MENU, Role.DecorationRole if _offers(row):
                return icon("dots-horizontal", "muted")
            case Column.MENU, Role.AccessibleTextRole:
                return tr("More")
            case Column.MARK, Role.CheckStateRole if row.tick:
                return Qt.CheckState.Checked if row.tick.now else Qt.CheckState.Unchecked
            case Column.MARK, Role.DisplayRole | Role.EditRole if row.number:
                return row.number.now
            case Column.MARK, Role.TextAlignmentRole:
                return Qt.AlignmentFlag.AlignCenter
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        if cell := index.data(CELL_ROLE):
            return flags | Qt.ItemFlag.ItemIsEditable if typed_value(cell) else flags
        if index.isValid() and (value := _value(item := self.rows[index.row()], index.column())) and value.change:
            flags |= Qt.ItemFlag.ItemIsUserCheckable if value is item.tick else Qt.ItemFlag.ItemIsEditable
        return flags

    def setData(self, index: Index, new: Any, role: int = Role.EditRole) -> bool:
        value = _value(self.rows[index.row()], index.column()) if index.isValid() else None
        if cell := index.data(CELL_ROLE):
            value = typed_value(cell)
        if role == Role.CheckStateRole:
            new = Qt.CheckState(new) == Qt.CheckState.Checked
        return bool(value and value.change and new != value.now and self._desk.run(value.change(new)))


class ItemsView(EditingTable):
    """A list as tall as its rows. Click or Enter edits, Space ticks, Delete removes, and Menu offers the rest."""

    def __init__(self, desk: Desk, name: str) -> None:
        super().__init__(desk)
        self.items = ItemsModel(self, desk)
        self._columns: Sequence[Cell] = ()
        self.controls: ItemControls | None = None
        """With these, its rows can be dragged, counted and given."""
        self.setModel(self.items)
        self.setItemDelegateForColumn(Column.TEXT, TextDelegate(desk, self))
        self.setAccessibleName(name)
        self.setProperty("role", "lines")
        self.setShowGrid(False)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(QTableView.EditTrigger.EditKeyPressed)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(px(_ROW_HEIGHT))
        self.horizontalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(0)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.clicked.connect(self._use)

    def show_items(self, items: list[Item], columns: Sequence[Cell] = ()) -> None:
        if self.items.set_columns(columns):
            self._add_columns(len(columns))
        unchanged, self._columns = (items, columns) == (self.items.rows, self._columns), columns
        self.items.sync(items)
        if not unchanged:
            self._fit()

    def dragged(self, point: QPoint) -> Dragged | None:
        at = self.rowAt(point.y())
        return self.controls.dragged(at, self.items.rows[at].text.now) if self.controls and at >= 0 else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, editing = self.currentIndex(), self.state() == QTableView.State.EditingState
        item = self.items.rows[index.row()] if index.isValid() and not editing else None
        if item and event.key() in ENTER_KEYS:
            self._use(index)
        elif item and (cell := index.data(CELL_ROLE)) and event.key() in _CELL_KEYS:
            step(self._desk, cell, _CELL_KEYS[Qt.Key(event.key())])
        elif item and self.controls and event.key() in _COUNT_KEYS:
            self.controls.add_to_count(index.row(), _COUNT_KEYS[Qt.Key(event.key())])
        elif item and item.remove and is_delete(event):
            self._desk.run(item.remove)
        elif item and item.tick and item.tick.change and event.key() == Qt.Key.Key_Space:
            self._desk.run(item.tick.change(not item.tick.now))
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.currentIndex().isValid():
            self._open_menu(self.currentIndex(), event.globalPos())

    def _use(self, index: QModelIndex) -> None:
        if index.column() == Column.MENU:
            self._open_menu(index, self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))
        elif index.flags() & Qt.ItemFlag.ItemIsEditable and self.state() != QTableView.State.EditingState:
            self.edit(index)
        elif cell := index.data(CELL_ROLE):
            activate(self._desk, cell, self.viewport(), self.visualRect(index))

    def _add_columns(self, count: int) -> None:
        header = self.horizontalHeader()
        header.setVisible(bool(count))
        header.setSectionsClickable(False)
        delegate = self.findChild(CellDelegate) or CellDelegate(self._desk, self)
        for n in range(count):
            self.setItemDelegateForColumn(Column.CELLS + n, delegate)
            header.moveSection(header.visualIndex(Column.CELLS + n), Column.MENU + n)

    def _open_menu(self, index: QModelIndex, at: QPoint) -> None:
        if offers := _offers(self.items.rows[index.row()]):
            menu = popup_menu(self)
            if self.controls:
                self.controls.add_entries(menu, index.row())
            add_offers(menu, self._desk, offers)
            menu.popup(at)

    def _fit(self) -> None:
        """Size the columns and the rows. Qt's own fitting would ask the model some ten times about every cell."""
        widths = _widths(self.items.rows, self._columns, self.width())
        for n, width in enumerate(widths):
            self.setColumnHidden(n, not width)
            self.setColumnWidth(n, width)
        has_its_width = self.isVisible() or self.testAttribute(Qt.WidgetAttribute.WA_Resized)
        for n, item in enumerate(self.items.rows):
            if has_its_width and _wraps(item, widths):
                self.resizeRowToContents(n)
            else:
                self.setRowHeight(n, px(_ROW_HEIGHT))
        headings = self.horizontalHeader().sizeHint().height() if self._columns and has_its_width else 0
        self.setFixedHeight(self.verticalHeader().length() + headings + 1)


@edits(Items)
class ItemsEditor(ItemListEditor[Items]):
    """Its table, which is a dozen widgets, is made with the first item."""

    def body(self) -> QLayout:
        self._view: ItemsView | None = None
        self._empty = Label("", "muted", wrap=True)
        self._body = column(self._empty, gap=0)
        return self._body

    def show_body(self, block: Items) -> None:
        if view := self._view or (self._make_view() if block.items else None):
            view.controls = self.controls
            view.show_items(list(block.items), block.columns)
            view.setVisible(bool(block.items))
        self._empty.say("" if block.items else block.empty)

    def end_editing(self) -> None:
        if self._view and self._view.currentIndex().isValid():
            self._view.reset()

    def row_rects(self) -> list[QRect]:
        if (view := self._view) is None:
            return []
        corner, rows = view.viewport().mapTo(self, QPoint()), range(view.items.rowCount())
        return [QRect(0, view.rowViewportPosition(n), view.width(), view.rowHeight(n)).translated(corner) for n in rows]

    def current_row(self) -> int | None:
        return index.row() if self._view and (index := self._view.currentIndex()).isValid() else None

    def focus_row(self, row: int) -> None:
        if self._view:
            self._view.setCurrentIndex(self._view.items.index(row, Column.TEXT))

    def _make_view(self) -> ItemsView:
        self._view = view = ItemsView(self.desk, self.block.title)
        if self.block.item_list:
            RowDrag(view.viewport(), view.dragged)
        self._body.addWidget(view)
        return view
