"""The chronicle as a list: each entry's dice, its verdict, and its sentence with every name a link."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import groupby

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QListView, QStyledItemDelegate, QStyleOptionViewItem
from sqlalchemy import Connection

from orxdesk.campaign.chronicle import Entry, Line, Tone, Weight
from orxdesk.campaign.file import FileProblem
from orxdesk.campaign.sentence import verbatim
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px, sans
from orxdesk_ui.theme.icons import paint_icon
from orxdesk_ui.widgets.buttons import ENTER_KEYS
from orxdesk_ui.widgets.item_views.chronicle_line import PAD, LineLayout
from orxdesk_ui.widgets.item_views.rows_model import Index, RowsModel
from orxdesk_ui.widgets.markdown.secret_watch import SecretWatch
from orxdesk_ui.widgets.menus import add_entry, popup_menu

with lazy_imports():
    from orxdesk.actions.chronicle import WeighLine
    from orxdesk.actions.secrecy import foe_ids, secret_names, withheld_lines

_MARKS = {Weight.MAJOR: ("star-four-points", "muted"), Weight.GREAT: ("star", "accent")}
_MARK = 14


def with_headings(entries: Iterable[Entry]) -> Iterator[Entry]:
    """The entries with a heading for each season, for a list too narrow to be `dated`. A heading's id is negative."""
    for date, run in groupby(entries, lambda entry: entry.date):
        told = list(run)
        yield Entry(-told[0].id, date, None, Line(verbatim(str(date)), Tone.HEADING))
        yield from told


def _secrets(db: Connection) -> object:
    """All that decides whether players get a line, besides the line itself."""
    return secret_names(db), foe_ids(db)


