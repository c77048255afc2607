"""The starts that need dice, for the fields that a GM has added to a built-in kind."""

from sqlalchemy import Connection

from orxdesk.actions.context import Context
from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.features.definitions import storage as definitions
from orxdesk.features.definitions.rules.structs import HOUSE
from orxdesk.features.fields import storage
from orxdesk.features.fields.rules.starting import with_rolled_starts
from orxdesk.rules.dice.evaluation import Throw


def roll_for_new_things(context: Context) -> None:
    """Roll them for each thing that this step has made. The program rolls, so an action's real dice stay its own."""
    db = context.db
    for kind in definitions.load(db).games[HOUSE].kinds:
        if definitions.field_set(db, kind.key).rolled:
            with context.referee.own_dice():
                for key in (key for key in entities.names(db, kind.key) if key > context.newest_id):
                    _store_starts(db, entities.get(db, key), context.referee.roll_together)


def keep_unrolled(context: Context, original: Entity, copy: Entity) -> None:
    """Give a copy the 0 that its original has in each such field that it is older than."""
    _store_starts(context.db, copy, None)


def _store_starts(db: Connection, entity: Entity | None, throw: Throw | None) -> None:
    if entity and (before := storage.values_of(db, entity)).fields.rolled:
        storage.store_values(db, entity.id, before.cells, with_rolled_starts(before, throw))
