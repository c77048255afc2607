"""Age, family, death and succession, for the characters of every game."""

from orxdesk.actions.manifest import Feature, Phase
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.families.actions import ageing, kin, pass_seasons, succession
    from orxdesk.features.families.actions.ageing import grow_older, recover
    from orxdesk.features.families.actions.deaths import after_action
    from orxdesk.features.families.actions.hooks import before_delete, due, faults
    from orxdesk.features.families.actions.kin import with_age_and_kin
    from orxdesk.features.families.actions.queries import load
    from orxdesk.features.families.extensions import EXTENSIONS
    from orxdesk.features.families.schema import TABLES
    from orxdesk.features.families.secrets import SECRETS


FEATURE = Feature(
    key="families",
    title=tr("Ages and families"),
    tables=TABLES,
    action_modules=[ageing, kin, succession, pass_seasons],
    season_steps={Phase.MENDING: recover, Phase.OPENING: grow_older},
    after_action=after_action,
    before_delete=before_delete,
    load=load,
    faults=faults,
    secrets=SECRETS,
    due=due,
    extend_kind=with_age_and_kin,
    extensions=EXTENSIONS,
)
