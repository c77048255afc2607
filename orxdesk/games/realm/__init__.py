"""The domain game's manifest."""

from orxdesk.actions.context import Context
from orxdesk.actions.manifest import Game, Kind, Phase
from orxdesk.lazy import lazy_imports
from orxdesk.rules.markup.secret_names import NameSort
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.games.realm.actions import (
        adventures,
        domain_actions,
        leaders,
        map_annotations,
        map_editing,
        queries,
        rule_editing,
        rule_play,
        treaties,
        war,
    )
    from orxdesk.games.realm.actions.adventures import set_adventure, show_adventure
    from orxdesk.games.realm.actions.deleting import before_delete, on_bedridden, on_death
    from orxdesk.games.realm.actions.domain_actions import open_season
    from orxdesk.games.realm.actions.fields import set_domain, set_side, set_unit, show_domain, show_side, show_unit
    from orxdesk.games.realm.actions.history import queries as history_queries
    from orxdesk.games.realm.actions.hooks import find_faults, likely_mistakes, rename_units
    from orxdesk.games.realm.actions.living import hooks as living
    from orxdesk.games.realm.actions.living import questions
    from orxdesk.games.realm.actions.living.fields import with_living_fields
    from orxdesk.games.realm.actions.steward_text import steward_sentence
    from orxdesk.games.realm.actions.treaties import set_war, show_war
    from orxdesk.games.realm.extensions import EXTENSIONS
    from orxdesk.games.realm.orders import actions as order_actions
    from orxdesk.games.realm.orders.season_end import close_season, season_warnings
    from orxdesk.games.realm.rules.house_rules import OPTIONS
    from orxdesk.games.realm.schema import TABLES
    from orxdesk.games.realm.secrets import SECRETS
    from orxdesk.games.realm.storage import load
    from orxdesk.games.realm.storage.shown_keys import with_titles


def _close_season(context: Context) -> None:
    close_season(context)
    living.finish_season(context)


GAME = Game(
    key="realm",
    title=tr("Domains"),
    blurb=tr("Counties and cities on a map, which trade and make war, season by season."),
    credit=tr("The domain game is by Paolo Greco, of the Lost Pages blog"),
    tables=TABLES,
    kinds=[
        Kind(
            key="domain",
            title=tr("Domain"),
            table_name="realm_domain",
            show=show_domain,
            set=set_domain,
            in_words=with_titles,
            told={"steward": steward_sentence},
        ),
        Kind(
            key="side",
            title=tr("Side"),
            table_name="realm_side",
            show=show_side,
            set=set_side,
            in_words=with_titles,
            told={"steward": steward_sentence},
            supporting=True,
        ),
        Kind(key="unit", title=tr("Unit"), table_name="realm_unit", show=show_unit, set=set_unit, in_words=with_titles),
        Kind(
            key="adventure",
            title=tr("Adventure"),
            table_name="realm_adventure",
            show=show_adventure,
            set=set_adventure,
            in_words=with_titles,
            supporting=True,
            name_sort=NameSort.CAPTION,
        ),
        Kind(
            key="war",
            title=tr("War"),
            table_name="realm_war",
            show=show_war,
            set=set_war,
            supporting=True,
            name_sort=NameSort.CAPTION,
        ),
    ],
    action_modules=[
        map_editing,
        map_annotations,
        domain_actions,
        war,
        treaties,
        questions,
        leaders,
        adventures,
        queries,
        rule_editing,
        rule_play,
        order_actions,
        history_queries,
    ],
    options=OPTIONS,
    season_steps={Phase.OPENING: open_season, Phase.CLOSING: _close_season},
    before_delete=before_delete,
    after_rename=rename_units,
    load=load,
    on_death=on_death,
    on_bedridden=on_bedridden,
    faults=find_faults,
    due=lambda db: [*questions.due(db), *likely_mistakes(db)],
    extend_kind=with_living_fields,
    season_warnings=season_warnings,
    secrets=SECRETS,
    extensions=EXTENSIONS,
)
