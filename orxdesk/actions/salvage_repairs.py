"""Making salvaged rows into a campaign that can be played, and shows players nothing that may have been secret."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Connection, Table, func, select
from sqlalchemy.dialects.sqlite import insert

from orxdesk.actions import check
from orxdesk.actions.action import LONGEST_NOTES
from orxdesk.actions.manifest import Feature
from orxdesk.actions.registry import registry_of
from orxdesk.campaign import entities, id_sequences
from orxdesk.campaign.damaged_file import LOST_TEXT, Recovered
from orxdesk.campaign.notes import storage
from orxdesk.campaign.schema import core
from orxdesk.campaign.schema.catalogue import all_tables, logged_tables
from orxdesk.campaign.schema.columns import holds_entity_id
from orxdesk.campaign.schema.notes import note
from orxdesk.refusal import Refusal
from orxdesk.text import name_key, one_line, tr

_LONGEST_LINE = 20_000
_MOST_IDS_LOST = 10_000


def repair(db: Connection, remains: Recovered) -> list[str]:
    """Make salvaged rows loadable. Returns the names of the things that lost their values and became notes."""
    for key, option in registry_of(db).options.items():
        if not check.is_lawful(db, option):
            db.execute(core.option.delete().where(core.option.c.key == key))
    _replace_lost_settings(db, remains)
    _replace_lost_entities(db, remains)
    _replace_lost_mentions(db, remains)
    _replace_lost_lines(db, remains)
    _bury_lost_ids(db, remains)
    as_read = {table: db.execute(table.select()).all() for table in logged_tables()}
    _drop_orphans(db)
    kinds = registry_of(db).kinds
    valued = {key: set(db.scalars(select(kind.table.c.id))) for key, kind in kinds.items() if kind.table is not None}
    known = db.execute(select(core.entity.c.id, core.entity.c.kind)).all()
    as_notes = _make_notes(db, [n for n, kind in known if kind not in kinds or n not in valued.get(kind, [n])])
    for feature in registry_of(db).features:
        as_notes += _make_playable(db, feature)
    _store_as_notes(db, list(_dropped_rows(db, as_read)))
    return as_notes


def _replace_lost_settings(db: Connection, remains: Recovered) -> None:
    if db.execute(core.campaign.select()).first() is None:
        latest = db.scalar(select(func.max(core.chronicle.c.quarter))) or 0
        known = next(iter(remains.fragments.get(core.campaign.name, ())), {})
        db.execute(core.campaign.insert(), {"id": 1, "title": tr("Salvaged"), "quarter": latest} | known)


def _replace_lost_entities(db: Connection, remains: Recovered) -> None:
    """Give a row to each entity that an index lists or another row points to, so that those rows can stay."""
    lost = {known["id"]: known for known in remains.fragments.get(core.entity.name, ())}
    for column in (column for table in logged_tables() for column in table.columns if holds_entity_id(column)):
        for entity_id in db.scalars(select(column).where(column.is_not(None)).except_(select(core.entity.c.id))):
            lost.setdefault(entity_id, {})
    kinds = registry_of(db).kinds
    for key, kind in kinds.items():
        if kind.table is not None:
            for entity_id in lost.keys() & set(db.scalars(select(kind.table.c.id))):
                lost[entity_id].setdefault("kind", key)
    mention, line = core.chronicle_mention.c, core.chronicle.c
    words = select(func.substr(line.text, mention.start + 1, mention.length)).where(line.id == mention.entry_id)
    words = words.where(mention.length > 0)
    for entity_id, known in lost.items():
        kind_key = known.get("kind", storage.KIND)
        called = db.scalars(words.where(mention.entity_id == entity_id).order_by(line.id.desc())).all()
        folded = known.get("name_key")
        spelt = next((each for each in called if folded in (None, name_key(each))), (folded or "").title())
        name = known.get("name") or spelt or f"{kinds.get(kind_key, kinds[storage.KIND]).title} {entity_id}"
        blank = {"summary": "", "player": "", "notes": "", "secret": True}
        row = {column: value for column, value in (blank | known).items() if column in core.entity.c}
        db.execute(
            core.entity.insert(), row | {"id": entity_id, "kind": kind_key, "name": name, "name_key": name_key(name)}
        )


def _replace_lost_mentions(db: Connection, remains: Recovered) -> None:
    """Restore mentions from their index. If some left no trace, make every line secret, since any might have been."""
    for known in remains.fragments.get(core.chronicle_mention.name, ()):
        text = db.scalar(select(core.chronicle.c.text).where(core.chronicle.c.id == known["entry_id"])) or ""
        if entity := entities.get(db, known["entity_id"]):
            length = len(entity.name) if text.startswith(entity.name, known["start"]) else 0
            db.execute(core.chronicle_mention.insert().prefix_with("OR IGNORE"), {"length": length} | known)
    if core.chronicle_mention.name in remains.untraced:
        db.execute(core.chronicle.update().values(secret=True))


def _replace_lost_lines(db: Connection, remains: Recovered) -> None:
    """A lost line of the chronicle that still has dice or mentions becomes a secret one that holds those."""
    known = {each["id"]: each for each in remains.fragments.get(core.chronicle.name, ())}
    mention, line = core.chronicle_mention.c, core.chronicle.c
    pointed_to = select(mention.entry_id).union(select(core.chronicle_die.c.entry_id)).subquery()
    for line_id in db.scalars(select(pointed_to).except_(select(line.id))).all():
        text = ""
        for start, length, name in db.execute(
            select(mention.start, mention.length, core.entity.c.name)
            .where(mention.entry_id == line_id, mention.entity_id == core.entity.c.id)
            .where(mention.start + mention.length < _LONGEST_LINE)
            .order_by(mention.start)
        ):
            text = text.ljust(start) + name[:length].ljust(length)
        before = db.scalar(select(line.quarter).where(line.id < line_id).order_by(line.id.desc()).limit(1))
        quarter = known.get(line_id, {}).get("quarter", before or 0)
        row = {"tone": "plain", "topic": "", "verdict": "", "text": f"{text} {LOST_TEXT}" if text else LOST_TEXT}
        db.execute(core.chronicle.insert(), row | {"id": line_id, "quarter": quarter, "secret": True, "weight": 0})


def _bury_lost_ids(db: Connection, remains: Recovered) -> None:
    """Record lost entities as deleted secrets, since the map's past still names them and they may have been secret."""
    buried = set(db.scalars(select(core.buried_secret.c.id)))
    if remains.untraced & {core.entity.name, core.buried_secret.name}:
        present = set(db.scalars(select(core.entity.c.id)))
        last = min(id_sequences.read(db).get(core.entity.name, 0), max(present, default=0) + _MOST_IDS_LOST)
        today = db.scalar(select(core.campaign.c.quarter))
        gone = set(range(1, last + 1)) - present - buried
        if rows := [{"id": each, "kind": storage.KIND, "name": "…", "quarter": today} for each in gone]:
            db.execute(core.buried_secret.insert(), rows)
    # A new thing with a buried secret's id would be hidden from players for ever.
    id_sequences.keep(db, {core.entity.name: max(buried, default=0)})


