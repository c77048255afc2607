"""What prepared adventures offer to other features and to the layers above."""

from orxdesk.exchange.manifest import Exchange
from orxdesk.features.prep import schema, storage
from orxdesk.lazy import lazy_imports

with lazy_imports():
    from orxdesk.features.prep.actions.preparing import after_copy
    from orxdesk.features.prep.exchange import RESET, adventure_names


EXTENSIONS = [
    Exchange(
        folders=adventure_names,
        carried_kinds=[storage.KIND, storage.SCENE_KIND],
        reset=RESET,
        not_copied=[schema.recap],
        after_copy=after_copy,
    ),
]
