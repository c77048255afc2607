"""The running clocks, beside a board or on the home page."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.clocks.presence import ICON, has_clocks
from orxdesk_ui.widgets.basics import STRETCH, IconLabel, Label, Panel, caption, column, row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.flow_layout import FlowLayout

with lazy_imports():
    from orxdesk.features.clocks import storage
    from orxdesk_ui.features.clocks import clock_list
    from orxdesk_ui.features.clocks.new_clock import ask_for_clock


class _RunningRows:
    """The rows of the first few running clocks, and buttons for the rest and for a new one."""

    def __init__(self, desk: Desk, layout: QLayout, most: int, width: int = 0) -> None:
        self._desk, self._layout, self._most, self._width = desk, layout, most, width
        self._rows: clock_list.ClockRows | None = None
        self.more = Button("", partial(desk.page_wanted.emit, "clocks"), role="chip")
        self.new = Button("", lambda: ask_for_clock(desk), icon="plus", role="tiny", hint=tr("New clock")).editing(desk)

    def refresh(self) -> bool:
        """Read the clocks again, and return whether any is running."""
        clocks = self._desk.read(storage.running) if self._desk.read(has_clocks) else []
        if clocks and self._rows is None:
            self._rows = clock_list.ClockRows(self._desk, self._layout, self._width)
        if self._rows:
            self._rows.show_clocks(clocks[-self._most :])
        self.more.set_label(tr("{n} more", n=len(clocks) - self._most))
        self.more.setVisible(len(clocks) > self._most)
        return bool(clocks)


class RunningClocks(QWidget):
    """For a side panel. It hides while no clock is running."""

    def __init__(self, desk: Desk, margin: int = 0) -> None:
        super().__init__()
        self._rows = _RunningRows(desk, rows := column(gap=2), most=4)
        layout = column(row(caption(tr("Clocks")), STRETCH, self._rows.more, self._rows.new, gap=4), rows, gap=2)
        layout.setContentsMargins(margin, margin, margin, 0)
        self.setLayout(layout)
        self.hide()

    def refresh(self) -> None:
        self.setVisible(self._rows.refresh())


class RunningClocksCard(Panel):
    """For the home page. It hides while no clock is running."""

    def __init__(self, desk: Desk) -> None:
        self._rows = _RunningRows(desk, rows := FlowLayout(gap=8), most=12, width=230)
        title = IconLabel(ICON, "accent", 24), Label(tr("Clocks"), "title")
        super().__init__("card", column(row(*title, STRETCH, self._rows.more, self._rows.new), rows, margin=16))
        self.hide()

    def refresh(self) -> None:
        self.setVisible(self._rows.refresh())
