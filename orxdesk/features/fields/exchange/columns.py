"""Fields as the columns of a spreadsheet, out and in."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection

from orxdesk.campaign.entities import Entity
from orxdesk.exchange.character_format import Field, Record
from orxdesk.exchange.export.spreadsheet import Lines, Row, cell_text
from orxdesk.exchange.files import cells
from orxdesk.exchange.files.spreadsheet import heading_key
from orxdesk.features.definitions.rules.field_set import FieldSet
from orxdesk.features.definitions.rules.structs import LARGEST_VALUE, FieldDef, FieldType
from orxdesk.features.definitions.secrets import replacement_keys
from orxdesk.features.definitions.storage import field_set, load
from orxdesk.features.fields.rules.cells import whole_number
from orxdesk.features.fields.rules.values import is_derived
from orxdesk.refusal import Refusal
from orxdesk.text import one_line, tr

_COMMON = ("id", "name", "kind", "player", "summary", "secret", "tags", "notes")


def with_columns(db: Connection, entity: Entity, shown: Row) -> Row:
    """What `show` gives, with a column for each field in place of `fields`.

    A secret one says so in its heading, so that a campaign without the field still keeps it from players.
    """
    row = dict(shown)
    values: Any = row.pop("fields", {})
    fields, taken = field_set(db, entity.kind), {*_COMMON, *map(heading_key, row)}
    apart, keys = load(db).shown_apart.get(entity.kind, ()), replacement_keys(db)
    for key, value in values.items():
        if key in apart:
            continue
        field = fields.fields[key]
        name = keys.get(key, key)
        heading = (
            f"secret {name}" if _has_secret(fields, key) else f"own {name}" if heading_key(name) in taken else name
        )
        if field.type is FieldType.GAUGE:
            row |= {heading: value["now"], f"{heading} max": value["max"]}
        elif field.type is FieldType.LIST:
            row[heading] = [_row_text(each, keys) for each in value]
        else:
            row[heading] = Lines(value) if field.type is FieldType.TEXT else value
    return row


def _has_secret(fields: FieldSet, key: str) -> bool:
    """Whether a field, or any of its columns, is secret."""
    return any(path.partition(".")[0] == key for path in fields.secret_keys)


def _row_text(row: Mapping[str, Any], keys: Mapping[str, str]) -> str:
    filled = ((key, value) for key, value in row.items() if key != "name" and value not in (None, ""))
    others = [f"{keys.get(key, key)}: {cell_text(value)}" for key, value in filled]
    return f"{row['name']} ({', '.join(others)})" if others else str(row["name"])


def import_columns(fields: FieldSet, *, telling: bool, without: Collection[str] = ()) -> Iterator[Field]:
    """The columns that these fields can be read from. With `telling`, their figures show a spreadsheet to be theirs."""
    for key, field in fields.fields.items():
        if key in without:
            continue
        words = [f"secret {key}", f"own {key}"]
        words += [each for each in (key, field.label) if heading_key(each) not in _COMMON]
        label = field.label if heading_key(field.label) not in _COMMON else tr("Own {field}", field=field.label)
        many, secret = field.type is FieldType.LIST, _has_secret(fields, key)
        yield Field(f"field.{key}", label, words, many=many, telling=telling and not many, secret=secret)
        if field.type is FieldType.GAUGE:
            most = [each for word in words for each in (f"{word} max", f"max {word}")]
            yield Field(f"field.{key}.max", tr("{field}, at most", field=field.label), most, secret=secret)


def read_columns(fields: FieldSet, record: Record) -> dict[str, Any]:
    """The values in a row, as `set` takes them. What a formula gives is left out."""
    values: dict[str, Any] = {}
    for key, field in fields.fields.items():
        if field.type is FieldType.LIST:
            texts = [part for _, text in record.filled(f"field.{key}") for part in cells.typed_list(text)]
            values[key] = [_row_of(field, text) for text in texts] or None
        elif field.type is FieldType.GAUGE:
            values[key] = _gauge_of(field, record, key in fields.secret_keys)
        elif not is_derived(field) and (cell := _first(record, f"field.{key}", field)):
            values[key] = _value_of(field, *cell)
            _keep_remark(record, field, cell, key in fields.secret_keys)
    return {key: value for key, value in values.items() if value is not None}


def _first(record: Record, key: str, field: FieldDef) -> tuple[str, str] | None:
    """The first filled cell. A word such as None is a blank among numbers, but not among words."""
    if field.type in (FieldType.TEXT, FieldType.CHOICE):
        words = {heading_key(each) for each in field.choices}
        written = (cell for cell in record.cells.get(key, ()) if cell[1].strip())
        if found := next((c for c in written if field.type is FieldType.TEXT or heading_key(c[1]) in words), None):
            return found
    return next(iter(record.filled(key)), None)


def _keep_remark(record: Record, field: FieldDef, cell: tuple[str, str], secret: bool) -> None:
    """Keep a cell such as `14 (cursed)` in the notes as well."""
    if field.type in (FieldType.NUMBER, FieldType.TRACK, FieldType.GAUGE) and whole_number(cell[1]) is None:
        typed = cells.typed_number(cell[1], large=True)
        if typed and not typed.is_all and not re.fullmatch(r"[-\d\s]+/[\d\s]+", cell[1]):
            record.keep(("", f"%%{cell[0]}: {cell[1].replace('%%', '')}%%") if secret else cell)


def _gauge_of(field: FieldDef, record: Record, secret: bool) -> dict[str, int] | None:
    parts: dict[str, int] = {}
    if now := _first(record, f"field.{field.key}", field):
        parts["now"] = _value_of(field, *now)
        _keep_remark(record, field, now, secret)
        if (typed := cells.typed_number(now[1])) and typed.second is not None and "/" in now[1]:
            parts["max"] = typed.second
    if most := _first(record, f"field.{field.key}.max", field):
        parts["max"] = _value_of(field, *most)
    return {part: n for part, n in parts.items() if not is_derived(field, part)} or None


def _value_of(field: FieldDef, heading: str, text: str) -> Any:
    if field.type is FieldType.CHECK:
        if (flag := cells.typed_flag(text)) is not None:
            return flag
        raise Refusal(
            tr("{column} is “{text}”, which is neither yes nor no.", column=heading, text=one_line(text[:40]))
        )
    if field.type is FieldType.DIE and whole_number(text) is not None:
        return f"d{text.strip()}"
    if field.type not in (FieldType.NUMBER, FieldType.GAUGE, FieldType.TRACK):
        return text
    if (number := whole_number(text)) is not None:
        return number
    if (typed := cells.typed_number(text, large=True)) and abs(typed.number) <= LARGEST_VALUE:
        return typed.number
    raise Refusal(tr("{column} is “{text}”, which is not a whole number.", column=heading, text=one_line(text[:40])))


def _row_of(field: FieldDef, text: str) -> dict[str, Any]:
    """A row from `Rope (weight: 1, worn: yes)`. Anything else is just a name."""
    columns = {column.key: column for column in field.columns}
    keys = "|".join(map(re.escape, columns))
    if columns and (found := re.fullmatch(rf"(.+?) \(((?:{keys}): .*)\)", text)):
        _, *parts = re.split(rf"(?:^|, )({keys}): ", found[2])
        given = [(columns[key], value) for key, value in zip(parts[::2], parts[1::2], strict=True)]
        with suppress(Refusal):
            return {"name": found[1]} | {c.key: _value_of(c, c.key, value) for c, value in given if not is_derived(c)}
    return {"name": text}
