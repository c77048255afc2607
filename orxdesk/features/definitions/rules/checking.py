"""Refuses a game whose definitions are not sound, and says where."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

from orxdesk.features.definitions.rules.field_set import COUNTED, FieldSet, columns_of, formulas_of, parsed
from orxdesk.features.definitions.rules.roll_formulas import DICE, MODIFIER, TOTAL, formula_of
from orxdesk.features.definitions.rules.structs import (
    MOST_BOXES,
    FieldDef,
    FieldType,
    GameDef,
    KindDef,
    Outcome,
    RollDef,
    RollInput,
)
from orxdesk.refusal import Refusal
from orxdesk.rules.dice import notation
from orxdesk.rules.dice.expression import Dice, Name
from orxdesk.rules.dice.formula import Sort
from orxdesk.rules.dice.formula_parser import is_key
from orxdesk.rules.dice.lookup import Lookup
from orxdesk.text import name_key, tr

Place = tuple[str | int, ...]
"""The way to a definition in a game file, such as `("kind", "delver", "field", "hp", "max")`."""
_UNREAD_KEY = re.compile("[a-z0-9][a-z0-9_-]*")
_NEEDED = {FieldType.TRACK: "boxes", FieldType.FORMULA: "formula", FieldType.CHOICE: "choices"}


class Unsound(Refusal):
    def __init__(self, place: Place, problem: str, mistake: notation.NotationError | None = None) -> None:
        where = " › ".join(str(step + 1 if isinstance(step, int) else step) for step in place[1::2])
        super().__init__(f"{where}: {problem}" if where else problem)
        self.place, self.problem = place, problem
        self.mistake = mistake
        """The place in a formula, if the problem has one."""


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    """Gives any refusal inside it this place, ahead of any that it has."""
    try:
        yield
    except Unsound as inner:
        raise Unsound((*place, *inner.place), inner.problem, inner.mistake) from None
    except Refusal as refusal:
        raise Unsound(place, str(refusal), refusal if isinstance(refusal, notation.NotationError) else None) from None


@lru_cache(maxsize=256)
def die_of(text: str) -> Dice:
    """The one group of dice that a die field holds."""
    if not isinstance(dice := notation.parse(text), Dice):
        raise Refusal(tr("“{text}” is not a die, such as d8 or 2d6.", text=text))
    return dice


def typed_die(text: str) -> str:
    """A die as it is stored, however it was typed, or a refusal."""
    die_of(spelt := "".join(text.split()).lower().replace("df", "dF"))
    return spelt


def check_keys(keys: Iterable[str], sort: str, taken: Collection[str] = ()) -> None:
    """Refuse a key that is used twice, or that a formula could not read if it is of a sort that formulas read."""
    seen = set(taken)
    for key in keys:
        with at(sort, key, "key"):
            if not (is_key(key) or (sort in ("game", "kind", "roll") and _UNREAD_KEY.fullmatch(key))):
                template = "“{key}” cannot be a key. Use small letters, digits and _, and no word of formulas or dice."
                raise Refusal(tr(template, key=key))
            if key in seen:
                raise Refusal(tr("The key “{key}” is in use already.", key=key))
        seen.add(key)


def check_game(game: GameDef) -> None:
    check_keys(game.lookups, "lookup")
    for key, rows in game.lookups.items():
        with at("lookup", key):
            Lookup.of(rows)
    check_keys((kind.key for kind in game.kinds), "kind")
    for kind in game.kinds:
        with at("kind", kind.key):
            check_kind(kind, game.lookups)


def check_kind(kind: KindDef, lookups: Mapping[str, Mapping[str, int]]) -> None:
    check_keys((each.key for each in kind.fields), "field", lookups)
    check_keys((each.key for each in kind.rolls), "roll")
    fields = FieldSet(kind, lookups)
    for each in kind.fields:
        with at("field", each.key):
            _check_field(each, fields.sorts)
            _check_columns(each, fields)
    try:
        _ = fields.order
    except notation.NotationError as circle:
        raise Unsound(_place_of(circle, kind), str(circle), circle) from None
    for roll in kind.rolls:
        with at("roll", roll.key):
            _check_roll(roll, fields)
    for name, written in (("dead", kind.dead), ("bedridden", kind.bedridden), ("out", kind.out)):
        with at(name):
            if written:
                parsed(written).check(fields.sorts)
    with at("initiative"):
        parsed(kind.initiative or 0).check(fields.sorts, dice=True)
    with at("lurgie"):
        scores = {key for key in kind.lurgie if fields.field(key).type in (FieldType.NUMBER, FieldType.GAUGE)}
        if kind.lurgie and not len(scores & fields.fields.keys()) == len(kind.lurgie) in (4, 7):
            raise Refusal(tr("Ageing needs three abilities or six and then the hit points, each a number or a gauge."))
        if fields.secret_keys & scores:
            raise Refusal(tr("A field that age wears down cannot be secret, since the chronicle tells each winter."))


def _place_of(circle: notation.NotationError, kind: KindDef) -> Place:
    """Where a formula of a circle is written. Some of its steps, such as a gauge's starting full, are not."""
    names = set(re.findall(r"[\w.]+(?= →)", circle.problem))
    for field in kind.fields:
        for name in formulas_of(field):
            if (field.key if name in ("start", "formula") else f"{field.key}.max") in names:
                return "field", field.key, name
        for column in (each for each in field.columns if f"{field.key}.{each.key}" in names):
            return "field", field.key, "columns", column.key, "formula"
    return ()


