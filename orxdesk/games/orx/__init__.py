"""The manifest of ORX."""

from orxdesk.actions.manifest import Game, Kind
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.games.orx.actions import conflict_steps, fields, orcs, queue, scenes, scripted_conflict
    from orxdesk.games.orx.actions.fields import before_delete, set_values, show
    from orxdesk.games.orx.checks import faults
    from orxdesk.games.orx.extensions import EXTENSIONS
    from orxdesk.games.orx.rules.house_rules import OPTIONS
    from orxdesk.games.orx.schema import TABLES
    from orxdesk.games.orx.secrets import SECRETS
    from orxdesk.games.orx.storage import load


GAME = Game(
    key="orx",
    title=tr("ORX"),
    blurb=tr("Doomed orcs, two trays of dice, and the most Loot wins."),
    credit=tr("ORX is by Raven Daegmorgan, wildhunt.daegmorgan.net, CC BY-SA 3.0"),
    tables=TABLES,
    kinds=[
        Kind(
            key="orc",
            title=tr("Orc"),
            table_name="orx_orc",
            show=show,
            set=set_values,
            character=True,
        )
    ],
    action_modules=[orcs, fields, scenes, scripted_conflict, conflict_steps, queue],
    options=OPTIONS,
    before_delete=before_delete,
    load=load,
    faults=faults,
    secrets=SECRETS,
    extensions=EXTENSIONS,
)
