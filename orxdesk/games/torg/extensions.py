"""What Torg offers to other features and to the layers above."""

from sqlalchemy import select

from orxdesk.exchange.manifest import Exchange
from orxdesk.features.families.mortality import Mortality
from orxdesk.features.items.lists import ItemLists
from orxdesk.features.prep.game_support import PrepSupport
from orxdesk.games.torg import schema, storage
from orxdesk.games.torg.rules.character import DEAD
from orxdesk.lazy import lazy_imports
from orxdesk.sheets.manifest import Sheets
from orxdesk.sheets.sheet import SheetKind
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.games.torg.actions.item_lists import item_lists
    from orxdesk.games.torg.actions.prepared_scenes import SETTINGS, play, under_way
    from orxdesk.games.torg.exchange import export
    from orxdesk.games.torg.exchange.character_import import FORMS
    from orxdesk.games.torg.exchange.export import NEEDS, RESET, SHARED
    from orxdesk.games.torg.sheets.card import card
    from orxdesk.games.torg.sheets.reference import reference
    from orxdesk.games.torg.sheets.sheet import blank, describe, describe_for_paper, standings


EXTENSIONS = [
    Mortality(
        kind=storage.KIND,
        dead=select(schema.character.c.id).where(schema.character.c.wounds == DEAD),
        death=lambda epitaph: {"wounds": DEAD},
    ),
    PrepSupport(
        noun=tr("Scene"),
        help=tr("Ends the Scene under way. The heroes stay on the board, and meet the villains of the cast."),
        play=play,
        under_way=under_way,
        cast_kinds=[storage.KIND],
        settings=SETTINGS,
    ),
    ItemLists(kinds=lambda db: [storage.KIND], read=item_lists),
    Sheets(
        kinds={storage.KIND: SheetKind(describe, blank, standings, describe_for_paper)},
        cards={storage.KIND: card},
        reference=reference,
    ),
    Exchange(character_forms=FORMS, needs=NEEDS, reset=RESET, shared=SHARED, markdown_blocks=export),
]
