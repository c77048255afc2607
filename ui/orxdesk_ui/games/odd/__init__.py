"""The manifest of what Into the Odd adds to the window."""

from functools import partial

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.manifest import GameUi, Maker
from orxdesk_ui.widgets.page import PageSpec

with lazy_imports():
    from orxdesk.games.odd.actions.creatures import RandomCreature
    from orxdesk_ui.features.players.board_slide import BoardSlide
    from orxdesk_ui.games.odd import sheet_editors, sheet_printing
    from orxdesk_ui.games.odd.board_page import BoardPage
    from orxdesk_ui.games.odd.new_character import CharacterForm, StatLineForm
    from orxdesk_ui.games.odd.players_screen import board_summary
    from orxdesk_ui.games.odd.status import status


UI = GameUi(
    icon="sword-cross",
    pages=[
        PageSpec(
            "odd.board",
            tr("Encounter"),
            "sword-cross",
            BoardPage,
            manual="into-the-odd.md#run-an-encounter",
            keys="Ctrl+Shift+2",
        )
    ],
    makers=[
        Maker(
            kind="odd",
            label=tr("New Odd character"),
            form=lambda desk, after: CharacterForm(desk),
            manual="into-the-odd.md#make-a-character",
            random_label=tr("Random Odd character"),
            random=RandomCreature,
        ),
        Maker(
            kind="odd",
            label=tr("Odd creature from a stat line"),
            form=lambda desk, after: StatLineForm(desk),
            manual="into-the-odd.md#stat-lines",
        ),
    ],
    slide=partial(BoardSlide, board_summary),
    block_editors=[sheet_editors],
    block_printers=[sheet_printing],
    status=status,
)
