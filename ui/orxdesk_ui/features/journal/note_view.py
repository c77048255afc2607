"""One note, to read or to write."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLineEdit, QMenu, QStackedWidget, QWidget

from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.notes.storage import Note
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.sheets.sheet import field
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.journal import text_search
from orxdesk_ui.features.journal.chips import DateChip, FolderChip
from orxdesk_ui.features.journal.note_field import NoteField
from orxdesk_ui.features.journal.tags_and_links import TagsAndLinks
from orxdesk_ui.manifest import entity_panels
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, Panel, boxed, centred, column, row
from orxdesk_ui.widgets.buttons import MoreButton
from orxdesk_ui.widgets.capped_scroll_area import CappedScrollArea
from orxdesk_ui.widgets.commands import command_button
from orxdesk_ui.widgets.fields import LineField, Segments
from orxdesk_ui.widgets.markdown.reader import Reader
from orxdesk_ui.widgets.menus import add_entry
from orxdesk_ui.widgets.thing_entries import add_copy_and_delete

_HINT = tr(
    "Write in Markdown. Type [[ to link to anything, and paste or drop pictures. Dice such as 2d6 can be rolled."
)


class NoteView(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.note: Note | None = None
        self._entity: Entity | None = None
        self.name = LineField(desk, tr("Title"), role="banner", bare=True)
        self.name.setMaxLength(LONGEST_NAME)
        self.name.returnPressed.connect(lambda: self.body.setFocus())
        self.filing, self.folder, self.reminder = TagsAndLinks(desk), FolderChip(desk), DateChip(desk)
        self.editor, self.reader = NoteField(desk, tr("Text"), _HINT, lines=None), Reader(desk)
        self.editor.setProperty("role", "writing")
        self.reader.editing_wanted.connect(partial(self.set_writing, True))
        self._modes = Segments({False: tr("Read"), True: tr("Write")}, self.set_writing, role="chip")
        self._more = MoreButton(self.fill_menu).editing(desk)
        self._tools = boxed(
            row(*(command_button(each, role="flat") for each in self.editor.commands.values() if each.data()), gap=0)
        )
        self.sought = QLineEdit()
        self.sought.setAccessibleName(tr("Find in this note"))
        self.sought.setPlaceholderText(tr("Find in this note"))
        self.sought.setFixedWidth(px(150))
        self.sought.setProperty("bare", True)
        self.sought.textEdited.connect(lambda: self._find(self.body.textCursor().selectionStart()))
        self.sought.returnPressed.connect(lambda: self._find(self.body.textCursor().selectionEnd()))
        self._bodies = QStackedWidget()
        for body in (self.reader, self.editor):
            self._bodies.addWidget(body)
        bar = row(self._modes, 6, self._tools, STRETCH, self.sought, gap=4, margin=(10, 0))
        bar.addStrut(px(38))
        bar.setAlignment(self._modes, Qt.AlignmentFlag.AlignVCenter)
        paper = Panel("card", column(bar, Panel("rule"), (self._bodies, 1), gap=0, margin=1))
        self._panels = entity_panels(desk)
        adding = (panel.button for panel in self._panels)
        # However many fields a note has, they leave it room to be read.
        self._beside = CappedScrollArea(boxed(column(*self._panels)), px(230))
        heading = column(
            row(self.folder, self.reminder, *adding, STRETCH, self._more, gap=4), self.name, self.filing, gap=2
        )
        self.setLayout(column(centred(column(heading, self._beside, (paper, 1), gap=10), 860, 14)))
        self._tools.hide()
        if not desk.audience.is_gm:
            self._modes.hide()

    @property
    def writing(self) -> bool:
        return bool(self._modes.chosen)

    @property
    def body(self) -> NoteField | Reader:
        return self.editor if self._bodies.currentWidget() is self.editor else self.reader

    def show_note(self, note: Note | None) -> None:
        is_another = note is not None and (self.note is None or self.note.id != note.id)
        self.note, self._entity = note, self._desk.read(entities.get, note.id) if note else None
        self.editor.show_notes(self._entity)
        if note and self._entity:
            self.name.binding.show(field(self._entity, "name", self._entity.name))
            self.filing.show_entity(note.id)
            for panel in self._panels:
                panel.show_entity(note.id)
            self._beside.setVisible(not all(panel.isHidden() for panel in self._panels))
            for chip in (self.folder, self.reminder):
                chip.show_note(note)
            if is_another:
                # An empty note has nothing to read.
                self._show_body(self.writing or not self._entity.notes.strip())
            elif self.body is self.reader:
                self.reader.show_notes(self._entity)

    def set_writing(self, writing: bool) -> None:
        if self._desk.save_fields():
            self._show_body(writing)
            self.body.setFocus()
        self._modes.choose(self.body is self.editor)

    def show_passage(self, words: str) -> None:
        if cursor := text_search.passage(self.body.document(), words):
            # From below, so that it comes to rest at the top of the view.
            self.body.moveCursor(QTextCursor.MoveOperation.End)
            self.body.setTextCursor(cursor)

    def _show_body(self, writing: bool) -> None:
        writing = writing and self._desk.audience.is_gm
        self._modes.choose(writing)
        self._tools.setVisible(writing)
        self._bodies.setCurrentWidget(self.editor if writing else self.reader)
        if self._entity and not writing:
            self.reader.show_notes(self._entity)

    def _find(self, after: int) -> None:
        if cursor := text_search.next_match(self.body.document(), self.sought.text(), after):
            self.body.setTextCursor(cursor)
        self._desk.say("" if cursor or not self.sought.text() else tr("That is not in this note."))

    def fill_menu(self, menu: QMenu) -> None:
        if note := self.note:
            add_entry(menu, tr("Show to the players"), partial(self._desk.showing_wanted.emit, note.id), "F8")
            add_entry(menu, tr("Print"), partial(self._desk.print_wanted.emit, note.id))
            add_copy_and_delete(menu, self._desk, note.id)
