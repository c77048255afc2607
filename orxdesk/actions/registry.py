"""The games and features of the program, indexed. `orxdesk.registry` builds the one instance."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar, cast

from msgspec import Struct
from sqlalchemy import Connection

from orxdesk.actions.action import Action
from orxdesk.actions.manifest import SCENE, Feature, Game, Kind
from orxdesk.campaign import entities, settings
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.known_kinds import known_kinds
from orxdesk.rules.naming import pick
from orxdesk.rules.options import Option
from orxdesk.text import tr
from orxdesk.values import replace

T = TypeVar("T")
V = TypeVar("V")
_MOST_KEPT = 4


class AddedExtensions(Struct, frozen=True):
    """Extensions that a layer above the manifests gives to the features, as the window does its own manifests."""

    of_type: type | tuple[()] = ()
    """No manifest has one of this type, so asking for it imports none of theirs."""
    by_key: Mapping[str, object] = {}
    for_game: Callable[[Game], object] = lambda game: None
    """Makes the one for a game that a campaign defines."""


class Registry:
    """The games and features, with their kinds, options and actions indexed in that order. It never changes.

    Each index is made when it is first used, since that imports what it lists.
    """

    def __init__(self, features: Sequence[Feature], common: Feature, added: AddedExtensions | None = None) -> None:
        self.base = self
        """The registry without any campaign's own games."""
        self.features = features
        self.common = common
        """Has the actions that belong to no feature."""
        self.games = {each.key: each for each in features if isinstance(each, Game)}
        self._own_kinds = [kind for each in features for kind in each.kinds]
        self.character_kinds = [kind.key for kind in self._own_kinds if kind.character]
        self.supporting_kinds = [kind.key for kind in (*self._own_kinds, SCENE) if kind.supporting]
        self.game_of_kind = {kind.key: game.key for game in self.games.values() for kind in game.kinds}
        self._added = added or AddedExtensions()
        self._sources = [each.more_features for each in features if each.more_features]
        self._recent: dict[tuple[int, ...], Registry] = {}
        self._by_type: dict[type, list[tuple[str, Any]]] = {}

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        """Every kind by its key, with what the features add to it."""
        return {kind.key: self._extended(kind) for kind in self._own_kinds} | {SCENE.key: SCENE}

    @cached_property
    def options(self) -> dict[str, Option]:
        """Every house rule by its key."""
        return {option.key: option for each in self.features for option in each.options}

    @cached_property
    def actions(self) -> dict[str, type[Action]]:
        """Every action by its name."""
        listed = (action for each in (self.common, *self.features) for action in each.actions())
        return {str(action.__struct_config__.tag): action for action in listed}

    def with_extensions(self, added: AddedExtensions) -> "Registry":
        """A copy that also holds these extensions."""
        return Registry(self.features, self.common, added)

    def for_campaign(self, db: Connection) -> "Registry":
        """The `base` with the games that a campaign defines. It is the same object until they change."""
        base = self.base
        if not (defined := [each for source in base._sources for each in source(db)]):
            return base
        if (found := base._recent.get(key := tuple(map(id, defined)))) is None:
            added = base._added
            more = {game.key: added.for_game(game) for game in defined if isinstance(game, Game)}
            found = Registry((*base.features, *defined), base.common, replace(added, by_key={**added.by_key, **more}))
            found.base, base._recent = base, dict([*list(base._recent.items())[-_MOST_KEPT:], (key, found)])
        return found

    def extensions(self, of_type: type[T]) -> list[T]:
        """Every extension of a type, in the order of the features."""
        return [each for _, each in self._of_type(of_type)]

    def extensions_by_key(self, of_type: type[T]) -> dict[str, T]:
        """The extensions of a type by their feature's key. Each feature may have one at most."""
        return dict(self._of_type(of_type))

    def collect(self, of_type: type[T], field: Callable[[T], Iterable[V]]) -> list[V]:
        """One field of every extension of a type, joined into one list."""
        return [value for each in self.extensions(of_type) for value in field(each)]

    def counts_in_words(self, counts: Mapping[str, int]) -> str:
        """How many there are of each kind, given counts by its key, in the order of the kinds."""
        counted = ((kind.title, counts[key]) for key, kind in self.kinds.items() if key in counts)
        return ", ".join(f"{title}\N{NBSP}×\N{NBSP}{count:,}" for title, count in counted)

    def _of_type(self, of_type: type[T]) -> list[tuple[str, T]]:
        if of_type not in self._by_type:
            own = ((feature.key, each) for feature in self.features for each in feature.extensions)
            offered = self._added.by_key.items() if issubclass(of_type, self._added.of_type) else own
            self._by_type[of_type] = [(key, each) for key, each in offered if isinstance(each, of_type)]
        return self._by_type[of_type]

    def _extended(self, kind: Kind) -> Kind:
        for feature in self.features:
            kind = feature.extend_kind(kind)
        return kind


def registry_of(source: Campaign | Connection) -> Registry:
    """The registry that a campaign was opened with, which each connection carries, and the games that it defines."""
    if isinstance(source, Campaign):
        with source.read() as db:
            return registry_of(db)
    return cast(Registry, known_kinds(source)).for_campaign(source)


def games_shown(db: Connection) -> list[Game]:
    """The games that the campaign has things of, unless the GM has said otherwise."""
    chosen = settings.game_choices(db)
    games = registry_of(db).games.values()
    return [game for game in games if (chosen[game.key] if game.key in chosen else is_used(db, game))]


def is_used(db: Connection, game: Game) -> bool:
    """Whether the campaign has anything of a game, shown or not."""
    return not entities.kinds_in_use(db).isdisjoint(kind.key for kind in game.kinds) or game.in_use(db)


def find(db: Connection, ref: int | str) -> Entity:
    """The entity of any kind that `ref` means."""
    found, supporting = entities.matching(db, ref), registry_of(db).supporting_kinds
    return pick([entity for entity in found if entity.kind not in supporting] or found, ref, tr("thing"))


def all_characters(db: Connection) -> list[Entity]:
    """The characters of every game, living or dead."""
    return entities.of_kinds(db, registry_of(db).character_kinds)
