"""Adds one of the shipped games to a campaign."""

from orxdesk.actions.context import Context
from orxdesk.actions.edit import Edit
from orxdesk.features.definitions.rules.editing import keyed
from orxdesk.features.definitions.rules.structs import Key
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.own_games.exchange.game_file import read_game
    from orxdesk.features.own_games.exchange.reader import add_or_update
    from orxdesk.features.shipped_games.catalogue import shipped_games, text_of


class InstallGame(Edit, tag="game.install", kw_only=True, frozen=True):
    """Add `blades`, `cairn`, `fate_accelerated` or `mausritter` by its `key`, just as importing its file would."""

    key: Key

    def run(self, context: Context) -> None:
        game = read_game(text_of(keyed(shipped_games(), self.key, tr("game that comes as a file called")).key))
        context.label = tr("Add the game {game}", game=game.label)
        add_or_update(context.db, game)


ACTIONS = (InstallGame,)
