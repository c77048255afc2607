"""Clocks: threats and projects that fill in segments, by hand or with the seasons."""

from orxdesk.actions.manifest import Feature, Kind, Phase
from orxdesk.lazy import lazy_imports
from orxdesk.rules.markup.secret_names import NameSort
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.clocks import actions
    from orxdesk.features.clocks.actions import fill_with_the_season, full_clocks, set_fields, show
    from orxdesk.features.clocks.schema import TABLES
    from orxdesk.features.clocks.secrets import SECRETS
    from orxdesk.features.clocks.storage import load

FEATURE = Feature(
    key="clocks",
    title=tr("Clocks"),
    tables=TABLES,
    kinds=[
        Kind(
            key="clock",
            title=tr("Clock"),
            table_name="clock",
            show=show,
            set=set_fields,
            ruled=False,
            name_sort=NameSort.CAPTION,
        )
    ],
    action_modules=[actions],
    season_steps={Phase.OPENING: fill_with_the_season},
    load=load,
    secrets=SECRETS,
    due=full_clocks,
)
