"""Reading a stat line, such as `Bandit: 4 HP, 1 Armour, 14 WIL, mace (d6)`, or one of Cairn, Mausritter or B/X."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from orxdesk.games.odd.rules import bx_stat_line
from orxdesk.games.odd.rules.creature import Creature
from orxdesk.games.odd.rules.weapons import ARMOUR_WORD, DICE_WORD, Weapon, read_weapon
from orxdesk.refusal import Refusal
from orxdesk.rules.markup.secrets import secret_spans
from orxdesk.rules.markup.spans import replaced
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.text import one_line
from orxdesk.values import replace

ORDINARY_SCORE = 10
"""What an Ability is when a stat line leaves it out."""

_WORDS = {
    "str": "str(?:ength)?",
    "dex": "dex(?:terity)?",
    "wil": "wil(?:l(?:power)?)?",
    "hp": "hps?|hit ?(?:points?|protection)",
    "armour": ARMOUR_WORD,
}
_WORD = "|".join(_WORDS.values())
_NUMBER = r"[0-9]{1,3}(?![0-9]|[.,/][0-9]+\b(?! ?[a-z])|[.–-][0-9]|d[0-9])"
_FIGURE = re.compile(
    rf"(?<![\w./+−–-])(?:\+?(?P<before>[0-9]{{1,3}}) ?(?P<word_after>{_WORD})\b"
    rf"|(?P<word_before>{_WORD}) ?[:=]? ?(?:\+?(?P<after>{_NUMBER})|\((?P<bracketed>[0-9]{{1,3}})\)))",
    re.I,
)
_WORN = re.compile(
    rf"(?P<before>{_WORD})? ?[:=]? ?(?P<now>[0-9]{{1,3}})/(?P<full>[0-9]{{1,3}}) ?(?P<after>{_WORD})?", re.I
)
_SEVERAL_DICE = re.compile(r"(?<=\()([2-4])(d[0-9]{1,2})(?=[,)]| [a-z])", re.I)
_LIST_MARK = re.compile(r"^\s*(?:[-–•]|[0-9]{1,2}[.)])\s+(?=[^\W\d]|[0-9]+x? (?!(?:" + _WORD + r")\b))", re.I)
_ROLLED_COUNT = re.compile(r"\s*([0-9]?d[0-9]{1,3}) (?=[^:,(]+:)", re.I)
_COUNTS = tuple(
    re.compile(pattern, re.I)
    for pattern in (
        r"(?P<count>[0-9]{1,3})(?: ?[x×] | ?×| |x(?=(?-i:[A-Z])))(?P<name>.+)",
        r"[x×](?P<count>[0-9]{1,3}) (?P<name>.+)",
        r"(?P<name>.+?)(?: \(?x| ?\(?×) ?(?P<count>[0-9]{1,3})\)?",
        r"(?P<name>.+s) \((?P<count>[0-9]{1,3})\)",
    )
)
_PLAIN_PLURAL = re.compile(r"(?<=[^\W\dsuio])(?<![iovsxh]e)(?<!op)s$")
_DONE_TO_OTHERS = re.compile(
    rf"\b(?:(?:lose|drain|ignore|deal|heal|regain|regenerate|restore|steal|cost|take|inflict|pierce|gain)s? "
    rf"\+?[0-9]+ ?(?:{_WORD})\b|[0-9]+ ?(?:{_WORD}) (?:loss|drain)\b)",
    re.I,
)
_BRACKETS = re.compile(r"[(\[][^()\[\]]*[)\]]")
_BREAK = re.compile(r"[,;|•·\n\r\t]|\.(?=\s|$)|\s/\s")
_NEXT_WEAPON = re.compile(r"(?<=[)\]])\s+(?:(?:or|and|&)\s+)?(?=[^\W\d])", re.I)
_TRIM = " :-–—"
_EMPHASIS = re.compile(r"[*`\ufeff\u200b]|(?<![^\W_])_+|_+(?![^\W_])")
_ATTACKS = re.compile(r"(?:attacks?|atks?|att|weapons?)(?: ?:|\.? +(?=[0-9]))", re.I)
_ATTACKS_AHEAD = re.compile(rf"(?<!\w)(?:{_ATTACKS.pattern})", re.I)
_TIMES = re.compile(r"([0-9]{1,2})(?: ?x | ?× ?|(?<![0-9]{2}) (?=[^\W\d]{2}))", re.I)
# Old-School Essentials puts square brackets round the attacks that are made in one round.
_MADE_TOGETHER = re.compile(r"\[([0-9]+ ?[x×] [^\[\]]*)\]")
_DIE_FIRST = re.compile(rf"(?<=\w) (?:or|and|&) (?={DICE_WORD} [^\W\d])", re.I)
_RULE = re.compile(r"(?<!\w)(?:(?:on )?crit(?:ical)?(?: damage)?|special|wants) ?:[^\n]*", re.I)
_DETACHMENT = re.compile(r"(?:an? )?(?:detachment|warband[ -]scale)", re.I)


@dataclass
class StatLine:
    name: str = ""
    figures: dict[str, int] = field(default_factory=dict)
    """Any of `str`, `dex`, `wil`, `hp` and `armour`."""
    worn: dict[str, int] = field(default_factory=dict)
    """What is left of those that are written like `HP 4/6`."""
    weapons: list[Weapon] = field(default_factory=list)
    detachment: bool = False
    hit_dice: int | None = None
    """The hit points that its Hit Dice give on average."""
    unread: list[str] = field(default_factory=list)
    """What was not understood, word for word."""

    @property
    def understood(self) -> bool:
        return bool(self.figures or self.weapons)

    def fitted_to(self, creature: Creature) -> Creature:
        """The creature with this line's weapons added, and its lost points taken off."""
        for weapon in self.weapons:
            creature = creature.with_weapon(weapon)
        for key, left in self.worn.items():
            creature = replace(creature, vitals=creature.vitals.losing(key, max(0, self.figures[key] - left)))
        return creature


