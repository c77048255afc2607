"""A domain's seat on the map: its emblem, its name and its stock."""

from bisect import bisect_left
from collections.abc import Iterable
from heapq import nlargest
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.rule_set import RuleSet
from orxdesk.games.realm.rules.ruleset.structs import PerkDef
from orxdesk_ui.games.realm.map.piece_item import GLOW, PieceItem
from orxdesk_ui.theme.colours import DARK, LIGHT, colour
from orxdesk_ui.theme.fonts import SANS, TITLE, face
from orxdesk_ui.theme.icons import paint_icon
from orxdesk_ui.widgets.map_view.painting import scale_of, visible_rect

RADIUS = 17
_WIDEST = 168
_REACH = 92.0
_BOUNDS = QRectF(-_REACH - 3, -30, 2 * _REACH + 6, 118)
_LINE, _TOKEN = 16, 28
_MOST_TOKENS, _MOST_SIGNS = 4, 3
LEAST_TEXT = 11
"""In the screen's pixels. As the map shrinks, its writing stops at this size."""
_TEXT = 14
# Below these scales there is no room for the stock, the name and then the emblem.
_STOCK_SCALE, NAME_SCALE, EMBLEM_SCALE = 0.42, 0.36, 0.2
_CAPITALS_SCALE, _BOLD_SCALE = 0.8, 0.5
"""Further off, names are in plain letters and then thin ones, which are narrower and easier to read."""
_EMBLEM_INK, _SEAT = QColor(LIGHT.ink), QBrush(QColor(LIGHT.land))
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_AFTER = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
_RIMS = {True: QPen(_EMBLEM_INK, 3), False: QPen(_EMBLEM_INK, 1)}
_SIEGE_RING = QPen(QColor("white"), 7), QPen(QColor(LIGHT.bad), 5, Qt.PenStyle.DotLine, Qt.PenCapStyle.SquareCap)


def _growth(scale: float) -> float:
    return max(1, LEAST_TEXT / (_TEXT * scale))


class DomainItem(PieceItem):
    waiting = besieged = carried = _is_plain = False
    lit = False
    """A drag could lawfully end here."""
    distant = False
    """The map is seen from so far that `DistantSeats` draws it, unless it has some sign to show."""
    figure = ""
    """What the layer on show says of it, written in place of its stock."""
    span = (-_REACH, _REACH)
    """How far to the left and the right its name may reach."""
    ground = QColor()
    """Its region’s colour, which hides any link that runs under its writing."""

    def __init__(self, domain: Domain, rules: RuleSet) -> None:
        super().__init__(_BOUNDS, z=3)
        self.show_domain(domain, rules)

    def show_domain(self, domain: Domain, rules: RuleSet) -> None:
        self.domain, self.rules = domain, rules
        self.setPos(domain.x, domain.y)

    def _redraw(self) -> None:
        is_plain = self.distant and not (self.lit or self.carried or self.besieged or self.secret or self.waiting)
        if is_plain != self._is_plain:
            self.__dict__["_is_plain"] = is_plain
            self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents, is_plain)
            if scene := self.scene():
                scene.update(self.sceneBoundingRect())
        elif not is_plain:
            self.update()

    def tokens(self, scale: float) -> dict[str, QRectF]:
        """Where each of the largest stocks that it holds is drawn, and can be picked up."""
        shown = self.rules.shipped if not self.figure and scale > _STOCK_SCALE else ()
        held = [each.key for each in shown if self.domain.stock(each.key)]
        if len(held) >= _MOST_TOKENS:
            room = _MOST_TOKENS - any(self.domain.stock(what) > 9 for what in held)
            largest = nlargest(room, held, key=self.domain.stock)
            held = [what for what in held if what in largest]
        growth = _growth(scale)
        line, digits = _LINE * growth, max((len(_count(self.domain.stock(what))) for what in held), default=1)
        width = min((_TOKEN + 8 * (digits - 1)) * growth, _WIDEST / max(1, len(held)))
        return {w: QRectF((n - len(held) / 2) * width, RADIUS + 2 + line, width, line) for n, w in enumerate(held)}

    def token_at(self, scene_point: QPointF, scale: float) -> str | None:
        point = scene_point - self.pos()
        return next((what for what, rect in self.tokens(scale).items() if rect.contains(point)), None)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        domain, scale = self.domain, scale_of(painter)
        if self.lit:
            painter.setBrush(GLOW)
            painter.setPen(QPen(colour("ink"), 1.5))
            painter.drawEllipse(QPointF(), RADIUS + 9, RADIUS + 9)
        if self.besieged:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for ring in _SIEGE_RING:
                painter.setPen(ring)
                painter.drawEllipse(QPointF(), RADIUS + 6, RADIUS + 6)
        painter.setPen(_RIMS[domain.type in self.rules.cities])
        painter.setBrush(_SEAT)
        painter.drawEllipse(QPointF(), RADIUS, RADIUS)
        if scale > EMBLEM_SCALE:
            paint_icon(
                painter,
                "close" if domain.razed else self.rules.types[domain.type].icon,
                QRectF(-11, -12, 22, 22),
                _EMBLEM_INK,
            )
        if self.secret:
            self.paint_secret_sign(painter, QPointF(-14, 11))
        if self.waiting:
            painter.setPen(QPen(_EMBLEM_INK, 1))
            painter.setBrush(QColor(DARK.accent))
            painter.drawEllipse(QPointF(13, -13), 5.5, 5.5)
        if scale < NAME_SCALE:
            return
        self._paint_signs(painter, min(_growth(scale), 1.3), scale)
        self._paint_writing(painter, scale)

    def _paint_writing(self, painter: QPainter, scale: float) -> None:
        growth, tokens, ink = _growth(scale), self.tokens(scale), colour("ink")
        line, size = _LINE * growth, ceil(_TEXT * growth)
        plain, room = face(SANS, size, bold=scale > _BOLD_SCALE), QRectF(-_WIDEST / 2, RADIUS + 2, _WIDEST, line)
        painter.setFont(face(TITLE, 16) if scale > _CAPITALS_SCALE else plain)
        left, right = self.span
        name = painter.fontMetrics().elidedText(self.domain.name, Qt.TextElideMode.ElideRight, int(right - left))
        width = painter.fontMetrics().horizontalAdvance(name)
        named = QRectF(max(left, min(-width / 2, right - width)), room.top(), width, line)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self.ground)
        for patch in (named.adjusted(-2, 0, 2, 0), *tokens.values()):
            painter.drawRoundedRect(patch, 4, 4)
        painter.setPen(ink)
        painter.drawText(named, _CENTRED, name)
        if self.figure or tokens:
            painter.setFont(face(SANS, size, bold=not any(map(str.isalpha, self.figure))))
        if self.figure:
            figure = painter.fontMetrics().elidedText(self.figure, Qt.TextElideMode.ElideRight, _WIDEST)
            painter.drawText(room.translated(0, line), _CENTRED, figure)
        for what, rect in tokens.items():
            count = _count(self.domain.stock(what))
            # In a crowded row it is the icon that gives way.
            icon = min(size, rect.width() - painter.fontMetrics().horizontalAdvance(count) - 3)
            paint_icon(
                painter,
                self.rules.resources[what].icon,
                QRectF(rect.left() + 1, rect.center().y() - icon / 2, icon, icon),
                ink,
            )
            painter.drawText(rect.adjusted(icon + 2, 0, 0, 0), _AFTER, count)

    def _paint_signs(self, painter: QPainter, growth: float, scale: float) -> None:
        """Perks to the left of the seat, and recovery dice to its right."""
        icon, die = 16 * growth, 23 * growth
        for n, perk in enumerate(signs_of(self.rules, self.domain)):
            paint_icon(painter, perk.icon, QRectF(-23 - icon * (n + 1), -icon / 2, icon, icon), colour("ink"))
        dice = ((self.domain.black_die, "black", "white"), (self.domain.white_die, "white", "black"))
        for n, (pips, ground, ink) in enumerate(each for each in dice if each[0]):
            box = QRectF(24 + n * (die + 2), -die / 2, die, die)
            painter.setFont(face(SANS, ceil(_TEXT * _growth(scale)), bold=True))
            painter.setBrush(QColor(ground))
            painter.setPen(QPen(QColor(ink), 1))
            painter.drawRoundedRect(box, 4, 4)
            painter.drawText(box, _CENTRED, str(pips))


