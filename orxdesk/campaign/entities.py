"""Entities: everything that the GM can name, whatever its game."""

import hashlib
import json
from collections.abc import Collection, Iterable
from functools import cache

from msgspec import Struct
from sqlalchemy import Connection, bindparam, exists, select, true, union

from orxdesk.campaign import file, rowlog
from orxdesk.campaign.query_cache import cached_query
from orxdesk.campaign.rows import insert_rows
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.campaign.schema.columns import owner_columns
from orxdesk.campaign.schema.core import (
    buried_secret,
    campaign,
    chronicle,
    chronicle_mention,
    entity,
    entity_tag,
    picture,
)
from orxdesk.campaign.schema.players import buried_knowledge, buried_mention
from orxdesk.campaign.secrecy import knowledge
from orxdesk.rules.naming import clean_name
from orxdesk.text import name_key, one_line


class Entity(Struct, frozen=True):
    id: int
    kind: str
    name: str
    summary: str
    player: str
    notes: str
    portrait: str | None
    secret: bool = False
    """Players do not know of it."""


_SELECT = "SELECT id, kind, name, summary, player, notes, portrait, secret FROM entity"
_LISTED = "(SELECT value FROM json_each(?1))"
_SECRET_AMONG = f"SELECT id FROM entity WHERE id IN {_LISTED} AND +secret"
_KEEP_OLD_NAME = "INSERT OR IGNORE INTO former_name SELECT id, name FROM entity WHERE id = ? AND name != ?"


def create(
    db: Connection, kind: str, name: str, *, summary: str = "", player: str = "", notes: str = "", secret: bool = False
) -> Entity:
    name = clean_name(name)
    values = {"name": name, "name_key": name_key(name), "summary": summary, "player": player, "notes": notes}
    entity_id = db.execute(entity.insert(), values | {"kind": kind, "secret": secret}).lastrowid
    return Entity(entity_id, kind, name, summary, player, notes, None, secret)


def get(db: Connection, entity_id: int) -> Entity | None:
    return next(iter(_where(db, "id = ?", entity_id)), None)


def matching(db: Connection, ref: int | str) -> list[Entity]:
    """The entity with this id, or all those with this name in any letter case."""
    return _where(db, "id = ?", ref) if isinstance(ref, int) else _where(db, has_name_key(db), name_key(ref))


def has_name_key(db: Connection) -> str:
    """The SQL test for an entity with the `name_key` that is its parameter. The players' view has one of its own."""
    test: str = db.info.get(has_name_key, "name_key = ?")
    return test


def of_kinds(db: Connection, kinds: Iterable[str]) -> list[Entity]:
    """The entities of these kinds, oldest first."""
    wanted = list(kinds)
    return _where(db, f"kind IN ({', '.join('?' * len(wanted))})", *wanted)


@cached_query
def names(db: Connection, kind: str) -> dict[int, str]:
    return dict(file.query(db, "SELECT id, name FROM entity WHERE kind = ?", kind))


def ids(db: Connection, kind: str) -> set[int]:
    return set(db.scalars(select(entity.c.id).where(entity.c.kind == kind)).all())


@cached_query
def portraits(db: Connection, kind: str) -> dict[int, str]:
    query = select(entity.c.id, entity.c.portrait).where(entity.c.kind == kind, entity.c.portrait.is_not(None))
    return {row.id: row.portrait for row in db.execute(query)}


@cached_query
def secret_ids(db: Connection) -> set[int]:
    return set(db.scalars(select(entity.c.id).where(entity.c.secret == true())))


@cached_query
def kinds_in_use(db: Connection) -> set[str]:
    return set(db.scalars(select(entity.c.kind).distinct()))


def update(db: Connection, entity_id: int, **values: str | bool | None) -> None:
    """Change an entity's columns. A name that is replaced is kept as a former name."""
    if isinstance(name := values.get("name"), str):
        values |= {"name": clean_name(name), "name_key": name_key(clean_name(name))}
        file.query(db, _KEEP_OLD_NAME, entity_id, values["name"])
    if values:
        rowlog.write(db, rowlog.RowChange(entity.name, {"id": entity_id}, {}, values))


def hidden_among(db: Connection, ids: Collection[int]) -> set[int]:
    """Those of `ids` that are secret, or that belong to something secret, as a domain does to its side."""
    hidden = {key for (key,) in file.query(db, _SECRET_AMONG, json.dumps(list(ids)))}
    owned = file.query(db, _owners_query(), json.dumps(list(set(ids) - hidden)))
    beneath = hidden_among(db, {owner for _, owner in owned}) if owned else set()
    return hidden | {entity_id for entity_id, owner in owned if owner in beneath}


def owners(db: Connection, entity_id: int) -> set[int]:
    """The ids of what a thing belongs to directly."""
    return {owner for _, owner in file.query(db, _owners_query(), json.dumps([entity_id]))}


