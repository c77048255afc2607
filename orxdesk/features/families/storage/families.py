"""Reading and writing ages and family ties."""

import json
from collections.abc import Collection, Iterable

from sqlalchemy import Connection, Table

from orxdesk.campaign import file, settings
from orxdesk.campaign.query_cache import cached_by_id, cached_query
from orxdesk.campaign.rows import Rows, put_row, write_difference
from orxdesk.features.families import schema
from orxdesk.features.families.rules.family import Families, Pair, Person

_PEOPLE = """SELECT entity.id, name, kind, age, onset, died, heir_id FROM entity LEFT JOIN life ON life.id = entity.id
    WHERE entity.id {} AND {}kind IN (SELECT value FROM json_each(?)) ORDER BY entity.id"""
_AGEING = "IN (SELECT id FROM life WHERE died IS NULL AND age IS NOT NULL)"
_PUT_LIFE = """INSERT INTO life (id, age, onset, died, heir_id) VALUES (?, ?, ?, ?, ?) ON CONFLICT (id)
    DO UPDATE SET age = excluded.age, onset = excluded.onset, died = excluded.died, heir_id = excluded.heir_id"""


def load(db: Connection, kinds: Collection[str]) -> Families:
    """Load every entity of these kinds as a person, with the ties between them."""
    people = _everybody(db, tuple(kinds))
    parentage, marriages = (
        frozenset(pair for pair in _pairs(db, table) if pair[0] in people and pair[1] in people)
        for table in (schema.parentage, schema.marriage)
    )
    return Families(people, parentage, marriages, settings.date(db))


def with_ids(db: Connection, kinds: Collection[str], ids: Collection[int]) -> list[Person]:
    """The people of these kinds who have these ids, in the order that they were made."""
    return _people(db, "IN (SELECT value FROM json_each(?))", json.dumps(list(ids)), json.dumps(list(kinds)))


def living_with_age(db: Connection, kinds: Collection[str]) -> list[Person]:
    """The people of these kinds who grow older, in the order that they were made."""
    return _people(db, _AGEING, json.dumps(list(kinds)))


@cached_by_id
def _everybody(db: Connection, wanted: str, kinds: tuple[str, ...]) -> dict[int, Person]:
    return {person.id: person for person in _people(db, wanted, json.dumps(kinds))}


def _people(db: Connection, wanted: str, *values: str) -> list[Person]:
    # The plus keeps SQLite from going through everyone of those kinds for the sake of a few.
    calendar, sql = settings.calendar(db), _PEOPLE.format(wanted, "+" * wanted.startswith("IN"))
    return [
        Person(key, name, kind, age, onset, died, heir_id, calendar)
        for key, name, kind, age, onset, died, heir_id in file.query(db, sql, *values)
    ]


@cached_query
def _pairs(db: Connection, table: Table) -> list[Pair]:
    return file.query(db, f"SELECT {', '.join(table.c.keys())} FROM {table.name}")


def store(db: Connection, before: Families, after: Families) -> None:
    store_people(db, (each for key, each in after.people.items() if each != before.people.get(key)))
    write_difference(db, _ties(before, unlike=after), _ties(after, unlike=before))


def store_people(db: Connection, people: Iterable[Person]) -> None:
    file.driver(db).executemany(_PUT_LIFE, [(p.id, p.age, p.onset, p.died, p.heir_id) for p in people])


def set_age(db: Connection, character_id: int, age: int | None) -> None:
    if age is not None:
        put_row(db, schema.life, {"id": character_id, "age": age})


def _ties(families: Families, *, unlike: Families) -> Rows:
    for parent, child in sorted(families.parentage - unlike.parentage):
        yield schema.parentage, {"parent_id": parent, "child_id": child}
    yield from ((schema.marriage, {"a_id": a, "b_id": b}) for a, b in sorted(families.marriages - unlike.marriages))
