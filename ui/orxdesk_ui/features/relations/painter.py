"""Painting a web, in its own units and in any inks, so that a screen and a page can share it."""

from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from orxdesk.features.relations.rules.ties import TieSort
from orxdesk.features.relations.rules.web import WIDTH, Node
from orxdesk.text import tr
from orxdesk_ui.features.relations.geometry import MARK, Line, WebGeometry, web_font
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.icons import paint_icon

_STYLES = {
    TieSort.RELATION: Qt.PenStyle.SolidLine,
    TieSort.FAMILY: Qt.PenStyle.DashLine,
    TieSort.ALLEGIANCE: Qt.PenStyle.DotLine,
}
_GROUPS = ("faction", "side")
"""Kinds that have members, and so get square corners and a double rule."""
_SMALLEST_WORDS = 0.3
"""Below this zoom, labels could not be read."""
_FAR = 0.62
"""Below this zoom, a name gets its whole box."""
_NAME_ROOM = WIDTH - 12


class Inks(Struct, frozen=True):
    ground: QColor
    box: QColor
    picked_box: QColor
    line: QColor
    text: QColor
    muted: QColor
    accent: QColor

    @classmethod
    def of_theme(cls) -> "Inks":
        return cls(*map(colour, ("page", "card", "chosen", "ghost", "text", "muted", "accent")))


PAPER = Inks(*map(QColor, ("white", "white", "white", "#333333", "black", "#444444", "black")))


def paint_web(
    painter: QPainter, shapes: WebGeometry, inks: Inks, only: QRectF, *, picked: int | None = None, zoom: float = 1
) -> None:
    """Paint what lies within `only`. The `picked` thing and its ties stand out."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    lines = [(each, picked in (each.tie.a_id, each.tie.b_id)) for each in shapes.lines if only.intersects(each.bounds)]
    lines.sort(key=lambda each: each[1])
    for line, lit in lines:
        _paint_line(painter, line, inks.accent if lit else inks.line, lit, zoom)
    painter.setFont(web_font())
    for line, lit in lines if zoom >= _SMALLEST_WORDS else ():
        _paint_label(painter, line, inks.accent if lit else inks.muted, inks.ground)
    for key, box in shapes.boxes.items():
        if only.intersects(box.adjusted(-6, -14, 8, 6)):
            node = shapes.web.nodes[key]
            _paint_box(painter, node, box, inks, picked=key == picked, centre=key == shapes.web.centre_id)
            _paint_name(painter, node, box, inks, far=zoom < _FAR)


def _paint_line(painter: QPainter, line: Line, ink: QColor, lit: bool, zoom: float) -> None:
    weight = 1.5 if line.tie.sort is TieSort.ALLEGIANCE else 1.1
    painter.setPen(QPen(ink, (weight + 0.7 * lit) / min(1, max(zoom, 0.2) / _FAR), _STYLES[line.tie.sort]))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPath(line.path)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    painter.drawPolygon(line.arrow)


def _paint_label(painter: QPainter, line: Line, ink: QColor, ground: QColor) -> None:
    rect = line.label_rect
    painter.fillRect(rect, ground)
    if line.tie.secret:
        paint_icon(painter, "eye-off-outline", QRectF(rect.left() + 3, rect.top() + 2, 12, 12), ink)
    painter.setPen(ink)
    painter.drawText(QPointF(rect.left() + 4 + MARK * line.tie.secret, rect.bottom() - 4), line.label)


def _paint_box(painter: QPainter, node: Node, box: QRectF, inks: Inks, *, picked: bool, centre: bool) -> None:
    ink = inks.accent if picked else inks.text if centre else inks.line
    painter.setPen(QPen(ink, 2.2 if picked or centre else 1))
    painter.setBrush(inks.picked_box if picked else inks.box)
    if node.kind in _GROUPS:
        painter.drawRect(box)
        painter.setPen(QPen(ink, 0.7))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box.adjusted(-4, -4, 4, 4))
    else:
        painter.drawRoundedRect(box, 10, 10)


def _paint_name(painter: QPainter, node: Node, box: QRectF, inks: Inks, *, far: bool) -> None:
    """From `far`, the kind is left out, and a secret is marked by a sign."""
    size, names = _name_lines(node.name, 19 if far else 14, 18 if far else 12)
    what = tr("{what}, secret", what=node.what) if node.secret else node.what
    small = web_font(10)
    lines = [(name, web_font(size, bold=True), inks.text) for name in names]
    if far:
        baselines = [0.36 * size] if len(names) == 1 else [-0.18 * size, 0.87 * size]
        if node.secret:
            painter.fillRect(sign := QRectF(box.right() - 14, box.top() - 14, 22, 22), inks.ground)
            paint_icon(painter, "eye-off-outline", sign, inks.text)
    else:
        what = QFontMetricsF(small).elidedText(what, Qt.TextElideMode.ElideRight, _NAME_ROOM)
        lines.append((what, small, inks.muted))
        baselines = [-1, 13] if len(names) == 1 else [-8, 5, 17]
    for (words, font, ink), down in zip(lines, baselines, strict=True):
        painter.setFont(font)
        painter.setPen(ink)
        painter.drawText(box.center() + QPointF(-QFontMetricsF(font).horizontalAdvance(words) / 2, down), words)


@lru_cache(maxsize=2048)
def _name_lines(name: str, largest: int, largest_broken: int) -> tuple[int, tuple[str, ...]]:
    """The size at which a name fits its box, and its one or two lines. Only a very long one is cut short."""

    def width(size: int, lines: tuple[str, ...]) -> float:
        return max(map(QFontMetricsF(web_font(size, bold=True)).horizontalAdvance, lines))

    words = name.split()
    splits = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words))]
    broken: tuple[str, ...] = min(splits, key=lambda each: width(10, each), default=(name,))
    for size in range(largest, 9, -1):
        for lines in ((name,), broken)[: 1 + (size <= largest_broken)]:
            if width(size, lines) <= _NAME_ROOM:
                return size, lines
    metrics = QFontMetricsF(web_font(10, bold=True))
    return 10, tuple(metrics.elidedText(line, Qt.TextElideMode.ElideRight, _NAME_ROOM) for line in broken)
