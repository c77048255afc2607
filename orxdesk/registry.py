"""The one list of games and features. Only the entry points import it; all other code is handed the registry."""

from orxdesk.actions.manifest import Feature
from orxdesk.actions.registry import Registry
from orxdesk.campaign.schema import catalogue
from orxdesk.features import (
    calendar,
    characters,
    clocks,
    definitions,
    encounters,
    families,
    fields,
    groups,
    items,
    journal,
    library,
    maps,
    own_games,
    people,
    players,
    prep,
    relations,
    returned_sheets,
    roll_tables,
    rolls,
    shipped_games,
    transfer,
)
from orxdesk.games import dynasty, horse, odd, orx, realm, torg
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.actions import campaign, chronicle, history, seasons, things
    from orxdesk.exchange import copying

# A season's steps run in this order.
_GAMES = (orx.GAME, odd.GAME, torg.GAME, realm.GAME, dynasty.GAME, horse.GAME)
_FEATURES = (
    families.FEATURE,
    definitions.FEATURE,
    fields.FEATURE,
    rolls.FEATURE,
    encounters.FEATURE,
    own_games.FEATURE,
    shipped_games.FEATURE,
    items.FEATURE,
    groups.FEATURE,
    library.FEATURE,
    journal.FEATURE,
    people.FEATURE,
    relations.FEATURE,
    roll_tables.FEATURE,
    prep.FEATURE,
    maps.FEATURE,
    clocks.FEATURE,
    calendar.FEATURE,
    characters.FEATURE,
    transfer.FEATURE,
    returned_sheets.FEATURE,
    players.FEATURE,
)
_COMMON = Feature(key="", title=tr("Any game"), action_modules=[things, copying, history, campaign, seasons, chronicle])

REGISTRY = Registry((*_GAMES, *_FEATURES), _COMMON)
for _feature in REGISTRY.features:
    catalogue.include(_feature.tables)
