"""People and factions in the window."""

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.manifest import FeatureUi, has_things
from orxdesk_ui.widgets.page import PageSpec, Section

with lazy_imports():
    from orxdesk_ui.features.people.page import PeoplePage
    from orxdesk_ui.features.people.prints import CHAPTERS, PRINT_CATEGORIES


UI = FeatureUi(
    pages=[
        PageSpec(
            "people",
            tr("People"),
            "account-outline",
            PeoplePage,
            ["person", "faction"],
            manual="people.md",
            section=Section.PREP,
            in_use=has_things("person", "faction"),
            blurb=tr("People who need no scores, their factions, and the web of who owes whom."),
        )
    ],
    print_categories=PRINT_CATEGORIES,
    chapters=CHAPTERS,
)
