"""The manifest of Dynasties: AFG and OSR characters. Their sheets are definitions, as a GM's own game's are."""

from functools import partial

from orxdesk.actions.manifest import Game, Kind
from orxdesk.campaign.file import has_rows
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.games.dynasty.actions import characters
    from orxdesk.games.dynasty.actions.characters import from_name
    from orxdesk.games.dynasty.actions.fields import set_values, show
    from orxdesk.games.dynasty.extensions import EXTENSIONS, OPTIONS

GAME = Game(
    key="dynasty",
    title=tr("Dynasties"),
    blurb=tr("AFG and OSR characters who grow old, raise families and leave heirs."),
    credit=tr("AFG and the Lurgie tables are by Paolo Greco, of the Lost Pages blog"),
    kinds=[
        Kind(
            key=key,
            title=title,
            table_name="own_character",
            show=show,
            set=set_values,
            character=True,
            from_name=partial(from_name, key),
        )
        for key, title in (("afg", tr("AFG character")), ("osr", tr("OSR character")))
    ],
    action_modules=[characters],
    options=OPTIONS,
    in_use=lambda db: has_rows(db, "life_parentage", "life_marriage"),
    extensions=EXTENSIONS,
)
