"""What Dynasties offers to other features and to the layers above, and the families' house rules, which it shows."""

from orxdesk.exchange.manifest import Exchange
from orxdesk.features.families.rules.heirs import HEIRS_AT_ONCE
from orxdesk.features.families.rules.winter import STANDING_MEDIC
from orxdesk.features.own_games.actions.mortality import mortality
from orxdesk.features.own_games.defined_extensions import sheets
from orxdesk.games.dynasty.actions import characters
from orxdesk.games.dynasty.definition import DEFINITION
from orxdesk.lazy import lazy_imports
from orxdesk.values import replace

with lazy_imports():
    from orxdesk.games.dynasty.exchange.character_import import FORMS
    from orxdesk.games.dynasty.reference import reference

OPTIONS = (STANDING_MEDIC, HEIRS_AT_ONCE)
EXTENSIONS = [
    DEFINITION,
    *(replace(mortality(kind), new_relative=create) for kind, create in characters.CREATE.items()),
    replace(sheets(DEFINITION.game), reference=reference),
    Exchange(character_forms=FORMS),
]
