"""The stud's steps at the end of a season."""

from collections.abc import Callable

from orxdesk.actions.context import Context
from orxdesk.games.horse import storage
from orxdesk.games.horse.actions.base import changing
from orxdesk.games.horse.rules import season
from orxdesk.games.horse.rules.stud import Stud
from orxdesk.rules.referee import Referee


def close_season(context: Context) -> None:
    _play(context, season.close_season)


def open_season(context: Context) -> None:
    _play(context, season.open_season)


def _play(context: Context, rule: Callable[[Stud, Referee], None]) -> None:
    """Run a rule on the stud, unless the campaign has no horses."""
    if storage.KIND in context.carried or storage.has_horses(context.db):
        topic, context.topic = context.topic, storage.KIND
        with changing(context) as stud:
            rule(stud, context.referee)
        context.topic = topic
