"""Adds a kind's fields to the format in which its characters are imported."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from sqlalchemy import Connection

from orxdesk.actions.context import Context
from orxdesk.campaign import entities
from orxdesk.exchange.character_format import CharacterFormat, ParsedCharacter, Record
from orxdesk.exchange.export.spreadsheet import cell_text
from orxdesk.features.definitions.rules.field_set import FieldSet, columns_of
from orxdesk.features.definitions.rules.structs import FieldType
from orxdesk.features.definitions.storage import Definitions
from orxdesk.features.fields.actions.values import change, find_link
from orxdesk.features.fields.exchange.columns import import_columns, read_columns
from orxdesk.features.fields.rules.changing import changed
from orxdesk.features.fields.rules.values import FieldValues
from orxdesk.refusal import Refusal
from orxdesk.text import listed, tr
from orxdesk.values import replace

Read = Callable[[str, Record], ParsedCharacter]


def with_fields(definitions: Definitions, form: CharacterFormat) -> CharacterFormat:
    """A built-in kind's format, which also reads its fields."""
    fields = definitions.added_to(form.kind)
    if fields is None:
        return form

    def read(own: Read, name: str, record: Record) -> ParsedCharacter:
        figure, values = own(name, record), read_values(fields, record)
        detail = ", ".join(filter(None, [figure.detail, described(fields, values)]))
        return replace(figure, detail=detail, finish=partial(store_values, fields, values))

    columns = (*form.fields, *import_columns(fields, telling=False, without=definitions.shown_apart.get(form.kind, ())))
    return replace(form, fields=columns, reader=lambda db: partial(read, form.reader(db)))


def read_values(fields: FieldSet, record: Record) -> dict[str, Any]:
    """The values in a row, or a refusal of one that its field cannot hold."""
    values = read_columns(fields, record)
    changed(FieldValues(fields, {}), values, lambda ref: 0)
    return values


def described(fields: FieldSet, values: Mapping[str, Any]) -> str:
    """The figures among the values, for the preview."""
    figures = {
        key: value.get("now", value.get("max")) if isinstance(value, dict) else value for key, value in values.items()
    }
    short = (key for key in figures if fields.fields[key].type not in (FieldType.TEXT, FieldType.LIST))
    return ", ".join(f"{fields.fields[key].label} {cell_text(figures[key])}" for key in short)


def store_values(fields: FieldSet, values: Mapping[str, Any], context: Context, entity_id: int) -> None:
    """Store values once all that their links may name is there. A name that fits nothing goes into the notes."""
    entity, unknown = entities.get(context.db, entity_id), list[str]()
    assert entity is not None
    if values:
        change(context, entity, with_links(fields, values, partial(_linked, context.db, unknown)))
    if unknown:
        # What it names may be secret.
        remark = tr("%%No one thing is called {names}.%%", names=listed(unknown).replace("%%", ""))
        entities.update(context.db, entity_id, notes=f"{entity.notes}\n\n{remark}".lstrip())


def with_links(fields: FieldSet, values: Mapping[str, Any], link: Callable[[str], int | None]) -> dict[str, Any]:
    """The values with the name in each link replaced."""

    def linked(key: str, value: Any) -> Any:
        if links := {each.key for each in columns_of(fields.fields[key]) if each.type is FieldType.LINK}:
            return [row | {column: link(row[column]) for column in links & row.keys()} for row in value]
        return link(value) if fields.fields[key].type is FieldType.LINK else value

    return {key: linked(key, value) for key, value in values.items()}


def _linked(db: Connection, unknown: list[str], name: str) -> int | None:
    try:
        return find_link(db, name)
    except Refusal:
        # In a second import, the thing that has just been made is a namesake of the old one.
        if len(found := entities.matching(db, name)) == 2 and found[0].kind == found[1].kind:
            return found[1].id
        unknown.append(name)
        return None
