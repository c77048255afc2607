"""A tray of drawn dice, each of which can be clicked, dragged, or reached with the arrow keys."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QFont,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QApplication, QSizePolicy, QToolTip, QWidget

from orxdesk.campaign.chronicle import ShownDie
from orxdesk.rules.dice.faces import die_name, face_text
from orxdesk_ui.theme.colours import Colours, blend, colour, colours
from orxdesk_ui.theme.fonts import px, sans
from orxdesk_ui.widgets.basics import tip
from orxdesk_ui.widgets.buttons import ENTER_KEYS, claim_space_key
from orxdesk_ui.widgets.dice.die import paint_die
from orxdesk_ui.widgets.drag_preview import DragPreview

_SMALLEST = 22
_LARGE_ENOUGH = 44
"""A die grows with large text only up to this, since the text needs the height more."""
_LINE = 15
_BOTTOM_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom


class DieFace(Struct, frozen=True, kw_only=True):
    """What to draw for one die: its shape, colour, face and captions."""

    key: Any = None
    """What the view's signals report. A die without one is only to be looked at."""
    sides: int
    colour: str = "own"
    look: Literal["solid", "outline", "ghost"] = "solid"
    text: str = ""
    """In place of its size: the face that it shows."""
    caption: str = ""
    note: str = ""
    """A second, quieter line under the caption."""
    corner: str = ""
    """A key that picks it."""
    count: int = 1
    lit: bool = False
    hint: str = ""

    @classmethod
    def fallen(cls, die: ShownDie, caption: str = "", hint: str = "") -> "DieFace":
        """A die that has been rolled: it shows its face, and is solid if it counts."""
        return cls(
            sides=die.sides,
            colour=die.colour,
            look="solid" if die.counts else "outline",
            text=face_text(die.sides, die.face),
            caption=caption,
            hint=hint,
        )

    @property
    def label(self) -> str:
        return self.text or (die_name(self.sides) if self.sides else "0")


def paint_face(painter: QPainter, rect: QRectF, die: DieFace) -> None:
    tint = colour(die.colour)
    if die.look == "solid":
        edge = tint if colours().dark else tint.darker(125)
        paint_die(painter, rect, die.sides, die.label, fill=tint, edge=edge, ink=colour("on_die"))
    elif die.look == "outline":
        ink = tint if colours().dark else blend(tint, colour("text"), 0.55)
        paint_die(painter, rect, die.sides, die.label, fill=None, edge=ink, ink=ink)
    else:
        paint_die(painter, rect, die.sides, die.label, fill=None, edge=colour("line"), ink=colour("ghost"))


def stamp_face(painter: QPainter, at: QPointF, size: float, die: DieFace) -> None:
    """As `paint_face`, from a cached pixmap: for a widget that shows many dice, and does not scale them."""
    ratio = painter.device().devicePixelRatio()
    plain = DieFace(sides=die.sides, colour=die.colour, look=die.look, text=die.text)
    painter.drawPixmap(at, _picture(plain, round(size), ratio, colours()))


