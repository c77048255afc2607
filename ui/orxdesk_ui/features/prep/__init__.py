"""Prepared adventures in the window."""

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.manifest import FeatureUi
from orxdesk_ui.widgets.page import PageSpec, Section

with lazy_imports():
    from orxdesk_ui.features.prep.page import AdventuresPage
    from orxdesk_ui.features.prep.prints import PRINT_CATEGORIES


UI = FeatureUi(
    pages=[
        PageSpec(
            "adventures",
            tr("Adventures"),
            "script-text-outline",
            AdventuresPage,
            ["night", "night_scene"],
            manual="preparing.md#adventures",
            keys="Ctrl+4",
            section=Section.PREP,
            gm_only=True,
        )
    ],
    print_categories=PRINT_CATEGORIES,
)
