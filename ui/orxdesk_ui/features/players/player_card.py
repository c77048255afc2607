"""One player: what they play, and the secrets that they know."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu, QWidget
from sqlalchemy import Connection

from orxdesk.actions.action import Action
from orxdesk.actions.secrecy import hidden_ids
from orxdesk.actions.things import Delete, Set
from orxdesk.campaign import entities, players
from orxdesk.campaign.audience import Audience
from orxdesk.campaign.entities import Entity
from orxdesk.features.players import knowers, roster
from orxdesk.features.players.revealing import Reveal
from orxdesk.features.players.roster import Play
from orxdesk.sheets.blocks import Value
from orxdesk.text import name_key, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.journal.reveal_menu import opening_words
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, Panel, caption, column, row, tip
from orxdesk_ui.widgets.buttons import Button, MoreButton, PopupButton
from orxdesk_ui.widgets.context_menu import share_more_menu
from orxdesk_ui.widgets.fields import LineField
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.menus import add_entry, literal

_MOST_IN_A_MENU = 30


class _Chip(NamedTuple):
    """Something that a player plays or knows."""

    label: str
    entity_id: int
    hint: str
    icon: str = ""
    undo_label: str = ""
    undo: Action | None = None


class PlayerCard(Panel):
    def __init__(self, desk: Desk, player_id: int) -> None:
        self._desk, self._id = desk, player_id
        self._name = LineField(desk, tr("Player’s name"), role="title", bare=True)
        self.play = PopupButton(tr("Character, side or domain"), self._list_parts, icon="plus", role="chip")
        self._reveal = PopupButton(tr("Reveal a secret"), self._list_secrets, icon="plus", role="chip")
        self._plays = KeyedWidgets[_Chip | QWidget, QWidget](plays := FlowLayout(gap=4), self._make_chip)
        self._knows = KeyedWidgets[_Chip | QWidget, QWidget](knows := FlowLayout(gap=4), self._make_chip)
        look = partial(desk.view_wanted.emit, Audience(player_id=player_id))
        self._view = Button("", look, icon="domino-mask", hint=tr("See any page as they would have it."))
        rows = []
        for title, flow in ((tr("Plays"), plays), (tr("Knows"), knows)):
            (label := caption(title)).setFixedSize(px(52), px(22))
            rows.append(row(column(label, STRETCH, gap=0), (flow, 1)))
        top = row((self._name, 1), self._view, MoreButton(self._list_more))
        super().__init__("card", column(top, *rows, margin=12))
        share_more_menu(self, self)

    def show_player(self, player: Entity) -> None:
        self._name.binding.show(Value(player.name, lambda name: Set(name=player.id, values={"name": name})))
        self._view.set_label(tr("View as {name}", name=player.name), widest=200)
        kinds = self._desk.registry.kinds
        plays = [
            _Chip(each.name, each.id, kinds[each.kind].title, "", tr("No longer plays"), self._part(each, remove=True))
            for each in self._desk.read(roster.played_by, player.id)
        ]
        self._plays.sync([*plays, self.play])
        self._knows.sync([*self._desk.read(_known_chips, player), self._reveal])

    def _part(self, thing: Entity, *, remove: bool = False) -> Action:
        return Play(player=self._id, name=thing.id, remove=remove)

    def _make_chip(self, chip: _Chip | QWidget) -> QWidget:
        if isinstance(chip, QWidget):
            return chip

        def fill(menu: QMenu) -> None:
            add_entry(menu, tr("Open"), partial(self._desk.entity_wanted.emit, chip.entity_id))
            if chip.undo:
                add_entry(menu, chip.undo_label, partial(self._desk.run, chip.undo))

        button = PopupButton(chip.label, fill, icon=chip.icon, role="chip")
        button.setToolTip(tip(chip.label, chip.hint))
        return button

    def _list_parts(self, menu: QMenu) -> None:
        taken = self._desk.read(players.plays).get(self._id, frozenset())
        things = self._desk.read(entities.of_kinds, self._desk.read(roster.playable_kinds))
        free = (each for each in things if each.id not in taken)
        self._add_by_kind(menu, free, self._part, tr("There is no character, side or domain left to play"))

    def _list_secrets(self, menu: QMenu) -> None:
        unknown = self._desk.read(_unknown_secrets, self._id)
        self._add_by_kind(
            menu, unknown, lambda thing: Reveal(name=thing.id, to=self._id), tr("They know every secret thing")
        )

    def _add_by_kind(
        self, menu: QMenu, things: Iterable[Entity], action: Callable[[Entity], Action], none: str
    ) -> None:
        by_title = defaultdict(list)
        for thing in sorted(things, key=lambda each: name_key(each.name)):
            by_title[self._desk.registry.kinds[thing.kind].title].append(thing)
        for title, some in sorted(by_title.items()):
            self._add_things(menu.addMenu(literal(title)) if len(by_title) > 1 else menu, some, action)
        if not by_title:
            menu.addAction(none).setEnabled(False)

    def _add_things(self, menu: QMenu, things: list[Entity], action: Callable[[Entity], Action]) -> None:
        """A long list is parted into submenus by the alphabet, each of which is filled only when it is opened."""
        if len(things) <= _MOST_IN_A_MENU:
            for thing in things if menu.isEmpty() else ():
                add_entry(menu, thing.name, partial(self._desk.run, action(thing)))
        elif menu.isEmpty():
            size = max(_MOST_IN_A_MENU, -(-len(things) // _MOST_IN_A_MENU))
            for part in (things[start : start + size] for start in range(0, len(things), size)):
                inner = menu.addMenu(literal(f"{part[0].name[:20]} – {part[-1].name[:20]}"))
                inner.aboutToShow.connect(partial(self._add_things, inner, part, action))

    def _list_more(self, menu: QMenu) -> None:
        add_entry(menu, tr("Delete the player"), partial(self._desk.run, Delete(name=self._id)))


def _known_chips(db: Connection, player: Entity) -> list[_Chip]:
    back = tr("Take it back")
    things = [
        _Chip(thing.name, thing.id, tr("It is their own, or their unit is there."), "shield-outline")
        if why is knowers.Why.OWN
        else _Chip(
            thing.name,
            thing.id,
            tr("Revealed to them."),
            "eye-outline",
            back,
            Reveal(name=thing.id, to=player.id, remove=True),
        )
        for thing, why in knowers.secrets_of(db, player.id)
    ]
    paragraphs = [
        _Chip(
            f"{source.name}: {opening_words(paragraph)}",
            source.id,
            tr("A secret paragraph."),
            "note-text-outline",
            back,
            Reveal(name=source.id, to=player.id, paragraph=number, remove=True),
        )
        for source, number, paragraph in knowers.paragraphs_of(db, player)
    ]
    return [*things, *paragraphs]


def _unknown_secrets(db: Connection, player_id: int) -> list[Entity]:
    found = (entities.get(db, key) for key in entities.secret_ids(db) & hidden_ids(db, Audience(player_id=player_id)))
    return [each for each in found if each and not knowers.is_prepared(db, each)]
