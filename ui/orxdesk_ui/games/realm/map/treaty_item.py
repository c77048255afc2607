"""A treaty on the map: a badge on the border of its two sides."""

from collections import defaultdict
from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from orxdesk.games.realm.rules import treaties, wars
from orxdesk.games.realm.rules.politics import Stance, Treaty
from orxdesk.games.realm.rules.realm import Link, Realm, pair
from orxdesk_ui.games.realm.map.piece_item import PieceItem
from orxdesk_ui.games.realm.politics.stance_words import ICONS
from orxdesk_ui.theme.colours import blend
from orxdesk_ui.theme.icons import paint_icon
from orxdesk_ui.widgets.basics import tip

_RADIUS = 21
_TINTS = {Stance.WAR: "#b3261e", Stance.ALLIANCE: "#2e6b3a"}


def badges(realm: Realm) -> dict[Treaty, QPointF]:
    """Where each war, alliance and homage is marked: on the middlemost link between its sides. Others get no badge."""
    shown = {pair(each.a_id, each.b_id): each for each in treaties.in_force(realm) if each.kind is not Stance.PEACE}
    crossings: dict[Link, list[QPointF]] = defaultdict(list)
    for a, b in realm.links if shown else ():
        one, other = realm.domains[a], realm.domains[b]
        if (sides := pair(one.side_id, other.side_id)) in shown:
            crossings[sides].append(QPointF((one.x + other.x) / 2, (one.y + other.y) / 2))
    return {shown[sides]: _middlemost(points) for sides, points in crossings.items()}


def _middlemost(points: Iterable[QPointF]) -> QPointF:
    points = sorted(points, key=lambda point: (point.x(), point.y()))
    middle = sum(points, QPointF()) / len(points)
    return min(points, key=lambda point: QLineF(point, middle).length())


def treaty_tip(realm: Realm, treaty: Treaty) -> str:
    war = wars.between(realm, treaty.a_id, treaty.b_id)
    return tip(war.name if war else "", f"{treaties.describe(realm, treaty)}.", treaty.reason)


class TreatyItem(PieceItem):
    def __init__(self) -> None:
        super().__init__(QRectF(-_RADIUS - 2, -_RADIUS - 2, 2 * _RADIUS + 4, 2 * _RADIUS + 4), z=3.5)

    def show_treaty(self, realm: Realm, treaty: Treaty, at: QPointF) -> None:
        """It has the colour of its kind. A homage has its liege's."""
        self.treaty = treaty
        self._tint = QColor(
            _TINTS.get(treaty.kind) or blend(QColor(realm.sides[treaty.b_id].colour), QColor("black"), 0.35)
        )
        self.setPos(at)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        painter.setPen(QPen(Qt.GlobalColor.white, 2))
        painter.setBrush(self._tint)
        painter.drawEllipse(QPointF(), _RADIUS, _RADIUS)
        paint_icon(painter, ICONS[self.treaty.kind], QRectF(-15, -15, 30, 30), QColor("white"))
