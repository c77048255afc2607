"""The manifest of Torg."""

from orxdesk.actions.manifest import Game, Kind
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.games.torg.actions import cards, characters, charts, rolls, scenes
    from orxdesk.games.torg.actions.fields import before_delete, set_values, show
    from orxdesk.games.torg.checks import faults
    from orxdesk.games.torg.extensions import EXTENSIONS
    from orxdesk.games.torg.rules.state import OPTIONS
    from orxdesk.games.torg.schema import TABLES
    from orxdesk.games.torg.secrets import SECRETS
    from orxdesk.games.torg.storage import load


GAME = Game(
    key="torg",
    title=tr("Torg"),
    blurb=tr("Clashing realities, an open-ended d20, Possibilities and the Drama Deck."),
    credit=tr("Torg (1990) is by Greg Gorden and Bill Slavicsek, published by West End Games"),
    tables=TABLES,
    kinds=[
        Kind(
            key="torg",
            title=tr("Torg character"),
            table_name="torg_character",
            show=show,
            set=set_values,
            character=True,
        )
    ],
    action_modules=[characters, rolls, cards, scenes, charts],
    options=OPTIONS,
    before_delete=before_delete,
    load=load,
    faults=faults,
    secrets=SECRETS,
    extensions=EXTENSIONS,
)
