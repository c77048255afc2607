"""The registry, with the window's manifests added. Only the entry points import it."""

from importlib import import_module

from orxdesk import registry
from orxdesk.actions.registry import AddedExtensions
from orxdesk_ui.features import (
    calendar,
    characters,
    chronicle,
    clocks,
    families,
    history,
    house_rules,
    journal,
    maps,
    overview,
    own_games,
    people,
    players,
    prep,
    printing,
    relations,
    roll_tables,
    sheets,
)
from orxdesk_ui.features.own_games import designer
from orxdesk_ui.manifest import FeatureUi

# Within each section of the sidebar, pages come in this order.
_FEATURES: dict[str, FeatureUi] = {
    "overview": overview.UI,
    "characters": characters.UI,
    "sheets": sheets.UI,
    "families": families.UI,
    "journal": journal.UI,
    "people": people.UI,
    "relations": relations.UI,
    "prep": prep.UI,
    "maps": maps.UI,
    "roll_tables": roll_tables.UI,
    "clocks": clocks.UI,
    "calendar": calendar.UI,
    "designer": designer.UI,
    "chronicle": chronicle.UI,
    "players": players.UI,
    "printing": printing.UI,
    "house_rules": house_rules.UI,
    "history": history.UI,
}
# Every game must have its package here, so the core's list serves, and one that is missing stops the program at once.
_GAMES: dict[str, FeatureUi] = {key: import_module(f"orxdesk_ui.games.{key}").UI for key in registry.REGISTRY.games}

# A GM may give a game any plain word as its key, so those of the window's features are marked.
REGISTRY = registry.REGISTRY.with_extensions(
    AddedExtensions(FeatureUi, _GAMES | {f"ui.{key}": ui for key, ui in _FEATURES.items()}, own_games.game_ui)
)
