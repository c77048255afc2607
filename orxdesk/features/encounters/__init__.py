"""The encounter board that serves every game made of definitions."""

from orxdesk.actions.manifest import Feature
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.encounters.actions import combatants, encounters
    from orxdesk.features.encounters.actions.combatants import before_delete
    from orxdesk.features.encounters.extensions import EXTENSIONS
    from orxdesk.features.encounters.schema import TABLES
    from orxdesk.features.encounters.secrets import SECRETS

FEATURE = Feature(
    key="encounters",
    title=tr("Encounters"),
    tables=TABLES,
    action_modules=[encounters, combatants],
    before_delete=before_delete,
    secrets=SECRETS,
    extensions=EXTENSIONS,
)
