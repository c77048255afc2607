"""The extensions that follow from a campaign's definitions."""

from collections.abc import Iterator
from functools import partial

from orxdesk.exchange.field_support import FieldSupport
from orxdesk.exchange.manifest import Exchange
from orxdesk.features.definitions.rules.structs import GameDef
from orxdesk.features.definitions.storage import Definitions
from orxdesk.features.own_games.actions.mortality import mortality
from orxdesk.features.prep import storage as prep
from orxdesk.lazy import lazy_imports
from orxdesk.sheets.manifest import Sheets
from orxdesk.sheets.sheet import SheetKind

with lazy_imports():
    from orxdesk.features.encounters.actions.prepared_scenes import prep_support
    from orxdesk.features.fields.exchange.character_import import with_fields
    from orxdesk.features.fields.exchange.travelling import definition_rows
    from orxdesk.features.own_games.exchange.adventures import game_rows
    from orxdesk.features.own_games.exchange.character_import import formats
    from orxdesk.features.own_games.sheets import blank, card, describe, standings
    from orxdesk.features.rolls.reference import reference


def of_fields(definitions: Definitions) -> Iterator[object]:
    """Those that carry definitions and own fields through imports and exports."""
    yield Exchange(needs=[*((kind, definition_rows) for kind in definitions.game_of_kind), (prep.KIND, game_rows)])
    yield FieldSupport(extend_format=partial(with_fields, definitions))


def of_game(game: GameDef) -> Iterator[object]:
    """Those of one of the GM's games."""
    yield from (mortality(kind.key, person=kind.person) for kind in game.kinds)
    yield Exchange(character_forms=list(formats(game)))
    yield prep_support(game)
    yield sheets(game)


def sheets(game: GameDef) -> Sheets:
    keys = [kind.key for kind in game.kinds]
    return Sheets(
        kinds={key: SheetKind(describe, partial(blank, key), partial(standings, key)) for key in keys},
        cards=dict.fromkeys(keys, card),
        reference=partial(reference, game.key) if any(kind.rolls for kind in game.kinds) else None,
    )