def _dropped_rows(db: Connection, as_read: dict[Table, Sequence[Any]]) -> Iterator[str]:
    """A line of Markdown for each row that was read, but that the campaign could not load with."""
    for table, rows in as_read.items():
        kept = set(map(tuple, db.execute(select(*table.primary_key))))
        for row in (each._asdict() for each in rows):
            if tuple(row[column.name] for column in table.primary_key) in kept:
                continue
            values = []
            for column in table.columns:
                if (value := row[column.name]) not in (None, ""):
                    entity = entities.get(db, value) if holds_entity_id(column) else None
                    values.append(f"{column.name}: {entity.name if entity else value}")
            yield f"- `{table.name}` {one_line('; '.join(values))[:_LONGEST_LINE].replace('[[', '[ [')}\n"


def _store_as_notes(db: Connection, lines: list[str]) -> None:
    """Store lines in as many secret notes as they need."""
    texts: list[list[str]] = []
    room = 0
    for line in lines:
        if (room := room - len(line)) < 0:
            texts.append([])
            room = LONGEST_NOTES - len(line)
        texts[-1].append(line)
    name, folder = tr("Rows that no longer fit"), tr("Salvaged")
    storage.create_notes(db, [storage.NewNote(name, "".join(text), folder, secret=True) for text in texts])