class _RowHeights(QStyledItemDelegate):
    """It only measures. The view paints its rows itself, in half the time."""

    def __init__(self, view: "ChronicleView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.laid(index.row()).size


class ChronicleView(QListView):
    """A list of chronicle entries that scrolls to each new one."""

    def __init__(self, desk: Desk, *, dated: bool = False) -> None:
        super().__init__()
        self._desk, self.dated = desk, dated
        self._following, self._painted = True, False
        self.entries = RowsModel[Entry](self, lambda entry: entry.id, lambda entry: str(entry.line.sentence))
        self._laid: dict[int, LineLayout] = {}
        self.withheld: set[int] = set()
        """The ids of the entries that players do not get. They are first found after the list has been painted."""
        self._unmarked = False
        self._judged: tuple[object, dict[int, Entry]] = None, {}
        """The secrets and the entries that `withheld` was found from."""
        self._mark_soon = QTimer(self, singleShot=True, interval=0)
        self._mark_soon.timeout.connect(self._mark_withheld)
        SecretWatch.of(desk).changed.connect(self._mark_withheld)
        self.setModel(self.entries)
        self.setItemDelegate(_RowHeights(self))
        self.setAccessibleName(tr("Chronicle"))
        self.setProperty("role", "chronicle")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setWordWrap(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.entries.dataChanged.connect(self.scheduleDelayedItemsLayout)
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        self.verticalScrollBar().valueChanged.connect(self._note_position)

    def show_entries(self, entries: list[Entry]) -> None:
        if entries[-1:] != self.entries.rows[-1:]:
            self._following = True
        self._laid = {e.id: laid for e in entries if (laid := self._laid.get(e.id)) and laid.line == e.line}
        self.entries.sync(entries)
        self._mark_withheld()
        if self.isVisible():
            self.executeDelayedItemsLayout()  # Or it would be painted before it scrolls, and again after.

    def _mark_withheld(self) -> None:
        """Find the entries that are `withheld`, or leave that until the list is next painted."""
        self._unmarked = self._desk.closed or self._desk.campaign.busy or not (self._painted and self.isVisible())
        if self._unmarked or not self.entries.rows:
            return
        with suppress(FileProblem):
            found = self._desk.read(self._find_withheld)
            if any(laid.withheld != (key in found) for key, laid in self._laid.items()):
                self._laid = {key: laid for key, laid in self._laid.items() if laid.withheld == (key in found)}
                self.scheduleDelayedItemsLayout()
            self.withheld = found

    def _find_withheld(self, db: Connection) -> set[int]:
        secrets, entries = _secrets(db), {entry.id: entry for entry in self.entries.rows}
        judged = self._judged[1] if secrets == self._judged[0] else {}
        new = {key for key, entry in entries.items() if judged.get(key) != entry}
        found = (self.withheld & entries.keys()) - new | (withheld_lines(db, new) if new else set())
        self._judged = secrets, entries
        return found

    def laid(self, row: int) -> LineLayout:
        entry = self.entries.rows[row]
        if (laid := self._laid.get(entry.id)) is None:
            laid = self._laid[entry.id] = LineLayout(entry.line, withheld=entry.id in self.withheld)
        # The scroll bar's room is always left free, so that its coming and going does not reflow the text.
        laid.fit(max(px(100), self.width() - 14 - (px(140) if self.dated else 0)))
        return laid

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painted = True
        if self._unmarked:
            self._mark_soon.start()
        with QPainter(self.viewport()) as painter:
            if not self.entries.rows:
                painter.setPen(colour("muted"))
                painter.drawText(
                    self.viewport().rect(), Qt.TextFlag.TextWordWrap, tr("Whatever happens in play is told here.")
                )
            elif (first := self.indexAt(QPoint(0, event.rect().top()))).isValid():
                rect, bottom = self.visualRect(first), event.rect().bottom()
                top, width, focused = rect.top(), rect.width(), self.currentIndex().row() if self.hasFocus() else -1
                painter.translate(rect.topLeft())
                for row in range(first.row(), len(self.entries.rows)):
                    height = self._paint_row(painter, row, top, width, focused=row == focused)
                    painter.translate(0, height)
                    if (top := top + height) > bottom:
                        break

    def _paint_row(self, painter: QPainter, row: int, top: int, width: int, *, focused: bool) -> int:
        """Paint a row at the painter's origin, which is `top` pixels down the view. Returns its height."""
        entry, laid = self.entries.rows[row], self.laid(row)
        if focused:
            painter.fillRect(0, 0, width, laid.size.height(), colour("hover"))
        if row:
            painter.fillRect(0, 0, width, 1, colour("line"))
        if self.dated and self._starts_a_date(row, top):
            painter.setFont(sans(12))
            painter.setPen(colour("muted"))
            room = QRectF(0, PAD, width - px(_MARK) - 10, px(18))
            painter.drawText(room, Qt.AlignmentFlag.AlignRight, str(entry.date))
        if self.dated and (mark := _MARKS.get(entry.line.weight)):
            paint_icon(painter, mark[0], QRectF(width - px(_MARK) - 4, PAD + 1, px(_MARK), px(_MARK)), colour(mark[1]))
        laid.paint(painter)
        return laid.size.height()

    def _starts_a_date(self, row: int, top: int) -> bool:
        """Whether a row shows its date: it is the first of that date, or the first whose top is in sight."""
        if not row or self.entries.rows[row - 1].date != self.entries.rows[row].date:
            return True
        return 0 <= top < self.laid(row - 1).size.height()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(px(20))

    def link_at(self, at: QPoint) -> int | None:
        index = self.indexAt(at)
        return self.laid(index.row()).link_at(at - self.visualRect(index).topLeft()) if index.isValid() else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over_link = self.link_at(event.position().toPoint()) is not None
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if over_link else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (link := self.link_at(event.position().toPoint())):
            self._desk.entity_wanted.emit(link)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.key() in ENTER_KEYS and index.isValid():
            self._open_menu(index, self.viewport().mapToGlobal(self.visualRect(index).center()))
        elif event.matches(QKeySequence.StandardKey.Copy) and index.isValid():
            QApplication.clipboard().setText(index.data())
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        if (index := self.currentIndex() if by_key else self.indexAt(event.pos())).isValid():
            self._open_menu(index, event.globalPos())

    def _open_menu(self, index: Index, at: QPoint) -> None:
        entry, menu = self.entries.rows[index.row()], popup_menu(self)
        sentence = entry.line.sentence

        def add_link(entity_id: int, name: str) -> None:
            add_entry(menu, tr("Go to {name}", name=name), lambda: self._desk.entity_wanted.emit(entity_id))

        for entity_id, name in {run.entity_id: run.text for run in sentence.runs if run.entity_id}.items():
            add_link(entity_id, name)
        add_entry(menu, tr("Copy"), lambda: QApplication.clipboard().setText(str(sentence)))
        weights = menu.addMenu(tr("Weight"))
        weights.setEnabled(entry.id > 0)
        for weight in Weight:
            choice = add_entry(weights, weight.label, partial(self._desk.run, WeighLine.of(entry.id, weight)))
            choice.setCheckable(True)
            choice.setChecked(weight is entry.line.weight)
        menu.popup(at)

    def _follow(self) -> None:
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _note_position(self, value: int) -> None:
        self._following = value >= self.verticalScrollBar().maximum()
        if self.dated:
            self.viewport().update()
