"""Works out the formulas of the rules for one domain. `ruleset/names.py` lists what they may read.

One that cannot be worked out, as when it divides by zero, raises `NotationError`.
"""

from collections.abc import Callable
from functools import lru_cache

from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.structs import Rule
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.evaluation import Face
from orxdesk.rules.dice.formula import formula
from orxdesk.rules.dice.formula_odds import totals
from orxdesk.rules.dice.lookup import Lookup
from orxdesk.rules.dice.notation import NotationError
from orxdesk.rules.dice.source import RandomDice, Wanted
from orxdesk.rules.referee import Referee
from orxdesk.text import tr

Values = tuple[int | Lookup, ...]
"""What the names in a formula stand for, in their order. Results are cached by these."""
LARGEST_AMOUNT = 1_000_000
_SAMPLES = 200
_FACTS: dict[str, Callable[[Realm, Domain], int]] = {
    "year": lambda realm, domain: realm.date.year,
    "seasons_a_year": lambda realm, domain: realm.seasons_a_year,
    "coastal": lambda realm, domain: domain.coastal,
    "free_city": lambda realm, domain: domain.free_city,
    "besieged": lambda realm, domain: realm.besieged(domain),
    "harvested": lambda realm, domain: domain.harvested_in == realm.date.year,
    "black_die": lambda realm, domain: domain.black_die,
    "white_die": lambda realm, domain: domain.white_die,
    "neighbours": lambda realm, domain: len(realm.roads(domain.id)),
    "rivals": lambda realm, domain: sum(realm.hostile(d.side_id, domain.side_id) for d in realm.neighbours(domain)),
    "invaders": lambda realm, domain: len(realm.enemies_at(domain.id, domain.side_id)),
    "garrison": lambda realm, domain: sum(unit.side_id == domain.side_id for unit in realm.units_at(domain.id)),
    "buildings": lambda realm, domain: sum(perk.building for perk in realm.perks_of(domain)),
}


def holds(realm: Realm, domain: Domain, condition: str) -> bool:
    """Whether a condition is true of a domain. An empty one is."""
    return not condition or _value(condition, _values(realm, domain, condition)) != 0


def rolled(realm: Realm, referee: Referee, domain: Domain, written: str | int, rule: Rule, faces: list[Face]) -> int:
    """What a formula comes to. Any dice are asked for in the name of the rule, and added to `faces`."""
    if isinstance(written, int):
        return _limited(written)
    values = _values(realm, domain, written)
    if not has_dice(written):
        return _value(written, values)
    purpose = tr("{rule} in {domain}", rule=rule.label, domain=domain.name)
    total, thrown = formula(written).roll(
        _scope(written, values), lambda dice: referee.roll_together([Wanted(die.sides, purpose) for die in dice])
    )
    faces += thrown
    return _limited(total)


def highest(realm: Realm, domain: Domain, written: str | int) -> int:
    """The most that a formula can come to."""
    return _limited(written) if isinstance(written, int) else _highest(written, _values(realm, domain, written))


def average(realm: Realm, domain: Domain, written: str | int) -> float:
    """About what a formula comes to in the long run. It is the same each time that it is asked."""
    return written if isinstance(written, int) else _average(written, _values(realm, domain, written))


@lru_cache(maxsize=4096)
def has_dice(written: str | int) -> bool:
    return isinstance(written, str) and formula(written).has_dice({})


def _values(realm: Realm, domain: Domain, text: str) -> Values:
    return tuple([_read(realm, domain, name) for name in _names(text)])


def _read(realm: Realm, domain: Domain, name: str) -> int | Lookup:
    rules = realm.rules
    if name in rules.resources:
        return realm.held(domain, name)
    if name in rules.figures:
        return rules.lookups.get(name) or rules.figures[name].value
    if name in _FACTS:
        return int(_FACTS[name](realm, domain))
    prefix, _, key = name.partition(".")
    if prefix == "perk":
        return int(key in domain.perks and not rules.perks[key].retired)
    return int(key == (domain.type if prefix == "type" else realm.date.season))


@lru_cache(maxsize=4096)
def _names(text: str) -> tuple[str, ...]:
    return tuple({name.key: None for name in formula(text).names})


def _scope(text: str, values: Values) -> dict[str, int | Lookup]:
    return dict(zip(_names(text), values, strict=True))


@lru_cache(maxsize=16_384)
def _value(text: str, values: Values) -> int:
    return _limited(formula(text).value(_scope(text, values)))


@lru_cache(maxsize=4096)
def _highest(text: str, values: Values) -> int:
    if not has_dice(text):
        return _value(text, values)
    try:
        return _limited(max(totals(formula(text), _scope(text, values))))
    except NotationError:
        raise
    except Refusal as refusal:
        raise NotationError(text, 0, str(refusal)) from None


@lru_cache(maxsize=16_384)
def _average(text: str, values: Values) -> float:
    if not has_dice(text):
        return _value(text, values)
    scope, dice = _scope(text, values), RandomDice(0)
    return sum(_limited(formula(text).roll(scope, dice.roll)[0]) for _ in range(_SAMPLES)) / _SAMPLES


def _limited(amount: int) -> int:
    return LARGEST_AMOUNT if amount > LARGEST_AMOUNT else -LARGEST_AMOUNT if amount < -LARGEST_AMOUNT else amount
