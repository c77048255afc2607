"""The view of the domain map."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from orxdesk.games.realm.rules.model import Domain
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.realm.map.domain_item import EMBLEM_SCALE
from orxdesk_ui.games.realm.map.scene import MapScene
from orxdesk_ui.games.realm.map.tools import PlayTool
from orxdesk_ui.widgets.basics import theme_changed
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.map_view.directions import nearest_towards
from orxdesk_ui.widgets.map_view.view import MapView

_LINK_SCALE = 0.2


class DomainMapView(MapView):
    """Shows a `MapScene`, and takes stock that is dragged from a domain's card."""

    restyled = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.map = MapScene(self)
        self.play_tool = PlayTool(desk, self, self.map, self.picked.emit)
        self.tool = self.play_tool
        self.look_at(self.map)
        self.map.ground.show_links(False)

    def zoom_commands(self, owner: QWidget) -> list[QAction]:
        return [*super().zoom_commands(owner), command(owner, tr("Read a Pin…"), self.play_tool.offer_pins, "Shift+I")]

    def content_rect(self) -> QRectF:
        return self.map.land_rect.adjusted(-30, -24, 30, 30)

    def scale_changed(self) -> None:
        self.map.ground.show_links(bool(self.map.markers) and self.transform().m11() > _LINK_SCALE)
        self.map.show_from_afar(self.transform().m11() <= EMBLEM_SCALE)

    def select_towards(self, way: QPointF) -> None:
        if (selected := self.map.focus) is None:
            self.picked.emit(next(iter(self.map.realm.domains), None))
        elif target := nearest_towards(selected, way, list(self.map.realm.domains.values())):
            self.picked.emit(target.id)

    def bring_into_view(self, domain: Domain) -> None:
        self.ensureVisible(self.map.markers[domain.id], 20, 20)

    def drag_stock(self, what: str, at: QPoint) -> None:
        """From the selected domain's card. `at` is on the screen."""
        tool = self.play_tool
        if tool.held is None and self.isVisible() and self.map.live and (domain := self.map.focus):
            tool.carry(domain, what)
        if tool.held:
            tool.drag(tool.held, self.mapToScene(self.viewport().mapFromGlobal(at)))

    def drop_stock(self, at: QPoint) -> None:
        held, inside = self.play_tool.held, self.viewport().mapFromGlobal(at)
        self.play_tool.let_go()
        if held and self.viewport().rect().contains(inside):
            self.play_tool.drop(held, self.mapToScene(inside))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if theme_changed(event) and self.scene() is not None:
            self.map.restyle()
            self.restyled.emit()
