"""What players may know. Every view, print and export for them reads through `read_as`."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache, partial

from sqlalchemy import Connection

from orxdesk.actions.chronicle import RollDice
from orxdesk.actions.manifest import Kind
from orxdesk.actions.registry import Registry, registry_of
from orxdesk.campaign.audience import ALL_PLAYERS, Audience
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.secrecy import core, lines, names
from orxdesk.campaign.secrecy.declarations import Declaration, Foes
from orxdesk.campaign.secrecy.player_view import PlayerView, foes_of, scope_of
from orxdesk.rules.markup.redaction import LinkJudge
from orxdesk.rules.markup.secret_names import NameSort, SecretNames


@lru_cache(maxsize=4)
def declarations(registry: Registry) -> Sequence[Declaration]:
    of_features = [each for feature in registry.features for each in feature.secrets]
    return [*core.DECLARATIONS, core.picture_filter(), *of_features]


def player_view(campaign: Campaign | Connection, audience: Audience = ALL_PLAYERS) -> PlayerView:
    """Open a `PlayerView`, which the caller closes. It sees nothing that is not committed."""
    # The campaign may define new kinds while the view is open.
    return PlayerView(
        campaign,
        audience,
        declarations(registry_of(campaign)),
        lambda db: _name_sorts(registry_of(db)),
        lambda db: partial(_figures, registry_of(db)),
    )


@contextmanager
def read_as(campaign: Campaign, audience: Audience) -> Iterator[Connection]:
    """One read of the campaign as an audience may know it. The campaign keeps each view open for the next."""
    may_be_writing = campaign.busy
    with campaign.read() as whole:
        if audience.is_gm:
            yield whole
            return
        if not isinstance(view := campaign.readers.get(audience), PlayerView):
            view = campaign.readers[audience] = player_view(campaign, audience)
        with view.read(None if may_be_writing else whole) as db:
            yield db


def as_players(campaign: Campaign) -> AbstractContextManager[Connection]:
    """One read of what all players know."""
    return read_as(campaign, ALL_PLAYERS)


def hidden_ids(db: Connection, audience: Audience) -> frozenset[int]:
    """On the GM's connection, the things that some players do not know of."""
    return names.hidden_ids(db, _name_sorts(registry_of(db)), audience)


def secret_names(db: Connection) -> SecretNames:
    """On the GM's connection, the names that players may not read. It is the same object until a name changes."""
    return names.load(db, _name_sorts(registry_of(db)), ALL_PLAYERS)


def foe_ids(db: Connection, audience: Audience = ALL_PLAYERS) -> frozenset[int]:
    """On the GM's connection, the characters whose sheets players do not get."""
    return foes_of(db, audience, declarations(registry_of(db)))


def withheld_lines(db: Connection, ids: Collection[int]) -> set[int]:
    """On the GM's connection, those of these entries of the chronicle that players do not get at all."""
    registry = registry_of(db)
    scope = scope_of(db, ALL_PLAYERS, declarations(registry), _name_sorts(registry), partial(_figures, registry))
    return lines.withheld(scope, ids)


def link_judge(db: Connection, source_id: int | None) -> LinkJudge:
    """On the GM's connection, which links in the notes of an entity are tied to what players do not know of."""
    return names.link_judge(db, source_id, hidden_ids(db, ALL_PLAYERS))


@lru_cache(maxsize=4)
def _name_sorts(registry: Registry) -> names.Sorts:
    return frozenset((key, kind.name_sort or usual_name_sort(registry, kind)) for key, kind in registry.kinds.items())


def usual_name_sort(registry: Registry, kind: Kind) -> NameSort:
    """How the names of a kind are read, unless its manifest says otherwise."""
    return (
        NameSort.PERSON if kind.character else NameSort.PROPER if kind.key in registry.game_of_kind else NameSort.TITLE
    )


@lru_cache(maxsize=64)
def _figures(registry: Registry, topic: str) -> list[re.Pattern[str]]:
    """The patterns that find foes' figures in a topic's lines: the features', and its game's or else all games'."""
    if topic == RollDice.__struct_config__.tag:  # Dice that the GM rolled by themselves are nobody's figures.
        return []
    games = [registry.games[topic]] if topic in registry.games else registry.games.values()
    common = (each for each in registry.features if each.key not in registry.games)
    foes = (each for feature in (*games, *common) for each in feature.secrets if isinstance(each, Foes))
    return [re.compile(pattern) for each in foes for pattern in each.figures]
