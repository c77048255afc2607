"""What the ORX actions share: load the table, apply a rule, store it, tell the chronicle."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from orxdesk.actions.action import Context, Edit, Reply
from orxdesk.actions.orx.telling import lines
from orxdesk.campaign import orx as storage
from orxdesk.rules.orx.table import Table
from orxdesk.rules.orx.tidying import tidied
from orxdesk.rules.referee import Referee, objection

MOST_DICE = 500

Size = str
"""A die size, such as "d8"."""
Sizes = Annotated[tuple[Size, ...], Meta(max_length=MOST_DICE)]


class Play(Edit, kw_only=True, frozen=True):
    """An action that is one rule applied to the ORX table."""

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
    storage.store(context.db, before, tidied(after))
    scene = after.scene or before.scene
    context.scene_id = scene.id if scene else None
    events = context.referee.take_events()
    for line in lines(events):
        context.tell(line)
    return events
