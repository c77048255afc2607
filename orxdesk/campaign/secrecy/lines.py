"""What players get of the chronicle: each line without its secret words, secret names and foes' figures."""

import json
import re
from collections.abc import Callable, Collection, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from sqlalchemy import Connection

from orxdesk.campaign import file
from orxdesk.campaign.chronicle import Entry, Tone
from orxdesk.campaign.schema import core
from orxdesk.campaign.secrecy.declarations import FRIEND, HIDDEN, Columns, RowFilter, Scope, SqlFunction
from orxdesk.rules.markup.redaction import UNNAMED, redact
from orxdesk.rules.markup.secrets import secret_spans
from orxdesk.rules.markup.spans import Span, masked, merged, replaced

_FIRST_STAND_IN = 0xF0000
_STAND_IN = re.compile("[\U000f0000-\U000ffffd]")
"""While a line is redacted, one of these private characters holds the place of each mention."""
_CONCERNED = " UNION ALL ".join(
    f"SELECT {thing} FROM main.{table} WHERE {line} IN (SELECT value FROM json_each(?1))"
    for table, line, thing in (
        ("chronicle", "id", "scene_id"),
        ("chronicle", "id", "doer_id"),
        ("chronicle_mention", "entry_id", "entity_id"),
        ("buried_mention", "entry_id", "buried_id"),
    )
)
"""The ids of all that some lines are about."""


class _Mention(NamedTuple):
    span: Span
    entity_id: int


class _Shown(NamedTuple):
    text: str
    places: dict[int, Span] | None = None
    """Where each mention that is left now stands, by where it began. None if none has moved."""


def gm_spans(db: Connection, entry: Entry) -> list[Span]:
    """The parts of one of the GM's lines, other than names, that players do not get. `db` is the players'."""
    mentions, start = [], 0
    for run in entry.line.sentence.runs:
        if run.entity_id is not None:
            mentions.append(_Mention(Span(start, start + len(run.text)), run.entity_id))
        start += len(run.text)
    text, scope = str(entry.line.sentence), db.info[Scope]
    [(topic,)] = file.query(db, "SELECT topic FROM main.chronicle WHERE id = ?", entry.id)
    marked = secret_spans(masked(text, (mention.span for mention in mentions)))
    return merged([*marked, *_figures(scope, text, entry.line.tone, topic, mentions)])


def withheld(scope: Scope, ids: Collection[int]) -> set[int]:
    """Those of these entries that players do not get at all. It reads on any connection."""
    values = "(SELECT value FROM json_each(?{}))"
    columns = f"id, text, tone, topic, {_is_about_a_secret(values.format(2))}"
    query = f"SELECT {columns} FROM main.chronicle WHERE id IN {values.format(1)}"
    listed = json.dumps(list(ids))
    # SQLite would make an index of all the hidden ids for each time that the test names them.
    hidden = [key for (key,) in file.query(scope.db, _CONCERNED, listed) if key in scope.hidden]
    rows = file.query(scope.db, query, listed, json.dumps(hidden))
    return {
        key
        for key, text, tone, topic, is_secret in rows
        if is_secret or (_may_vanish(text, tuple(_patterns(scope, tone, topic))) and not _text(scope, key))
    }


@lru_cache(maxsize=512)
def _may_vanish(text: str, figures: Sequence[re.Pattern[str]]) -> bool:
    """Whether redaction could leave nothing of a line. Names are the slowest to find, and each leaves a mark."""
    has_words = any(map(str.isalnum, text))
    return not has_words or "[[" in text or bool(secret_spans(text)) or any(each.search(text) for each in figures)


def is_secret_line(line: str, hidden: str = HIDDEN) -> str:
    """The SQL test for a row of the chronicle that is marked secret, unless only for deleted things that are known."""
    reasons = f"SELECT max(buried_id IN {hidden}) FROM main.buried_mention WHERE entry_id = {line}.id"
    return f"({line}.secret AND coalesce(({reasons}), 1))"


