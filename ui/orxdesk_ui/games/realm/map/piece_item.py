"""The base class of the items for domains, units and treaties."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsRectItem

from orxdesk_ui.theme.icons import paint_icon

GLOW = QColor(255, 226, 120)
"""Round the chosen banner, and wherever a drag could end."""


class PieceItem(QGraphicsRectItem):
    """An item that repaints when any attribute is changed. As a rect item, Qt has its bounds without Python."""

    secret = False

    def __init__(self, bounds: QRectF, z: float) -> None:
        super().__init__(bounds)
        self.setPen(Qt.PenStyle.NoPen)
        self.setZValue(z)

    def __setattr__(self, name: str, value: object) -> None:
        if name not in (known := self.__dict__) or known[name] != value:
            known[name] = value
            self._redraw()

    def _redraw(self) -> None:
        self.update()

    def paint_secret_sign(self, painter: QPainter, at: QPointF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("black"))
        painter.drawEllipse(at, 8, 8)
        paint_icon(painter, "eye-off-outline", QRectF(-6, -6, 12, 12).translated(at), QColor("white"))
