"""The roster's rows: each group followed by its members, and then the characters of no group."""

import json
from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct
from sqlalchemy import Connection

from orxdesk.actions.registry import registry_of
from orxdesk.campaign import entities, file
from orxdesk.campaign.query_cache import cached_query
from orxdesk.campaign.secrecy.player_view import without_sheets
from orxdesk.features.groups import storage as groups
from orxdesk.sheets.catalogue import standings
from orxdesk.text import counted, tr

_OF_KINDS = (
    "SELECT id, kind, name, player, portrait FROM entity WHERE kind IN (SELECT value FROM json_each(?)) ORDER BY id"
)


class RosterRow(Struct, frozen=True):
    """It has nothing that a sheet's figures bear on, so that an edit leaves a long roster as it is."""

    id: int
    kind: str
    name: str
    player: str
    portrait: str | None
    alive: bool = True
    group: "RosterRow | None" = None
    """The group that it is a member of."""

    @property
    def is_group(self) -> bool:
        return self.kind == groups.KIND


@cached_query
def roster_rows(db: Connection) -> dict[int, RosterRow]:
    """By id, in the roster's order."""
    kinds, hidden, dead = registry_of(db).character_kinds, without_sheets(db), _dead(db)
    named = {row[0]: RosterRow(*row) for row in file.query(db, _OF_KINDS, json.dumps([groups.KIND]))}
    group_of, members = groups.memberships(db), defaultdict[int, list[RosterRow]](list)
    for key, kind, name, player, portrait in file.query(db, _OF_KINDS, json.dumps(sorted(kinds))):
        if key not in hidden:
            group = group_of.get(key, 0)
            members[group].append(RosterRow(key, kind, name, player, portrait, key not in dead, named.get(group)))
    grouped = [row for group in named.values() for row in (group, *members[group.id])]
    return {row.id: row for row in (*grouped, *members[0])}


def roster_lines(db: Connection, rows: Iterable[RosterRow]) -> dict[int, str]:
    """What the roster says under these names, by id."""
    by_kind = defaultdict[str, list[int]](list)
    for row in rows:
        by_kind[row.kind].append(row.id)
    lines = {key: _group_line(db, key) for key in by_kind.pop(groups.KIND, ())}
    return lines | {key: each.line for kind, ids in by_kind.items() for key, each in standings(db, kind, ids).items()}


@cached_query
def _dead(db: Connection) -> set[int]:
    return {key for (key,) in file.query(db, "SELECT id FROM life WHERE died IS NOT NULL")}


def _group_line(db: Connection, group_id: int) -> str:
    members, group = {key for key, of in groups.memberships(db).items() if of == group_id}, entities.get(db, group_id)
    living = len((members - _dead(db)).difference(without_sheets(db)))
    held = len(groups.Stash(db, group).rows) if group else 0
    return " · ".join([counted(living, "{n} member", "{n} members"), *[tr("{n} in the stash", n=held)] * (held > 0)])
