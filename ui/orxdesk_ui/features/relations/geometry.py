"""The shapes of a laid-out web: each thing's box, and each tie's line, arrow and label."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from math import hypot

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainterPath, QPolygonF

from orxdesk.features.relations.rules.ties import Tie
from orxdesk.features.relations.rules.web import HEIGHT, WIDTH, Point, Web
from orxdesk_ui.theme.fonts import SANS, face

MARK = 14
"""The room in a label for the sign of a secret."""
_LABEL_HEIGHT, _WIDEST_LABEL = 16, 170
_BOW = 54
"""How far apart the lines between the same two things are bent."""
_ALONG = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74)
"""The places on its line that a label tries, in order."""
_GRID = 200


class Line(Struct, frozen=True):
    tie: Tie
    path: QPainterPath
    arrow: QPolygonF
    label: str
    label_rect: QRectF

    @property
    def bounds(self) -> QRectF:
        return (self.path.controlPointRect() | self.label_rect).adjusted(-8, -8, 8, 8)


@cache
def web_font(size: int = 12, *, bold: bool = False) -> QFont:
    """An unhinted font, whose widths hold at any zoom. The default is that of the labels."""
    font = face(SANS, size, bold=bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def box_at(middle: QPointF) -> QRectF:
    return QRectF(middle.x() - WIDTH / 2, middle.y() - HEIGHT / 2, WIDTH, HEIGHT)


class WebGeometry:
    def __init__(self, web: Web, places: Mapping[int, Point]) -> None:
        self.web = web
        self.boxes = {key: box_at(QPointF(*places[key])) for key in web.nodes}
        self._bows, self._metrics = _bows(web.ties), QFontMetricsF(web_font())
        taken = _Taken(self.boxes.values())
        self.lines = [self._line(tie, bow, taken) for tie, bow in zip(web.ties, self._bows, strict=True)]

    @property
    def places(self) -> dict[int, Point]:
        return {key: (round(box.center().x()), round(box.center().y())) for key, box in self.boxes.items()}

    @property
    def bounds(self) -> QRectF:
        whole = QRectF()
        for rect in (*self.boxes.values(), *(line.label_rect for line in self.lines)):
            whole |= rect
        return whole.adjusted(-10, -16, 10, 10)

    def at(self, point: QPointF, *, but: int | None = None) -> int | None:
        """The thing whose box holds a point."""
        return next((key for key, box in reversed(self.boxes.items()) if key != but and box.contains(point)), None)

    def move(self, key: int, middle: QPointF) -> None:
        """Move one box with its own lines, quickly enough for a drag."""
        self.boxes[key] = box_at(middle)
        for n, line in enumerate(self.lines):
            if key in (line.tie.a_id, line.tie.b_id):
                self.lines[n] = self._line(line.tie, self._bows[n], _Taken(()))

    def _line(self, tie: Tie, bow: float, taken: "_Taken") -> Line:
        a, b = self.boxes[tie.a_id].center(), self.boxes[tie.b_id].center()
        way = _unit(b - a)
        # Labels are wide, so lines that run down the page need more room between them.
        bend = (a + b) / 2 + QPointF(-2.6 * way.y(), way.x()) * bow
        start, end = _edge(a, bend), _edge(b, bend)
        path = QPainterPath(start)
        path.quadTo(bend, end)
        back = _unit(bend - end) * 9
        wing = QPointF(-back.y(), back.x()) * 0.42
        arrow = QPolygonF([] if tie.mutual else [end, end + back + wing, end + back - wing])
        label = self._metrics.elidedText(tie.label, Qt.TextElideMode.ElideRight, _WIDEST_LABEL)
        width = self._metrics.horizontalAdvance(label) + 8 + MARK * tie.secret
        room = QRectF(-width / 2, -_LABEL_HEIGHT / 2, width, _LABEL_HEIGHT)
        spots = (room.translated(path.pointAtPercent(share)) for share in _ALONG)
        spot = next((each for each in spots if taken.is_free(each)), room.translated(path.pointAtPercent(0.5)))
        taken.add(spot)
        return Line(tie, path, arrow, label, spot)


class _Taken:
    """The rectangles that a label should keep off, filed by the squares of a grid."""

    def __init__(self, rects: Iterable[QRectF]) -> None:
        self._squares = defaultdict[Point, list[QRectF]](list)
        for rect in rects:
            self.add(rect)

    def add(self, rect: QRectF) -> None:
        for square in _squares(rect):
            self._squares[square].append(rect)

    def is_free(self, rect: QRectF) -> bool:
        return not any(rect.intersects(other) for square in _squares(rect) for other in self._squares[square])


def _squares(rect: QRectF) -> list[Point]:
    across = range(int(rect.left() // _GRID), int(rect.right() // _GRID) + 1)
    return [(x, y) for y in range(int(rect.top() // _GRID), int(rect.bottom() // _GRID) + 1) for x in across]


def _bows(ties: Iterable[Tie]) -> list[float]:
    """How far to its own right each tie bends. One that is alone between its two things is straight."""
    listed, between = list(ties), defaultdict[frozenset[int], list[int]](list)
    for n, tie in enumerate(listed):
        between[frozenset((tie.a_id, tie.b_id))].append(n)
    bows = [0.0] * len(listed)
    for numbers in between.values():
        for rank, n in enumerate(numbers):
            bows[n] = (rank - (len(numbers) - 1) / 2) * _BOW * (1 if listed[n].a_id < listed[n].b_id else -1)
    return bows


def _unit(way: QPointF) -> QPointF:
    return way / length if (length := hypot(way.x(), way.y())) else QPointF(1, 0)


def _edge(middle: QPointF, towards: QPointF) -> QPointF:
    """Where a line from the middle of a box leaves it."""
    way = _unit(towards - middle)
    return middle + way / max(abs(way.x()) / (WIDTH / 2 + 4), abs(way.y()) / (HEIGHT / 2 + 4))
