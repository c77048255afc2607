"""Makes one rule set from another. Nothing here touches the campaign, so a change can be tried before it is made."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from orxdesk.features.definitions.actions.toml_file import converted
from orxdesk.features.definitions.rules.checking import Unsound, at, check_keys
from orxdesk.games.realm.rules.ruleset import structs as s
from orxdesk.games.realm.rules.ruleset.checking import check_rules
from orxdesk.games.realm.rules.ruleset.rule_set import Amendment, Entry, RuleSet, book_entries, rule_set
from orxdesk.refusal import Refusal
from orxdesk.rules.calendar import Season
from orxdesk.rules.naming import did_you_mean
from orxdesk.text import listed, tr

Own = dict[str, dict[str, Entry]]
_LISTS = ("seasons", "types", "resources", "actions", "boosts", "any_season", "troops")
_CODES = ("key", "role", "line", "each", "tone", "icon", *s.REFERS_TO, *_LISTS)


def require_sort(sort: str) -> None:
    if sort not in s.SORTS:
        raise Refusal(tr("There is no sort of rule “{sort}”. There are {all}.", sort=sort, all=listed(s.SORTS)))


def added(rules: RuleSet, sort: str, values: Mapping[str, Any], position: int | None = None) -> RuleSet:
    """The rules with a new definition, whose `key` is among the values."""
    require_sort(sort)
    entry = tidied(values)
    if not isinstance(key := entry.get("key"), str):
        raise Refusal(tr("A definition needs a key."))
    check_keys([key], sort, rules.catalogues[sort])
    return _sound(_with(rules.own, sort, entry, position))


def changed(rules: RuleSet, sort: str, key: str, values: Mapping[str, Any], position: int | None = None) -> RuleSet:
    """The rules with some keys of a definition changed. A null gives a key the book's value, or its default."""
    require_sort(sort)
    rules.catalogues[sort].find(key, retired=True)
    if (entry := rules.own[sort].get(key, {"key": key}) | tidied(values))["key"] != key:
        raise Refusal(tr("The key of a rule stays as it is. Change its title."))
    return _sound(_with(rules.own, sort, entry, position))


def without(rules: RuleSet, sort: str, key: str) -> RuleSet:
    """The rules without what the GM has written of a definition. One of the book's is as the book has it again."""
    return _sound(rules.own | {sort: {each: entry for each, entry in rules.own[sort].items() if each != key}})


def merged(rules: RuleSet, entries: Iterable[tuple[str, Entry]]) -> RuleSet:
    """The rules with those of a file. An entry changes only what it names, and nothing is removed.

    But when a file is read again, as its `[realm]` key tells, it replaces the definitions that are not the book's.
    """
    entries, own = list(entries), rules.own
    again = any(sort == s.ABOUT and entry["key"] in rules.about for sort, entry in entries)
    for sort, entry in entries:
        whole = again and not rules.is_book(sort, entry["key"])
        own = _with(own, sort, entry if whole else own[sort].get(entry["key"], {}) | entry)
    return _sound(own)


def tidied(values: Mapping[str, Any]) -> Entry:
    """The values with their keys and codes in small letters, and with a lone key made a list where one is wanted."""

    def code(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return [code(each) for each in value]
        return value.strip().lower() if isinstance(value, str) else value

    entry: Entry = {}
    for name, value in values.items():
        name = code(name)
        if name in _CODES:
            value = code([value] if name in _LISTS and isinstance(value, str) else value)
        elif isinstance(value, dict):
            value = {code(key): each for key, each in value.items()}
        elif name == "die" and isinstance(value, str) and code(value) in [f"d{n}" for n in s.DICE]:
            value = int(code(value)[1:])
        entry[name] = value
    return entry


def _with(own: Own, sort: str, entry: Entry, position: int | None = None) -> Own:
    """`own` with this entry, less whatever it says that would hold anyway. `position` counts from 1."""
    key, struct = entry["key"], s.SORTS[sort]
    given = {name: value for name, value in entry.items() if value is not None}
    with at(sort, key):
        rule = _converted(given, struct)
    book = book_entries().get(sort, {}).get(key)
    usual = msgspec.convert(book or {"key": key}, struct)
    kept = {"key": key} | {
        name: msgspec.to_builtins(getattr(rule, name))
        for name in given
        # The order of a gain is that of its dice, so it counts.
        if repr(getattr(rule, name)) != repr(getattr(usual, name))
        and (isinstance(getattr(rule, name), dict) or getattr(rule, name) != getattr(usual, name))
    }
    keys = [each for each in own[sort] if each != key]
    if not book or len(kept) > 1:
        keys.insert([*own[sort], key].index(key) if position is None else position - 1, key)
    return own | {sort: {each: kept if each == key else own[sort][each] for each in keys}}


def _converted(entry: Entry, struct: type[s.Rule]) -> s.Rule:
    for name in (each for each in entry if each not in struct.__struct_fields__):
        raise Unsound(
            (name,),
            tr("“{key}” does not take “{name}”.", key=entry["key"], name=name)
            + did_you_mean(name, struct.__struct_fields__),
        )
    if isinstance(seasons := entry.get("seasons"), list | tuple):
        for season in (each for each in seasons if each not in list(Season)):
            problem = tr("There is no season “{season}”. There are {all}.", season=season, all=listed(Season))
            raise Unsound(("seasons",), problem)
    for name in (*s.COSTS, *s.GAINS):
        amounts = entry.get(name, {})
        if not isinstance(amounts, dict) or not all(type(each) in (int, str) for each in amounts.values()):
            example = '{ food = 1, goods = "d3" }'
            problem = "“{name}” gives each resource a whole number or a formula, as in {example}."
            raise Unsound((name,), tr(problem, name=name, example=example))
    return converted(entry, struct, strict=False)


def _sound(own: Own) -> RuleSet:
    # In the order in which the campaign gives them back, so that equal rules are one object.
    rules = rule_set(tuple(Amendment.of(sort, entry) for sort in sorted(own) for entry in own[sort].values()))
    check_rules(rules)
    return rules
