"""The games that come with the program as game files, and have no code of their own."""

from orxdesk.actions.manifest import Feature
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.shipped_games import actions

FEATURE = Feature(key="shipped_games", title=tr("Games that come as files"), action_modules=[actions])
