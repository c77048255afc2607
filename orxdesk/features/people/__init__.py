"""People who need no scores, and factions."""

from orxdesk.actions.link_support import LinkSupport
from orxdesk.actions.manifest import Feature, Kind
from orxdesk.exchange.manifest import Exchange
from orxdesk.lazy import lazy_imports
from orxdesk.rules.markup.secret_names import NameSort
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.people import actions
    from orxdesk.features.people.actions import MAKERS
    from orxdesk.features.people.exchange import SPREADSHEETS
    from orxdesk.features.people.schema import TABLES
    from orxdesk.features.people.secrets import SECRETS

FEATURE = Feature(
    key="people",
    title=tr("People and factions"),
    tables=TABLES,
    kinds=[
        Kind(key="person", title=tr("Person"), table_name="person", name_sort=NameSort.PERSON),
        Kind(key="faction", title=tr("Faction"), table_name="faction", name_sort=NameSort.PROPER),
    ],
    action_modules=[actions],
    secrets=SECRETS,
    extensions=[LinkSupport(makers=MAKERS), Exchange(carried_kinds=["person", "faction"], spreadsheets=SPREADSHEETS)],
)
