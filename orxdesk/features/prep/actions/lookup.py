"""Finding prepared adventures, and the games that they can be for."""

from sqlalchemy import Connection

from orxdesk.actions.registry import Registry, registry_of
from orxdesk.features.prep import storage
from orxdesk.features.prep.game_support import PrepSupport
from orxdesk.features.prep.rules.adventure import PreparedAdventure, PreparedScene
from orxdesk.refusal import Refusal
from orxdesk.rules.naming import pick
from orxdesk.text import listed, tr


def preparable_games(registry: Registry) -> list[str]:
    """The keys of the games that adventures can be prepared for."""
    return list(registry.extensions_by_key(PrepSupport))


def prep_support_of(registry: Registry, game: str) -> PrepSupport:
    try:
        return registry.extensions_by_key(PrepSupport)[game]
    except KeyError:
        words = "No adventure can be prepared for “{game}”. One can for {keys}."
        raise Refusal(tr(words, game=game, keys=listed(preparable_games(registry)))) from None


def next_adventure(db: Connection, game: str | None = None) -> PreparedAdventure | None:
    """The adventure that will be played next, in one game or in any."""
    return next(
        (adventure for adventure in storage.load(db) if adventure.next_scene and game in (None, adventure.game)), None
    )


def next_scene(db: Connection, game: str) -> PreparedScene | None:
    return adventure.next_scene if (adventure := next_adventure(db, game)) else None


def on_the_board(db: Connection, game: str) -> tuple[PreparedAdventure, PreparedScene] | None:
    """The prepared Scene that is being played in this game, with its adventure."""
    adventures = [adventure for adventure in storage.load(db) if adventure.game == game and adventure.begun]
    if not adventures or (under_way := prep_support_of(registry_of(db), game).under_way(db)) is None:
        return None
    return next(
        (
            (adventure, scene)
            for adventure in adventures
            for scene in adventure.scenes
            if scene.played_as_id == under_way
        ),
        None,
    )


def adventure_named(db: Connection, ref: int | str) -> PreparedAdventure:
    return pick(storage.load(db), ref, tr("prepared adventure"))


def scene_named(db: Connection, ref: int | str) -> tuple[PreparedAdventure, PreparedScene]:
    adventures = storage.load(db)
    scene = pick((scene for adventure in adventures for scene in adventure.scenes), ref, tr("prepared Scene"))
    return next(adventure for adventure in adventures if scene in adventure.scenes), scene
