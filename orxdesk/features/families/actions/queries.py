"""Loading every game's characters as people, and reading and writing their scores."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from sqlalchemy import Connection

from orxdesk.actions.context import Context
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.query_cache import BatchCache, cached_query, once_per_batch
from orxdesk.features.families import storage
from orxdesk.features.families.mortality import BodyChange, mortalities
from orxdesk.features.families.rules import tree
from orxdesk.features.families.rules.family import Families, Person
from orxdesk.features.families.rules.lurgie import Body
from orxdesk.features.families.storage import winters

_AT_A_TIME = 64


@cached_query
def load(db: Connection) -> Families:
    return storage.load(db, list(mortalities(db)))


@cached_query
def founders(db: Connection) -> list[tuple[Person, set[int]]]:
    """Each house's founder and the ids of its members, largest first."""
    return tree.founders(load(db))


def people(db: Connection, ids: Collection[int]) -> list[Person]:
    """Those with these ids, without reading the rest."""
    return storage.with_ids(db, mortalities(db), ids) if ids else []


def bodies(db: Connection, among: Iterable[Person | Entity]) -> dict[int, Body]:
    """The scores of those `among` these who have a Lurgie table, by id."""
    wanted = {each.id: each.kind for each in among}
    ids = frozenset(wanted)
    if BatchCache in db.info:
        # A print or an export asks once for each sheet, so it reads those with nearby ids too.
        ids = frozenset(key // _AT_A_TIME * _AT_A_TIME + n for key in wanted for n in range(_AT_A_TIME))
    found = {kind: once_per_batch(db, _bodies_of, kind, ids) for kind in set(wanted.values())}
    return {key: found[kind][key] for key, kind in wanted.items() if key in found[kind]}


def _bodies_of(db: Connection, kind: str, ids: frozenset[int]) -> Mapping[int, Body]:
    return mortalities(db)[kind].bodies(db, once_per_batch(db, winters.illnesses), ids)


def store_bodies(context: Context, changes: Sequence[BodyChange]) -> None:
    for kind, mortality in mortalities(context.db).items():
        if own := [each for each in changes if each.person.kind == kind]:
            mortality.store_bodies(context, own)
    winters.set_illnesses(context.db, {c.person.id: c.after.suffering(c.after.illness).illness for c in changes})
