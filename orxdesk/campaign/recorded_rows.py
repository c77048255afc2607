"""What a campaign's rows must be, going by its history alone. It reads any format, and a history with gaps."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection

from orxdesk.campaign import file, history, splices
from orxdesk.campaign.rowlog import RowChange, Values
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.refusal import Refusal

RowKey = frozenset[tuple[str, object]]
"""The columns of a primary key, with their values."""
RecordedRows = dict[str, dict[RowKey, Values | None]]
"""By table, each row that a step wrote: None if it is deleted, and only some columns if it is older than the steps."""


class Disagreement(NamedTuple):
    """How many rows differ from what history says, and how many it knows nothing of."""

    contradicted: int
    unrecorded: int


def replay(steps: Iterable[history.StoredStep]) -> RecordedRows:
    """The rows that history leads to, replayed from after the last step that is missing, unreadable or a seal."""
    by_id = {step.id: step for step in steps}
    path: list[list[RowChange]] = []
    state = by_id[max(by_id)].state_id if by_id else 0
    while state in by_id and (changes := history.unpack(by_id[state].changes)) is not None:
        path.append(changes)
        state = min(by_id[state - 1].state_id, state - 1) if state - 1 in by_id else 0
    recorded: RecordedRows = {}
    for changes in reversed(path):
        for change in changes:
            rows, key = recorded.setdefault(change.table, {}), frozenset(change.key.items())
            rows[key] = _changed(rows.get(key) or {}, change)
    return recorded


def compare(db: Connection) -> Disagreement:
    """Count the rows that disagree with the campaign's own history."""
    recorded = replay(history.steps_after(db, 0))
    contradicted = unrecorded = 0
    for (table,) in file.query(db, "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"):
        if table in all_tables() and not all_tables()[table].info.get("logged", True):
            continue
        columns = dict(file.query(db, "SELECT name, pk FROM pragma_table_info(?)", table))
        expected = recorded.get(table, {})
        for values in file.driver(db).execute(f'SELECT * FROM "{table}"'):
            row = dict(zip(columns, values, strict=True))
            if (key := frozenset((name, row[name]) for name, in_key in columns.items() if in_key)) in expected:
                contradicted += (known := expected.pop(key)) is None or not known.items() <= row.items()
            else:
                unrecorded += table != "campaign"  # Its one row is made with the file.
        contradicted += sum(row is not None for row in expected.values())
    return Disagreement(contradicted, unrecorded)


def _changed(row: Values, change: RowChange) -> Values | None:
    if change.after is None:
        return None
    if change.before is None:
        return change.key | change.after
    changed = row | change.key | change.after
    for column, value in change.after.items():
        if isinstance(value, list):
            try:
                changed[column] = splices.applied(row.get(column), change.before[column], value)
            except Refusal:
                del changed[column]
    return changed
