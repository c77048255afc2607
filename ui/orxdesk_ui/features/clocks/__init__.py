"""Clocks in the window."""

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.manifest import FeatureUi, has_things
from orxdesk_ui.widgets.page import PageSpec, Section

with lazy_imports():
    from orxdesk_ui.features.clocks.owned import OwnedClocks
    from orxdesk_ui.features.clocks.page import ClocksPage
    from orxdesk_ui.features.clocks.prints import PRINT_CATEGORIES


UI = FeatureUi(
    pages=[
        PageSpec(
            "clocks",
            tr("Clocks"),
            "clock-outline",
            ClocksPage,
            ["clock"],
            manual="clocks.md",
            section=Section.PREP,
            in_use=has_things("clock"),
            blurb=tr("Threats and projects that fill in segments, by a click or with the seasons."),
        )
    ],
    print_categories=PRINT_CATEGORIES,
    header_panels=[OwnedClocks],
)
