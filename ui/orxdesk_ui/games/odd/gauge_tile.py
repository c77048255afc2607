"""A score on a sheet: what is left of it, of how much, and the bar between."""

from orxdesk.games.odd.rules.vitals import HIGHEST_SCORE
from orxdesk.games.odd.sheets.blocks import Gauge
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, Label, Panel, column, row
from orxdesk_ui.widgets.buttons import OfferButton
from orxdesk_ui.widgets.fields import NumberField
from orxdesk_ui.widgets.score_bar import ScoreBar


class GaugeTile(Panel):
    def __init__(self, desk: Desk, gauge: Gauge) -> None:
        self._now = NumberField(desk, gauge.label, high=HIGHEST_SCORE)
        self._full = NumberField(desk, tr("Maximum {score}", score=gauge.label), high=HIGHEST_SCORE, role="")
        self._now.setFixedWidth(px(44))
        self._full.setFixedWidth(px(36))
        self._now.setMinimumWidth(px(32))
        self._full.setMinimumWidth(px(24))
        self._bar, self._use = ScoreBar(), OfferButton(desk, role="chip")
        name = Label(gauge.label, "name", hint=gauge.hint)
        heading = row(name, STRETCH, self._now, Label(tr("of"), "muted"), self._full, gap=0)
        super().__init__("card", column(heading, self._bar, 2, self._use, gap=4, margin=(10, 8)))

    def show_gauge(self, gauge: Gauge) -> None:
        self._now.binding.show(gauge.now)
        self._full.binding.show(gauge.full)
        self._bar.show_score(max(0, gauge.now.now or 0), gauge.full.now or 0)
        self._use.offer(gauge.offer)
