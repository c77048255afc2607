"""The journal, and the writing and reading of the notes on anything."""

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.manifest import FeatureUi
from orxdesk_ui.widgets.page import PageSpec, Section

with lazy_imports():
    from orxdesk_ui.features.journal.page import JournalPage
    from orxdesk_ui.features.journal.prints import CHAPTERS, PRINT_CATEGORIES


UI = FeatureUi(
    pages=[
        PageSpec(
            "journal",
            tr("Journal"),
            "notebook-outline",
            JournalPage,
            ["note"],
            manual="journal.md",
            keys="Ctrl+3",
            section=Section.PREP,
        )
    ],
    print_categories=PRINT_CATEGORIES,
    chapters=CHAPTERS,
)
