"""The domain game's options."""

from orxdesk.rules.calendar import SEASONS_A_YEAR
from orxdesk.rules.options import YES_OR_NO, Option
from orxdesk.text import tr

_AT_THE_TABLE = tr("The desk does not run war, so this is a note of what your table plays.")

SIEGE_BLOCKS_TRADE = Option("realm.siege_blocks_trade", True, YES_OR_NO, tr("A siege stops shipments"), _AT_THE_TABLE)
MOVES = Option("realm.moves", 2, {n: str(n) for n in range(1, 11)}, tr("Links a unit moves in a season"), _AT_THE_TABLE)
ARMIES_EAT_FOOD = Option("realm.armies_eat_food", False, YES_OR_NO, tr("Food can pay an army’s upkeep"), _AT_THE_TABLE)
OPTIONS = (SEASONS_A_YEAR, SIEGE_BLOCKS_TRADE, MOVES, ARMIES_EAT_FOOD)
