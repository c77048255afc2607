"""A prepared expedition, which becomes an adventure on the map."""

from sqlalchemy import Connection, func, select

from orxdesk.actions.context import Context
from orxdesk.actions.registry import all_characters
from orxdesk.campaign import settings
from orxdesk.features.prep.game_support import chosen
from orxdesk.features.prep.rules.adventure import PreparedAdventure, PreparedScene
from orxdesk.games.realm.actions.adventures import StartAdventure, ties
from orxdesk.games.realm.rules.ruleset.rule_set import rule_set
from orxdesk.games.realm.schema import adventure
from orxdesk.games.realm.storage.rule_sets import load_rules
from orxdesk.refusal import Refusal
from orxdesk.rules.options import Option
from orxdesk.text import tr
from orxdesk.values import replace

_DOMAIN = "domain"
_WHEN = Option(
    "when",
    "before",
    {"before": tr("Before"), "after": tr("After")},
    tr("When"),
    tr("Whether it comes before the domain’s action or after it."),
)
_ACTION = Option(
    "action",
    "harvest",
    dict(ties(rule_set()).items()),
    tr("Action"),
    tr("The domain’s action that it is tied to."),
)


def fit_setting(db: Connection, setting: Option) -> Option:
    return replace(setting, choices=dict(ties(load_rules(db)).items())) if setting is _ACTION else setting


def _action_of(db: Connection, scene: PreparedScene) -> str:
    """The Scene's choice or, if it has made none, the first that the realm's rules have."""
    return scene.settings.get(_ACTION.key) or next(iter(ties(load_rules(db))))


def play(context: Context, night: PreparedAdventure, scene: PreparedScene) -> int:
    domain = next((member for member in scene.cast if member.kind == _DOMAIN), None)
    if domain is None:
        raise Refusal(tr("Add the domain where {name} takes place to its cast.", name=scene.name))
    people = {character.id for character in all_characters(context.db)}
    start = StartAdventure(
        name=scene.name,
        domain=domain.id,
        action=_action_of(context.db, scene),
        after=chosen(scene, _WHEN) == "after",
        party=tuple(member.id for member in scene.cast if member.id in people),
    )
    return int(start.run(context)["id"])


def under_way(db: Connection) -> int | None:
    newest: int | None = db.scalar(select(func.max(adventure.c.id)).filter_by(quarter=settings.date(db).quarter))
    return newest


SETTINGS = (
    _WHEN,
    _ACTION,
)
