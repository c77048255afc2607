"""What ORX offers to other features and to the layers above."""

from sqlalchemy import select

from orxdesk.exchange.manifest import Exchange
from orxdesk.features.families.mortality import Mortality
from orxdesk.features.items.lists import ItemLists
from orxdesk.features.prep.game_support import PrepSupport
from orxdesk.games.orx import schema
from orxdesk.games.orx.rules.die_sizes import DICE, format_size
from orxdesk.lazy import lazy_imports
from orxdesk.sheets.manifest import Sheets
from orxdesk.sheets.sheet import SheetKind
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.games.orx.actions.item_lists import item_lists
    from orxdesk.games.orx.actions.prepared_scenes import USUAL_DICE, declare, play, under_way
    from orxdesk.games.orx.exchange.character_import import FORMS
    from orxdesk.games.orx.exchange.export import LEFT_BEHIND, RESET
    from orxdesk.games.orx.rules.random_adventure import improvise
    from orxdesk.games.orx.sheets.card import card
    from orxdesk.games.orx.sheets.reference import reference
    from orxdesk.games.orx.sheets.sheet import blank, describe, standings


EXTENSIONS = [
    Mortality(
        kind="orc",
        dead=select(schema.orc.c.id).where(~schema.orc.c.alive),
        death=lambda epitaph: {"alive": False, "epitaph": epitaph},
    ),
    PrepSupport(
        noun=tr("Scene"),
        help=tr("Starts a game session if need be, ends the Scene under way, and declares the first obstacle."),
        play=play,
        under_way=under_way,
        bring_on=declare,
        sizes=[format_size(size) for size in DICE],
        usual_dice=USUAL_DICE,
        cast_kinds=["orc"],
        improvise=improvise,
    ),
    ItemLists(kinds=lambda db: ["orc"], read=item_lists),
    Sheets(kinds={"orc": SheetKind(describe, blank, standings)}, cards={"orc": card}, reference=reference),
    Exchange(character_forms=FORMS, left_behind=LEFT_BEHIND, reset=RESET),
]
