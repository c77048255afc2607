"""Ending many seasons, up to the first death that leaves a seat empty."""

from orxdesk.actions.action import Reply
from orxdesk.actions.context import Context
from orxdesk.actions.seasons import EndSeason, season_reply
from orxdesk.features.families.storage import reigns
from orxdesk.text import counted, tr


class PassSeasons(EndSeason, tag="season.pass", kw_only=True, frozen=True):
    """As `season.end`, but it stops once a death leaves a seat waiting for its heir."""

    public = False

    def run(self, context: Context) -> Reply:
        waiting = len(reigns.awaiting_heirs(context.db))
        for done in range(self.count):
            if context.died and len(reigns.awaiting_heirs(context.db)) > waiting:
                reply = season_reply(context, done)
                left = counted(self.count - done, "{n} season", "{n} seasons")
                stop = tr("Time stops for the succession, with {left} to go.", left=left)
                return reply | {"headline": f"{reply['headline']} {stop}"}
            self._end_one(context, done)
        return season_reply(context, self.count)


ACTIONS = (PassSeasons,)
