"""Adding players, saying what they play, and following their names."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Annotated, Any

from msgspec import Meta
from sqlalchemy import Connection

from orxdesk.actions.action import Arguments, Name, Ref, Reply, validated
from orxdesk.actions.context import Context
from orxdesk.actions.edit import Edit
from orxdesk.actions.registry import all_characters, find, registry_of
from orxdesk.campaign import entities, file, players
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.rows import put_row
from orxdesk.campaign.schema import players as schema
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.campaign.schema.columns import HELD_BY
from orxdesk.refusal import Refusal
from orxdesk.rules.markup.revealed import reader_key, with_each_reader
from orxdesk.rules.naming import pick
from orxdesk.text import name_key, tr

MOST_PLAYERS = 100
Roles = Annotated[tuple[Ref, ...], Meta(max_length=1000)]


def playable_kinds(db: Connection) -> list[str]:
    """Characters, and the kinds that hold other things, as sides and domains do."""
    held_by = (table.c[name] for table in all_tables().values() for name in table.info.get(HELD_BY, ()))
    holders = {key.column.table for column in held_by for key in column.foreign_keys}
    return [key for key, kind in registry_of(db).kinds.items() if kind.character or kind.table in holders]


def offered(db: Connection) -> dict[str, list[Entity]]:
    """The names in sheets' Player fields that are no player's yet, each with its characters."""
    taken = {reader_key(each.name) for each in players.all_players(db)} | {""}
    found = defaultdict(list)
    for character in all_characters(db):
        found[reader_key(character.player)].append(character)
    return {own[0].player: own for key, own in found.items() if key not in taken}


def played_by(db: Connection, player_id: int) -> list[Entity]:
    found = (entities.get(db, key) for key in sorted(players.plays(db).get(player_id, ())))
    return [each for each in found if each]


def _playable(db: Connection, ref: int | str) -> Entity:
    kinds = playable_kinds(db)
    if found := [each for each in entities.matching(db, ref) if each.kind in kinds]:
        return pick(found, ref, tr("character, side or domain"))
    raise Refusal(tr("{name} cannot be played. A player plays characters, sides and domains.", name=find(db, ref).name))


def _check_name(db: Connection, player_id: int, name: str) -> None:
    """Secret paragraphs name their readers, so no two players may be spelt alike there."""
    if not (key := reader_key(name)):
        raise Refusal(tr("A player’s name needs a letter or a digit."))
    for other in players.all_players(db):
        if other.id != player_id and reader_key(other.name) == key:
            raise Refusal(tr("There is a player named {name} already.", name=other.name))


class CreatePlayer(Edit, tag="player.create", kw_only=True, frozen=True):
    """Add a player, who `plays` these characters, sides and domains, and reply with their `id`."""

    name: Name
    plays: Roles = ()

    def run(self, context: Context) -> Reply:
        db = context.db
        if len(players.plays(db)) >= MOST_PLAYERS:
            raise Refusal(tr("A campaign can have {most} players at most.", most=MOST_PLAYERS))
        played = [_playable(db, ref).id for ref in self.plays]
        player = entities.create(db, players.KIND, self.name)
        _check_name(db, player.id, player.name)
        db.execute(schema.player.insert(), {"id": player.id, "signing_key": players.new_signing_key()})
        players.set_plays(db, player.id, played)
        context.label = tr("Add the player {name}", name=player.name)
        return {"id": player.id}


class Play(Edit, tag="player.play", kw_only=True, frozen=True):
    """Let a `player` play a character, a side or a domain as well or, with `remove`, no longer."""

    player: Ref
    name: Ref
    remove: bool = False

    def run(self, context: Context) -> None:
        player, thing = players.find(context.db, self.player), _playable(context.db, self.name)
        now = players.plays(context.db)[player.id]
        players.set_plays(context.db, player.id, now - {thing.id} if self.remove else now | {thing.id})
        label = "Take {name} from {player}" if self.remove else "Let {player} play {name}"
        context.label = tr(label, player=player.name, name=thing.name)


class _Fields(Arguments, kw_only=True, frozen=True):
    plays: Roles


def show(db: Connection, player: Entity) -> Reply:
    return {"plays": [each.name for each in played_by(db, player.id)]}


def set_fields(context: Context, player: Entity, values: Mapping[str, Any]) -> None:
    wanted = validated(values, _Fields, "set").plays
    if list(wanted) != show(context.db, player)["plays"]:
        players.set_plays(context.db, player.id, [_playable(context.db, ref).id for ref in wanted])


def after_rename(context: Context, was: Entity, name: str) -> None:
    if was.kind == players.KIND:
        _check_name(context.db, was.id, name)
        _change_marks(context.db, lambda reader: name if reader_key(reader) == reader_key(was.name) else reader)
        for character in all_characters(context.db):
            if name_key(character.player) == name_key(was.name):
                entities.update(context.db, character.id, player=name)


def before_delete(context: Context, entity: Entity) -> None:
    """A later player of the same name must not inherit this one's paragraphs."""
    if entity.kind == players.KIND:
        _change_marks(context.db, lambda reader: None if reader_key(reader) == reader_key(entity.name) else reader)


def after_copy(context: Context, original: Entity, copy: Entity) -> None:
    if copy.kind == players.KIND:
        _check_name(context.db, copy.id, copy.name)
        put_row(context.db, schema.player, {"id": copy.id, "signing_key": players.new_signing_key()})


def _change_marks(db: Connection, change: Callable[[str], str | None]) -> None:
    for key, notes in file.query(db, "SELECT id, notes FROM entity WHERE notes LIKE '%[%!%secret %for%'"):
        if (new := with_each_reader(notes, change)) != notes:
            entities.update(db, key, notes=new)


ACTIONS = (CreatePlayer, Play)
