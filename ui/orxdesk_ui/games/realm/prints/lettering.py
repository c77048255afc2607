"""What stands and is written on a printed map, at sizes that can be read whatever its scale."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QTransform
from PySide6.QtWidgets import QStyleOptionGraphicsItem

from orxdesk.games.realm.rules.model import Domain, Mark, Unit
from orxdesk.games.realm.rules.ruleset.structs import TypeDef
from orxdesk_ui.games.realm.map.domain_item import RADIUS, signs_of
from orxdesk_ui.games.realm.map.link_lines import paint_link
from orxdesk_ui.games.realm.map.unit_item import UnitItem, place_of
from orxdesk_ui.games.realm.prints.chart import RealmChart, halo
from orxdesk_ui.printing import pen
from orxdesk_ui.printing.pen import BLACK, PT, WHITE, paint_tag, write
from orxdesk_ui.theme.icons import paint_icon
from orxdesk_ui.widgets.markdown.inline import plain_words

_SMALLEST_TYPE = 6
_EMBLEMS_FROM = 4 * PT
"""A seat of a smaller radius is a plain dot, and banners and perks are left out."""
_AROUND = QMarginsF(1.5 * PT, 0, 1.5 * PT, 0)


class Lettering:
    """Places and paints names, seats and units. Cities come first; a name with no room is left out, and counted."""

    def __init__(self, chart: RealmChart, placing: QTransform, room: QSizeF) -> None:
        self._room = QRectF(QPointF(), room)
        self._chart, self._placing, self.scale = chart, placing, placing.m11()
        self._radius = max(1.6 * PT, min(RADIUS * self.scale, 14 * PT))
        self.detailed = self._radius >= _EMBLEMS_FROM
        self.left_out = 0
        self.pins = [mark for mark in chart.realm.marks.values() if mark.kind == "pin"]
        domains = sorted(chart.realm.domains.values(), key=lambda domain: not chart.realm.is_city(domain))
        # Where seats are too small for their sides' letters, each side's first name bears it.
        firsts = {domain.side_id: domain for domain in reversed(domains) if not self.detailed}
        self._links = sorted(chart.realm.links)
        if chart.changed and not self.detailed:
            # A small map of a change shows only that.
            domains, self._links = [d for d in domains if d.id in chart.changed or firsts[d.side_id] is d], []
        self._domains = domains
        self._taken = [_square(self._at(domain), self._radius) for domain in domains]
        self._writings: list[Callable[[QPainter], None]] = []
        for domain in domains:
            letter = f" ({chart.letter(domain.side_id)})" if firsts.get(domain.side_id) is domain else ""
            self._place(
                domain.name + letter,
                pen.display(self._points(18)),
                self._at(domain),
                self._radius * (1.4 if chart.realm.besieged(domain) else 1.1) + PT / 2,
            )
        for mark in chart.realm.marks.values():
            if mark.kind != "pin":
                font = (
                    pen.serif(self._points(19), bold=True)
                    if mark.kind == "place"
                    else pen.serif(self._points(26), italic=True)
                )
                self._place(plain_words(mark.text), font, self._at(mark), None)

    def paint(self, painter: QPainter) -> None:
        realm = self._chart.realm
        for a, b in self._links:
            ends = self._at(realm.domains[a]), self._at(realm.domains[b])
            paint_link(painter, realm.link_kind(a, b).line, *ends, BLACK, (0.8 if self.detailed else 0.35) * PT)
        for writing in self._writings:
            writing(painter)
        for domain in self._domains:
            self._paint_domain(painter, domain)
        for unit in realm.units.values() if self.detailed else ():
            self._paint_unit(painter, unit)
        for n, pin in enumerate(self.pins, 1):
            paint_tag(painter, self._at(pin), str(n), 6 * PT, dark=True)

    def _at(self, thing: Domain | Mark) -> QPointF:
        return self._placing.map(QPointF(thing.x, thing.y))

    def _points(self, map_units: float) -> float:
        return max(_SMALLEST_TYPE, round(min(map_units * self.scale / PT, map_units * 0.85) * 2) / 2)

    def _place(self, words: str, font: QFont, at: QPointF, clear: float | None) -> None:
        """Under the spot, or else over it or beside it, `clear` away. With None, on it. Never over the map's edge."""
        rect = QRectF(0, 0, pen.width_of(words, font), font.pixelSize() * 1.15).marginsAdded(_AROUND)
        across, down = rect.width() / 2 + (clear or 0), rect.height() / 2 + (clear or 0)
        offsets = [(0, 0)] * (clear is None) + [(0, down), (0, -down), (across, 0), (-across, 0)]
        for offset in offsets:
            rect.moveCenter(at + QPointF(*offset))
            rect.moveLeft(max(0, min(rect.left(), self._room.right() - rect.width())))
            if 0 <= rect.top() <= self._room.bottom() - rect.height() and not any(map(rect.intersects, self._taken)):
                self._taken.append(rect)
                self._writings.append(partial(_paint_words, words, font, rect))
                return
        self.left_out += 1

    def _paint_domain(self, painter: QPainter, domain: Domain) -> None:
        at, radius = self._at(domain), self._radius
        if self._chart.realm.besieged(domain):
            paint_siege(painter, at, radius)
        paint_seat(painter, at, radius, self._chart.realm.rules.types[domain.type], razed=domain.razed)
        if self.detailed:
            paint_tag(
                painter, at + QPointF(1.5 * radius, 0), self._chart.letter(domain.side_id), max(3.4 * PT, radius / 2)
            )
            for n, perk in enumerate(signs_of(self._chart.realm.rules, domain)):
                halo(painter, rect := _square(at - QPointF((1.65 + n) * radius, 0), radius / 2))
                paint_icon(painter, perk.icon, rect, BLACK)

    def _paint_unit(self, painter: QPainter, unit: Unit) -> None:
        realm, size = self._chart.realm, self._radius / RADIUS
        seat, banner = realm.domains[unit.at_id], UnitItem(unit, realm.rules.troops[unit.kind])
        banner.tint = QColor(realm.sides[unit.side_id].colour) if self._chart.coloured else pen.GREY
        centre = QPointF(seat.x, seat.y)
        offset = place_of(realm.units_at(seat.id).index(unit), centre, self._chart.regions[seat.id]) - centre
        at = self._at(seat) + offset * size
        painter.save()
        painter.translate(at)
        painter.scale(size, size)
        banner.paint(painter, QStyleOptionGraphicsItem())
        painter.restore()
        paint_tag(
            painter, at + QPointF(-15, -15) * size, self._chart.letter(unit.side_id), max(3.4 * PT, self._radius / 2)
        )


def paint_seat(painter: QPainter, at: QPointF, radius: float, kind: TypeDef, *, razed: bool = False) -> None:
    city, emblem = kind.city, radius >= _EMBLEMS_FROM
    painter.setPen(QPen(BLACK, radius * 0.2 if city else 0.5 * PT))
    painter.setBrush(BLACK if city and not emblem else WHITE)
    painter.drawEllipse(at, radius, radius)
    if emblem:
        paint_icon(painter, "close" if razed else kind.icon, _square(at, radius * 0.65), BLACK)


def paint_siege(painter: QPainter, at: QPointF, radius: float) -> None:
    painter.setPen(QPen(BLACK, radius * 0.14, Qt.PenStyle.DashLine))
    painter.setBrush(WHITE)
    painter.drawEllipse(at, radius * 1.35, radius * 1.35)


def _paint_words(words: str, font: QFont, rect: QRectF, painter: QPainter) -> None:
    halo(painter, rect)
    write(painter, rect.center().x(), rect.center().y() + font.pixelSize() * 0.33, words, font, align=0.5)


def _square(middle: QPointF, half: float) -> QRectF:
    return QRectF(middle.x() - half, middle.y() - half, 2 * half, 2 * half)
