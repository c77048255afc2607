"""The map's tools. Each is a small state machine, and one gesture is at most one action."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsView

from orxdesk.actions.realm.mapping import LinkDomains, PlaceDomain
from orxdesk.actions.realm.play import Ship
from orxdesk.rules.realm.realm import Domain, Stock, link_between
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.realm.map_scene import MapScene
from orxdesk_ui.games.realm.marker import STOCK_ICONS
from orxdesk_ui.theme.colours import LIGHT
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.theme.icons import paint_icon
from orxdesk_ui.widgets.carried import Carried
from orxdesk_ui.widgets.flow import discard


class Tool:
    """Points are in the scene. A press that no tool takes up pans the map."""

    hint = ""

    def __init__(
        self, desk: Desk, view: QGraphicsView, scene: MapScene, select: Callable[[int | None], object]
    ) -> None:
        self.desk, self.view, self.scene, self.select = desk, view, scene, select
        self.held: Domain | None = None

    def click(self, point: QPointF) -> None:
        domain = self.scene.domain_at(point)
        self.select(domain.id if domain else None)

    def pick_up(self, point: QPointF) -> bool:
        self.held = self.scene.domain_at(point)
        return self.held is not None

    def drag(self, held: Domain, point: QPointF) -> None:
        self.scene.stretch_band(held, point)

    def drop(self, held: Domain, point: QPointF) -> None:
        raise NotImplementedError

    def let_go(self) -> None:
        self.held = None
        self.scene.stretch_band(None, QPointF())


class PlayTool(Tool):
    hint = tr("Click a domain to play it. Drag its stock to a neighbour to ship it.")
    _what = Stock.GOODS
    _carried: Carried | None = None

    def pick_up(self, point: QPointF) -> bool:
        for marker in self.scene.markers.values():
            if what := marker.token_at(point):
                self.carry(marker.domain, what)
                return True
        return False

    def carry(self, domain: Domain, what: Stock) -> None:
        realm = self.scene.realm
        self.held, self._what = domain, what
        self._carried = Carried(self.view, px(32), self._paint_token)
        lawful = (
            d.id for d in realm.neighbours(domain) if not Ship(origin=domain.id, to=d.id, what=what).objection(realm)
        )
        self.scene.light(set(lawful))

    def drag(self, held: Domain, point: QPointF) -> None:
        super().drag(held, point)
        if self._carried:
            self._carried.follow(self.view.viewport().mapToGlobal(self.view.mapFromScene(point)) + QPoint(14, 14))

    def drop(self, held: Domain, point: QPointF) -> None:
        if (target := self.scene.domain_at(point)) and target.id != held.id:
            self.desk.run(Ship(origin=held.id, to=target.id, what=self._what))

    def let_go(self) -> None:
        super().let_go()
        self.scene.light(set())
        if self._carried:
            discard(self._carried)
            self._carried = None

    def _paint_token(self, painter: QPainter, rect: QRectF) -> None:
        painter.setPen(QColor(LIGHT.ink))
        painter.setBrush(QColor(LIGHT.land))
        painter.drawEllipse(rect.adjusted(1, 1, -1, -1))
        paint_icon(painter, STOCK_ICONS[self._what], rect.adjusted(6, 6, -6, -6), QColor(LIGHT.ink))


class AddTool(Tool):
    hint = tr("Click where the new domain stands, or press Enter to put it where there is room.")
    place: Callable[[QPointF | None], object]

    def click(self, point: QPointF) -> None:
        self.place(point)

    def pick_up(self, point: QPointF) -> bool:
        return False


class MoveTool(Tool):
    hint = tr("Drag a domain to move it, or nudge the selected one with Shift and the arrow keys.")
    _grip = QPointF()

    def pick_up(self, point: QPointF) -> bool:
        if super().pick_up(point) and self.held:
            self._grip = QPointF(self.held.x, self.held.y) - point
        return self.held is not None

    def drag(self, held: Domain, point: QPointF) -> None:
        self.scene.markers[held.id].setPos(point + self._grip)

    def drop(self, held: Domain, point: QPointF) -> None:
        spot = (point + self._grip).toPoint()
        self.desk.run(PlaceDomain(domain=held.id, x=spot.x(), y=spot.y()))

    def let_go(self) -> None:
        if self.held and (marker := self.scene.markers.get(self.held.id)):
            marker.show_domain(marker.domain)
        super().let_go()


class LinkTool(Tool):
    hint = tr("Drag from one domain to another to link them, or to take their link away.")

    def drop(self, held: Domain, point: QPointF) -> None:
        if (other := self.scene.domain_at(point)) and other.id != held.id:
            self.desk.run(
                LinkDomains(a=held.id, b=other.id, remove=link_between(held, other) in self.scene.realm.links)
            )
