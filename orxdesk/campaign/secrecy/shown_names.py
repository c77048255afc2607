"""The names of things as players read them. Each is redacted only when it is asked for."""

import json
from collections import defaultdict
from collections.abc import Iterable

from orxdesk.campaign import file
from orxdesk.campaign.secrecy.declarations import Scope, SqlFunction
from orxdesk.rules.markup.redaction import UNNAMED
from orxdesk.text import name_key

HAS_NAME_KEY = "id IN (SELECT value FROM json_each(ids_named(?)))"
"""Stands for `name_key = ?`, which on the players' connection would redact every name to compare it."""
_NAMES = "SELECT id, name FROM main.entity"


def _shown_name(scope: Scope, name: str) -> str:
    return scope.redact(name) or UNNAMED


def _shown_key(scope: Scope, name: str) -> str:
    return name_key(_shown_name(scope, name))


def _ids_named(scope: Scope, key: str) -> str:
    """As JSON, the ids of the things whose names players read with this key.

    Redaction changes a name only by taking out markup or by putting in `UNNAMED`, so few others need be tried.
    """
    if UNNAMED in key:
        return json.dumps(scope.once(_all_by_key).get(key, []))
    spelt_so = _by_key(scope, file.query(scope.db, f"{_NAMES} WHERE name_key = ?", key))
    return json.dumps([*spelt_so.get(key, ()), *scope.once(_punctuated_by_key).get(key, ())])


def _all_by_key(scope: Scope) -> dict[str, list[int]]:
    return _by_key(scope, file.query(scope.db, _NAMES))


def _punctuated_by_key(scope: Scope) -> dict[str, list[int]]:
    return _by_key(scope, (row for row in file.query(scope.db, _NAMES) if not row[1].replace(" ", "").isalnum()))


def _by_key(scope: Scope, named: Iterable[tuple[int, str]]) -> dict[str, list[int]]:
    found = defaultdict(list)
    for entity_id, name in named:
        found[_shown_key(scope, name)].append(entity_id)
    return found


DECLARATIONS = (
    SqlFunction("shown_name", _shown_name),
    SqlFunction("shown_key", _shown_key),
    SqlFunction("ids_named", _ids_named),
)
