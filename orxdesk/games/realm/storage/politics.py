"""Reading and writing treaties, wars, claims, grudges, nobles and the questions that wait for the GM."""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, TypeVar

from sqlalchemy import Connection, Table

from orxdesk.campaign import file, players
from orxdesk.campaign.query_cache import cached_by_id, cached_query
from orxdesk.campaign.rows import Rows, row_of
from orxdesk.games.realm import schema
from orxdesk.games.realm.rules.politics import Claim, Grudge, Noble, Proposal, Treaty, War
from orxdesk.games.realm.rules.realm import Link, Realm, pair
from orxdesk.games.realm.storage.raw_rows import column_list, every, made, raw_rows

T = TypeVar("T")
_WARS = """SELECT {}, (SELECT name FROM entity WHERE entity.id = realm_war.id),
    (SELECT json_group_array(json_array(side_id, attacking)) FROM realm_war_helper WHERE war_id = id),
    (SELECT json_group_array(json_array(domain_id, from_id)) FROM realm_war_conquest WHERE war_id = id)
    FROM realm_war WHERE id {}"""
_LISTS = {"claims": schema.domain_claim, "grudges": schema.grudge, "proposals": schema.proposal}
_POINTS = {"discontent": schema.discontent, "ruin": schema.ruin}


def load(db: Connection) -> dict[str, Any]:
    """These fields of `Realm`, by name."""
    return {
        "treaties": _treaties(db),
        "wars": _wars(db),
        "claims": every(db, Claim, schema.domain_claim),
        "grudges": every(db, Grudge, schema.grudge),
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
    return every(db, Proposal, schema.proposal)


@cached_by_id
def nobles(db: Connection, wanted: str) -> dict[int, Noble]:
    """Like the wars, each is read again only if it changes, so a long past costs a season nothing."""
    rows = file.query(db, f"SELECT {column_list(schema.noble)} FROM realm_noble WHERE id {wanted}")
    return {row[0]: made(Noble, schema.noble, row) for row in rows}


@cached_query
def _treaties(db: Connection) -> tuple[Treaty, ...]:
    rows = sorted(raw_rows(db, schema.treaty), key=lambda row: (pair(*row[:2]), row[2]))
    return tuple(made(Treaty, schema.treaty, row) for row in rows)


@cached_query
def _points(db: Connection, table: Table) -> dict[int, int]:
    return dict(raw_rows(db, table))


@cached_by_id
def _wars(db: Connection, wanted: str) -> dict[int, War]:
    found = {}
    for *row, name, helpers, conquests in file.query(db, _WARS.format(column_list(schema.war), wanted)):
        lists = {"helpers": sorted(json.loads(helpers)), "conquests": sorted(json.loads(conquests))}
        found[row[0]] = made(War, schema.war, row, name=name, **lists)
    return found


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
