"""Saving a copy of a campaign, with or without its history."""

from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import Connection, Text, select

from orxdesk.campaign import connections, copies, file
from orxdesk.campaign.notes import search
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.campaign.schema.core import picture, step
from orxdesk.rules.markup.pictures import DIGITS, HELD, SCHEME


def save_copy(source: Path, target: Path, *, history: bool) -> None:
    """Copy a campaign to a new file. Without `history`, it keeps no byte of what only Undo could have brought back."""
    copies.expect_free(target)
    with copies.drafting(target) as draft:
        with connections.reading(source) as db, file.explained(target):
            copies.copy_pages(db, draft)
        if not history:
            _forget_the_past(draft)
        copies.verify(draft, source)
        copies.publish(draft, target)


def _forget_the_past(draft: Path) -> None:
    db = connections.connect(draft)
    try:
        db.exec_driver_sql("BEGIN")
        db.execute(step.delete())
        shown = {digest[:DIGITS] for digest in _pictures_shown(db)}
        for digest in db.scalars(select(picture.c.hash)).all():
            if digest[:DIGITS] not in shown:
                db.execute(picture.delete().where(picture.c.hash == digest))
        # The index still has the words of whatever was deleted.
        search.rebuild(db)
        db.commit()
        # Deleted rows linger in free pages until the file is written afresh.
        db.exec_driver_sql("VACUUM")
    finally:
        db.close()


def _pictures_shown(db: Connection) -> Iterator[str]:
    """The hashes of the pictures that a row points to or any Markdown names."""
    for column in (column for table in all_tables().values() for column in table.columns):
        if any(key.column is picture.c.hash for key in column.foreign_keys):
            yield from db.scalars(select(column).where(column.is_not(None)).distinct())
        elif isinstance(column.type, Text):
            for text in db.scalars(select(column).where(column.contains(SCHEME))):
                yield from HELD.findall(text)
