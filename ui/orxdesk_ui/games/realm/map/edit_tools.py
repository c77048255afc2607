"""The tools that change the map itself."""

import math
from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QPointF

from orxdesk.actions.things import Set
from orxdesk.games.realm.actions.map_annotations import WriteMark
from orxdesk.games.realm.actions.map_editing import LinkDomains, PlaceDomain, Reshape
from orxdesk.games.realm.rules.map.placement import CLOSEST
from orxdesk.games.realm.rules.model import Domain, Mark
from orxdesk.games.realm.rules.realm import pair
from orxdesk.text import tr
from orxdesk_ui.games.realm.map.domain_item import DomainItem
from orxdesk_ui.games.realm.map.tools import Tool
from orxdesk_ui.widgets.map_view.directions import nearest_towards

_NUDGE = 20
_CLAIM_STEP = 55


class EditTool(Tool):
    """A tool with which Shift and an arrow nudge the selected domain."""

    def push(self, way: QPointF) -> None:
        if domain := self.scene.focus:
            spot = (QPointF(domain.x, domain.y) + way * _NUDGE).toPoint()
            self.desk.run(PlaceDomain(domain=domain.id, x=spot.x(), y=spot.y()))


class AddTool(EditTool):
    hint = tr("Click where the new domain stands, or press Enter to put it where there is room.")
    place: Callable[[QPointF | None], object]

    def click(self, point: QPointF) -> None:
        self.place(point)

    def pick_up(self, point: QPointF) -> bool:
        return False

    def enter(self) -> bool:
        self.place(None)
        return True


class MoveTool(EditTool):
    hint = tr("Drag a domain, a label or a pin to move it. Shift and the arrow keys nudge the selected domain.")
    _grip = QPointF()

    def pick_up(self, point: QPointF) -> bool:
        self.held = self.scene.mark_at(point) or self.scene.domain_at(point)
        if self.held:
            self._grip = QPointF(self.held.x, self.held.y) - point
        return self.held is not None

    def drag(self, held: Domain | Mark, point: QPointF) -> None:
        self._put(held, point + self._grip, carried=True)

    def drop(self, held: Domain | Mark, point: QPointF) -> None:
        spot = (point + self._grip).toPoint()
        x, y = spot.x(), spot.y()
        self.desk.run(
            WriteMark(id=held.id, x=x, y=y) if isinstance(held, Mark) else PlaceDomain(domain=held.id, x=x, y=y)
        )

    def let_go(self) -> None:
        if self.held:
            self._put(self.held, QPointF(self.held.x, self.held.y), carried=False)
        super().let_go()

    def _put(self, held: Domain | Mark, at: QPointF, *, carried: bool) -> None:
        if item := self.scene.writings.get(held) if isinstance(held, Mark) else self.scene.markers.get(held.id):
            item.setPos(at)
            if isinstance(item, DomainItem):
                item.carried = carried


class ReshapeTool(Tool):
    hint = tr("Drag from a domain to land or sea to claim it, or press Shift and an arrow. Click a dot to give it up.")

    def click(self, point: QPointF) -> None:
        domain, at = self.scene.domain_at(point), point.toPoint()
        if domain and any(math.dist(spot, (at.x(), at.y())) < CLOSEST for spot in domain.claims):
            self.desk.run(Reshape(domain=domain.id, x=at.x(), y=at.y(), remove=True))
        else:
            super().click(point)

    def drop(self, held: Domain | Mark, point: QPointF) -> None:
        self.desk.run(Reshape(domain=held.id, x=round(point.x()), y=round(point.y())))

    def push(self, way: QPointF) -> None:
        if domain := self.scene.focus:
            spots = ((domain.x, domain.y), *domain.claims)
            furthest = max(spots, key=lambda spot: spot[0] * way.x() + spot[1] * way.y())
            self.drop(domain, QPointF(*furthest) + way * _CLAIM_STEP)


class _PairTool(Tool):
    """A tool that acts on two domains, which are chosen by dragging from one to the other."""

    def join(self, first: Domain, second: Domain) -> None:
        raise NotImplementedError

    def drop(self, held: Domain | Mark, point: QPointF) -> None:
        if isinstance(held, Domain) and (other := self.scene.domain_at(point)) and other.id != held.id:
            self.join(held, other)

    def push(self, way: QPointF) -> None:
        if (held := self.scene.focus) and (
            other := nearest_towards(held, way, list(self.scene.realm.domains.values()))
        ):
            self.join(held, other)


class LinkTool(_PairTool):
    hint = tr("Drag from one domain to another, or press Shift and an arrow, to link or unlink them.")
    kind: Callable[[], str]

    def join(self, first: Domain, second: Domain) -> None:
        """A link of another kind becomes one of this kind."""
        realm, kind = self.scene.realm, self.kind()
        there = pair(first.id, second.id) in realm.links and realm.link_kind(first.id, second.id).key == kind
        named = kind if len(realm.rules.links) > 1 else None
        self.desk.run(LinkDomains(a=first.id, b=second.id, kind=named, remove=there))


class HandOverTool(_PairTool):
    hint = tr("Drag from one domain to another, or press Shift and an arrow, to hand the second to the first’s side.")

    def join(self, first: Domain, second: Domain) -> None:
        self.desk.run(Set(name=second.id, values={"side": first.side_id}))


class WriteTool(Tool):
    hint = tr("Click where it goes, or press Enter for the selected domain. Click one that is there to reword it.")
    kind: Literal["label", "pin"] = "label"

    def click(self, point: QPointF) -> None:
        if mark := self.scene.mark_at(point):
            self.desk.ask(tr("New words"), lambda text: self.desk.run(WriteMark(id=mark.id, text=text)), mark.text)
        else:
            x, y = round(point.x()), round(point.y())
            prompt = tr("The label") if self.kind == "label" else tr("The note")
            self.desk.ask(prompt, lambda text: self.desk.run(WriteMark(kind=self.kind, text=text, x=x, y=y)))

    def pick_up(self, point: QPointF) -> bool:
        return False

    def enter(self) -> bool:
        domain, middle = self.scene.focus, self.view.mapToScene(self.view.viewport().rect().center())
        offset = QPointF(0, 76) if self.kind == "label" else QPointF(58, 0)
        self.click(QPointF(domain.x, domain.y) + offset if domain else middle)
        return True
