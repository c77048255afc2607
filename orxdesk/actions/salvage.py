"""Making a new campaign from whatever can still be read of a damaged one."""

from collections import Counter
from pathlib import Path

from msgspec import Struct
from sqlalchemy import Connection, func, select

from orxdesk.actions import check
from orxdesk.actions.registry import Registry
from orxdesk.actions.salvage_repairs import repair
from orxdesk.campaign import (
    connections,
    copies,
    damaged_file,
    file,
    history,
    id_sequences,
    migrations,
    recorded_rows,
    rowlog,
)
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.damaged_file import SEQUENCE, Recovered
from orxdesk.campaign.known_kinds import attach
from orxdesk.campaign.notes import search
from orxdesk.campaign.schema import core
from orxdesk.campaign.schema.catalogue import logged_tables
from orxdesk.progress import Progress
from orxdesk.refusal import Refusal
from orxdesk.text import counted, listed, tr

_MOST_NAMED = 12


class Salvage(Struct, frozen=True):
    """The result of a salvage: the new file, what it holds, and what was lost."""

    path: Path
    kinds: dict[str, int]
    lines: int
    """Of the chronicle."""
    as_notes: list[str]
    """The names of the things whose values were lost, and whose names and notes are now in the journal."""
    whole: bool
    """Nothing that was there is known to be lost, history apart."""
    has_history: bool
    """Undo can take back every step that it could before."""
    faults: list[str]

    def report(self, registry: Registry) -> str:
        """What was found and what was lost, in paragraphs for the GM."""
        things = registry.counts_in_words(self.kinds)
        lines = counted(self.lines, "{n:,} line of chronicle.", "{n:,} lines of chronicle.")
        paragraphs = [
            tr("What could be read is now in {file}. The damaged file is as it was.", file=self.path),
            f"{things}. {lines}" if things else lines,
            tr("Nothing seems to be missing.")
            if self.whole
            else tr("Some of it was lost, and what may have been secret is marked so. Look it over before you play."),
        ]
        if not self.has_history:
            paragraphs[-1] += " " + tr("Undo cannot go back past the damage.")
        if names := self.as_notes:
            more = [tr("{n} more", n=len(names) - _MOST_NAMED)] if names[_MOST_NAMED:] else []
            text = "These lost their values, and are now secret notes in the journal’s Salvaged folder: {names}."
            paragraphs.append(tr(text, names=listed([*names[:_MOST_NAMED], *more])))
        if self.faults:
            paragraphs.append(tr("It can be played, though Check finds faults: {some}", some=" ".join(self.faults[:3])))
        return "\n\n".join(paragraphs)


def salvage(damaged: Path, target: Path, registry: Registry, progress: Progress = lambda share: None) -> Salvage:
    """Write what can be read of `damaged` to a new campaign at `target`. The damaged file is only read."""
    copies.expect_free(target)
    remains = damaged_file.read(damaged, lambda share: progress(share / 2))
    with copies.drafting(target) as draft:
        attach(db := connections.connect(draft), registry)
        try:
            db.exec_driver_sql("BEGIN")
            whole = _write_rows(db, remains, lambda share: progress(0.5 + share / 4))
            as_read = _row_counts(db)
            as_notes = repair(db, remains)
            whole &= _row_counts(db) == as_read
            search.rebuild(db)
            has_history = _keep_history(db, unchanged=whole and remains.has_newest_step)
            kinds = Counter(db.scalars(select(core.entity.c.kind)))
            lines = db.scalar(select(func.count()).select_from(core.chronicle)) or 0
            if not any(remains.rows.values()) and not kinds:
                raise Refusal(tr("Nothing could be read from {file}.", file=damaged))
            db.commit()
        finally:
            db.close()
        progress(0.9)
        with Campaign(draft, registry) as campaign:
            faults = check.faults(campaign)
        copies.publish(draft, target)
    has_history &= bool(remains.rows[core.step.name]) or core.step.name not in remains.incomplete
    return Salvage(target, dict(kinds), lines, as_notes, whole, has_history, faults)


def _write_rows(db: Connection, remains: Recovered, progress: Progress) -> bool:
    """Fill tables of the damaged file's format and bring them up to date. Returns whether no row is known lost."""
    db.exec_driver_sql(f"PRAGMA application_id = {file.APPLICATION_ID}")
    migrations.upgrade(db, remains.version)
    incomplete = set(remains.incomplete)
    for done, (name, rows) in enumerate(remains.rows.items()):
        progress(done / len(remains.rows))
        if rows and name != SEQUENCE:
            columns = list(rows[0])
            values = [tuple(row[column] for column in columns) for row in rows]
            if db.exec_driver_sql(rowlog.insertion(name, columns, "INSERT OR IGNORE"), values).rowcount < len(rows):
                incomplete.add(name)
    id_sequences.keep(db, {row["name"]: row["seq"] for row in remains.rows[SEQUENCE] if row["name"] in remains.rows})
    if remains.version < file.FORMAT_VERSION:
        migrations.upgrade(db, file.FORMAT_VERSION)
    return incomplete <= {core.step.name, SEQUENCE}


def _row_counts(db: Connection) -> list[int | None]:
    return [db.scalar(select(func.count()).select_from(table)) for table in logged_tables()]


def _keep_history(db: Connection, *, unchanged: bool) -> bool:
    """Leave undoable the steps that still lead to the rows, and seal the rest. Returns whether none was sealed."""
    had_gaps = history.seal_gaps(db, tr("Lost in a damaged file"))
    contradicted, unrecorded = recorded_rows.compare(db)
    if contradicted or (unrecorded and not unchanged) or history.reaches_past_its_seal(db):
        history.seal(db, tr("Salvaged from a damaged file"))
        return False
    return not had_gaps
