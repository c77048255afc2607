"""Loading a web: the GM's relations, with the ties that families and games already know."""

import json
from collections.abc import Collection, Iterator

from sqlalchemy import Connection

from orxdesk.actions.registry import registry_of
from orxdesk.campaign import entities, file
from orxdesk.campaign.query_cache import cached_query
from orxdesk.features.families.actions import queries as families
from orxdesk.features.relations import storage
from orxdesk.features.relations.rules.ties import Tie, TieSort
from orxdesk.features.relations.rules.web import Node, Web, web_around
from orxdesk.features.relations.tie_source import TieSource
from orxdesk.rules.markup.secret_names import NameSort
from orxdesk.text import tr


@cached_query
def all_ties(db: Connection) -> list[Tie]:
    own = (Tie(each.a.id, each.b.id, each.label, secret=each.secret) for each in storage.all_relations(db))
    return [*own, *_kin(db), *registry_of(db).collect(TieSource, lambda source: source.ties(db))]


def _kin(db: Connection) -> Iterator[Tie]:
    known = families.load(db)
    yield from (Tie(*pair, tr("parent of"), TieSort.FAMILY) for pair in sorted(known.parentage))
    yield from (Tie(*pair, tr("married"), TieSort.FAMILY, mutual=True) for pair in sorted(known.marriages))


@cached_query
def tied_ids(db: Connection) -> set[int]:
    """The ids of every thing that has a tie."""
    return {key for tie in all_ties(db) for key in (tie.a_id, tie.b_id)}


def nodes(db: Connection, wanted: Collection[int]) -> dict[int, Node]:
    if not wanted:
        return {}
    kinds, tags, hidden = registry_of(db).kinds, entities.tags_by_entity(db), entities.hidden_among(db, wanted)
    listing = "SELECT id, kind, name FROM entity WHERE id IN (SELECT value FROM json_each(?))"
    return {
        key: Node(key, kind, name, kinds[kind].title, secret, tuple(tags.get(key, ())))
        for key, kind, name in file.query(db, listing, json.dumps(list(wanted)))
        for secret in [key in hidden or kinds[kind].name_sort is NameSort.PLAN]
    }


@cached_query
def load_web(db: Connection, centre_id: int) -> Web:
    """The web around a thing, or of `EVERYTHING`, as the GM has filtered it."""
    return web_around(centre_id, nodes(db, tied_ids(db) | {centre_id}), all_ties(db), storage.web_filter(db, centre_id))
