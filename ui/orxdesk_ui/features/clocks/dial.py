"""A clock, drawn in segments."""

from PySide6.QtCore import QEvent, QLineF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from orxdesk.features.clocks.actions import TickClock
from orxdesk.features.clocks.rules import Clock
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import tip
from orxdesk_ui.widgets.buttons import ENTER_KEYS, claim_space_key

_CIRCLE = 360 * 16
"""Qt measures a pie in sixteenths of a degree."""
_SPOKES_SHARE = 0.5
"""All the lines between segments are together at most this share of the dial's width."""
_STEPS: dict[int, int] = {
    **dict.fromkeys((*ENTER_KEYS, Qt.Key.Key_Right, Qt.Key.Key_Up), 1),
    **dict.fromkeys((Qt.Key.Key_Left, Qt.Key.Key_Down), -1),
}


def paint_dial(painter: QPainter, rect: QRectF, clock: Clock, line: QPen, fill: QColor, ground: QColor) -> None:
    """Paint a clock in `rect`, filled clockwise from the top."""
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ground)
    painter.drawEllipse(rect)
    painter.setBrush(fill)
    if clock.filled:
        painter.drawPie(rect, _CIRCLE // 4, -round(_CIRCLE * clock.filled / clock.segments))
    weight = min(line.widthF(), _SPOKES_SHARE * rect.width() / clock.segments)
    for n in range(clock.segments if clock.segments > 1 else 0):
        spoke = QLineF.fromPolar(rect.width() / 2, 90 - 360 * n / clock.segments).translated(rect.center())
        # Between two filled segments a line of the ground's colour shows best.
        is_between_filled = 0 < n < clock.filled or clock.full
        painter.setPen(QPen(ground if is_between_filled else line.color(), weight, c=Qt.PenCapStyle.FlatCap))
        painter.drawLine(spoke)
    painter.setPen(line)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(rect)
    painter.restore()


def paint_themed_dial(painter: QPainter, rect: QRectF, clock: Clock) -> None:
    line = QPen(colour("text"), max(1.2, rect.width() / 45))
    paint_dial(painter, rect, clock, line, colour("bad" if clock.full else "accent"), colour("card"))


class ClockDial(QAbstractButton):
    """A click or Right fills a segment. A right click, Shift+click or Left empties one."""

    _tick_wanted = Signal(int)

    def __init__(self, desk: Desk, size: int) -> None:
        super().__init__()
        self._desk = desk
        self._clock: Clock | None = None
        self.setFixedSize(px(size), px(size))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setToolTip(tip(tr("Click to fill a segment. Right-click to empty one.")))
        self.setEnabled(desk.audience.is_gm)
        self.clicked.connect(lambda: self._tick(1))
        self._tick_wanted.connect(self._tick)

    def show_clock(self, clock: Clock) -> None:
        if clock != self._clock:
            self._clock = clock
            self.setAccessibleName(tr("Fill {name}", name=clock.name))
            self.setAccessibleDescription(clock.progress)
            self.update()

    def event(self, event: QEvent) -> bool:
        return claim_space_key(event) or super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._clock:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                if self.hasFocus():
                    painter.setPen(colour("accent"))
                    painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
                paint_themed_dial(painter, QRectF(self.rect()).adjusted(3, 3, -3, -3), self._clock)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._tick_wanted.emit(-1)
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._tick_wanted.emit(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def _tick(self, by: int) -> None:
        if self._clock:
            self._desk.run(TickClock(name=self._clock.id, by=by))
