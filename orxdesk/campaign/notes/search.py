"""Finding entities by the beginnings of their words.

The index is an entry for each entity, and a concordance of the entries' words. Both are plain tables: FTS5 would need
its text folded and split for it all the same, and could be neither filtered for players nor checked like the rest.
"""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Table,
    TableClause,
    and_,
    case,
    column,
    exists,
    func,
    literal,
    or_,
    select,
    table,
)

from orxdesk.campaign import entities, file
from orxdesk.campaign.notes import links, word_index
from orxdesk.campaign.notes.links import Thing
from orxdesk.campaign.rowlog import RowChange
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.campaign.schema.columns import SEARCHED
from orxdesk.campaign.schema.core import entity, entity_tag
from orxdesk.campaign.schema.notes import search_entry, search_word
from orxdesk.progress import Progress
from orxdesk.rules.markup.search_terms import digest, phrase, quotations, terms, unquoted
from orxdesk.text import search_key

MOST_TERMS = 30
_READ = {"name", "summary", "player", "notes"}
_BATCH = 128
_COLUMNS = ", ".join(search_entry.c.keys())
_DRAFT = table("search_draft", *map(column, search_entry.c.keys()))
_MOST_RANKED = 200
_MOST_READ_FOR_A_QUOTATION = 2000


class Entry(NamedTuple):
    entity_id: int
    name_terms: str
    label_terms: str
    text_terms: str

    @property
    def terms(self) -> str:
        return self.name_terms + self.label_terms + self.text_terms


def search(
    db: Connection,
    text: str,
    most: int = 50,
    *,
    names_only: bool = False,
    kind: str | None = None,
    tag: str | None = None,
) -> list[Thing]:
    """The things that have every word of `text`, best first: by name, then by tags and summary, then by notes."""
    if runs := quotations(text):
        likely = search(db, unquoted(text), _MOST_READ_FOR_A_QUOTATION, names_only=names_only, kind=kind, tag=tag)
        return list(islice((thing for thing in likely if _quotes(db, thing.id, runs)), most))
    text = unquoted(text)
    # The longest is likeliest to rule a row out.
    wanted = sorted(dict.fromkeys(terms(text)), key=len, reverse=True)[:MOST_TERMS]
    if not wanted:
        return []
    source = _source(db)
    chosen = _among(source, kind, tag)
    ids = list(db.scalars(_by_name(source, chosen, phrase(text), wanted, names_only).limit(most)))
    if len(ids) < most and not names_only:
        if source is search_entry:
            having = sorted(word_index.candidates(db, wanted).difference(ids))
            chosen = chosen.where(
                source.c.entity_id.in_(select(func.json_each(json.dumps(having)).table_valued("value")))
            )
        by_text = db.scalars(_by_text(source, chosen, wanted, max(most, _MOST_RANKED)))
        ids = list(dict.fromkeys([*ids, *by_text]))[:most]
    found = {thing.id: thing for thing in links.things(db, entity.c.id.in_(ids))}
    return [found[entity_id] for entity_id in ids]


def follow(db: Connection, changes: Iterable[RowChange], progress: Progress = lambda share: None) -> None:
    """Bring the index up to date with a step, or with its undoing. A deleted entity takes its entry with it."""
    searched = {each.name: each.info[SEARCHED] for each in _searched_tables()}
    stale = {
        key[next(iter(all_tables()[name].primary_key)).name]
        for name, key, before, after in changes
        if name == entity_tag.name
        or (name == entity.name and after and not _READ.isdisjoint(after))
        or (name in searched and any(row and row.get(searched[name]) for row in (before, after)))
    }
    ids = sorted(stale)
    for start in range(0, len(ids), _BATCH):
        progress(start / len(ids))
        batch = ids[start : start + _BATCH]
        old = {row[0]: Entry(*row).terms for row in _rows(db, search_entry, Entry._fields[1:], batch)}
        new = _store(db, search_entry.name, batch)
        word_index.record(db, ((entry.entity_id, old.get(entry.entity_id, ""), entry.terms) for entry in new))


def rebuild(db: Connection) -> None:
    """Build the whole index again, for a file whose rows were not written by steps."""
    db.execute(search_entry.delete())
    db.execute(search_word.delete())
    word_index.record(db, ((entry.entity_id, "", entry.terms) for entry in _store(db, search_entry.name)))


def stale_entries(db: Connection) -> Collection[int]:
    """The ids of the entities whose index entries do not match their text."""
    stored = {Entry(*row) for row in db.execute(search_entry.select())}
    return {entry.entity_id for entry in stored.symmetric_difference(_entries(db))}


def row_texts(db: Connection, entity_id: int) -> list[str]:
    """What an entity is found by in other tables than its own, such as the labels of its relations."""
    return _more_texts(db, [entity_id]).get(entity_id, [])


