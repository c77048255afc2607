"""What a prepared Scene holds, as actions take it and `show` gives it."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict
from sqlalchemy import Connection

from orxdesk.actions.action import Arguments, Name, Ref, Reply, Words, validated
from orxdesk.actions.context import Context
from orxdesk.actions.registry import find, registry_of
from orxdesk.campaign.entities import Entity
from orxdesk.features.prep import storage
from orxdesk.features.prep.actions.lookup import prep_support_of
from orxdesk.features.prep.game_support import PrepSupport, chosen
from orxdesk.features.prep.rules.adventure import Member, Obstacle, PreparedAdventure, PreparedScene
from orxdesk.refusal import Refusal
from orxdesk.rules.dice import notation
from orxdesk.text import listed, one_line, tr
from orxdesk.values import replace

MOST_IN_A_SCENE = 100


class ObstacleGiven(Arguments, kw_only=True, frozen=True):
    what: Name = ""
    dice: Name = ""
    stakes: Words = ""


class MemberGiven(Arguments, kw_only=True, frozen=True):
    name: Ref
    count: Name = "1"


Obstacles = Annotated[tuple[ObstacleGiven, ...], Meta(max_length=MOST_IN_A_SCENE)]
Cast = Annotated[tuple[MemberGiven, ...], Meta(max_length=MOST_IN_A_SCENE)]


class SceneFields(Arguments, kw_only=True, frozen=True):
    """Changes to a prepared Scene. A field that is left out stays as it is."""

    stakes: Words | None = None
    obstacles: Obstacles | None = None
    cast: Cast | None = None
    settings: dict[str, str] | None = None
    played: bool | None = None


def changed(db: Connection, prep_support: PrepSupport, scene: PreparedScene, to: SceneFields) -> PreparedScene:
    """The Scene with the changes applied, or a refusal if its game does not allow them."""
    if to.stakes is not None:
        scene = replace(scene, stakes=one_line(to.stakes))
    if to.obstacles is not None:
        scene = replace(scene, obstacles=tuple(_obstacle(prep_support, given) for given in to.obstacles))
    if to.cast is not None:
        members = [_member(db, prep_support, given) for given in to.cast]
        scene = replace(scene, cast=tuple({member.id: member for member in members}.values()))
    if to.settings is not None:
        known = {setting.key: setting for setting in prep_support.settings}
        for key, value in to.settings.items():
            if key not in known:
                raise Refusal(
                    tr("There is no setting “{key}”. This game has {keys}.", key=key, keys=listed(known) or tr("none"))
                )
            if value != scene.settings.get(key):
                prep_support.fit_setting(db, known[key]).checked(value)
        scene = replace(scene, settings={**scene.settings, **to.settings})
    if to.played is not None:
        scene = replace(scene, played=to.played, played_as_id=scene.played_as_id if to.played else None)
    return scene


def _obstacle(prep_support: PrepSupport, given: ObstacleGiven) -> Obstacle:
    dice = one_line(given.dice)
    if dice and prep_support.sizes:
        if (dice := dice.lower()) not in prep_support.sizes:
            raise Refusal(
                tr("“{dice}” is not one of this game’s dice: {sizes}.", dice=dice, sizes=listed(prep_support.sizes))
            )
    elif dice:
        notation.parse(dice)
    return Obstacle(one_line(given.what), dice, one_line(given.stakes))


def _member(db: Connection, prep_support: PrepSupport, given: MemberGiven) -> Member:
    entity, count = find(db, given.name), one_line(given.count) or "1"
    notation.parse(count)
    if count != "1" and not (prep_support.copies and entity.kind in prep_support.cast_kinds):
        raise Refusal(tr("There is only one {name}.", name=entity.name))
    return Member(entity.id, entity.name, entity.kind, count)


def show_adventure(db: Connection, entity: Entity) -> Reply:
    adventure = storage.get(db, entity.id)
    return {
        "game": adventure.game,
        "scenes": [{"id": s.id, "name": s.name, "played": s.played} for s in adventure.scenes],
    }


def show_scene(db: Connection, entity: Entity) -> Reply:
    adventure = storage.get(db, entity.id)
    scene = adventure.scene(entity.id)
    return {
        "night": adventure.name,
        "stakes": scene.stakes,
        "obstacles": [asdict(obstacle) for obstacle in scene.obstacles],
        "cast": [{"name": member.name, "count": member.count} for member in scene.cast],
        "settings": {
            setting.key: chosen(scene, setting) for setting in prep_support_of(registry_of(db), adventure.game).settings
        },
        "played": scene.played,
    }


def set_scene(context: Context, entity: Entity, values: Mapping[str, Any]) -> None:
    adventure, to = storage.get(context.db, entity.id), validated(values, SceneFields, "set")
    prep_support = prep_support_of(registry_of(context.db), adventure.game)
    storage.store_scene(context.db, adventure, changed(context.db, prep_support, adventure.scene(entity.id), to))


def load(db: Connection) -> list[tuple[PreparedAdventure, PrepSupport]]:
    registry = registry_of(db)
    return [(adventure, registry.extensions_by_key(PrepSupport)[adventure.game]) for adventure in storage.load(db)]


def faults(db: Connection) -> Iterator[str]:
    for adventure, prep_support in load(db):
        for scene in adventure.scenes:
            try:
                changed(db, prep_support, scene, validated(_fields(scene), SceneFields, scene.name))
            except Refusal as refusal:
                yield tr("{name} cannot be played. {why}", name=scene.name, why=refusal)


def _fields(scene: PreparedScene) -> dict[str, Any]:
    return {
        "obstacles": [asdict(obstacle) for obstacle in scene.obstacles],
        "cast": [{"name": member.id, "count": member.count} for member in scene.cast],
        "settings": scene.settings,
    }
