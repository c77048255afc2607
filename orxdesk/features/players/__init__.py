"""Players: who plays what, and which secrets each has been told."""

from orxdesk.actions.manifest import Feature, Kind
from orxdesk.lazy import lazy_imports
from orxdesk.rules.markup.secret_names import NameSort
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.campaign.schema.players import TABLES
    from orxdesk.features.players import revealing, roster
    from orxdesk.features.players.extensions import EXTENSIONS
    from orxdesk.features.players.knowers import show as show_knowers
    from orxdesk.features.players.revealing import forget_public
    from orxdesk.features.players.roster import after_rename, before_delete, set_fields
    from orxdesk.features.players.roster import show as show_player

FEATURE = Feature(
    key="players",
    title=tr("Players"),
    tables=TABLES,
    kinds=[
        Kind(
            key="player",
            title=tr("Player"),
            table_name="player",
            show=show_player,
            set=set_fields,
            ruled=False,
            name_sort=NameSort.CAPTION,
            supporting=True,
        )
    ],
    action_modules=[roster, revealing],
    before_delete=before_delete,
    after_rename=after_rename,
    after_action=forget_public,
    show=show_knowers,
    extensions=EXTENSIONS,
)
