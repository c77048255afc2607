"""The chronicle: what happened, in sentences, with the dice."""

import json
from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum, StrEnum
from functools import lru_cache
from itertools import islice
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from sqlalchemy import Connection, select

from orxdesk.campaign import file, settings
from orxdesk.campaign.rowlog import insertion
from orxdesk.campaign.rows import insert_rows, row_of
from orxdesk.campaign.schema.core import chronicle, chronicle_die, chronicle_mention
from orxdesk.campaign.schema.players import buried_mention
from orxdesk.campaign.sentence import Run, Sentence
from orxdesk.lazy import lazy_imports
from orxdesk.rules.calendar import Calendar, Date, Season
from orxdesk.rules.markup.links import find_links
from orxdesk.rules.markup.secrets import let_through_spans, without_let_through
from orxdesk.rules.markup.spans import Span, masked
from orxdesk.text import tr
from orxdesk.values import replace

with lazy_imports():
    from orxdesk.campaign.chronicle_search import word_test
    from orxdesk.campaign.notes import links

DieColour = Literal["own", "foe", "fate"]
_Row = tuple[Any, ...]

_LISTED = "(SELECT value FROM json_each(?))"
_NOT_SEASONS_OF = f"""NOT (topic = 'season' AND EXISTS (SELECT 1 FROM chronicle_mention
    JOIN entity ON entity.id = entity_id WHERE entry_id = chronicle.id AND kind IN {_LISTED}))"""
_INVOLVING = """id IN (SELECT entry_id FROM json_each(?) AS subject
    CROSS JOIN chronicle_mention ON entity_id = json_extract(value, '$[0]')
    CROSS JOIN chronicle AS line ON line.id = entry_id
    WHERE line.quarter >= json_extract(value, '$[1]')
        AND line.quarter <= ifnull(json_extract(value, '$[2]'), line.quarter))"""
_ENTRIES = "SELECT id, quarter, scene_id, text, tone, verdict, doer_id, secret, weight FROM chronicle"
_MENTIONS = f"""SELECT entry_id, start, length, name, entity_id FROM chronicle_mention JOIN entity ON id = entity_id
    WHERE entry_id IN {_LISTED} AND length > 0 ORDER BY start"""
_PRESENT, _BURIED = (f"SELECT id FROM {table} WHERE id IN {_LISTED}" for table in ("entity", "buried_secret"))
_DICE = f"""SELECT entry_id, sides, face, colour, against, counts FROM chronicle_die
    WHERE entry_id IN {_LISTED} ORDER BY position"""


class Tone(StrEnum):
    PLAIN = "plain"
    HEADING = "heading"
    GOOD = "good"
    BAD = "bad"
    RULING = "ruling"
    NARRATION = "narration"


class Weight(IntEnum):
    """How much a line matters to someone who reads the chronicle years later."""

    ROUTINE = 0
    NOTABLE = 1
    MAJOR = 2
    """This and above are what the annals and the timelines keep."""
    GREAT = 3

    @property
    def label(self) -> str:
        return (tr("Routine"), tr("Notable"), tr("Major"), tr("Great"))[self]


class ShownDie(Struct, frozen=True):
    sides: int
    face: int
    colour: DieColour = "own"
    against: bool = False
    """It was rolled by the other side."""
    counts: bool = True


class Line(Struct, frozen=True):
    """A line of the chronicle: its sentence, its dice, and whom it is about."""

    sentence: Sentence
    tone: Tone = Tone.PLAIN
    dice: tuple[ShownDie, ...] = ()
    verdict: str = ""
    """A word beside the dice, such as "Won"."""
    doer_id: int | None = None
    """The character whose sheet remembers this."""
    also_about: tuple[int, ...] = ()
    """Entities that the line belongs to without naming them."""
    secret: bool = False
    """It is for the GM alone. So is a line about a secret entity, unless it is a narration that only links to one."""
    weight: Weight = Weight.ROUTINE


def heading_line(sentence: Sentence) -> Line:
    """The line that opens or closes a stretch of play."""
    return Line(sentence, Tone.HEADING, weight=Weight.NOTABLE)


class Entry(Struct, frozen=True):
    """A stored line, with its id, date and Scene."""

    id: int
    date: Date
    scene_id: int | None
    line: Line


class Subject(NamedTuple):
    """An entity whose lines are wanted, from the `first` quarter to the `last`."""

    entity_id: int
    first: int = 0
    last: int | None = None


