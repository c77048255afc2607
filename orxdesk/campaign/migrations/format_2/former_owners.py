"""The sides that have lost each domain, worked out from what format 1 stored.

History has every change of hands. Where a file's history is cut short, the map's past seasons have the rest.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from sqlalchemy import Connection

from orxdesk.campaign.migrations.operations import changes_of, insert, replace_changes
from orxdesk.campaign.rowlog import RowChange

# Nothing before a seal can be undone, and steps may be missing there.
_UNSEALED = """SELECT id, kind, state_id FROM step
    WHERE id >= (SELECT ifnull(max(id), 0) FROM step WHERE kind = 'seal') ORDER BY id"""
_CONQUEST = """SELECT 1 FROM chronicle WHERE quarter = ? AND topic = 'season'
    AND id IN (SELECT entry_id FROM chronicle_mention WHERE entity_id = ?)
    AND (text GLOB '* seizes * for *' OR text GLOB '* throws its council from the windows*')"""


class _Loss(NamedTuple):
    domain_id: int
    side_id: int
    ended: int


class _Steps(NamedTuple):
    first_quarter: int
    """The date before the first step."""
    losses: dict[int, list[_Loss]]
    """By the step in which they happened."""
    done: list[int]
    """The steps that lead to the campaign as it is, in order."""


def record_former_owners(db: Connection) -> None:
    names = {row.id: row.name for row in db.exec_driver_sql("SELECT id, name FROM entity WHERE kind = 'side'")}
    steps = _read_steps(db, names)
    since = [loss for step_id in steps.done for loss in steps.losses.get(step_id, ())]
    first_owners = {row.id: row.side_id for row in db.exec_driver_sql("SELECT id, side_id FROM realm_domain")}
    first_owners |= {loss.domain_id: loss.side_id for loss in reversed(since)}
    earlier = list(_losses_before(db, steps.first_quarter, first_owners, names))
    ids = count(1)

    def inserted(loss: _Loss) -> RowChange:
        values = loss._asdict() | {"name": names.get(loss.side_id, "")}
        return RowChange("realm_former_owner", {"id": next(ids)}, None, values)

    rows = [inserted(loss) for loss in earlier]
    for step_id, losses in steps.losses.items():
        added = [inserted(loss) for loss in losses]
        replace_changes(db, step_id, [*changes_of(db, step_id), *added])
        rows += added if step_id in steps.done else []
    for row in rows:
        insert(db, row.table, row.key | (row.after or {}))


def _read_steps(db: Connection, names: dict[int, str]) -> _Steps:
    """Follow the tree of steps. The names of sides that it deletes are added to `names`."""
    first_quarter: int | None = None
    parents: dict[int, int] = {}
    quarters: dict[int, int | None] = {}  # After each step, or None until the date has first moved.
    found, state = defaultdict(list), 0
    for step_id, kind, state_id in db.exec_driver_sql(_UNSEALED).all():
        if kind == "do":
            parents[step_id], quarter = state, quarters.get(state)
            for table, key, before, after in changes_of(db, step_id):
                if table == "entity" and before and not after:
                    names.setdefault(key["id"], before["name"])
                elif before and after and table == "campaign" and "quarter" in before:
                    first_quarter = before["quarter"] if first_quarter is None else first_quarter
                    quarter = after["quarter"]
                elif before and after and table == "realm_domain" and "side_id" in before:
                    found[step_id].append((key["id"], before["side_id"], quarter))
            quarters[step_id] = quarter
        state = state_id
    if first_quarter is None:
        first_quarter = db.exec_driver_sql("SELECT quarter FROM campaign").scalar() or 0
    done: list[int] = []
    while state in parents and parents[state] < state:
        done.append(state)
        state = parents[state]
    losses = {
        step_id: [_Loss(key, side_id, first_quarter if when is None else when) for key, side_id, when in each]
        for step_id, each in found.items()
    }
    return _Steps(first_quarter, losses, done[::-1])


def _losses_before(db: Connection, end: int, first_owners: dict[int, int], names: dict[int, str]) -> Iterator[_Loss]:
    """The changes of hands that the past seasons show, up to the quarter `end`, in which history has `first_owners`."""
    seen: dict[int, tuple[int, int]] = {}
    for quarter, owners in (*_past_owners(db, end, names), (end, first_owners)):
        for key, side_id in owners.items():
            was, last_seen = seen.get(key, (side_id, quarter))
            if was != side_id:
                # A season was recorded before its stewards made war.
                by_stewards = db.exec_driver_sql(_CONQUEST, (last_seen, key)).first()
                yield _Loss(key, was, last_seen if by_stewards else quarter)
            seen[key] = side_id, quarter


def _past_owners(db: Connection, end: int, names: dict[int, str]) -> Iterator[tuple[int, dict[int, int]]]:
    """Each recorded season before `end`, with every domain's side. A damaged record is passed over."""
    whole: dict[int, dict[int, int]] = {}
    listing = "SELECT id, quarter, base_id, snapshot FROM realm_past WHERE quarter < ? ORDER BY id"
    for key, quarter, base_id, text in db.exec_driver_sql(listing, (end,)).all():
        try:
            snapshot = json.loads(text)
            owners = (whole[base_id] if base_id else {}) | _field(snapshot, "domains", "side_id", int)
            names |= _field(snapshot, "sides", "name", str) | names
        except (ValueError, KeyError, AttributeError):
            continue
        if not base_id:
            whole[key] = owners
        yield quarter, owners


def _field(snapshot: dict[str, Any], group: str, name: str, of_type: type) -> dict[int, Any]:
    """By id, one field of the pieces for which a snapshot, whole or as differences, gives it."""
    pieces = ((key, piece) for key, piece in snapshot.get(group, {}).items() if key != "-")
    return {int(key): piece[name] for key, piece in pieces if type(piece.get(name)) is of_type}
