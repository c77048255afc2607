"""What the encounter board offers to other features and to the layers above."""

from orxdesk.exchange.manifest import Exchange
from orxdesk.features.encounters import schema
from orxdesk.lazy import lazy_imports

with lazy_imports():
    pass

EXTENSIONS = [Exchange(left_behind=[schema.combatant])]