@cache
def _owners_query() -> str:
    pointers = (column for table in all_tables().values() for column in owner_columns(table))
    return " UNION ALL ".join(
        f"SELECT id, {each.name} FROM {each.table.name} WHERE id IN {_LISTED}" for each in pointers
    )


def delete(db: Connection, *ids: int) -> None:
    """Delete entities. Those that were hidden from players stay hidden in the chronicle and the map's past."""
    if hidden := hidden_among(db, ids):
        _bury(db, hidden)
        # What was hidden only along with them, such as a clock, must not come to light as they go.
        for column in (column for table in all_tables().values() for column in owner_columns(table)):
            owned = select(column.table.c.id).where(column.in_(hidden), column.table.c.id.not_in(ids))
            db.execute(entity.update().where(entity.c.id.in_(owned)).values(secret=True))
    db.execute(entity.delete().where(entity.c.id == bindparam("key")), [{"key": key} for key in ids])


def _bury(db: Connection, hidden: set[int]) -> None:
    """Record hidden things that are about to be deleted, the players who know of them, and the lines about them."""
    today = select(campaign.c.quarter).scalar_subquery()
    buried = select(entity.c.id, entity.c.kind, entity.c.name, today).where(entity.c.id.in_(hidden))
    knowers = [
        {"player_id": player_id, "buried_id": key}
        for player_id, known in knowledge.known(db).items()
        for key in sorted(hidden - knowledge.with_owned(db, secret_ids(db) - known))
    ]
    db.execute(buried_secret.insert().from_select(buried_secret.c.keys(), buried))
    insert_rows(db, buried_knowledge, knowers)
    line, mention = chronicle.c, chronicle_mention.c
    # A narration that only links to one loses the name, and no more.
    is_about = (mention.length == 0) | (line.tone != "narration")
    may_be_known = ~line.secret | exists().where(buried_mention.c.entry_id == line.id)
    pairs = union(
        select(line.id, mention.entity_id)
        .join(chronicle_mention)
        .where(mention.entity_id.in_(hidden), is_about, may_be_known),
        *(select(line.id, column).where(column.in_(hidden), may_be_known) for column in (line.scene_id, line.doer_id)),
    )
    db.execute(buried_mention.insert().from_select(buried_mention.c.keys(), pairs))
    about = select(buried_mention.c.entry_id).where(buried_mention.c.buried_id.in_(hidden))
    db.execute(chronicle.update().where(line.id.in_(about)).values(secret=True))


def tags(db: Connection, entity_id: int) -> list[str]:
    rows = file.query(db, "SELECT tag FROM entity_tag WHERE entity_id = ?", entity_id)
    return sorted((tag for (tag,) in rows), key=name_key)


def tags_by_entity(db: Connection) -> dict[int, list[str]]:
    found: dict[int, list[str]] = {}
    for entity_id, tag in file.query(db, "SELECT entity_id, tag FROM entity_tag ORDER BY entity_id, tag"):
        found.setdefault(entity_id, []).append(tag)
    return found


def clean_tags(wanted: Iterable[str]) -> set[str]:
    """Tags as they are stored: without a leading #, and only one of those that differ in letter case."""
    spellings = (one_line(tag).lstrip("# ") for tag in wanted)
    return set({name_key(tag): tag for tag in spellings if tag}.values())


def set_tags(db: Connection, entity_id: int, wanted: Iterable[str]) -> None:
    new, old = clean_tags(wanted), set(tags(db, entity_id))
    db.execute(entity_tag.delete().where(entity_tag.c.entity_id == entity_id, entity_tag.c.tag.in_(old - new)))
    if added := sorted(new - old):
        db.execute(entity_tag.insert(), [{"entity_id": entity_id, "tag": tag} for tag in added])


def store_picture(db: Connection, data: bytes) -> str:
    """Store a picture under its hash. Pictures are never deleted, so Undo can always point back at one."""
    digest = hashlib.sha256(data).hexdigest()
    if db.scalar(select(picture.c.hash).where(picture.c.hash == digest)) is None:
        db.execute(picture.insert(), {"hash": digest, "data": data})
    return digest


def picture_data(db: Connection, digest: str | None) -> bytes | None:
    """The picture with this hash, or whose hash starts so."""
    starts_so = picture.c.hash.between(digest, f"{digest}g")
    return db.scalar(select(picture.c.data).where(starts_so).limit(1)) if digest else None


def _where(db: Connection, condition: str, *values: object) -> list[Entity]:
    rows = file.query(db, f"{_SELECT} WHERE {condition} ORDER BY id", *values)
    return [
        Entity(id_, kind, name, summary, player, notes, portrait, bool(secret))
        for id_, kind, name, summary, player, notes, portrait, secret in rows
    ]
