"""Naming the calendar, and reading it."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict
from sqlalchemy import Connection

from orxdesk.actions.action import Arguments, Query, Reply
from orxdesk.actions.context import Context
from orxdesk.actions.dates import MOST_DAYS, DayOfYear, Days, date_reply
from orxdesk.actions.edit import Edit
from orxdesk.campaign import settings, world_calendar
from orxdesk.campaign.notes import storage as notes
from orxdesk.refusal import Refusal
from orxdesk.rules.calendar import USUAL_SEASON_DAYS, Calendar, Date, Feast, Month, Season
from orxdesk.rules.naming import clean_name
from orxdesk.text import listed, name_key, one_line, tr
from orxdesk.values import replace

LONGEST_NAME = 60
MOST_MONTHS, MOST_WEEKDAYS, MOST_FEASTS = 100, 20, 400
ShortName = Annotated[str, Meta(max_length=LONGEST_NAME)]


class MonthGiven(Arguments, kw_only=True, frozen=True):
    name: ShortName
    days: Days
    season: Season


class FeastGiven(DayOfYear, kw_only=True, frozen=True):
    name: ShortName


class SetCalendar(Edit, tag="calendar.set", kw_only=True, frozen=True):
    """Name the world's calendar. What is left out stays as it is, and an empty name or list takes it away.

    The `era` follows a year's number, or has a `#` in its place. Days are counted once there are `months` or
    `season_days`, which is the length of a season without months. `weekday` names today's. A feast has a `day` of its
    `month` or its `season`.
    """

    label = tr("Change the calendar")
    era: ShortName | None = None
    seasons: dict[Season, ShortName] = {}  # noqa: RUF012
    season_days: Annotated[int, Meta(ge=0, le=MOST_DAYS)] | None = None
    months: Annotated[tuple[MonthGiven, ...], Meta(max_length=MOST_MONTHS)] | None = None
    weekdays: Annotated[tuple[ShortName, ...], Meta(max_length=MOST_WEEKDAYS)] | None = None
    weekday: ShortName | None = None
    feasts: Annotated[tuple[FeastGiven, ...], Meta(max_length=MOST_FEASTS)] | None = None

    def run(self, context: Context) -> None:
        db = context.db
        before, was_today, dated = settings.calendar(db), settings.today(db), notes.dated(db)
        after = self._with_names(before)
        today = _same_day(was_today, after)
        after = replace(after, feasts=self._feasts(before, after), first_weekday=self._first_weekday(was_today, today))
        world_calendar.store(db, after)
        season = settings.date(db).days
        world_calendar.set_days_passed(db, season.index(today.ordinal) if today.ordinal in season else 0)
        for note in dated:
            if note.date and after.counts_days and (date := _same_day(note.date, after)) != note.date:
                notes.update(db, note.id, quarter=date.quarter, day=date.day)

    def _with_names(self, calendar: Calendar) -> Calendar:
        names = (one_line(self.seasons.get(season, old)) for season, old in zip(Season, calendar.seasons, strict=True))
        calendar = replace(calendar, seasons=tuple(names))
        _refuse_repeats(map(calendar.season_name, Season), tr("seasons"))
        if self.era is not None:
            calendar = replace(calendar, era=one_line(self.era))
        if self.season_days is not None:
            calendar = replace(calendar, season_days=self.season_days)
        if self.months is not None:
            months = [Month(clean_name(month.name), month.days, month.season) for month in self.months]
            _refuse_repeats((month.name for month in months), tr("months"))
            calendar = replace(calendar, months=tuple(sorted(months, key=lambda month: [*Season].index(month.season))))
        if self.weekdays is not None:
            calendar = replace(calendar, weekdays=tuple(map(clean_name, self.weekdays)))
            _refuse_repeats(calendar.weekdays, tr("weekdays"))
        if (self.weekdays or self.feasts) and not calendar.counts_days:
            calendar = replace(calendar, season_days=USUAL_SEASON_DAYS)
        return calendar

    def _feasts(self, before: Calendar, after: Calendar) -> tuple[Feast, ...]:
        if self.feasts is None:
            kept = ((each.name, Date(1, each.season, each.day, before)) for each in before.feasts)
            dates = [(name, _same_day(date, after) if after.counts_days else date) for name, date in kept]
        else:
            dates = [(clean_name(each.name), each.in_year(1, after)) for each in self.feasts]
        dates.sort(key=lambda each: (each[1].quarter, each[1].day))
        return tuple(Feast(name, date.season, date.day or 1) for name, date in dates)

    def _first_weekday(self, was_today: Date, today: Date) -> int:
        """The weekday for year 1 to begin on, so that today's is the one that is named, or else the one that it was."""
        if not (weekdays := [name_key(name) for name in today.calendar.weekdays]) and self.weekday is None:
            return 0
        if self.weekday is not None and name_key(self.weekday) not in weekdays:
            known = listed(today.calendar.weekdays) or tr("none")
            raise Refusal(tr("There is no weekday “{name}”. The calendar has {known}.", name=self.weekday, known=known))
        wanted = was_today.weekday if self.weekday is None else weekdays.index(name_key(self.weekday))
        return (wanted - today.ordinal) % len(weekdays)


def _same_day(date: Date, calendar: Calendar) -> Date:
    """The date in a changed calendar: on its day of the month if that is still in its season, or else of the season."""
    if not date.day:
        return replace(date, calendar=calendar)
    month, day = date.month_and_day
    kept = (each for each in calendar.months if (each.name, each.season) == (month.name, month.season))
    if date.is_day and (same := next(kept, None)):
        return calendar.day_in(same, min(day, same.days), date.year)
    return Date(date.year, date.season, min(date.day, calendar.lengths[date.season]), calendar)


def _refuse_repeats(names: Iterable[str], what: str) -> None:
    spellings = list(names)
    counts = Counter(map(name_key, spellings))
    if repeated := [name for name in spellings if counts[name_key(name)] > 1]:
        raise Refusal(tr("Two {what} are both called “{name}”.", what=what, name=repeated[0]))


class ReadCalendar(Query, tag="calendar", kw_only=True, frozen=True):
    """Reply with `today`, that date as `text`, and the `era`, `seasons`, `months`, `weekdays` and `feasts`."""

    def read(self, db: Connection) -> Reply:
        today, calendar = settings.today(db), settings.calendar(db)
        return {
            "today": date_reply(today),
            "text": str(today),
            "era": calendar.era,
            "seasons": {season.value: calendar.season_name(season) for season in Season},
            "season_days": calendar.season_days,
            "months": [asdict(month) for month in calendar.months],
            "weekdays": list(calendar.weekdays),
            "feasts": [asdict(feast) for feast in calendar.feasts],
        }


ACTIONS = (SetCalendar, ReadCalendar)
