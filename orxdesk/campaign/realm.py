"""The realm, to and from its rows."""

from sqlalchemy import Connection

from orxdesk.campaign import entities, settings
from orxdesk.campaign.rows import Rows, read_rows, row_of, write_difference
from orxdesk.campaign.tables import realm as tables
from orxdesk.rules.realm.realm import Deed, Domain, DomainType, Realm, Side


def load(db: Connection) -> Realm:
    names = entities.names(db, "domain") | entities.names(db, "side")
    domains = {}
    for row in read_rows(db, tables.domain):
        row |= {"type": DomainType(row["type"]), "action": row["action"] and Deed(row["action"])}
        domains[row["id"]] = Domain(name=names[row["id"]], **row)
    return Realm(
        domains,
        sides={row["id"]: Side(name=names[row["id"]], **row) for row in read_rows(db, tables.side)},
        links=frozenset((row["a"], row["b"]) for row in read_rows(db, tables.link)),
        date=settings.date(db),
        seasons_a_year=settings.seasons_a_year(db),
    )


def store(db: Connection, before: Realm, after: Realm) -> None:
    write_difference(db, _rows(before, unlike=after), _rows(after, unlike=before))


def _rows(realm: Realm, *, unlike: Realm) -> Rows:
    yield from (row_of(tables.side, side) for side in realm.sides.values())
    yield from (row_of(tables.domain, d) for d in realm.domains.values() if unlike.domains.get(d.id) is not d)
    yield from ((tables.link, {"a": a, "b": b}) for a, b in sorted(realm.links - unlike.links))
