"""The manifest of horse breeding."""

from orxdesk.actions.manifest import Game, Kind, Phase
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.games.horse.actions import herd, mating, planning
    from orxdesk.games.horse.actions.fields import set_values, show
    from orxdesk.games.horse.actions.seasons import close_season, open_season
    from orxdesk.games.horse.checks import faults
    from orxdesk.games.horse.due import due_items
    from orxdesk.games.horse.extensions import EXTENSIONS
    from orxdesk.games.horse.rules.house_rules import OPTIONS
    from orxdesk.games.horse.schema import TABLES
    from orxdesk.games.horse.secrets import SECRETS
    from orxdesk.games.horse.storage import load


GAME = Game(
    key="horse",
    title=tr("Horse breeding"),
    blurb=tr("Mares, stallions and foals, bred season by season in the hope of a Destrier."),
    credit=tr("The horse breeding rules are by Paolo Greco, of the Lost Pages blog"),
    tables=TABLES,
    kinds=[
        Kind(
            key="horse",
            title=tr("Horse"),
            table_name="horse",
            show=show,
            set=set_values,
            secret_fields=("traits", "evident"),
        )
    ],
    action_modules=[herd, mating, planning],
    options=OPTIONS,
    season_steps={
        Phase.CLOSING: close_season,
        Phase.OPENING: open_season,
    },
    load=load,
    faults=faults,
    secrets=SECRETS,
    due=due_items,
    extensions=EXTENSIONS,
)
