"""Beside the stud: the picked horse, the form for a new one, or the season."""

from functools import cached_property, partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from orxdesk.games.horse.rules.horse import Horse
from orxdesk.games.horse.rules.stud import Stud
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.horse.horse_panel import HorsePanel
from orxdesk_ui.games.horse.new_horse import NewHorseForm
from orxdesk_ui.games.horse.season_panel import SeasonPanel
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Panel, column, scrolled
from orxdesk_ui.widgets.detail_pane import DetailPane


class SidePanel(Panel):
    picked = Signal(object)
    """A horse's id, or None."""
    form_wanted = Signal()
    """A half-made horse asks to be seen."""

    def __init__(self, desk: Desk) -> None:
        self.detail = DetailPane()
        super().__init__("right", column(self.detail))
        self._desk, self.adding = desk, False
        self.season = SeasonPanel(desk)
        self.card: HorsePanel | None = None
        self.detail.hold(self.season)
        self.setMinimumWidth(max(370, px(330)))

    @cached_property
    def form(self) -> NewHorseForm:
        form = NewHorseForm(self._desk)
        form.made.connect(self.picked.emit)
        form.cancelled.connect(partial(self.picked.emit, None))
        form.wanted.connect(self.form_wanted)
        return form

    @cached_property
    def _form_area(self) -> QWidget:
        self.detail.hold(area := scrolled(self.form))
        return area

    def show_stud(self, stud: Stud, horse: Horse | None) -> None:
        if horse is None:
            self.card = None
            holder, panel = (self._form_area, self.form) if self.adding else (self.season, self.season)
            panel.show_stud(stud)
            self.detail.put(holder, keep=True)
        elif self.card and self.card.horse_id == horse.id:
            self.card.refresh(horse)
        else:
            self.card = HorsePanel(self._desk, horse.id, partial(self.picked.emit, None))
            area = scrolled(self.card)
            self.detail.hold(area)
            self.card.refresh(horse)
            self.detail.put(area)

    def start_renaming(self) -> None:
        if self.card:
            self.card.start_renaming()
