"""The manifest of what ORX adds to the window."""

from functools import partial

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.manifest import GameUi, Maker
from orxdesk_ui.widgets.page import PageSpec

with lazy_imports():
    from orxdesk.games.orx.actions.orcs import RandomOrc
    from orxdesk_ui.features.players.board_slide import BoardSlide
    from orxdesk_ui.games.orx.board_page import BoardPage
    from orxdesk_ui.games.orx.new_character import OrcForm
    from orxdesk_ui.games.orx.players_screen import board_summary
    from orxdesk_ui.games.orx.printed_mat import PRINT_CATEGORIES
    from orxdesk_ui.games.orx.status import status


UI = GameUi(
    icon="skull-outline",
    pages=[
        PageSpec(
            "orx.board",
            tr("Scene board"),
            "dice-multiple-outline",
            BoardPage,
            manual="orx.md#play-a-conflict",
            keys="Ctrl+Shift+1",
        )
    ],
    makers=[
        Maker(
            kind="orc",
            label=tr("New orc"),
            form=OrcForm,
            manual="orx.md#make-the-orcs",
            random_label=tr("Random orc"),
            random=RandomOrc,
            successors=True,
        )
    ],
    slide=partial(BoardSlide, board_summary),
    print_categories=PRINT_CATEGORIES,
    status=status,
)
