"""The roster and the graveyard, with a sheet, a group, a new character's form, a table or the library beside them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from orxdesk.actions.action import Action
from orxdesk.actions.registry import games_shown
from orxdesk.campaign.rowlog import ChangeSet
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.characters.roster import Roster
from orxdesk_ui.features.characters.roster_rows import RosterRow
from orxdesk_ui.features.sheets.sheet_page import SheetPage
from orxdesk_ui.manifest import Maker, all_makers, ui_of
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Label, Panel, column, row
from orxdesk_ui.widgets.buttons import Button, PopupButton
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.context_menu import share_more_menu
from orxdesk_ui.widgets.detail_pane import DetailPane
from orxdesk_ui.widgets.fields import Segments
from orxdesk_ui.widgets.form_draft import saved_draft_keys
from orxdesk_ui.widgets.maker_form import MakerForm
from orxdesk_ui.widgets.menus import add_entry
from orxdesk_ui.widgets.page import Page

with lazy_imports():
    from orxdesk.features.groups.actions import CreateGroup
    from orxdesk.features.library.storage import entries as library_entries
    from orxdesk_ui.features.characters.group_page import GroupPage
    from orxdesk_ui.features.characters.library_page import LibraryPage, make_from
    from orxdesk_ui.features.characters.table_page import TablePage
    from orxdesk_ui.widgets.empty_state import EmptyState
_MOST_FROM_THE_LIBRARY = 30


class CharactersPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.roster, self._search = Roster(desk), QLineEdit()
        self.lists = Segments({True: tr("Living"), False: tr("Graveyard")}, lambda _: self._switch_list())
        self._new = PopupButton(tr("New character"), self._offer_makers, icon="plus", role="primary").editing(desk)
        self._search.setAccessibleName(tr("Filter"))
        self._search.setPlaceholderText(tr("Filter by name, player or game"))
        self._search.textChanged.connect(self._narrow)
        self._no_match = Label("", "muted")
        self.roster.picked.connect(self._pick)
        self._place = DetailPane()
        share_more_menu(self.roster, self._place)
        self._place.left.connect(self.setFocus)
        self._drafts: dict[tuple[str, int | None], MakerForm] = {}
        """A form keeps what was typed in it until it is finished or cancelled."""
        self._sheet: SheetPage | None = None
        self._last_picked: int | None = None
        self._table: TablePage | None = None
        self._library: LibraryPage | None = None
        """These two exist only while they are shown."""
        self._table_button = Button(tr("Table"), self._toggle_table, icon="table", role="flat")
        self._library_button = Button(tr("Library"), self._toggle_library, icon="book-open-variant", role="flat")
        for button in (self._table_button, self._library_button):
            button.setCheckable(True)
        grouping = Button(tr("Group"), self._new_group, icon="plus", role="flat", hint=tr("A new group, with a stash"))
        tools = row(self._table_button, self._library_button, grouping.editing(desk), gap=0)
        side = Panel(
            "left", column(self._new, self.lists, self._search, self._no_match, (self.roster, 1), tools, margin=10)
        )
        side.setFixedWidth(px(256))
        self.setLayout(row(side, (self._place, 1), gap=0))
        self.commands = [
            command(self, tr("&New Character…"), self._new.open_menu, "Ctrl+Shift+A"),
            command(self, tr("New &Group…"), self._new_group),
            command(self, tr("Characters as a &Table"), self._toggle_table),
            command(self, tr("&Library"), self._toggle_library),
        ]
        self.commands += [
            command(self, maker.random_label, partial(self._make_at_random, maker.random))
            for maker in all_makers(desk.registry)
            if maker.random
        ]
        makers = {maker.label: maker for maker in all_makers(desk.registry)}
        for key in saved_draft_keys(desk):
            match key.split(":", 2):
                case "characters", after, label if label in makers:
                    self._show(self._form(makers[label], int(after) if after.isdecimal() else None))

    @property
    def detail(self) -> QWidget | None:
        return self._place.shown

    @property
    def selected(self) -> int | None:
        return self.detail.selected if isinstance(self.detail, Page) else None

    @property
    def manual(self) -> str:
        if isinstance(self.detail, Page):
            return self.detail.manual
        labels = [label for (label, _), form in self._drafts.items() if form is self.detail]
        return next((maker.manual for _, makers in self._makers() for maker in makers if maker.label in labels), "")

    def notice(self, changes: ChangeSet) -> None:
        self.roster.notice(changes)

    def refresh(self) -> None:
        self.roster.refresh()
        dead = self.roster.dead
        self.lists.buttons[False].set_label(tr("Graveyard ({n})", n=dead) if dead else tr("Graveyard"))
        if self.seen and self.selected is not None and self.selected in self.roster.everyone:
            self.reveal(self.selected)
        elif self._table or self._library:
            self._narrow()
        elif not isinstance(self.detail, MakerForm):
            self._show_first()

    def reveal(self, entity_id: int) -> None:
        if listed := self.roster.everyone.get(entity_id):
            if entity_id == self.selected or self._turn_to(listed):
                self._last_picked = entity_id
                self.lists.choose(listed.alive)
                if listed.group:
                    self.roster.fold(listed.group.id, folded=False)
            self._narrow()

    def open_maker(self, kind: str, after: int | None = None) -> None:
        """Show the form for a new character. Where a kind has several, `kind` may be a form's label."""
        maker = next(maker for maker in all_makers(self.desk.registry) if kind in (maker.kind, maker.label))
        self._open_form(maker, after)

    def _open_form(self, maker: Maker, after: int | None = None) -> None:
        if self.desk.save_fields():
            self._show(form := self._form(maker, after))
            self._narrow()
            form.setFocus()

    def _form(self, maker: Maker, after: int | None) -> MakerForm:
        if (form := self._drafts.get((maker.label, after))) is None:
            form = self._drafts[maker.label, after] = maker.form(self.desk, after)
            form.keep_draft(f"characters:{after or ''}:{maker.label}")
            form.wanted.connect(partial(self._go_back_to, maker, after))
            form.made.connect(self._finish_draft)
            form.cancelled.connect(self._finish_draft)
        return form

    def _go_back_to(self, maker: Maker, after: int | None) -> None:
        if not self.isVisible():
            self.desk.page_wanted.emit("characters")
        self._open_form(maker, after)

    def _finish_draft(self, made: int | None = None) -> None:
        self._drafts = {key: form for key, form in self._drafts.items() if form is not self.detail}
        if made is None:
            self._show_first()
        else:
            self._pick(made)

    def _make_at_random(self, action: Callable[[], Action]) -> None:
        self.desk.run(action(), lambda reply: self._pick(reply["id"]))

    def _makers(self) -> list[tuple[bool, list[Maker]]]:
        """Each game's makers, with whether the campaign uses that game. Those in use come first."""
        shown = self.desk.read(games_shown)
        groups = [
            (game in shown, list(ui_of(self.desk.registry, game.key).makers))
            for game in self.desk.registry.games.values()
        ]
        return sorted((group for group in groups if group[1]), key=lambda group: not group[0])

    def _offer_makers(self, menu: QMenu) -> None:
        groups, others = self._makers(), None
        for in_use, makers in groups:
            if groups[0][0] and not in_use and others is None:
                others = menu.addMenu(tr("Other games"))
            target = others or menu
            for maker in makers:
                add_entry(target, f"{maker.label}…", partial(self._open_form, maker))
                if maker.random:
                    add_entry(target, maker.random_label, partial(self._make_at_random, maker.random))
            target.addSeparator()
        if kept := [each for each in self.desk.read(library_entries) if each.shelf != "item"]:
            shelf = menu.addMenu(tr("From the library"))
            for each in kept[:_MOST_FROM_THE_LIBRARY]:
                add_entry(shelf, f"{each.name}…", partial(make_from, self.desk, each), each.line)

    def _new_group(self) -> None:
        def create(name: str) -> None:
            self.desk.run(CreateGroup(name=name), lambda reply: self._pick(reply["id"]))

        self.desk.ask(tr("The new group’s name"), create)

    def _toggle_table(self) -> None:
        if self._table:
            self._show_first(self._last_picked)
        elif self.desk.save_fields():
            self._show(table := TablePage(self.desk))
            self._table = table
            table.table.setFocus()
        self._narrow()

    def _toggle_library(self) -> None:
        if self._library:
            self._show_first(self._last_picked)
        elif self.desk.save_fields():
            self._show(library := LibraryPage(self.desk))
            self._library = library
            library.table.setFocus()
        self._narrow()

    def _pick(self, entity_id: int) -> None:
        if self.desk.save_fields():
            self.reveal(entity_id)
            self.moved.emit()
        else:
            self._narrow()

    def _narrow(self) -> None:
        self.roster.narrow(alive=self.lists.chosen, query=self._search.text())
        self.roster.mark(self.selected)
        self._no_match.say(tr("Nobody matches.") if self._search.text() and not self.roster.listed.rows else "")
        self._table_button.setChecked(self._table is not None)
        self._library_button.setChecked(self._library is not None)
        if self._table:
            self._table.show_characters(self.roster.matching_characters())

    def _switch_list(self) -> None:
        alive = self.lists.chosen
        saved = self.desk.save_fields()
        self.lists.choose(alive if saved else not alive)
        if self._table:
            self._narrow()
        elif saved:
            self._show_first()

    def _show_first(self, preferred: int | None = None) -> None:
        listed = [row for row in self.roster.everyone.values() if row.alive == self.lists.chosen]
        if listed:
            self.reveal(min(listed, key=lambda each: (each.id != preferred, each.is_group)).id)
        else:
            self._show(self._nobody_yet() if self.lists.chosen else _empty_graveyard())
            self._narrow()

    def _nobody_yet(self) -> QWidget:
        groups, steps = self._makers(), []
        for maker in (maker for in_use, makers in groups if in_use == groups[0][0] for maker in makers):
            steps.append(Button(maker.label, partial(self._open_form, maker), icon="plus"))
            if maker.random:
                steps.append(
                    Button(
                        maker.random_label, partial(self._make_at_random, maker.random), icon="dice-multiple-outline"
                    )
                )
        text = tr("Each character has a sheet here, which you edit in place and print.")
        return EmptyState("account-group-outline", tr("Nobody yet"), text, *steps)

    def _turn_to(self, listed: RosterRow) -> bool:
        """Show a character or a group. False if the sheet has typing on it that cannot be saved."""
        if listed.is_group:
            self._show(GroupPage(self.desk, listed.id))
            return True
        self._place.release_focus()
        self._sheet = self._sheet or SheetPage(self.desk, listed.id)
        turned = self._sheet.turn_to(listed.id)
        self._show(self._sheet)
        return turned

    def _show(self, detail: QWidget) -> None:
        old, self._table, self._library = self.detail, None, None
        self._place.put(detail, keep=True)
        if old and old not in (detail, *self._drafts.values(), self._sheet):
            old.deleteLater()


def _empty_graveyard() -> QWidget:
    return EmptyState(
        "grave-stone", tr("No graves yet"), tr("The dead rest here, each with the story of how it happened.")
    )