class Filter(Struct, frozen=True):
    """Which entries to read. Each field that is given narrows the choice."""

    about: int | None = None
    scene: int | None = None
    quarter: int | None = None
    deeds_of: int | None = None
    topic: str | None = None
    not_topics: tuple[str, ...] = ()
    not_seasons_of: tuple[str, ...] = ()
    """Kinds. What the end of a season tells of their things is left out."""
    after: int = 0
    """The id of an entry."""
    through: int | None = None
    """The id of the last entry that may be read."""
    weight: Weight = Weight.ROUTINE
    """The least."""
    words: str = ""
    """Each must begin a word of the line, whatever its case and accents. Those in quotation marks must be in order."""
    since: int | None = None
    until: int | None = None
    """The first and the last year."""
    involving: tuple[tuple[Subject, ...], ...] = ()
    """A line must be about one subject of each group."""


def write(db: Connection, line: Line, date: Date, scene_id: int | None, topic: str = "") -> int:
    """Append a line to the chronicle, with its mentions and dice, and return its id."""
    values = {"text": str(line.sentence), "tone": line.tone, "verdict": line.verdict, "doer_id": line.doer_id}
    # A unit may be gone by the time that its last line is written.
    about = {*line.also_about, *(run.entity_id for run in line.sentence.runs if run.entity_id is not None)}
    present = {key for (key,) in file.query(db, _PRESENT, json.dumps([*about]))} if about else set()
    buried = file.query(db, _BURIED, json.dumps([*about - present])) if about - present else []
    values |= {"quarter": date.quarter, "scene_id": scene_id, "topic": topic, "secret": line.secret or bool(buried)}
    values["weight"] = line.weight.value
    entry_id = file.driver(db).execute(insertion(chronicle.name, [*values]), [*values.values()]).lastrowid or 0
    insert_rows(db, buried_mention, [{"entry_id": entry_id, "buried_id": key} for (key,) in buried if not line.secret])
    spans = {(entity_id, len(str(line.sentence))): 0 for entity_id in line.also_about if entity_id in present}
    start = 0
    for run in line.sentence.runs:
        if run.entity_id is not None and run.entity_id in present:
            spans[run.entity_id, start] = len(run.text)
        start += len(run.text)
    mentions = [{"entry_id": entry_id, "entity_id": e, "start": s, "length": n} for (e, s), n in spans.items()]
    insert_rows(db, chronicle_mention, mentions)
    dice = [row_of(chronicle_die, die, entry_id=entry_id, position=n)[1] for n, die in enumerate(line.dice)]
    insert_rows(db, chronicle_die, dice)
    return entry_id


def set_weight(db: Connection, entry_id: int, weight: Weight) -> bool:
    """Change a line's weight, and return whether there is such a line."""
    return bool(db.execute(chronicle.update().where(chronicle.c.id == entry_id), {"weight": weight.value}).rowcount)


def read(db: Connection, only: Filter, newest: int | None = None) -> list[Entry]:
    """The entries that pass a filter, oldest first; the `newest` so many, if that is given."""
    where, values = _where(only)
    limit = -1 if newest is None or only.words else newest
    rows = file.query(db, f"{_ENTRIES} WHERE {where} ORDER BY id DESC LIMIT ?", *values, limit)
    if only.words:
        has_words = word_test(db, only.words)
        rows = list(islice((row for row in rows if has_words(row[0], row[3])), newest))
    if not rows:
        return []
    ids, calendar = json.dumps([row[0] for row in rows]), settings.calendar(db)
    mentions, dice = (_by_entry(file.query(db, listing, ids)) for listing in (_MENTIONS, _DICE))
    entries = []
    for row in reversed(rows):
        entry = _entry(row, named := mentions.get(row[0], ()), dice.get(row[0], ()), calendar)
        if entry.line.tone is Tone.NARRATION:
            entry = replace(entry, line=replace(entry.line, sentence=_narration(db, row[3], named)))
        entries.append(entry)
    return entries


def _by_entry(rows: Iterable[_Row]) -> dict[int, tuple[_Row, ...]]:
    """Rows that begin with an entry's id, grouped by it and without it."""
    grouped = defaultdict(list)
    for row in rows:
        grouped[row[0]].append(row[1:])
    return {key: tuple(group) for key, group in grouped.items()}