def _check_field(field: FieldDef, sorts: Mapping[str, Sort]) -> None:
    if (needed := _NEEDED.get(field.type)) and getattr(field, needed) in (None, "", ()):
        raise Refusal(tr("A {type} field needs “{key}”.", type=field.type, key=needed))
    for name, written in formulas_of(field).items():
        with at(name):
            parsed(written).check(sorts, dice=name == "start")
    if field.type is FieldType.GAUGE and field.follows:
        with at("follows"):
            if sorts.get(field.follows) is not Sort.NUMBER or field.follows == field.key:
                raise Refusal(
                    tr("A gauge follows another field that is a number, and “{key}” is none.", key=field.follows)
                )
        with at("by"):
            parsed(field.by or 0).check(sorts)
    with at("boxes"):
        if field.type is FieldType.TRACK and isinstance(field.boxes, int) and not 1 <= field.boxes <= MOST_BOXES:
            raise Refusal(tr("A track has from 1 to {most} boxes.", most=MOST_BOXES))
    with at("choices"):
        _check_choices(field.choices)
    with at("start"):
        if field.start not in (None, "") and field.type is FieldType.DIE:
            die_of(str(field.start))
        if field.start not in (None, "") and field.type is FieldType.CHOICE and str(field.start) not in field.choices:
            raise Refusal(tr("“{start}” is not one of its choices.", start=field.start))


def _check_choices(choices: Collection[str]) -> None:
    if len({name_key(each) for each in choices} - {""}) < len(choices):
        raise Refusal(tr("No choice can be empty, or the same as another."))


def _check_columns(field: FieldDef, fields: FieldSet) -> None:
    check_keys((each.key for each in field.columns), "columns", ["name"])
    for column in field.columns:
        with at("columns", column.key):
            if column.type in (FieldType.LIST, FieldType.GAUGE) or column.columns:
                raise Refusal(tr("A column cannot be a list or a gauge."))
    for column in columns_of(field):
        with at("columns", column.key):
            _check_field(column, fields.row_sorts(field))
            for name, written in formulas_of(column).items():
                if name != "formula" and (parsed(written).names or parsed(written).has_dice({})):
                    raise Refusal(tr("In a column, “{key}” is a plain number.", key=name))


def _check_roll(roll: RollDef, fields: FieldSet) -> None:
    check_keys((each.key for each in roll.inputs), "inputs", (MODIFIER, TOTAL, DICE))
    sheet = {MODIFIER: Sort.NUMBER} | fields.sorts
    sorts, settable = dict(sheet), {key for key, each in fields.fields.items() if each.type in COUNTED}
    for each in roll.inputs:
        with at("inputs", each.key):
            names, targets = _check_input(each, sheet, fields)
        sorts, settable = sorts | names, settable | targets
    with at("formula"):
        parsed(formula_of(roll)).check(sorts, dice=True)
    with at("needs"):
        parsed(roll.needs or 1).check(sorts)
    for n, outcome in enumerate(roll.outcomes):
        with at("outcomes", n):
            _check_outcome(outcome, fields, settable, sorts | {TOTAL: Sort.NUMBER, DICE: Sort.LIST})


def _check_input(wanted: RollInput, sorts: Mapping[str, Sort], fields: FieldSet) -> tuple[dict[str, Sort], set[str]]:
    """Check its choices. Return the names that it gives the roll, and those of them that an outcome can set."""
    if sum(map(bool, (wanted.choices, wanted.section, wanted.rows))) > 1:
        raise Refusal(tr("It offers its own choices, a section’s fields or a list’s rows, but only one of those."))
    if wanted.rows:
        if sorts.get(wanted.rows) is not Sort.LIST:
            raise Refusal(tr("There is no list “{key}” to choose a row of.", key=wanted.rows))
        counted = (each for each in fields.fields[wanted.rows].columns if each.type in COUNTED)
        return fields.column_sorts(wanted), {f"{wanted.key}.{each.key}" for each in counted}
    if wanted.section:
        if not (offered := fields.offered(wanted, secrets=True)):
            raise Refusal(tr("There is no section “{section}” with numbers to choose from.", section=wanted.section))
        has_dice = any(each.type is FieldType.DIE for each in offered)
        return {wanted.key: Sort.DIE if has_dice else Sort.NUMBER}, {wanted.key}
    _check_choices(wanted.choices)
    chosen = [parsed(written) for written in wanted.choices.values()]
    for each in chosen:
        each.check(sorts, dice=isinstance(each.tree, Dice | Name))
    are_fields = bool(chosen) and all(each.text.strip() in fields.fields for each in chosen)
    sort = Sort.DIE if any(each.has_dice(sorts) for each in chosen) else Sort.NUMBER
    return {wanted.key: sort}, {wanted.key} if are_fields else set()


def _check_outcome(outcome: Outcome, fields: FieldSet, settable: Collection[str], sorts: Mapping[str, Sort]) -> None:
    parsed(outcome.when or 1).check(sorts)
    for key, written in outcome.set.items():
        if key not in settable:
            raise Refusal(tr("An outcome sets a number, a gauge, a track or a check, and “{key}” is none.", key=key))
        parsed(written).check(sorts, dice=True)
    if outcome.then and outcome.then not in fields.rolls:
        raise Refusal(tr("There is no roll “{key}” to follow this one.", key=outcome.then))
