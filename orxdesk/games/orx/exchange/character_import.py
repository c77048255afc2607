"""Orcs, from columns of die sizes."""

import re
from collections.abc import Callable
from functools import partial

from sqlalchemy import Connection

from orxdesk.actions.action import LONGEST_SENTENCE, MOST
from orxdesk.actions.context import Context
from orxdesk.exchange import character_format
from orxdesk.exchange.character_format import EPITAPH, CharacterFormat, Field, ParsedCharacter, Record
from orxdesk.exchange.files.cells import typed_number
from orxdesk.games.orx import storage
from orxdesk.games.orx.actions.orcs import CreateOrc
from orxdesk.games.orx.rules.die_sizes import parse_size, shifted, steps
from orxdesk.games.orx.rules.orc import Orc, Stat, StatDie
from orxdesk.games.orx.rules.state import OrxState
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk.values import replace

_STATS = [Field(stat, stat.label, (f"normal {stat}", stat, f"stats {stat}"), telling=True) for stat in Stat]
_FIELDS = (
    *_STATS,
    *(character_format.current(field, f"stats {field.key}") for field in _STATS),
    *(Field(f"{stat}_crippled", tr("Crippled {stat}", stat=stat.label)) for stat in Stat),
    Field("fate", tr("Fate")),
    Field("fate_spent", tr("Fate spent")),
    Field("descriptors", tr("Descriptors"), ("descriptor",), many=True),
    Field("loot", tr("Loot"), ("loot items",)),
    Field("boost", tr("Boost")),
    EPITAPH,
)


def _reader(db: Connection) -> Callable[[str, Record], ParsedCharacter]:
    return partial(_parse_character, replace(storage.load(db), orcs={}))


def _size(record: Record, key: str) -> str | None:
    """A spreadsheet may have 8 or 1d8 for d8."""
    if not (cell := record.first(key)):
        return None
    if not (typed := typed_number(re.sub("^1?[dDwW]", "", cell[1]))):
        return cell[1][:40]
    record.keep(*[cell] * (not typed.is_all))
    return f"d{typed.number}" if typed.number else "0"


def _parse_character(blank: OrxState, name: str, record: Record) -> ParsedCharacter:
    sizes = [_size(record, stat) or "" for stat in Stat]
    if "" in sizes:
        raise Refusal(tr("It has no {stat}.", stat=_STATS[sizes.index("")].label))
    brute, nasty, grok = sizes
    action = CreateOrc(name=name, brute=brute, nasty=nasty, grok=grok, descriptors=record.listing("descriptors"))

    def made(key: int) -> Orc:
        return _as_played(action.apply(blank, character_format.lenient(), key).orcs[key], record)

    def store(context: Context, key: int) -> None:
        storage.store(context.db, blank, blank.with_orc(made(key)))

    orc, scores = made(0), character_format.scores_text(zip((field.label for field in _STATS), sizes, strict=True))
    others = character_format.others_told({tr("Fate"): orc.fate, tr("Loot"): orc.loot_value})
    return ParsedCharacter(", ".join([scores, *others, *action.descriptors]), store, dead=not orc.alive)


def _as_played(orc: Orc, record: Record) -> Orc:
    """A new orc, with the Fate, Loot and injuries that the row gives."""
    for stat, die in orc.stats.items():
        crippled = record.number(f"{stat}_crippled", 0, steps(die.normal)) or 0
        written = _size(record, f"{stat}_now")
        now = parse_size(written, zero=True) if written else shifted(die.normal, -crippled)
        orc = orc.with_stat(stat, StatDie(die.normal, now, crippled))
    for written in record.listing("loot"):
        if found := re.fullmatch(r"(?:(.+) \()?([0-9]{1,6})(?(1)\))", written):
            orc = orc.gaining_loot(found[1] or tr("Odds and ends"), int(found[2])) if int(found[2]) else orc
        else:
            record.keep((tr("Loot"), written))
    fate, alive = record.number("fate", 1, MOST) or orc.fate, record.state() != "dead"
    return replace(
        orc,
        fate=fate,
        fate_spent=record.number("fate_spent", 0, fate) or 0,
        boost=record.flag("boost"),
        alive=alive,
        present=orc.present and alive,
        epitaph=record.text("epitaph", LONGEST_SENTENCE),
    )


FORMS = (
    CharacterFormat(
        key="orc", title=tr("Orc"), kind="orc", fields=_FIELDS, reader=_reader, derived=("effective fate", "loot")
    ),
)
