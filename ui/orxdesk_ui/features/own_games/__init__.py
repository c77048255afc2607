"""The window's manifest for each game that a campaign defines."""

from functools import partial

from orxdesk.actions.manifest import Game
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.features import encounters
from orxdesk_ui.manifest import GameUi, Maker

with lazy_imports():
    from orxdesk_ui.features.encounters.status import status
    from orxdesk_ui.features.own_games.new_character import CharacterForm


def game_ui(game: Game) -> GameUi:
    makers = [
        Maker(
            kind=kind.key,
            label=tr("New {kind}", kind=kind.title),
            form=partial(CharacterForm, kind.key),
            manual="designer.md#using-a-sheet",
        )
        for kind in game.kinds
    ]
    return GameUi(
        icon="dice-multiple-outline",
        makers=makers,
        pages=[encounters.page(game)],
        slide=encounters.slide(game),
        status=partial(status, game.key),
    )
