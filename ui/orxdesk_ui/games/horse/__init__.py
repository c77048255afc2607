"""The window's manifest for horse breeding."""

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.manifest import GameUi
from orxdesk_ui.widgets.page import PageSpec

with lazy_imports():
    from orxdesk_ui.games.horse import sheet_editors, sheet_printing
    from orxdesk_ui.games.horse.prints import CHAPTERS
    from orxdesk_ui.games.horse.stable_page import StablePage
    from orxdesk_ui.games.horse.status import status


UI = GameUi(
    icon="horse-variant",
    pages=[
        PageSpec(
            "horse.stable",
            tr("Stable"),
            "horse-variant",
            StablePage,
            kinds=["horse"],
            manual="stable.md#the-page",
            keys="Ctrl+Shift+6",
        )
    ],
    chapters=CHAPTERS,
    block_editors=[sheet_editors],
    block_printers=[sheet_printing],
    status=status,
)
