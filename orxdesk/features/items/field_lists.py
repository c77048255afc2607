"""A GM's own list fields, as lists of items. A column is written as its title and its value, like `weight 15`."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection

from orxdesk.actions.context import Context
from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.notes import links
from orxdesk.features.definitions import storage as definitions
from orxdesk.features.definitions.rules.structs import FieldDef, FieldType
from orxdesk.features.fields import storage
from orxdesk.features.fields.rules.cells import Cell, read, whole_number
from orxdesk.features.fields.rules.changing import changed
from orxdesk.features.fields.rules.values import FieldValues, is_derived
from orxdesk.features.items.lists import ItemList
from orxdesk.features.items.rules import Item
from orxdesk.refusal import Refusal
from orxdesk.rules.naming import clean_name
from orxdesk.text import name_key, tr
from orxdesk.values import replace

_COUNT_KEYS = ("count", "quantity", "qty", "amount")
_GEAR_KEYS = ("gear", "inventory", "items", "equipment", "pack", "backpack", "kit", "loot", "possessions", "load")

Row = Mapping[str, Cell]
"""A row's cells, by the id of their column. Its name is under that of the list."""


class _FieldList(ItemList[Row]):
    def __init__(self, db: Connection, holder: Entity, field: FieldDef, values: FieldValues) -> None:
        rows = [
            {field.id: Cell(text=row["name"])}
            | {column.id: values.cells[column.id, n] for column in field.columns if (column.id, n) in values.cells}
            for n, row in enumerate(values.by_key[field.key], 1)
        ]
        super().__init__(holder, field.key, field.label, rows)
        self._db, self._field, self._fields = db, field, values.fields
        stored = [column for column in field.columns if not is_derived(column)]
        self._count = next((c for c in stored if c.type is FieldType.NUMBER and c.key in _COUNT_KEYS), None)
        self._columns = stored
        self._die = next((column for column in stored if column.type is FieldType.DIE), None)
        (self._starts,) = self._with_row({}).by_key[field.key]
        self.count_column, self.secret = self._count is not None, field.secret

    def text(self, row: Row) -> str:
        return row[self._field.id].text or ""

    def renamed(self, row: Row, text: str) -> Row:
        return {**row, self._field.id: Cell(text=clean_name(text))}

    def item(self, row: Row) -> Item:
        named = Item.parse(self.text(row))
        written = [(column, words) for column in self._columns if (words := self._written(column, row))]
        return Item(
            named.name,
            named.count * (max(1, self._value(self._count, row)) if self._count else 1),
            (*named.details, *(words for column, words in written if not column.secret)),
            (*named.secrets, *(words for column, words in written if column.secret)),
        )

    def recounted(self, row: Row, count: int) -> Row:
        if self._count is None:
            return super().recounted(row, count)
        return {**super().recounted(row, 1), self._count.id: Cell(count)}

    def new_row(self, item: Item) -> Row:
        cells, rest = self._taken(item)
        if self._count:
            cells, rest = {self._count.id: Cell(item.count)} | cells, replace(rest, count=1)
        return self.renamed(cells, str(rest))

    def row_from(self, source: ItemList[Any], row: Row, item: Item) -> Row:
        """Between two lists of one field, the row itself: in words, `Map (weight 3)` could be read another way."""
        if not (isinstance(source, _FieldList) and source._field.id == self._field.id):
            return self.new_row(item)
        return row if item.count == self.item(row).count else self.recounted(row, item.count)

    def fitness(self, item: Item) -> int:
        return 2 * len(self._taken(item)[0]) + (self.key in _GEAR_KEYS)

    def store(self, context: Context, rows: Sequence[Row]) -> None:
        before = storage.values_of(context.db, self.holder)
        ids = {self._field.id, *(column.id for column in self._field.columns)}
        cells = {place: cell for place, cell in before.cells.items() if place[0] not in ids}
        cells |= {(key, n): cell for n, row in enumerate(rows, 1) for key, cell in row.items()}
        storage.store_values(context.db, self.holder.id, before.cells, FieldValues(before.fields, cells))

    def _value(self, column: FieldDef, row: Row) -> int:
        return read(column, row[column.id]) if column.id in row else self._starts[column.key]  # type: ignore[no-any-return]

    def _written(self, column: FieldDef, row: Row) -> str:
        """A column's value as a detail, or nothing if it is empty and would be so in a new row too."""
        value, title = self._value(column, row), column.label.lower()
        if not (value or self._starts[column.key]) or (column is self._count and value > 0):
            return ""
        if column.type is FieldType.CHECK:
            return title if value else tr("not {column}", column=title)
        if column.type is FieldType.LINK:
            target = entities.get(self._db, value)
            return f"{title} {links.link_to(self._db, target.id, target.name)}" if target else ""
        # A bare die is a weapon's in Into the Odd, and the first die column's in any list.
        return str(value) if column is self._die and value else f"{title} {value}".rstrip()

    def _taken(self, item: Item) -> tuple[dict[str, Cell], Item]:
        """The cells that an item's details fill, and the item without those. A secret fills only a secret column."""
        cells: dict[str, Cell] = {}
        # "Weight carried 2" is for the column of that name, and not for "Weight".
        for column in sorted(self._columns, key=lambda each: -len(each.label)):
            for detail in reversed((*item.details, *(item.secrets if column.secret else ()))):
                if (cell := self._cell(column, detail)) is not None:
                    cells[column.id], item = cell, item.without([detail])
                    break
        return cells, item

    def _cell(self, column: FieldDef, detail: str) -> Cell | None:
        """The cell that a detail gives a column, if it is about that column and holds a value that fits."""
        titles = (column.label.lower(), column.key)
        value: object
        if column.type is FieldType.CHECK:
            spellings = {name_key(t): True for t in titles} | {
                name_key(tr("not {column}", column=t)): False for t in titles
            }
            value = spellings.get(name_key(detail))
        else:
            rests = (detail[len(title) + 1 :] for title in titles if f"{detail} ".lower().startswith(f"{title} "))
            if (words := next(rests, detail if column is self._die else None)) is None:
                return None
            if column.type is FieldType.LINK:
                value = next(iter(links.targets(self._db, None, words).values()), None)
            else:
                value = whole_number(words) if column.type in (FieldType.NUMBER, FieldType.TRACK) else words
        with suppress(Refusal):
            return None if value is None else self._with_row({column.key: value}).cells[column.id, 1]
        return None

    def _with_row(self, values: Mapping[str, object]) -> FieldValues:
        """The values of a thing that has nothing but one row in this list. A value that does not fit is refused."""
        return changed(FieldValues(self._fields, {}), {self.key: [{"name": "-", **values}]}, int)


def kinds_with_lists(db: Connection) -> list[str]:
    field_sets = definitions.load(db).field_sets
    return [kind for kind, each in field_sets.items() if any(f.type is FieldType.LIST for f in each.fields.values())]


def item_lists(db: Connection, holder: Entity) -> list[_FieldList]:
    values = storage.values_of(db, holder)
    fields = values.fields.fields.values()
    return [_FieldList(db, holder, field, values) for field in fields if field.type is FieldType.LIST]
