"""How a character of a defined kind ages and dies."""

from collections.abc import Collection, Sequence
from functools import partial

from sqlalchemy import Connection, select

from orxdesk.actions.context import Context
from orxdesk.campaign import settings
from orxdesk.features.definitions.storage import field_set
from orxdesk.features.families.mortality import BodyChange, Illnesses, Mortality
from orxdesk.features.families.rules.lurgie import Body
from orxdesk.features.fields import storage
from orxdesk.features.fields.schema import own_character
from orxdesk.features.own_games.actions.characters import CreateCharacter, is_bedridden
from orxdesk.features.own_games.rules.bodies import body_of, lurgie_table, with_body
from orxdesk.values import replace

_DEAD = select(own_character.c.id).where(own_character.c.dead)


def mortality(kind: str, *, person: bool = True) -> Mortality:
    return Mortality(
        kind=kind,
        dead=_DEAD,
        death=lambda epitaph: {"alive": False, "epitaph": epitaph},
        bodies=partial(_bodies, kind),
        store_bodies=partial(_store_bodies, kind),
        bedridden=is_bedridden,
        new_relative=partial(CreateCharacter, kind=kind) if person else None,
        person=person,
        ages=lambda db: lurgie_table(field_set(db, kind)) is not None,
    )


def _bodies(kind: str, db: Connection, owed: Illnesses, ids: Collection[int] | None) -> dict[int, Body]:
    if (table := lurgie_table(field_set(db, kind))) is None:
        return {}
    everyone = storage.values_of_kind(db, kind, ids)
    return {key: body_of(table, values).suffering(owed.get(key, {})) for key, values in everyone.items()}


def _store_bodies(kind: str, context: Context, changes: Sequence[BodyChange]) -> None:
    db = context.db
    old = storage.values_of_kind(db, kind, [each.person.id for each in changes])
    new = {each.person.id: with_body(old[each.person.id], each.after) for each in changes}
    storage.store_many(db, {key: values.cells for key, values in old.items()}, new)
    for each in changes:
        if each.death and (state := storage.state_of(db, each.person.id)):
            killed = replace(state, killed=True, epitaph=f"{settings.date(db)}. {each.death}")
            storage.store_state(db, state, killed, new[each.person.id])
