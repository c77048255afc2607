"""Starts a prepared encounter on the Into the Odd board."""

from sqlalchemy import Connection

from orxdesk.actions.context import Context
from orxdesk.features.prep.game_support import chosen, roll_count
from orxdesk.features.prep.rules.adventure import PreparedAdventure, PreparedScene
from orxdesk.games.odd import storage
from orxdesk.games.odd.actions.base import MOST_AT_ONCE
from orxdesk.games.odd.actions.creatures import PasteCreature
from orxdesk.games.odd.actions.encounters import AddToEncounter, EndEncounter, Place, StartEncounter, Surprise
from orxdesk.games.odd.rules import stat_line
from orxdesk.games.odd.rules.creature import Side
from orxdesk.rules.options import Option
from orxdesk.text import tr

_SURPRISE = Option(
    "surprise",
    "nobody",
    {
        "nobody": tr("No surprise"),
        Side.PARTY.value: tr("Party may be surprised"),
        Side.FOES.value: tr("Foes may be surprised"),
    },
    tr("Surprise"),
    tr("That side makes its DEX Saves as the encounter starts."),
)


def play(context: Context, adventure: PreparedAdventure, scene: PreparedScene) -> int:
    if storage.load(context.db).encounter:
        EndEncounter().run(context)
    StartEncounter(title=scene.name).run(context)
    creatures = storage.load(context.db).creatures
    for member in scene.cast:
        if (creature := creatures.get(member.id)) is None:
            continue
        count = min(roll_count(context, member), MOST_AT_ONCE)
        side = creature.usual_side
        if count > 1 or (count == 1 and side is Side.FOES):
            AddToEncounter(name=creature.id, count=count, side=side).run(context)
        elif count == 1 and creature.side is None and creature.vitals.alive:
            Place(name=creature.id, side=side).run(context)
    state = storage.load(context.db)
    for side in Side:
        if chosen(scene, _SURPRISE) == side and any(creature.standing for creature in state.side(side)):
            Surprise(side=side).run(context)
    assert state.encounter
    return state.encounter.id


def under_way(db: Connection) -> int | None:
    return encounter.id if (encounter := storage.load(db).encounter) else None


def foe_from(text: str) -> tuple[int, PasteCreature] | None:
    count, line = stat_line.how_many(text)
    return (count, PasteCreature(text=line)) if stat_line.read(line).understood else None


SETTINGS = (_SURPRISE,)
