"""Reads AFG and OSR characters from spreadsheet columns."""

from functools import partial
from typing import Any

from orxdesk.actions.action import LONGEST_SENTENCE, MOST
from orxdesk.exchange.character_format import (
    EPITAPH,
    CharacterFormat,
    Field,
    ParsedCharacter,
    Record,
    current,
    others_told,
    scores_text,
)
from orxdesk.features.fields.storage import CharacterState
from orxdesk.features.own_games.exchange.character_import import FOE, parsed_character
from orxdesk.games.dynasty.actions.fields import State
from orxdesk.games.dynasty.rules.character import HIGHEST_SCORE, TABLES, lowest
from orxdesk.refusal import Refusal
from orxdesk.rules.naming import clean_name
from orxdesk.text import tr

_OTHER_HEADINGS = {"hits": ("hp", "hit points"), "charisma": ("chr",)}
_FIELDS = (
    Field("calling", tr("Calling"), ("class", "profession", "occupation")),
    Field("level", tr("Level"), ("lvl", "lv")),
    Field("experience", tr("Experience"), ("xp", "exp", "experience points")),
    Field("armour", tr("Armour"), ("armor", "ac", "armour class", "armor class")),
    Field("coins", tr("Coins"), ("gold", "gp", "money", "gold gp", "gold pieces")),
    Field("skills", tr("Skills"), ("skill",), many=True),
    Field("gear", tr("Gear"), ("equipment", "items", "item", "inventory"), many=True),
    EPITAPH,
    FOE,
)


def _parse_character(kind: str, name: str, record: Record) -> ParsedCharacter:
    table = TABLES[kind]
    given = {key: score for key in table.labels if (score := record.score(key, 0, HIGHEST_SCORE)) is not None}
    left = {key: record.number(f"{key}_now", lowest(table, key), HIGHEST_SCORE) for key in table.labels}
    now = {key: score for key, score in left.items() if score is not None}
    given |= {key: max(score, given.get(key, 1)) for key, score in now.items()}
    if not given:
        raise Refusal(tr("It has no scores."))
    calling, level = record.text("calling"), record.number("level", 0, MOST)
    experience, coins = (record.number(key, 0, MOST) for key in ("experience", "coins"))
    skills, gear = (tuple(map(clean_name, record.listing(key))) for key in ("skills", "gear"))
    armour = record.number("armour", -HIGHEST_SCORE, HIGHEST_SCORE)
    state, epitaph = record.state([State.BEDRIDDEN]), record.text("epitaph", LONGEST_SENTENCE)
    dead = state == State.DEAD or any(score < table.least_alive(key) for key, score in (given | now).items())

    stated = {"calling": calling, "level": level, "experience": experience, "armour": armour, "coins": coins}
    values: dict[str, Any] = {key: value for key, value in stated.items() if value not in (None, "")}
    values |= {key: {"now": now.get(key, score), "max": score} for key, score in given.items()}
    values |= {"skills": skills, "gear": gear}
    frail = any(score < table.least_afoot(key) for key, score in (given | now).items())
    new = CharacterState(0, record.flag("foe"), state == State.BEDRIDDEN and not frail, dead, dead, epitaph=epitaph)
    scores = scores_text((label, given.get(key)) for key, label in table.labels.items())
    others = others_told({tr("Level"): level, tr("Armour"): armour, tr("Coins"): coins, tr("XP"): experience})
    return parsed_character(", ".join(filter(None, [scores, calling, *others, *skills, *gear])), values, new)


def _form(kind: str, title: str) -> CharacterFormat:
    scores, left = [], []
    for key, label in TABLES[kind].labels.items():
        words = (key, key[:3], *_OTHER_HEADINGS.get(key, ()))
        most = [each for word in words for each in (f"max {word}", f"{word} max")]
        scores.append(Field(key, label, (*most, *words, f"scores {key}"), telling=True))
        left.append(current(scores[-1], f"scores {key}", *words))
    fields = (*scores, *left, *_FIELDS)
    return CharacterFormat(
        key=kind,
        title=title,
        kind=kind,
        fields=fields,
        reader=lambda db: partial(_parse_character, kind),
        derived=["bedridden"],
    )


FORMS = (_form("afg", tr("AFG character")), _form("osr", tr("OSR character")))
