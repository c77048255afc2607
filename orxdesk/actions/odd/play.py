"""What the Into the Odd actions share: load the table, apply a rule, store it, tell the chronicle."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from msgspec import Meta

from orxdesk.actions.action import Context, Edit, Ref, Reply
from orxdesk.actions.odd.telling import lines
from orxdesk.campaign import odd as storage
from orxdesk.rules.odd.saves import LUCK_DIE
from orxdesk.rules.odd.table import Table
from orxdesk.rules.odd.vitals import HIGHEST_SCORE
from orxdesk.rules.referee import Referee, objection

MOST_AT_ONCE = 100

Score = Annotated[int, Meta(ge=0, le=HIGHEST_SCORE)]
LuckTarget = Annotated[int, Meta(ge=1, le=LUCK_DIE)]
Refs = Annotated[tuple[Ref, ...], Meta(max_length=MOST_AT_ONCE)]
E = TypeVar("E")


class Play(Edit, kw_only=True, frozen=True):
    """An action that is one rule applied to the Into the Odd table."""

    def apply(self, table: Table, referee: Referee) -> Table:
        raise NotImplementedError

    def step_name(self, table: Table) -> str:
        return self.label

    def reply(self, table: Table, happened: Sequence[object]) -> Reply | None:
        return None

    def objection(self, table: Table) -> str | None:
        """Why this would be refused, without touching the file."""
        return objection(lambda referee: self.apply(table, referee))

    def run(self, context: Context) -> Reply | None:
        before = storage.load(context.db)
        after = self.apply(before, context.referee)
        context.label = self.step_name(before)
        return self.reply(after, finish(context, before, after))


def finish(context: Context, before: Table, after: Table) -> Sequence[object]:
    """Store the new table, write the chronicle, and return what happened."""
    storage.store(context.db, before, after.tidied())
    encounter = after.encounter or before.encounter
    context.scene_id = encounter.id if encounter else None
    events = context.referee.take_events()
    for line in lines(events):
        context.tell(line)
    return events


def latest(happened: Sequence[object], kind: type[E]) -> E:
    return next(event for event in reversed(happened) if isinstance(event, kind))
