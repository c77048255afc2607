"""Loads the Into the Odd state from its rows, and stores what has changed."""

from sqlalchemy import Connection

from orxdesk.campaign import entities, settings
from orxdesk.campaign.query_cache import cached_by_id, cached_query
from orxdesk.campaign.rows import (
    Rows,
    Values,
    read_children,
    read_rows,
    row_of,
    unchanged_ids,
    with_enums,
    write_difference,
)
from orxdesk.features.families.storage import winters
from orxdesk.games.odd import schema
from orxdesk.games.odd.rules.creature import Creature, Out, Possession, Role, Side
from orxdesk.games.odd.rules.state import Dilemma, Encounter, OddState
from orxdesk.games.odd.rules.vitals import FIELDS, Harm, Scores, Vitals
from orxdesk.games.odd.rules.weapons import Effect, Weapon

KIND = "odd"


@cached_query
def load(db: Connection) -> OddState:
    dilemmas = tuple(Dilemma(**row) for row in read_rows(db, schema.dilemma))
    return OddState(_load_creatures(db), _load_encounter(db), dilemmas, settings.date(db))


def store(db: Connection, before: OddState, after: OddState) -> None:
    untouched = unchanged_ids(before.creatures, after.creatures)
    write_difference(db, _rows(before, untouched), _rows(after, untouched))


def _load_encounter(db: Connection) -> Encounter | None:
    for row in read_rows(db, schema.encounter):
        if scene := entities.get(db, row["id"]):
            return Encounter(name=scene.name, **row)
    return None


@cached_by_id
def _load_creatures(db: Connection, wanted: str) -> dict[int, Creature]:
    names, ill, aged = entities.names(db, KIND), winters.illnesses(db), winters.checked(db)
    vitals, weapons, dice, possessions = (
        read_children(db, table, "creature_id", wanted)
        for table in (schema.vitals, schema.weapon, schema.weapon_die, schema.possession)
    )
    creatures = {}
    for row in read_rows(db, schema.creature, wanted):
        key = row["id"]
        creatures[key] = Creature(
            name=names[key],
            vitals=_vitals(vitals[key][0]),
            weapons=tuple(_weapon(each, dice[key]) for each in weapons[key]),
            possessions=tuple(Possession(each["text"], each["arcanum"], each["key"]) for each in possessions[key]),
            illness=ill.get(key, {}),
            aged=key in aged,
            **with_enums(row, role=Role, side=Side, out=Out),
        )
    return creatures


def _vitals(row: Values) -> Vitals:
    now, full = (Scores(*(row.pop(prefix + score) for score in FIELDS.values())) for prefix in ("", "max_"))
    critical = row.pop("critical")
    return Vitals(now, full, critical=critical and Harm(critical), **row)


def _weapon(row: Values, dice: list[Values]) -> Weapon:
    name, target, good = (row.pop(f"effect_{part}") for part in ("name", "target", "good"))
    key = row.pop("key")
    return Weapon(
        id=key,
        dice=tuple(die["sides"] for die in dice if die["weapon_key"] == key),
        effect=None if target is None else Effect(name, target, good),
        harm=Harm(row.pop("harm")),
        **row,
    )


def _rows(state: OddState, skipped: set[int]) -> Rows:
    for creature in state.creatures.values():
        if creature.id not in skipped:
            yield from _creature_rows(creature)
    if state.encounter:
        yield row_of(schema.encounter, state.encounter)
    yield from (row_of(schema.dilemma, dilemma) for dilemma in state.dilemmas)


def _creature_rows(creature: Creature) -> Rows:
    yield row_of(schema.creature, creature)
    both = (("", creature.vitals.now), ("max_", creature.vitals.full))
    scores = {prefix + column: each[key] for prefix, each in both for key, column in FIELDS.items()}
    yield row_of(schema.vitals, creature.vitals, creature_id=creature.id, **scores)
    for weapon in creature.weapons:
        effect = weapon.effect
        yield row_of(
            schema.weapon,
            weapon,
            creature_id=creature.id,
            key=weapon.id,
            effect_name=effect.name if effect else "",
            effect_target=effect.target if effect else None,
            effect_good=bool(effect and effect.good),
        )
        owner = {"creature_id": creature.id, "weapon_key": weapon.id}
        yield from ((schema.weapon_die, owner | {"position": n, "sides": s}) for n, s in enumerate(weapon.dice))
    for each in creature.possessions:
        yield row_of(schema.possession, each, creature_id=creature.id, key=each.id, text=each.name)
