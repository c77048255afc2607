"""The date, with a menu that moves it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from orxdesk.campaign import settings
from orxdesk.campaign.rowlog import ChangeSet
from orxdesk.campaign.schema import core
from orxdesk.features.families.rules.heirs import HEIRS_AT_ONCE
from orxdesk.features.families.rules.winter import STANDING_MEDIC
from orxdesk.lazy import lazy_imports
from orxdesk.progress import watched, within
from orxdesk.rules.calendar import Date, Season
from orxdesk.text import capitalised, tr
from orxdesk.values import replace
from orxdesk_ui.desk import Desk, Then
from orxdesk_ui.widgets.background import waiting
from orxdesk_ui.widgets.basics import tip
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.menus import add_entry, popup_menu

with lazy_imports():
    from orxdesk.actions import seasons as season_actions
    from orxdesk.actions.dates import When
    from orxdesk.actions.seasons import EndSeason, SetDate, season_warnings
    from orxdesk.campaign.schema import calendar
    from orxdesk.features.calendar.actions.days import SetDay
    from orxdesk.features.families.actions import queries
    from orxdesk.features.families.actions.pass_seasons import PassSeasons
    from orxdesk_ui.features.calendar.days import ask_for_days, ask_for_today, pass_days
    from orxdesk_ui.widgets.house_rule_menu import add_house_rule

SEASON_ICONS = {
    Season.SPRING: "flower-outline",
    Season.SUMMER: "white-balance-sunny",
    Season.AUTUMN: "leaf-maple",
    Season.WINTER: "snowflake",
}
_MOST_WARNINGS = 5
_ENDING_SHARE = 0.6
"""The rest of the wait is the commit, and showing what has changed."""


def end_season(asker: QWidget, desk: Desk, then: Then | None = None) -> None:
    """End the season, with progress and Cancel if it takes long enough to need them."""
    with (
        waiting.progress(asker.window(), tr("The season ends…"), after_ms=200) as report,
        watched(report),
        within(0, _ENDING_SHARE),
    ):
        desk.run(EndSeason(), then)


def pass_years(asker: QWidget, desk: Desk, years: int) -> None:
    """Pass whole years as one step, with progress and Cancel. A succession cuts it short."""
    with waiting.progress(asker.window(), tr("The years pass…"), after_ms=200) as report, watched(report):
        desk.run(PassSeasons(count=years * desk.read(settings.seasons_a_year)))


def ask_for_years(asker: QWidget, desk: Desk) -> None:
    def take(text: str) -> None:
        most = season_actions.MOST_SEASONS_AT_ONCE // desk.read(settings.seasons_a_year)
        if text.isdecimal() and len(text) < 10 and 1 <= int(text) <= most:
            pass_years(asker, desk, int(text))
        else:
            desk.refuse(tr("Type a whole number of years, from 1 to {n}.", n=most))

    desk.ask(tr("How many years?"), take)


class CalendarChip(Button):
    def __init__(self, desk: Desk, owner: QWidget) -> None:
        super().__init__("", self._open_menu, role="chip", hint=tr("The campaign’s calendar"))
        self._desk, self._date = desk, desk.read(settings.date)
        self.pass_day = command(owner, tr("Let a Day Pass"), partial(pass_days, self, desk), "F7")
        desk.changed.connect(self._on_change)
        self._refresh()

    def _on_change(self, changes: ChangeSet) -> None:
        if changes.touches(core.campaign, core.option, *calendar.TABLES):
            self._refresh()

    def _refresh(self) -> None:
        self._date, today = self._desk.read(settings.date), self._desk.read(settings.today)
        self.set_label(capitalised(today.phrase), widest=190)
        self.setToolTip(tip(str(today) if today.is_day else "", tr("The campaign’s calendar")))
        self.pass_day.setVisible(today.is_day)
        self.set_icon(SEASON_ICONS[self._date.season])

    def _open_menu(self) -> None:
        desk, date, menu = self._desk, self._date, popup_menu(self)
        seasons = desk.read(settings.seasons_a_year)
        for warning in desk.read(season_warnings)[:_MOST_WARNINGS]:
            add_entry(menu, f"⚠ {warning.text}", partial(desk.entity_wanted.emit, warning.about))
        if date.calendar.counts_days:
            menu.addAction(self.pass_day)
            add_entry(menu, tr("Let days pass…"), partial(ask_for_days, self, desk))
        add_entry(menu, tr("End {season}", season=date.season_name), partial(end_season, self, desk))
        standing = tr("It stops for a succession. Nobody is asked about a medic: the standing answer holds.")
        add_entry(menu, tr("Let a whole year pass"), partial(pass_years, self, desk, 1), standing)
        add_entry(menu, tr("Let years pass…"), partial(ask_for_years, self, desk), standing)
        menu.addSeparator()
        if any(person.alive and person.age is not None for person in desk.read(queries.load).people.values()):
            add_house_rule(menu, desk, STANDING_MEDIC)
            add_house_rule(menu, desk, HEIRS_AT_ONCE)
            menu.addSeparator()
        ruled = menu.addMenu(tr("Set the season"))
        for season in dict.fromkeys(Date(date.year, season).in_year_of(seasons).season for season in Season):
            add_entry(
                ruled,
                capitalised(date.calendar.season_name(season)),
                partial(desk.run, SetDate(year=date.year, season=season)),
            )
        add_entry(menu, tr("Set the year…"), lambda: desk.ask(tr("Year"), self._set_year))
        if date.calendar.counts_days:
            add_entry(menu, tr("Set the date…"), partial(ask_for_today, desk))
        menu.addSeparator()
        add_entry(menu, tr("The calendar and the timeline"), partial(desk.page_wanted.emit, "calendar"))
        menu.popup(self.below())

    def _set_year(self, text: str) -> None:
        if text.isdecimal() and len(text) < 10:
            today = self._desk.read(settings.today)
            day = SetDay(date=When.of(replace(today, year=int(text))))
            self._desk.run(day if today.is_day else SetDate(year=int(text), season=today.season))
        else:
            self._desk.refuse(tr("“{text}” is not a year. Type a whole number.", text=text[:40]))
