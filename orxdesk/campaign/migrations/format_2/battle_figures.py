"""A GM's battle figures become amendments to the troops' definitions, in history and the past too."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from sqlalchemy import Connection

from orxdesk.campaign.migrations.operations import insert, replace_changes, steps
from orxdesk.campaign.rowlog import RowChange, Values

_TABLE = "realm_figures"
_NAMES = ("strength", "hp", "die")
_USUAL = {
    "army": (12, 6, 8),
    "levy": (8, 3, 6),
    "city_levy": (8, 3, 8),
    "in_woods": (8, 3, 4),
    "free_levy": (12, 6, 10),
}
"""In the order of the old table's `position`."""
Figures = dict[int, Values]
"""The old table's rows, by position."""


def move_to_definitions(db: Connection) -> None:
    listing = f"SELECT position, strength, hp, die FROM {_TABLE}"
    now = {position: dict(zip(_NAMES, row, strict=True)) for position, *row in db.exec_driver_sql(listing)}
    for position, row in now.items():
        for key, values in _definitions(position, row).items():
            insert(db, "definition", {"id": key} | values)
    db.exec_driver_sql(f"DROP TABLE {_TABLE}")
    _rewrite_history(db, now)


def amendments_for(figures: Mapping[str, Mapping[str, int]]) -> list[tuple[str, str]]:
    """The amendments for the `figures` of a past season that format 1 recorded."""
    changed = (
        _definitions(position, dict(figures[troops]))
        for position, (troops, usual) in enumerate(_USUAL.items())
        if troops in figures and tuple(figures[troops][name] for name in _NAMES) != usual
    )
    return [("troop", str(values["body"])) for rows in changed for values in rows.values()]


def _definitions(position: int, row: Values | None) -> dict[str, Values]:
    """By id, what one old row becomes. A company fought as a levy."""
    if row is None:
        return {}
    troops = list(_USUAL)[position]
    changed = {name: row[name] for name, usual in zip(_NAMES, _USUAL[troops], strict=True) if row[name] != usual}
    return {
        f"rules:realm.troop.{key}": {
            "owner": "rules:realm",
            "sort": "troop",
            "position": position + n * len(_USUAL),
            "secret": 0,
            "body": json.dumps({"key": key} | changed, separators=(",", ":")),
        }
        for n, key in enumerate([troops, "company"] if troops == "levy" else [troops])
    }


def _rewrite_history(db: Connection, now: Figures) -> None:
    """An update has only the columns that changed, so the tree of states is walked to know each whole row."""
    states: dict[int, int] = {row.id: row.state_id for row in db.exec_driver_sql("SELECT id, state_id FROM step")}
    touching: dict[int, list[RowChange]] = {}
    children = defaultdict(list)
    for key, changes in steps(db):
        children[states.get(key - 1, 0)].append(key)
        if any(each.table == _TABLE for each in changes):
            touching[key] = changes
    known, waiting = {(present := states.get(max(states, default=0), 0)): now}, [present]
    for state in waiting if touching else ():
        ways = [(child, touching.get(child, []), False) for child in children[state]]
        for other, changes, backwards in [*ways, (states.get(state - 1, 0), touching.get(state, []), True)]:
            if other not in known:
                known[other] = figures = dict(known[state])
                for change in reversed(changes) if backwards else changes:
                    _play(figures, change, change.before if backwards else change.after)
                waiting.append(other)
    for key, changes in touching.items():
        figures = dict(known.get(states.get(key - 1, 0), {}))
        replace_changes(db, key, [each for change in changes for each in _moved(figures, change)])


def _play(figures: Figures, change: RowChange, values: Mapping[str, Any] | None) -> None:
    if change.table == _TABLE:
        position = change.key["position"]
        old = figures.pop(position, None) or dict(zip(_NAMES, list(_USUAL.values())[position], strict=True))
        if values is not None:
            figures[position] = {**old, **values}


def _moved(figures: Figures, change: RowChange) -> Iterator[RowChange]:
    if change.table != _TABLE:
        yield change
        return
    position = change.key["position"]
    before = _definitions(position, figures.get(position))
    _play(figures, change, change.after)
    after = _definitions(position, figures.get(position))
    for key in before | after:
        both = key in before and key in after
        old, new = ({"body": row["body"]} if both and row else row for row in (before.get(key), after.get(key)))
        yield RowChange("definition", {"id": key}, old, new)
