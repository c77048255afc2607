"""Alliances become treaties, in their table, in the map's past and in history."""

import json
from collections.abc import Iterator

from sqlalchemy import Connection

from orxdesk.campaign.migrations.operations import insert, rewrite_steps
from orxdesk.campaign.rowlog import RowChange, Values

_ALLIANCE: Values = {"kind": "alliance", "since": None, "until": None, "by_gm": 1, "reason": ""}


def move_to_treaties(db: Connection) -> None:
    for a, b in db.exec_driver_sql("SELECT a_id, b_id FROM realm_alliance").all():
        insert(db, "realm_treaty", {"a_id": a, "b_id": b, "position": 0} | _ALLIANCE)
    db.exec_driver_sql("DROP TABLE realm_alliance")
    for key in db.exec_driver_sql("SELECT id FROM realm_past").scalars().all():
        text = db.exec_driver_sql("SELECT snapshot FROM realm_past WHERE id = ?", (key,)).scalar_one()
        db.exec_driver_sql("UPDATE realm_past SET snapshot = ? WHERE id = ?", (_snapshot(text), key))
    rewrite_steps(_moved)


def _moved(change: RowChange) -> Iterator[RowChange]:
    if change.table == "realm_alliance":
        before, after = (None if row is None else _ALLIANCE for row in (change.before, change.after))
        yield RowChange("realm_treaty", change.key | {"position": 0}, before, after)
    elif change.table == "realm_past":
        before, after = (row and row | {"snapshot": _snapshot(row["snapshot"])} for row in change[2:])
        yield change._replace(before=before, after=after)
    else:
        yield change


def _snapshot(text: str) -> str:
    """A season's record with treaties for its alliances. One that is damaged stays as it is, for Check to report."""
    try:
        snapshot = json.loads(text)
        snapshot["treaties"] = [{"a_id": a, "b_id": b, "kind": "alliance"} for a, b in snapshot.pop("alliances")]
    except (ValueError, KeyError, TypeError, AttributeError):
        return text
    return json.dumps(snapshot, ensure_ascii=False, separators=(",", ":"))
