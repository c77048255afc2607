"""The icons under `resources`, drawn in any colour and at any scale."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from orxdesk_resources import folder
from orxdesk_ui.theme.colours import colours
from orxdesk_ui.theme.fonts import px


@cache
def _renderer(name: str, fill: str) -> QSvgRenderer:
    svg = (folder("icons") / f"{name}.svg").read_text(encoding="utf-8")
    # Qt's PDF engine strokes a shape that has no stroke, so the stroke is made too thin to see.
    return QSvgRenderer(svg.replace("<svg ", f'<svg fill="{fill}" stroke-width="0.01" ').encode())


def paint_icon(painter: QPainter, name: str, rect: QRectF, fill: QColor) -> None:
    _renderer(name, fill.name()).render(painter, rect)


def icon(name: str, tint: str = "text", size: int = 16) -> QIcon:
    """The named icon in the theme colour `tint`. Ask again when the theme changes."""
    return _icon(name, getattr(colours(), tint), px(size))


@cache
def _icon(name: str, fill: str, size: int) -> QIcon:
    drawn = QIcon()
    for scale in (1, 2, 3):
        pixmap = QPixmap(size * scale, size * scale)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_icon(painter, name, QRectF(pixmap.rect()), QColor(fill))
        for mode in QIcon.Mode:
            drawn.addPixmap(pixmap, mode)
    return drawn
