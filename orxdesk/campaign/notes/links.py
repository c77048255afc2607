"""What the links in any entity's notes lead to.

A link is tied to its target when it is written, and stays so when another thing takes the same name. One that leads
nowhere is tied when a thing gets its name, provided that no other has it.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial

from msgspec import Struct
from sqlalchemy import Column, ColumnElement, Connection, bindparam, func, select

from orxdesk.campaign import entities, file
from orxdesk.campaign.known_kinds import known_kinds
from orxdesk.campaign.query_cache import cached_by_id, cached_query
from orxdesk.campaign.rowlog import RowChange
from orxdesk.campaign.schema.catalogue import all_tables, logged_tables
from orxdesk.campaign.schema.columns import LINKS_IN, LINKS_TO
from orxdesk.campaign.schema.core import chronicle, entity
from orxdesk.campaign.schema.notes import note_link
from orxdesk.progress import Progress
from orxdesk.rules.markup.links import Link, find_links, rewrite_links
from orxdesk.text import name_key
from orxdesk.values import replace

Key = tuple[str, int]
Ties = dict[Key, int | None]


class Thing(Struct, frozen=True):
    """As much of an entity as a list shows."""

    id: int
    kind: str
    name: str
    secret: bool


_THINGS = select(entity.c.id, entity.c.kind, entity.c.name, entity.c.secret).order_by(entity.c.id)
_NOTES = select(entity.c.notes).where(entity.c.id == bindparam("source"))
_TIES = note_link.select().where(note_link.c.source_id == bindparam("source"))
_NAMES = select(func.json_each(bindparam("names")).table_valued("value"))
_LOOSE = note_link.select().where(note_link.c.name_key.in_(_NAMES), note_link.c.target_id.is_(None))
_UNTIE = note_link.delete().where(*(column == bindparam(column.name) for column in note_link.primary_key))


def things(db: Connection, condition: ColumnElement[bool]) -> list[Thing]:
    """The entities that meet a condition, oldest first."""
    return [Thing(*row) for row in db.execute(_THINGS.where(condition))]


def newest(db: Connection, most: int) -> list[Thing]:
    """The newest entities, leaving out supporting kinds such as Scenes."""
    foremost = (
        _THINGS.where(entity.c.kind.not_in(known_kinds(db).supporting_kinds))
        .order_by(None)
        .order_by(entity.c.id.desc())
    )
    return [Thing(*row) for row in db.execute(foremost.limit(most))]


def namesakes(db: Connection, name: str) -> list[Thing]:
    """The entities with this name, in any letter case."""
    listing = f"SELECT id, kind, name, secret FROM entity WHERE {entities.has_name_key(db)} ORDER BY id"
    return [
        Thing(key, kind, spelt, bool(secret)) for key, kind, spelt, secret in file.query(db, listing, name_key(name))
    ]


def targets(db: Connection, source_id: int | None, text: str) -> Ties:
    """By `Link.key`, the id that each link in `text` leads to, if it is the notes of `source_id`, saved or not."""
    tied = {} if source_id is None else _ties(db, source_id)
    return _resolved(db, text, source_id, tied, partial(namesakes, db))


@cached_query
def backlinks(db: Connection, target_id: int) -> list[Thing]:
    """The other things whose notes, summaries or rows link to this one."""
    sources = select(note_link.c.source_id).where(note_link.c.target_id == target_id)
    by_name = []
    if (target := entities.get(db, target_id)) and (found := _links_by_name(db).get(name_key(target.name))):
        candidates = namesakes(db, target.name)
        by_name = [source for source, pin in found if _meant(db, candidates, pin, source) == target_id]
    linking = entity.c.id.in_(sources) | entity.c.id.in_(by_name)
    for table in (table for table in all_tables().values() if LINKS_TO in table.info):
        owner = next(iter(table.primary_key))
        linking |= entity.c.id.in_(select(owner).where(table.c[table.info[LINKS_TO]] == target_id))
    return things(db, linking & (entity.c.id != target_id))


@cached_query
def _links_by_name(db: Connection) -> dict[str, set[tuple[int, int]]]:
    """By the key of the name that they link to, the things whose summaries or rows do, each with the link's pin."""
    found = defaultdict(set)
    for source_id, keys in _short_links(db).items():
        for name, pin in keys:
            found[name].add((source_id, pin))
    return dict(found)


@cached_by_id
def _short_links(db: Connection, wanted: str) -> dict[int, set[Key]]:
    """The links in each thing's summary and rows."""
    found, tables = defaultdict[int, set[Key]](set), all_tables().values()
    in_rows = [(next(iter(each.primary_key)), each.c[each.info[LINKS_IN]]) for each in tables if LINKS_IN in each.info]
    for source, text in ((entity.c.id, entity.c.summary), *in_rows):
        key, column = source.name, text.name
        listing = f"SELECT {key}, {column} FROM {text.table.name} WHERE {key} {wanted} AND instr({column}, '[[')"
        for source_id, words in file.query(db, listing):
            found[source_id].update(link.key for _, link in find_links(words))
    return dict(found)


def link_to(db: Connection, target_id: int, name: str, source_id: int | None = None) -> Link:
    """A link to one entity, for the notes of `source_id`. It carries the id if the name alone is ambiguous."""
    plain = Link(name)
    return plain if targets(db, source_id, str(plain))[plain.key] == target_id else Link(name, pin=target_id)


