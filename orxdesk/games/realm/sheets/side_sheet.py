"""The side sheet: its rulers, its land, its treaties and its wars."""

from collections.abc import Collection

from sqlalchemy import Connection

from orxdesk.campaign.entities import Entity
from orxdesk.games.realm import storage
from orxdesk.games.realm.actions.history import war_records
from orxdesk.games.realm.rules import treaties
from orxdesk.games.realm.rules.fog import UNKNOWN, Sight
from orxdesk.games.realm.rules.model import Side
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.sheets.history import reign_rows
from orxdesk.games.realm.storage import owners
from orxdesk.sheets import blocks as b
from orxdesk.sheets.sheet import Sheet, Standing, blank_entity, notes
from orxdesk.text import counted, tr

_PICTURE = tr("coat of arms")
_LATEST_WARS = 8
Rows = list[list[str]]


def describe_side(db: Connection, entity: Entity) -> Sheet:
    realm = storage.load(db)
    side, years = realm.sides[entity.id], realm.date.calendar.years_name
    held = (owners.of_domain(db, key)[-1] for key, domain in realm.domains.items() if domain.side_id == side.id)
    land = [[realm.domains[each.domain_id].name, years(each.began, None)] for each in held]
    standing = [[treaties.describe(realm, t)] for t in treaties.in_force(realm) if side.id in (t.a_id, t.b_id)]
    fought = [war for war in realm.wars.values() if side.id in war.side_ids][-_LATEST_WARS:]
    wars = [[war.name, years(war.began, war.ended), str(war_records.result(realm, war))] for war in fought]
    blocks = [*_treasury(realm, side), *_blocks(entity, reign_rows(db, side.id), land, standing, wars)]
    return Sheet(entity=entity, kicker=_kicker(realm, side), blocks=blocks, picture=_PICTURE)


def blank_side(db: Connection) -> Sheet:
    entity = blank_entity("side")
    blocks = [*_treasury(storage.load(db), None), *_blocks(entity, [], [], [], [])]
    return Sheet(entity=entity, kicker=tr("A side"), blocks=blocks, picture=_PICTURE)


def side_standings(db: Connection, ids: Collection[int]) -> dict[int, Standing]:
    realm = storage.load(db)
    return {key: Standing(_kicker(realm, realm.sides[key]), realm.sides[key].fell is None) for key in ids}


def _kicker(realm: Realm, side: Side) -> str:
    if side.fell is not None:
        return tr("A side that fell in {date}", date=realm.date.at(side.fell).phrase)
    size = sum(domain.side_id == side.id for domain in realm.domains.values())
    return counted(size, "A side of {n} domain", "A side of {n} domains")


def _treasury(realm: Realm, side: Side | None) -> list[b.Block]:
    """A row for each resource that sides hold, if the rules have any. Without a side, the amounts are blank."""

    def amount(key: str) -> str:
        if side is None:
            return ""
        return str(side.treasury.get(key, 0)) if realm.sight(side.id) is Sight.FULL else UNKNOWN

    rows = [[each.label, amount(each.key)] for each in realm.rules.treasury]
    return [b.Grid(title=tr("Treasury"), headings=[tr("Resource"), tr("Held")], rows=rows)] if rows else []


def _blocks(entity: Entity, rulers: Rows, land: Rows, standing: Rows, wars: Rows) -> list[b.Block]:
    def grid(title: str, headings: list[str], rows: Rows, *shares: int) -> b.Grid:
        return b.Grid(title=title, headings=headings, rows=rows, shares=shares, lines=max(3, len(rows) + 1))

    return [
        b.Columns(
            blocks=[
                grid(tr("Rulers"), [tr("Ruler"), tr("When")], rulers, 3, 2),
                grid(tr("Domains"), [tr("Domain"), tr("Held")], land, 3, 2),
            ]
        ),
        grid(tr("Treaties"), [tr("Terms")], standing, 1),
        grid(tr("Latest wars"), [tr("War"), tr("When"), tr("Outcome")], wars, 4, 2, 7),
        notes(entity),
    ]
