"""Paints the land for print, in vectors. Each side has its hatching and its letter, so colour is not needed."""

from collections.abc import Collection, Iterator
from string import ascii_uppercase

from msgspec.structs import replace
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QTransform, qGray
from PySide6.QtWidgets import QStyleOptionGraphicsItem

from orxdesk.games.realm.rules.map.drawing import Drawing, DrawingKind
from orxdesk.games.realm.rules.model import Side
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.storage.geography_cache import geography_of
from orxdesk.lazy import lazy_imports
from orxdesk.pictures import MAP_SIDE
from orxdesk_ui.games.realm.map.scenery import Scenery, path_of
from orxdesk_ui.printing.pen import BLACK, FAINT, GREY, PT, WHITE
from orxdesk_ui.theme import colours
from orxdesk_ui.widgets.pictures import stored_image

with lazy_imports():  # Shapely is slow to import.
    import shapely

    from orxdesk.games.realm.rules.map.shapes import filled, rings

_HATCHINGS = [
    ((45,), Qt.PenStyle.SolidLine),
    ((0,), Qt.PenStyle.SolidLine),
    ((135,), Qt.PenStyle.DotLine),
    ((90,), Qt.PenStyle.SolidLine),
    ((0,), Qt.PenStyle.DotLine),
    ((45, 135), Qt.PenStyle.SolidLine),
    ((135,), Qt.PenStyle.SolidLine),
    ((0,), Qt.PenStyle.DashLine),
    ((0, 90), Qt.PenStyle.SolidLine),
    ((90,), Qt.PenStyle.DashLine),
    ((45,), Qt.PenStyle.DashLine),
]
_HATCH_PITCHES = (5 * PT, 2.6 * PT, 9 * PT)
_SMALLEST = {DrawingKind.RELIEF: 0.12 * PT, DrawingKind.SITES: 0.1 * PT, DrawingKind.NUMBERS: 0.3 * PT}
"""Paper to a map unit, below which these would be specks."""
_SEA_ROOM = 44
SHADE = QColor(0, 0, 0, 64)


class RealmChart:
    """The land. Its `rect` is in map units, and `paint` takes the transform from those to paper."""

    def __init__(self, realm: Realm, underlay: bytes | None, *, coloured: bool, changed: Collection[int] = ()) -> None:
        """The domains that `changed` hands are shaded."""
        self.realm, self.coloured, self.changed = realm, coloured, changed
        domains, self._geography = realm.domains.values(), geography_of(realm)
        self._underlay = _faded(stored_image(underlay, MAP_SIDE), coloured=coloured)
        self.regions = {key: path_of(shape) for key, shape in self._geography.regions.items()}
        self._scenery = sorted(
            (
                Scenery(each if coloured else _in_grey(each))
                for each in realm.drawings
                if each.ink not in (DrawingKind.LAND, DrawingKind.REGION)
            ),
            key=Scenery.zValue,
        )
        self._tiles = path_of([ring for each in realm.drawings if each.ink is DrawingKind.TILES for ring in each.shape])
        self._coast = path_of(self._geography.land)
        self.sides = [side for side in realm.sides.values() if any(d.side_id == side.id for d in domains)]
        self._territories = {side.id: self._territory(side) for side in self.sides}
        self.rect = self._underlay_rect() or self._coast.boundingRect().adjusted(*[-_SEA_ROOM] * 2, *[_SEA_ROOM] * 2)
        for each in self._scenery:
            self.rect |= each.boundingRect()
        for x, y in (*((d.x, d.y) for d in domains), *((mark.x, mark.y) for mark in realm.marks.values())):
            self.rect |= QRectF(x - 70, y - 40, 140, 80)

    def letter(self, side_id: int) -> str:
        """The letter that stands for a side, which stays the same as other sides rise and fall."""
        lap, n = divmod(list(self.realm.sides).index(side_id), len(ascii_uppercase))
        return ascii_uppercase[n] + (str(lap + 1) if lap else "")

    def paint(self, painter: QPainter, placing: QTransform) -> None:
        if underlay := self._underlay_rect():
            painter.drawImage(placing.mapRect(underlay), self._underlay)
        else:
            for n, ripple in enumerate(self._geography.ripples):
                painter.strokePath(placing.map(path_of(ripple)), _pen(FAINT, 0.45 - 0.1 * n))
            self._paint_scenery(painter, placing, under=True)
        # The screen's outline of a tile is one pixel wide, which a printer would lose.
        painter.strokePath(placing.map(self._tiles), _pen(GREY, 0.3))
        for key in self.changed:
            painter.fillPath(placing.map(self.regions[key]), SHADE)
        for side in self.sides:
            self.paint_ground(painter, placing.map(self._territories[side.id]), side)
        self._paint_scenery(painter, placing, under=False)
        for region in self.regions.values():
            painter.strokePath(placing.map(region), _pen(GREY, 0.4))
        for territory in self._territories.values():
            painter.strokePath(placing.map(territory), _pen(BLACK, 1.1))
        if not underlay:
            painter.strokePath(placing.map(self._coast), _pen(BLACK, 1.3))

    def paint_ground(self, painter: QPainter, area: QPainterPath, side: Side) -> None:
        """`area` is on the paper, so hatching is as fine at any scale, and on the legend's swatches."""
        if self.coloured:
            wash = QColor(side.colour)
            wash.setAlphaF(0.28)
            painter.fillPath(area, wash)
        angles, style, pitch = hatching(list(self.realm.sides).index(side.id))
        painter.save()
        painter.setClipPath(area, Qt.ClipOperation.IntersectClip)
        painter.setPen(_pen(QColor("#8c8c8c"), 0.9 if style is Qt.PenStyle.DotLine else 0.3, style))
        for angle in angles:
            for line in _parallels(area.boundingRect(), angle, pitch):
                painter.drawLine(line)
        painter.restore()

    def signs(self, scale: float) -> dict[tuple[DrawingKind, str], Drawing]:
        """One of each sort of relief, site and line that shows at this scale."""
        drawings = (each.drawing for each in self._scenery if each.drawing.points)
        shown = (
            d
            for d in drawings
            if d.ink not in (DrawingKind.TILES, DrawingKind.NUMBERS) and scale >= _SMALLEST.get(d.ink, 0)
        )
        return {(d.ink, d.text if d.ink in _SMALLEST else ""): d for d in shown}

    def _territory(self, side: Side) -> QPainterPath:
        held = (self._geography.regions[d.id] for d in self.realm.domains.values() if d.side_id == side.id)
        # Neighbours' edges differ in the last decimal, so they are swollen a hair to merge.
        return path_of(rings(shapely.union_all([filled(shape).buffer(0.2, quad_segs=1) for shape in held])))

    def _underlay_rect(self) -> QRectF | None:
        if (underlay := self.realm.underlay) is None or self._underlay.isNull():
            return None
        height = underlay.width * self._underlay.height() / self._underlay.width()
        return QRectF(underlay.x - underlay.width / 2, underlay.y - height / 2, underlay.width, height)

    def _paint_scenery(self, painter: QPainter, placing: QTransform, *, under: bool) -> None:
        for each in self._scenery:
            if (each.zValue() < 0) == under and placing.m11() >= _SMALLEST.get(each.drawing.ink, 0):
                paint_scenery(each, placing, painter)


