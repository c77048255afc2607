"""Undo and Redo, kept in the file.

Steps are only ever appended. Each says which step Undo and Redo would take next, so the newest row is the whole
state of both stacks, and the row before any step is the state to return to when that step is taken back.
"""

import json
import time
import zlib

from sqlalchemy import Connection, select

from orxdesk.campaign import rowlog
from orxdesk.campaign.rowlog import RowChange
from orxdesk.campaign.tables.core import step
from orxdesk.refusal import Refusal
from orxdesk.text import tr


def labels(db: Connection) -> tuple[str | None, str | None]:
    """The names of the steps that Undo and Redo would take."""
    _, undoable, redoable = _state(db)
    return _label(db, undoable), _label(db, redoable)


def record(db: Connection, label: str, changes: list[RowChange]) -> None:
    newest, _, _ = _state(db)
    packed = zlib.compress(json.dumps(changes, separators=(",", ":")).encode())
    _append(db, newest + 1, "do", label, newest + 1, None, packed)


def undo(db: Connection) -> str:
    newest, target, _ = _state(db)
    if target is None:
        raise Refusal(tr("There is nothing to undo."))
    label, changes = _unpack(db, target)
    rowlog.apply(db, (change.reversed() for change in reversed(changes)))
    _, undoable_before_target, _ = _state(db, before=target)
    _append(db, newest + 1, "undo", label, undoable_before_target, newest + 1)
    return label


def redo(db: Connection) -> str:
    newest, _, undo_step = _state(db)
    if undo_step is None:
        raise Refusal(tr("There is nothing to redo."))
    _, target, redoable_before_undo = _state(db, before=undo_step)
    label, changes = _unpack(db, target)
    rowlog.apply(db, changes)
    _append(db, newest + 1, "redo", label, target, redoable_before_undo)
    return label


def damaged_steps(db: Connection) -> list[int]:
    steps = db.execute(select(step.c.id, step.c.changes).where(step.c.kind == "do"))
    return [row.id for row in steps if _changes(row.changes) is None]


def _state(db: Connection, before: int | None = None) -> tuple[int, int | None, int | None]:
    query = select(step.c.id, step.c.undoable_id, step.c.redoable_id).order_by(step.c.id.desc()).limit(1)
    row = db.execute(query if before is None else query.where(step.c.id < before)).first()
    return (row.id, row.undoable_id, row.redoable_id) if row else (0, None, None)


def _label(db: Connection, step_id: int | None) -> str | None:
    return None if step_id is None else db.scalar(select(step.c.label).where(step.c.id == step_id))


def _unpack(db: Connection, step_id: int | None) -> tuple[str, list[RowChange]]:
    row = db.execute(select(step.c.label, step.c.changes).where(step.c.id == step_id)).first()
    if row is None or (changes := _changes(row.changes)) is None:
        raise Refusal(tr("The record of that step is damaged, so it cannot be undone or redone."))
    return row.label, changes


def _changes(packed: bytes) -> list[RowChange] | None:
    try:
        changes = [RowChange(*change) for change in json.loads(zlib.decompress(packed))]
        return changes if all(map(rowlog.fits_the_schema, changes)) else None
    except (zlib.error, ValueError, TypeError):
        return None


def _append(
    db: Connection,
    step_id: int,
    kind: str,
    label: str,
    undoable: int | None,
    redoable: int | None,
    changes: bytes | None = None,
) -> None:
    row = {"id": step_id, "kind": kind, "label": label, "made_at": int(time.time()), "changes": changes}
    db.execute(step.insert(), row | {"undoable_id": undoable, "redoable_id": redoable})
