"""Search, and what the journal has to say when something is deleted or checked."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from sqlalchemy import Connection

from orxdesk.actions.action import Query, Reply, Words
from orxdesk.actions.context import Context
from orxdesk.campaign.chronicle import Line
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.notes import links, search
from orxdesk.campaign.sentence import say
from orxdesk.text import first_few, listed, tr

_MOST_NAMED = 9


class Search(Query, tag="search", kw_only=True, frozen=True):
    """Reply with `items`: each thing's `id` and `name`, best first. Each word of `text` begins one of its words."""

    text: Words
    limit: Annotated[int, Meta(ge=1, le=30_000)] = 1_000

    def read(self, db: Connection) -> Reply:
        return {"items": [{"id": thing.id, "name": thing.name} for thing in search.search(db, self.text, self.limit)]}


def tell_broken_links(context: Context, entity: Entity) -> None:
    if sources := links.backlinks(context.db, entity.id):
        template = "The links to {name} in {sources} now lead nowhere."
        context.tell(Line(say(template, name=entity.name, sources=first_few(sources, _MOST_NAMED)), secret=True))


def faults(db: Connection) -> Iterator[str]:
    if stale := search.stale_entries(db):
        yield tr("Search is out of date for the things with the ids {ids}.", ids=listed(sorted(stale)[:_MOST_NAMED]))


ACTIONS = (Search,)
