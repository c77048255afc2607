"""What a second import does once its reader has made new things: keep their secrets, and merge them into the old."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from operator import itemgetter
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Table, Text, bindparam, func, or_, select
from sqlalchemy.dialects.sqlite import insert

from orxdesk.actions.registry import registry_of
from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.rows import Values, put_row
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.campaign.schema.columns import GROUP
from orxdesk.campaign.schema.core import entity, entity_tag
from orxdesk.exchange.imports import origins
from orxdesk.exchange.manifest import Exchange
from orxdesk.exchange.owned_rows import column_values, owner, pointers, repointed, tables_carried
from orxdesk.rules.markup.links import Link, find_links, rewrite_links
from orxdesk.rules.markup.redaction import name_spans
from orxdesk.rules.markup.secret_names import SecretNames
from orxdesk.rules.markup.secrets import secret_spans, unmarked
from orxdesk.rules.markup.spans import Span, masked, merged, replaced
from orxdesk.values import replace


def keep_secrets(db: Connection, old_of: Mapping[int, int]) -> None:
    """Make each new thing as secret as its old one: as a whole, and in every passage that the GM has hidden there."""
    hidden = defaultdict[int, set[str]](set)
    for table in (entity, *tables_carried(registry_of(db))):
        for row in _rows_of(db, table, set(old_of.values())):
            for text in (row[column.name] for column in table.c if isinstance(column.type, Text)):
                for start, end in secret_spans(text or ""):
                    lines = (line.strip() for line in unmarked(text[start:end]).splitlines())
                    hidden[row[owner(table).name]].update(line for line in lines if re.search(r"\w", line))
    wanted = [new for new, old in old_of.items() if hidden[old]]
    _rewrite_texts(db, wanted, lambda key, text: _hiding(text, hidden[old_of[key]]))
    _keep_secret_rows(db, old_of)
    secret = entities.hidden_among(db, old_of.values())
    for new in (new for new, old in old_of.items() if old in secret):
        entities.update(db, new, secret=True)


def _keep_secret_rows(db: Connection, old_of: Mapping[int, int]) -> None:
    """Where an old thing has a secret row that points to another, as a relation does, so are the new one's to it."""
    for table in (table for table in tables_carried(registry_of(db)) if "secret" in table.c and pointers(table)[1:]):
        ends = itemgetter(*(column.name for column in pointers(table)))
        secret = {ends(row) for row in _rows_of(db, table, set(old_of.values())) if row["secret"]}
        for row in _rows_of(db, table, old_of) if secret else ():
            if ends(repointed(table, row, old_of)) in secret:
                put_row(db, table, row | {"secret": True})


def hide_names(db: Connection, made: Collection[int], names: SecretNames) -> None:
    """Mark as secret, in all that these things say, the names of secret things that have not come with them."""

    def hiding(_: int, text: str) -> str:
        spans = name_spans(text, names)
        links = (link for link, _ in find_links(text) if any(a < link.end and link.start < b for a, b in spans))
        return _marked(text, merged([*spans, *links])) if spans else text

    _rewrite_texts(db, made, hiding)


def merge(db: Connection, old_of: Mapping[int, int], made: Collection[int]) -> dict[int, str]:
    """Move what each new thing holds to its old one, and delete it.

    `made` is all that the import has created. Returns their notes, with their links turned to the old things.
    """
    db.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
    hooks = registry_of(db).collect(Exchange, lambda exchange: [exchange.before_update])
    for new, old in _pairs(db, old_of):
        for before_update in hooks:
            before_update(db, new, old)

    def repinned(link: Link) -> Link:
        return replace(link, pin=old_of.get(link.pin or 0, link.pin))

    notes = {row["id"]: rewrite_links(row["notes"], repinned) for row in _rows_of(db, entity, made)}
    for key, text in notes.items():
        entities.update(db, key, notes=text)
    for table in all_tables().values():
        if table is not entity and pointers(table) and not table.info.get("derived"):
            _repoint_others(db, table, old_of)
    for table in tables_carried(registry_of(db)):
        _move_rows(db, table, old_of)
    for new, old in _pairs(db, old_of):
        _move_fields(db, new, old)
    db.execute(entity.delete().where(_among(entity.c.id, old_of)))
    return notes


def _pairs(db: Connection, old_of: Mapping[int, int]) -> Iterator[tuple[Entity, Entity]]:
    for new_id, old_id in old_of.items():
        if (new := entities.get(db, new_id)) and (old := entities.get(db, old_id)):
            yield new, old


