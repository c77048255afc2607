"""Typed text in a table's cells: read as in the journal, with secret names tinted and links that can be clicked."""

from functools import lru_cache

from PySide6.QtCore import QAbstractItemModel, QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QFont, QHelpEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QLineEdit,
    QPlainTextEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
    QWidget,
)

from orxdesk.rules.markup.clickables import Clickable
from orxdesk.rules.markup.redaction import hidden_spans
from orxdesk.rules.markup.secret_names import SecretNames
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.colours import colours
from orxdesk_ui.widgets.basics import tip
from orxdesk_ui.widgets.item_views.rows_model import Index
from orxdesk_ui.widgets.markdown import link_actions
from orxdesk_ui.widgets.markdown.inline import InlineDocument, has_markup
from orxdesk_ui.widgets.markdown.rendered_view import paint_document
from orxdesk_ui.widgets.markdown.secret_tint import SecretTint
from orxdesk_ui.widgets.markdown.secret_watch import SecretWatch

_HIDDEN = tr(
    "Players will not see what is tinted: it is secret, or names something secret. Edit it to let a name through."
)
_INSET = 5


class TextDelegate(QStyledItemDelegate):
    """Paints a cell's text with its markup, and follows a click on a link in it."""

    # The work is done in slots, where an exception is reported.
    _clicked = Signal(object, QPoint)

    def __init__(self, desk: Desk, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._desk, self._view, self._secrets = desk, view, SecretWatch.of(desk)
        self._laid_out = lru_cache(maxsize=256)(_laid_out)
        self._secrets.changed.connect(self._repaint)
        self._clicked.connect(self._follow, Qt.ConnectionType.QueuedConnection)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = self.make_editor(parent, option, index)
        if isinstance(editor, QLineEdit | QPlainTextEdit):
            SecretTint(self._desk, editor)
        return editor

    def make_editor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        return super().createEditor(parent, option, index)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if (found := self._document(option, index)) is None:
            super().paint(painter, option, index)
            return
        self.initStyleOption(bare := QStyleOptionViewItem(option), index)
        bare.text = ""
        self._view.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, bare, painter, self._view)
        paint_document(painter, *found)

    def editorEvent(self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index) -> bool:
        released = isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease and event
        clicked = released and released.button() == Qt.MouseButton.LeftButton and released
        if clicked and (spot := self._spot_at(clicked.position().toPoint(), option, index)):
            self._clicked.emit(spot, clicked.globalPosition().toPoint())
            return True
        return super().editorEvent(event, model, option, index)

    def helpEvent(self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index) -> bool:
        text = index.data()
        if spot := self._spot_at(event.pos(), option, index):
            QToolTip.showText(event.globalPos(), self._desk.read(link_actions.preview, spot, None), view)
        elif isinstance(text, str) and hidden_spans(text, self._secrets.names):
            QToolTip.showText(event.globalPos(), (index.data(Qt.ItemDataRole.ToolTipRole) or "") + tip(_HIDDEN), view)
        else:
            return super().helpEvent(event, view, option, index)
        return True

    def _document(self, option: QStyleOptionViewItem, index: Index) -> tuple[InlineDocument, QRect] | None:
        """A cell's rendered text and its rectangle, or None if the cell has no markup or secret."""
        if not isinstance(text := index.data(), str) or not text:
            return None
        font, room = index.data(Qt.ItemDataRole.FontRole) or option.font, option.rect.adjusted(_INSET, 0, -_INSET, 0)
        if (document := self._laid_out(text, font.toString(), self._secrets.names, colours().dark)) is None:
            return None
        document.setTextWidth(room.width())
        return document, room.adjusted(0, max(0, room.height() - round(document.size().height())) // 2, 0, 0)

    def _spot_at(self, point: QPoint, option: QStyleOptionViewItem, index: Index) -> Clickable | None:
        found = self._document(option, index)
        return found[0].spot_at(point - found[1].topLeft()) if found else None

    def _repaint(self) -> None:
        self._laid_out.cache_clear()  # Or it would keep every earlier index of names.
        self._view.viewport().update()

    def _follow(self, spot: Clickable, at: QPoint) -> None:
        link_actions.follow(self._desk, spot, None, self._view, at)


def _laid_out(text: str, font_key: str, names: SecretNames, dark: bool) -> InlineDocument | None:
    """The text as a document, or None if it is plain. `dark` only keeps the two themes apart in the cache."""
    if not (has_markup(text) or "{+" in text or hidden_spans(text, names)):
        return None
    (font := QFont()).fromString(font_key)
    return InlineDocument(text, font, names)
