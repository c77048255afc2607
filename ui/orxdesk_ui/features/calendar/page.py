"""Today, the timeline or the calendar's names, and the month beside them."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget

from orxdesk.campaign import settings, world_calendar
from orxdesk.features.calendar.actions.timeline import timeline
from orxdesk.rules.calendar import Date
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.calendar.chip import end_season
from orxdesk_ui.features.calendar.days import ask_for_days, ask_for_today, pass_days
from orxdesk_ui.features.calendar.month_view import MonthView
from orxdesk_ui.features.calendar.names_form import NamesForm
from orxdesk_ui.features.calendar.prints import TIMELINE
from orxdesk_ui.features.calendar.timeline_view import TimelineView
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Panel, boxed, column, row, scrolled
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.fields import Segments, enter
from orxdesk_ui.widgets.page import Page


class CalendarPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._today = ElidedLabel(role="title")
        self.timeline, self.names, self.month = TimelineView(desk), NamesForm(desk), MonthView(desk)
        self._views = QStackedWidget()
        for view in (self.timeline, scrolled(boxed(column(self.names)))):
            self._views.addWidget(view)
        self._modes = Segments({0: tr("Timeline"), 1: tr("Names")}, self._show_view)
        self._day_buttons = (
            Button(tr("A day passes"), partial(pass_days, self, desk), icon="weather-night", role="primary"),
            Button(tr("More days…"), partial(ask_for_days, self, desk)),
        )
        self._end = Button("", partial(end_season, self, desk))
        bar = row(self._modes, STRETCH, *(each.editing(desk) for each in (*self._day_buttons, self._end)), gap=6)
        self._side = Panel("right", column(scrolled(self.month)))
        self.split(boxed(column(self._today, bar, (self._views, 1), gap=10, margin=16)), self._side, 320)
        self.month.day_picked.connect(self._take_day)
        self.commands = [
            command(self, tr("Add an Event"), self._begin_event, "Ctrl+Shift+A"),
            command(self, tr("Name the Calendar"), partial(self._show_view, 1)),
            command(self, tr("Let Days Pass…"), partial(ask_for_days, self, desk)),
            command(self, tr("Set the Date…"), partial(ask_for_today, desk)),
        ]

    @property
    def to_show(self) -> str:
        return TIMELINE

    def refresh(self) -> None:
        today, items = self.desk.read(settings.today), self.desk.read(timeline)
        if not self.seen:
            self._show_view(0 if self.desk.read(world_calendar.in_use) else 1)
        self._today.say(str(today))
        self._end.set_label(tr("End {season}", season=self.desk.read(settings.date).season_name))
        self.timeline.show_items(items, today)
        self.names.show_calendar(today)
        for widget in (self._side, *self._day_buttons):
            widget.setVisible(today.is_day)
        if today.is_day:
            self.month.show_days(items, today)

    def _show_view(self, index: int) -> None:
        self._modes.choose(index)
        self._views.setCurrentIndex(index)

    def _begin_event(self) -> None:
        self._show_view(0)
        enter(self.timeline.what)

    def _take_day(self, date: Date) -> None:
        self.timeline.when.setText(date.phrase)
        self.timeline.when.setCursorPosition(0)
