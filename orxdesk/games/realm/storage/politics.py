"""Reading and writing treaties, wars, claims, grudges, nobles and the questions that wait for the GM."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import lru_cache, partial
from itertools import groupby
from operator import itemgetter
from typing import Any, TypeVar, cast

import msgspec
from sqlalchemy import Connection, Table

from orxdesk.campaign import entities, file, players
from orxdesk.campaign.query_cache import cached_query
from orxdesk.campaign.rows import Rows, row_of
from orxdesk.games.realm import schema
from orxdesk.games.realm.rules.politics import Claim, Grudge, Noble, Proposal, Treaty, War
from orxdesk.games.realm.rules.realm import Link, Realm, pair
from orxdesk.games.realm.storage.raw_rows import Row, by_column, raw_rows

T = TypeVar("T")
_MOST_KEPT = 16_384
"""Of wars, and of nobles and claims. One change has a whole table read again, and the rest are not made again."""
_LISTS = {"claims": schema.domain_claim, "grudges": schema.grudge, "proposals": schema.proposal}
_POINTS = {"discontent": schema.discontent, "ruin": schema.ruin}


def load(db: Connection) -> dict[str, Any]:
    """These fields of `Realm`, by name."""
    return {
        "treaties": _treaties(db),
        "wars": _wars(db),
        "claims": _all(db, Claim, schema.domain_claim),
        "grudges": _all(db, Grudge, schema.grudge),
        "proposals": proposals(db),
        "nobles": nobles(db),
        **{field: _points(db, table) for field, table in _POINTS.items()},
        "played": played(db),
    }


@cached_query
def played(db: Connection) -> frozenset[int]:
    """The ids of what players play, and of the characters whose sheets name a player."""
    return players.played_ids(db).union(key for (key,) in file.query(db, "SELECT id FROM entity WHERE player != ''"))


def proposals(db: Connection) -> tuple[Proposal, ...]:
    return _all(db, Proposal, schema.proposal)


@cached_query
def nobles(db: Connection) -> dict[int, Noble]:
    return {each.id: each for each in _all(db, Noble, schema.noble)}


@cached_query
def _all(db: Connection, kind: type[T], table: Table) -> tuple[T, ...]:
    return tuple(map(partial(_made, cast(Hashable, kind), table), raw_rows(db, table)))


@lru_cache(maxsize=_MOST_KEPT)
def _made(kind: Any, table: Table, row: Row) -> Any:
    return msgspec.convert(by_column(table, row), kind, strict=False)


@cached_query
def _treaties(db: Connection) -> tuple[Treaty, ...]:
    rows = sorted(raw_rows(db, schema.treaty), key=lambda row: (pair(*row[:2]), row[2]))
    return tuple(_made(cast(Hashable, Treaty), schema.treaty, row) for row in rows)


@cached_query
def _points(db: Connection, table: Table) -> dict[int, int]:
    return dict(raw_rows(db, table))


@cached_query
def _wars(db: Connection) -> dict[int, War]:
    names = entities.names(db, "war")
    return {row[0]: _war(row, names[row[0]], *lists) for row, *lists in _war_rows(db)}


@cached_query
def _war_rows(db: Connection) -> list[tuple[Row, tuple[Row, ...], tuple[Row, ...]]]:
    """Each with its helpers and conquests, but not its name, which would have it read whenever a unit is raised."""
    helpers, conquests = _by_war(db, schema.war_helper), _by_war(db, schema.war_conquest)
    return [(row, helpers.get(row[0], ()), conquests.get(row[0], ())) for row in raw_rows(db, schema.war)]


@cached_query
def _by_war(db: Connection, table: Table) -> dict[int, tuple[Row, ...]]:
    return {key: tuple([row[1:] for row in rows]) for key, rows in groupby(raw_rows(db, table), itemgetter(0))}


@lru_cache(maxsize=_MOST_KEPT)
def _war(row: Row, name: str, helpers: tuple[Row, ...], conquests: tuple[Row, ...]) -> War:
    values = by_column(schema.war, row) | {"name": name, "helpers": helpers, "conquests": conquests}
    return msgspec.convert(values, War, strict=False)


def rows(realm: Realm, *, unlike: Realm) -> Rows:
    """The rows of whatever may differ in the other realm."""
    for war in _changed(realm.wars, unlike.wars):
        yield row_of(schema.war, war)
        for side_id, attacking in war.helpers:
            yield schema.war_helper, {"war_id": war.id, "side_id": side_id, "attacking": attacking}
        for domain_id, first in war.conquests:
            yield schema.war_conquest, {"war_id": war.id, "domain_id": domain_id, "from_id": first}
    if realm.treaties is not unlike.treaties:
        others = _layers(unlike.treaties)
        for both, layers in _layers(realm.treaties).items():
            if layers != others.get(both):
                yield from (row_of(schema.treaty, each, position=n) for n, each in enumerate(layers))
    for field, table in _LISTS.items():
        if (items := getattr(realm, field)) is not getattr(unlike, field):
            same = set(getattr(unlike, field))
            yield from (row_of(table, each) for each in items if each not in same)
    yield from (row_of(schema.noble, each) for each in _changed(realm.nobles, unlike.nobles))
    for field, table in _POINTS.items():
        other = getattr(unlike, field)
        yield from (
            (table, {"domain_id": key, "points": n}) for key, n in getattr(realm, field).items() if n != other.get(key)
        )


def _layers(treaties: Iterable[Treaty]) -> dict[Link, list[Treaty]]:
    found = defaultdict(list)
    for each in treaties:
        found[pair(each.a_id, each.b_id)].append(each)
    return found


def _changed(these: dict[int, T], others: dict[int, T]) -> list[T]:
    # Most steps change none, and comparing whole dicts is many times quicker than a loop over a century's records.
    return [] if these == others else [each for key, each in these.items() if each is not others.get(key)]
