"""One side of the board: its rows, its surprise and its morale."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from orxdesk.games.odd import storage
from orxdesk.games.odd.actions.creatures import RandomCreature
from orxdesk.games.odd.actions.encounters import Morale, Surprise
from orxdesk.games.odd.rules import encounters, glossary
from orxdesk.games.odd.rules.creature import Side
from orxdesk.games.odd.rules.state import OddState
from orxdesk.sheets.checked_offer import checked_offer
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.odd.creature_row import CreatureRow
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, Label, boxed, caption, column, row, scrolled
from orxdesk_ui.widgets.board_parts import NARROWEST_SIDE
from orxdesk_ui.widgets.buttons import Button, OfferButton
from orxdesk_ui.widgets.empty_state import EmptyState
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets


class SideList(QWidget):
    def __init__(self, desk: Desk, side: Side, make_row: Callable[[int], CreatureRow], footer: QWidget) -> None:
        super().__init__()
        self._side, rows = side, column(gap=3)
        self.rows = KeyedWidgets[int, CreatureRow](rows, make_row)
        self._desk, self._footer, self._count = desk, footer, Label("", "small")
        self._empty: QWidget | None = None
        self.surprise, self.morale = OfferButton(desk, role="chip"), OfferButton(desk, role="chip")
        self._content = column(rows, STRETCH, gap=0)
        self.area = scrolled(boxed(self._content))
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.area.setMinimumSize(px(NARROWEST_SIDE), px(48))
        # The list scrolls before the board does.
        self.area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        title = caption(tr("The party") if side is Side.PARTY else tr("Foes"))
        heading = row(2, title, self._count, STRETCH, self.surprise, self.morale, gap=5)
        self.setLayout(column(heading, (self.area, 1), footer, gap=4))

    def show_state(self, state: OddState) -> None:
        side, members = self._side, state.side(self._side)
        # Fallen foes sink, so that a long list keeps the fight in view.
        members.sort(key=lambda creature: side is Side.FOES and not creature.standing)
        self.rows.sync(creature.id for creature in members)
        standing = sum(creature.standing for creature in members)
        self._count.setText(tr("{n} of {all} standing", n=standing, all=len(members)) if members else "")
        if not members and self._empty is None:
            self._empty = _no_party(self._desk) if side is Side.PARTY else _no_foes(self._footer)
            self._content.insertWidget(1, self._empty, 100)
        if self._empty:
            self._empty.setVisible(not members)
        due = encounters.morale_due(state, side)
        self.surprise.offer(checked_offer(state, tr("Surprise"), Surprise(side=side), glossary.SURPRISE))
        self.morale.offer(
            checked_offer(state, tr("Morale is due") if due else tr("Morale"), Morale(side=side), glossary.MORALE)
        )
        self.morale.set_icon("alert-outline" if due else "")


def _no_party(desk: Desk) -> QWidget:
    return EmptyState(
        "account-group-outline",
        tr("No party yet"),
        tr("Each player needs a character.\nHirelings are under Add, below."),
        Button(
            tr("Random character"), lambda: desk.run(RandomCreature()), icon="dice-multiple-outline", role="primary"
        ),
        Button(tr("New character"), lambda: desk.maker_wanted.emit(storage.KIND, None), icon="plus"),
    )


def _no_foes(footer: QWidget) -> QWidget:
    how = tr("A stat line starts an encounter:\n6 Rats: 2 HP, STR 4, bite (d4)")
    return EmptyState("sword-cross", tr("No foes"), how, Button(tr("Type one (A)"), footer.setFocus))