def _is_about_a_secret(hidden: str) -> str:
    """The SQL test for a line that players do not get, given the SQL that selects the hidden ids.

    A narration that merely links to a hidden thing loses only the name.
    """
    return f"""{is_secret_line("chronicle", hidden)} OR scene_id IN {hidden} OR doer_id IN {hidden} OR EXISTS (
        SELECT 1 FROM main.chronicle_mention WHERE entry_id = chronicle.id AND +entity_id IN {hidden}
        AND (length = 0 OR tone != '{Tone.NARRATION}'))"""


def _patterns(scope: Scope, tone: str, topic: str) -> Sequence[re.Pattern[str]]:
    return () if tone == Tone.NARRATION else scope.figures(topic)


def _figures(scope: Scope, text: str, tone: str, topic: str, mentions: Sequence[_Mention]) -> list[Span]:
    friends = (span for span, entity_id in mentions if entity_id not in scope.foes)
    coded = replaced(text, ((span, FRIEND * (span.end - span.start)) for span in friends))
    matches = (found for pattern in _patterns(scope, tone, topic) for found in pattern.finditer(coded))
    return merged(Span(*found.span(found.lastindex)) if found.lastindex else Span(0, len(text)) for found in matches)


def _lines(scope: Scope) -> Callable[[int], _Shown]:
    return cache(partial(_line, scope))


def _line(scope: Scope, entry_id: int) -> _Shown:
    [(text, tone, topic)] = file.query(scope.db, "SELECT text, tone, topic FROM main.chronicle WHERE id = ?", entry_id)
    if "[[" not in text and scope.redact(text) == text and not _figures(scope, text, tone, topic, ()):
        return _Shown(text)
    listing = "SELECT start, start + length, entity_id FROM main.chronicle_mention WHERE entry_id = ? AND length > 0"
    mentions = [_Mention(Span(start, end), key) for start, end, key in file.query(scope.db, listing, entry_id)]
    cuts = _figures(scope, text, tone, topic, mentions)
    mentions = [each for each in mentions if not any(cut.start <= each.span.start < cut.end for cut in cuts)]
    stand_ins = ((each.span, chr(_FIRST_STAND_IN + n)) for n, each in enumerate(mentions))
    left = scope.redact(replaced(_STAND_IN.sub("\ufffd", text), [*stand_ins, *((cut, "") for cut in cuts)]))
    return _with_mentions(scope, left.strip(), text, mentions)


def _with_mentions(scope: Scope, left: str, text: str, mentions: Sequence[_Mention]) -> _Shown:
    """Put the words of each mention in `text`, redacted, in the place of its stand-in in what is `left`."""
    edits, places, growth = [], {}, 0
    for found in _STAND_IN.finditer(left):
        (start, end), entity_id = mentions[ord(found[0]) - _FIRST_STAND_IN]
        words = _spelling(scope, text[start:end], entity_id)
        places[start] = Span(found.start() + growth, found.start() + growth + len(words))
        edits.append((Span(*found.span()), words))
        growth += len(words) - 1
    return _Shown(replaced(left, edits), places)


def _spelling(scope: Scope, words: str, entity_id: int) -> str:
    return redact(words, scope.names, lambda link: entity_id in scope.hidden) or UNNAMED


def _text(scope: Scope, entry_id: int) -> str:
    return scope.once(_lines)(entry_id).text


def _edge(scope: Scope, entry_id: int, start: int, length: int, edge: int) -> int | None:
    """Where a mention now begins (0) or ends (1); None if it was among secret words."""
    if not length:
        return 0
    places = scope.once(_lines)(entry_id).places
    place = Span(start, start + length) if places is None else places.get(start)
    return None if place is None else place[edge]


_START, _END = (f"mention_edge(entry_id, start, length, {edge})" for edge in (0, 1))

DECLARATIONS = (
    SqlFunction("line_text", _text),
    SqlFunction("mention_edge", _edge),
    Columns(
        core.chronicle,
        "id quarter scene_id doer_id tone topic weight",
        "verdict",
        "secret",
        masked={"text": "line_text(id)"},
    ),
    RowFilter(core.chronicle, f"{_is_about_a_secret(HIDDEN)} OR line_text(id) = ''"),
    Columns(core.chronicle_mention, "entry_id entity_id", masked={"start": _START, "length": f"{_END} - {_START}"}),
    RowFilter(core.chronicle_mention, f"{_START} IS NULL"),
    Columns(core.chronicle_die, "entry_id position sides face colour against counts"),
)
