"""Loads and stores definitions."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, cast

import msgspec
from sqlalchemy import Connection, select

from orxdesk.actions.registry import Registry
from orxdesk.campaign import file
from orxdesk.campaign.known_kinds import known_kinds
from orxdesk.campaign.query_cache import cached_query
from orxdesk.campaign.rows import Rows, Values, read_rows, row_of, write_difference
from orxdesk.campaign.secrecy.declarations import Scope
from orxdesk.features.definitions.rules.structs import HOUSE, FieldDef, GameDef, KindDef, LookupRows, RollDef
from orxdesk.features.definitions.schema import definition
from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk.values import replace

with lazy_imports():
    from orxdesk.features.definitions.rules import built_in as built_in_games
    from orxdesk.features.definitions.rules.built_in import BuiltInKinds, check_with_built_in, field_set_of
    from orxdesk.features.definitions.rules.field_set import FieldSet

RULES = "rules:"
"""Begins the `owner` of a built-in game's rules, which that game reads and checks."""
_SELECT = f"SELECT id, owner, sort, body FROM {{table}} WHERE owner NOT GLOB '{RULES}*' ORDER BY position, id"


class Stored(NamedTuple):
    """One definition among a built-in game's rules."""

    sort: str
    key: str
    position: int
    secret: bool
    body: str


class _LookupDef(msgspec.Struct):
    key: str
    rows: LookupRows


_SORTS = {"game": GameDef, "kind": KindDef, "field": FieldDef, "roll": RollDef, "lookup": _LookupDef}


class Definitions:
    """A campaign's definitions. It is the same object for as long as they are unchanged."""

    def __init__(self, games: Iterable[GameDef], registry: Registry | None = None) -> None:
        """With a `registry`, it also has the fields of the built-in games that are made of definitions."""
        self._registry = registry
        self.games: Mapping[str, GameDef] = {HOUSE: GameDef(key=HOUSE)} | {game.key: game for game in games}
        self.game_of_kind = {kind.key: game for game in self.games.values() for kind in game.kinds}

    @cached_property
    def built_in(self) -> BuiltInKinds:
        games = self._registry.extensions(built_in_games.BuiltInGame) if self._registry else []
        return {kind.key: each for each in games for kind in each.game.kinds}

    @cached_property
    def shown_apart(self) -> Mapping[str, Collection[str]]:
        return {key: each.shown_apart for key, each in self.built_in.items()}

    @cached_property
    def field_sets(self) -> Mapping[str, FieldSet]:
        games = dict.fromkeys(self.built_in.values())
        return {kind.key: FieldSet(kind, each.game.lookups) for each in games for kind in each.game.kinds} | {
            kind.key: field_set_of(kind, game, self.built_in) for game in self.games.values() for kind in game.kinds
        }

    def added_to(self, kind: str) -> FieldSet | None:
        """The fields of a built-in kind, if it has any."""
        return self.field_sets.get(kind) if self.game_of_kind.get(kind, self.games[HOUSE]).key == HOUSE else None

    @property
    def own_games(self) -> list[GameDef]:
        return [game for key, game in self.games.items() if key != HOUSE]


def load(db: Connection) -> Definitions:
    """The definitions that this connection may read. Players get none that is secret."""
    return db.info[Scope].once(_load_for_players) if Scope in db.info else load_whole(db)


@cached_query
def load_whole(db: Connection) -> Definitions:
    """Every definition, even on the players' connection."""
    return _decoded(tuple(file.query(db, _SELECT.format(table="main.definition"))), _base_registry(db))


def from_rows(rows: Iterable[Values]) -> Definitions:
    """The definitions in rows from another campaign, which may repeat."""
    ordered = sorted({row["id"]: row for row in rows}.values(), key=lambda row: (row["position"], row["id"]))
    return _decoded(tuple((row["id"], row["owner"], row["sort"], row["body"]) for row in ordered))


def field_set(db: Connection, kind: str) -> FieldSet:
    """The fields and rolls of any kind, which may be none."""
    return load(db).field_sets.get(kind) or FieldSet(KindDef(key=kind), {})


def store(db: Connection, games: Iterable[GameDef]) -> None:
    """Make these the campaign's definitions. They must be sound, and their fields must have ids."""
    after = [row for n, game in enumerate(games) for row in rows_of(game, n, load_whole(db).built_in)]
    write_difference(db, [(definition, row) for row in _rows_of_games(db)], after)