def _quotes(db: Connection, entity_id: int, runs: Sequence[re.Pattern[str]]) -> bool:
    found = entities.get(db, entity_id)
    texts = [search_key(each) for each in (found.name, found.summary, found.player, found.notes)] if found else []
    texts += map(search_key, row_texts(db, entity_id))
    return all(any(map(run.search, texts)) for run in runs)


def _store(db: Connection, into: str, ids: Collection[int] | None = None) -> list[Entry]:
    if entries := list(_entries(db, ids)):
        db.exec_driver_sql(f"INSERT OR REPLACE INTO {into} ({_COLUMNS}) VALUES (?, ?, ?, ?)", entries)
    return entries


def _entries(db: Connection, ids: Collection[int] | None = None) -> Iterator[Entry]:
    """The entries that the entities with these ids should have or, with None, that all should."""
    tags, more = defaultdict(list), _more_texts(db, ids)
    for entity_id, tag in _rows(db, entity_tag, ["tag"], ids):
        tags[entity_id].append(f"#{tag}")
    for entity_id, name, summary, player, notes in _rows(db, entity, ["name", "summary", "player", "notes"], ids):
        labels, text = " ".join([*tags[entity_id], summary, player]), "\n\n".join([notes, *more.get(entity_id, ())])
        yield Entry(entity_id, phrase(name), digest(labels), digest(text))


@cache
def _searched_tables() -> Sequence[Table]:
    return [each for each in all_tables().values() if SEARCHED in each.info]


def _more_texts(db: Connection, ids: Collection[int] | None) -> dict[int, list[str]]:
    """By entity, the texts that other tables hold of it, such as the values of its fields."""
    found = defaultdict(list)
    for each in _searched_tables():
        for entity_id, words in _rows(db, each, [each.info[SEARCHED]], ids):
            if words:
                found[entity_id].append(words)
    return found


def _rows(db: Connection, source: Table, columns: Sequence[str], ids: Collection[int] | None) -> list[Any]:
    """In the order of its key, these columns of a table's rows, each after the id of the entity that it belongs to."""
    key = [f'"{each.name}"' for each in source.primary_key]
    chosen, values = (
        ("1", []) if ids is None else (f"{key[0]} IN (SELECT value FROM json_each(?))", [json.dumps([*ids])])
    )
    wanted = ", ".join([key[0], *(f'"{name}"' for name in columns)])
    return file.query(db, f'SELECT {wanted} FROM "{source.name}" WHERE {chosen} ORDER BY {", ".join(key)}', *values)


def _source(db: Connection) -> TableClause:
    """The table to search: the index or, on the players' connection, a temporary one made from what they can read."""
    if db.scalar(select(search_entry.c.entity_id).limit(1)) is not None:
        return search_entry
    db.exec_driver_sql(f"CREATE TEMP TABLE IF NOT EXISTS {_DRAFT.name} ({_COLUMNS})")
    db.execute(_DRAFT.delete())
    _store(db, _DRAFT.name)
    return _DRAFT


def _among(source: TableClause, kind: str | None, tag: str | None) -> Select[Any]:
    query = select(source.c.entity_id)
    if kind:
        query = query.where(exists().where(entity.c.id == source.c.entity_id, entity.c.kind == kind))
    if tag:
        query = query.where(exists().where(entity_tag.c.entity_id == source.c.entity_id, entity_tag.c.tag == tag))
    return query


def _by_name(source: TableClause, query: Select[Any], whole: str, wanted: Sequence[str], only: bool) -> Select[Any]:
    entity_id, name, label, _ = source.c
    rank = case((func.instr(name, whole) == 1, 0), (_all_in(wanted, name), 1), else_=2)
    has_all = _all_in(wanted, name) if only else _all_in(wanted, name, label)
    return query.where(has_all).order_by(rank, func.length(name), entity_id)


def _by_text(source: TableClause, query: Select[Any], wanted: Sequence[str], most: int) -> Select[Any]:
    """A query that ranks matches in the notes. Only the newest `most` are ranked, since a common word says little."""
    entity_id, name, label, text = source.c
    lateness = sum((func.instr(text, term) for term in wanted), literal(0)).label("lateness")
    having = query.add_columns(lateness).where(_all_in(wanted, name, label, text))
    newest = having.order_by(entity_id.desc()).limit(most).subquery()
    return select(newest.c.entity_id).order_by(newest.c.lateness, newest.c.entity_id)


def _all_in(wanted: Sequence[str], *columns: ColumnElement[str]) -> ColumnElement[bool]:
    return and_(*(or_(*(func.instr(each, term) > 0 for each in columns)) for term in wanted))
