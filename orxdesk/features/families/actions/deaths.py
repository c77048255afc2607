"""Noticing a death, whichever game dealt it, and what follows from one."""

from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, Executable, select, union_all

from orxdesk.actions.context import Context
from orxdesk.actions.registry import Registry, registry_of
from orxdesk.actions.secrecy import foe_ids
from orxdesk.campaign import chronicle, entities, settings
from orxdesk.campaign.chronicle import Weight
from orxdesk.campaign.query_cache import cached_query
from orxdesk.features.families import schema, storage
from orxdesk.features.families.actions import succession
from orxdesk.features.families.actions.queries import bodies, people
from orxdesk.features.families.mortality import Illnesses, Mortality, mortalities
from orxdesk.features.families.storage import reigns, winters
from orxdesk.values import replace


def kill(context: Context, character_id: int, cause: str) -> None:
    character = entities.get(context.db, character_id)
    if (
        character
        and (rule := registry_of(context.db).kinds[character.kind].set)
        and people(context.db, [character_id])[0].alive
    ):
        rule(context, character, mortalities(context.db)[character.kind].death(f"{settings.date(context.db)}. {cause}"))


def record_deaths(context: Context) -> None:
    """Record who has died or come back to life in any game, and open the successions that follow."""
    db = context.db
    if not (changed := _unrecorded(db)):
        return
    date = settings.date(db)
    recorded = [replace(p, died=date.quarter if p.alive else None) for p in people(db, changed)]
    # All are recorded first, so that nobody is proposed as heir who died in the same winter.
    storage.store_people(db, recorded)
    dead = [person for person in recorded if not person.alive]
    winters.set_illnesses(db, {person.id: {} for person in dead})
    topic, context.topic = context.topic, ""
    vacated = []
    for person in dead:
        context.died.append(person.name)
        seats = reigns.end_by_death(db, person.id, date)
        if character := entities.get(db, person.id):
            _weigh_death(context, character, ruled=bool(seats))
            for feature in registry_of(context.db).features:
                feature.on_death(context, character)
        if seats:
            vacated.append((person, seats))
    # And all have left their posts, so that nobody inherits into a seat that is about to be emptied.
    for person, seats in vacated:
        succession.open_succession(context, person, seats)
    context.topic = topic


def _weigh_death(context: Context, character: entities.Entity, *, ruled: bool) -> None:
    """Give weight to the last line of this step that names the dead, whichever game wrote it. A foe's stays as it is.

    A ruler's death is about to get a major line of its own.
    """
    if context.first_entry_id is None or character.id in foe_ids(context.db):
        return
    weight = Weight.MAJOR if character.player and not ruled else Weight.NOTABLE
    for entry in chronicle.read(context.db, chronicle.Filter(about=character.id, after=context.first_entry_id - 1), 1):
        if entry.line.weight < weight:
            chronicle.set_weight(context.db, entry.id, weight)


def after_action(context: Context) -> None:
    record_deaths(context)
    winters.set_illnesses(context.db, _mended(context.db))


@cached_query
def _mended(db: Connection) -> Illnesses:
    """The illnesses that have shrunk because a game's own rests or rulings gave points back."""
    owed = winters.illnesses(db)
    return {key: body.illness for key, body in bodies(db, people(db, owed)).items() if body.illness != owed[key]}


@cached_query
def _unrecorded(db: Connection) -> frozenset[int]:
    """Those who are dead by their game or by the record, but not by both."""
    return frozenset(db.scalars(_unrecorded_query(registry_of(db))))


@lru_cache(maxsize=4)
def _unrecorded_query(registry: Registry) -> Executable:
    queries = dict.fromkeys(mortality.dead for mortality in registry.extensions(Mortality))
    dead: Any = select(union_all(*queries).subquery())
    recorded = select(schema.life.c.id).where(schema.life.c.died.is_not(None))
    return union_all(*(select(a.except_(b).subquery()) for a, b in ((dead, recorded), (recorded, dead))))
