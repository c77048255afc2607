"""Which things players do not know of, and their names. These read the whole campaign, on any connection."""

import json
from collections.abc import Container
from functools import lru_cache
from operator import itemgetter

from sqlalchemy import Connection

from orxdesk.campaign import file
from orxdesk.campaign.audience import Audience
from orxdesk.campaign.query_cache import cached_by_id, cached_query, selected_ids
from orxdesk.campaign.secrecy import knowledge
from orxdesk.rules.markup.redaction import LinkJudge
from orxdesk.rules.markup.secret_names import Name, NameSort, SecretNames

Sorts = frozenset[tuple[str, NameSort]]
"""The sort of name that each kind of entity has. Things of a kind whose names are a `PLAN` are the GM's alone."""

_NAMES = """SELECT id, kind, name, 0, '' FROM main.entity WHERE id {0}
    UNION ALL SELECT id, kind, name, 1, '' FROM main.buried_secret WHERE id {0}
    UNION ALL SELECT id, kind, former.name, 0, entity.name
        FROM main.former_name AS former JOIN main.entity USING (id) WHERE id {0}
    UNION ALL SELECT id, kind, former.name, 1, buried_secret.name
        FROM main.former_name AS former JOIN main.buried_secret USING (id) WHERE id {0}"""


@cached_query
def hidden_ids(db: Connection, sorts: Sorts, audience: Audience) -> frozenset[int]:
    """The ids of secret things, prepared ones, those deleted while hidden, and whatever belongs to any of these.

    The secrets that the whole audience knows are not among them.
    """
    plans = json.dumps(sorted(kind for kind, sort in sorts if sort is NameSort.PLAN))
    known = knowledge.known_to(db, audience)
    present, buried = (
        (selected_ids(db, f"SELECT id FROM main.{table} WHERE {is_secret}") - known)
        | selected_ids(db, f"SELECT id FROM main.{table} WHERE kind IN (SELECT value FROM json_each(?))", plans)
        for table, is_secret in (("entity", "secret = 1"), ("buried_secret", "1"))
    )
    return buried.union(knowledge.with_owned(db, present))


@cached_query
def load(db: Connection, sorts: Sorts, audience: Audience) -> SecretNames:
    """The names of hidden things, and of the public things that may share them."""
    if not (hidden := hidden_ids(db, sorts, audience)):
        return _indexed(frozenset(), frozenset())
    names = _names(db, sorts)
    secret = frozenset([name for key in hidden for name in names.get(key, ())])
    return _indexed(secret, _present_names(db, sorts) - secret)


@cached_query
def _present_names(db: Connection, sorts: Sorts) -> frozenset[Name]:
    return frozenset(map(itemgetter(0), _names(db, sorts).values()))


@cached_by_id
def _names(db: Connection, wanted: str, sorts: Sorts) -> dict[int, tuple[Name, ...]]:
    """The name of each thing, and then its former ones."""
    sort_of, found = dict(sorts), dict[int, tuple[Name, ...]]()
    for key, kind, name, deleted, current in file.query(db, _NAMES.format(wanted)):
        found[key] = (*found.get(key, ()), Name(name, sort_of.get(kind, NameSort.TITLE), bool(deleted), current, key))
    return found


def link_judge(db: Connection, source_id: int | None, hidden: Container[int]) -> LinkJudge:
    """Tells which links in the notes of an entity are tied to a hidden thing."""
    ties = "SELECT name_key, pin, target_id FROM main.note_link WHERE source_id = ? AND target_id NOT NULL"
    tied = {(name, pin): target in hidden for name, pin, target in file.query(db, ties, source_id)}
    return lambda link: tied.get(link.key)


@lru_cache(maxsize=4)
def _indexed(secret: frozenset[Name], public: frozenset[Name]) -> SecretNames:
    """The same object for the same names, by which its users know that nothing has changed."""
    return SecretNames(secret, public)