def read(text: str, *, named: bool = False) -> StatLine:
    """Parse a stat line. Words ahead of the first figure are the name, unless the creature is `named` already."""
    line = StatLine()
    text = re.sub("[\xa0\u2009\u202f]", " ", text)
    hidden = secret_spans(text)
    secrets = [text[start:end] for start, end in hidden]
    text = _LIST_MARK.sub("", _EMPHASIS.sub("", replaced(text, ((span, "") for span in hidden))))
    text = _MADE_TOGETHER.sub(r" \1", text)
    if rolled := _ROLLED_COUNT.match(text):
        line.unread.append(rolled[1])
        text = text[rolled.end() :]
    for place, part in enumerate(_parts(text)):
        if place == 0:
            part = _take_name(line, part)
            if named and line.name:
                line.unread.append(line.name)
        for rest in _take_figures(line, part):
            _take_words(line, rest)
    line.unread += secrets
    line.hit_dice = bx_stat_line.average_hit_points(_RULE.sub("", text))
    if line.hit_dice is not None:
        line.figures.setdefault("hp", line.hit_dice)
    return line


def words_before_figures(text: str) -> str:
    """The start of the text, up to its first figure or attack."""
    return text[: _start_of_figures(text, _masked(text))]


def add_attacks(line: StatLine, text: str) -> None:
    """Add the weapons in a text such as `d6 claw or d8 bite` to the line, and the rest to what is `unread`."""
    _take_words(line, f"Attacks: {_EMPHASIS.sub('', text)}")


def how_many(text: str) -> tuple[int, str]:
    """Split a count off a stat line: `6 Rats: 2 HP` and `Rats x6: 2 HP` both give `(6, "Rat: 2 HP")`."""
    name = read(text).name
    if not (found := next(filter(None, (count.fullmatch(name) for count in _COUNTS)), None)):
        return 1, text
    count = int(found["count"])
    one = _PLAIN_PLURAL.sub("", found["name"]) if count > 1 else found["name"]
    written = r"[\s*`]+".join(map(re.escape, name.split()))
    return count, re.sub(written, lambda _: one, _LIST_MARK.sub("", text).strip(), count=1)


def _parts(text: str) -> Iterator[str]:
    """The text between commas and their like, which do not count inside brackets."""
    start, masked = 0, _masked(text)
    name = _name_with_commas(text, masked)
    for found in _BREAK.finditer("#" * name + masked[name:] + "\n"):
        if part := one_line(text[start : found.start()]).strip(" :"):
            yield part
        start = found.end()


def _name_with_commas(text: str, masked: str) -> int:
    """The length of a name such as `Toad, Giant` or `Dr. Moss` at the start of the text, or 0."""
    head = re.split(r"[:\n\r\t|;]", text[: _start_of_figures(text, masked)], maxsplit=1)[0]
    name = head.rstrip(_TRIM + "(,.")
    ends_plainly = not head.rstrip().endswith((",", "."))
    later = re.split(r"[,.] ", name)[1:]
    is_name = all(part[:1].isupper() and part.count(" ") < 3 for part in later) or (ends_plainly and len(name) < 60)
    return len(name) if is_name and not re.search(rf"{DICE_WORD}|{_DETACHMENT.pattern}", name, re.I) else 0


def _start_of_figures(text: str, masked: str) -> int:
    found = (_FIGURE.search(masked), bx_stat_line.FIGURE.search(text), _ATTACKS_AHEAD.search(text))
    return min((each.start() for each in found if each), default=len(text))