@lru_cache(maxsize=400)
def _picture(die: DieFace, size: int, ratio: float, theme: Colours) -> QPixmap:
    picture = QPixmap(math.ceil((size + 1) * ratio), math.ceil((size + 1) * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_face(painter, QRectF(0, 0, size, size), die)
    return picture


class DiceView(QWidget):
    """A row of dice that shrink, and then wrap, to fit. `lines` is how many lines of caption each has room for."""

    picked = Signal(object, bool)
    """A die's key, and whether Shift was down."""
    menu_wanted = Signal(object, QPoint)
    dropped = Signal(object, object)
    """A die's key, and the widget that it was let go over. Only a `draggable` view has this."""

    def __init__(
        self, name: str, size: int, *, lines: int = 0, cell: int = 0, centred: bool = False, draggable: bool = False
    ) -> None:
        super().__init__()
        self._size, self._cell, self.lines = max(size, min(px(size), _LARGE_ENOUGH)), px(cell or size + 10), lines
        self._centred, self._draggable = centred, draggable
        self.dice: Sequence[DieFace] = ()
        self.when_empty = ""
        self._cursor, self._shape = 0, (0, lines)
        self._pressed: tuple[DieFace, QPoint] | None = None
        self._carried: DragPreview | None = None
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_dice(self, dice: Sequence[DieFace]) -> None:
        if (len(dice), self.lines) != self._shape:
            self._shape = len(dice), self.lines
            self.updateGeometry()
        if dice != self.dice:
            self.dice = dice
            reachable = any(die.key is not None for die in dice)
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if reachable else Qt.FocusPolicy.NoFocus)
            self._move_cursor(max(0, min(self._cursor, len(dice) - 1)))

    def centre_of(self, key: object) -> QPoint:
        return next(cell.center().toPoint() for die, cell in self._cells() if die.key == key)

    def sizeHint(self) -> QSize:
        return QSize(self._cell * max(1, len(self.dice)), self._size + self._under())

    def minimumSizeHint(self) -> QSize:
        return QSize(px(_SMALLEST), px(_SMALLEST) + self._under())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for n, (die, cell) in enumerate(self._cells()):
                self._paint(painter, die, cell, focused=n == self._cursor and self.hasFocus())
            if not self.dice:
                painter.setPen(colour("muted"))
                painter.setFont(sans(12))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, self.when_empty)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            for die, cell in self._cells():
                if die.hint and cell.contains(event.pos()):
                    QToolTip.showText(event.globalPos(), tip(die.hint), self, cell.toRect())
                    return True
        return claim_space_key(event) or super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._move_cursor(self._cursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if step and self.dice:
            self._move_cursor((self._cursor + step) % len(self.dice))
        elif event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and self.dice:
            self._pick(self.dice[self._cursor], event.modifiers())
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        die = self._die_at(event.position().toPoint())
        if die and event.button() == Qt.MouseButton.LeftButton:
            self._pressed = die, event.position().toPoint()
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        self.setCursor(Qt.CursorShape.PointingHandCursor if self._die_at(at) else Qt.CursorShape.ArrowCursor)
        if self._pressed and self._draggable:
            die, start = self._pressed
            if self._carried is None and (at - start).manhattanLength() > QApplication.startDragDistance():
                self._carried = DragPreview(self, px(44), lambda painter, rect: paint_face(painter, rect, die))
            if self._carried:
                self._carried.follow(self.mapToGlobal(at))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, carried, self._pressed, self._carried = self._pressed, self._carried, None, None
        at = event.position().toPoint()
        target = carried.let_go(self.mapToGlobal(at)) if carried else None
        if pressed and self._die_at(at) == pressed[0]:
            self._pick(pressed[0], event.modifiers())
        elif pressed and target is not None:
            self.dropped.emit(pressed[0].key, target)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard and self.dice
        die = self.dice[self._cursor] if by_key else self._die_at(event.pos())
        if die and die.key is not None:
            self.menu_wanted.emit(die.key, self.mapToGlobal(self.centre_of(die.key)))
        else:
            event.ignore()

    def _pick(self, die: DieFace, modifiers: Qt.KeyboardModifier) -> None:
        if die.key is not None:
            self.picked.emit(die.key, bool(modifiers & Qt.KeyboardModifier.ShiftModifier))

    def _die_at(self, at: QPoint) -> DieFace | None:
        return next((die for die, cell in self._cells() if die.key is not None and cell.contains(at)), None)

    def _under(self) -> int:
        return 5 + self.lines * px(_LINE)

    def _cells(self) -> list[tuple[DieFace, QRectF]]:
        width, height, count, under = self.width(), self.height(), max(1, len(self.dice)), self._under()

        def size_in(rows: int) -> float:
            return min(self._size, width / math.ceil(count / rows) - 4, height / rows - under)

        rows = max(range(1, min(count, 8) + 1), key=size_in)
        across = math.ceil(count / rows)
        cell_width, cell_height = min(self._cell, width / across), max(8, size_in(rows)) + under
        cells = []
        for n, die in enumerate(self.dice):
            line, place = divmod(n, across)
            left = (width - min(across, count - line * across) * cell_width) / 2 if self._centred else 0
            top = (height - rows * cell_height) / 2 + line * cell_height
            cells.append((die, QRectF(left + place * cell_width, top, cell_width, cell_height)))
        return cells

    def _move_cursor(self, to: int) -> None:
        self._cursor = to
        if self.dice and self.hasFocus():
            die = self.dice[to]
            self.setAccessibleDescription(f"{die.caption} {die.label} {die.note} {die.hint}")
        self.update()

    def _paint(self, painter: QPainter, die: DieFace, cell: QRectF, *, focused: bool) -> None:
        if die.lit or focused:
            painter.setPen(QPen(colour("text" if focused else "accent"), 1))
            painter.setBrush(colour("chosen", float(die.lit)))
            painter.drawRoundedRect(cell.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        size = cell.height() - self._under()
        stamp_face(painter, QPointF(cell.center().x() - size / 2, cell.top() + 2), size, die)

        def write(text: str, font: QFont, tint: str, place: QRectF, align: Qt.AlignmentFlag) -> None:
            painter.setFont(font)
            painter.setPen(colour(tint))
            fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(place.width()))
            painter.drawText(place, align, fitted)

        line = QRectF(cell.left() + 1, cell.top() + 2 + size, cell.width() - 2, px(_LINE))
        if die.caption and self.lines:
            write(die.caption, sans(12), "text", line, Qt.AlignmentFlag.AlignCenter)
        if die.note and self.lines > 1:
            write(die.note, sans(11), "muted", line.translated(0, px(_LINE) - 2), Qt.AlignmentFlag.AlignCenter)
        corners = QRectF(cell.left() + 1, cell.top(), cell.width() - 2, size + 4)
        if die.corner:
            write(die.corner, sans(10), "muted", corners, Qt.AlignmentFlag.AlignTop)
        if die.count > 1:
            write(f"×{die.count}", sans(11, bold=True), "text", corners, _BOTTOM_RIGHT)
