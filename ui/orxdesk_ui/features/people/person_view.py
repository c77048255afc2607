"""One person or faction, edited in place. A view never changes its subject, so typing cannot land on another."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from orxdesk.actions.notes import Write
from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.features.people.outlines import OUTLINES
from orxdesk.features.people.storage import PERSON
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.sheets.sheet import field
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.journal.note_field import NoteField
from orxdesk_ui.features.journal.tags_and_links import TagsAndLinks
from orxdesk_ui.features.sheets.portrait import Portrait
from orxdesk_ui.manifest import entity_panels
from orxdesk_ui.widgets.basics import STRETCH, Label, caption, centred, column, row, scrolled
from orxdesk_ui.widgets.buttons import Button, MoreButton
from orxdesk_ui.widgets.fields import LineField
from orxdesk_ui.widgets.menus import add_entry
from orxdesk_ui.widgets.thing_entries import add_copy_and_delete


class PersonView(QWidget):
    def __init__(self, desk: Desk, entity: Entity) -> None:
        super().__init__()
        self._desk, self.entity_id, self._kind = desk, entity.id, entity.kind
        about = tr("A line that sums them up") if entity.kind == PERSON else tr("What it is, and what it wants")
        self._fields = {
            "name": LineField(desk, tr("Name"), role="banner", bare=True),
            "summary": LineField(desk, tr("Summary"), about, role="flavour", bare=True),
        }
        self._fields["name"].setMaxLength(LONGEST_NAME)
        self._portrait, self._filing = Portrait(desk, entity.id), TagsAndLinks(desk)
        self._notes = NoteField(desk, tr("Notes"), tr("Type [[ to link to anything, and %% around a secret."), lines=8)
        self._panels = entity_panels(desk)
        hint = tr("Fill the notes with headings to write under.")
        self._outline = Button(tr("Start from an outline"), self._add_outline, role="chip", hint=hint).editing(desk)
        tools = (
            *(panel.button for panel in self._panels),
            Button(tr("Print"), partial(desk.print_wanted.emit, entity.id), icon="printer-outline").editing(desk),
            MoreButton(self._fill_menu).editing(desk),
        )
        kicker = row(4, Label(desk.registry.kinds[entity.kind].title, "muted"), STRETCH, *tools, gap=6)
        heading = row(self._portrait, (column(kicker, *self._fields.values(), STRETCH, gap=0), 1), gap=12)
        notes = column(row(caption(tr("Notes")), self._outline, STRETCH), self._notes, gap=6)
        whole = column(heading, self._filing, *self._panels, notes, STRETCH, gap=12)
        self.setLayout(column(scrolled(centred(whole, 860, 16))))

    def show_person(self, entity: Entity) -> None:
        for name, editor in self._fields.items():
            editor.binding.show(field(entity, name, getattr(entity, name)))
        self._portrait.show_picture(entity.portrait)
        self._filing.show_entity(entity.id)
        for panel in self._panels:
            panel.show_entity(entity.id)
        self._notes.show_notes(entity)
        self._outline.setVisible(not entity.notes.strip())

    def _add_outline(self) -> None:
        if self._desk.save_fields() and (entity := self._desk.read(entities.get, self.entity_id)):
            text = "\n\n".join(filter(None, (entity.notes.strip(), OUTLINES[self._kind])))
            self._desk.run(Write(name=entity.id, was=entity.notes, text=text))

    def _fill_menu(self, menu: QMenu) -> None:
        desk = self._desk
        add_entry(menu, tr("Show to the players"), partial(desk.showing_wanted.emit, self.entity_id), "F8")
        add_entry(menu, tr("See the web"), partial(desk.place_wanted.emit, "web", self.entity_id))
        add_copy_and_delete(menu, desk, self.entity_id)
