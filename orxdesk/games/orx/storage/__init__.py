"""Loads the ORX state from its rows, and stores what has changed."""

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
from orxdesk.games.orx import schema
from orxdesk.games.orx.rules.conflict import Conflict
from orxdesk.games.orx.rules.die_sizes import DICE
from orxdesk.games.orx.rules.house_rules import OPTIONS, HouseRules
from orxdesk.games.orx.rules.orc import Descriptor, Loot, Orc, Stat, StatDie
from orxdesk.games.orx.rules.state import Mood, OrxState, Scene, Turn
from orxdesk.games.orx.storage.conflicts import conflict_rows, load_conflict, load_queue, queue_rows


@cached_query
def load(db: Connection) -> OrxState:
    """The ORX state. Its parts are cached apart, so that a choice in a Conflict rereads neither orcs nor trays."""
    house = HouseRules.of(settings.options(db, OPTIONS))
    return OrxState(
        _load_orcs(db), house, settings.date(db), **_load_play(db), conflict=load_conflict(db), queue=load_queue(db)
    )


def store(db: Connection, before: OrxState, after: OrxState) -> None:
    untouched = unchanged_ids(before.orcs, after.orcs)
    write_difference(db, _rows(before, untouched), _rows(after, untouched))


@cached_query
def _load_play(db: Connection) -> Values:
    tray = read_rows(db, schema.tray)
    play: Values = {
        field: tuple(row["sides"] for row in tray for _ in range(row[column]))
        for field, column in (("scene_dice", "scene"), ("spent_scene_dice", "spent"), ("fate_pool", "fate"))
    }
    for row in read_rows(db, schema.play):
        del row["id"]
        scene = entities.get(db, scene_id) if (scene_id := row.pop("scene_id")) else None
        play |= with_enums(row, mood=Mood, turn=Turn)
        play["scene"] = Scene(scene.id, scene.name) if scene else None
    return play


@cached_by_id
def _load_orcs(db: Connection, wanted: str) -> dict[int, Orc]:
    names, orcs = entities.names(db, "orc"), {}
    stats, descriptors, loot = (
        read_children(db, table, "orc_id", wanted) for table in (schema.stat, schema.descriptor, schema.loot)
    )
    for row in read_rows(db, schema.orc, wanted):
        key = row["id"]
        dice = {each.pop("stat"): StatDie(**each) for each in stats[key]}
        orcs[key] = Orc(
            name=names[key],
            stats={stat: dice[stat] for stat in Stat},
            descriptors=tuple(Descriptor(**each) for each in descriptors[key]),
            loot=tuple(Loot(**each) for each in loot[key]),
            **with_enums(row, last_rolled=Stat, tied_with=Stat),
        )
    return orcs


def _rows(state: OrxState, skipped_orcs: set[int]) -> Rows:
    for orc in state.orcs.values():
        if orc.id not in skipped_orcs:
            yield row_of(schema.orc, orc)
            yield from (row_of(schema.stat, die, orc_id=orc.id, stat=stat) for stat, die in orc.stats.items())
            yield from (row_of(schema.descriptor, each, orc_id=orc.id) for each in orc.descriptors)
            yield from (row_of(schema.loot, each, orc_id=orc.id) for each in orc.loot)
    if (play := _play_row(state)) != _play_row(OrxState()):
        yield schema.play, play
    for sides in DICE:
        counts = [tray.count(sides) for tray in (state.scene_dice, state.spent_scene_dice, state.fate_pool)]
        if any(counts):
            yield schema.tray, dict(zip(("sides", "scene", "spent", "fate"), (sides, *counts), strict=True))
    if state.conflict != Conflict():
        yield from conflict_rows(state.conflict)
    yield from queue_rows(state.queue)


def _play_row(state: OrxState) -> Values:
    return row_of(schema.play, state, id=1, scene_id=state.scene.id if state.scene else None)[1]
