"""The realm drawn: sea, coast, regions in their sides' colours, links and seats."""

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsLineItem, QGraphicsPathItem, QGraphicsScene

from orxdesk.rules.realm.geography import Shape, survey
from orxdesk.rules.realm.realm import Domain, Realm, Side
from orxdesk.text import tr
from orxdesk_ui.games.realm.marker import Marker
from orxdesk_ui.theme.colours import blend, colour, colours
from orxdesk_ui.widgets.basics import tip


def region_colour(side: Side) -> QColor:
    """A wash of the side's colour, weak enough that names stay readable on any."""
    return blend(colour("land"), QColor(side.colour), 0.36 if colours().dark else 0.48)


def _path(shape: Shape) -> QPainterPath:
    path = QPainterPath()
    for ring in shape:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in ring]))
        path.closeSubpath()
    return path


def _pen(tint: QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    pen = QPen(tint, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    pen.setCosmetic(True)
    return pen


class MapScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.realm = Realm()
        self.selected: int | None = None
        self.markers: dict[int, Marker] = {}
        self._places: dict[int, tuple[int, int]] = {}
        self._regions: dict[int, QGraphicsPathItem] = {}
        self._ripples = [self._layer(-1) for _ in range(3)]
        self._coast, self._links, self._outline, self._own_links = (self._layer(z) for z in (1, 1, 2, 2))
        self._band = QGraphicsLineItem()
        self._band.setZValue(2)
        self.addItem(self._band)
        self._band.hide()

    @property
    def land_rect(self) -> QRectF:
        return self._coast.path().boundingRect()

    def show_realm(self, realm: Realm, selected: int | None) -> None:
        self.realm, self.selected = realm, selected
        for gone in self.markers.keys() - realm.domains.keys():
            self.removeItem(self.markers.pop(gone))
            self.removeItem(self._regions.pop(gone))
        for domain in realm.domains.values():
            if domain.id not in self.markers:
                self.markers[domain.id], self._regions[domain.id] = Marker(domain), self._layer(0)
                self.addItem(self.markers[domain.id])
            self.markers[domain.id].show_domain(domain)
            about = tr(
                "{name}, a {type} of {side}",
                name=domain.name,
                type=tr(domain.type),
                side=realm.sides[domain.side_id].name,
            )
            self.markers[domain.id].setToolTip(tip(about))
        if (places := {domain.id: (domain.x, domain.y) for domain in realm.domains.values()}) != self._places:
            self._places = places
            self._survey()
        self._links.setPath(self._link_path(None))
        self._own_links.setPath(self._link_path(selected) if selected else QPainterPath())
        self._outline.setPath(self._regions[selected].path() if selected else QPainterPath())
        self.restyle()

    def restyle(self) -> None:
        self.setBackgroundBrush(colour("sea"))
        for n, ripple in enumerate(self._ripples):
            ripple.setPen(_pen(colour("ink", 0.2 - 0.06 * n), 1))
        self._coast.setPen(_pen(colour("ink", 0.85), 1.6))
        self._links.setPen(_pen(colour("ink", 0.5), 1.4, Qt.PenStyle.DotLine))
        self._own_links.setPen(_pen(colour("ink", 0.8), 1.8, Qt.PenStyle.DashLine))
        self._outline.setPen(_pen(colour("accent"), 3))
        self._band.setPen(_pen(colour("accent"), 2.5, Qt.PenStyle.DashLine))
        fills = {side.id: region_colour(side) for side in self.realm.sides.values()}
        border = _pen(colour("ink", 0.4), 1)
        for domain_id, region in self._regions.items():
            self.markers[domain_id].ground = fills[self.realm.domains[domain_id].side_id]
            region.setBrush(QBrush(self.markers[domain_id].ground))
            region.setPen(border)

    def domain_at(self, point: QPointF) -> Domain | None:
        return next((self.realm.domains[key] for key, region in self._regions.items() if region.contains(point)), None)

    def stretch_band(self, start: Domain | None, end: QPointF) -> None:
        """A line from a domain to the pointer, or none."""
        self._band.setVisible(start is not None)
        if start:
            self._band.setLine(QLineF(QPointF(start.x, start.y), end))

    def light(self, domain_ids: set[int]) -> None:
        for domain_id, marker in self.markers.items():
            marker.light(domain_id in domain_ids)

    def _layer(self, z: int) -> QGraphicsPathItem:
        item = QGraphicsPathItem()
        item.setZValue(z)
        self.addItem(item)
        return item

    def _survey(self) -> None:
        geography = survey(self._places)
        self._coast.setPath(_path(geography.land))
        for n, ripple in enumerate(self._ripples):
            ripple.setPath(_path(geography.ripples[n] if geography.ripples else []))
        for domain_id, shape in geography.regions.items():
            self._regions[domain_id].setPath(_path(shape))
        # Open sea on every side, to pan over and to build in.
        self.setSceneRect(self.sceneRect().united(self.land_rect.adjusted(-4000, -4000, 4000, 4000)))

    def _link_path(self, only: int | None) -> QPainterPath:
        path = QPainterPath()
        for link in self.realm.links:
            if only is None or only in link:
                path.moveTo(*self._places[link[0]])
                path.lineTo(*self._places[link[1]])
        return path
