"""Starts a prepared Scene on Torg's board."""

from sqlalchemy import Connection

from orxdesk.actions.context import Context
from orxdesk.features.prep.game_support import chosen
from orxdesk.features.prep.rules.adventure import PreparedAdventure, PreparedScene
from orxdesk.games.torg import storage
from orxdesk.games.torg.actions.base import finish
from orxdesk.games.torg.actions.scenes import EndScene, StartAdventure, StartScene
from orxdesk.games.torg.rules.glossary import Side
from orxdesk.games.torg.rules.state import TorgState
from orxdesk.rules.options import Option
from orxdesk.text import tr
from orxdesk.values import replace

_DRAMA = Option(
    "drama",
    "standard",
    {"standard": tr("Standard"), "dramatic": tr("Dramatic")},
    tr("Kind of Scene"),
    tr("In a Dramatic Scene the cards favour the villains."),
)


def play(context: Context, night: PreparedAdventure, scene: PreparedScene) -> int:
    story = storage.load(context.db).story
    if story.in_scene:
        EndScene().run(context)
    state = storage.load(context.db)
    finish(context, state, _with_cast(state, {member.id for member in scene.cast}))
    if not story.in_adventure:
        StartAdventure(title=night.name).run(context)
    StartScene(title=scene.name, dramatic=chosen(scene, _DRAMA) == "dramatic").run(context)
    started = storage.load(context.db).story.scene_id
    assert started
    return started


def _with_cast(state: TorgState, cast: set[int]) -> TorgState:
    """Put only the cast's villains on the board. The heroes are changed too only if the cast names any."""
    names_heroes = any(each.side is Side.HEROES and each.id in cast for each in state.characters.values())
    for each in state.characters.values():
        if each.side is not Side.HEROES or names_heroes:
            state = state.with_character(replace(each, present=each.alive and each.id in cast))
    return state


def under_way(db: Connection) -> int | None:
    return storage.load(db).story.scene_id


SETTINGS = (_DRAMA,)
