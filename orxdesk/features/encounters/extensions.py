"""What the encounter board offers to other features and to the layers above."""

from orxdesk.exchange.manifest import Exchange
from orxdesk.features.encounters import schema

EXTENSIONS = [Exchange(left_behind=[schema.combatant])]
