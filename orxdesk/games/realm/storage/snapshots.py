"""The realm as it stood when each season was ended.

A season is kept as its differences from the latest whole snapshot, so that reading any one takes two rows. Under
`SETTLED` it also holds what then changed before the date moved on, such as a steward's conquest.
"""

import copy
from functools import lru_cache, reduce
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, select

from orxdesk.campaign import file, settings
from orxdesk.campaign.query_cache import cached_query
from orxdesk.games.realm.rules import wars
from orxdesk.games.realm.rules.map.drawing import Drawing
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.schema import past
from orxdesk.games.realm.storage.loading import drawings
from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.rules.calendar import Calendar, Date
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.campaign.migrations.format_2.battle_figures import amendments_for

_WHOLE_EVERY = 16
_GONE = "-"
_ABSENT = object()
SETTLED = "settled"
Snapshot = dict[str, Any]


class PastSeason(NamedTuple):
    id: int
    date: Date


@cached_query
def past_seasons(db: Connection) -> list[PastSeason]:
    now = settings.date(db)
    rows = db.execute(select(past.c.id, past.c.quarter).order_by(past.c.id))
    return [PastSeason(row.id, now.at(row.quarter)) for row in rows]


def record(db: Connection, realm: Realm, settled: Realm) -> None:
    """Store a season's snapshot: `realm` as the GM ended it, and `settled` after stewards, sieges and upkeep."""
    snapshot = _snapshot_of(realm)
    # As text, so that its marks for what has gone are not read as the snapshot's own.
    snapshot[SETTLED] = encoded(_difference(snapshot, _snapshot_of(settled)))
    newest = db.execute(select(past.c.id, past.c.base_id).order_by(past.c.id.desc()).limit(1)).first()
    key, base_id = (newest.id + 1, newest.base_id or newest.id) if newest else (1, None)
    if base_id is None or key - base_id >= _WHOLE_EVERY:
        base_id = None
    else:
        snapshot = _difference(_snapshot(_texts(db, base_id)), snapshot)
    db.execute(
        past.insert(), {"id": key, "quarter": realm.date.quarter, "base_id": base_id, "snapshot": encoded(snapshot)}
    )


def _snapshot_of(realm: Realm) -> Snapshot:
    kept = copy.copy(realm)
    # The past has no need of ended wars, of nobles, or of what only the GM's stewards know.
    kept.wars, kept.nobles, kept.discontent = {war.id: war for war in wars.ongoing(realm)}, {}, {}
    kept.claims = kept.grudges = kept.proposals = ()
    kept.played, kept.ruin = frozenset(), {}
    kept.treaties = tuple(msgspec.structs.replace(each, reason="") for each in realm.treaties)
    snapshot: Snapshot = msgspec.to_builtins(kept, str_keys=True, order="deterministic")
    del snapshot["drawings"]  # They are large and never change, so the past borrows the present ones.
    snapshot["date"] = {"season": realm.date.season.value, "year": realm.date.year}  # And today's calendar.
    return snapshot


def recall(db: Connection, moment_id: int, *, settled: bool = False) -> Realm:
    """The realm of a past season; if `settled`, with all that its end did. It is cached, so do not alter it."""
    try:
        return _realm(_texts(db, moment_id), drawings(db), settings.calendar(db), settled)
    except (msgspec.MsgspecError, KeyError, ValueError, AttributeError):
        raise Refusal(tr("The record of that season is damaged.")) from None


@lru_cache(maxsize=3)
def _realm(texts: tuple[str, ...], drawn: tuple[Drawing, ...], calendar: Calendar, settled: bool) -> Realm:
    """Decode a season. A step along the timeline needs two, one of which the step before has read, hence the cache."""
    snapshot = _snapshot(texts)
    if settled and SETTLED in snapshot:
        snapshot = patched(snapshot, decoded(snapshot[SETTLED]))
    for field in ("domains", "sides", "units", "adventures"):
        snapshot[field] = {key: snapshot[field][key] for key in sorted(snapshot[field], key=int)}
    if "figures" in snapshot:  # As format 1 recorded them.
        snapshot["amendments"] = amendments_for(snapshot["figures"])
    realm = msgspec.convert(snapshot, Realm, str_keys=True)
    realm.drawings = drawn
    realm.date = Date.of_quarter(realm.date.quarter, calendar)
    return realm


def encoded(snapshot: Snapshot) -> str:
    return msgspec.json.encode(snapshot).decode()


def decoded(text: str) -> Snapshot:
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except msgspec.MsgspecError:
        raise Refusal(tr("The record of that season is damaged.")) from None


def _texts(db: Connection, moment_id: int) -> tuple[str, ...]:
    """A whole snapshot, and then the differences from it."""
    for base_id, text in file.query(db, f"SELECT base_id, snapshot FROM {past.name} WHERE id = ?", moment_id):
        return (*_texts(db, base_id), text) if 0 < (base_id or 0) < moment_id else (text,)
    return ("",)


def _snapshot(texts: tuple[str, ...]) -> Snapshot:
    return reduce(patched, map(decoded, texts[1:]), _whole(texts[0]).copy())


@lru_cache(maxsize=1)
def _whole(text: str) -> Snapshot:
    return decoded(text)


def _difference(old: Snapshot, new: Snapshot) -> Snapshot:
    """What turns `old` into `new`. `old` may have been through JSON, which makes lists of its tuples."""
    changes = {}
    for key, value in new.items():
        if (was := old.get(key, _ABSENT)) == value:
            continue
        if type(value) is dict and type(was) is dict:
            if inner := _difference(was, value):
                changes[key] = inner
        elif type(was) is not list or msgspec.json.encode(was) != msgspec.json.encode(value):
            changes[key] = value
    return changes if old.keys() <= new.keys() else changes | {_GONE: [key for key in old if key not in new]}


def patched(old: Snapshot, changes: Snapshot) -> Snapshot:
    """A snapshot with these differences applied. It shares with `old` whatever has not changed."""
    new = old | changes
    for key, value in changes.items():
        if type(value) is dict and type(old.get(key)) is dict:
            new[key] = patched(old[key], value)
    for key in new.pop(_GONE, ()):
        del new[key]
    return new
