"""The domain game's manifest for the window."""

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.games.realm.in_use import has_own_rules, has_rivals
from orxdesk_ui.manifest import GameUi, has_rows
from orxdesk_ui.widgets.page import PageSpec, Section

with lazy_imports():
    from orxdesk_ui.games.realm.fog_panel import FogPanel
    from orxdesk_ui.games.realm.history.standing_page import StandingPage
    from orxdesk_ui.games.realm.house_rules.page import RulesPage
    from orxdesk_ui.games.realm.map_page import MapPage
    from orxdesk_ui.games.realm.orders.page import OrdersPage
    from orxdesk_ui.games.realm.players_screen import MapSlide
    from orxdesk_ui.games.realm.prints import CHAPTERS, PRINT_CATEGORIES
    from orxdesk_ui.games.realm.status import status


UI = GameUi(
    icon="castle",
    pages=[
        PageSpec(
            "realm.map",
            tr("Domains"),
            "map-outline",
            MapPage,
            kinds=["domain", "side", "unit", "adventure", "war"],
            manual="domains.md#play-a-season",
            keys="Ctrl+Shift+4",
        ),
        PageSpec(
            "realm.standing",
            tr("Where things stand"),
            "scale-balance",
            StandingPage,
            manual="history.md#where-things-stand",
            keys="Ctrl+8",
            section=Section.RECORDS,
            in_use=has_rows("realm_past"),
        ),
        PageSpec(
            "realm.orders",
            tr("Orders"),
            "script-text-outline",
            OrdersPage,
            manual="orders.md",
            in_use=has_rivals,
            gm_only=True,
            blurb=tr("Turn reports for rival players, and the sealed orders that they send back."),
        ),
        PageSpec(
            "realm.rules",
            tr("Realm rules"),
            "gavel",
            RulesPage,
            manual="own-realm.md",
            section=Section.RECORDS,
            in_use=has_own_rules,
            gm_only=True,
            blurb=tr(
                "Change or add resources, domain types, actions, buildings, troops and events, and try them first."
            ),
            edits_rules=True,
        ),
    ],
    slide=MapSlide,
    player_panels=[FogPanel],
    print_categories=PRINT_CATEGORIES,
    chapters=CHAPTERS,
    status=status,
)
