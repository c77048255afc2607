"""Writes the realm's changes to its rows. A season changes every domain, so big tables are written in batches."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from operator import itemgetter
from typing import Any

from msgspec.structs import asdict
from sqlalchemy import Connection, Table

from orxdesk.campaign import entities, players
from orxdesk.campaign.rows import Rows, Values, insert_rows, row_of, write_difference
from orxdesk.campaign.schema.core import entity
from orxdesk.features.families.storage import reigns
from orxdesk.games.realm import schema
from orxdesk.games.realm.rules.model import Domain, Side, Unit
from orxdesk.games.realm.rules.realm import Link, Realm
from orxdesk.games.realm.rules.terms import Occupation
from orxdesk.games.realm.storage import owners, politics
from orxdesk.games.realm.storage.rule_sets import store_rules
from orxdesk.text import name_key

_KINDS = {"sides": "side", "domains": "domain", "units": "unit", "adventures": "adventure", "wars": "war"}
"""The fields of `Realm` that hold entities, and their kinds."""


def store(db: Connection, before: Realm, after: Realm) -> None:
    """Write the differences between two states. New pieces get entities with the ids that the rules gave them."""
    if _has_no_lawful_order(before, after):
        # Only then, because it makes SQLite prepare every statement again.
        db.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
    groups = [(kind, getattr(before, field), getattr(after, field)) for field, kind in _KINDS.items()]
    blank = {"summary": "", "player": "", "notes": "", "secret": False}
    made = [
        {"id": key, "kind": kind, "name": piece.name, "name_key": name_key(piece.name), **blank}
        for kind, old, new in groups
        for key, piece in new.items()
        if key not in old
    ]
    insert_rows(db, entity, made)
    _write(db, schema.side, before.sides, after.sides, asdict)
    _write(db, schema.domain, before.domains, after.domains, asdict)
    _write(db, schema.unit, before.units, after.units, _unit_values)
    _write_counts(db, schema.treasury, "treasury", before.sides, after.sides)
    for field, table in schema.COUNTS_OF_DOMAINS.items():
        _write_counts(db, table, field, before.domains, after.domains)
    if after.amendments != before.amendments:
        store_rules(db, after.rules)
    _write_reigns(db, before, after)
    _release_lost_domains(db, before, after)
    owners.record_losses(db, before, after)
    write_difference(db, _small_rows(before, unlike=after), _small_rows(after, unlike=before))
    if after.links is not before.links:
        _write_links(db, before, after)
    if before.loans != after.loans:
        db.execute(schema.loan.delete())
        insert_rows(db, schema.loan, [asdict(loan) | {"position": n} for n, loan in enumerate(after.loans)])
    insert_rows(db, schema.ledger, [asdict(posting) for posting in after.postings[len(before.postings) :]])
    if gone := [key for _, old, new in groups for key in old if key not in new]:
        entities.delete(db, *gone)


def _has_no_lawful_order(before: Realm, after: Realm) -> bool:
    """Whether pieces that point at one another come or go together, so that a row may precede the one it needs."""
    riots = any(unit.riot_foe_id for key, unit in after.units.items() if key not in before.units)
    return riots or before.domains.keys() != after.domains.keys() or not before.sides.keys() <= after.sides.keys()


def _release_lost_domains(db: Connection, before: Realm, after: Realm) -> None:
    """Whoever plays a domain sees what its side sees, so they stop playing one that a rival side has taken."""
    for player_id, roles in players.plays(db).items():
        moves = (
            (key, before.domains[key].side_id, after.domains[key].side_id)
            for key in roles & before.domains.keys() & after.domains.keys()
        )
        if lost := {
            key for key, old, new in moves if new in before.sides and new not in roles and not before.friendly(old, new)
        }:
            players.set_plays(db, player_id, roles - lost)


def _write_reigns(db: Connection, before: Realm, after: Realm) -> None:
    groups: Iterable[tuple[Mapping[int, Side | Domain], ...]] = (
        (before.sides, after.sides),
        (before.domains, after.domains),
    )
    for old, new in groups:
        for key, seat in new.items():
            if seat is not (was := old.get(key)) and seat.ruler_id != (was.ruler_id if was else None):
                reigns.change_ruler(db, key, seat.ruler_id, after.date)
    # A dead ruler's heir has no claim on a domain that has since changed sides.
    if lost := [key for key, now in after.domains.items() if before.domains.get(key, now).side_id != now.side_id]:
        reigns.stop_waiting(db, lost)


def _write_links(db: Connection, before: Realm, after: Realm) -> None:
    def rows(realm: Realm, links: Iterable[Link]) -> list[Values]:
        return [{"a_id": a, "b_id": b, "kind": realm.link_kind(a, b).key} for a, b in sorted(links)]

    retyped = {(a, b) for a, b, _ in before.link_kinds ^ after.link_kinds} & before.links & after.links
    insert_rows(db, schema.link, rows(after, after.links - before.links))
    old, new = rows(before, retyped | (before.links - after.links)), rows(after, retyped)
    write_difference(db, [(schema.link, row) for row in old], [(schema.link, row) for row in new])


def _write_counts(db: Connection, table: Table, field: str, old: Mapping[int, Any], new: Mapping[int, Any]) -> None:
    """Write a field that maps keys to counts, of domains or of sides."""
    added, changed, gone = (list[tuple[int | str, ...]]() for _ in range(3))
    for key, piece in new.items():
        was, now = getattr(old[key], field) if key in old else {}, getattr(piece, field)
        if now != was:
            added += [(key, what, count) for what, count in now.items() if what not in was]
            changed += [(count, key, what) for what, count in now.items() if was.get(what, count) != count]
            gone += [(key, what) for what in was if what not in now]
    where = f"WHERE {table.c[0].name} = ? AND what = ?"
    for statement, rows in (
        (f"INSERT INTO {table.name} VALUES (?, ?, ?)", added),
        (f"UPDATE {table.name} SET count = ? {where}", changed),
        (f"DELETE FROM {table.name} {where}", gone),
    ):
        if rows:
            db.exec_driver_sql(statement, rows)


def _write(
    db: Connection, table: Table, old: Mapping[int, Any], new: Mapping[int, Any], values_of: Callable[[Any], Values]
) -> None:
    columns = table.c.keys()
    added = [values_of(piece) for key, piece in new.items() if key not in old]
    insert_rows(db, table, [{name: values[name] for name in columns} for values in added])
    were = [values_of(old[key]) for key, piece in new.items() if old.get(key, piece) != piece]
    now = [values_of(new[was["id"]]) for was in were]
    if changed := [name for name in columns if [*map(itemgetter(name), were)] != [*map(itemgetter(name), now)]]:
        settings = ", ".join(f'"{name}" = ?' for name in changed)
        db.exec_driver_sql(f"UPDATE {table.name} SET {settings} WHERE id = ?", [*map(itemgetter(*changed, "id"), now)])


def _unit_values(unit: Unit) -> Values:
    return asdict(unit) | {f"did_{action}": action in unit.done for action in Occupation}


def _lists(domain: Domain | None) -> object:
    return domain and (domain.perks, domain.perks_used, domain.claims, domain.mined, domain.fine_arms)


def _small_rows(realm: Realm, *, unlike: Realm) -> Rows:
    for domain in realm.domains.values():
        if domain is not (other := unlike.domains.get(domain.id)) and _lists(domain) != _lists(other):
            yield from _domain_rows(domain)
    for adventure in realm.adventures.values():
        if adventure != unlike.adventures.get(adventure.id):
            yield row_of(schema.adventure, adventure)
            for who in (*adventure.party, *adventure.henchmen):
                values = {"adventure_id": adventure.id, "character_id": who, "henchman": who not in adventure.party}
                yield schema.adventurer, values
    yield from politics.rows(realm, unlike=unlike)
    yield from ((schema.peril, {"leader_id": leader, "home_id": home}) for leader, home in realm.perils.items())
    yield from (row_of(schema.mark, mark) for key, mark in realm.marks.items() if mark != unlike.marks.get(key))
    if realm.drawings is not unlike.drawings:
        yield from (row_of(schema.drawing, drawing) for drawing in realm.drawings)
    if realm.underlay:
        yield row_of(schema.underlay, realm.underlay, id=1)


def _domain_rows(domain: Domain) -> Rows:
    own: Values = {"domain_id": domain.id}
    for n, perk in enumerate(domain.perks):
        yield schema.perk, own | {"position": n, "perk": perk, "used": perk in domain.perks_used}
    for n, (x, y) in enumerate(domain.claims):
        yield schema.claim, own | {"position": n, "x": x, "y": y}
    for table, tag, held in ((schema.mined, "mine_id", domain.mined), (schema.fine_arms, "rating", domain.fine_arms)):
        yield from ((table, own | {tag: each, "count": count}) for each, count in Counter(held).items())
