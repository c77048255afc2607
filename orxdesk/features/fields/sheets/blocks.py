"""Lays a thing's fields out by section, and adds them to the sheets and cards of the built-in kinds."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, cast

from sqlalchemy import Connection

from orxdesk.actions.action import Action
from orxdesk.actions.things import Set
from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.secrecy.player_view import is_obscured
from orxdesk.features.definitions import storage as definitions
from orxdesk.features.definitions.rules.editing import by_section
from orxdesk.features.definitions.rules.field_set import FieldSet, parsed
from orxdesk.features.definitions.rules.structs import FieldDef, FieldType
from orxdesk.features.families.sheets.blocks import Life
from orxdesk.features.fields.rules.values import FieldValues
from orxdesk.features.fields.sheets.cells import Change, cell_of
from orxdesk.features.fields.storage import values_of
from orxdesk.sheets.blocks import Block, Cell, Fields, Item, Items, ListRef, Offer, Value
from orxdesk.sheets.card import Card, with_fields
from orxdesk.sheets.pairing import paired
from orxdesk.sheets.sheet import Sheet, with_blocks
from orxdesk.text import tr
from orxdesk.values import replace

UNSECTIONED = tr("Details")
"""The title over the fields that name no section."""
_LIST_LINES = 6
_BLANK_BOXES = 10
"""For a blank sheet's track whose length depends on values that it does not have."""


def field_blocks(db: Connection, entity: Entity) -> list[Block]:
    """A block for each section of a thing's fields, and one for each list. For a `blank_entity` they are empty."""
    if is_obscured(db, entity.id):  # Its values are unknown, and their defaults would be false.
        return []
    return _Describer(db, values_of(db, entity), entity.id, blank=not entity.id).blocks()


def example_blocks(db: Connection, values: FieldValues) -> list[Block]:
    """The blocks of these values, to look at only."""
    return _Describer(db, values, 0, blank=False).blocks()


def amend(db: Connection, sheet: Sheet) -> Sheet:
    """A built-in kind's sheet with the GM's fields added, after the game's own blocks."""
    defined, kind = definitions.load(db), sheet.entity.kind
    if defined.added_to(kind) is None or kind in defined.built_in:
        return sheet
    added = paired(field_blocks(db, sheet.entity))
    return with_blocks(sheet, added, lambda block: isinstance(block, Life) or block.title == tr("Deeds"))


def amend_card(db: Connection, entity: Entity, card: Card) -> Card:
    return with_fields(card, field_blocks(db, entity))


class _Describer:
    """Makes the blocks of one thing's values. Without an `entity_id` nothing in them can be changed."""

    def __init__(self, db: Connection, values: FieldValues, entity_id: int, *, blank: bool) -> None:
        self._db, self._values, self._id, self._blank = db, values, entity_id, blank

    def blocks(self) -> list[Block]:
        blocks: list[Block] = []
        for section, fields in by_section(self._values.fields.kind.fields).items():
            plain = [field for field in fields if field.type is not FieldType.LIST]
            for field in fields:
                if field.type is FieldType.LIST:
                    blocks.append(self._list(field))
                elif field is plain[0]:
                    # A section that is named after one of its lists needs another title for the rest.
                    taken = any(each.label == section for each in fields if each.type is FieldType.LIST)
                    title = tr("{section}: totals", section=section) if taken else section or UNSECTIONED
                    blocks.append(Fields(title=title, cells=[self._cell(each) for each in plain]))
        return blocks

    def _cell(self, field: FieldDef) -> Cell:
        values, key = self._values, field.key
        now = None if self._blank else self._held(field, values.by_key[key])
        boxes = (values.boxes(key) or _BLANK_BOXES * self._blank) if field.type is FieldType.TRACK else 0
        faults = {} if self._blank else values.faults
        problem = (faults.get(key) or faults.get(f"{key}.max", "")) if faults else ""
        return _section_cell(values.fields, key, self._id, now, boxes, problem)

    def _list(self, field: FieldDef) -> Items:
        rows: Sequence[Mapping[str, Any]] = [] if self._blank else self._values.by_key[field.key]

        def with_value(n: int, key: str, value: Any) -> Action:
            return self._set(field.key, [*rows[:n], {**rows[n], key: value}, *rows[n + 1 :]])

        def item(n: int, row: Mapping[str, Any]) -> Item:
            cells = [
                self._column(field, each, row[each.key], self._change(partial(with_value, n, each.key)))
                for each in field.columns
            ]
            remove = self._set(field.key, [*rows[:n], *rows[n + 1 :]]) if self._id else None
            name = Value(row["name"], self._change(partial(with_value, n, "name")))
            return Item(key=n + 1, text=name, cells=cells, remove=remove)

        adding = Offer(tr("Add…"), lambda name: self._set(field.key, [*rows, name]), prompt=tr("What is it called?"))
        secret = field.key in self._values.fields.secret_keys
        return Items(
            title=field.label,
            hint=field.help,
            note=tr("secret") * secret,
            secret=secret,
            items=[item(n, row) for n, row in enumerate(rows)],
            columns=[self._column(field, each, None, None) for each in field.columns],
            offers=[adding] * bool(self._id),
            lines=field.lines if field.lines > 1 else _LIST_LINES,
            empty=tr("Nothing yet."),
            item_list=ListRef(self._id, field.key) if self._id else None,
        )

    def _column(self, field: FieldDef, column: FieldDef, now: Any, change: Change) -> Cell:
        path = f"{field.key}.{column.key}"
        return cell_of(
            column if column.lines == 1 else replace(column, lines=1),
            self._held(column, now),
            change,
            secret=path in self._values.fields.secret_keys and not field.secret,
            boxes=parsed(column.boxes or 0).value({}) if column.type is FieldType.TRACK else 0,
            problem=self._values.faults.get(path, "") if now is None and not self._blank else "",
        )

    def _change(self, change: Callable[[Any], Action]) -> Change:
        return change if self._id else None

    def _set(self, key: str, value: Any) -> Action:
        return _set(self._id, key, value)

    def _held(self, field: FieldDef, now: Any) -> Hashable:
        """A value as `cell_of` takes it."""
        if now and field.type is FieldType.GAUGE:
            return now["now"], now["max"]
        if now and field.type is FieldType.LINK:
            return now, target.name if (target := entities.get(self._db, now)) else ""
        return cast(Hashable, now)


@lru_cache(maxsize=2048)
def _section_cell(fields: FieldSet, key: str, entity_id: int, now: Hashable, boxes: int, problem: str) -> Cell:
    """A cell that an edit has not changed is the same object, so that its editor can pass it by."""
    change = partial(_set, entity_id, key) if entity_id else None
    return cell_of(fields.fields[key], now, change, secret=key in fields.secret_keys, boxes=boxes, problem=problem)


def _set(entity_id: int, key: str, value: Any) -> Action:
    return Set(name=entity_id, values={"fields": {key: value}})
