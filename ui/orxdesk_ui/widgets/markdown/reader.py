"""The reading view."""

from PySide6.QtCore import QEvent, QPoint, QTimer, QUrl, Signal
from PySide6.QtGui import QCursor, QHelpEvent, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QTextBrowser, QToolTip

from orxdesk.campaign.entities import Entity
from orxdesk.campaign.notes import links
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.colours import colours
from orxdesk_ui.theme.fonts import SERIF, face, px
from orxdesk_ui.widgets.basics import theme_changed
from orxdesk_ui.widgets.markdown import link_actions
from orxdesk_ui.widgets.markdown.document import NoteDocument, NoteStyle, note_document
from orxdesk_ui.widgets.markdown.secret_watch import SecretWatch

_REFIT_MS = 80


class Reader(QTextBrowser):
    """A read-only view of a note, in which links and dice can be clicked."""

    editing_wanted = Signal()
    _pointed = Signal(str, QPoint)

    def __init__(self, desk: Desk, size: int = 18) -> None:
        super().__init__()
        self._desk, self._size = desk, size
        self._text = ""
        self._source_id: int | None = None
        self._secrets = SecretWatch.of(desk)
        self._page: NoteDocument | None = None
        self._drawn: object = None
        self._behind = False
        """The secret names changed while it was hidden."""
        self._redraw_soon = QTimer(self, singleShot=True, interval=_REFIT_MS)
        self._redraw_soon.timeout.connect(self._draw)
        self.setAccessibleName(tr("Reading view"))
        self.setProperty("role", "reading")
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._follow)
        self._pointed.connect(self._preview)
        self._secrets.changed.connect(self._redraw)

    def show_notes(self, entity: Entity) -> None:
        self.show_text(entity.notes, entity.id)

    def show_text(self, text: str, source_id: int | None = None) -> None:
        if self._source_id != source_id:
            self.verticalScrollBar().setValue(0)
        self._text, self._source_id = text, source_id
        self._draw()

    def _redraw(self) -> None:
        self._behind = self._page is not None
        if self._behind and self.isVisible():
            self._draw()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._behind:
            self._redraw_soon.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._page and self._page.pictures:
            self._redraw_soon.start()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if theme_changed(event) and getattr(self, "_page", None):
            self._drawn = None
            self._redraw_soon.start()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._pointed.emit(self.anchorAt(event.pos()), event.globalPos())
            return True
        return super().viewportEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes from link to link."""
        moved = super().focusNextPrevChild(forward)
        self._preview_selected()
        return moved

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.anchorAt(event.position().toPoint()):
            self.mousePressEvent(event)
        else:
            self.editing_wanted.emit()

    def _draw(self) -> None:
        self._behind = False
        text, source_id, names = self._text, self._source_id, self._secrets.names
        # The width leaves out the scroll bar, which would otherwise come and go as a picture is refitted.
        width = self.width() - px(36)
        look = NoteStyle(font=face(SERIF, px(self._size)), width=width, colours=colours(), clickable=True, names=names)
        drawn = (source_id, text, width, self._desk.read(links.targets, source_id, text), names.find(text))
        if drawn != self._drawn:
            scrolled, self._drawn = self.verticalScrollBar().value(), drawn
            old, self._page = self._page, self._desk.read(note_document, text, look, source_id)
            frame = self._page.rootFrame().frameFormat()
            frame.setRightMargin(px(12))
            self._page.rootFrame().setFrameFormat(frame)
            self._page.setParent(self)
            self.setDocument(self._page)
            self._page.setDefaultFont(look.font)
            self._page.size()  # Lays it all out, so that the scroll bar has its range.
            self.verticalScrollBar().setValue(scrolled)
            if old:
                old.deleteLater()

    def _caret(self) -> QPoint:
        return self.viewport().mapToGlobal(self.cursorRect().bottomLeft())

    def _follow(self, url: QUrl) -> None:
        QToolTip.hideText()
        if self._page:
            at = QCursor.pos() if self.underMouse() and not self.textCursor().hasSelection() else self._caret()
            link_actions.follow(self._desk, self._page.spots[int(url.toString())], self._source_id, self, at)

    def _preview_selected(self) -> None:
        cursor = self.textCursor()
        self._pointed.emit(
            cursor.charFormat().anchorHref() if self.hasFocus() and cursor.hasSelection() else "", self._caret()
        )

    def _preview(self, anchor: str, at: QPoint) -> None:
        if anchor and self._page:
            spot = self._page.spots[int(anchor)]
            QToolTip.showText(at, self._desk.read(link_actions.preview, spot, self._source_id), self)
        else:
            QToolTip.hideText()
