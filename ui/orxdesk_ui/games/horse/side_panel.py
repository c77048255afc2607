"""Beside the stud: the picked horse, the form for a new one, or the season."""

from functools import partial

from PySide6.QtCore import Signal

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

    def __init__(self, desk: Desk) -> None:
        self.detail = DetailPane()
        super().__init__("right", column(self.detail))
        self._desk, self.adding = desk, False
        self.season, self.form = SeasonPanel(desk), NewHorseForm(desk)
        self.card: HorsePanel | None = None
        self._form_area = scrolled(self.form)
        self.detail.hold(self.season)
        self.detail.hold(self._form_area)
        self.form.made.connect(self.picked.emit)
        self.form.cancelled.connect(partial(self.picked.emit, None))
        self.setMinimumWidth(max(370, px(330)))

    def show_stud(self, stud: Stud, horse: Horse | None) -> None:
        if horse is None:
            self.card = None
            (self.form if self.adding else self.season).show_stud(stud)
            self.detail.put(self._form_area if self.adding else self.season, keep=True)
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
