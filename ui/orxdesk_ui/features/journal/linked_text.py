"""An entity's notes as they are written: tinted, with links and dice that can be pointed at and followed."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHelpEvent,
    QMouseEvent,
    QPaintEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QToolTip

from orxdesk.campaign.entities import Entity
from orxdesk.campaign.file import FileProblem
from orxdesk.rules.markup.clickables import Clickable
from orxdesk.rules.markup.pictures import find_pictures
from orxdesk.rules.markup.spans import Span
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.journal.draft import Draft
from orxdesk_ui.features.journal.highlighting import Highlighter
from orxdesk_ui.features.journal.thumbnails import Thumbnails
from orxdesk_ui.widgets.basics import qt_length, text_of, theme_changed
from orxdesk_ui.widgets.markdown import link_actions
from orxdesk_ui.widgets.markdown.clickables import find_clickables, loose_links
from orxdesk_ui.widgets.markdown.secret_tint import SecretTint

_SURVEY_MS = 120
T = TypeVar("T")


class LinkedText(QPlainTextEdit):
    # The work is done in slots, where an exception is reported.
    _pointed = Signal(QPoint)
    _clicked = Signal(object, QPoint)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.setMouseTracking(True)
        self.setReadOnly(not desk.audience.is_gm)
        self.draft, self._thumbnails = Draft(desk, self), Thumbnails(desk, self)
        self._highlighter = Highlighter(self.document(), self._thumbnails)
        self._cursor_line = 0
        self.cursorPositionChanged.connect(self._follow_cursor)
        self.tint = SecretTint(desk, self, self._source_id)
        self._pressed: Clickable | None = None
        self._entered_by_click = False
        self._link_check_timer = QTimer(self, singleShot=True, interval=_SURVEY_MS)
        self._link_check_timer.timeout.connect(self._mark_broken_links)
        self.textChanged.connect(self._link_check_timer.start)
        self._pointed.connect(self._preview)
        self._clicked.connect(self._follow)

    def show_notes(self, entity: Entity | None) -> None:
        is_another = (entity.id if entity else None) != self._source_id()
        if is_another and not self.draft.edited:
            self._thumbnails.forget()
        self.draft.show(entity)
        self.tint.survey_when_shown()
        self._mark_broken_links()

    def _source_id(self) -> int | None:
        return self.draft.entity.id if self.draft.entity else None

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if theme_changed(event) and hasattr(self, "_link_check_timer"):
            self._highlighter.rehighlight()
            self._link_check_timer.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self._thumbnails.paint()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._entered_by_click = event.reason() == Qt.FocusReason.MouseFocusReason

    def mousePressEvent(self, event: QMouseEvent) -> None:
        follows = event.button() == Qt.MouseButton.LeftButton and (self._entered_by_click or _with_control(event))
        self._pressed, self._entered_by_click = self._spot_at(event.position().toPoint()) if follows else None, False
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        spot, self._pressed = self._pressed, None
        if spot and not self.textCursor().hasSelection():
            self._clicked.emit(spot, event.globalPosition().toPoint())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        follows = (_with_control(event) or not self.hasFocus()) and self._spot_at(event.position().toPoint())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if follows else Qt.CursorShape.IBeamCursor)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._pointed.emit(event.pos())
            return True
        return super().viewportEvent(event)

    def _follow_cursor(self) -> None:
        """A picture's code shows only while the cursor is inside it."""
        was, self._cursor_line = self._cursor_line, self.textCursor().blockNumber()
        for block in map(self.document().findBlockByNumber, {was, self._cursor_line}):
            if find_pictures(block.text()):
                self._highlighter.rehighlightBlock(block)

    def _mark_broken_links(self) -> None:
        """Find which links lead nowhere, and highlight again if that has changed."""
        text, entity = text_of(self), self.draft.entity
        if entity is None or "[[" not in text:
            return
        with suppress(FileProblem):
            loose = self._desk.read(loose_links, entity.id, text)
            if loose != self._highlighter.loose:
                self._highlighter.loose = loose
                self._highlighter.rehighlight()

    def _spot_at(self, point: QPoint) -> Clickable | None:
        cursor = self.cursorForPosition(point)
        near = self.cursorRect(cursor).adjusted(-self.fontMetrics().height(), 0, self.fontMetrics().height(), 0)
        return _under(cursor, find_clickables) if near.contains(point) else None

    def _follow_at_cursor(self) -> None:
        if spot := _under(self.textCursor(), find_clickables):
            self._follow(spot, self.viewport().mapToGlobal(self.cursorRect().bottomLeft()))
        else:
            self._desk.say(tr("Put the cursor in a link or on some dice first."))

    def _follow(self, spot: Clickable, at: QPoint) -> None:
        if self.draft.entity:
            link_actions.follow(self._desk, spot, self.draft.entity.id, self, at)

    def _preview(self, point: QPoint) -> None:
        """Show what the link at a point leads to."""
        shown = ""
        if (spot := self._spot_at(point)) and self.draft.entity:
            shown = self._desk.read(link_actions.preview, spot, self.draft.entity.id)
        QToolTip.showText(self.viewport().mapToGlobal(point), shown, self)


def _under(cursor: QTextCursor, find: Callable[[str], Iterable[tuple[Span, T]]]) -> T | None:
    """That one of the things which `find` finds in a line that the cursor is in."""
    line, at = cursor.block().text(), cursor.positionInBlock()
    under = (spot for span, spot in find(line) if qt_length(line[: span.start]) <= at <= qt_length(line[: span.end]))
    return next(under, None)


def _with_control(event: QMouseEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