def follow(db: Connection, changes: Sequence[RowChange], progress: Progress) -> bool:
    """Bring links up to date with a step's changes, inside that step. Returns False if none could be affected."""
    made, written, named, renamed = set(), set(), set(), dict[int, str]()
    for table, key, before, after in changes:
        if table == entity.name and after:
            if before is None:
                made.add(key["id"])
            if "[[" in after.get("notes", "") + (before or {}).get("notes", ""):
                written.add(key["id"])
            if "name_key" in after:
                named.add(after["name_key"])
            if before and "name" in after:
                renamed.setdefault(key["id"], before["name"])
    called = cache(partial(namesakes, db))
    for done, source_id in enumerate(sorted(written)):
        progress(done / len(written))
        if (text := db.scalar(_NOTES, {"source": source_id})) is not None:
            tied = _ties(db, source_id)
            _store(db, source_id, tied, _resolved(db, text, source_id, tied, called))
    if renamed:
        _follow_renames(db, renamed, called)
        _respell_short_texts(db, renamed, called)
    if named:
        _tie_loose_ends(db, named, made, called)
    return bool(written or named or renamed)


def _ties(db: Connection, source_id: int) -> Ties:
    return {(row.name_key, row.pin): row.target_id for row in db.execute(_TIES, {"source": source_id})}


def _resolved(
    db: Connection, text: str, source_id: int | None, tied: Ties, called: Callable[[str], list[Thing]]
) -> Ties:
    keys = dict.fromkeys(link.key for _, link in find_links(text) if link.name)
    return {key: tied[key] if key in tied else _meant(db, called(key[0]), key[1], source_id) for key in keys}


def _meant(db: Connection, candidates: Sequence[Thing], pin: int, source_id: int | None) -> int | None:
    """The id of the namesake that a link means, or None if that is ambiguous."""
    if any(thing.id == pin for thing in candidates):
        return pin
    others = [thing for thing in candidates if thing.id != source_id] or candidates
    foremost = [thing for thing in others if thing.kind not in known_kinds(db).supporting_kinds] or others
    return foremost[0].id if len(foremost) == 1 else None


def _store(db: Connection, source_id: int, old: Ties, new: Ties) -> None:
    def rows(these: Ties, others: Ties) -> list[dict[str, object]]:
        return [
            {"source_id": source_id, "name_key": name, "pin": pin, "target_id": target}
            for (name, pin), target in these.items()
            if ((name, pin), target) not in others.items()
        ]

    if gone := rows(old, new):
        db.execute(_UNTIE, gone)
    if added := rows(new, old):
        db.execute(note_link.insert(), added)


def _follow_renames(db: Connection, renamed: Iterable[int], called: Callable[[str], list[Thing]]) -> None:
    names: dict[int, dict[int, str]] = defaultdict(dict)
    for target in filter(None, (entities.get(db, target_id) for target_id in renamed)):
        for source_id in db.scalars(select(note_link.c.source_id).where(note_link.c.target_id == target.id)):
            names[source_id][target.id] = target.name
    for source_id, new_names in names.items():
        _respell(db, source_id, new_names, called)


def _respell(db: Connection, source_id: int, names: Mapping[int, str], called: Callable[[str], list[Thing]]) -> None:
    old = _ties(db, source_id)
    new = {key: target for key, target in old.items() if target not in names}

    def respelt(link: Link) -> Link:
        if (target := old.get(link.key)) is None or target not in names:
            return link
        link = find_links(str(replace(link, name=names[target], pin=link.block_pin(target))))[0][1]
        if new.get(link.key, target) != target or _meant(db, called(link.key[0]), 0, source_id) != target:
            link = replace(link, heading=link.path(target), pin=target)
        new[link.key] = target
        return link

    if source := entities.get(db, source_id):
        entities.update(db, source_id, notes=rewrite_links(source.notes, respelt))
        _store(db, source_id, old, new)


def _respell_short_texts(db: Connection, old_names: Mapping[int, str], called: Callable[[str], list[Thing]]) -> None:
    """Rename links in summaries, Stakes, tables' rows and pins, which have no stored target and so go by name."""
    now = {name_key(old): thing for key, old in old_names.items() if (thing := entities.get(db, key))}

    def respelt(link: Link) -> Link:
        if (thing := now.get(link.key[0])) is None:
            return link
        if link.pin != thing.id and any(other.id != thing.id for other in called(link.key[0])):
            return link
        is_clear = _meant(db, called(name_key(thing.name)), 0, None) == thing.id
        return replace(link, name=thing.name, pin=link.block_pin(thing.id) if is_clear else thing.id)

    for column in _short_texts():
        for text in db.scalars(select(column).where(column.contains("[[")).distinct()).all():
            if (new := rewrite_links(text, respelt)) != text:
                db.execute(column.table.update().where(column == text).values({column: new}))


@cache
def _short_texts() -> list[Column[str]]:
    """The columns other than notes that may hold links. The chronicle is left out: it stores its own mentions."""
    tables = (table for table in logged_tables() if table is not chronicle)
    return [column for table in tables for column in table.c if column.name in ("summary", "stakes", "text")]


def _tie_loose_ends(db: Connection, names: set[str], made: set[int], called: Callable[[str], list[Thing]]) -> None:
    for source_id, name, pin, _ in db.execute(_LOOSE, {"names": json.dumps(list(names))}).all():
        if source_id not in made and (target := _meant(db, called(name), pin, source_id)):
            _store(db, source_id, {(name, pin): None}, {(name, pin): target})
