"""A sheet as its rolls see it."""

from collections import ChainMap, Counter
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct

from orxdesk.features.definitions.rules.field_set import columns_of
from orxdesk.features.definitions.rules.structs import FieldType, RollDef, RollInput
from orxdesk.features.fields.rules.cells import in_formulas
from orxdesk.features.fields.rules.values import FieldValues
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.evaluation import Scope
from orxdesk.text import listed, name_key, tr
from orxdesk.values import replace

_EMPTY = {FieldType.DIE: "", FieldType.CHOICE: ""}


class Roller(Struct, frozen=True, kw_only=True):
    """Something that has rolls, with the values that they read."""

    id: int
    name: str
    rolls: Sequence[RollDef]
    scope: Scope

    @classmethod
    def of(cls, entity_id: int, name: str, values: FieldValues) -> "Roller":
        """An input that offers a section's fields or a list's rows gets those as its `choices`.

        The choice of a row is its place, and `scope` has its columns under `row_name`.
        """
        fields, cells = values.fields, dict[str, Any]()

        def with_choices(roll: RollDef, wanted: RollInput) -> RollInput:
            if wanted.section:
                offered = fields.offered(wanted, secrets=roll.secret)
                return replace(wanted, choices=_labelled((each.label, each.key) for each in offered))
            if not wanted.rows:
                return wanted
            rows, names = values.by_key[wanted.rows], fields.column_sorts(wanted)
            columns = [each for each in columns_of(fields.fields[wanted.rows]) if f"{wanted.key}.{each.key}" in names]
            for n, row in enumerate(rows):
                cells[row_name(wanted.rows, n)] = {
                    c.key: in_formulas(c, row[c.key] or _EMPTY.get(c.type, 0)) for c in columns
                }
            return replace(wanted, choices=_labelled((row["name"], n) for n, row in enumerate(rows)))

        rolls = [replace(r, inputs=tuple(with_choices(r, each) for each in r.inputs)) for r in fields.kind.rolls]
        return cls(id=entity_id, name=name, rolls=rolls, scope=ChainMap(cells, values.scope) if cells else values.scope)

    def roll(self, ref: str) -> RollDef:
        """The roll with this key or, failing that, this title in any letter case."""
        by_key = (roll for roll in self.rolls if roll.key == ref)
        by_title = (roll for roll in self.rolls if name_key(ref) in (name_key(roll.label), name_key(roll.key)))
        if found := next(by_key, None) or next(by_title, None):
            return found
        if not self.rolls:
            raise Refusal(tr("{name} has no rolls.", name=self.name))
        keys = listed(roll.key for roll in self.rolls)
        raise Refusal(tr("{name} has no roll “{roll}”. There are {keys}.", name=self.name, roll=ref, keys=keys))


def row_name(list_key: str, place: int | str) -> str:
    """What a scope calls a row of a list. No formula can spell it."""
    return f"{list_key}#{place}"


def _labelled(choices: Iterable[tuple[str, int | str]]) -> dict[str, int | str]:
    """The choices by their labels, of which any that repeats is numbered."""
    seen, labelled = Counter[str](), {}
    for label, value in choices:
        seen[name_key(label)] += 1
        labelled[label if (n := seen[name_key(label)]) == 1 else f"{label} ({n})"] = value
    return labelled
