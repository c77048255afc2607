"""Preparing an adventure, playing it, and its recap."""

from orxdesk.actions.manifest import Feature, Kind
from orxdesk.lazy import lazy_imports
from orxdesk.rules.markup.secret_names import NameSort
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.prep.actions import playing, preparing, recap
    from orxdesk.features.prep.actions.fields import faults, load, set_scene, show_adventure, show_scene
    from orxdesk.features.prep.actions.preparing import before_delete
    from orxdesk.features.prep.extensions import EXTENSIONS
    from orxdesk.features.prep.schema import TABLES
    from orxdesk.features.prep.secrets import SECRETS


FEATURE = Feature(
    key="prep",
    title=tr("Prepared adventures"),
    tables=TABLES,
    kinds=[
        Kind(
            key="night",
            title=tr("Prepared adventure"),
            table_name="night",
            show=show_adventure,
            name_sort=NameSort.PLAN,
        ),
        Kind(
            key="night_scene",
            title=tr("Prepared Scene"),
            table_name="night_scene",
            show=show_scene,
            set=set_scene,
            ruled=False,
            supporting=True,
            name_sort=NameSort.PLAN,
        ),
    ],
    action_modules=[preparing, playing, recap],
    before_delete=before_delete,
    load=load,
    faults=faults,
    secrets=SECRETS,
    extensions=EXTENSIONS,
)
