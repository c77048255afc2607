"""What returned sheets offer to other features and to the layers above."""

from orxdesk.exchange.manifest import Exchange
from orxdesk.features.returned_sheets import schema
from orxdesk.lazy import lazy_imports

with lazy_imports():
    from orxdesk.features.returned_sheets.exchange.reader import READERS

EXTENSIONS = [Exchange(readers=READERS, left_behind=[schema.accepted])]