def load_rules(db: Connection, game: str) -> list[tuple[str, str]]:
    """The sort and body of each of a built-in game's rules that this connection may read."""
    own = select(definition.c.sort, definition.c.body).where(definition.c.owner == RULES + game)
    return [(sort, body) for sort, body in db.execute(own.order_by("sort", "position", "id"))]


def store_rules(db: Connection, game: str, rules: Iterable[Stored]) -> None:
    """Make these the campaign's rules for a built-in game."""
    owner = RULES + game
    before = [(definition, row) for row in read_rows(db, definition) if row["owner"] == owner]
    after = (row_of(definition, each, id=f"{owner}.{each.sort}.{each.key}", owner=owner) for each in rules)
    write_difference(db, before, after)


def faults(db: Connection) -> Iterator[str]:
    """Sentences on the definitions that are unsound, or whose rows are not as they would be written."""
    written, built_in = set[str](), load_whole(db).built_in
    for game in load_whole(db).games.values():
        try:
            check_with_built_in(game, built_in)
            written.update(row["id"] for _, row in rows_of(game, 0, built_in))
        except Refusal as refusal:
            yield tr("A definition is not sound. {fault}", fault=refusal)
            return
    for row in _rows_of_games(db):
        if row["id"] not in written:
            yield tr("The definition “{id}” cannot be read.", id=row["id"])


def _rows_of_games(db: Connection) -> list[Values]:
    return [row for row in read_rows(db, definition) if not row["owner"].startswith(RULES)]


def _base_registry(db: Connection) -> Registry:
    # `registry_of` would load the definitions, to add the campaign's games.
    return cast(Registry, known_kinds(db)).base


def _load_for_players(scope: Scope) -> Definitions:
    return _decoded(tuple(file.query(scope.db, _SELECT.format(table="temp.definition"))), _base_registry(scope.db))


@lru_cache(maxsize=8)
def _decoded(rows: Sequence[tuple[str, str, str, str]], registry: Registry | None = None) -> Definitions:
    children: defaultdict[tuple[str, str], list[tuple[str, Any]]] = defaultdict(list)
    for key, owner, sort, body in rows:
        # A damaged row is left out, so that the campaign opens and Check can report it.
        with suppress(msgspec.DecodeError, KeyError):
            children[owner, sort].append((key, msgspec.json.decode(body, type=_SORTS[sort])))

    def fields(owner: str) -> tuple[FieldDef, ...]:
        return tuple(replace(each, id=key, columns=fields(key)) for key, each in children[owner, "field"])

    def kinds(owner: str) -> Iterator[KindDef]:
        for key, kind in children[owner, "kind"]:
            yield replace(kind, fields=fields(key), rolls=tuple(roll for _, roll in children[key, "roll"]))

    games = (
        replace(game, lookups={each.key: each.rows for _, each in children[key, "lookup"]}, kinds=tuple(kinds(key)))
        for key, game in children["", "game"]
    )
    return Definitions(games, registry)


def rows_of(game: GameDef, position: int, built_in: BuiltInKinds) -> Rows:
    def row(key: str, owner: str, sort: str, n: int, body: object, secret: bool = False) -> Any:
        values = (key, owner, sort, n, secret, msgspec.json.encode(body).decode())
        return definition, dict(zip(definition.c.keys(), values, strict=True))

    if game == GameDef(key=HOUSE):
        return
    yield row(game_id := f"game:{game.key}", "", "game", position, replace(game, lookups={}, kinds=()))
    for n, (key, rows) in enumerate(game.lookups.items()):
        yield row(f"lookup:{game.key}.{key}", game_id, "lookup", n, _LookupDef(key, rows))
    for n, kind in enumerate(game.kinds):
        fields = field_set_of(kind, game, built_in)
        yield row(kind_id := f"kind:{kind.key}", game_id, "kind", n, replace(kind, fields=(), rolls=()))
        for m, each in enumerate(kind.fields):
            yield row(each.id, kind_id, "field", m, replace(each, id="", columns=()), each.key in fields.secret_keys)
            for c, column in enumerate(each.columns):
                secret = f"{each.key}.{column.key}" in fields.secret_keys
                yield row(column.id, each.id, "field", c, replace(column, id=""), secret)
        for m, roll in enumerate(kind.rolls):
            yield row(f"roll:{kind.key}.{roll.key}", kind_id, "roll", m, roll, fields.is_secret(roll))
