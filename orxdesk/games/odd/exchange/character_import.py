"""Into the Odd's creatures, from columns of scores, a stat line, or both."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial

from sqlalchemy import Connection

from orxdesk.actions.action import LONGEST_SENTENCE, MOST
from orxdesk.actions.context import Context
from orxdesk.exchange import character_format
from orxdesk.exchange.character_format import (
    EPITAPH,
    MOST_IN_A_LIST,
    CharacterFormat,
    Field,
    ParsedCharacter,
    Record,
    StatLineSyntax,
)
from orxdesk.games.odd import storage
from orxdesk.games.odd.actions.creatures import CreateCreature
from orxdesk.games.odd.rules import bx_stat_line, stat_line
from orxdesk.games.odd.rules.creature import COINS, Role
from orxdesk.games.odd.rules.state import OddState
from orxdesk.games.odd.rules.vitals import FIELDS, HIGHEST_SCORE, Ability, Harm, State, Vitals
from orxdesk.games.odd.rules.weapons import parse_weapon
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk.values import replace

_SCORES = (
    Field("str", tr("STR"), ("max str", "str max", "str", "strength"), telling=True),
    Field("dex", tr("DEX"), ("max dex", "dex max", "dex", "dexterity"), telling=True),
    Field("wil", tr("WIL"), ("max wil", "wil max", "wil", "will", "willpower"), telling=True),
    Field("hp", tr("HP"), ("max hp", "hp max", "hp", "hit points", "hit protection"), telling=True),
)
_FIELDS = (
    *_SCORES,
    *map(character_format.current, _SCORES),
    Field("armour", tr("Armour"), ("armor",), telling=True),
    Field("weapons", tr("Weapons"), ("weapon", "attacks", "attack", "att", "damage", "dmg"), many=True),
    Field("gear", tr("Gear"), ("equipment", "items", "item", "inventory", "possessions"), many=True),
    Field("arcana", tr("Arcana"), ("arcanum",), many=True),
    *(Field(coin, tr(coin.capitalize()), (f"money {coin}",)) for coin in COINS),
    Field("level", tr("Level"), ("lvl",)),
    Field("detachment", tr("Detachment")),
    Field("role", tr("Role")),
    Field("deprived", tr("Deprived")),
    Field("tended", tr("Tended")),
    Field("copy", tr("Copy"), exported=True),
    Field("conditions", tr("Conditions"), exported=True),
    EPITAPH,
)
_MONSTER_FIELDS = (
    Field("line", tr("Stat line"), ("stats", "stat block", "statistics"), many=True),
    Field("hit_dice", tr("Hit Dice"), ("hd",), telling=True),
)


_MORE_FIGURES = re.compile(
    r"(?:attacks?|att|atk|weapons?|damage|critical damage|armou?r|hp|hit points|str|dex|wil|warband|detachment)\b"
    r"(?: ?:| [0-9]| scale|\.?$)|[0-9]+ ?(?:hp|armou?r|str|dex|wil)\b|[^.!?:0-9]{1,30}\(d[0-9]+[^()]*\)\.?$",
    re.I,
)


def _starts_with_a_figure(words: str) -> bool:
    return bool(_MORE_FIGURES.match(words) or bx_stat_line.LABEL.match(words))


@lru_cache(maxsize=4096)
def _name_in(text: str) -> str | None:
    line = stat_line.read(text[:LONGEST_SENTENCE]) if re.search("[0-9]", text) else stat_line.StatLine()
    return line.name if "hp" in line.figures or len(line.figures) > 1 else None


def _reader(role: Role, db: Connection) -> Callable[[str, Record], ParsedCharacter]:
    return partial(_parse_character, replace(storage.load(db), creatures={}), role)


def _line_of(record: Record) -> stat_line.StatLine:
    text = "\n".join(text for _, text in record.filled("line"))
    if len(text) > LONGEST_SENTENCE:
        raise Refusal(tr("Its stat line is over {most:,} characters long.", most=LONGEST_SENTENCE))
    line = stat_line.read(text, named=bool(record.filled("name")))
    bare = [cell for cell in record.filled("weapons") if not re.search(r"[^\W\d]", cell[1])]
    record.keep(*bare)
    for written in record.listing("weapons"):
        if all(written != text for _, text in bare):
            _add_weapon(line, written)
    for key in FIELDS:
        if (score := record.score(key, 0, HIGHEST_SCORE)) is not None:
            line.figures[key] = score
        if (left := record.number(f"{key}_now", 0, HIGHEST_SCORE)) is not None:
            line.figures.setdefault(key, left)
            line.worn[key] = left
    if (armour := record.number("armour", 0, HIGHEST_SCORE)) is not None:
        line.figures["armour"] = armour
    if dice := record.first("hit_dice"):
        record.keep(dice)
        if average := bx_stat_line.average_hit_points(f"HD {dice[1]}"):
            line.figures.setdefault("hp", average)
    if not line.understood:
        raise Refusal(tr("It has no figures. A stat line reads like: 4 HP, 1 Armour, mace (d6)."))
    if len(line.weapons) > MOST_IN_A_LIST:
        raise Refusal(tr("It has over {most} weapons.", most=MOST_IN_A_LIST))
    return line


def _add_weapon(line: stat_line.StatLine, written: str) -> None:
    """One that is written as we write it is taken as it stands, whatever its name."""
    with suppress(Refusal):
        if str(weapon := parse_weapon(written)) == written and not re.match("[0-9]+ ?[x×]", written):
            line.weapons.append(weapon)
            return
    stat_line.add_attacks(line, written)


def _parse_character(blank: OddState, usual_role: Role, name: str, record: Record) -> ParsedCharacter:
    line, written_role = _line_of(record), record.text("role").lower()
    record.keep(*record.filled("role") * (written_role not in list(Role)))
    strength, dex, wil = (line.figures.get(ability, stat_line.ORDINARY_SCORE) for ability in Ability)
    action = CreateCreature(
        name=name,
        strength=strength,
        dex=dex,
        wil=wil,
        hp=line.figures.get("hp"),
        armour=line.figures.get("armour", 0),
        detachment=record.flag("detachment", line.detachment),
        role=Role(written_role) if written_role in list(Role) else usual_role,
        gear=record.listing("gear"),
        arcana=record.listing("arcana"),
    )
    money = {coin: record.number(coin, 0, MOST) or 0 for coin in COINS}
    pennies, level = sum(COINS[coin] * count for coin, count in money.items()), record.number("level", 1, MOST)
    extra, epitaph = record.flag("copy"), record.text("epitaph", LONGEST_SENTENCE)

    def made(key: int) -> OddState:
        creature = line.fitted_to(action.apply(blank, character_format.lenient(), key).creatures[key])
        vitals = _vitals(creature.vitals, line, record)
        creature = replace(creature, vitals=vitals, level=level or 1, pennies=pennies, extra=extra, epitaph=epitaph)
        return blank.with_creatures(creature)

    def store(context: Context, key: int) -> None:
        storage.store(context.db, blank, made(key))

    labels = (*(field.label for field in _SCORES), tr("Armour"))
    detail = [
        character_format.scores_text(zip(labels, (strength, dex, wil, action.hp, action.armour), strict=True)),
        *[tr("Detachment")] * action.detachment,
        *character_format.others_told({tr("Level"): level, **{tr(coin): count for coin, count in money.items()}}),
        *map(str, (*line.weapons, *action.gear, *action.arcana)),
    ]
    return ParsedCharacter(", ".join(detail), store, line.unread, dead=not made(0).creatures[0].vitals.alive)


def _vitals(vitals: Vitals, line: stat_line.StatLine, record: Record) -> Vitals:
    """With the state that the row gives."""
    for key, left in line.worn.items():
        vitals = replace(vitals, now=vitals.now.changed(key, left))
    state, conditions = record.state(State), record.text("conditions")
    critical = next((harm for harm in Harm if harm.label in conditions), None)
    critical = critical or (Harm.DAMAGE if state in (State.CRITICAL, State.BROKEN) else None)
    return replace(
        vitals,
        deprived=record.flag("deprived"),
        critical=critical,
        tended=record.flag("tended") and critical is not None,
        helpless=state == State.INCAPACITATED and bool(vitals.now.dexterity and vitals.now.willpower),
        killed=state == State.DEAD and vitals.now.strength > 0,
    )


FORMS = (
    CharacterFormat(
        key="odd",
        title=tr("Into the Odd character"),
        kind=storage.KIND,
        fields=_FIELDS,
        reader=partial(_reader, Role.CHARACTER),
        derived=("bedridden",),
    ),
    CharacterFormat(
        key="monster",
        title=tr("Into the Odd monster"),
        kind=storage.KIND,
        fields=(*_MONSTER_FIELDS, *_FIELDS),
        reader=partial(_reader, Role.MONSTER),
        name_in=_name_in,
        bestiary=StatLineSyntax(
            formats=("monster", "odd"),
            name_in=_name_in,
            words_before_figures=stat_line.words_before_figures,
            starts_with_a_figure=_starts_with_a_figure,
        ),
        derived=("bedridden",),
    ),
)
