"""A kind's fields made ready for use: the names that formulas may read, the order to work them out in, and secrets."""

from collections.abc import Mapping
from functools import cached_property

from orxdesk.features.definitions.rules.roll_formulas import names_used
from orxdesk.features.definitions.rules.structs import FieldDef, FieldType, KindDef, RollDef, RollInput, with_columns
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.formula import Formula, Sort, formula, in_order
from orxdesk.rules.dice.lookup import Lookup
from orxdesk.text import listed, name_key, tr

COUNTED = (FieldType.NUMBER, FieldType.GAUGE, FieldType.TRACK, FieldType.CHECK)
"""The types whose `start` is a formula."""
BOUNDED = (FieldType.GAUGE, FieldType.TRACK)
"""The types that have a `key.max`."""
_RATINGS = (FieldType.NUMBER, FieldType.GAUGE, FieldType.TRACK, FieldType.FORMULA, FieldType.DIE)
_SORTS = dict.fromkeys((*COUNTED, FieldType.CHOICE, FieldType.FORMULA), Sort.NUMBER) | {
    FieldType.DIE: Sort.DIE,
    FieldType.LIST: Sort.LIST,
}


def parsed(written: str | int) -> Formula:
    """The formula that a definition gives as text, a number, or true or false."""
    return formula(written if isinstance(written, str) else str(int(written)))


def formulas_of(field: FieldDef) -> dict[str, str | int]:
    """The formulas that a field's type uses, by their attribute."""
    used = {
        "start": field.start if field.type in COUNTED else None,
        "max": field.max if field.type is FieldType.GAUGE else None,
        "boxes": field.boxes if field.type is FieldType.TRACK else None,
        "formula": field.formula if field.type is FieldType.FORMULA else None,
    }
    return {name: written for name, written in used.items() if written is not None and written != ""}


def columns_of(field: FieldDef) -> tuple[FieldDef, ...]:
    return field.columns if field.type is FieldType.LIST else ()


