"""The editor for the notes of any entity."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QContextMenuEvent,
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QTextCursor,
)

from orxdesk.actions.action import LONGEST_NOTES
from orxdesk.campaign import players
from orxdesk.lazy import lazy_imports
from orxdesk.pictures import NOTE_SIDE
from orxdesk.rules.markup.revealed import secret_paragraphs
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.journal import formatting
from orxdesk_ui.features.journal.linked_text import LinkedText
from orxdesk_ui.widgets import pictures
from orxdesk_ui.widgets.basics import text_of
from orxdesk_ui.widgets.buttons import ENTER_KEYS
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.fields import fit_to_text
from orxdesk_ui.widgets.markdown.rendered_view import RenderedView
from orxdesk_ui.widgets.markdown.secret_tint import TOGGLE_KEYS
from orxdesk_ui.widgets.menus import popup_menu

with lazy_imports():
    from orxdesk.features.journal.actions.notes import KeepPicture
    from orxdesk_ui.features.journal.completion import Completion, partial_link
    from orxdesk_ui.features.journal.reveal_menu import add_readers
_KEYS = QKeySequence.StandardKey


class NoteField(LinkedText):
    """A Markdown editor. It grows with its text from `lines` lines or, with None, fills the room that it is given."""

    # The work is done in slots, where an exception is reported.
    _left = Signal()
    _typed = Signal()
    _pasted = Signal(QMimeData)

    def __init__(self, desk: Desk, name: str = "", placeholder: str = "", *, lines: int | None = 2) -> None:
        super().__init__(desk)
        self.setAccessibleName(name or tr("Notes"))
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self._completion: Completion | None = None
        self.commands = self._make_commands()
        self.cursorPositionChanged.connect(self._stop_completing)
        self._left.connect(self.draft.finish)
        self._typed.connect(self._complete)
        self._pasted.connect(lambda data: self._insert_picture(pictures.picture_in(desk, self, data, NOTE_SIDE)))
        if lines is not None:
            self.resting = resting = RenderedView(desk, self, self._source_id)
            resting.laid_out.connect(fit_to_text(self, lines, lambda: resting.height))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            if self._command_for(event):
                event.accept()
                return True
            # With nothing of its own to take back, Undo and Redo are the campaign's.
            for keys, own in (
                (_KEYS.Undo, self.document().isUndoAvailable),
                (_KEYS.Redo, self.document().isRedoAvailable),
            ):
                if event.matches(keys) and not own():
                    event.ignore()
                    return True
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event
        if pressed and self._completion and self._completion.takes(pressed):
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if action := self._command_for(event):
            action.trigger()
        elif event.key() in ENTER_KEYS and not self.isReadOnly():
            plain = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._edit((lambda cursor: cursor.insertText("\n")) if plain else formatting.new_line)
        else:
            if (
                event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)
                and not (cursor := self.textCursor()).hasSelection()
            ):
                self._thumbnails.select_picture(cursor, before=event.key() == Qt.Key.Key_Backspace)
                self.setTextCursor(cursor)
            super().keyPressEvent(event)
            if (event.text().isprintable() and event.text()) or event.key() == Qt.Key.Key_Backspace:
                self._typed.emit()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        super().inputMethodEvent(event)
        if event.commitString():
            self._typed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._stop_completing()
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._left.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse and not self.textCursor().hasSelection():
            self.setTextCursor(self.cursorForPosition(event.pos()))
        menu = self.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addSeparator()
        menu.addActions(list(self.commands.values()))
        menu.popup(event.globalPos())

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return _is_a_picture(source) or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if _is_a_picture(source):
            self._pasted.emit(source)
        elif self.document().characterCount() + len(source.text()) > LONGEST_NOTES:
            self._desk.refuse(tr("Notes can be {most} characters long at most.", most=f"{LONGEST_NOTES:,}"))
        else:
            self._edit(partial(formatting.paste, text=source.text()))

    def _make_commands(self) -> dict[str, QAction]:
        def edit(change: Callable[[QTextCursor], None]) -> Callable[[], None]:
            return partial(self._edit, change)

        table = {
            "bold": (tr("Bold"), edit(partial(formatting.wrap, mark="**")), "Ctrl+B", "format-bold"),
            "italic": (tr("Italic"), edit(partial(formatting.wrap, mark="*")), "Ctrl+I", "format-italic"),
            "heading": (tr("Heading"), edit(formatting.heading), "Ctrl+Shift+H", "format-header-pound"),
            "list": (tr("List"), edit(formatting.bullets), "Ctrl+Shift+L", "format-list-bulleted"),
            "indent": (tr("Indent"), edit(partial(formatting.indent, by=1)), "Ctrl+]", ""),
            "outdent": (tr("Outdent"), edit(partial(formatting.indent, by=-1)), "Ctrl+[", ""),
            "link": (tr("Link"), self._begin_link, "Ctrl+L", "link-variant"),
            "picture": (tr("Picture…"), self._choose_picture, "Ctrl+Shift+G", "image-outline"),
            "secret": (tr("Secret Paragraph"), edit(formatting.secret), "Ctrl+Shift+X", "eye-off-outline"),
            "reveal": (tr("Reveal the Secret Paragraph To…"), self._offer_readers, "Ctrl+Shift+R", ""),
            "name": (tr("Let a Name Through, or Hide It Again"), self.tint.toggle_at_cursor, TOGGLE_KEYS, ""),
            "follow": (tr("Follow Link or Roll"), self._follow_at_cursor, "Ctrl+Return", ""),
        }
        commands = {key: command(self, *entry) for key, entry in table.items()}
        for key, action in commands.items():
            action.setEnabled(key == "follow" or not self.isReadOnly())
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        return commands

    def _command_for(self, event: QKeyEvent) -> QAction | None:
        """The editor's own command for these keys, which wins over the page's."""
        keys = QKeySequence(event.keyCombination())
        return next((action for action in self.commands.values() if action.shortcut() == keys), None)

    def _edit(self, change: Callable[[QTextCursor], None]) -> None:
        if self.isReadOnly():
            return
        cursor = self.textCursor()
        cursor.beginEditBlock()
        change(cursor)
        cursor.endEditBlock()
        self.setTextCursor(cursor)
        self.ensureCursorVisible()
        self.setFocus()

    def _offer_readers(self) -> None:
        before = self.textCursor()
        before.setPosition(0, QTextCursor.MoveMode.KeepAnchor)
        at = len(before.selectedText())
        self._desk.save_fields()
        found = enumerate(secret_paragraphs(text_of(self)), 1)
        number, paragraph = next(((n, each) for n, each in found if each.span.start <= at <= each.span.end), (0, None))
        if paragraph is None or self.draft.entity is None:
            self._desk.refuse(tr("Put the cursor in a secret paragraph first."))
        elif not self._desk.read(players.plays):
            self._desk.refuse(tr("There are no players yet. Add them with Players, then Who plays what."))
        else:
            add_readers(menu := popup_menu(self), self._desk, self.draft.entity.id, number, paragraph)
            menu.popup(self.viewport().mapToGlobal(self.cursorRect().bottomLeft()))

    def _begin_link(self) -> None:
        self._edit(formatting.link)
        self._complete()

    def _complete(self) -> None:
        if self.draft.entity and partial_link(self.textCursor()) is not None:
            self._completion = self._completion or Completion(self._desk, self)
            self._completion.offer(self.draft.entity.id)

    def _stop_completing(self) -> None:
        if self._completion:
            self._completion.hide()

    def _choose_picture(self) -> None:
        self._insert_picture(pictures.choose_picture(self._desk, self, tr("Choose a picture"), NOTE_SIDE))

    def _insert_picture(self, picture: str | None) -> None:
        if picture:
            keep = KeepPicture(picture=picture)
            self._desk.run(keep, lambda reply: self._edit(partial(formatting.paste, text=reply["text"])))


def _is_a_picture(data: QMimeData) -> bool:
    """Office programs put a picture of the copied words beside the words."""
    return pictures.holds_a_picture(data) and (data.hasUrls() or not data.text().strip())
