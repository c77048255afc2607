"""The world's calendar, to and from its rows. Other code reads it through `settings.calendar`."""

from collections.abc import Iterator

from sqlalchemy import Connection, Table, select

from orxdesk.campaign import file
from orxdesk.campaign.query_cache import cached_query
from orxdesk.campaign.rows import Values, read_rows, row_of, write_difference
from orxdesk.lazy import lazy_imports
from orxdesk.rules.calendar import Calendar, Feast, Month, Season

with lazy_imports():
    from orxdesk.campaign.schema import calendar as schema


@cached_query
def in_use(db: Connection) -> bool:
    return file.has_rows(db, "calendar")


def load(db: Connection, seasons_a_year: int) -> Calendar:
    if not in_use(db):
        return Calendar(seasons_a_year=seasons_a_year)
    heads = read_rows(db, schema.calendar)
    seasons = {row["position"]: row["name"] for row in read_rows(db, schema.season)}
    return Calendar(
        era=heads[0]["era"],
        seasons=tuple(seasons.get(n, "") for n in range(len(Season))),
        season_days=heads[0]["season_days"],
        months=tuple(Month(row["name"], row["days"], Season(row["season"])) for row in read_rows(db, schema.month)),
        weekdays=tuple(row["name"] for row in read_rows(db, schema.weekday)),
        first_weekday=heads[0]["first_weekday"],
        feasts=tuple(Feast(row["name"], Season(row["season"]), row["day"]) for row in read_rows(db, schema.feast)),
        seasons_a_year=seasons_a_year,
    )


def store(db: Connection, calendar: Calendar) -> None:
    """Write a calendar. One that names nothing leaves no rows."""
    tables = (schema.calendar, schema.season, schema.month, schema.weekday, schema.feast)
    before = [(table, row) for table in tables for row in read_rows(db, table)]
    is_plain = calendar == Calendar(seasons_a_year=calendar.seasons_a_year)
    write_difference(db, before, () if is_plain else _rows(calendar, days_passed(db)))


@cached_query
def days_passed(db: Connection) -> int:
    """Since the present season began."""
    return db.scalars(select(schema.calendar.c.days_passed)).one() if in_use(db) else 0


def set_days_passed(db: Connection, days: int) -> None:
    db.execute(schema.calendar.update().where(schema.calendar.c.days_passed != days), {"days_passed": days})


def _rows(calendar: Calendar, days: int) -> Iterator[tuple[Table, Values]]:
    yield row_of(schema.calendar, calendar, id=1, days_passed=days)
    for table, names in ((schema.season, calendar.seasons), (schema.weekday, calendar.weekdays)):
        yield from ((table, {"position": n, "name": name}) for n, name in enumerate(names) if name)
    for table, entries in ((schema.month, calendar.months), (schema.feast, calendar.feasts)):
        yield from (row_of(table, entry, position=n) for n, entry in enumerate(entries))
