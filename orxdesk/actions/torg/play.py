"""What the Torg actions share: load the table, apply a rule, store it, tell the chronicle."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from orxdesk.actions.action import Context, Edit, Reply
from orxdesk.actions.torg.telling import lines
from orxdesk.campaign import torg as storage
from orxdesk.rules.referee import Referee, objection
from orxdesk.rules.torg.table import Table
from orxdesk.rules.torg.terms import HIGHEST_VALUE

Value = Annotated[int, Meta(ge=-HIGHEST_VALUE, le=HIGHEST_VALUE)]
Level = Annotated[int, Meta(ge=0, le=HIGHEST_VALUE)]
Score = Annotated[int, Meta(ge=1, le=HIGHEST_VALUE)]


class Play(Edit, kw_only=True, frozen=True):
    """An action that is one rule applied to the Torg table."""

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
    context.scene_id = after.story.scene_id or before.story.scene_id
    events = context.referee.take_events()
    for line in lines(events):
        context.tell(line)
    return events
