"""The pictures of a note, drawn in its editor in place of their codes."""

from collections.abc import Iterator
from contextlib import suppress

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QImage, QPainter, QTextBlock, QTextCharFormat, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit

from orxdesk.campaign import entities
from orxdesk.campaign.file import FileProblem
from orxdesk.rules.markup.pictures import find_pictures
from orxdesk.rules.markup.spans import Span
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.fonts import SANS, face, px
from orxdesk_ui.widgets.basics import qt_length
from orxdesk_ui.widgets.pictures import stored_image

_WIDEST, _TALLEST = 220, 120
_LINE_TO_LETTER = 1.21
"""How much taller a line of the sans face is than its size."""


class Thumbnails:
    """A plain text editor holds no pictures, so a code's first letter is made as large as one, and painted over."""

    def __init__(self, desk: Desk, editor: QPlainTextEdit) -> None:
        self._desk, self._editor = desk, editor
        self._images: dict[str, QImage] = {}

    def forget(self) -> None:
        self._images.clear()

    def looks(self, block: QTextBlock) -> Iterator[tuple[Span, QTextCharFormat]]:
        """What makes room for each picture of a line, and hides its code unless the cursor is inside that."""
        for span, picture in find_pictures(block.text()):
            if picture.digest and not (image := self._load(picture.digest)).isNull():
                yield Span(span.start, span.start + 1), _room_for(_fitted(image))
                start, end = _positions(block, span)
                if not start < self._editor.textCursor().position() < end:
                    yield Span(span.start + 1, span.end), _unseen(1)

    def select_picture(self, cursor: QTextCursor, *, before: bool) -> None:
        """Select the picture that is just before the cursor or just after it, if there is one."""
        for (start, end), _ in self._drawn_in(cursor.block()):
            if cursor.position() == (end if before else start):
                cursor.setPosition(start if before else end, QTextCursor.MoveMode.KeepAnchor)
                return

    def paint(self) -> None:
        editor, block = self._editor, self._editor.firstVisibleBlock()
        if not self._images:
            return
        with QPainter(editor.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            while block.isValid() and editor.cursorRect(cursor := QTextCursor(block)).top() < editor.height():
                for (start, _), image in self._drawn_in(block):
                    cursor.setPosition(start)
                    painter.drawImage(QRectF(editor.cursorRect(cursor).topRight(), _fitted(image)), image)
                block = block.next()

    def _drawn_in(self, block: QTextBlock) -> Iterator[tuple[tuple[int, int], QImage]]:
        if block.userState() <= 0:  # The highlighter's mark of a line that is not in a block of code.
            for span, picture in find_pictures(block.text()):
                if image := self._images.get(picture.digest or ""):
                    yield _positions(block, span), image

    def _load(self, digest: str) -> QImage:
        if digest not in self._images:
            with suppress(FileProblem):
                side = round(px(_WIDEST) * self._editor.devicePixelRatio())
                if not (image := stored_image(self._desk.read(entities.picture_data, digest), side)).isNull():
                    self._images[digest] = image
        return self._images.get(digest, QImage())


def _positions(block: QTextBlock, span: Span) -> tuple[int, int]:
    start, end = (block.position() + qt_length(block.text()[:at]) for at in span)
    return start, end


def _fitted(image: QImage) -> QSizeF:
    return QSizeF(image.size()).scaled(px(_WIDEST), px(_TALLEST), Qt.AspectRatioMode.KeepAspectRatio)


def _unseen(pixels: int) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setForeground(Qt.GlobalColor.transparent)
    look.setProperty(QTextFormat.Property.FontPixelSize, pixels)
    return look


def _room_for(size: QSizeF) -> QTextCharFormat:
    look = _unseen(pixels := round(size.height() / _LINE_TO_LETTER) + 2)
    look.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
    look.setFontLetterSpacing(size.width() + 4 - QFontMetricsF(face(SANS, pixels)).horizontalAdvance("!"))
    return look
