"""Loading the ruling houses for a step, and storing the people and ties that it adds."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from orxdesk.actions.context import Context
from orxdesk.campaign import entities
from orxdesk.campaign.rows import insert_rows
from orxdesk.campaign.schema.core import entity
from orxdesk.features.families import storage as families_storage
from orxdesk.features.families.actions import queries as lives
from orxdesk.features.families.rules.family import Person
from orxdesk.features.fields.storage import CharacterState
from orxdesk.features.own_games.actions.characters import fill_in
from orxdesk.games.realm import storage
from orxdesk.games.realm.actions.base import STATE_STORE
from orxdesk.games.realm.rules.living import laws
from orxdesk.games.realm.rules.living.court import Court
from orxdesk.games.realm.rules.living.world import World
from orxdesk.text import name_key


@contextmanager
def holding_court(context: Context) -> Iterator[Court]:
    """A court on a copy of the realm. Whatever is done with it is then stored, and told in the chronicle."""
    db, before = context.db, storage.load(context.db)
    yield (court := Court(World(before.copy(), context.referee), lives.load(db)))
    blank = {"summary": "", "player": "", "notes": "", "secret": False}
    people = court.newcomers.values()
    insert_rows(
        db,
        entity,
        [{"id": p.id, "kind": p.kind, "name": p.name, "name_key": name_key(p.name), **blank} for p in people],
    )
    for person in people:
        scores = {key: {"now": score, "max": score} for key, score in court.roll_scores(person).items()}
        with context.referee.own_dice():
            made = entities.Entity(person.id, person.kind, person.name, "", "", "", None)
            fill_in(context, made, scores, CharacterState(person.id))
    families_storage.store(db, court.families, court.after())
    STATE_STORE.finish(context, before, court.realm)


def heir_of(db: Connection, side_id: int) -> Person | None:
    """Who would follow a side's ruler, under its law if the world is living and else by the usual order."""
    realm = storage.load(db)
    if (ruler_id := realm.sides[side_id].ruler_id) is None:
        return None
    return next((claim.person for claim in laws.claims_to(realm, lives.load(db), realm.sides[side_id], ruler_id)), None)
