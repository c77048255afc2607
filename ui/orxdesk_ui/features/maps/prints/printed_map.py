"""Draws a keyed map on paper. The players' has white where the fog is, and is cropped to what is revealed."""

import math

import shapely
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from orxdesk.features.maps.pixels import MapPicture
from orxdesk.features.maps.rules import fog
from orxdesk.features.maps.rules.grid import distance_text, grid_lines, scale_bar
from orxdesk.features.maps.rules.model import GridShape, KeyedMap
from orxdesk.rules.polygons import polygons
from orxdesk.text import tr
from orxdesk_ui.printing import pen
from orxdesk_ui.printing.job import PrintJob
from orxdesk_ui.printing.marks import entity_key, link
from orxdesk_ui.printing.pen import BLACK, GREY, INCH, PT, Flowable, serif, write
from orxdesk_ui.widgets.pictures import qt_image

CAPTION = 22 * PT
"""The height of the line under a map, which has its scale."""
_PIXELS_AN_INCH = 240
_FINEST_GRID = 4 * PT
_GRID = QColor("#8c8c8c")
_LEAST_SHOWN = 0.25
"""The share of the picture's longer side that the players' page shows at least, so that one room is not blown up."""


class PrintedKeyedMap:
    """What one copy may show of a map. A `scale` is in lengths of paper to a pixel of the picture."""

    def __init__(self, job: PrintJob, keyed_map: KeyedMap, *, margin: bool = True) -> None:
        self.map, self._picture = keyed_map, MapPicture(job.db, keyed_map)
        # A picture that cannot be read is refused now, and not while a page is being painted.
        self._picture.decode()
        self._bounds = self.area = QRectF(0, 0, keyed_map.width, keyed_map.height)
        self._fog = fog.fogged_area(keyed_map) if job.choices.players else shapely.Polygon()
        inside = shapely.box(1, 1, keyed_map.width - 1, keyed_map.height - 1)
        self._fog_edge = shapely.intersection(shapely.MultiPolygon(list(polygons(self._fog))).boundary, inside)
        if job.choices.players and (revealed := fog.revealed_bounds(keyed_map)):
            self.area = QRectF(QPointF(*revealed[:2]), QPointF(*revealed[2:]))
            if margin:
                longest = max(keyed_map.width, keyed_map.height)
                x, y = (max(longest / 50, (_LEAST_SHOWN * longest - side) / 2) for side in self.area.size().toTuple())
                self.area = self.area.adjusted(-x, -y, x, y) & self._bounds

    def scale_to_fit(self, width: float, height: float) -> float:
        return min(width / self.area.width(), height / self.area.height())

    def shows_any_of(self, scale: float, part: QRectF) -> bool:
        """Whether anything is revealed in a part of the drawing."""
        return not shapely.covers(self._fog, shapely.box(*_corners(self._in_pixels(scale, part))))

    def figure(self, width: float, tallest: float, caption: str = "") -> list[Flowable]:
        """The whole map with its pins, centred, and a line under it. Together they are no taller than `tallest`."""
        scale = self.scale_to_fit(width, tallest - CAPTION)
        size = self.area.size() * scale
        left = (width - size.width()) / 2

        def paint(painter: QPainter) -> None:
            painter.translate(left, 0)
            self.paint_whole(scale, painter)
            pen.outline(painter, GREY, 0.4)
            painter.drawRect(QRectF(QPointF(), size))
            self._paint_markers(painter, scale, size)

        def paint_under(painter: QPainter) -> None:
            room = max(size.width(), 0.6 * width)
            painter.translate((width - room) / 2, 0)
            self._paint_caption(painter, scale, room, caption)

        return [Flowable(size.height(), paint, keep_with_next=True), Flowable(CAPTION, paint_under)]

    def paint_whole(self, scale: float, painter: QPainter) -> None:
        self.paint_part(scale, QRectF(QPointF(), self.area.size() * scale), painter)

    def paint_part(self, scale: float, part: QRectF, painter: QPainter) -> None:
        """Paint the picture and the grid in a part of the drawing, with that part's corner at the origin."""
        area = self._in_pixels(scale, part)
        box = area.toAlignedRect() & self._bounds.toRect()
        side = math.ceil(max(box.width(), box.height()) * scale / INCH * _PIXELS_AN_INCH)
        image = self._picture.image(side, (box.x(), box.y(), box.x() + box.width(), box.y() + box.height()))
        painter.save()
        painter.setClipRect(QRectF(QPointF(), part.size()), Qt.ClipOperation.IntersectClip)
        painter.scale(scale, scale)
        painter.translate(-area.topLeft())
        painter.drawImage(QRectF(box), qt_image(image))
        if self.map.grid.cell * scale >= _FINEST_GRID:
            painter.setPen(QPen(_GRID, 0.25 * PT / scale))
            painter.drawLines([QLineF(*line) for line in grid_lines(self.map.grid, *_corners(area))])
        # Or a white room would run into the white of the fog.
        painter.setPen(QPen(GREY, 0.8 * PT / scale, Qt.PenStyle.DashLine))
        for edge in shapely.get_parts(self._fog_edge):
            painter.drawPolyline([QPointF(x, y) for x, y in shapely.get_coordinates(edge).tolist()])
        painter.restore()

    def _in_pixels(self, scale: float, part: QRectF) -> QRectF:
        return QRectF(self.area.topLeft() + part.topLeft() / scale, part.size() / scale)

    def _paint_markers(self, painter: QPainter, scale: float, size: QSizeF) -> None:
        radius = (7 if len(self.map.pins) <= 60 else 5) * PT

        def on_paper(x: int, y: int) -> QPointF:
            at = (QPointF(x, y) - self.area.topLeft()) * scale
            return QPointF(
                max(radius, min(at.x(), size.width() - radius)), max(radius, min(at.y(), size.height() - radius))
            )

        if self.map.party and self.area.contains(*self.map.party):
            pen.paint_tag(painter, on_paper(*self.map.party), tr("Party"), 6 * PT)
        for pin in self.map.pins:
            at, reach = on_paper(pin.x, pin.y), QPointF(radius, radius)
            pen.outline(painter, pen.WHITE, 2)
            painter.drawEllipse(at, radius, radius)
            pen.paint_tag(painter, at, str(pin.number), radius, dark=True)
            link(painter, QRectF(at - reach, at + reach), entity_key(pin.target_id))

    def _paint_caption(self, painter: QPainter, scale: float, width: float, caption: str) -> None:
        font, baseline, taken = serif(9, italic=True), 12 * PT, 0.0
        if self.map.scale:
            pixels, words = scale_bar(self.map.scale, width / 5 / scale)
            left = width - pixels * scale
            pen.outline(painter, BLACK, 0.7)
            ends = ((left, 7 * PT), (left, baseline), (width, baseline), (width, 7 * PT))
            painter.drawPolyline([QPointF(*each) for each in ends])
            write(painter, left - 5 * PT, baseline, words, serif(9), align=1)
            taken = pixels * scale + pen.width_of(words, serif(9)) + 15 * PT
        words = " · ".join(filter(None, (caption, cell_text(self.map))))
        write(painter, 0, baseline, pen.fitted(words, font, width - taken), font, ink=GREY)


def cell_text(keyed_map: KeyedMap) -> str:
    """What a cell of the grid stands for, or nothing if the map has no grid or no scale."""
    if keyed_map.scale is None or keyed_map.grid.shape is GridShape.NONE:
        return ""
    words = "A square is {length}" if keyed_map.grid.shape is GridShape.SQUARE else "A hex is {length}"
    return tr(words, length=distance_text(keyed_map.scale, keyed_map.grid.cell))


def _corners(rect: QRectF) -> tuple[float, float, float, float]:
    return rect.left(), rect.top(), rect.right(), rect.bottom()