def paint_scenery(scenery: Scenery, placing: QTransform, painter: QPainter) -> None:
    option = QStyleOptionGraphicsItem()
    option.exposedRect = scenery.boundingRect()
    painter.save()
    painter.setTransform(placing, combine=True)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    with colours.using(colours.PAPER):
        scenery.paint(painter, option)
    painter.restore()


def hatching(n: int) -> tuple[tuple[int, ...], Qt.PenStyle, float]:
    """The angles, stroke and pitch of the nth side's. When the patterns run out they come again closer, then wider."""
    lap, n = divmod(n, len(_HATCHINGS))
    return (*_HATCHINGS[n], _HATCH_PITCHES[lap % len(_HATCH_PITCHES)])


def _in_grey(drawing: Drawing) -> Drawing:
    """Tiles keep their order from light to dark, but all are pale enough to draw on."""
    level = (qGray(QColor(drawing.tint).rgb()) + 255) // 2 if drawing.ink is DrawingKind.TILES else 40
    return replace(drawing, tint=QColor(level, level, level).name())


def _faded(picture: QImage, *, coloured: bool) -> QImage:
    """The picture made pale, so that borders and hatching stand out from it however dark it is."""
    if picture.isNull():
        return picture
    faded = QImage(picture.size(), QImage.Format.Format_RGB32)
    faded.fill(WHITE)
    with QPainter(faded) as painter:
        painter.setOpacity(0.6)
        painter.drawImage(0, 0, picture)
    return faded if coloured else faded.convertToFormat(QImage.Format.Format_Grayscale8)


def halo(painter: QPainter, rect: QRectF) -> None:
    """Clears the hatching from under writing."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(WHITE)
    painter.drawRoundedRect(rect, 2 * PT, 2 * PT)


def _pen(ink: QColor, points: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(ink, points * PT, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def _parallels(rect: QRectF, angle: float, pitch: float) -> Iterator[QLineF]:
    reach = QLineF(rect.topLeft(), rect.center()).length()
    turning = QTransform.fromTranslate(*rect.center().toTuple()).rotate(-angle)
    for n in range(-int(reach // pitch), int(reach // pitch) + 1):
        yield turning.map(QLineF(QPointF(-reach, n * pitch), QPointF(reach, n * pitch)))
