"""The icons under `resources`, drawn in any colour and at any scale."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from orxdesk_resources import folder
from orxdesk_ui.theme.colours import colours
from orxdesk_ui.theme.fonts import px


def _new_renderer(name: str, fill: str) -> QSvgRenderer:
    svg = (folder("icons") / f"{name}.svg").read_text(encoding="utf-8")
    # Qt's PDF engine strokes a shape that has no stroke, so the stroke is made too thin to see.
    return QSvgRenderer(svg.replace("<svg ", f'<svg fill="{fill}" stroke-width="0.01" ').encode())


_renderer = cache(_new_renderer)


def paint_icon(painter: QPainter, name: str, rect: QRectF, fill: QColor) -> None:
    _renderer(name, fill.name()).render(painter, rect)


def icon(name: str, tint: str = "text", size: int = 16) -> QIcon:
    """The named icon in the theme colour `tint`. Ask again when the theme changes."""
    return _icon(name, getattr(colours(), tint), px(size))


@cache
def _icon(name: str, fill: str, size: int) -> QIcon:
    drawn, renderer = QIcon(), _new_renderer(name, fill)
    for scale in (1, 2, 3):
        canvas = QImage(size * scale, size * scale, QImage.Format.Format_ARGB32_Premultiplied)
        canvas.fill(Qt.GlobalColor.transparent)
        with QPainter(canvas) as painter:
            renderer.render(painter)
        # An image that has been painted on keeps its paint engine, which is larger than the icon.
        pixmap = QPixmap.fromImage(canvas.copy())
        for mode in QIcon.Mode:
            drawn.addPixmap(pixmap, mode)
    return drawn
