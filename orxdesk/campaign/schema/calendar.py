"""The world's calendar. A campaign that has only the usual seasons has no rows here."""

from sqlalchemy import Table

from orxdesk.campaign.schema.columns import choice, key, metadata, number, tables_in, words
from orxdesk.rules.calendar import Season

calendar = Table(
    "calendar", metadata, key("id"), words("era"), number("season_days"), number("first_weekday"), number("days_passed")
)

season = Table("calendar_season", metadata, key("position"), words("name"))

month = Table("calendar_month", metadata, key("position"), words("name"), number("days", 1), choice("season", Season))

weekday = Table("calendar_weekday", metadata, key("position"), words("name"))

feast = Table("calendar_feast", metadata, key("position"), words("name"), choice("season", Season), number("day", 1))

# The line of the chronicle at which the day changed. Later lines of the same season were written on that day.
day_mark = Table("calendar_day_mark", metadata, key("entry_id", "chronicle.id"), number("days_passed"))

TABLES = tables_in(globals())
