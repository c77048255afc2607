"""What groups offer to other features and to the layers above."""

from orxdesk.features.groups import storage
from orxdesk.lazy import lazy_imports
from orxdesk.sheets.manifest import Sheets
from orxdesk.sheets.sheet import SheetKind

with lazy_imports():
    from orxdesk.features.groups.sheets import blank, describe, standings

EXTENSIONS = [storage.ITEM_LISTS, Sheets(kinds={storage.KIND: SheetKind(describe, blank, standings)})]
