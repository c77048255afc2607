"""One side of the board: its rows, and under them the way to add more."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from orxdesk.features.encounters.rules.board import Board, Side
from orxdesk.text import tr
from orxdesk_ui.features.encounters.combatant_row import CombatantRow
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, Label, boxed, caption, column, row, scrolled
from orxdesk_ui.widgets.board_parts import NARROWEST_SIDE
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets


class SideList(QWidget):
    def __init__(self, side: Side, make_row: Callable[[int], CombatantRow], empty: QWidget, footer: QWidget) -> None:
        super().__init__()
        rows = column(gap=3)
        self._side, self._empty, self._count = side, empty, Label("", "small")
        self.rows = KeyedWidgets[int, CombatantRow](rows, make_row)
        self.area = scrolled(boxed(column(rows, (empty, 100), STRETCH, gap=0)))
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.area.setMinimumSize(px(NARROWEST_SIDE), px(48))
        # The list scrolls before the board does.
        self.area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        title = caption(tr("The party") if side is Side.PARTY else tr("Foes"))
        self.setLayout(column(row(2, title, self._count, STRETCH, gap=5), (self.area, 1), footer, gap=4))

    def show_board(self, board: Board) -> None:
        # Fallen foes sink, so that a long list keeps the fight in view.
        members = sorted(board.side(self._side), key=lambda each: self._side is Side.FOES and not each.standing)
        self.rows.sync(each.id for each in members)
        standing = sum(each.standing for each in members)
        self._count.setText(tr("{n} of {all} standing", n=standing, all=len(members)) if members else "")
        self._empty.setVisible(not members)
