"""The calendar's names, edited in place."""

import re
from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QLineEdit, QMenu

from orxdesk.actions.dates import MOST_DAYS
from orxdesk.features.calendar.actions.naming import LONGEST_NAME, FeastGiven, MonthGiven, SetCalendar
from orxdesk.rules.calendar import USUAL_SEASON_DAYS, Date, Feast, Month, Season
from orxdesk.sheets.blocks import Value
from orxdesk.text import capitalised, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, Label, Panel, caption, column, row
from orxdesk_ui.widgets.buttons import Button, PopupButton
from orxdesk_ui.widgets.date_prompt import typed_date
from orxdesk_ui.widgets.fields import LineField, NumberField
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.menus import add_entry

_USUAL_MONTH_DAYS = 30
_MONTH = re.compile(r"(.+?)(?:[\s:=]*\(\s*([0-9]{1,9})(?: days?)?\s*\)|[\s:=]+([0-9]{1,9})(?: days?)?)?")
_OUR_MONTHS = (
    tr("March 31, April 30, May 31"),
    tr("June 30, July 31, August 31"),
    tr("September 30, October 31, November 30"),
    tr("December 31, January 31, February 28"),
)
_OUR_WEEK = tr("Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday")


def _split(text: str) -> list[str]:
    return [name for part in re.split("[,;]", text) if (name := part.strip())]


def read_months(text: str, season: Season) -> list[MonthGiven]:
    """The months in a line such as "Thaw 31, Seedtime (28), Bloom". One without a number has thirty days."""
    found = filter(None, map(_MONTH.fullmatch, _split(text)))
    return [
        MonthGiven(name=each[1], days=int(each[2] or each[3] or _USUAL_MONTH_DAYS), season=season) for each in found
    ]


def _given(feasts: Iterable[Feast]) -> tuple[FeastGiven, ...]:
    return tuple(FeastGiven(name=each.name, season=each.season, day=each.day) for each in feasts)


