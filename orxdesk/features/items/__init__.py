"""Items that are given, reordered and counted in the same way in every game."""

from orxdesk.actions.manifest import Feature
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.items import actions
    from orxdesk.features.items.extensions import EXTENSIONS

FEATURE = Feature(key="items", title=tr("Items"), action_modules=[actions], extensions=EXTENSIONS)
