"""The top of the board: the encounter's name and round, its buttons, and whose turns come next."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from orxdesk.features.encounters.actions.encounters import EndEncounter, NextTurn, RollOrder, StartEncounter
from orxdesk.features.encounters.rules import turns
from orxdesk.features.encounters.rules.board import Board
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.basics import Panel, caption, column, row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.encounter_parts import EncounterTitle
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets

_TURNS_SHOWN = 7


class EncounterBar(QWidget):
    picked = Signal(object)
    """The id of a combatant whose chip was clicked."""

    def __init__(self, desk: Desk, game: str) -> None:
        super().__init__()
        self._desk, self._game = desk, game
        self.title = EncounterTitle(desk, self.start_or_end)
        self._next = Button(tr("Next turn"), self.next_turn, hint=tr("After the last, a new round begins (N)."))
        order = Button(tr("New order"), self.roll_order, role="chip", hint=tr("Roll initiative again (I)."))
        chips = FlowLayout(gap=4)
        self._chips = KeyedWidgets[int, Button](chips, self._chip)
        self._turns = Panel("card", row(caption(tr("Turns")), (chips, 1), order, margin=(10, 5)))
        self.setLayout(column(row((self.title, 1), self._next, self.title.toggle, gap=5), self._turns, gap=6))

    def show_board(self, board: Board) -> None:
        self.title.show_encounter(encounter := board.encounter)
        self._next.setVisible(encounter is not None)
        self._turns.setVisible(encounter is not None)
        coming = turns.upcoming(board)[:_TURNS_SHOWN] if encounter else []
        for chip, each in zip(self._chips.sync(each.id for each in coming), coming, strict=True):
            has_turn = encounter is not None and each.id == encounter.turn_id
            chip.set_label(each.name, widest=120)
            chip.setAccessibleName(tr("{name}’s turn", name=each.name))
            chip.set_icon("play" if has_turn else "")

    def start_or_end(self) -> None:
        self._desk.run(EndEncounter(game=self._game) if self.title.under_way else StartEncounter(game=self._game))

    def next_turn(self) -> None:
        self._desk.run(NextTurn(game=self._game))

    def roll_order(self) -> None:
        self._desk.run(RollOrder(game=self._game))

    def _chip(self, combatant_id: int) -> Button:
        return Button("", partial(self.picked.emit, combatant_id), role="chip")
