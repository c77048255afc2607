"""A thing's own clocks, under its tags."""

from orxdesk.features.clocks import storage
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.clocks.presence import has_clocks
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.entity_panel import EntityPanel
from orxdesk_ui.widgets.flow_layout import FlowLayout

with lazy_imports():
    from orxdesk_ui.features.clocks import clock_list
    from orxdesk_ui.features.clocks.new_clock import ask_for_clock


class OwnedClocks(EntityPanel):
    """Until the campaign has a clock, not even its button shows."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._id, self._layout = desk, 0, FlowLayout(gap=8)
        self._rows: clock_list.ClockRows | None = None
        self.button = Button(tr("Clock"), lambda: ask_for_clock(desk, self._id), icon="plus", role="chip").editing(desk)
        self.button.setAccessibleName(tr("Add a clock"))
        self.setLayout(self._layout)
        self.hide()

    def show_entity(self, entity_id: int) -> None:
        self._id, in_use = entity_id, self._desk.read(has_clocks)
        clocks = self._desk.read(storage.owned_by, entity_id) if in_use else []
        if clocks and self._rows is None:
            self._rows = clock_list.ClockRows(self._desk, self._layout, 230)
        if self._rows:
            self._rows.show_clocks(clocks, with_owner=False)
        self.button.setVisible(in_use and entity_id not in self._desk.read(storage.load))
        self.setVisible(bool(clocks))
