"""The Families page: one house's tree at a time, with a card for whoever is picked."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from orxdesk.features.families.actions import ageing, queries
from orxdesk.features.families.mortality import mortalities
from orxdesk.features.families.rules.family import Families
from orxdesk.features.families.rules.tree import fitted, house_name, house_of, lay_out
from orxdesk.features.families.storage import reigns
from orxdesk.text import name_key, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.calendar.chip import ask_for_years, end_season
from orxdesk_ui.features.families.person_card import PersonCard
from orxdesk_ui.features.families.tree_painter import Title, titles
from orxdesk_ui.features.families.tree_view import TreeView
from orxdesk_ui.features.families.winter_toll import WinterToll
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import ElidedLabel, Label, Panel, boxed, column, row, scrolled
from orxdesk_ui.widgets.buttons import Button, PopupButton
from orxdesk_ui.widgets.commands import campaign_wide, command, command_button
from orxdesk_ui.widgets.empty_state import EmptyState
from orxdesk_ui.widgets.fields import Dropdown
from orxdesk_ui.widgets.menus import add_entry
from orxdesk_ui.widgets.page import Page

_HOW = tr("Arrow keys follow kin.")
_HOW_TO_START = tr("Add kin on the right.")
_MOST_TOLLS = 6
_KIN = ((tr("Parents…"), "P"), (tr("Spouses…"), "S"), (tr("Children…"), "C"), (tr("Name an Heir…"), "H"))
"""In the order of the card's rows."""


class FamiliesPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._families = Families()
        self._houses: dict[int, set[int]] = {}
        """By its founder's id, the ids of each house's members."""
        self._titles: dict[int, Title] = {}
        self._who: int | None = None
        self._sideways: bool | None = None
        """None until the GM turns the tree, which is drawn whichever way fits."""
        self._room = 0.0, 0.0
        """What the tree was last fitted to."""
        self.view, self.card = TreeView(), PersonCard(desk)
        self._house, self._hint = Dropdown(tr("House"), tr("Each house, and then those with no kin")), ElidedLabel()
        self._house.setMinimumWidth(px(210))
        self._hint.setProperty("role", "muted")
        self.commands = [
            command(self, tr("Zoom In"), lambda: self.view.zoom(1.25), "+ | =", "plus"),
            command(self, tr("Zoom Out"), lambda: self.view.zoom(0.8), "-", "minus"),
            command(self, tr("Show the Whole Tree"), self.view.fit, "0", "fit-to-screen-outline"),
            command(self, tr("Turn the Tree"), self._turn, "T", "rotate-right"),
        ]
        zooms = row(*(command_button(each, role="flat") for each in self.commands), gap=0)
        new = PopupButton(tr("Founder"), self._offer_founders, icon="plus", hint=tr("Start another house (N)")).editing(
            desk
        )
        self.commands += [
            command(self, tr("New Founder…"), new.click, "N"),
            *(command(self, text, partial(self.card.kin.open_menu, n), key) for n, (text, key) in enumerate(_KIN)),
            campaign_wide(command(self, tr("End the Season"), self._end_season, "Ctrl+E")),
            campaign_wide(command(self, tr("Let Years Pass…"), partial(ask_for_years, self, desk), "Y")),
        ]
        self._end = Button(
            "", self._end_season, role="primary", hint=tr("Ctrl+E. One Undo takes it all back.")
        ).editing(desk)
        self._bar = Panel("top", row(self._house, (self._hint, 1), zooms, new, self._end, gap=6, margin=(10, 5)))
        self._outlook, self._toll = Label("", "muted", wrap=True), WinterToll(desk, _MOST_TOLLS)
        self._season = Panel("bottom", column(self._outlook, self._toll, gap=2, margin=(12, 6)))
        self._founder_kinds = [kind for kind, each in desk.read(mortalities).items() if each.new_relative]
        self._makers = {
            tr("New {kind} character", kind=kind.upper()): partial(desk.maker_wanted.emit, kind, None)
            for kind in self._founder_kinds
        }
        makers = [Button(label, make, icon="plus") for label, make in self._makers.items()]
        self._first_step = makers[0]
        text = tr("A character of any game can have parents, spouses and children, who are drawn here as a tree.")
        self._empty = EmptyState("family-tree", tr("No families yet"), text, *makers)
        self._side = Panel("right", column(scrolled(self.card)))
        self._side.setMinimumWidth(px(300))
        self.split(boxed(column(self._bar, (self.view, 1), self._season, (self._empty, 1), gap=0)), self._side, 316)
        self._empty.hide()
        self.setFocusProxy(self.view)
        self.view.picked.connect(self._pick)
        self.card.picked.connect(self._pick)
        self.view.opened.connect(desk.entity_wanted.emit)
        self.view.resized.connect(self._draw_if_resized, Qt.ConnectionType.QueuedConnection)
        self._house.activated.connect(self._choose_house)

    @property
    def selected(self) -> int | None:
        return self._who

    def refresh(self) -> None:
        known = self._families.people
        self._families = families = self.desk.read(queries.load)
        founders, self._titles = self.desk.read(queries.founders), titles(self.desk.read(reigns.everywhere))
        self._houses = {founder.id: members for founder, members in founders}
        alone = [each for each in families.people.values() if not families.has_kin(each.id)]
        self._house.offer(
            [
                *((founder.id, f"{house_name(founder)} ({len(members)})") for founder, members in founders),
                *((each.id, each.in_full) for each in sorted(alone, key=lambda p: (not p.alive, name_key(p.name)))),
            ]
        )
        for part in (self._bar, self.view, self._side):
            part.setVisible(bool(families.people))
        self._empty.setVisible(not families.people)
        self.setFocusProxy(self.view if families.people else self._first_step)
        self._end.set_label(tr("End {season}", season=families.date.season_name))
        self._outlook.say(outlook := self.desk.read(ageing.outlook))
        self._season.setVisible(self._toll.show_date(families.date) or bool(outlook))
        if known:
            # A founder who has just been made is picked.
            self._who = next(
                (each.id for each in alone if each.id not in known and each.kind in self._founder_kinds), self._who
            )
        if self._who not in families.people:
            self._who = self._head(founders[0][0].id) if founders else next(iter(families.people), None)
        self._show()

    def reveal(self, entity_id: int) -> None:
        if entity_id in self._families.people:
            self._who = entity_id
            self._show(self._founder_of(entity_id))

    def _founder_of(self, who: int) -> int:
        """The id of the founder of a person's house, or their own if they have no kin."""
        founders = (self._families.people[key] for key, members in self._houses.items() if who in members)
        tree = house_of([lay_out(self._families, founder) for founder in founders], who)
        return tree.founder.id if tree else who

    def _head(self, founder_id: int) -> int:
        """The id of the house's ruler or, failing one, of its first living member."""
        rulers = {who for who, title in self._titles.items() if title.held}
        cards = lay_out(self._families, self._families.people[founder_id]).cards
        return min(cards, key=lambda c: (c.person.id not in rulers, not c.person.alive, not c.of_the_line)).person.id

    def _pick(self, who: int) -> None:
        self._who = who
        self._show()
        self.moved.emit()

    def _choose_house(self) -> None:
        self._who = self._head(self._house.chosen)
        self._show(self._house.chosen)
        self.moved.emit()

    def _show(self, founder_id: int | None = None) -> None:
        """Show the picked person. The tree on view stays for as long as they are in it."""
        if (who := self._who) is None:
            return
        if founder_id is None:
            shown = self.view.tree.founder.id if self.view.tree else 0
            founder_id = shown if who in self._houses.get(shown, ()) else self._founder_of(who)
        self._house.choose(founder_id)
        self._hint.say(_HOW if founder_id in self._houses else _HOW_TO_START)
        self._draw()
        self.card.show_person(self._families, self._families.people[who])

    def _draw_if_resized(self) -> None:
        if self.view.room != self._room:
            self._draw()

    def _draw(self) -> None:
        self._room = self.view.room
        if self._who is not None and (founder := self._families.people.get(self._house.chosen)):
            tree = (
                fitted(self._families, founder, *self._room)
                if self._sideways is None
                else lay_out(self._families, founder, sideways=self._sideways)
            )
            self.view.show_tree(self._families, tree, self._titles, self._who)

    def _offer_founders(self, menu: QMenu) -> None:
        for label, make in self._makers.items():
            add_entry(menu, f"{label}…", make)

    def _end_season(self) -> None:
        end_season(self, self.desk)

    def _turn(self) -> None:
        self._sideways = not (self.view.tree and self.view.tree.sideways)
        self._draw()