class FieldSet:
    """The fields and rolls of one kind, with its game's lookups."""

    def __init__(self, kind: KindDef, lookups: Mapping[str, Mapping[str, int]]) -> None:
        self.kind, self._lookups = kind, lookups
        self.fields = {each.key: each for each in kind.fields}
        self.rolls = {each.key: each for each in kind.rolls}

    def field(self, key: str) -> FieldDef:
        """The field with this key or title, in any letter case."""
        named = (each for each in self.fields.values() if name_key(key) in (each.key, name_key(each.label)))
        if found := self.fields.get(key) or next(named, None):
            return found
        others = tr(" There are {keys}.", keys=listed(self.fields)) if self.fields else ""
        raise Refusal(tr("There is no field “{key}”.", key=key) + others)

    @cached_property
    def lookups(self) -> dict[str, Lookup]:
        return {key: Lookup.of(rows) for key, rows in self._lookups.items()}

    @cached_property
    def sorts(self) -> dict[str, Sort]:
        """Every name that a formula may read."""
        sorts = dict.fromkeys(self._lookups, Sort.LOOKUP)
        for key, each in self.fields.items():
            if each.type in _SORTS:
                sorts[key] = _SORTS[each.type]
            if each.type in BOUNDED:
                sorts[f"{key}.max"] = Sort.NUMBER
            sorts |= {f"{key}.{c.key}": Sort.LIST for c in columns_of(each) if _SORTS.get(c.type) is Sort.NUMBER}
        return sorts

    def row_sorts(self, field: FieldDef) -> dict[str, Sort]:
        """The names that a column's formula may read. A column hides a field with the same key."""
        return self.sorts | {column.key: _SORTS[column.type] for column in field.columns if column.type in _SORTS}

    @cached_property
    def sources(self) -> dict[str, Formula]:
        """For each name that a formula gives, or gives a start to, that formula. Columns are spelt in full."""
        found: dict[str, Formula] = {}
        for key, each in self.fields.items():
            own = formulas_of(each)
            found |= {key if name in ("start", "formula") else f"{key}.max": parsed(own[name]) for name in own}
            if each.type is FieldType.GAUGE and own.keys() == {"max"}:
                found[key] = formula(f"{key}.max")
            elif each.type is FieldType.GAUGE and "max" not in own:
                found[f"{key}.max"] = formula(key)
            for column in columns_of(each):
                if (written := formulas_of(column).get("formula")) is not None:
                    found[f"{key}.{column.key}"] = _spelt_in_full(parsed(written), each)
        return found

    @cached_property
    def derived(self) -> frozenset[str]:
        """The keys of the formula fields."""
        return frozenset(key for key, each in self.fields.items() if each.type is FieldType.FORMULA)

    @cached_property
    def derived_maxima(self) -> frozenset[str]:
        """The keys of the gauges whose maximum is a formula."""
        gauges = (each for each in self.fields.values() if each.type is FieldType.GAUGE)
        return frozenset(each.key for each in gauges if "max" in formulas_of(each))

    @cached_property
    def linking(self) -> frozenset[str]:
        """The keys of the links, and of the lists with a column of links."""
        links = (path for path, each in with_columns(self.kind) if each.type is FieldType.LINK)
        return frozenset(path.partition(".")[0] for path in links)

    @cached_property
    def rolled(self) -> frozenset[str]:
        """The names of those `sources` that have dice."""
        return frozenset(name for name, source in self.sources.items() if source.has_dice(self.sorts))

    @cached_property
    def order(self) -> list[str]:
        """The names of `sources`, each after those that it reads. A circle is refused."""
        return in_order(self.sources)

    @cached_property
    def secret_keys(self) -> frozenset[str]:
        """The fields and `list.column`s that are secret, or from which a secret one could be worked out."""
        paths = dict(with_columns(self.kind))
        readers: dict[str, set[str]] = {key: {f"{key}.{c.key}" for c in each.columns} for key, each in paths.items()}
        for name, source in self.sources.items():
            for read in source.names:
                readers.setdefault(self._path(read.key), set()).add(self._path(name))
        for key, each in self.fields.items():
            if each.type is FieldType.GAUGE and each.follows:
                for name in (each.follows, *(read.key for read in parsed(each.by or 0).names)):
                    readers.setdefault(self._path(name), set()).add(key)
        secret = set(waiting := [key for key, each in paths.items() if each.secret])
        while waiting:
            waiting += (more := readers.get(waiting.pop(), set()) - secret)
            secret |= more
        return frozenset(secret)

    def reads_secret(self, written: str | int) -> bool:
        return written != "" and any(self._path(name.key) in self.secret_keys for name in parsed(written).names)

    def is_secret(self, roll: RollDef) -> bool:
        """Whether a roll is marked secret, or would give a secret field away."""
        lists = {each.key: each.rows for each in roll.inputs if each.rows}
        used = (name.partition(".") for name in names_used(roll))
        names = [*lists.values(), *(lists.get(key, key) + dot + rest for key, dot, rest in used)]
        offers_none = any(each.section and not self.offered(each) for each in roll.inputs)
        return roll.secret or offers_none or any(map(self.reads_secret, names))

    def offered(self, wanted: RollInput, *, secrets: bool = False) -> list[FieldDef]:
        """The numbers and dice in an input's `section`. Secret ones are left out, unless it is for `secrets`."""
        own = (each for each in self.fields.values() if each.section == wanted.section)
        usable = (each for each in own if each.type in _RATINGS)
        return [each for each in usable if secrets or each.key not in self.secret_keys]

    def column_sorts(self, wanted: RollInput) -> dict[str, Sort]:
        """The names by which a roll reads the row that is chosen for an input."""
        columns = columns_of(self.fields[wanted.rows])
        return {f"{wanted.key}.{each.key}": _SORTS[each.type] for each in columns if each.type in _SORTS}

    def _path(self, name: str) -> str:
        """The field or the column that a name in a formula reads."""
        key = name.partition(".")[0]
        return key if key in self.fields and self.fields[key].type in BOUNDED else name


def _spelt_in_full(source: Formula, field: FieldDef) -> Formula:
    text, columns = source.text, {column.key for column in field.columns}
    for name in sorted(source.names, key=lambda name: -name.at):
        if name.key in columns:
            text = f"{text[: name.at]}{field.key}.{text[name.at :]}"
    return formula(text)
