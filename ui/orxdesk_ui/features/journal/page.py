"""The journal: its folders and notes, with one note beside them."""

from functools import partial
from itertools import count

from PySide6.QtCore import QPoint
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLineEdit, QMenu
from sqlalchemy import Connection

from orxdesk.actions.action import Reply
from orxdesk.actions.things import Set
from orxdesk.campaign import entities
from orxdesk.campaign.notes import search, storage
from orxdesk.campaign.notes.storage import Note
from orxdesk.campaign.rowlog import ChangeSet
from orxdesk.features.journal.actions.notes import CreateNote, MoveFolder
from orxdesk.features.journal.templates import BLANK, OWN_FOLDER, TEMPLATES, Template
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.text import tr
from orxdesk_ui.desk import Desk, TypingChange
from orxdesk_ui.features.journal.folder_tree import FolderTree, Row, paths_to, sorted_rows
from orxdesk_ui.features.journal.note_list import NoteList
from orxdesk_ui.features.journal.note_view import NoteView
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Label, Panel, column, row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.empty_state import EmptyState
from orxdesk_ui.widgets.fields import Dropdown, enter
from orxdesk_ui.widgets.menus import add_entry, popup_menu
from orxdesk_ui.widgets.page import Page

_MOST_FOUND = 200
_FEW_NOTES = 40
"""A journal of no more than this opens with every folder unfolded."""


class JournalPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._typing = False
        """Whether the coming refresh is for a `TypingChange`."""
        self._making = False
        """Whether it is for a new note, which is about to take the place of the one on show."""
        self._contents = FolderTree()
        self._empty: EmptyState | None = None
        self.list, self.view, self._search = NoteList(), NoteView(desk), QLineEdit()
        self._tag, self._nothing = Dropdown(tr("Tag")), Label("", "muted", wrap=True)
        self._search.setAccessibleName(tr("Search the notes"))
        self._search.setPlaceholderText(tr("Search the notes"))
        self._search.setClearButtonEnabled(True)
        self._templates = Button("", self._offer_templates, icon="chevron-down", hint=tr("New from a template"))
        new = Button(tr("New note"), self.new_note, icon="plus", role="primary").editing(desk)
        self._templates.editing(desk)
        side = column(
            row((new, 1), self._templates, gap=4), self._search, self._tag, self._nothing, (self.list, 1), margin=10
        )
        panel = Panel("left", side)
        panel.setFixedWidth(px(256))
        self._layout = row(panel, (self.view, 1), gap=0)
        self.setLayout(self._layout)
        self._search.textChanged.connect(self._list_notes)
        self._search.returnPressed.connect(self._open_first)
        self._tag.activated.connect(self._list_notes)
        self.list.picked.connect(self._pick)
        self.list.opened.connect(lambda: self.view.body.setFocus())
        self.list.folded.connect(self._fold)
        self.list.customContextMenuRequested.connect(self._open_row_menu)
        self.list.notes.dropped.connect(self._move)
        desk.passage_wanted.connect(self._show_passage)
        self._on_a_note = [
            command(self, tr("&Read or Write"), lambda: self.view.set_writing(not self.view.writing), "Ctrl+R"),
            command(self, tr("&Find in This Note"), lambda: enter(self.view.sought), "Ctrl+F"),
            command(self, tr("R&ename the Note"), lambda: enter(self.view.name), "F2"),
            command(self, tr("&Move to a Folder…"), self.view.folder.click, "Ctrl+Shift+M"),
            command(self, tr("Set a Rem&inder…"), self.view.reminder.click, "Ctrl+Shift+D"),
        ]
        self.commands = [
            command(self, tr("New &Note"), self.new_note, "Ctrl+Shift+A"),
            *(command(self, tr("New Note: {what}", what=t.title), partial(self.new_note, t)) for t in TEMPLATES),
            command(self, tr("&Search the Notes"), lambda: enter(self._search), "Ctrl+Shift+F"),
            *self._on_a_note,
        ]

    @property
    def selected(self) -> int | None:
        return self.view.note.id if self.view.note else None

    def refresh(self) -> None:
        typing, self._typing = self._typing, False
        if typing and self.view.editor.hasFocus():
            # Listing a large folder again would be felt in the middle of a sentence.
            self.view.show_note(self.view.note)
            return
        if self.view.note is None and sum((folders := self.desk.read(storage.folders)).values()) <= _FEW_NOTES:
            self._contents.unfolded = {path for folder in folders for path in paths_to(folder)}
        tags = self.desk.read(storage.tags, of_notes=True)
        self._tag.offer([(None, tr("Any tag")), *((tag, f"#{tag}") for tag in tags)])
        self._tag.setVisible(bool(tags))
        if not self._making:
            self._show(self.desk.read(storage.get, self.selected or 0) or self.desk.read(self._neighbour))

    def reveal(self, entity_id: int) -> None:
        if note := self.desk.read(storage.get, entity_id):
            self._contents.unfolded.update(paths_to(note.folder))
            self._show(note)

    def new_note(self, template: Template = BLANK, folder: str | None = None) -> None:
        def begin(reply: Reply) -> None:
            self._search.clear()
            self._tag.choose(None)
            self._pick(reply["id"])
            self.view.set_writing(True)
            self.view.editor.moveCursor(QTextCursor.MoveOperation.EndOfBlock)
            enter(self.view.name)

        if self.desk.save_fields():
            first = tr("New {what}", what=template.title.lower())[: LONGEST_NAME - 10]
            names = (f"{first} {n}" if n > 1 else first for n in count(1))
            name = next(name for name in names if not self.desk.read(entities.matching, name))
            where = template.folder if folder is None else folder
            self._making = True
            try:
                self.desk.run(CreateNote(name=name, text=template.text, folder=where, secret=template.secret), begin)
            finally:
                self._making = False

    def notice(self, changes: ChangeSet) -> None:
        self._typing = isinstance(changes, TypingChange) and self.isVisible()
        self._contents.unread |= changes

    def _show(self, note: Note | None) -> None:
        shown = self.view.note
        if note and (shown is None or (shown.id, shown.folder) != (note.id, note.folder)):
            self._contents.unfolded.update(paths_to(note.folder))
        self.view.setVisible(note is not None)
        if note is None and self._empty is None:
            self._empty = self._blank_journal()
            self._layout.addWidget(self._empty, 1)
        if self._empty:
            self._empty.setVisible(note is None)
        self.view.show_note(note)
        for action in self._on_a_note:
            action.setEnabled(note is not None)
        self._list_notes()

    def _blank_journal(self) -> EmptyState:
        return EmptyState(
            "notebook-outline",
            tr("A blank journal"),
            tr("Keep people, places and plots here. Notes link to one another, and to any character or domain."),
            *(Button(each.title, partial(self.new_note, each), icon="plus") for each in (BLANK, *TEMPLATES)),
        )

    def _neighbour(self, db: Connection) -> Note | None:
        """The note to show in place of one that is gone: the next, or the one before, or the oldest."""
        rows, at = self.list.notes.rows, max(0, self.list.notes.index_of(self.selected).row())
        near = (storage.get(db, row.note.id) for row in (*rows[at:], *reversed(rows[:at])) if row.note)
        return next(filter(None, near), None) or storage.oldest(db)

    def _list_notes(self) -> None:
        query, tag = self._search.text().strip(), self._tag.chosen
        if query:
            rows = self.desk.read(_found, query, tag)
        else:
            rows = sorted_rows(self.desk.read(storage.tagged, tag)) if tag else self.desk.read(self._contents.rows)
        self.list.show_rows(rows, self.selected)
        self._nothing.say(tr("No note has those words.") if query and not rows else "")

    def _pick(self, note_id: int) -> None:
        if self.desk.save_fields():
            self.reveal(note_id)
            self.moved.emit()
            self.view.show_passage(self._search.text())
        else:
            self.list.mark(self.selected)

    def _open_first(self) -> None:
        if first := next((row.note for row in self.list.notes.rows if row.note), None):
            self._pick(first.id)
            self.list.setFocus()

    def _show_passage(self, entity_id: int, words: str) -> None:
        if entity_id == self.selected:
            self.view.show_passage(words)

    def _fold(self, folder: str, unfolded: bool) -> None:
        (self._contents.unfolded.add if unfolded else self._contents.unfolded.discard)(folder)
        self._list_notes()
        self.list.mark(folder)

    def _move(self, key: int | str, folder: str) -> None:
        if isinstance(key, int):
            self.desk.run(Set(name=key, values={"folder": folder}))
        elif key not in paths_to(folder):
            self.desk.run(MoveFolder(folder=key, to=f"{folder}/{key.rpartition('/')[2]}"))

    def _offer_templates(self) -> None:
        self._add_templates(menu := popup_menu(self), None)
        menu.popup(self._templates.below())

    def _add_templates(self, menu: QMenu, folder: str | None) -> None:
        self.desk.save_fields()
        own = [self.desk.read(entities.get, note.id) for note in self.desk.read(storage.inside, OWN_FOLDER)]
        for template in (
            BLANK,
            *TEMPLATES,
            *(Template(each.name, "", each.notes, each.secret) for each in own if each),
        ):
            add_entry(menu, template.title, partial(self.new_note, template, folder))
        if not own:
            menu.addSeparator()
            menu.addAction(tr("Notes in a folder named {name} are offered here too", name=OWN_FOLDER)).setEnabled(False)

    def _open_row_menu(self, at: QPoint) -> None:
        if (row := self.list.current) is None:
            return
        menu = popup_menu(self)
        if row.note:
            add_entry(menu, tr("Rename"), lambda: enter(self.view.name))
            self.view.fill_menu(menu)
        else:
            self._add_templates(menu.addMenu(tr("New here")), row.folder)
            prompt = tr("New name or path for {folder}", folder=row.folder)
            rename = partial(self.desk.ask, prompt, lambda to: self.desk.run(MoveFolder(folder=row.folder, to=to)))
            add_entry(menu, tr("Rename or move…"), rename)
            dissolve = MoveFolder(folder=row.folder, to=row.folder.rpartition("/")[0])
            add_entry(menu, tr("Remove the folder, and keep its notes"), partial(self.desk.run, dissolve))
        menu.popup(self.list.viewport().mapToGlobal(at))


def _found(db: Connection, query: str, tag: str | None) -> list[Row]:
    """The notes that match a search, best first."""
    ids = [thing.id for thing in search.search(db, query, _MOST_FOUND, tag=tag, kind=storage.KIND)]
    found = {note.id: note for note in storage.among(db, ids)}
    return [Row(each, found[each].name, 0, found[each]) for each in ids]
