"""The top of the board: the encounter's name, its round, and the buttons that advance or end it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from orxdesk.games.odd.actions.encounters import EndEncounter, NextRound, StartEncounter
from orxdesk.games.odd.rules import glossary
from orxdesk.games.odd.rules.state import OddState
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.basics import row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.encounter_parts import EncounterTitle


class EncounterBar(QWidget):
    def __init__(self, desk: Desk, write_dilemma: Callable[[], None]) -> None:
        super().__init__()
        self._desk, self.title = desk, EncounterTitle(desk, self.start_or_end)
        dilemma = Button(tr("Dilemma"), write_dilemma, icon="call-split", hint=f"{glossary.DILEMMA} (D)")
        self._next = Button(tr("Next round"), lambda: desk.run(NextRound()), hint=tr("Surprise ends (N)."))
        self.setLayout(row((self.title, 1), dilemma, self._next, self.title.toggle, gap=5))

    def show_state(self, state: OddState) -> None:
        self.title.show_encounter(state.encounter)
        self._next.setVisible(state.encounter is not None)

    def start_or_end(self) -> None:
        self._desk.run(EndEncounter() if self.title.under_way else StartEncounter())
