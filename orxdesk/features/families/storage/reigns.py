"""Each seat's line of rulers."""

from collections.abc import Iterable

from sqlalchemy import ColumnElement, Connection, select, true

from orxdesk.campaign import file, settings
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.query_cache import cached_query
from orxdesk.campaign.rows import insert_rows
from orxdesk.campaign.schema.core import entity
from orxdesk.features.families.rules.heirs import Reign, Seat
from orxdesk.features.families.schema import reign
from orxdesk.rules.calendar import Date
from orxdesk.text import tr

_SEAT, _RULER = entity.alias("seat"), entity.alias("ruler")
# An outer join would make SQLite work out all of the players' view of `entity`, with every note redacted.
_RULER_NAME = select(_RULER.c.name).where(_RULER.c.id == reign.c.ruler_id).scalar_subquery()
_NAMED = (
    select(reign, _SEAT.c.name.label("seat"), _RULER_NAME.label("ruler"))
    .join_from(reign, _SEAT, _SEAT.c.id == reign.c.seat_id)
    .order_by(reign.c.id)
)
_SEATS_HELD = """SELECT seat_id, name FROM life_reign JOIN entity ON entity.id = seat_id
    WHERE ruler_id = ? AND ended IS NULL ORDER BY life_reign.id"""
_END_BY_DEATH = "UPDATE life_reign SET ended = ?, died = 1, awaits_heir = 1 WHERE ruler_id = ? AND ended IS NULL"
_STOP_WAITING = "UPDATE life_reign SET awaits_heir = 0 WHERE seat_id = ? AND awaits_heir"


@cached_query
def everywhere(db: Connection) -> list[Reign]:
    """The reigns in every seat. Like the other lists here, it is oldest first."""
    return _where(db, true())


@cached_query
def of_seat(db: Connection, seat_id: int) -> list[Reign]:
    return _where(db, reign.c.seat_id == seat_id)


@cached_query
def of_ruler(db: Connection, ruler_id: int) -> list[Reign]:
    return _where(db, reign.c.ruler_id == ruler_id)


@cached_query
def awaiting_heirs(db: Connection) -> list[Reign]:
    return _where(db, reign.c.awaits_heir & reign.c.ruler_id.is_not(None))


def change_ruler(db: Connection, seat_id: int, ruler_id: int | None, date: Date) -> None:
    """End a seat's present reign and begin another. One that ends in the season that it began is deleted."""
    present = "seat_id = ?1 AND ended IS NULL"
    file.query(db, f"DELETE FROM life_reign WHERE {present} AND began = ?2", seat_id, date.quarter)
    file.query(db, f"UPDATE life_reign SET ended = ?2 WHERE {present}", seat_id, date.quarter)
    if ruler_id is not None:
        stop_waiting(db, [seat_id])
        blank = {"deleted_name": "", "died": False, "awaits_heir": False}
        insert_rows(db, reign, [{"seat_id": seat_id, "ruler_id": ruler_id, "began": date.quarter, **blank}])


def end_by_death(db: Connection, ruler_id: int, date: Date) -> list[Seat]:
    """End a dead ruler's reigns, and return the seats that now wait for an heir."""
    if seats := [Seat(*row) for row in file.query(db, _SEATS_HELD, ruler_id)]:
        file.query(db, _END_BY_DEATH, date.quarter, ruler_id)
    return seats


def stop_waiting(db: Connection, seat_ids: Iterable[int]) -> None:
    file.driver(db).executemany(_STOP_WAITING, [(key,) for key in seat_ids])


def keep_name(db: Connection, ruler: Entity) -> None:
    """Copy a ruler's name into their reigns before they are deleted, unless they were secret."""
    values = {"deleted_name": "" if ruler.secret else ruler.name, "awaits_heir": False}
    db.execute(reign.update().where(reign.c.ruler_id == ruler.id), values)


def _where(db: Connection, condition: ColumnElement[bool]) -> list[Reign]:
    calendar = settings.calendar(db)
    return [
        Reign(
            row.id,
            Seat(row.seat_id, row.seat),
            row.ruler_id,
            row.ruler or row.deleted_name or tr("Somebody unknown"),
            row.began,
            row.ended,
            row.died,
            row.awaits_heir,
            calendar,
        )
        for row in db.execute(_NAMED.where(condition))
    ]
