"""One timeline of dated notes, game nights, great events and the coming year's feasts."""

from collections.abc import Callable, Iterator
from enum import StrEnum

from msgspec import Struct
from sqlalchemy import Connection

from orxdesk.actions.action import Query, Reply
from orxdesk.actions.dates import date_reply
from orxdesk.campaign import chronicle, entities, settings
from orxdesk.campaign.chronicle import Entry, Weight
from orxdesk.campaign.notes import storage as notes
from orxdesk.campaign.query_cache import cached_query
from orxdesk.features.calendar import storage
from orxdesk.features.prep import storage as prep
from orxdesk.rules.calendar import Date
from orxdesk.text import tr


class Sort(StrEnum):
    FEAST = "feast"
    NOTE = "note"
    NIGHT = "night"
    GREAT_EVENT = "great_event"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Sort.FEAST: tr("Feast"),
    Sort.NOTE: tr("Event"),
    Sort.NIGHT: tr("Game night"),
    Sort.GREAT_EVENT: tr("Great event"),
}


class TimelineItem(Struct, frozen=True):
    date: Date
    sort: Sort
    text: str
    about: int | None = None
    """The entity that a click leads to."""
    secret: bool = False
    entry_id: int = 0
    """Its place in the chronicle, which orders the items of one date."""


def timeline(db: Connection) -> list[TimelineItem]:
    """Everything on the timeline, earliest first."""
    day_of = storage.day_finder(db)
    dated = (
        TimelineItem(each.date, Sort.NOTE, each.name, each.id, each.secret) for each in notes.dated(db) if each.date
    )
    items = [*_feasts(settings.today(db)), *dated, *_game_nights(db, day_of), *_great_events(db)]
    return sorted(items, key=lambda item: (item.date.ordinal, item.date.is_day, item.entry_id))


def _feasts(today: Date) -> Iterator[TimelineItem]:
    """The next time that each feast comes."""
    for feast in today.calendar.feasts if today.is_day else ():
        dates = (Date(year, feast.season, feast.day, today.calendar) for year in (today.year, today.year + 1))
        yield TimelineItem(next(date for date in dates if date.ordinal >= today.ordinal), Sort.FEAST, feast.name)


def _game_nights(db: Connection, day_of: Callable[[Entry], Date]) -> Iterator[TimelineItem]:
    """Prepared adventures where they began, and recaps where they end."""
    places = {each.id: each.since + 1 for each in prep.load(db) if each.begun and each.since is not None}
    for entity_id, entry_id in (places | prep.recaps(db)).items():
        entity, entries = entities.get(db, entity_id), chronicle.read(db, chronicle.Filter(through=entry_id), 1)
        if entity and entries:
            yield TimelineItem(day_of(entries[0]), Sort.NIGHT, entity.name, entity.id, entity.secret, entry_id)


@cached_query
def _great_events(db: Connection) -> list[TimelineItem]:
    day_of, items = storage.day_finder(db), []
    for entry in chronicle.read(db, chronicle.Filter(weight=Weight.MAJOR)):
        named = entry.line.sentence.entity_ids
        text, about = str(entry.line.sentence), named[-1] if named else None
        items.append(TimelineItem(day_of(entry), Sort.GREAT_EVENT, text, about, entry.line.secret, entry.id))
    return items


class ReadTimeline(Query, tag="timeline", kw_only=True, frozen=True):
    """Reply with `items`, earliest first: each `text` with its `year` and `season`, and a `day` if it has one."""

    def read(self, db: Connection) -> Reply:
        return {"items": [date_reply(item.date) | {"sort": item.sort, "text": item.text} for item in timeline(db)]}


ACTIONS = (ReadTimeline,)
