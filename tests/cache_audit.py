"""Compares what an open campaign has cached with what a fresh load gives."""

import inspect
from collections.abc import Mapping, Sequence, Set

from orxdesk.actions.secrecy import player_view, read_as
from orxdesk.campaign import file
from orxdesk.campaign.query_cache import EVERY_ID, QueryCache, batch_cache
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.features.definitions.storage import Definitions
from orxdesk.rules.markup.secret_names import SecretNames
from orxdesk.values import compared_fields


def stale_results(campaign):
    """The loaders whose cached results are out of date, or have been altered by a caller."""
    with campaign.read() as db:
        cache = db.info[QueryCache]
        cache._catch_up()
        # A batch passes the cache by, and loads each thing once.
        with batch_cache(db, {}):
            return [
                f"{key[0].__module__}.{key[0].__name__}{key[1:]!r:.200}"
                for key, result in cache._results.items()
                if not _is_current(db, key, result)
            ]


def stale_views(campaign):
    """The audiences and tables for which a players' view that the campaign keeps open differs from a new one."""
    found = []
    for audience in campaign.readers:
        with read_as(campaign, audience) as kept, player_view(campaign, audience) as view, view.read() as new:
            found += [(audience, name) for name in all_tables() if _rows(kept, name) != _rows(new, name)]
    return found


def _rows(db, table):
    return file.query(db, f'SELECT * FROM "{table}"')


def _is_current(db, key, result):
    load, *given = key
    parameters = inspect.signature(load).parameters
    # A key has each keyword argument as a pair, after the others.
    named = [each for each in given if type(each) is tuple and len(each) == 2 and each[0] in parameters]
    fresh = load(db, *[EVERY_ID] * result.by_id, *given[: len(given) - len(named)], **dict(named))
    if result.by_id:
        return all(_same(result.value.get(n), fresh.get(n)) for n in {*fresh, *result.value} - result.stale)
    return _same(result.value, fresh)


def _same(a, b):
    """As `==`, but a mapping's order counts, and any two functions are alike."""
    if a is b or (callable(a) and callable(b) and not isinstance(a, type)):
        return True
    if isinstance(a, Mapping) and isinstance(b, Mapping):
        return _same(list(a.items()), list(b.items()))
    if type(a) is not type(b) or isinstance(a, Set | str | bytes):
        return a == b
    if isinstance(a, Sequence):
        return len(a) == len(b) and all(map(_same, a, b))
    fields = {SecretNames: ("_secret", "_public"), Definitions: ("games",)}.get(type(a)) or compared_fields(type(a))
    return all(_same(getattr(a, name), getattr(b, name)) for name in fields) if fields else a == b
