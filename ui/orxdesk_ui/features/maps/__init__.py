"""Keyed maps in the window."""

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.manifest import FeatureUi, has_things
from orxdesk_ui.widgets.page import PageSpec, Section

with lazy_imports():
    from orxdesk_ui.features.maps.page import MapsPage
    from orxdesk_ui.features.maps.players_screen import KeyedMapSlide
    from orxdesk_ui.features.maps.prints.pages import PRINT_CATEGORIES


UI = FeatureUi(
    pages=[
        PageSpec(
            "maps",
            tr("Maps"),
            "map-marker-multiple-outline",
            MapsPage,
            ["map"],
            manual="maps.md",
            section=Section.PREP,
            keys="Ctrl+7",
            in_use=has_things("map"),
            blurb=tr("Any picture as a dungeon, a town or a region, with numbered pins and fog to lift in play."),
        )
    ],
    print_categories=PRINT_CATEGORIES,
    slides={"map": KeyedMapSlide},
)
