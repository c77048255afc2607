"""Starts a prepared Scene on the ORX board."""

from sqlalchemy import Connection

from orxdesk.actions.context import Context
from orxdesk.features.prep.rules.adventure import Obstacle, PreparedAdventure, PreparedScene
from orxdesk.games.orx import storage
from orxdesk.games.orx.actions.base import finish
from orxdesk.games.orx.actions.scenes import Attend, EndScene, StartScene, StartSession
from orxdesk.games.orx.rules import declaring
from orxdesk.games.orx.rules.conflict import Party, Side, Source
from orxdesk.games.orx.rules.creation import STARTING_SIDES
from orxdesk.games.orx.rules.die_sizes import format_size, parse_size
from orxdesk.games.orx.rules.scenes import SCENE_DICE
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk.values import replace


def play(context: Context, adventure: PreparedAdventure, scene: PreparedScene) -> int:
    state = storage.load(context.db)
    cast = [orc for orc in state.living if any(member.id == orc.id for member in scene.cast)]
    if not state.in_session and not state.living:
        raise Refusal(tr("There is no orc to play it yet. Make one on the Characters page, and then play the Scene."))
    if not state.in_session:
        StartSession().run(context)
    else:
        if state.scene:
            EndScene().run(context)
        for orc in (orc for orc in cast if not orc.present):
            Attend(orc=orc.id).run(context)
    StartScene(title=scene.name, scene=_split(scene) if state.house.by_sides else None).run(context)
    declare(
        context, next((each for each in scene.obstacles if each.what or each.stakes), Obstacle(stakes=scene.stakes))
    )
    started = under_way(context.db)
    assert started
    return started


def _split(scene: PreparedScene) -> tuple[str, ...] | None:
    """The Scene dice: as many of the obstacles' dice as fit in the GM's sides. The rest come from the Fate pool."""
    sizes: list[int] = []
    for size in (parse_size(obstacle.dice) for obstacle in scene.obstacles if obstacle.dice):
        sizes += [size] * (sum(sizes) + size <= STARTING_SIDES)
    return tuple(map(format_size, sizes)) or None


def declare(context: Context, obstacle: Obstacle) -> None:
    """Declare an obstacle in place of the GM's side of the Conflict, with a Scene die if one of its size is left."""
    before = storage.load(context.db)
    state = declaring.opened(before)
    conflict = replace(state.conflict.with_party(Side.FOE, Party()), stakes=obstacle.stakes, foe_name=obstacle.what)
    state = state.with_conflict(conflict)
    size = parse_size(obstacle.dice) if obstacle.dice else 0
    trays = {Source.SCENE: state.free_scene_dice, Source.FATE: state.free_fate_dice}
    if source := next((source for source, dice in trays.items() if size in dice), None):
        state = declaring.commit(state, context.referee, source, size)
    finish(context, before, state)
    if size and not source:
        context.told.append(tr("Neither tray has a {die} left. Put another die forward.", die=obstacle.dice))


def under_way(db: Connection) -> int | None:
    return scene.id if (scene := storage.load(db).scene) else None


USUAL_DICE = [format_size(size) for size in SCENE_DICE]
