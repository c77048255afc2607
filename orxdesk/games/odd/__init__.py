"""The manifest of Into the Odd."""

from orxdesk.actions.manifest import Game, Kind, Phase
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.games.odd.actions import attacks, belongings, creatures, encounters, rests, rolls
    from orxdesk.games.odd.actions.fields import before_delete, set_values, show
    from orxdesk.games.odd.actions.rests import close_season, season_warnings
    from orxdesk.games.odd.checks import faults
    from orxdesk.games.odd.extensions import EXTENSIONS
    from orxdesk.games.odd.schema import TABLES
    from orxdesk.games.odd.secrets import SECRETS
    from orxdesk.games.odd.storage import load


GAME = Game(
    key="odd",
    title=tr("Into the Odd"),
    blurb=tr("Three scores, attacks that always hit, and strange things to carry home."),
    credit=tr("Into the Odd is by Chris McDowall, www.bastionland.com"),
    tables=TABLES,
    kinds=[
        Kind(
            key="odd",
            title=tr("Into the Odd character"),
            table_name="odd_creature",
            show=show,
            set=set_values,
            character=True,
        )
    ],
    action_modules=[creatures, belongings, rolls, attacks, rests, encounters],
    season_steps={Phase.CLOSING: close_season},
    season_warnings=season_warnings,
    due=season_warnings,
    before_delete=before_delete,
    load=load,
    faults=faults,
    secrets=SECRETS,
    extensions=EXTENSIONS,
)
