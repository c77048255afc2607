"""The controls that say what a web shows."""

from collections.abc import Collection
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from orxdesk.features.relations.actions.webs import FilterWeb
from orxdesk.features.relations.rules.ties import TieSort
from orxdesk.features.relations.rules.web import EVERYTHING, MOST_STEPS, WebFilter
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.sheets.blocks import Value
from orxdesk.text import counted, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import tip
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.fields import Dropdown, LineField
from orxdesk_ui.widgets.flow_layout import FlowLayout

_SWITCHES = {
    "relations": (tr("Relations"), tr("The relations that you have set, as solid lines.")),
    "family": (tr("Family"), tr("Parents and spouses, as dashed lines.")),
    "allegiance": (tr("Allegiance"), tr("Rulers, leaders, sides and alliances on the domain map, as dotted lines.")),
    "secrets": (tr("Secrets"), tr("Secret things and relations. Players never see them, whatever you choose here.")),
}


class FilterBar(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._centre_id = desk, EVERYTHING
        self._steps = Dropdown(tr("Reach"), tr("How many ties away from the centre a thing may be."))
        self._steps.setMinimumContentsLength(6)
        self._steps.offer([(n, counted(n, "{n} step", "{n} steps")) for n in range(1, MOST_STEPS + 1)])
        self._steps.activated.connect(lambda: self._change(steps=self._steps.chosen))
        self._steps.setEnabled(desk.audience.is_gm)
        self._switches = {
            name: Button(title, partial(self._switch, name), role="chip", hint=hint)
            for name, (title, hint) in _SWITCHES.items()
        }
        for switch in self._switches.values():
            switch.editing(desk).setCheckable(True)
        self.words = LineField(desk, tr("Only"), tr("Only: owes, #tag…"))
        self.words.setToolTip(tip(tr("Show only the ties with these words in their label, or in a name, kind or tag.")))
        self.words.setMaxLength(LONGEST_NAME)
        self.words.setFixedWidth(px(150))
        self.setLayout(FlowLayout(self.words, self._steps, *self._switches.values(), gap=4))

    def show_filter(self, centre_id: int, wanted: WebFilter, sorts: Collection[TieSort]) -> None:
        """`sorts` are those of the campaign's ties. There is a switch for each, if there are several."""
        self._centre_id = centre_id
        self._steps.choose(wanted.steps)
        self._steps.setVisible(centre_id != EVERYTHING)
        for name, switch in self._switches.items():
            switch.setChecked(on := getattr(wanted, name))
            switch.set_icon("check" if on else "")
            switch.setVisible(name == "secrets" or not on or (name in sorts and len(sorts) > 1))
        self.words.binding.show(Value(wanted.words, lambda text: FilterWeb(around=centre_id or None, words=text)))

    def _switch(self, name: str) -> None:
        self._change(**{name: self._switches[name].isChecked()})

    def _change(self, **values: Any) -> None:
        self._desk.run(FilterWeb(around=self._centre_id or None, **values))
