"""Roll tables."""

from orxdesk.actions.manifest import Feature, Kind
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.roll_tables.actions import crossing, editing, rolls
    from orxdesk.features.roll_tables.actions.editing import faults, set_fields, show
    from orxdesk.features.roll_tables.actions.references import after_rename, before_delete
    from orxdesk.features.roll_tables.extensions import EXTENSIONS
    from orxdesk.features.roll_tables.schema import TABLES
    from orxdesk.features.roll_tables.secrets import SECRETS
    from orxdesk.features.roll_tables.storage import read_dice


FEATURE = Feature(
    key="roll_tables",
    title=tr("Tables"),
    tables=TABLES,
    kinds=[
        Kind(
            key="table",
            title=tr("Table"),
            table_name="roll_table",
            show=show,
            set=set_fields,
            ruled=False,
        )
    ],
    action_modules=[editing, rolls, crossing],
    before_delete=before_delete,
    after_rename=after_rename,
    load=read_dice,
    faults=faults,
    secrets=SECRETS,
    extensions=EXTENSIONS,
)
