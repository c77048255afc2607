"""Who knows of a thing, and what a player knows that others do not. These read on the GM's connection."""

from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy import Connection

from orxdesk.actions import secrecy
from orxdesk.actions.action import Reply
from orxdesk.actions.registry import registry_of
from orxdesk.campaign import entities, file, players
from orxdesk.campaign.audience import Audience
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.query_cache import cached_query, selected_ids
from orxdesk.campaign.secrecy import knowledge
from orxdesk.campaign.secrecy.declarations import Fogged, Scope
from orxdesk.campaign.secrecy.player_view import audience_of
from orxdesk.rules.markup.revealed import Paragraph, reader_key, secret_paragraphs
from orxdesk.rules.markup.secret_names import NameSort, SecretNames

_REVEALED_TO = "SELECT player_id FROM player_revelation WHERE entity_id = ?"


class Why(Enum):
    """Why a player knows of a thing."""

    PUBLIC = auto()
    OWN = auto()
    REVEALED = auto()
    WITH_OWNER = auto()
    """It is hidden only along with something that they know of."""


class Cover(Enum):
    """How much of a thing a game's fog covers."""

    NONE = auto()
    FIGURES = auto()
    ALL = auto()


class KnownParagraph(NamedTuple):
    source: Entity
    number: int
    paragraph: Paragraph


def is_prepared(db: Connection, thing: Entity) -> bool:
    """Whether it is of a kind that is the GM's alone."""
    return registry_of(db).kinds[thing.kind].name_sort is NameSort.PLAN


def is_public(db: Connection, thing: Entity) -> bool:
    return not is_prepared(db, thing) and not _is_hidden(db, thing.id)


@cached_query
def _is_hidden(db: Connection, entity_id: int) -> bool:
    return bool(entities.hidden_among(db, [entity_id]))


def revealed_to(db: Connection, entity_id: int) -> set[int]:
    return {key for (key,) in file.query(db, _REVEALED_TO, entity_id)}


def fog_over(db: Connection, thing: Entity, audience: Audience) -> Cover:
    return _covers(db, audience).get(thing.id, Cover.NONE) if thing.kind in _fogged_kinds(db) else Cover.NONE


def _fogs(db: Connection) -> list[Fogged]:
    return [each for each in secrecy.declarations(registry_of(db)) if isinstance(each, Fogged)]


@cached_query
def _fogged_kinds(db: Connection) -> set[str]:
    return {kind for fog in _fogs(db) for kind in fog.kinds}


@cached_query
def _covers(db: Connection, audience: Audience) -> dict[int, Cover]:
    # Fog reads no text, so this scope needs no names and no foes.
    scope = Scope(db, audience, secrecy.hidden_ids(db, audience), frozenset(), SecretNames(), lambda topic: ())
    obscured = {key: Cover.FIGURES for fog in _fogs(db) for key in fog.obscured(scope)}
    return obscured | {key: Cover.ALL for fog in _fogs(db) for key in fog.absent(scope)}


def knowers(db: Connection, thing: Entity) -> dict[int, Why]:
    """By id, the players who know of a thing."""
    own = {
        key: ids
        for key, ids in knowledge.own(db).items()
        if fog_over(db, thing, Audience(player_id=key)) is not Cover.ALL
    }
    if not own or is_public(db, thing):
        return dict.fromkeys(own, Why.PUBLIC)
    told = revealed_to(db, thing.id)
    return {
        key: Why.OWN if thing.id in ids else Why.REVEALED if key in told else Why.WITH_OWNER
        for key, ids in own.items()
        if thing.id not in secrecy.hidden_ids(db, Audience(player_id=key))
    }


def secrets_of(db: Connection, player_id: int) -> list[tuple[Entity, Why]]:
    """The things marked Secret that a player knows of, oldest first."""
    known = knowledge.known(db)[player_id] & entities.secret_ids(db)
    found = (entities.get(db, key) for key in sorted(known - secrecy.hidden_ids(db, Audience(player_id=player_id))))
    own = knowledge.own(db)[player_id]
    return [(each, Why.OWN if each.id in own else Why.REVEALED) for each in found if each]


def paragraphs_of(db: Connection, player: Entity) -> list[KnownParagraph]:
    """The secret paragraphs whose marks name a player. Each has its number among its text's, from 1."""
    marked = selected_ids(db, "SELECT id FROM entity WHERE notes LIKE '%[%!%secret %for%'")
    return [
        KnownParagraph(source, number, each)
        for key in sorted(marked)
        if (source := entities.get(db, key))
        for number, each in enumerate(secret_paragraphs(source.notes), 1)
        if reader_key(player.name) in map(reader_key, each.readers)
    ]


def show(db: Connection, thing: Entity) -> Reply:
    """Once there are players, `known_to` names those who know of a thing. Players are not told who else does."""
    if not audience_of(db).is_gm or not (known := players.all_players(db)):
        return {}
    found = knowers(db, thing)
    return {"known_to": [each.name for each in known if each.id in found]}