def _drop_orphans(db: Connection) -> None:
    """Delete each row whose parent is lost, or clear its pointer if that is optional."""
    while orphans := db.exec_driver_sql("PRAGMA foreign_key_check").all():
        for name, key_id in {(row[0], row[3]) for row in orphans}:
            columns = [row[3] for row in db.exec_driver_sql(f'PRAGMA foreign_key_list("{name}")') if row[0] == key_id]
            optional = next((column for column in columns if all_tables()[name].c[column].nullable), None)
            change = f'UPDATE OR IGNORE "{name}" SET "{optional}" = NULL' if optional else f'DELETE FROM "{name}"'
            rowids = [(row[1],) for row in orphans if (row[0], row[3]) == (name, key_id)]
            if db.exec_driver_sql(f"{change} WHERE rowid = ?", rowids).rowcount < len(rowids) and optional:
                db.exec_driver_sql(f'DELETE FROM "{name}" WHERE rowid = ? AND "{optional}" NOT NULL', rowids)


def _make_notes(db: Connection, ids: Sequence[int]) -> list[str]:
    names, kinds = [], registry_of(db).kinds
    for entity in filter(None, (entities.get(db, entity_id) for entity_id in ids)):
        if (kind := kinds.get(entity.kind)) and (table := kind.table) is not None:
            db.execute(table.delete().where(table.c.id == entity.id))
        # It may have been hidden by something that it rested on.
        entities.update(db, entity.id, kind=storage.KIND, secret=entity.secret or entity.kind != storage.KIND)
        row = {"id": entity.id, "folder": tr("Salvaged"), "done": False, **storage.date_columns(None)}
        db.execute(insert(note).on_conflict_do_nothing(), row)
        names += [entity.name] * (entity.kind != storage.KIND)
    _drop_orphans(db)
    return names


def _make_playable(db: Connection, feature: Feature) -> list[str]:
    """Keep as many of a feature's things as it will load with. Returns the names of those that became notes."""
    everything = [
        entity.id for entity in entities.of_kinds(db, [kind.key for kind in feature.kinds if kind.table is not None])
    ]

    def works_with(kept: set[int], emptied: Sequence[Table] = ()) -> bool:
        db.exec_driver_sql("SAVEPOINT trial")
        try:
            for table in emptied:
                db.execute(table.delete())
            _make_notes(db, [each for each in everything if each not in kept])
            return check.loads(db, feature) and _can_be_shown(db, feature)
        finally:
            db.exec_driver_sql("ROLLBACK TO trial")
            db.exec_driver_sql("RELEASE trial")

    if works_with(set(everything)):
        return []
    if not works_with(set()):
        spare = [table for table in feature.tables if all(table is not kind.table for kind in feature.kinds)]
        for table in next(([table] for table in spare if works_with(set(), [table])), spare):
            db.execute(table.delete())
    kept: set[int] = set()
    groups = [everything]
    while groups:
        if works_with(kept | set(group := groups.pop())):
            kept |= set(group)
        elif half := len(group) // 2:
            groups += [group[half:], group[:half]]
    return _make_notes(db, [each for each in everything if each not in kept])


def _can_be_shown(db: Connection, feature: Feature) -> bool:
    try:
        list(feature.faults(db))
        # One of each kind stands for the rest, since showing each would load the whole game again.
        for kind in feature.kinds:
            for entity in entities.of_kinds(db, [kind.key])[:1]:
                kind.show(db, entity)
    except (*check.UNLOADABLE, Refusal):
        return False
    return True
