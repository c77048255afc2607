"""The parser of dice notation, such as `4d6kh3 + 2`. `formula_parser` extends it with names and functions."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NoReturn

from orxdesk.refusal import Refusal
from orxdesk.rules.dice.expression import Dice, Expression, Operation
from orxdesk.rules.dice.faces import FUDGE
from orxdesk.text import tr

LONGEST = 200
MOST_DICE = 1_000
MOST_SIDES = 10_000
LARGEST_NUMBER = 1_000_000
MOST_EXPLOSIONS = 10
"""A die stops exploding after so many, which keeps its odds finite and exact."""

GROUP_PATTERN = r"(?:[0-9]{0,4}[dD](?:[0-9]{1,5}|%)|(?:[0-9]{1,4}[dD][fF]|(?-i:dF))(?![^\W\dkd]))"
"""Finds `2d6`, `d%` or `4dF` among words. With no count only `dF` is a die, since DF and df abbreviate much else."""
DIGIT_DICE = re.compile("4{2,4}|6{2,4}|8{2,4}")
"""The sizes that are read as digits. With a leading zero, as in `d066`, one is a single die of so many sides."""

_TOKEN = re.compile(r"[0-9]+|k[hl]?|d[hl]|\S")
Token = tuple[str, int]
"""Its text, and where it starts."""


class NotationError(Refusal):
    """Dice notation or a formula is wrong at a `position` in its `text`, which the message points at."""

    def __init__(self, text: str, position: int, problem: str) -> None:
        super().__init__(tr("{problem} See “{text}”.", problem=problem, text=f"{text[:position]}▸{text[position:]}"))
        self.text, self.problem, self.position = text, problem, position


def parse(text: str) -> Expression:
    if len(text) > LONGEST:
        raise Refusal(tr("Dice notation can be {most} characters long at most.", most=LONGEST))
    return Parser(text, dice_tokens(text)).whole()


def plain_die(sides: int) -> str:
    """The notation for one die with so many sides, each as likely as the next."""
    return f"d0{sides}" if DIGIT_DICE.fullmatch(str(sides)) else f"d{sides}"


def dice_tokens(text: str, offset: int = 0) -> list[Token]:
    plain = "".join(map(plain_character, text)).replace("x", "*")
    return [(found.group(), offset + found.start()) for found in _TOKEN.finditer(plain)]


def plain_character(character: str) -> str:
    """One character for one, so that a mistake is still pointed at in the text as it was typed."""
    if unicodedata.category(character) == "Pd" or character == "−":
        return "-"
    plain = unicodedata.normalize("NFKC", character).lower() if unicodedata.category(character) != "No" else character
    return "*" if plain in ("×", "·") else plain if len(plain) == 1 else character


class Parser:
    _largest = LARGEST_NUMBER

    def __init__(self, text: str, tokens: Iterable[Token]) -> None:
        self._text, self._tokens = text, [*tokens, ("", len(text))]
        self._at = self._dice = 0

    def whole(self) -> Expression:
        expression = self._sum()
        if self._peek():
            self._fail(tr("Expected +, - or * here."))
        return expression

    def _sum(self) -> Expression:
        left = self._product()
        while sign := self._take("+", "-"):
            left = Operation("+" if sign == "+" else "-", left, self._product())
        return left

    def _product(self) -> Expression:
        left = self._factor()
        while self._take("*"):
            left = Operation("*", left, self._factor())
        return left

    def _factor(self) -> Expression:
        if self._take("-"):
            return Operation("-", 0, self._factor())
        if self._take("("):
            inner = self._sum()
            if not self._take(")"):
                self._fail(tr("Expected a closing bracket here."))
            return inner
        if self._peek() == "d":
            return self._dice_of(1)
        start = self._at
        number = self._number(0, self._largest, tr("Expected dice, or a number up to {high}."))
        if self._peek() != "d":
            return number
        self._at = start
        return self._dice_of(self._number(1, MOST_DICE, tr("Roll from {low} to {high} dice.")))

    def _dice_of(self, count: int) -> Dice:
        self._dice += count
        if self._dice > MOST_DICE:
            self._fail(tr("That makes more than {most} dice.", most=MOST_DICE))
        self._take("d")
        size = self._peek()
        sides, digits = self._size()
        if self._peek() == "!" and (digits > 1 or sides == FUDGE):
            self._fail(tr("A d{size} cannot explode.", size=size.upper()))
        return self._modified(count, sides, digits)

    def _modified(self, count: int, sides: int, digits: int = 1) -> Dice:
        """A group of dice, with whatever follows its size: exploding, and keeping or dropping."""
        explodes, keep = bool(self._take("!")), count
        if how := self._take("k", "kh", "kl", "dh", "dl"):
            keeping = how[0] == "k"
            problem = (
                tr("Keep from {low} to {high} of these dice.") if keeping else tr("Drop fewer dice than you roll.")
            )
            n = self._number(1, count if keeping else count - 1, problem) if self._peek().isdecimal() else 1
            if not (keep := n if keeping else count - n):
                self._fail(problem)
        return Dice(count, sides, explodes, keep, lowest=how in ("kl", "dh"), digits=digits)

    def _size(self) -> tuple[int, int]:
        """The sides and the digits of the die that follows a `d`."""
        if named := self._take("%", "f"):
            return 100 if named == "%" else FUDGE, 1
        size = self._peek()
        sides = self._number(2, MOST_SIDES, tr("A die has from {low} to {high} sides, or is a dF."))
        return (int(size[0]), len(size)) if DIGIT_DICE.fullmatch(size) else (sides, 1)

    def _number(self, low: int, high: int, problem: str) -> int:
        token = self._peek()
        if not (token.isdecimal() and low <= int(token) <= high):
            self._fail(problem.format(low=low, high=high))
        self._at += 1
        return int(token)

    def _peek(self) -> str:
        return self._tokens[self._at][0]

    def _take(self, *tokens: str) -> str:
        if (token := self._peek()) not in tokens:
            return ""
        self._at += 1
        return token

    def _fail(self, problem: str) -> NoReturn:
        raise NotationError(self._text, self._tokens[self._at][1], problem)
