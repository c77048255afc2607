"""Turns a game's definitions into a `Game` manifest."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, partial

from sqlalchemy import Connection

from orxdesk.actions.manifest import Feature, Game, Kind
from orxdesk.features.definitions.rules.structs import GameDef, KindDef
from orxdesk.features.definitions.storage import Definitions, load
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.own_games.actions.characters import from_name, set_state, show
    from orxdesk.features.own_games.defined_extensions import of_fields, of_game


class _Extensions:
    """Extensions that are made when first asked for, as a built-in game's are imported."""

    def __init__(self, make: Callable[[], Iterable[object]]) -> None:
        self._make = make

    @cached_property
    def _made(self) -> list[object]:
        return list(self._make())

    def __iter__(self) -> Iterator[object]:
        return iter(self._made)


def defined_features(db: Connection) -> Sequence[Feature]:
    """The manifests of the campaign's own games. They are the same objects until a definition changes."""
    return _manifests(load(db))


@lru_cache(maxsize=8)
def _manifests(definitions: Definitions) -> Sequence[Feature]:
    fields = Feature(key="defined.fields", title="", extensions=_Extensions(partial(of_fields, definitions)))
    return (*map(_game, definitions.own_games), fields)


def _game(game: GameDef) -> Game:
    return Game(
        key=game.key,
        title=game.label,
        blurb=game.blurb or tr("A game of your own."),
        credit=game.credit,
        kinds=[_kind(kind) for kind in game.kinds],
        in_use=lambda db: True,
        extensions=_Extensions(partial(of_game, game)),
    )


def _kind(kind: KindDef) -> Kind:
    return Kind(
        key=kind.key,
        title=kind.label,
        table_name="own_character",
        show=show,
        set=set_state,
        character=True,
        from_name=partial(from_name, kind.key),
    )
