"""Labels for a map that is zoomed out too far for seats to show their names: as many as there is room for."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from orxdesk.games.realm.rules.model import Spot
from orxdesk.games.realm.rules.realm import Realm
from orxdesk_ui.games.realm.map.domain_item import LEAST_TEXT, NAME_SCALE, RADIUS
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import SANS, TITLE, face
from orxdesk_ui.widgets.map_view.painting import scale_of, visible_rect

_DOMAINS_SCALE = 0.17
"""From further off, only the sides and some cities are named."""
_LONGEST, _MOST_CITIES, _SIDE_TEXT, _CELL, _AIR = 24, 60, 14, 5, 12
_Names = tuple[tuple[str, Spot], ...]


class _Label(NamedTuple):
    room: QRectF
    text: str
    side: bool


class OverviewLabels(QGraphicsItem):
    def __init__(self) -> None:
        super().__init__()
        self._land = QRectF()
        self._domains: _Names = ()
        self._sides: _Names = ()
        self._cities = 0
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self.setZValue(3.5)

    def show_realm(self, realm: Realm, land: QRectF) -> None:
        """The largest sides and the cities get the first chance of room."""
        domains = sorted(realm.domains.values(), key=lambda domain: not realm.is_city(domain))
        seats, held = tuple((each.name, (each.x, each.y + RADIUS)) for each in domains), defaultdict(list)
        for domain in domains:
            held[domain.side_id].append((domain.x, domain.y))
        largest = sorted(held, key=lambda key: -len(held[key]))
        sides = tuple((realm.sides[key].name, _middlemost(held[key])) for key in largest)
        cities = sum(realm.is_city(domain) for domain in domains)
        if (land, seats, sides, cities) != (self._land, self._domains, self._sides, self._cities):
            self.prepareGeometryChange()
            self._land, self._domains, self._sides, self._cities = land, seats, sides, cities
            self.update()

    def boundingRect(self) -> QRectF:
        return self._land.adjusted(-1000, -1000, 1000, 1000)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        scale = scale_of(painter)
        if scale >= NAME_SCALE:
            return
        seen = QTransform.fromScale(scale, scale).mapRect(visible_rect(painter, option))
        painter.scale(1 / scale, 1 / scale)
        ink, ground = colour("ink"), colour("land", 0.75)
        for room, text, side in self.labels(scale):
            if seen.intersects(room):
                painter.fillRect(room, ground)
                painter.setPen(ink)
                painter.setFont(_font(side))
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter, text)

    def labels(self, scale: float) -> list[_Label]:
        cities = self._domains[: self._cities : 1 + self._cities // _MOST_CITIES]
        sides, seats = ((), self._domains) if scale >= _DOMAINS_SCALE else (self._sides, cities)
        return _laid_out(sides, seats, scale, self._land.left(), self._land.right(), self._land.bottom())


@lru_cache(maxsize=2)
def _laid_out(sides: _Names, seats: _Names, scale: float, west: float, east: float, south: float) -> list[_Label]:
    """Place the labels that fit, in pixels. None overhangs the map, where a view of the whole would cut it off."""
    taken, placed, air = _Grid(west * scale - 2 * _AIR), [], _AIR if sides else 0
    for side, names in ((True, sides), (False, seats)):
        for name, (x, y) in names:
            text, width, height = _measured(name, side)
            left = round(max(west * scale, min(x * scale - width / 2, east * scale - width)))
            # A side is wide enough for its name to step up or down out of another's way.
            for lines in (-0.5, 0.5, -1.5, 1.5) if side else (0,):
                top = round(min(y * scale + lines * (height + _CELL), south * scale - height))
                if taken.is_free(left, top, width, height):
                    taken.fill(left, top, width, height, 0 if side else air)
                    placed.append(_Label(QRectF(left, top, width, height), text, side))
                    break
    return placed


class _Grid:
    """The squares that labels have taken, as a bit each. With a thousand names, a QRegion is far slower."""

    def __init__(self, west: float) -> None:
        self._first, self._rows = int(west // _CELL), defaultdict[int, int](int)

    def is_free(self, left: int, top: int, width: int, height: int) -> bool:
        bits, rows = self._touched(left, top, width, height)
        return not any(self._rows[row] & bits for row in rows)

    def fill(self, left: int, top: int, width: int, height: int, air: int) -> None:
        bits, rows = self._touched(left - air, top - air, width + 2 * air, height + 2 * air)
        for row in rows:
            self._rows[row] |= bits

    def _touched(self, left: int, top: int, width: int, height: int) -> tuple[int, range]:
        first, last = left // _CELL - self._first, (left + width - 1) // _CELL - self._first
        return (2 << last) - (1 << first), range(top // _CELL, (top + height - 1) // _CELL + 1)


def _font(side: bool) -> QFont:
    return face(TITLE, _SIDE_TEXT) if side else face(SANS, LEAST_TEXT)


@lru_cache(maxsize=2048)
def _measured(name: str, side: bool) -> tuple[str, int, int]:
    text, metrics = name if len(name) <= _LONGEST else f"{name[:_LONGEST]}…", QFontMetrics(_font(side))
    return text, metrics.horizontalAdvance(text) + 6, metrics.height()


def _middlemost(spots: list[Spot]) -> Spot:
    x, y = (sorted(each)[len(each) // 2] for each in zip(*spots, strict=True))
    return min(spots, key=lambda at: abs(at[0] - x) + abs(at[1] - y))
