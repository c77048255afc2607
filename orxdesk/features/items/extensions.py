"""What items offer to other features and to the layers above."""

from orxdesk.features.items.lists import ItemLists
from orxdesk.lazy import lazy_imports

with lazy_imports():
    from orxdesk.features.items.field_lists import item_lists, kinds_with_lists

EXTENSIONS = [ItemLists(kinds=kinds_with_lists, read=item_lists)]
