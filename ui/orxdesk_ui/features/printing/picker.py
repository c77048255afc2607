"""The list in which things to print are ticked, by category."""

from collections import Counter
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from orxdesk.text import search_key, tr
from orxdesk_ui.features.printing.listing_cache import ListingCache
from orxdesk_ui.printing.category import PrintItem
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px, sans
from orxdesk_ui.theme.icons import paint_icon
from orxdesk_ui.widgets.basics import tip
from orxdesk_ui.widgets.item_views.rows_model import Index, RowsModel
from orxdesk_ui.widgets.item_views.uniform_list import UniformList

Role = Qt.ItemDataRole
State = Qt.CheckState
_INDENT = 18


class Row(Struct, frozen=True):
    key: str
    title: str
    detail: str
    state: State
    unfolded: bool | None = None
    """None unless it is a category's heading."""


class _Rows(RowsModel[Row]):
    def cell(self, row: Row, column: int, role: int) -> Any:
        match role:
            case Role.CheckStateRole:
                return row.state
            case Role.ToolTipRole:
                return tip(row.title, row.detail)
            case Role.AccessibleDescriptionRole:
                return row.detail
        return super().cell(row, column, role)


class Picker(UniformList):
    picked = Signal()
    visited = Signal(str)
    """The key of the row that the GM has moved to, or ticked."""
    passed_over = Signal(list)
    """A category was ticked, but for these, which are the GM's alone."""

    def __init__(self) -> None:
        super().__init__()
        self.ticked: set[str] = set()
        self.by_name: set[str] = set()
        """The GM-only things that were ticked one by one. No other counts as ticked in the players' copy."""
        self.rows = _Rows(self, lambda row: row.key, lambda row: row.title)
        self.chosen: list[PrintItem] = []
        self._cache: ListingCache | None = None
        self._unfolded: set[str] = set()
        self._wanted = ""
        self.setAccessibleName(tr("What to print"))
        self.setProperty("role", "shelves")
        self.setModel(self.rows)
        self.setItemDelegate(_Delegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and self.hasFocus():
            self.visited.emit(self.rows.rows[current.row()].key)

    def show_listing(self, cache: ListingCache) -> None:
        self._cache = cache
        self._sync()

    def tick_only(self, keys: set[str], *, by_name: bool = False) -> None:
        self.ticked = keys
        self.by_name = {each.key for each in self._listed(keys) if by_name and each.gm_only and each.key in keys}
        self._choose()
        self._unfolded = {each.category.key for each in self.chosen}
        self._sync()
        if self.chosen:
            self.setCurrentIndex(self.rows.index_of(self.chosen[0].key))

    def narrow(self, text: str) -> None:
        self._wanted = search_key(text.strip())
        self._sync()

    def go_to_first(self) -> None:
        self.setFocus()
        if first := next((row for row in self.rows.rows if row.unfolded is None), None):
            self.setCurrentIndex(self.rows.index_of(first.key))
            self.visited.emit(first.key)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if (
            event.button() == Qt.MouseButton.LeftButton
            and (index := self.indexAt(event.position().toPoint())).isValid()
        ):
            row = self.rows.rows[index.row()]
            if row.unfolded is None or event.position().x() < px(30):
                self._toggle(row)
            else:
                self._fold(row, not row.unfolded)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.rows.rows[self.currentIndex().row()] if self.currentIndex().isValid() else None
        if row and event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._toggle(row)
        elif row and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._fold(row, event.key() == Qt.Key.Key_Right)
        else:
            super().keyPressEvent(event)

    def _toggle(self, row: Row) -> None:
        category = row.key.partition(":")[0]
        held = [each for each in self._matching(category) if row.unfolded is not None or each.key == row.key]
        wanted = held if row.unfolded is None else [each for each in held if not each.gm_only]
        if any(map(self._is_ticked, held)) and all(map(self._is_ticked, wanted)):
            keys = {each.key for each in held}
            self.ticked, self.by_name = self.ticked - keys, self.by_name - keys
        else:
            self.ticked = self.ticked | {each.key for each in wanted}
            self.by_name |= {each.key for each in wanted if each.gm_only}
            if others := [each for each in held if each.gm_only and not self._is_ticked(each)]:
                self._unfolded.add(category)
                self.passed_over.emit(others)
        self._sync()
        self.picked.emit()
        self.visited.emit(row.key)

    def _fold(self, row: Row, unfolded: bool) -> None:
        category = row.key.partition(":")[0]
        self._unfolded = self._unfolded | {category} if unfolded else self._unfolded - {category}
        if (heading := self.rows.index_of(category)).isValid():
            self.setCurrentIndex(heading)
        self._sync()

    def _choose(self) -> None:
        self.chosen = list(filter(self._is_ticked, self._listed(self.ticked)))

    def _listed(self, keys: set[str]) -> list[PrintItem]:
        return self._cache.listed(keys) if self._cache else []

    def _is_ticked(self, each: PrintItem) -> bool:
        return each.key in (self.by_name if each.gm_only else self.ticked)

    def _matching(self, category: str) -> list[PrintItem]:
        held = self._cache.whole(category) if self._cache else []
        return [each for each in held if self._wanted in _words(each)] if self._wanted else held

    def _sync(self) -> None:
        self._choose()
        if (cache := self._cache) is None:
            return
        rows, chosen = [], Counter(each.category.key for each in self.chosen)
        for key, category in cache.categories.items():
            unfolded = key in self._unfolded or bool(self._wanted)
            held = self._matching(key) if unfolded else []
            if size := len(held) if unfolded else cache.sizes[key]:
                count = sum(map(self._is_ticked, held)) if unfolded else chosen[key]
                state = State.Checked if count == size else State.PartiallyChecked if count else State.Unchecked
                detail = tr("{n} of {total}", n=count, total=size) if count else str(size)
                rows.append(Row(key, category.title, detail, state, unfolded))
                rows += map(self._row, held)
        self.rows.sync(rows)

    def _row(self, each: PrintItem) -> Row:
        state = State.Checked if self._is_ticked(each) else State.Unchecked
        return Row(each.key, each.printable.title, tr("GM only") if each.gm_only else each.printable.detail, state)


def _words(each: PrintItem) -> str:
    return search_key(f"{each.printable.title} {each.printable.detail} {each.category.title}")


class _Delegate(QStyledItemDelegate):
    def __init__(self, picker: Picker) -> None:
        super().__init__(picker)
        self._picker = picker

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(100), px(27))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, rect = self._picker.rows.rows[index.row()], QRect(option.rect)
        heading = row.unfolded is not None
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(colour("accent"))
            painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        box = QRectF(rect.left() + px(7 + _INDENT * (not heading)), rect.center().y() - px(7), px(15), px(15))
        ticked = row.state != State.Unchecked
        painter.setPen(colour("accent" if ticked else "muted"))
        painter.setBrush(colour("accent") if ticked else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, 3, 3)
        if ticked:
            paint_icon(painter, "check" if row.state == State.Checked else "minus", box, colour("on_accent"))
        rect.adjust(round(box.right()) - rect.left() + px(8), 0, -px(24 if heading else 6), 0)
        if heading:
            arrow = QRectF(rect.right() + px(4), box.top(), px(16), px(16))
            paint_icon(painter, "chevron-down" if row.unfolded else "chevron-right", arrow, colour("muted"))
        painter.setFont(sans(13, bold=heading))
        taken = self._write(painter, rect, row.title, "text", Qt.AlignmentFlag.AlignLeft)
        painter.setFont(sans(11))
        self._write(painter, rect.adjusted(taken + px(8), 0, 0, 0), row.detail, "muted", Qt.AlignmentFlag.AlignRight)
        painter.restore()

    def _write(self, painter: QPainter, rect: QRect, text: str, tint: str, side: Qt.AlignmentFlag) -> int:
        shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, max(0, rect.width()))
        painter.setPen(colour(tint))
        painter.drawText(rect, side | Qt.AlignmentFlag.AlignVCenter, shown)
        return painter.fontMetrics().horizontalAdvance(shown)
