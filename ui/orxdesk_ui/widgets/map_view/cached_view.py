"""A view that keeps its last picture of the scene, and paints only what has changed or been panned into sight."""

from collections.abc import Iterable
from functools import reduce
from typing import cast

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPixmap, QRegion, QTransform
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

_MOST_PATCHES = 6
"""Each costs a walk over the whole scene, so more than these are painted as one."""
_BLEED = 4
"""How far a cosmetic pen can reach beyond its item's bounds."""


class CachedView(QGraphicsView):
    """Qt's own scrolling repaints everything when a widget lies over the viewport, or the screen's scale is not whole.

    Items must look the same whichever part of them is exposed, and must `update` when they change.
    """

    def __init__(self) -> None:
        super().__init__()
        self._picture, self._stale = QPixmap(), QRegion()
        self._to_picture = QTransform()
        """From the scene to the pixels of `_picture`."""
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)

    def look_at(self, scene: QGraphicsScene) -> None:
        self.setScene(scene)
        scene.changed.connect(self._invalidate)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        self._scroll_picture(ratio)
        if not self._stale.isEmpty():
            self._repaint(ratio)
        with QPainter(self.viewport()) as painter:
            painter.drawPixmap(QPoint(), self._picture)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._picture = QPixmap()  # It is as large as the view, and one frame paints it again.

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()

    def _invalidate(self, areas: list[QRectF]) -> None:
        if len(areas) > _MOST_PATCHES:
            areas = [reduce(QRectF.united, areas)]
        bleed = _BLEED * self.devicePixelRatioF()
        for area in areas:
            patch = self._to_picture.mapRect(area).adjusted(-bleed, -bleed, bleed, bleed)
            self._stale += patch.intersected(QRectF(self._picture.rect())).toAlignedRect()
            seen = self.viewportTransform().mapRect(area).adjusted(*[-_BLEED - 2] * 2, *[_BLEED + 2] * 2)
            self.viewport().update(seen.intersected(QRectF(self.viewport().rect())).toAlignedRect())

    def _scroll_picture(self, ratio: float) -> None:
        """Move the picture as the view has moved, by whole pixels."""
        was, exact = self._to_picture, self.viewportTransform() * QTransform.fromScale(ratio, ratio)
        self._to_picture = now = QTransform(exact.m11(), 0, 0, exact.m22(), round(exact.dx()), round(exact.dy()))
        size = self.viewport().size() * ratio
        if size != self._picture.size() or now.m11() != was.m11():
            self._picture = QPixmap(size)
            self._picture.setDevicePixelRatio(ratio)
            self._stale = QRegion(self._picture.rect())
        elif now != was:
            by, whole = QPoint(int(now.dx() - was.dx()), int(now.dy() - was.dy())), QRegion(self._picture.rect())
            self._picture.scroll(by.x(), by.y(), self._picture.rect())
            self._stale = whole - (whole - self._stale).translated(by)

    def _repaint(self, ratio: float) -> None:
        stale, self._stale = self._stale, QRegion()
        patches = QRegion(stale.boundingRect()) if stale.rectCount() > _MOST_PATCHES else stale
        to_scene, _ = self._to_picture.inverted()
        # Items choose their detail by the painter's scale, so that must be the view's and not the screen's.
        to_view = QTransform.fromScale(1 / ratio, 1 / ratio)
        with QPainter(self._picture) as painter:
            painter.setRenderHints(self.renderHints())
            for patch in cast("Iterable[QRect]", patches):
                painter.setTransform(to_view)
                painter.setClipRect(patch)
                painter.resetTransform()
                target, source = to_view.mapRect(QRectF(patch)), to_scene.mapRect(QRectF(patch))
                self.scene().render(painter, target, source, Qt.AspectRatioMode.IgnoreAspectRatio)
