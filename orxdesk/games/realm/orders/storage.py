"""Sealed orders, to and from their rows."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, func, select

from orxdesk.campaign import settings
from orxdesk.campaign.query_cache import cached_query
from orxdesk.campaign.rows import Rows, row_of, write_difference
from orxdesk.games.realm.orders import schema
from orxdesk.games.realm.orders.fate import Fate
from orxdesk.games.realm.orders.model import Order
from orxdesk.refusal import Refusal
from orxdesk.text import tr


class Entry(Struct, frozen=True):
    """One order of a submission, in words, with what became of it."""

    domain_id: int
    text: str
    order: Order | None
    """None once the season has ended, and on a player's connection."""
    fate: Fate = Fate.WAITING
    reason: str = ""


class Submission(Struct, frozen=True, kw_only=True):
    """The orders that one player sent for a side in one season or, with no player, that the GM gave for all of it."""

    id: int
    side_id: int
    player_id: int | None
    quarter: int
    closed: bool = False
    message: str = ""
    """For the GM."""
    written: int = 0
    """When the player wrote their reply, in milliseconds since 1970 by their own clock."""
    digest: str = ""
    entries: tuple[Entry, ...] = ()


@cached_query
def waiting(db: Connection) -> list[Submission]:
    """Those that the end of this season will carry out."""
    return _read(db, ~schema.submission.c.closed)


@cached_query
def of_last_season(db: Connection) -> list[Submission]:
    return _read(db, schema.submission.c.closed & (schema.submission.c.quarter == last_quarter(db)))


def last_quarter(db: Connection) -> int:
    """The quarter in which the season before this one began."""
    return settings.date(db).quarter - 4 // settings.seasons_a_year(db)


def next_id(db: Connection) -> int:
    return (db.scalar(select(func.max(schema.submission.c.id))) or 0) + 1


def store(db: Connection, before: Sequence[Submission], after: Sequence[Submission]) -> None:
    write_difference(db, _rows(before), _rows(after))


def _read(db: Connection, which: ColumnElement[bool]) -> list[Submission]:
    if not (rows := db.execute(schema.submission.select().where(which).order_by(schema.submission.c.id)).all()):
        return []
    entries: dict[int, list[Entry]] = {}
    orders = schema.order.select().where(schema.order.c.submission_id.in_([row.id for row in rows]))
    for row in db.execute(orders.order_by(schema.order.c.position)):
        entry = Entry(row.domain_id, row.text, _decoded(row.detail), Fate(row.fate), row.reason)
        entries.setdefault(row.submission_id, []).append(entry)
    return [Submission(**row._asdict(), entries=tuple(entries.get(row.id, ()))) for row in rows]


def _decoded(detail: str) -> Order | None:
    try:
        return msgspec.json.decode(detail, type=Order) if detail else None
    except msgspec.DecodeError:
        raise Refusal(tr("The record of a sealed order is damaged.")) from None


def _rows(submissions: Sequence[Submission]) -> Rows:
    for each in submissions:
        yield row_of(schema.submission, each)
        for position, entry in enumerate(each.entries):
            detail = msgspec.json.encode(entry.order).decode() if entry.order else ""
            yield row_of(schema.order, entry, submission_id=each.id, position=position, detail=detail)
