"""Letting days pass, and the feasts that they bring."""

import itertools
from collections.abc import Iterator

from sqlalchemy import Connection

from orxdesk.actions.action import Reply
from orxdesk.actions.calendar_support import announce_what_fell_due
from orxdesk.actions.context import Context
from orxdesk.actions.dates import Days, When, date_reply
from orxdesk.actions.due import Due
from orxdesk.actions.edit import Edit
from orxdesk.actions.seasons import EndSeason, headline
from orxdesk.campaign import settings, world_calendar
from orxdesk.campaign.chronicle import Line, Tone
from orxdesk.campaign.sentence import say
from orxdesk.features.calendar import storage
from orxdesk.refusal import Refusal
from orxdesk.rules.calendar import USUAL_SEASON_DAYS, Date
from orxdesk.rules.referee import Question
from orxdesk.text import counted, tr
from orxdesk.values import replace

_FEAST_NOTICE = 14
"""So many days ahead, a feast is listed as due."""


class PassDays(Edit, tag="day.pass", kw_only=True, frozen=True):
    """Let `count` days pass, as one step. Reply with the `year`, the `season` and the `day` of it.

    A season whose last day passes ends, as with `season.end`. If the calendar had no days, its seasons get 90 each.
    """

    count: Days = 1

    def run(self, context: Context) -> Reply:
        # The secrets filter knows the lines of a season's end by their topic.
        db, context.topic = context.db, "season"
        if not (calendar := settings.calendar(db)).counts_days:
            world_calendar.store(db, replace(calendar, season_days=USUAL_SEASON_DAYS))
        began, season = settings.today(db).ordinal, settings.date(db)
        wanted = began + self.count
        if wanted not in season.days and not context.referee.ask(_whether_to_end(season, began, wanted), standing=True):
            wanted = season.days[-1]
        if wanted == began:
            raise Refusal(tr("It stays {date}.", date=settings.today(db)))
        while wanted not in (days := settings.date(db).days):
            _go_to(context, days[-1])
            EndSeason().run(context)
        passed = counted(wanted - began, "A day passes.", "{n} days pass.")
        news = say("{passed} It is {date}.", passed=passed, date=settings.calendar(db).date_at(wanted))
        context.tell(news)
        storage.mark_day(db, days.index(wanted))
        _go_to(context, wanted)
        context.label = counted(wanted - began, "Let a day pass", "Let {n} days pass")
        return date_reply(settings.today(db)) | {"headline": headline(context, str(news))}


def _whether_to_end(season: Date, today: int, wanted: int) -> Question:
    left, name = season.days[-1] - today, season.season_name
    text = counted(left, "Only {n} day is left", "Only {n} days are left") if left else tr("No day is left")
    ended = next(
        n
        for n in itertools.count(1)
        if wanted in season.at(season.quarter + n * 4 // season.calendar.seasons_a_year).days
    )
    ends, stops = (
        tr("End {season}" if ended == 1 else "End {n} seasons", season=name, n=ended),
        tr("Stop on its last day"),
    )
    return Question(tr("{left} of {season}.", left=text, season=name), ends, stops)


def _go_to(context: Context, ordinal: int) -> None:
    """Move on to a day of the present season."""
    since = settings.today(context.db)
    world_calendar.set_days_passed(context.db, settings.date(context.db).days.index(ordinal))
    announce_what_fell_due(context, since)


class SetDay(Edit, tag="day.set", kw_only=True, frozen=True):
    """Set the `date`, as a ruling. No season ends, and nothing is announced."""

    label = tr("Set the date")
    date: When

    def run(self, context: Context) -> None:
        db = context.db
        date = self.date.date(calendar := settings.calendar(db))
        settings.set_date(db, Date(date.year, calendar.turn_of(date.season)))
        world_calendar.set_days_passed(db, settings.date(db).days.index(date.ordinal))
        context.tell(Line(say("The GM sets the date: {date}.", date=settings.today(db)), Tone.RULING))
        storage.mark_day(db, world_calendar.days_passed(db))


def announce_feasts(context: Context, since: Date) -> None:
    """Announce the feasts that have come. Those in the rest of a season that was ended early pass unmarked."""
    today = settings.today(context.db)
    for name, date in _feasts(today, max(since.ordinal + 1, settings.date(context.db).ordinal), today.ordinal):
        context.announce(Line(say("{feast} falls on {day}.", feast=name, day=date.day_name)))


def coming_feasts(db: Connection) -> list[Due]:
    today = settings.today(db)
    return [Due(name, None, date) for name, date in _feasts(today, today.ordinal, today.ordinal + _FEAST_NOTICE)]


def _feasts(today: Date, first: int, last: int) -> Iterator[tuple[str, Date]]:
    """The feasts of this year and the next whose ordinals are from `first` to `last`."""
    for year in (today.year, today.year + 1) if today.is_day else ():
        for feast in today.calendar.feasts:
            if first <= (date := Date(year, feast.season, feast.day, today.calendar)).ordinal <= last:
                yield feast.name, date


ACTIONS = (PassDays, SetDay)
