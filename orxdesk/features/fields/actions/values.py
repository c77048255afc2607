"""Gives every kind `fields` in `show` and `set`."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from sqlalchemy import Connection

from orxdesk.actions.action import Ref, Reply, validated
from orxdesk.actions.context import Context
from orxdesk.actions.manifest import Kind
from orxdesk.actions.registry import find
from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.secrecy.player_view import is_obscured
from orxdesk.features.definitions.rules.field_set import FieldSet, columns_of
from orxdesk.features.definitions.rules.structs import FieldDef, FieldType
from orxdesk.features.definitions.storage import field_set
from orxdesk.features.families.actions.ageing import notifying_if_bedridden
from orxdesk.features.fields import storage
from orxdesk.features.fields.rules.changing import changed
from orxdesk.features.fields.rules.values import FieldValues
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk.values import replace


def with_fields(kind: Kind) -> Kind:
    """A copy of a kind whose `show` and `set` also have `fields`."""
    own_show, own_set, own_in_words = kind.show, kind.set, kind.in_words

    def show(db: Connection, entity: Entity) -> Reply:
        values = storage.values_of(db, entity)
        has_some = (values.by_key or entity.id in storage.states(db)) and not is_obscured(db, entity.id)
        return {**own_show(db, entity), "fields": shown(db, values)} if has_some else own_show(db, entity)

    def set_values(context: Context, entity: Entity, values: Mapping[str, Any]) -> None:
        if "fields" in values:
            change(context, entity, validated(values["fields"], dict[str, Any], tr("set, for “fields”")))
        if own := {name: value for name, value in values.items() if name != "fields"}:
            if own_set is None:
                raise Refusal(tr("{name} has no field “{field}”.", name=entity.name, field=next(iter(own))))
            own_set(context, entity, own)

    def in_words(db: Connection, shown: Reply) -> Reply:
        words = own_in_words(db, shown)
        return {**words, "fields": _stored(field_set(db, kind.key), words["fields"])} if "fields" in words else words

    # Any field may be made secret later, or feed one that is, so players get no ruling on any.
    return replace(kind, show=show, set=set_values, in_words=in_words, secret_fields=(*kind.secret_fields, "fields"))


def _stored(fields: FieldSet, shown: Mapping[str, Any]) -> dict[str, Any]:
    """Values without what formulas give. A ruling lists what the GM changed, and not all that follows from it."""
    stored = {key: value for key, value in shown.items() if key not in fields.derived}
    return stored | {key: stored[key]["now"] for key in fields.derived_maxima}


def problems(db: Connection, entity: Entity) -> Reply:
    """What `show` also gives if a value cannot be worked out: under `problems`, why, by the value's name."""
    faults = storage.values_of(db, entity).faults
    return {"problems": dict(faults)} if faults else {}


def change(context: Context, entity: Entity, changes: Mapping[str, Any]) -> FieldValues:
    """Change a thing's fields, given as `set` takes them, and return all its values. It tells the chronicle nothing."""
    before = storage.values_of(context.db, entity)
    after = changed(before, changes, partial(find_link, context.db))
    if before.fields.kind.bedridden:
        with notifying_if_bedridden(context, entity):
            storage.store_values(context.db, entity.id, before.cells, after)
    else:
        storage.store_values(context.db, entity.id, before.cells, after)
    return after


def find_link(db: Connection, ref: int | str) -> int:
    return find(db, validated(ref, Ref, tr("A link"))).id  # type: ignore[arg-type]


def shown(db: Connection, values: FieldValues) -> dict[str, Any]:
    """The values as `show` gives them, where a link is the name of what it leads to."""

    def named(field: FieldDef, value: Any) -> Any:
        if field.type is FieldType.LINK:
            return target.name if value is not None and (target := entities.get(db, value)) else None
        if links := [column for column in columns_of(field) if column.type is FieldType.LINK]:
            return [row | {column.key: named(column, row[column.key]) for column in links} for row in value]
        return value

    return values.by_key | {key: named(values.fields.fields[key], values.by_key[key]) for key in values.fields.linking}
