"""A character's picture: shown, chosen, dropped or pasted."""

from PySide6.QtCore import QMimeData, QRectF, Qt
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QPixmapCache,
)
from PySide6.QtWidgets import QApplication

from orxdesk.actions.things import SetPortrait
from orxdesk.campaign import entities
from orxdesk.pictures import PORTRAIT_SIDE
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.theme.icons import paint_icon
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.menus import add_entry, popup_menu
from orxdesk_ui.widgets.pictures import choose_picture, cropped_to, holds_a_picture, picture_in, stored_image


def portrait_pixmap(desk: Desk, digest: str | None) -> QPixmap:
    pixmap = QPixmap()
    if digest and not QPixmapCache.find(digest, pixmap):
        pixmap = QPixmap.fromImage(stored_image(desk.read(entities.picture_data, digest), PORTRAIT_SIDE))
        QPixmapCache.insert(digest, pixmap)
    return pixmap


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
        self._desk, self.entity_id = desk, entity_id
        self.pixmap = QPixmap()
        self.setAccessibleName(tr("Portrait"))
        self.setFixedSize(px(100), px(112))
        self.setAcceptDrops(True)
        self.setEnabled(desk.audience.is_gm)

    def show_picture(self, digest: str | None) -> None:
        if (pixmap := portrait_pixmap(self._desk, digest)).cacheKey() != self.pixmap.cacheKey():
            self.pixmap = pixmap
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            paint_portrait(painter, QRectF(self.rect().adjusted(1, 1, -1, -1)), self.pixmap, "image-outline")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(holds_a_picture(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self._take(event.mimeData())

    def _open_menu(self) -> None:
        menu, clipboard = popup_menu(self), QApplication.clipboard()
        add_entry(menu, tr("Choose a picture…"), self._choose)
        add_entry(menu, tr("Paste"), lambda: self._take(clipboard.mimeData())).setEnabled(
            holds_a_picture(clipboard.mimeData())
        )
        add_entry(menu, tr("Remove"), lambda: self._desk.run(SetPortrait(name=self.entity_id))).setEnabled(
            not self.pixmap.isNull()
        )
        menu.popup(self.below())

    def _choose(self) -> None:
        self._keep(self.entity_id, choose_picture(self._desk, self, tr("Choose a portrait"), PORTRAIT_SIDE))

    def _take(self, data: QMimeData) -> None:
        self._keep(self.entity_id, picture_in(self._desk, self, data, PORTRAIT_SIDE))

    def _keep(self, entity_id: int, picture: str | None) -> None:
        if picture:
            self._desk.run(SetPortrait(name=entity_id, picture=picture))
