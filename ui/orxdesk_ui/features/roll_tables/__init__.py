"""Roll tables in the window."""

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.manifest import FeatureUi
from orxdesk_ui.widgets.page import PageSpec, Section

with lazy_imports():
    from orxdesk_ui.features.roll_tables.page import TablesPage
    from orxdesk_ui.features.roll_tables.prints import PRINT_CATEGORIES


UI = FeatureUi(
    pages=[
        PageSpec(
            "tables",
            tr("Tables"),
            "table-large",
            TablesPage,
            ["table"],
            manual="tables.md",
            keys="Ctrl+5",
            section=Section.PREP,
        )
    ],
    print_categories=PRINT_CATEGORIES,
)
