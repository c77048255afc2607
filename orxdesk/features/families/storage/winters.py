"""Illnesses, and the record of each winter's check."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, select

from orxdesk.campaign import file, settings
from orxdesk.campaign.query_cache import cached_query
from orxdesk.campaign.rows import Rows, insert_rows, read_rows, row_of, write_difference
from orxdesk.features.families.rules.family import Person
from orxdesk.features.families.rules.winter import Affliction, Check
from orxdesk.features.families.schema import affliction, illness
from orxdesk.rules.calendar import Date


class Winter(Struct, frozen=True):
    character_id: int
    number: int
    date: Date
    age: int | None
    afflictions: tuple[Affliction, ...]
    fatal: bool

    @property
    def harmless(self) -> bool:
        return not any(each.points for each in self.afflictions)


def illnesses(db: Connection) -> dict[int, dict[str, int]]:
    found: dict[int, dict[str, int]] = defaultdict(dict)
    for row in read_rows(db, illness):
        found[row["character_id"]][row["score"]] = row["points"]
    return dict(found)


def set_illnesses(db: Connection, owed: Mapping[int, Mapping[str, int]]) -> None:
    """Replace the illnesses of the characters with these ids."""

    def rows(by_id: Mapping[int, Mapping[str, int]]) -> Rows:
        for key in owed:
            for score, points in by_id.get(key, {}).items():
                yield illness, {"character_id": key, "score": score, "points": points}

    if owed:
        write_difference(db, rows(illnesses(db)), rows(owed))


def record(db: Connection, person: Person, date: Date, check: Check) -> None:
    [(last,)] = file.query(db, "SELECT coalesce(max(winter), 0) FROM life_affliction WHERE character_id = ?", person.id)
    shared = {"character_id": person.id, "winter": last + 1, "quarter": date.quarter, "age": person.age}
    rows = [
        row_of(affliction, each, position=n, fatal=check.fatal, **shared)[1] for n, each in enumerate(check.afflictions)
    ]
    insert_rows(db, affliction, rows)


@cached_query
def checked(db: Connection) -> frozenset[int]:
    """The ids of those who have ever made a winter check."""
    return frozenset(db.scalars(select(affliction.c.character_id).distinct()))


@cached_query
def of_character(db: Connection, character_id: int) -> list[Winter]:
    return _where(db, affliction.c.character_id == character_id)


def of_season(db: Connection, date: Date) -> list[Winter]:
    return _where(db, affliction.c.quarter == date.quarter)


def _where(db: Connection, condition: ColumnElement[bool]) -> list[Winter]:
    now = settings.date(db)
    rows = db.execute(affliction.select().where(condition).order_by(*affliction.primary_key))
    found = []
    for (character_id, number), group in groupby(rows, lambda row: (row.character_id, row.winter)):
        first, *_ = rolls = list(group)
        suffered = tuple(Affliction(r.score, r.condition, r.points, r.serious, r.halved) for r in rolls)
        found.append(Winter(character_id, number, now.at(first.quarter), first.age, suffered, first.fatal))
    return found
