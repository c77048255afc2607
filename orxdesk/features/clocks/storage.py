"""Clocks, to and from their rows."""

from collections.abc import Iterator
from functools import cache

from sqlalchemy import Connection, Executable, Table, func, select

from orxdesk.campaign.query_cache import cached_query
from orxdesk.campaign.rows import Values, row_of, write_difference
from orxdesk.campaign.schema.core import entity
from orxdesk.features.clocks import schema
from orxdesk.features.clocks.rules import Clock

KIND = "clock"


@cached_query
def load(db: Connection) -> dict[int, Clock]:
    """Every clock by its id, oldest first."""
    return {row.id: Clock(**row._asdict()) for row in db.execute(_every_clock())}


@cache
def _every_clock() -> Executable:
    clock, owner, owning = schema.clock, schema.owner, entity.alias()
    owner_name = select(owning.c.name).where(owning.c.id == owner.c.owner_id).scalar_subquery()
    return (
        select(
            clock,
            entity.c.name,
            entity.c.secret,
            owner.c.owner_id,
            func.coalesce(owner_name, "").label("owner_name"),
        )
        .join(entity, entity.c.id == clock.c.id)
        .outerjoin(owner, owner.c.id == clock.c.id)
        .order_by(clock.c.id)
    )


def running(db: Connection) -> list[Clock]:
    """The clocks that are not yet full, and the full ones that the GM has not marked done."""
    return [clock for clock in load(db).values() if not clock.done]


def owned_by(db: Connection, owner_id: int) -> list[Clock]:
    return [clock for clock in load(db).values() if clock.owner_id == owner_id]


def store(db: Connection, before: Clock | None, after: Clock) -> None:
    """Write what differs. The name and the secret flag belong to the entity, and are not written here."""
    write_difference(db, _rows(before) if before else (), _rows(after))


def _rows(clock: Clock) -> Iterator[tuple[Table, Values]]:
    yield row_of(schema.clock, clock)
    if clock.owner_id is not None:
        yield row_of(schema.owner, clock)
