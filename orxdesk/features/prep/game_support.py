"""How a game puts a prepared Scene on its board."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct
from sqlalchemy import Connection

from orxdesk.actions.action import Action
from orxdesk.actions.context import Context
from orxdesk.features.prep.rules.adventure import Member, Obstacle, PreparedAdventure, PreparedScene
from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.rules.options import Option
from orxdesk.rules.referee import Referee
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.actions.rolls import tell_roll
    from orxdesk.rules.dice import evaluation, notation

if TYPE_CHECKING:
    from orxdesk.features.roll_tables.rules.rolling import TableLookup


def roll_obstacle(context: Context, obstacle: Obstacle) -> None:
    if not obstacle.dice:
        raise Refusal(tr("No dice are prepared for that."))
    tell_roll(context, obstacle.dice, obstacle.what, secret=True)


def roll_count(context: Context, member: Member) -> int:
    """How many of a member of the cast come."""
    return evaluation.roll(notation.parse(member.count), context.referee.roll_together)[0]


class PrepSupport(Struct, frozen=True, kw_only=True):
    """What a game declares so that adventures can be prepared for it."""

    noun: str
    """What the game calls a Scene."""
    help: str
    """What playing one does."""
    play: Callable[[Context, PreparedAdventure, PreparedScene], int]
    """Puts it on the board, and returns the id of the entity that it has become."""
    under_way: Callable[[Connection], int | None] = lambda db: None
    """The id of the entity that is on the board now."""
    bring_on: Callable[[Context, Obstacle], None] = roll_obstacle
    """What a click on an obstacle does in play."""
    sizes: Sequence[str] = ()
    """If an obstacle has one die and not dice notation, the sizes that it can be."""
    usual_dice: Iterable[str] = ()
    """The dice that a Scene's first obstacles get."""
    cast_kinds: Sequence[str] = ()
    """The kinds that go on its board. Others in a cast are there to be looked up."""
    copies: bool = False
    """One of a cast can come in numbers."""
    foe_from: Callable[[str], tuple[int, Action] | None] | None = None
    """If typed words are a stat line: how many it asks for, and an action that makes one and replies with its `id`."""
    settings: Iterable[Option] = ()
    """What it asks about each Scene. The values are text."""
    fit_setting: Callable[[Connection, Option], Option] = lambda db, setting: setting
    """One of `settings`, with the choices that it has in this campaign."""
    improvise: Callable[["TableLookup", Referee, Sequence[PreparedAdventure]], PreparedAdventure] | None = None
    """A whole adventure from the charts. Nothing in it has an id yet."""


def chosen(scene: PreparedScene, setting: Option) -> str:
    """The Scene's value for a setting, or the setting's default."""
    return scene.settings.get(setting.key, str(setting.default))
