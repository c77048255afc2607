"""Paints a keyed map in layers: the picture, the grid, the fog, and then the pins and the party."""

from functools import cache

import shapely
from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF, QTransform
from sqlalchemy import Connection

from orxdesk.campaign import entities
from orxdesk.features.maps.pixels import MapPicture
from orxdesk.features.maps.rules import fog
from orxdesk.features.maps.rules.grid import grid_lines, scale_bar
from orxdesk.features.maps.rules.model import KeyedMap, Pin
from orxdesk.rules.polygons import polygons
from orxdesk.text import tr
from orxdesk_ui.features.maps import markers
from orxdesk_ui.features.maps.tiles import Tiles
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px, sans
from orxdesk_ui.widgets.map_view.painting import scale_of

PLAYERS_FOG = "#101114"
# A middling blue darkens a white picture and lightens a black one. Its hatching shows on a blue one.
_GM_FOG, _FOG_EDGE = QColor(62, 80, 128, 128), QColor(74, 104, 190)
_HATCH, _HATCH_SPACING = QColor(255, 255, 255, 70), 12
_GRID = QColor(20, 120, 200, 170)
_FINEST_GRID = 9
"""A grid whose cells would be smaller than this on the screen is left out."""
_NO_MAP = KeyedMap(id=0, name="", picture="", width=1, height=1)


