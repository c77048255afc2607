"""Which secret things each player knows of. These read the whole campaign, on any connection."""

from collections.abc import Collection, Mapping
from functools import cache

from sqlalchemy import Connection

from orxdesk.campaign import file
from orxdesk.campaign.audience import ALL_PLAYERS, Audience
from orxdesk.campaign.query_cache import cached_query
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.campaign.schema.columns import HELD_BY, STANDS_IN, owner_columns

FEWEST_TO_SHARE = 2
"""With fewer players, the copy for all holds no secret: the GM may not have added the others yet."""

_ROLES = "SELECT player_id, entity_id FROM main.player_role"
_ONE_ROLE = "SELECT 0 AS player_id, ?1 AS entity_id"
_TOLD = """SELECT player_id, entity_id FROM main.player_revelation
    UNION ALL SELECT player_id, buried_id FROM main.player_buried_secret"""


def own(db: Connection) -> dict[int, frozenset[int]]:
    """By the id of each player, the ids of what they play, of what holds it, and of what it holds and where."""
    return _by_player(db, _own_sql(_ROLES))


def known(db: Connection) -> dict[int, frozenset[int]]:
    """By the id of each player, the ids of the things that a mark of Secret does not hide from them."""
    return _by_player(db, f"{_own_sql(_ROLES)} UNION ALL {_TOLD}")


def members(audience: Audience, player_ids: Collection[int]) -> list[int]:
    """The players who must all know a secret before this audience gets it. If there are none, it gets no secrets."""
    if audience == ALL_PLAYERS:
        return list(player_ids) if len(player_ids) >= FEWEST_TO_SHARE else []
    return [key for key in player_ids if key == audience.player_id]


def roles_of(db: Connection, audience: Audience) -> list[frozenset[int]]:
    """For each player in an audience, the ids of what they play. It is empty in a campaign with no players."""
    if audience.role_id is not None:
        return [frozenset([audience.role_id])]
    return [ids for key, ids in _by_player(db, _ROLES).items() if audience.player_id in (None, key)]


def played_by(db: Connection, audience: Audience) -> frozenset[int]:
    """The ids of what the whole audience plays."""
    return _shared(audience, _by_player(db, _ROLES)) if audience.role_id is None else frozenset([audience.role_id])


def known_to(db: Connection, audience: Audience) -> frozenset[int]:
    """The ids of the things that a mark of Secret hides from nobody in the audience."""
    if audience.role_id is None:
        return _shared(audience, known(db))
    return frozenset(key for _, key in file.query(db, _own_sql(_ONE_ROLE), audience.role_id))


def _shared(audience: Audience, by_player: Mapping[int, frozenset[int]]) -> frozenset[int]:
    """The ids that every member of the audience has."""
    each = [by_player[key] for key in members(audience, by_player)]
    return frozenset.intersection(*each) if each else frozenset()


def with_owned(db: Connection, ids: Collection[int]) -> set[int]:
    """These ids, and those of all that belongs to them: a side's domains, and then those domains' units."""
    found = set(ids)
    pointers = _owners(db) if found else ()
    while owned := {key for key, owner in pointers if owner in found} - found:
        found |= owned
    return found


@cached_query
def _owners(db: Connection) -> list[tuple[int, int]]:
    """The id of each thing that belongs to another, with its owner's."""
    return file.query(db, _owners_sql())


@cache
def _owners_sql() -> str:
    columns = (column for table in all_tables().values() for column in owner_columns(table))
    return " UNION ALL ".join(f'SELECT id, "{column.name}" FROM main."{column.table.name}"' for column in columns)


@cached_query
def _by_player(db: Connection, pairs: str) -> dict[int, frozenset[int]]:
    found: dict[int, set[int]] = {key: set() for (key,) in file.query(db, "SELECT id FROM main.player")}
    for player_id, entity_id in file.query(db, pairs) if found else ():
        found[player_id].add(entity_id)
    return {key: frozenset(ids) for key, ids in found.items()}


@cache
def _own_sql(roles: str) -> str:
    parts = [roles]
    for table in all_tables().values():
        for holder in table.info.get(HELD_BY, ()):
            for played, also in ((holder, "id"), ("id", holder), (holder, table.info.get(STANDS_IN))):
                if also:
                    joined = f'({roles}) JOIN main."{table.name}" ON {played} = entity_id'
                    parts.append(f"SELECT player_id, {also} FROM {joined}")
    return " UNION ALL ".join(parts)
