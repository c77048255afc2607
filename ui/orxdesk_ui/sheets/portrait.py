"""A character's picture: shown, chosen, dropped or pasted."""

import base64

from PySide6.QtCore import QBuffer, QMimeData, QRectF, QSize, Qt
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QImage,
    QImageReader,
    QImageWriter,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QPixmapCache,
)
from PySide6.QtWidgets import QApplication, QFileDialog

from orxdesk.actions.things import SetPortrait
from orxdesk.campaign import entities
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.theme.icons import paint_icon
from orxdesk_ui.widgets.buttons import Button, add_entry, popup_menu

_LARGEST = QSize(900, 900)
"""Enough for the printed frame at 600 dpi."""


def portrait_pixmap(desk: Desk, digest: str | None) -> QPixmap:
    pixmap = QPixmap()
    if digest and not QPixmapCache.find(digest, pixmap):
        pixmap.loadFromData(desk.read(entities.picture_data, digest) or b"")
        QPixmapCache.insert(digest, pixmap)
    return pixmap


def cropped_to(size: QSize, frame: QRectF) -> QRectF:
    """The middle of a picture, in the shape of a frame."""
    crop = QRectF(frame.topLeft(), frame.size().scaled(size.toSizeF(), Qt.AspectRatioMode.KeepAspectRatio))
    crop.moveCenter(QRectF(0, 0, size.width(), size.height()).center())
    return crop


def paint_portrait(painter: QPainter, rect: QRectF, pixmap: QPixmap, fallback_icon: str) -> None:
    frame = QPainterPath()
    frame.addRoundedRect(rect, 6, 6)
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    if pixmap.isNull():
        painter.fillPath(frame, colour("hover"))
        glyph = QRectF(0, 0, rect.width() / 2, rect.width() / 2)
        glyph.moveCenter(rect.center())
        paint_icon(painter, fallback_icon, glyph, colour("ghost"))
    else:
        painter.setClipPath(frame, Qt.ClipOperation.IntersectClip)
        painter.drawPixmap(rect, pixmap, cropped_to(pixmap.size(), rect))
    painter.restore()


class Portrait(Button):
    def __init__(self, desk: Desk, entity_id: int) -> None:
        super().__init__("", self._open_menu, hint=tr("Portrait. Click to choose a picture, or drop one here."))
        self._desk, self._entity_id = desk, entity_id
        self.pixmap = QPixmap()
        self.setAccessibleName(tr("Portrait"))
        self.setFixedSize(px(100), px(112))
        self.setAcceptDrops(True)

    def show_picture(self, digest: str | None) -> None:
        self.pixmap = portrait_pixmap(self._desk, digest)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            paint_portrait(painter, QRectF(self.rect().adjusted(1, 1, -1, -1)), self.pixmap, "image-outline")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_holds_a_picture(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self._take(event.mimeData())

    def _open_menu(self) -> None:
        menu, clipboard = popup_menu(self), QApplication.clipboard()
        add_entry(menu, tr("Choose a picture…"), self._choose)
        add_entry(menu, tr("Paste"), lambda: self._take(clipboard.mimeData())).setEnabled(
            _holds_a_picture(clipboard.mimeData())
        )
        add_entry(menu, tr("Remove"), lambda: self._desk.run(SetPortrait(name=self._entity_id))).setEnabled(
            not self.pixmap.isNull()
        )
        menu.popup(self.below())

    def _choose(self) -> None:
        pictures = tr("Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp)")
        if name := QFileDialog.getOpenFileName(self, tr("Choose a portrait"), "", pictures)[0]:
            self._load(name)

    def _take(self, data: QMimeData) -> None:
        if data.hasImage():
            self._keep(QImage(data.imageData()))
        else:
            self._load(data.urls()[0].toLocalFile())

    def _load(self, name: str) -> None:
        reader = QImageReader(name)
        reader.setDecideFormatFromContent(True)
        reader.setAutoTransform(True)
        if (image := reader.read()).isNull():
            self._desk.refuse(tr("{file} cannot be read as a picture ({why}).", file=name, why=reader.errorString()))
        else:
            self._keep(image)

    def _keep(self, image: QImage) -> None:
        if image.width() > _LARGEST.width() or image.height() > _LARGEST.height():
            image = image.scaled(
                _LARGEST, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
        buffer = QBuffer()
        writer = QImageWriter(buffer, b"png" if image.hasAlphaChannel() else b"jpeg")
        writer.setQuality(90)
        writer.write(image)
        self._desk.run(SetPortrait(name=self._entity_id, picture=base64.b64encode(buffer.data().data()).decode()))


def _holds_a_picture(data: QMimeData | None) -> bool:
    return data is not None and (data.hasImage() or any(url.isLocalFile() for url in data.urls()[:1]))
