"""A drawing too large for one page, cut into tiles that overlap and are marked for joining."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from string import ascii_uppercase

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPen, QTransform

from orxdesk.text import tr
from orxdesk_ui.printing import pagination, pen, text
from orxdesk_ui.printing.paper import Frame, LogicalPage
from orxdesk_ui.printing.pen import BLACK, PT, Flowable

OVERLAP = 28.35 * PT
"""A centimetre."""
_Place = tuple[int, int]
"""A tile's row and column."""


def size_of_tiles(frame: Frame, across: int, down: int) -> QSizeF:
    """How large a drawing so many tiles hold."""
    return QSizeF(across * (frame.width - OVERLAP) + OVERLAP, down * (frame.height - OVERLAP) + OVERLAP)


def tile_counts(frame: Frame, size: QSizeF) -> tuple[int, int]:
    """How many tiles across and down a drawing takes."""
    across, down = (
        max(1, math.ceil((whole - OVERLAP - 1) / (tile - OVERLAP)))
        for whole, tile in ((size.width(), frame.width), (size.height(), frame.height))
    )
    return across, down


def even_starts(whole: float, part: float, count: int) -> list[float]:
    """Where `count` parts begin that are spread evenly from end to end of a length. A single one is centred."""
    return [(whole - part) / 2] if count == 1 else [n * (whole - part) / (count - 1) for n in range(count)]


class Tiling:
    """The tiles of a drawing of some `size` on paper. Only those whose part of it is `wanted` are printed."""

    def __init__(self, frame: Frame, size: QSizeF, wanted: Callable[[QRectF], bool] = lambda part: True) -> None:
        self._frame, self._size = frame, size
        across, down = tile_counts(frame, size)
        step_x, step_y = frame.width - OVERLAP, frame.height - OVERLAP
        self._parts = {
            (row, column): part
            for row in range(down)
            for column in range(across)
            if wanted(
                part := QRectF(column * step_x, row * step_y, frame.width, frame.height) & QRectF(QPointF(), size)
            )
        }

    def __len__(self) -> int:
        return len(self._parts)

    def plan(self, above: Sequence[Flowable], paint: Callable[[float, QPainter], object]) -> list[Flowable]:
        """`above`, how to join the tiles, and the drawing in small with its tiles named. `paint` takes a scale."""
        how = tr(
            "Cut each tile along its dashed lines, at the top and the left, and lay it over its neighbours so that "
            "the ringed crosses meet. The tiles overlap by a centimetre, and lie like this:"
        )
        front = [*above, *text.paragraph(how, self._frame.width), text.gap(8)]
        height = max(self._frame.height - pen.height_of(front) - PT, 200 * PT)
        scale = min(1, self._frame.width / self._size.width(), height / self._size.height())

        def paint_plan(painter: QPainter) -> None:
            paint(scale, painter)
            for place, part in self._parts.items():
                seen = part.adjusted(*(OVERLAP / 2 * way * joins for way, joins in self._edges(place)))
                pen.box(painter, rect := QTransform.fromScale(scale, scale).mapRect(seen))
                pen.paint_tag(painter, rect.center(), _name(place), min(9 * PT, scale * self._frame.width / 4))

        return [*front, Flowable(self._size.height() * scale, paint_plan)]

    def pages(self, paint: Callable[[QRectF, QPainter], object], footer: str) -> Iterator[LogicalPage]:
        """A page for each tile. `paint` draws a part of the drawing with that part's corner at the origin."""
        for place, part in self._parts.items():
            layers = [Flowable(0, partial(paint, part)), Flowable(0, partial(self._paint_seams, place))]
            yield pagination.logical_page(self._frame, layers, footer, tr("Tile {name}", name=_name(place)))

    def _edges(self, place: _Place) -> list[tuple[int, bool]]:
        """For the left, top, right and bottom of a tile: which way is inwards, and whether another tile joins there."""
        row, column = place
        others = (row, column - 1), (row - 1, column), (row, column + 1), (row + 1, column)
        return [(way, other in self._parts) for way, other in zip((1, 1, -1, -1), others, strict=True)]

    def _paint_seams(self, place: _Place, painter: QPainter) -> None:
        """A seam runs down the middle of each overlap. The tile that lies on top is cut along it."""
        (width, height), half = self._parts[place].size().toTuple(), OVERLAP / 2
        seams = (
            QLineF(half, 0, half, height),
            QLineF(0, half, width, half),
            QLineF(width - half, 0, width - half, height),
            QLineF(0, height - half, width, height - half),
        )
        for seam, (way, joins) in zip(seams, self._edges(place), strict=True):
            if joins and way > 0:
                painter.setPen(QPen(BLACK, 0.3 * PT, Qt.PenStyle.DashLine))
                painter.drawLine(seam)
            for at in map(seam.pointAt, (0.12, 0.88)) if joins else ():
                _paint_cross(painter, at)


def _paint_cross(painter: QPainter, at: QPointF) -> None:
    # The white under it shows on a dark picture.
    for ink, weight in ((pen.WHITE, 1.6), (BLACK, 0.4)):
        pen.outline(painter, ink, weight)
        painter.drawEllipse(at, 4 * PT, 4 * PT)
        for arm in (QPointF(8 * PT, 0), QPointF(0, 8 * PT)):
            painter.drawLine(at - arm, at + arm)


def _name(place: _Place) -> str:
    rounds, letter = divmod(place[0], len(ascii_uppercase))
    return f"{ascii_uppercase[letter] * (rounds + 1)}{place[1] + 1}"