class NamesForm(Panel):
    def __init__(self, desk: Desk) -> None:
        self._desk, self._today = desk, Date.of_quarter(0)
        self._era = LineField(desk, tr("Era"), tr("such as “AR”, or “Year # of the Comet”"))
        self._seasons = {each: LineField(desk, tr("Name of {season}", season=tr(each)), tr(each)) for each in Season}
        self._months = {each: LineField(desk, tr("Months of {season}", season=tr(each))) for each in Season}
        self._months[Season.SPRING].setPlaceholderText(tr("if you like: Thaw 31, Seedtime 30, Bloom 30"))
        self._days = NumberField(desk, tr("Days in a season without months"), 0, MOST_DAYS, role="")
        self._days.setProperty("bare", False)
        self._weekdays = LineField(desk, tr("Weekdays"), tr("their names, with commas between"))
        self._weekday = PopupButton("", self._offer_weekdays, role="chip").editing(desk)
        self._feast, self._feast_day = QLineEdit(), QLineEdit()
        for field, name in ((self._feast, tr("A feast’s name")), (self._feast_day, tr("Its day"))):
            field.setAccessibleName(name)
            field.setPlaceholderText(name)
            field.returnPressed.connect(self._add_feast)
        for field in (self._era, self._feast, *self._seasons.values()):
            field.setMaxLength(LONGEST_NAME)
        self._feasts = KeyedWidgets[tuple[Feast, str], Button](feasts := FlowLayout(gap=4), self._feast_chip)
        add = Button(tr("Add the feast"), self._add_feast, icon="plus").editing(desk)
        start = PopupButton(tr("Start from…"), self._offer_starts).editing(desk)
        grid = self._grid(row((self._feast, 1), (self._feast_day, 1), add, gap=6), feasts)
        note = Label(
            tr("The year begins with spring. Rules go on calling the seasons by their usual names."), "small", wrap=True
        )
        super().__init__("card", column(grid, STRETCH, row((note, 1), start), margin=14))

    def show_calendar(self, today: Date) -> None:
        self._today, calendar = today, today.calendar
        self._era.binding.show(Value(calendar.era, lambda era: SetCalendar(era=era)))
        for season, name in zip(Season, calendar.seasons, strict=True):
            self._seasons[season].binding.show(Value(name, partial(_with_season_name, season)))
            months = ", ".join(f"{each.name} {each.days}" for each in calendar.months if each.season is season)
            self._months[season].binding.show(Value(months, partial(_with_months, calendar.months, season)))
        days = calendar.season_days or (USUAL_SEASON_DAYS if calendar.counts_days else None)
        self._days.binding.show(Value(days, lambda days: SetCalendar(season_days=days)))
        self._weekdays.binding.show(
            Value(", ".join(calendar.weekdays), lambda text: SetCalendar(weekdays=(*_split(text),)))
        )
        self._weekday.set_label(tr("Today is {day}", day="".join(calendar.weekdays[today.weekday :][:1])))
        self._weekday.setVisible(bool(calendar.weekdays) and today.is_day)
        self._feast_day.setPlaceholderText(
            tr("Its day, such as “{day}”", day=today.day_name if today.is_day else tr("day 12 of summer"))
        )
        self._feasts.sync(
            dict.fromkeys((each, Date(1, each.season, each.day, calendar).day_name) for each in calendar.feasts)
        )

    def _grid(self, new_feast: QLayout, feasts: QLayout) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(8)
        grid.setColumnStretch(2, 1)
        grid.addWidget(Label(tr("Era"), "muted"), 0, 0)
        grid.addWidget(self._era, 0, 1, 1, 2)
        grid.addWidget(caption(tr("Called")), 1, 1)
        grid.addWidget(caption(tr("Months, and their days")), 1, 2)
        for n, season in enumerate(Season, 2):
            self._seasons[season].setFixedWidth(px(130))
            for at, widget in enumerate(
                (Label(capitalised(tr(season)), "muted"), self._seasons[season], self._months[season])
            ):
                grid.addWidget(widget, n, at)
        lines = (
            (tr("Days"), row(self._days, Label(tr("in a season that has no months"), "muted"), STRETCH)),
            (tr("Weekdays"), row((self._weekdays, 1), self._weekday)),
            (tr("Feasts"), new_feast),
            ("", feasts),
        )
        for n, (label, layout) in enumerate(lines, 2 + len(Season)):
            grid.addWidget(Label(label, "muted"), n, 0)
            grid.addLayout(layout, n, 1, 1, 2)
        return grid

    def _feast_chip(self, key: tuple[Feast, str]) -> Button:
        def remove() -> None:
            self._desk.run(SetCalendar(feasts=_given(each for each in self._today.calendar.feasts if each != key[0])))

        def offer(menu: QMenu) -> None:
            add_entry(menu, tr("Remove the feast"), remove)

        return PopupButton(f"{key[0].name}, {key[1]}", offer, icon="star", role="chip")

    def _add_feast(self) -> None:
        if not self._desk.save_fields():
            return
        if not self._today.is_day:
            self._desk.refuse(tr("A feast needs a day. Give the seasons months, or a number of days, first."))
        elif not (self._feast.text().strip() and self._feast_day.text().strip()):
            self._desk.refuse(tr("Give the feast a name and a day."))
            (self._feast_day if self._feast.text().strip() else self._feast).setFocus()
        elif date := typed_date(self._desk, self._feast_day.text()):
            day = date.calendar.date_at(date.ordinal)
            feasts = (*self._today.calendar.feasts, Feast(self._feast.text(), day.season, day.day))
            if self._desk.run(SetCalendar(feasts=_given(feasts))):
                self._feast.clear()
                self._feast_day.clear()
                self._feast.setFocus()

    def _offer_weekdays(self, menu: QMenu) -> None:
        for name in self._today.calendar.weekdays:
            add_entry(menu, name, partial(self._desk.run, SetCalendar(weekday=name)))

    def _offer_starts(self, menu: QMenu) -> None:
        months = tuple(
            each for season, text in zip(Season, _OUR_MONTHS, strict=True) for each in read_months(text, season)
        )
        ours = SetCalendar(months=months, weekdays=(*_split(_OUR_WEEK),))
        add_entry(menu, tr("Our own months and week"), partial(self._desk.run, ours))
        plain = SetCalendar(era="", seasons=dict.fromkeys(Season, ""), season_days=0, months=(), weekdays=(), feasts=())
        add_entry(
            menu, tr("Only the usual seasons"), partial(self._desk.run, plain), tr("Undo brings your names back.")
        )


def _with_season_name(season: Season, name: str) -> SetCalendar:
    return SetCalendar(seasons={season: name})


def _with_months(months: Iterable[Month], season: Season, text: str) -> SetCalendar:
    others = (
        MonthGiven(name=each.name, days=each.days, season=each.season) for each in months if each.season is not season
    )
    return SetCalendar(months=(*others, *read_months(text, season)))
