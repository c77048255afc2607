"""The roster of every game's characters."""

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.manifest import FeatureUi
from orxdesk_ui.widgets.page import PageSpec, Section

with lazy_imports():
    from orxdesk_ui.features.characters.page import CharactersPage


UI = FeatureUi(
    pages=[
        PageSpec(
            "characters",
            tr("Characters"),
            "account-group-outline",
            CharactersPage,
            kinds=["roster_group"],
            manual="desk.md#characters",
            keys="Ctrl+2",
            section=Section.HOME,
        )
    ],
)
