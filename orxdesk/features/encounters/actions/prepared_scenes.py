"""Starts a prepared encounter on the board of one of the GM's games."""

from functools import partial

from sqlalchemy import Connection

from orxdesk.actions.context import Context
from orxdesk.features.definitions.rules.structs import GameDef
from orxdesk.features.encounters import storage
from orxdesk.features.encounters.actions.combatants import MOST_AT_ONCE, AddCombatants, Place
from orxdesk.features.encounters.actions.encounters import EndEncounter, StartEncounter
from orxdesk.features.encounters.rules.board import Side
from orxdesk.features.prep.game_support import PrepSupport, roll_count
from orxdesk.features.prep.rules.adventure import PreparedAdventure, PreparedScene
from orxdesk.text import tr


def prep_support(game: GameDef) -> PrepSupport:
    return PrepSupport(
        noun=tr("Encounter"),
        help=tr("Ends the encounter under way. The cast’s foes come on as foes, and the others join the party."),
        play=_play,
        under_way=partial(_under_way, game.key),
        cast_kinds=[kind.key for kind in game.kinds if kind.fights],
        copies=True,
    )


def _play(context: Context, adventure: PreparedAdventure, scene: PreparedScene) -> int:
    if storage.encounter_of(context.db, adventure.game):
        EndEncounter(game=adventure.game).run(context)
    started = StartEncounter(game=adventure.game, title=scene.name).run(context)
    known = {each.id: each for each in storage.load(context.db, adventure.game).combatants}
    for member in scene.cast:
        if (one := known.get(member.id)) is None:
            continue
        count = min(roll_count(context, member), MOST_AT_ONCE)
        if count > 1 or (count == 1 and one.side is Side.FOES):
            AddCombatants(name=one.id, count=count, side=one.side).run(context)
        elif count == 1 and one.alive and not one.present:
            Place(name=one.id, side=one.side).run(context)
    return int(started["id"])


def _under_way(game: str, db: Connection) -> int | None:
    return encounter.id if (encounter := storage.encounter_of(db, game)) else None
