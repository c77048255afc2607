"""Whole games that a GM defines, which join the registry as the built-in ones do."""

from orxdesk.actions.manifest import Feature
from orxdesk.exchange.manifest import Exchange
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.own_games.actions import characters, games
    from orxdesk.features.own_games.exchange.export import FORMATS
    from orxdesk.features.own_games.exchange.reader import READERS
    from orxdesk.features.own_games.manifests import defined_features

FEATURE = Feature(
    key="own_games",
    title=tr("Own games"),
    action_modules=[games, characters],
    more_features=defined_features,
    extensions=[Exchange(readers=READERS, formats=FORMATS)],
)
