"""AFG and OSR characters leave their own tables for those of fields, and their history follows."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection

from orxdesk.campaign.migrations.operations import insert, rewrite_steps
from orxdesk.campaign.rowlog import RowChange, Values

_SCORES = {
    "afg_character": ("physique", "craft", "spirit", "hits"),
    "osr_character": ("strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma", "hits"),
}
_LISTS = {"dynasty_skill": "skills", "dynasty_gear": "gear"}
_KEYS = dict.fromkeys(_SCORES, ("id",)) | dict.fromkeys(_LISTS, ("character_id", "position"))
_NUMBERS = ("level", "experience", "armour", "coins")
_EMPTY_CELL = dict.fromkeys(("number", "maximum", "text", "link_id"))


def move_to_fields(db: Connection) -> None:
    for table in _KEYS:
        for row in db.exec_driver_sql(f"SELECT * FROM {table}").mappings().all():
            for name, values in rows_for(table, dict(row)):
                insert(db, name, values)
        db.exec_driver_sql(f"DROP TABLE {table}")
    rewrite_steps(_moved)


def rows_for(table: str, row: Values) -> Iterator[tuple[str, Values]]:
    """The rows of format 2 that stand for one of format 1. That of any other table is unchanged."""
    key = {column: row[column] for column in _KEYS.get(table, ())}
    for change in _moved(RowChange(table, key, None, {name: row[name] for name in row if name not in key})):
        yield change.table, change.key | (change.after or {})


def _moved(change: RowChange) -> Iterator[RowChange]:
    if change.table in _LISTS:
        cell = _cell(change.key["character_id"], _LISTS[change.table], change.key["position"] + 1)
        yield from _part(change, "field_value", cell, _EMPTY_CELL, text="text")
    elif change.table in _SCORES:
        key = change.key["id"]
        state = {"confined": "confined", "killed": "dead", "dead": "dead", "epitaph": "epitaph"}
        yield from _part(change, "own_character", {"id": key}, {"foe": 0, "out": 0}, **state)
        yield from _part(change, "field_value", _cell(key, "calling"), _EMPTY_CELL, text="calling")
        for name in _NUMBERS:
            yield from _part(change, "field_value", _cell(key, name), _EMPTY_CELL, number=name)
        for name in _SCORES[change.table]:
            yield from _part(change, "field_value", _cell(key, name), _EMPTY_CELL, number=name, maximum=f"max_{name}")
    else:
        yield change


def _cell(entity_id: int, field: str, row: int = 0) -> Values:
    return {"entity_id": entity_id, "field": f"dynasty:{field}", "row": row}


def _part(change: RowChange, table: str, key: Values, others: Values, **old_columns: str) -> Iterator[RowChange]:
    """What a change does to one new row, whose columns take the values of `old_columns` and else of `others`."""
    is_update = change.before is not None and change.after is not None

    def side(old: Values | None) -> dict[str, Any] | None:
        if old is None:
            return None
        return ({} if is_update else others) | {new: old[name] for new, name in old_columns.items() if name in old}

    if side(change.after) != {}:
        yield RowChange(table, key, side(change.before), side(change.after))
