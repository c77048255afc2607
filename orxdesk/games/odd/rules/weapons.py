"""Weapons, their dice and their effects, and how each is written."""

import re

from msgspec import Struct

from orxdesk.games.odd.rules.vitals import Harm
from orxdesk.refusal import Refusal
from orxdesk.rules.naming import clean_name
from orxdesk.text import listed, one_line, tr
from orxdesk.values import replace

SIZES = (4, 6, 8, 10, 12, 20)
MOST_DICE = 20
ARMOUR_WORD = r"arm(?:ou?r(?:ed)?)?"
DICE_WORD = r"(?<![\w+])1?d\d{1,3}(?:\s*\+\s*1?d\d{1,3})*(?![\w+-])"

_EFFECT = re.compile(r"(?P<name>\D*[^\W\d]\D*?)\s*(?P<target>[0-9]{1,2})\s*(?P<sign>[-+–—−])")
_MARKS = re.compile(
    rf"\b(?:(?P<harm>damage|stress|strain)|dmg|(?P<heavy>heavy)|(?P<piercing>ignor(?:es?|ing) {ARMOUR_WORD}))\b",
    re.I | re.A,
)


class Effect(Struct, frozen=True):
    name: str
    target: int
    good: bool
    """A good effect comes on a high roll (`4+`), and a bad one on a low roll (`2-`)."""

    def __str__(self) -> str:
        return f"{self.name} {self.target}{'+' if self.good else '-'}"

    def triggered_by(self, face: int) -> bool:
        return face >= self.target if self.good else face <= self.target


class Weapon(Struct, frozen=True):
    name: str
    dice: tuple[int, ...]
    harm: Harm = Harm.DAMAGE
    effect: Effect | None = None
    heavy: bool = False
    ignores_armour: bool = False
    unweighed: bool = False
    """Whether the effect was added after the die was chosen, so that the sheet suggests another size."""
    id: int = 0

    def __str__(self) -> str:
        return f"{self.name} ({', '.join([format_dice(self.dice), *self.marks])})"

    @property
    def marks(self) -> list[str]:
        """The words written after the dice, such as "heavy", in the form that `read_weapon` reads."""
        harm = "" if self.harm is Harm.DAMAGE else self.harm.capitalize()
        marks = (harm, str(self.effect or ""), "heavy" * self.heavy, "ignores Armour" * self.ignores_armour)
        return [mark for mark in marks if mark]

    @property
    def suggested_dice(self) -> tuple[int, ...] | None:
        """One size down for a good effect and one up for a bad one, if there is such a size."""
        if self.effect is None:
            return None
        places = [SIZES.index(size) + (-1 if self.effect.good else 1) for size in self.dice]
        return tuple(SIZES[place] for place in places) if all(0 <= place < len(SIZES) for place in places) else None


UNARMED = Weapon(tr("bare hands"), (4,))


def format_dice(dice: tuple[int, ...]) -> str:
    return "+".join(f"d{size}" for size in dice)


def parse_dice(text: str) -> tuple[int, ...]:
    sizes = {f"{count}d{size}": size for size in SIZES for count in ("", "1")}
    words = [word.strip().lower() for word in text.split("+")]
    if not all(word in sizes for word in words):
        template = "“{text}” is not an attack’s dice. They are {sizes}, or several such as d6+d6."
        raise Refusal(tr(template, text=text[:40], sizes=listed(f"d{size}" for size in SIZES)))
    if len(words) > MOST_DICE:
        raise Refusal(tr("One attack has {most} dice at most.", most=MOST_DICE))
    return tuple(sizes[word] for word in words)


def parse_effect(text: str) -> Effect:
    found = _EFFECT.fullmatch(one_line(text)[:200])
    if not found or not 1 <= int(found["target"]) <= SIZES[-1]:
        raise Refusal(tr("“{text}” is not an effect. Write one like Tangle 4+ or Backfire 2-.", text=text[:40]))
    return Effect(found["name"].strip(" :"), int(found["target"]), found["sign"] == "+")


def read_weapon(text: str) -> tuple[Weapon, list[str]]:
    """A weapon written like `whip (d4, Tangle 4+)`, `whip d4` or `d4 whip`, and the parts that were not understood."""
    text = one_line(text)
    dice = re.search(DICE_WORD, text, re.I)
    if dice is None:
        raise Refusal(tr("Give the weapon’s die after its name, like mace (d6) or whip (d4, Tangle 4+)."))
    name, *details = re.split(r"[(\[,;)\]]", f"{text[: dice.start()]} {text[dice.end() :]}")
    if not re.search(r"[(\[]", text[: dice.start()]) and text[: dice.start()].strip():
        name, details = text[: dice.start()], re.split(r"[(\[,;)\]]", text[dice.end() :])
    weapon = Weapon(clean_name(name.strip(" :,") or tr("attack")), parse_dice(dice[0]))
    if _MARKS.fullmatch(weapon.name):
        weapon, details = replace(weapon, name=tr("attack")), [name, *details]
    unread = []
    for detail in filter(None, map(str.strip, details)):
        try:
            weapon = with_detail(weapon, detail)
        except Refusal:
            unread.append(detail)
    return weapon, unread


def parse_weapon(text: str) -> Weapon:
    weapon, unread = read_weapon(text)
    if unread:
        template = "“{part}” is not understood. After the die come one effect, Stress, Strain, heavy or ignores Armour."
        raise Refusal(tr(template, part=unread[0]))
    return weapon


def with_detail(weapon: Weapon, detail: str) -> Weapon:
    """The weapon with one thing that is written after its die, such as an effect. Anything else is refused."""
    if _MARKS.sub("", detail).strip():
        if weapon.effect:
            raise Refusal(tr("A weapon has one effect."))
        return replace(weapon, effect=parse_effect(detail))
    for mark in _MARKS.finditer(detail):
        weapon = replace(
            weapon,
            harm=Harm(mark["harm"].casefold()) if mark["harm"] else weapon.harm,
            heavy=weapon.heavy or bool(mark["heavy"]),
            ignores_armour=weapon.ignores_armour or bool(mark["piercing"]),
        )
    return weapon
