"""The list of people and factions, with one of them beside it."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QLineEdit

from orxdesk.actions.action import LONGEST_SENTENCE, Reply
from orxdesk.campaign.entities import Entity
from orxdesk.features.people import storage
from orxdesk.features.people.actions import CreateFromLine
from orxdesk.features.people.storage import FACTION, PERSON
from orxdesk.rules.markup.search_terms import phrase, terms
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.people.person_view import PersonView
from orxdesk_ui.features.people.quick_add import HINT
from orxdesk_ui.features.relations.panel import RelationsPanel
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Panel, column, row, tip
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.context_menu import share_more_menu
from orxdesk_ui.widgets.detail_pane import DetailPane
from orxdesk_ui.widgets.empty_state import EmptyState
from orxdesk_ui.widgets.fields import enter
from orxdesk_ui.widgets.form_draft import FormDraft
from orxdesk_ui.widgets.item_views.outline import Entry, Outline, section
from orxdesk_ui.widgets.page import Page

_PURPOSE = tr(
    "A person needs no scores, only a line such as “Maud Tolliver, the miller @The Guild”. "
    "That also makes the faction, with her in it."
)


class PeoplePage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.list, self._detail = Outline(tr("People and factions")), DetailPane()
        self._everyone: dict[int, Entity] = {}
        self._line, self._sought = QLineEdit(), QLineEdit()
        self._line.setAccessibleName(tr("New person or faction"))
        self._line.setPlaceholderText(tr("Name, a few words @faction"))
        self._line.setToolTip(tip(HINT))
        self._line.setMaxLength(LONGEST_SENTENCE)
        self._line.returnPressed.connect(lambda: self._add("person"))
        FormDraft(desk, "new person", self._line)
        self._sought.setAccessibleName(tr("Filter"))
        self._sought.setPlaceholderText(tr("Filter"))
        self._sought.setClearButtonEnabled(True)
        self._sought.textChanged.connect(lambda: self._show(self.selected))
        buttons = row(
            Button(tr("Person"), lambda: self._add("person"), icon="plus", role="primary").editing(desk),
            Button(tr("Faction"), lambda: self._add("faction"), icon="plus").editing(desk),
            gap=6,
        )
        side = Panel("left", column(self._line, buttons, 6, self._sought, (self.list, 1), gap=6, margin=10))
        side.setFixedWidth(px(256))
        self.setLayout(row(side, (self._detail, 1), gap=0))
        share_more_menu(self.list, self._detail)
        self._line.setEnabled(desk.audience.is_gm)
        self.list.picked.connect(partial(self.move_to, self._show))
        self._on_someone = [
            command(self, tr("Add a &Relation"), self._relate, "Ctrl+R"),
            command(self, tr("See the &Web"), lambda: desk.place_wanted.emit("web", self.selected), "F5"),
        ]
        self.commands = [
            command(self, tr("New &Faction…"), self._ask_for_faction),
            command(self, tr("Filter the &List"), lambda: enter(self._sought), "Ctrl+F"),
            *self._on_someone,
        ]

    @property
    def view(self) -> PersonView | None:
        return self._detail.shown if isinstance(self._detail.shown, PersonView) else None

    @property
    def selected(self) -> int | None:
        return self.view.entity_id if self.view else None

    def refresh(self) -> None:
        self._everyone = {each.id: each for kind in (FACTION, PERSON) for each in self.desk.read(storage.by_name, kind)}
        stays = self.seen and self.selected in self._everyone
        self._show(self.selected if stays else next(iter(self._everyone), None))

    def reveal(self, entity_id: int) -> None:
        if entity_id in self._everyone:
            self._sought.clear()
            self._show(entity_id)

    def _add(self, kind: Literal["person", "faction"]) -> None:
        if self._line.text().strip():
            if self.desk.run(CreateFromLine(line=self._line.text(), kind=kind), self._open):
                self._line.clear()
        else:
            self.desk.say(HINT)
        self._line.setFocus()

    def _ask_for_faction(self) -> None:
        prompt = tr("New faction: name, a few words")
        self.desk.ask(prompt, lambda line: self.desk.run(CreateFromLine(line=line, kind="faction"), self._open))

    def _open(self, reply: Reply) -> None:
        self.reveal(reply["id"])
        self.moved.emit()

    def _relate(self) -> None:
        if self.view and (relations := self.view.findChild(RelationsPanel)):
            relations.begin()

    def _show(self, entity_id: int | None) -> None:
        if (entity := self._everyone.get(entity_id or 0)) is None:
            if not isinstance(self._detail.shown, EmptyState):
                begin = Button(tr("Add someone"), self._line.setFocus, icon="plus")
                self._detail.put(EmptyState("account-outline", tr("Nobody yet"), _PURPOSE, begin))
        else:
            if entity.id != self.selected:
                self._detail.put(PersonView(self.desk, entity))
            assert self.view
            self.view.show_person(entity)
        for each in self._on_someone:
            each.setEnabled(entity is not None)
        self._sought.setVisible(bool(self._everyone))
        factions, people = self._entries(FACTION, "flag-variant"), self._entries(PERSON, "account-outline")
        self.list.show_entries([*section(tr("Factions"), factions), *section(tr("People"), people)], entity_id)

    def _entries(self, kind: str, icon: str) -> list[Entry]:
        sought = terms(self._sought.text())
        return [
            Entry(each.id, each.name, "eye-off-outline" if each.secret else icon)
            for each in self._everyone.values()
            if each.kind == kind and all(term in phrase(f"{each.name} {each.summary}") for term in sought)
        ]
