"""Players in the window: their page, who knows of each thing, and their screen."""

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.manifest import FeatureUi, has_things
from orxdesk_ui.widgets.page import PageSpec, Section

with lazy_imports():
    from orxdesk_ui.features.players.known_to import KnownTo
    from orxdesk_ui.features.players.page import PlayersPage

UI = FeatureUi(
    pages=[
        PageSpec(
            "players",
            tr("Players"),
            "domino-mask",
            PlayersPage,
            ["player"],
            manual="audiences.md",
            section=Section.RECORDS,
            gm_only=True,
            in_use=has_things("player"),
            blurb=tr("Who plays what, and which secrets each of them knows."),
        )
    ],
    header_panels=[KnownTo],
)
