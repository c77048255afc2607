"""Above the timeline's slider: a mark for each season in which something major happened."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSlider, QStyle, QToolTip, QWidget

from orxdesk.campaign.chronicle import Weight
from orxdesk.text import tr
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px

_HEIGHT, _DIAMOND, _REACH = 12, 4.5, 6
_CORNERS = ((0, -1.2), (1, 0), (0, 1.2), (-1, 0))
_ROOMY = 12
"""With fewer pixels than this for each great event, they are drawn as tall ticks and not as diamonds."""


class EventMarks(QWidget):
    """A major event is a tick, and a great one a diamond. A click picks the nearest."""

    picked = Signal(int)
    """A value of the slider."""
    hovered = Signal(int)
    left = Signal()

    def __init__(self, slider: QSlider) -> None:
        super().__init__()
        self._slider, self._under = slider, -1
        self.marks: Mapping[int, Weight] = {}
        """By the slider's value, the greatest weight of that season."""
        self.setFixedHeight(px(_HEIGHT))
        self.setMouseTracking(True)
        self.setAccessibleName(tr("Great events"))

    @property
    def is_pointed_at(self) -> bool:
        return self._under >= 0

    def show_marks(self, marks: Mapping[int, Weight]) -> None:
        if marks != self.marks:
            self.marks = marks
            self.update()

    def x_of(self, value: int) -> float:
        """Where the middle of the slider's handle is at this value."""
        first, step = self._scale()
        return first + step * value

    def _scale(self) -> tuple[float, float]:
        """The x of the first value, and the distance from each to the next."""
        handle = self._slider.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength, None, self._slider)
        return handle / 2, (self.width() - handle) / max(1, self._slider.maximum())

    def paintEvent(self, event: QPaintEvent) -> None:
        first, step = self._scale()
        great = [first + step * value for value, weight in self.marks.items() if weight is Weight.GREAT]
        major = [first + step * value for value, weight in self.marks.items() if weight is not Weight.GREAT]
        height, radius = self.height(), px(10 * _DIAMOND) / 10
        sparse = len(self.marks) * _ROOMY <= self.width()
        tall, wide = (height * 0.7, 2) if sparse else (height * 0.35, 1)
        with QPainter(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("accent" if sparse else "ghost"))
            painter.drawRects([QRectF(round(x - wide / 2), height - tall, wide, tall) for x in major])
            painter.setBrush(colour("accent"))
            if len(great) * _ROOMY > self.width():
                painter.drawRects([QRectF(round(x - 0.5), 1, 1, height - 1) for x in great])
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for x in great:
                painter.drawPolygon(QPolygonF([QPointF(x + a * radius, height / 2 + b * radius) for a, b in _CORNERS]))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (value := self._nearest(event.position().x())) != self._under:
            self._under = value
            self.setCursor(Qt.CursorShape.ArrowCursor if value < 0 else Qt.CursorShape.PointingHandCursor)
            if value < 0:
                QToolTip.hideText()
                self.left.emit()
            else:
                self.hovered.emit(value)

    def leaveEvent(self, event: QEvent) -> None:
        self._under = -1
        self.left.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (value := self._nearest(event.position().x())) >= 0:
            self.picked.emit(value)

    def _nearest(self, x: float) -> int:
        """The value of the mark that the pointer is at, or -1. A great one is found from a little further."""

        def distance(value: int) -> float:
            return abs(self.x_of(value) - x) - 2 * (self.marks[value] is Weight.GREAT)

        return min((value for value in self.marks if distance(value) <= px(_REACH)), key=distance, default=-1)
