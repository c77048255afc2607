"""What players offer to other features and to the layers above."""

from orxdesk.campaign.schema import players as schema
from orxdesk.exchange.manifest import Exchange
from orxdesk.lazy import lazy_imports

with lazy_imports():
    from orxdesk.features.players.roster import after_copy

EXTENSIONS = [Exchange(not_copied=[schema.role, schema.revelation, schema.buried_knowledge], after_copy=after_copy)]
