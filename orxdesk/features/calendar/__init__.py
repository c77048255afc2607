"""The world's calendar: its names, the passing of days, and the timeline."""

from orxdesk.actions.calendar_support import CalendarSupport
from orxdesk.actions.manifest import Feature
from orxdesk.exchange.manifest import Exchange
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.campaign.settings import today
    from orxdesk.features.calendar.actions import days, naming, timeline
    from orxdesk.features.calendar.actions.days import announce_feasts, coming_feasts
    from orxdesk.features.calendar.exchange import VAULT_FILES
    from orxdesk.features.calendar.secrets import SECRETS


FEATURE = Feature(
    key="calendar",
    title=tr("Calendar"),
    action_modules=[naming, days, timeline],
    load=today,
    secrets=SECRETS,
    due=coming_feasts,
    extensions=[CalendarSupport(time_passed=announce_feasts), Exchange(vault_files=VAULT_FILES)],
)
