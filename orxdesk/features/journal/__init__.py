"""The journal: notes, the links in them, and search."""

from orxdesk.actions.calendar_support import CalendarSupport
from orxdesk.actions.link_support import LinkSupport
from orxdesk.actions.manifest import Feature, Kind
from orxdesk.exchange.manifest import Exchange
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.actions import notes as writing
    from orxdesk.features.journal.actions import notes, search
    from orxdesk.features.journal.actions.notes import remind, reminders, set_fields, show
    from orxdesk.features.journal.actions.search import faults, tell_broken_links
    from orxdesk.features.journal.exchange.readers import READERS
    from orxdesk.features.journal.link_support import MAKERS
    from orxdesk.features.journal.secrets import SECRETS


FEATURE = Feature(
    key="journal",
    title=tr("Journal"),
    kinds=[Kind(key="note", title=tr("Note"), table_name="note", show=show, set=set_fields, ruled=False)],
    action_modules=[notes, writing, search],
    before_delete=tell_broken_links,
    secrets=SECRETS,
    due=reminders,
    faults=faults,
    extensions=[
        LinkSupport(makers=MAKERS),
        CalendarSupport(time_passed=remind),
        Exchange(carried_kinds=["note"], readers=READERS),
    ],
)
