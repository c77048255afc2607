"""The rolls that a kind's definition gives its sheets."""

from orxdesk.actions.manifest import Feature
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.rolls import actions
    from orxdesk.features.rolls.secrets import SECRETS

FEATURE = Feature(key="rolls", title=tr("Rolls on a sheet"), action_modules=[actions], secrets=SECRETS)
