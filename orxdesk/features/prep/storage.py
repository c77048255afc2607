"""Prepared adventures, to and from their rows."""

from collections import defaultdict
from collections.abc import Iterator

from sqlalchemy import Connection, Table, func, select

from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.query_cache import cached_query
from orxdesk.campaign.rows import Values, read_children, read_rows, row_of, write_difference
from orxdesk.campaign.schema.core import chronicle, chronicle_mention, entity
from orxdesk.features.prep import schema
from orxdesk.features.prep.rules.adventure import Member, Obstacle, PreparedAdventure, PreparedScene
from orxdesk.values import replace

KIND = "night"
SCENE_KIND = "night_scene"
_MEMBERS = (
    select(schema.member.c.scene_id, entity.c.id, entity.c.name, entity.c.kind, schema.member.c["count"])
    .select_from(schema.member.join(entity))
    .order_by("position")
)


@cached_query
def load(db: Connection) -> list[PreparedAdventure]:
    """Every prepared adventure, in the order in which they will be played."""
    named = {each.id: each for each in entities.of_kinds(db, [KIND, SCENE_KIND])}
    if not named:
        return []
    cast = defaultdict(list)
    for scene_id, *values in db.execute(_MEMBERS).all():
        cast[scene_id].append(Member(*values))
    scenes = defaultdict(list)
    for adventure_id, bare in _bare_scenes(db):
        own = named[bare.id]
        scenes[adventure_id].append(replace(bare, name=own.name, notes=own.notes, cast=tuple(cast[bare.id])))
    adventures = (
        PreparedAdventure(
            name=named[row["id"]].name, notes=named[row["id"]].notes, scenes=tuple(scenes[row["id"]]), **row
        )
        for row in read_rows(db, schema.night)
    )
    return sorted(adventures, key=lambda adventure: (adventure.rank, adventure.id))


@cached_query
def _bare_scenes(db: Connection) -> list[tuple[int, PreparedScene]]:
    """Each Scene with its adventure's id. It leaves out `entity`, which changes whenever a note is typed in."""
    obstacles, settings = (read_children(db, table, "scene_id") for table in (schema.obstacle, schema.setting))
    found = []
    for row in db.execute(schema.scene.select().order_by("position")):
        ready = tuple(Obstacle(each["what"], each["dice"], each["stakes"]) for each in obstacles[row.id])
        chosen = {each["key"]: each["value"] for each in settings[row.id]}
        scene = PreparedScene(row.id, "", "", row.stakes, ready, (), chosen, row.played, row.played_as_id)
        found.append((row.night_id, scene))
    return found


def get(db: Connection, entity_id: int) -> PreparedAdventure:
    """The adventure that has this id, or that has a Scene with it."""
    return next(
        adventure for adventure in load(db) if entity_id in (adventure.id, *(scene.id for scene in adventure.scenes))
    )


def scenes_with(db: Connection, entity_id: int) -> list[Entity]:
    """The prepared Scenes that have it in their cast."""
    ids = db.scalars(select(schema.member.c.scene_id).where(schema.member.c.entity_id == entity_id)).all()
    return [scene for scene_id in ids if (scene := entities.get(db, scene_id))]


def store(db: Connection, before: PreparedAdventure | None, after: PreparedAdventure) -> None:
    """Write what differs. Names and notes belong to the entities, and are not written here."""
    write_difference(db, _rows(before) if before else (), _rows(after))


def store_scene(db: Connection, adventure: PreparedAdventure, changed: PreparedScene) -> None:
    store(
        db, adventure, replace(adventure, scenes=tuple(changed if s.id == changed.id else s for s in adventure.scenes))
    )


def newest_entry(db: Connection) -> int:
    return db.scalar(select(func.max(chronicle.c.id))) or 0


def first_mention(db: Connection, entity_id: int) -> int:
    """The first entry of the chronicle that names it."""
    naming = chronicle_mention.c.entity_id == entity_id
    return db.scalar(select(func.min(chronicle_mention.c.entry_id)).where(naming)) or 0


def recapped_through(db: Connection) -> int:
    """The newest entry of the chronicle that a recap covers."""
    return db.scalar(select(func.max(schema.recap.c.through))) or 0


def recaps(db: Connection) -> dict[int, int]:
    """By the id of each recap's note, the last entry of the chronicle that it covers."""
    return {row["note_id"]: row["through"] for row in read_rows(db, schema.recap)}


def keep_recap(db: Connection, note_id: int, through: int) -> None:
    db.execute(schema.recap.insert(), {"note_id": note_id, "through": through})


def _rows(adventure: PreparedAdventure) -> Iterator[tuple[Table, Values]]:
    yield row_of(schema.night, adventure)
    for position, scene in enumerate(adventure.scenes):
        yield row_of(schema.scene, scene, night_id=adventure.id, position=position)
        for n, obstacle in enumerate(scene.obstacles):
            yield row_of(schema.obstacle, obstacle, scene_id=scene.id, position=n)
        for n, member in enumerate(scene.cast):
            yield row_of(schema.member, member, scene_id=scene.id, entity_id=member.id, position=n)
        for key, value in scene.settings.items():
            yield schema.setting, {"scene_id": scene.id, "key": key, "value": value}