@lru_cache(maxsize=256)
def _entry(row: _Row, mentions: tuple[_Row, ...], dice: tuple[_Row, ...], calendar: Calendar) -> Entry:
    """It is cached, since a board reads its last lines again after each roll."""
    key, quarter, scene_id, text, tone, verdict, doer_id, secret, weight = row
    shown = tuple(
        ShownDie(sides, face, colour, bool(against), bool(counts)) for sides, face, colour, against, counts in dice
    )
    line = Line(
        _sentence(text, mentions), Tone(tone), shown, verdict, doer_id, secret=bool(secret), weight=Weight(weight)
    )
    return Entry(key, Date.of_quarter(quarter, calendar), scene_id, line)


def _having(column: str) -> str:
    """The SQL for lines with a value in a column. The players' view would otherwise redact every line to find them."""
    return f"(id, {column}) IN (SELECT id, {column} FROM main.chronicle WHERE {column} = ?)"


def _where(only: Filter) -> tuple[str, list[object]]:
    """The SQL for all of a filter but its words, and the values that go with it."""
    conditions = {
        "id > ?": only.after or None,
        "id <= ?": only.through,
        "weight >= ?": only.weight.value or None,
        "quarter >= ?": None if only.since is None else Date(only.since, Season.SPRING).quarter,
        "quarter <= ?": None if only.until is None else Date(only.until, Season.WINTER).quarter,
        "topic = ?": only.topic,
        f"topic NOT IN {_LISTED}": json.dumps(only.not_topics) if only.not_topics else None,
        _NOT_SEASONS_OF: json.dumps(only.not_seasons_of) if only.not_seasons_of else None,
        "id IN (SELECT entry_id FROM chronicle_mention WHERE entity_id = ?)": only.about,
        _having("scene_id"): only.scene,
        "quarter = ?": only.quarter,
        _having("doer_id"): only.deeds_of,
    }
    given = [(condition, value) for condition, value in conditions.items() if value is not None]
    given += [(_INVOLVING, json.dumps(group)) for group in only.involving]
    return " AND ".join(condition for condition, _ in given) or "1", [value for _, value in given]


def narrated(db: Connection, text: str) -> Sentence:
    """Typed words as a sentence to write, in which each `[[link]]` mentions what it now leads to."""
    targets = links.targets(db, None, text)
    return _spliced(text, ((span, Run(text[slice(*span)], targets.get(link.key))) for span, link in find_links(text)))


def greatest_weights(db: Connection, only: Filter) -> dict[int, Weight]:
    """By quarter, the greatest weight among the lines that pass a filter, which must have no `words`."""
    where, values = _where(only)
    listing = f"SELECT quarter, max(weight) FROM chronicle WHERE {where} GROUP BY quarter"
    return {quarter: Weight(weight) for quarter, weight in file.query(db, listing, *values)}


def dates(db: Connection) -> list[Date]:
    """The seasons in which anything happened."""
    quarters = db.scalars(select(chronicle.c.quarter).distinct().order_by(chronicle.c.quarter))
    return list(map(settings.date(db).at, quarters.all()))


def count_mentions(db: Connection, entity_id: int) -> int:
    entries = select(chronicle_mention.c.entry_id).where(chronicle_mention.c.entity_id == entity_id).distinct()
    return len(db.scalars(entries).all())


def _sentence(text: str, mentions: Iterable[Any]) -> Sentence:
    return _spliced(text, ((Span(start, start + length), Run(name, key)) for start, length, name, key in mentions))


def _narration(db: Connection, text: str, mentions: Iterable[Any]) -> Sentence:
    """A stored narration as a sentence. A link that had no target when it was written leads to what has its name."""
    runs = {start: (Span(start, start + length), Run(name, key)) for start, length, name, key in mentions}
    found = find_links(text)
    by_name = links.targets(db, None, text) if found else {}
    for span, link in found:
        key = by_name.get(link.key)
        if span.start in runs:
            tied = runs[span.start][1]
            link, key = replace(link, name=tied.text, pin=None), tied.entity_id
        runs[span.start] = span, Run(without_let_through(link.label), key, str(link))
    for span in let_through_spans(masked(text, (span for span, _ in runs.values()))):
        if not find_links(typed := text[slice(*span)]):
            runs[span.start] = span, Run(without_let_through(typed), markup=typed)
    return _spliced(text, (runs[start] for start in sorted(runs)))


def _spliced(text: str, parts: Iterable[tuple[Span, Run]]) -> Sentence:
    runs, done = [], 0
    for span, run in parts:
        runs += [Run(text[done : span.start]), run]
        done = span.end
    return Sentence(tuple(run for run in (*runs, Run(text[done:])) if run.text))