def _masked(text: str) -> str:
    """The text at the same length, with a weapon's brackets, asides and the likes of `drains 2 STR` blanked out."""
    for pattern in (_RULE, _DONE_TO_OTHERS, bx_stat_line.FIGURE):
        text = pattern.sub(lambda found: "#" * len(found[0]), text)
    return _BRACKETS.sub(lambda found: "#" * len(found[0]) if _is_closed(found[0][1:-1]) else found[0], text)


def _is_closed(bracketed: str) -> bool:
    """Whether brackets hold none of the creature's figures: `bite (d6, lose 1 STR)`, but not `Bandit (4 HP, d6)`."""
    if re.match(DICE_WORD, bracketed.strip(), re.I):
        return True
    return "," in bracketed and not _FIGURE.search(bracketed)


def _take_name(line: StatLine, part: str) -> str:
    head = part[: _start_of_figures(part, _masked(part))]
    if re.search(DICE_WORD, head, re.I):
        head = head.partition(":")[0] if re.match(r"[^:(]+: *[^\W\d]{2}", head) else ""
    head = re.split(r":|(?=\(detachment)", head, maxsplit=1, flags=re.I)[0]
    name = head.strip(_TRIM + "(,.")
    if len(name) > LONGEST_NAME or _DETACHMENT.fullmatch(name) or _looks_like_a_figure(name):
        return part
    line.name, line.detachment = name, "detachment" in name.casefold().split()
    return part[len(head) :]


def _looks_like_a_figure(words: str) -> bool:
    return bool(re.search("[0-9]", words) and re.search(rf"(?<![a-z])(?:{_WORD})\b", words, re.I))


def _take_figures(line: StatLine, part: str) -> Iterator[str]:
    """Yield what stands between the figures. A figure that comes twice counts once."""
    start = 0
    for found in _FIGURE.finditer(_masked(part)):
        key = _key(found["word_after"] or found["word_before"])
        if key not in line.figures:
            line.figures[key] = int(found["before"] or found["after"] or found["bracketed"])
            yield part[start : found.start()]
            start = found.end()
    yield part[start:]


def _key(word: str) -> str:
    return next(key for key, pattern in _WORDS.items() if re.fullmatch(pattern, word, re.I))


def _take_worn_figure(line: StatLine, piece: str) -> bool:
    if not (found := _WORN.fullmatch(piece)) or bool(found["before"]) == bool(found["after"]):
        return False
    key, now, full = _key(found["before"] or found["after"]), int(found["now"]), int(found["full"])
    if key == "armour" or key in line.figures or now > full:
        return False
    line.figures[key], line.worn[key] = full, now
    return True


def _take_words(line: StatLine, words: str) -> None:
    words, *rules = re.split(f"(?={_RULE.pattern})", words, maxsplit=1, flags=re.I)
    others, *attacks = _ATTACKS_AHEAD.split(words)
    for figures in bx_stat_line.split(others):
        if bx_stat_line.LABEL.match(figures):
            if not _take_weapon(line, bx_stat_line.damage_die(figures := _balanced(figures))):
                line.unread.append(figures)
        else:
            _take_pieces(line, figures)
    for each in attacks:
        for piece in _parts(each):
            _take_pieces(line, piece)
    line.unread += rules


def _take_pieces(line: StatLine, words: str) -> None:
    for piece in (each for some in _NEXT_WEAPON.split(words) for each in _DIE_FIRST.split(some)):
        piece = re.sub(r"^(?:or|and|&)\b\s*", "", piece.strip(" :"), flags=re.I)
        if not re.search(r"\w", piece):
            continue
        times = _TIMES.match(piece)
        if _DETACHMENT.fullmatch(piece.strip("()[]")):
            line.detachment = True
            line.unread += [piece] * ("warband" in piece.casefold())
        elif times and _take_weapon(line, piece[times.end() :]):
            line.unread += [f"{times[1]} × {line.weapons[-1].name}"] * (times[1] != "1")
        elif not (_take_worn_figure(line, piece) or _take_weapon(line, piece)):
            line.unread.append(_balanced(piece))


def _balanced(piece: str) -> str:
    """The text without the unmatched bracket that taking out a figure has left."""
    return piece.rstrip(" (").removesuffix(")" * (piece.count(")") > piece.count("(")))


def _take_weapon(line: StatLine, piece: str) -> bool:
    # "d6 HP" is a figure to roll and "heals d6 a day" is a sentence: neither is a weapon.
    if _looks_like_a_figure(_BRACKETS.sub("", piece)) or bx_stat_line.LABEL.match(piece):
        return False
    try:
        spelt_out = _SEVERAL_DICE.sub(lambda found: "+".join([found[2]] * int(found[1])), piece)
        weapon, unread = read_weapon(spelt_out.strip(" –—"))
    except Refusal:
        return False
    if unread and not _BRACKETS.search(piece):
        return False
    line.weapons.append(weapon)
    line.unread += [f"{weapon.name}: {detail}" for detail in unread]
    return True