class MapDrawing:
    """What a view shows of one map. The GM sees through the fog; the players' picture has nothing under it."""

    def __init__(self, owner: QObject, *, for_players: bool = False) -> None:
        self.map, self.tiles, self._for_players = _NO_MAP, Tiles(owner), for_players
        self.selected: int | None = None
        """The number of the selected pin."""
        self.pin_size = px(24)
        self.fogged_pins: set[int] = set()
        self.secret_pins: set[int] = set()
        self._fogged: shapely.Geometry = shapely.Polygon()
        self._whole_fog: QPainterPath | None = None

    @property
    def bounds(self) -> QRectF:
        return QRectF(0, 0, self.map.width, self.map.height)

    @property
    def selected_pin(self) -> Pin | None:
        return next((pin for pin in self.map.pins if pin.number == self.selected), None)

    def read(self, db: Connection, keyed_map: KeyedMap) -> bool:
        """Take in a map that was loaded from `db`. Returns whether it looks any different."""
        was, was_secret, self.map = self.map, self.secret_pins, keyed_map
        fog_differs = (was.id, was.fog) != (keyed_map.id, keyed_map.fog)
        if self._for_players or (was.id, was.picture) != (keyed_map.id, keyed_map.picture):
            picture, old = MapPicture(db, keyed_map, PLAYERS_FOG), self.tiles.picture
            if old is None or old.key != picture.key or fog_differs:
                self.tiles.show_picture(picture)
        area = fog.fogged_area(keyed_map)
        if fog_differs:
            self._fogged, self._whole_fog = area, None
        secret = entities.hidden_among(db, [keyed_map.id, *(pin.target_id for pin in keyed_map.pins)])
        self.secret_pins = {pin.number for pin in keyed_map.pins if {pin.target_id, keyed_map.id} & secret}
        self.fogged_pins = {pin.number for pin in keyed_map.pins if fog.is_fogged(area, pin.x, pin.y)}
        return was != keyed_map or was_secret != self.secret_pins

    def players_see(self, number: int) -> bool:
        return number not in self.fogged_pins and number not in self.secret_pins

    def paint(self, painter: QPainter, area: QRectF) -> None:
        """Paint the part of the map in `area`, with a painter that is set to the picture's pixels."""
        painter.save()
        if self.tiles.paint(painter, area):
            self._paint_grid(painter, area & self.bounds)
            painter.setPen(QPen(QColor(PLAYERS_FOG) if self._for_players else _FOG_EDGE, 0))
            painter.setBrush(QColor(PLAYERS_FOG) if self._for_players else _hatched_fog(scale_of(painter)))
            painter.drawPath(self._fog_in(area, 4 / scale_of(painter)))
            self._paint_markers(painter, area)
        else:
            box = painter.worldTransform().mapRect(self.bounds)
            painter.resetTransform()
            painter.setFont(sans())
            painter.setPen(markers.HALO if self._for_players else colour("muted"))
            words = self.tiles.problem or tr("Reading the picture…")
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, words)
        painter.restore()

    def paint_scale_bar(self, painter: QPainter, corner: QPointF, zoom: float, pixels: int) -> None:
        """Paint a bar of a round length, if the map has a scale, up and to the right from a `corner` of the widget."""
        if self.map.scale is None:
            return
        length, words = scale_bar(self.map.scale, 12 * pixels / zoom)
        end, tick = corner + QPointF(length * zoom, 0), QPointF(0, -pixels / 2)
        for ink, width in ((markers.INK, 5), (markers.HALO, 2)):
            painter.setPen(QPen(ink, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.SquareCap))
            painter.drawPolyline([corner + tick, corner, end, end + tick])
        markers.paint_label(painter, (corner + end) / 2 - QPointF(0, 2.1 * pixels), words, pixels)

    def _fog_in(self, area: QRectF, margin: float) -> QPainterPath:
        """The fog as a path. A pan paints only thin strips, and Qt would walk the whole path for each."""
        if area.contains(self.bounds):
            self._whole_fog = self._whole_fog or _path_of(self._fogged)
            return self._whole_fog
        box = area.adjusted(-margin, -margin, margin, margin)
        return _path_of(
            shapely.intersection(self._fogged, shapely.box(box.left(), box.top(), box.right(), box.bottom()))
        )

    def _paint_grid(self, painter: QPainter, area: QRectF) -> None:
        if self.map.grid.cell * scale_of(painter) >= _FINEST_GRID and not area.isEmpty():
            lines = grid_lines(self.map.grid, area.left(), area.top(), area.right(), area.bottom())
            painter.save()
            painter.setClipRect(self.bounds, Qt.ClipOperation.IntersectClip)
            painter.setPen(QPen(_GRID, 0))
            painter.drawLines([QLineF(*line) for line in lines])
            painter.restore()

    def _paint_markers(self, painter: QPainter, area: QRectF) -> None:
        size, to_screen = self.pin_size, painter.worldTransform()
        reach = (7 if self._for_players else 1) * size / scale_of(painter)
        left, top, right, bottom = area.left() - reach, area.top() - reach, area.right() + reach, area.bottom() + reach
        near = [pin for pin in self.map.pins if left <= pin.x <= right and top <= pin.y <= bottom]
        painter.resetTransform()
        for pin in near if self._for_players else ():
            below = to_screen.map(QPointF(pin.x, pin.y)) + QPointF(0, 0.62 * size)
            markers.paint_label(painter, below, pin.name, round(size / 2))
        for pin in sorted(near, key=lambda pin: pin.number == self.selected):
            at, shown = to_screen.map(QPointF(pin.x, pin.y)), self.players_see(pin.number)
            markers.paint_pin(painter, at, pin.number, size, shown=shown, selected=pin.number == self.selected)
        if self.map.party:
            markers.paint_party(painter, to_screen.map(QPointF(*self.map.party)), round(1.15 * size))


def _hatched_fog(zoom: float) -> QBrush:
    """Its lines keep their spacing on the screen, and move with the map."""
    brush = QBrush(_fog_texture())
    brush.setTransform(QTransform.fromScale(1 / zoom, 1 / zoom))
    return brush


@cache
def _fog_texture() -> QImage:
    texture = QImage(_HATCH_SPACING, _HATCH_SPACING, QImage.Format.Format_ARGB32_Premultiplied)
    texture.fill(_GM_FOG)
    with QPainter(texture) as painter:
        for n in range(_HATCH_SPACING):
            painter.fillRect(n, _HATCH_SPACING - 1 - n, 1, 1, _HATCH)
    return texture


def _path_of(area: shapely.Geometry) -> QPainterPath:
    path = QPainterPath()
    for ring in (ring for each in polygons(area) for ring in (each.exterior, *each.interiors)):
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in shapely.get_coordinates(ring).tolist()]))
    return path
