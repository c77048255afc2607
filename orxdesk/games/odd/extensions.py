"""What Into the Odd offers to other features and to the layers above."""

from orxdesk.exchange.manifest import Exchange
from orxdesk.features.items.lists import ItemLists
from orxdesk.features.prep.game_support import PrepSupport
from orxdesk.games.odd import schema, storage
from orxdesk.games.odd.actions import ageing
from orxdesk.lazy import lazy_imports
from orxdesk.sheets.manifest import Sheets
from orxdesk.sheets.sheet import SheetKind
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.games.odd.actions.creatures import after_copy
    from orxdesk.games.odd.actions.item_lists import item_lists
    from orxdesk.games.odd.actions.prepared_scenes import SETTINGS, foe_from, play, under_way
    from orxdesk.games.odd.exchange import export
    from orxdesk.games.odd.exchange.character_import import FORMS
    from orxdesk.games.odd.exchange.export import EARNED, RESET
    from orxdesk.games.odd.sheets.card import card
    from orxdesk.games.odd.sheets.reference import reference
    from orxdesk.games.odd.sheets.sheet import blank, describe, standings


EXTENSIONS = [
    ageing.MORTALITY,
    PrepSupport(
        noun=tr("Encounter"),
        help=tr("Ends the encounter under way. The cast’s monsters come on as foes, and the others join the party."),
        play=play,
        under_way=under_way,
        cast_kinds=[storage.KIND],
        copies=True,
        foe_from=foe_from,
        settings=SETTINGS,
    ),
    ItemLists(kinds=lambda db: [storage.KIND], read=item_lists),
    Sheets(
        kinds={storage.KIND: SheetKind(describe, blank, standings)}, cards={storage.KIND: card}, reference=reference
    ),
    Exchange(
        character_forms=FORMS,
        reset=RESET,
        earned=EARNED,
        reset_in_copy=[(schema.creature.c.extra, False)],
        after_copy=after_copy,
        markdown_blocks=export,
    ),
]
