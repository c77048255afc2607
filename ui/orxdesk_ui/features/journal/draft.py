"""Loading and saving a note editor's text, so that typing is never lost and lands only where it was typed."""

import time

from PySide6.QtCore import QObject
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from orxdesk.actions.action import Reply
from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.file import FileProblem
from orxdesk.lazy import lazy_imports
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.basics import text_of

with lazy_imports():
    from orxdesk.actions.notes import Write
    from orxdesk.features.journal.actions.notes import CreateNote
    from orxdesk.rules.markup import merging
_LONGEST_RUN_SECONDS = 300
"""Undo takes back no more typing than this at once."""


class Draft(QObject):
    def __init__(self, desk: Desk, editor: QPlainTextEdit) -> None:
        super().__init__(editor)
        self._desk, self._editor = desk, editor
        self.entity: Entity | None = None
        """Whose notes the editor holds."""
        self._next: Entity | None = None
        self._stored = self._shown = ""
        self._saving = False
        self._step: int | None = None
        self._run_began = 0.0
        self._changed = False
        desk.saving.connect(self.save)
        desk.autosaving.connect(self._autosave)
        editor.textChanged.connect(self._note_change)

    @property
    def edited(self) -> bool:
        return self.entity is not None and text_of(self._editor) != self._shown

    def show(self, entity: Entity | None) -> None:
        """Switch to an entity's notes. What was typed is saved first, and stays on view while it cannot be."""
        self._next = entity
        if self._saving:
            return
        if not self.edited:
            self._move_on()
        elif not (entity and self.entity and (entity.id, entity.notes) == (self.entity.id, self._stored)):
            self.save()

    def save(self) -> None:
        if self._saving or self.entity is None:
            return
        self._changed = False
        self._saving = True
        try:
            saved = not self.edited or self._write(self.entity)
        finally:
            self._saving = False
        if not saved:
            self._desk.file_failures += 1
        elif self._next is None or self._next.id != self.entity.id:
            self._move_on()

    def finish(self) -> None:
        """Save, and make what is typed next another step."""
        self.save()
        self._step = None
        self._desk.typed.emit()

    def _note_change(self) -> None:
        self._changed = True

    def _autosave(self) -> None:
        if self._changed:
            self.save()

    def _write(self, entity: Entity) -> bool:
        text = text_of(self._editor)
        try:
            now = self._desk.read(entities.get, entity.id)
        except FileProblem as problem:
            self._desk.refuse(str(problem))
            return False
        if now is None:
            return self._rescue(entity, text)
        if self._step is None or time.monotonic() - self._run_began > _LONGEST_RUN_SECONDS or now.notes != self._stored:
            self._step, self._run_began = None, time.monotonic()

        def written(reply: Reply) -> None:
            self._step = reply["step"] if reply["text"] == text else None
            self._hold(reply["text"])

        self._desk.save_fields()
        return self._desk.run(
            Write(name=entity.id, was=self._stored, text=text, continues=self._step), written, typing=True
        )

    def _rescue(self, entity: Entity, text: str) -> bool:
        name = tr("Typed in {name}", name=entity.name)[:LONGEST_NAME]
        if not self._desk.run(CreateNote(name=name, text=text, secret=True)):
            return False
        self._shown = text
        told = "{old} was deleted while you typed. Your words are in the note “{new}”."
        self._desk.refuse(tr(told, old=entity.name, new=name))
        return True

    def _move_on(self) -> None:
        old, self.entity = self.entity, self._next
        if old and self.entity and old.id == self.entity.id:
            self._hold(self.entity.notes)
        else:
            self._stored, self._step = self.entity.notes if self.entity else "", None
            self._editor.setPlainText(self._stored)
            self._shown = text_of(self._editor)

    def _hold(self, stored: str) -> None:
        """Bring the editor into step with the stored text, keeping the cursor's line and the scroll position."""
        if stored != self._stored or self.edited:
            if edits := merging.changes(merging.lines_of(text_of(self._editor)), merging.lines_of(stored)):
                self._patch(edits, stored)
            self._stored, self._shown = stored, text_of(self._editor)

    def _patch(self, edits: "list[merging.Change]", stored: str) -> None:
        cursor, bar = self._editor.textCursor(), self._editor.verticalScrollBar()
        line, column, scrolled = cursor.blockNumber(), cursor.positionInBlock(), bar.value()
        line += sum(len(edit.lines) - (edit.end - edit.start) for edit in edits if edit.end <= line)
        self._editor.setPlainText(stored)
        block = self._editor.document().findBlockByNumber(min(line, self._editor.blockCount() - 1))
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + min(column, block.length() - 1))
        self._editor.setTextCursor(cursor)
        bar.setValue(scrolled)