class DistantSeats(QGraphicsRectItem):
    """Every seat as a bare disc. From afar, one item paints them all in a third of the time that their own would."""

    def __init__(self) -> None:
        super().__init__()
        self._seats: dict[bool, list[QPointF]] = {}
        """By whether they are cities."""
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self.setZValue(2.9)
        self.hide()

    def show_realm(self, realm: Realm, land: QRectF) -> None:
        seats: dict[bool, list[QPointF]] = {True: [], False: []}
        for domain in realm.domains.values():
            seats[domain.type in realm.rules.cities].append(QPointF(domain.x, domain.y))
        self._seats = seats
        self.setRect(land.adjusted(-_REACH, -_REACH, _REACH, _REACH))
        self.update()

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        seen = visible_rect(painter, option).adjusted(*[-2 * RADIUS] * 2, *[2 * RADIUS] * 2)
        painter.setBrush(_SEAT)
        for is_city, centres in self._seats.items():
            painter.setPen(_RIMS[is_city])
            for centre in filter(seen.contains, centres):
                painter.drawEllipse(centre, RADIUS, RADIUS)


def signs_of(rules: RuleSet, domain: Domain) -> list[PerkDef]:
    """The perks and buildings that are drawn beside a seat. Those that bear on war are sure of a place."""
    perks = [perk for key in domain.perks if not (perk := rules.perks[key]).retired]
    if len(perks) > _MOST_SIGNS:
        perks.sort(key=lambda perk: not (perk.halts or perk.fights_as))
    return perks[:_MOST_SIGNS]


def limit_name_widths(markers: Iterable[DomainItem]) -> None:
    """Limit the names of seats that stand side by side to their own half of the way between them."""
    by_height = sorted((each.domain.y, each.domain.x, n, each) for n, each in enumerate(markers))
    spans = [[-_REACH, _REACH] for _ in by_height]
    for n, (y, x, *_) in enumerate(by_height):
        for m in range(n + 1, bisect_left(by_height, (y + 2 * _LINE,))):
            if _WIDEST / 2 < (apart := abs(by_height[m][1] - x)) < 2 * _REACH + 6:
                west, east = (n, m) if x < by_height[m][1] else (m, n)
                spans[west][1] = min(spans[west][1], apart / 2 - 3)
                spans[east][0] = max(spans[east][0], 3 - apart / 2)
    for (*_, marker), (left, right) in zip(by_height, spans, strict=True):
        marker.span = left, right


def _count(stock: int) -> str:
    return str(stock) if stock < 100 else "99+"
