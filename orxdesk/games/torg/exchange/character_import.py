"""Torg's characters, from columns of attributes or a template, with their skills in one column or in many."""

from collections.abc import Callable
from functools import partial
from typing import Any

from sqlalchemy import Connection

from orxdesk.actions.action import MOST
from orxdesk.actions.context import Context
from orxdesk.exchange.character_format import CharacterFormat, Field, ParsedCharacter, Record, lenient, scores_text
from orxdesk.exchange.files.cells import typed_number
from orxdesk.games.torg import storage
from orxdesk.games.torg.actions.characters import CreateCharacter
from orxdesk.games.torg.rules import chart_cells
from orxdesk.games.torg.rules.character import DEAD, Character
from orxdesk.games.torg.rules.glossary import CONDITIONS, HIGHEST_VALUE, Attribute, Axiom, Side
from orxdesk.games.torg.rules.rulebook import Rulebook
from orxdesk.games.torg.rules.state import TorgState
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk.values import replace

_MARKS = ("k", "o", *CONDITIONS, "present")
_CHARTS = (("realities", "reality"), ("skills", "tag_skill"))
_SKILLS = list(Rulebook(frozenset()).skills)
_FIELDS = (
    *(Field(each, each.label, (each, each[:3], f"attributes {each}"), telling=True) for each in Attribute),
    Field("template", tr("Template"), telling=True),
    Field("reality", tr("Reality"), ("cosm", "home cosm", "home reality"), telling=True),
    Field("tag_skill", tr("Tag Skill"), telling=True),
    Field("skills", tr("Skills, with adds"), ("skills", "skill"), many=True),
    Field("adds", tr("Adds in that skill"), _SKILLS, many=True, fits=lambda heading: heading.startswith("skills ")),
    Field("gear", tr("Gear"), ("equipment",), many=True),
    Field("possibilities", tr("Possibilities"), telling=True),
    Field("ord", tr("Ord")),
    Field("side", tr("Side")),
    Field("shock", tr("Shock")),
    Field("wounds", tr("Wounds")),
    *(Field(each, tr("Axiom: {name}", name=each), (f"axioms {each}",)) for each in Axiom),
    *(Field(each, tr(each.replace("_", " ").capitalize()), exported=True) for each in (*_MARKS, "actions_left")),
)


def _reader(ord: bool, db: Connection) -> Callable[[str, Record], ParsedCharacter]:
    return partial(_parse_character, replace(storage.load(db), characters={}), ord)


def _skills(book: Rulebook, record: Record) -> tuple[dict[str, int], list[str]]:
    """A row's skills with their adds, and the text of any that the campaign's tables lack."""
    skills, unread = dict[str, int](), []
    columns = []
    for heading, text in record.filled("adds"):
        typed = typed_number(text)
        record.keep(*[(heading, text)] * (not (typed and typed.is_all)))
        columns += [f"{heading.lower().removeprefix('skills ')} {typed.number}"] if typed and typed.number else []
    for written in (*record.listing("skills"), *columns):
        try:
            skills |= book.adds(chart_cells.parse_adds(written.replace(":", "")))
        except Refusal:
            unread.append(written)
    return skills, unread


def _parse_character(blank: TorgState, ord: bool, name: str, record: Record) -> ParsedCharacter:
    skills, unread = _skills(blank.book, record)
    attributes = {each: value for each in Attribute if (value := record.score(each, 1, HIGHEST_VALUE))}
    book, template = blank.book, record.text("template")
    is_own_template = len(attributes) == len(Attribute) and not book.row_named("templates", template)
    reality, tag_skill = (_row(book, chart, record, key) for chart, key in _CHARTS)
    side = record.text("side").lower()
    record.keep(*record.filled("side") * (side not in list(Side)))
    action = CreateCharacter(
        name=name,
        template=None if is_own_template else template or None,
        reality=reality,
        attributes=attributes,
        tag_skill=tag_skill,
        skills=skills or None,
        gear=record.listing("gear") or None,
        ord=record.flag("ord", ord),
        side=Side(side) if side in list(Side) else None,
    )

    def made(key: int) -> Character:
        character = _as_played(action.apply(blank, lenient(), key).characters[key], record)
        if record.filled("actions_left"):  # Our export lists all that it has, so the template adds nothing.
            character = replace(character, skills=skills, gear=book.gear(action.gear or ()), tag_skill=tag_skill or "")
        return replace(character, template=template) if is_own_template else character

    def store(context: Context, key: int) -> None:
        storage.store(context.db, blank, blank.with_character(made(key)))

    character = made(0)
    scores = scores_text((each[:3].upper(), value) for each, value in character.attributes.items())
    detail = [scores, *(f"{skill} {adds}" for skill, adds in character.skills.items()), *map(str, character.gear)]
    return ParsedCharacter(", ".join(detail), store, unread, dead=not character.alive)


def _row(book: Rulebook, chart: str, record: Record, key: str) -> str | None:
    """The row of a chart that a cell names. A name that the campaign's tables lack goes into the notes."""
    row = book.row_named(chart, record.text(key))
    record.keep(*record.filled(key) * (not row))
    return row or None


def _as_played(character: Character, record: Record) -> Character:
    """A new character, with the Possibilities, axioms and harm that the row gives."""
    most = {"possibilities": 0 if character.ord else MOST, "shock": MOST, "wounds": DEAD, "actions_left": HIGHEST_VALUE}
    counts: dict[str, Any] = {
        key: count for key, high in most.items() if (count := record.number(key, 0, high)) is not None
    }
    counts |= {"wounds": DEAD} if record.state() == "dead" else {}
    marks = {key: record.flag(key, getattr(character, key)) for key in _MARKS}
    axioms = {each: level for each in Axiom if (level := record.number(each, 0, HIGHEST_VALUE)) is not None}
    return replace(character, axioms={**character.axioms, **axioms}, **{**counts, **marks})


FORMS = tuple(
    CharacterFormat(
        key=key, title=title, kind=storage.KIND, fields=_FIELDS, reader=partial(_reader, ord), derived=("conscious",)
    )
    for key, title, ord in (("torg", tr("Torg character"), False), ("ord", tr("Torg Ord"), True))
)
