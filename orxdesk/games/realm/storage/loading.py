"""Loads the realm from its rows. Each part is cached by itself, so that little is read again after one action."""

import json
from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any

import msgspec
from sqlalchemy import Connection, Table

from orxdesk.campaign import entities, file, settings
from orxdesk.campaign.id_sequences import last_entity_id
from orxdesk.campaign.query_cache import cached_by_id, cached_query
from orxdesk.games.realm import schema
from orxdesk.games.realm.rules.house_rules import OPTIONS
from orxdesk.games.realm.rules.map.drawing import Drawing
from orxdesk.games.realm.rules.model import Adventure, Domain, Loan, Mark, Side, Underlay, Unit
from orxdesk.games.realm.rules.realm import Link, Realm
from orxdesk.games.realm.rules.terms import ROAD, Occupation
from orxdesk.games.realm.storage import fog, politics
from orxdesk.games.realm.storage.raw_rows import Row, by_column, column_list, every, made, raw_rows
from orxdesk.games.realm.storage.rule_sets import load_rules

Counts = tuple[tuple[str, int], ...]
_MOST_KEPT = 1024
"""Of sides, of domains, and of units. One whose rows are as they were is not made again."""


@cached_query
def load(db: Connection) -> Realm:
    sides, domains, units, adventures = _sides(db), _domains(db), _units(db), _adventures(db)
    perils: dict[int, int] = dict(raw_rows(db, schema.peril))
    people = {
        *perils,
        *(who for side in sides.values() for who in (side.ruler_id, side.regent_id)),
        *{domain.ruler_id for domain in domains.values()},
        *{unit.leader_id for unit in units.values()},
        *(who for each in adventures.values() for who in (*each.party, *each.henchmen)),
    }
    options: dict[str, Any] = {key.removeprefix("realm."): each for key, each in settings.options(db, OPTIONS).items()}
    links, link_kinds = _links(db)
    realm = Realm(
        domains=domains,
        sides=sides,
        units=units,
        links=links,
        link_kinds=link_kinds,
        adventures=adventures,
        loans=every(db, Loan, schema.loan),
        perils=perils,
        people=_names(db, frozenset(filter(None, people))),
        marks={mark.id: mark for mark in every(db, Mark, schema.mark)},
        underlay=next(iter(every(db, Underlay, schema.underlay)), None),
        drawings=drawings(db),
        amendments=load_rules(db).amendments,
        date=settings.date(db),
        seasons_a_year=options.pop("seasons"),
        last_id=last_entity_id(db),
        unseen=fog.sights(db),
        **options,
        **politics.load(db),
    )
    # In plain SQL, since the package of sealed orders is built on this one.
    waiting = """SELECT domain_id FROM realm_submission JOIN realm_order ON submission_id = id
        WHERE NOT closed AND fate = 'waiting'"""
    realm.ordered = frozenset(key for (key,) in file.query(db, waiting))
    return realm


def drawings(db: Connection) -> tuple[Drawing, ...]:
    return every(db, Drawing, schema.drawing)


@cached_query
def _sides(db: Connection) -> dict[int, Side]:
    names, treasuries = entities.names(db, "side"), _counts(db, schema.treasury)
    return {row[0]: _side(row, names[row[0]], treasuries.get(row[0], ())) for row in raw_rows(db, schema.side)}


@lru_cache(maxsize=_MOST_KEPT)
def _side(row: Row, name: str, treasury: Counts) -> Side:
    return made(Side, schema.side, row, name=name, treasury=dict(treasury))


@cached_by_id
def _domains(db: Connection, wanted: str) -> dict[int, Domain]:
    names, lists = entities.names(db, "domain"), _lists(db)
    counts = [_counts(db, table) for table in schema.COUNTS_OF_DOMAINS.values()]
    return {
        row[0]: _domain(row, names[row[0]], tuple([each.get(row[0], ()) for each in counts]), *lists.get(row[0], ()))
        for row in file.query(db, f"SELECT {column_list(schema.domain)} FROM {schema.domain.name} WHERE id {wanted}")
    }


@lru_cache(maxsize=_MOST_KEPT)
def _domain(row: Row, name: str, counts: tuple[Counts, ...], *lists: tuple[str, object]) -> Domain:
    fields: dict[str, list[object]] = {}
    for field, item in lists:
        fields.setdefault(field, []).append(item)
    counted = {field: dict(each) for field, each in zip(schema.COUNTS_OF_DOMAINS, counts, strict=True) if each}
    return made(Domain, schema.domain, row, name=name, **fields, **counted)


@cached_query
def _lists(db: Connection) -> Mapping[int, list[tuple[str, object]]]:
    """What each domain has in other tables: every item, with the field that lists it."""
    found: dict[int, list[tuple[str, object]]] = {}
    for key, _, perk, used in raw_rows(db, schema.perk):
        found.setdefault(key, []).extend([("perks", perk), *[("perks_used", perk)] * bool(used)])
    for key, _, x, y in raw_rows(db, schema.claim):
        found.setdefault(key, []).append(("claims", (x, y)))
    for field, table in (("mined", schema.mined), ("fine_arms", schema.fine_arms)):
        for key, tag, count in raw_rows(db, table):
            found.setdefault(key, []).extend([(field, tag)] * count)
    return found


@cached_query
def _units(db: Connection) -> dict[int, Unit]:
    names = entities.names(db, "unit")
    return {row[0]: _unit(row, names[row[0]]) for row in raw_rows(db, schema.unit)}


@lru_cache(maxsize=_MOST_KEPT)
def _unit(row: Row, name: str) -> Unit:
    values = by_column(schema.unit, row)
    return made(Unit, schema.unit, row, name=name, done=[each for each in Occupation if values.get(f"did_{each}")])


@cached_query
def _adventures(db: Connection) -> dict[int, Adventure]:
    names, going = entities.names(db, "adventure"), dict[int, dict[str, list[int]]]()
    for key, who, henchman in raw_rows(db, schema.adventurer):
        going.setdefault(key, {}).setdefault("henchmen" if henchman else "party", []).append(who)
    return {
        row[0]: made(Adventure, schema.adventure, row, name=names[row[0]], **going.get(row[0], {}))
        for row in raw_rows(db, schema.adventure)
    }


@cached_query
def _names(db: Connection, ids: frozenset[int]) -> dict[int, str]:
    named = "SELECT id, name FROM entity WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id"
    return dict(file.query(db, named, json.dumps(sorted(ids))))


@cached_query
def _counts(db: Connection, table: Table) -> Mapping[int, Counts]:
    by_owner = groupby(raw_rows(db, table), itemgetter(0))
    return {key: tuple([row[1:] for row in rows]) for key, rows in by_owner}


@cached_query
def _links(db: Connection) -> tuple[frozenset[Link], frozenset[tuple[int, int, str]]]:
    rows = raw_rows(db, schema.link)
    links = msgspec.convert([row[:2] for row in rows], frozenset[Link])
    return links, msgspec.convert([row for row in rows if row[2] != ROAD], frozenset[tuple[int, int, str]])
