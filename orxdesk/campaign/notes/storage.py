"""Notes, to and from their rows."""

import sys
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, exists, func, select, true

from orxdesk.campaign import entities, file, settings
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.query_cache import cached_by_id, cached_query
from orxdesk.campaign.schema.core import entity, entity_tag
from orxdesk.campaign.schema.notes import note
from orxdesk.rules.calendar import Date
from orxdesk.text import name_key, one_line

KIND = "note"
DEEPEST_FOLDER = 20


class NewNote(Struct, frozen=True):
    name: str
    text: str = ""
    folder: str = ""
    tags: Sequence[str] = ()
    secret: bool = False
    date: Date | None = None
    done: bool = False


class Note(Struct, frozen=True):
    """A note without its text."""

    id: int
    name: str
    secret: bool
    folder: str
    """Such as "People/Aldmark"; empty at the top."""
    date: Date | None
    done: bool
    """Its reminder has been dealt with."""


def clean_folder(path: str) -> str:
    """A folder's path with its names tidied, and no deeper than `DEEPEST_FOLDER`."""
    parts = [part for part in map(one_line, path.split("/")) if part]
    return "/".join(filter(None, (*parts[: DEEPEST_FOLDER - 1], " ".join(parts[DEEPEST_FOLDER - 1 :]))))


def create_notes(db: Connection, notes: Iterable[NewNote]) -> list[Entity]:
    """Create notes. Their links are resolved as the step ends, so they may point at one another in any order."""
    made, rows, tags = [], [], []
    for new in notes:
        made.append(entities.create(db, KIND, new.name, notes=new.text, secret=new.secret))
        rows.append({"id": made[-1].id, "folder": clean_folder(new.folder), "done": new.done, **date_columns(new.date)})
        tags += [{"entity_id": made[-1].id, "tag": tag} for tag in sorted(entities.clean_tags(new.tags))]
    for table, values in ((note, rows), (entity_tag, tags)):
        if values:
            db.execute(table.insert(), values)
    return made


def date_columns(date: Date | None) -> dict[str, int | None]:
    return {"quarter": date.quarter, "day": date.day} if date else {"quarter": None, "day": 0}


def get(db: Connection, note_id: int) -> Note | None:
    return next(iter(_where(db, note.c.id == note_id)), None)


def oldest(db: Connection) -> Note | None:
    return get(db, db.scalar(select(func.min(note.c.id))) or 0)


def newest_ids(db: Connection, most: int) -> Sequence[int]:
    return db.scalars(select(note.c.id).order_by(note.c.id.desc()).limit(most)).all()


def among(db: Connection, ids: Collection[int]) -> list[Note]:
    return _where(db, note.c.id.in_(ids))


@cached_query
def all_notes(db: Connection) -> list[Note]:
    return _where(db, true())


def inside(db: Connection, folder: str) -> list[Note]:
    """The notes directly in a folder, without those of its subfolders."""
    return _where(db, note.c.folder == folder)


@cached_query
def folders(db: Connection) -> dict[str, int]:
    """How many notes are directly in each folder."""
    return dict(sorted(Counter(_folder_of(db).values()).items()))


@cached_by_id
def _folder_of(db: Connection, wanted: str) -> dict[int, str]:
    return {key: sys.intern(folder) for key, folder in file.query(db, f"SELECT id, folder FROM note WHERE id {wanted}")}


def due(db: Connection, since: int = 0, ahead: int = 0) -> list[Note]:
    """The reminders that are not done, from the quarter `since` until so many `ahead` of now, earliest first."""
    waiting = _where(db, note.c.quarter.between(since, settings.date(db).quarter + ahead) & ~note.c.done)
    return sorted(waiting, key=lambda found: found.date.ordinal if found.date else 0)


def dated(db: Connection) -> list[Note]:
    return _where(db, note.c.quarter.is_not(None))


def update(db: Connection, note_id: int, **values: str | int | bool | None) -> None:
    db.execute(note.update().where(note.c.id == note_id), values)


@cached_query
def tags(db: Connection, *, of_notes: bool = False) -> list[str]:
    """The tags in use on any entity or, with `of_notes`, on notes."""
    known = select(entity_tag.c.tag).distinct().subquery()
    on_a_note = exists().where(entity_tag.c.tag == known.c.tag, entity_tag.c.entity_id == note.c.id)
    found = db.scalars(select(known.c.tag).where(on_a_note if of_notes else true()))
    return sorted(found, key=name_key)


def tagged(db: Connection, tag: str) -> list[Note]:
    return _where(db, note.c.id.in_(select(entity_tag.c.entity_id).where(entity_tag.c.tag == tag)))


def _where(db: Connection, condition: ColumnElement[bool]) -> list[Note]:
    query = select(note.c.id, entity.c.name, entity.c.secret, note.c.folder, note.c.quarter, note.c.day, note.c.done)
    calendar = settings.calendar(db)
    rows = db.execute(query.join_from(note, entity).where(condition).order_by(note.c.id)).all()
    return [
        Note(note_id, name, secret, folder, None if quarter is None else Date.of_quarter(quarter, calendar, day), done)
        for note_id, name, secret, folder, quarter, day, done in rows
    ]
