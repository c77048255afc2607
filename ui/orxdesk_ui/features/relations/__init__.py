"""The relations on every thing, and the web's page and prints."""

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.manifest import FeatureUi, has_rows
from orxdesk_ui.widgets.page import PageSpec, Section

with lazy_imports():
    from orxdesk_ui.features.relations import sheet_printing
    from orxdesk_ui.features.relations.panel import RelationsPanel
    from orxdesk_ui.features.relations.prints import CHAPTERS, PRINT_CATEGORIES
    from orxdesk_ui.features.relations.web_page import WebPage


UI = FeatureUi(
    pages=[
        PageSpec(
            "web",
            tr("Web"),
            "vector-line",
            WebPage,
            manual="people.md#the-web",
            section=Section.PREP,
            in_use=has_rows("relation", "web_filter"),
            blurb=tr("Who is what to whom, drawn around any thing, with families and allegiances."),
        )
    ],
    print_categories=PRINT_CATEGORIES,
    chapters=CHAPTERS,
    header_panels=[RelationsPanel],
    block_printers=[sheet_printing],
)
