"""The window's manifest for Torg."""

from functools import partial

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.manifest import GameUi, Maker
from orxdesk_ui.widgets.page import PageSpec

with lazy_imports():
    from orxdesk_ui.features.players.board_slide import BoardSlide
    from orxdesk_ui.games.torg import sheet_editors, sheet_printing
    from orxdesk_ui.games.torg.board_page import BoardPage
    from orxdesk_ui.games.torg.new_character import CharacterForm
    from orxdesk_ui.games.torg.players_screen import board_summary
    from orxdesk_ui.games.torg.prints import PRINT_CATEGORIES
    from orxdesk_ui.games.torg.status import status
    from orxdesk_ui.games.torg.tables_page import TablesPage


UI = GameUi(
    icon="weather-lightning",
    pages=[
        PageSpec(
            "torg.board", tr("Torg board"), "weather-lightning", BoardPage, manual="torg.md#roll", keys="Ctrl+Shift+3"
        ),
        PageSpec("torg.tables", tr("Torg tables"), "table-edit", TablesPage, manual="torg.md#correct-a-table"),
    ],
    makers=[
        Maker(
            kind="torg",
            label=tr("New Torg character"),
            form=lambda desk, after: CharacterForm(desk),
            manual="torg.md#make-a-character",
        )
    ],
    slide=partial(BoardSlide, board_summary),
    print_categories=PRINT_CATEGORIES,
    block_editors=[sheet_editors],
    block_printers=[sheet_printing],
    status=status,
)
