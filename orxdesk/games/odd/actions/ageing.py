"""Into the Odd characters age on the AFG table."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, select

from orxdesk.actions.context import Context
from orxdesk.features.families.mortality import BodyChange, Illnesses, Mortality
from orxdesk.features.families.rules.lurgie import Body
from orxdesk.games.odd import schema, storage
from orxdesk.games.odd.rules.creature import LURGIES
from orxdesk.games.odd.rules.vitals import FIELDS, Scores, State
from orxdesk.values import replace


def _bodies(db: Connection, owed: Illnesses, ids: Collection[int] | None) -> dict[int, Body]:
    found = {}
    for key, creature in storage.load(db).creatures.items():
        if (ids is None or key in ids) and not (vitals := creature.vitals).detachment:
            now, full = ({score: each[score] for score in FIELDS} for each in (vitals.now, vitals.full))
            body = Body(LURGIES, now, full).suffering(owed.get(key, {}))
            # HP lost in a fight is back within minutes, so a winter does not count it.
            found[key] = replace(body, now={**now, "hp": max(now["hp"], body.unwounded().now["hp"])})
    return found


def _store_bodies(context: Context, changes: Sequence[BodyChange]) -> None:
    state = loaded = storage.load(context.db)
    for each in changes:
        creature, before, after = state.creatures[each.person.id], each.before, each.after
        now = Scores(*(max(0, creature.vitals.now[score] + after.now[score] - before.now[score]) for score in FIELDS))
        full = Scores(*(max(0, after.full[score]) for score in FIELDS))
        vitals = replace(creature.vitals, now=now, full=full, killed=bool(each.death) and now.strength > 0)
        state = state.with_vitals(creature, vitals, each.death)
    storage.store(context.db, loaded, state.tidied())


MORTALITY = Mortality(
    kind=storage.KIND,
    dead=select(schema.vitals.c.creature_id).where(schema.vitals.c.killed | (schema.vitals.c.strength == 0)),
    death=lambda epitaph: {"state": State.DEAD.value, "epitaph": epitaph},
    bodies=_bodies,
    store_bodies=_store_bodies,
    bedridden=lambda db, key: storage.load(db).creatures[key].bedridden,
)