def _rewrite_texts(db: Connection, owners: Collection[int], rewrite: Callable[[int, str], str]) -> None:
    """`rewrite` gets the id of a thing, and each text that the GM can type into it."""
    for table in (entity, *tables_carried(registry_of(db))):
        texts = _typed_columns(table)
        for row in _rows_of(db, table, owners) if texts else ():
            changed = row | {name: rewrite(row[owner(table).name], row[name]) for name in texts if row[name]}
            if changed != row:
                if table is entity_tag:
                    db.execute(table.delete().where(*(column == row[column.name] for column in table.c)))
                put_row(db, table, changed)


def _typed_columns(table: Table) -> list[str]:
    if table is entity:
        return ["summary", "player", "notes"]
    if table is entity_tag:
        return ["tag"]
    return [c.name for c in table.c if isinstance(c.type, Text) and not (c.primary_key or c.constraints)]


def _hiding(text: str, passages: Collection[str]) -> str:
    public = masked(text, secret_spans(text))
    patterns = (rf"(?<!\w){re.escape(passage)}(?!\w)" for passage in passages if passage in public)
    spans = merged(Span(*found.span()) for pattern in patterns for found in re.finditer(pattern, public))
    return _marked(text, spans)


def _marked(text: str, spans: Collection[Span]) -> str:
    return replaced(text, ((span, f"%%{text[span.start : span.end]}%%") for span in spans))


def _move_fields(db: Connection, new: Entity, old: Entity) -> None:
    """The old name stays, and so do the fields that the file leaves empty and the paragraphs that the GM wrote."""
    in_file = set(origins.paragraphs(new.notes))
    own = [paragraph for paragraph in origins.written_since(db, old.id, old.notes) if paragraph not in in_file]
    # The file may now hide what the GM's version of a paragraph still shows.
    passages = {line.strip() for a, b in secret_spans(new.notes) for line in unmarked(new.notes[a:b]).splitlines()}
    own = [_hiding(paragraph, passages - {""}) for paragraph in own]
    entities.update(
        db,
        old.id,
        summary=new.summary or old.summary,
        player=new.player or old.player,
        portrait=new.portrait or old.portrait,
        notes="\n\n".join(filter(None, [new.notes, *own])),
        secret=new.secret or old.secret,
    )


def _repoint_others(db: Connection, table: Table, old_of: Mapping[int, int]) -> None:
    """Turn the rows that name a new thing, but are not its own, towards the old one."""
    naming = or_(*(_among(column, old_of) for column in pointers(table)))
    for row in map(dict, db.execute(table.select().where(naming)).mappings().all()):
        if owner(table) in set(pointers(table)) and row[owner(table).name] in old_of:
            continue
        moved = repointed(table, row, old_of)
        if any(moved[column.name] != row[column.name] for column in table.primary_key):
            db.execute(table.delete().where(*(column == row[column.name] for column in table.primary_key)))
        put_row(db, table, moved)


def _move_rows(db: Connection, table: Table, old_of: Mapping[int, int]) -> None:
    """A thing's one row is overwritten, its tags and kin are added to, and any list that the file has is replaced."""
    key, rows = owner(table), _rows_of(db, table, old_of)
    owners = {old_of[row[key.name]] for row in rows}
    rows = [repointed(table, row, old_of) for row in rows]
    if len(table.primary_key) == 1:
        before = {row[key.name]: row for row in _rows_of(db, table, owners)}
        in_play = column_values(db, table, lambda each: each.reset)
        unstated = column_values(db, table, lambda each: each.earned)
        for row in rows:
            stays = {name for name, value in row.items() if name in in_play or value in (None, unstated.get(name))}
            put_row(db, table, row | {n: v for n, v in before.get(row[key.name], {}).items() if n in stays})
    elif rows:
        if group := table.info.get(GROUP):
            parts = [{"owner": own, "part": part} for own, part in {(row[key.name], row[group]) for row in rows}]
            db.execute(table.delete().where(key == bindparam("owner"), table.c[group] == bindparam("part")), parts)
        elif len(table.primary_key) < len(table.c):
            db.execute(table.delete().where(_among(key, owners)))
        db.execute(insert(table).on_conflict_do_nothing(), rows)


def _rows_of(db: Connection, table: Table, owners: Collection[int]) -> list[Values]:
    return list(map(dict, db.execute(table.select().where(_among(owner(table), owners))).mappings()))


def _among(column: Column[Any], ids: Collection[int]) -> ColumnElement[bool]:
    """`IN`, for more ids than a statement may have parameters."""
    return column.in_(select(func.json_each(json.dumps(list(ids))).table_valued("value")))
