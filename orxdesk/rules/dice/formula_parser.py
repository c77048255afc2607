"""The parser of formulas: dice notation with names, division, comparisons, `and`, `or`, `not` and functions."""

import re
from collections.abc import Callable, Iterator

from orxdesk.refusal import Refusal
from orxdesk.rules.dice.evaluation import COMPARISONS, MOST_IN_A_POOL
from orxdesk.rules.dice.expression import Call, Expression, Name, Operation, Pool
from orxdesk.rules.dice.notation import Parser, Token, dice_tokens, plain_character
from orxdesk.text import listed, tr

LONGEST = 500
LARGEST_RESULT = 10**12
DEEPEST = 20
"""Brackets, functions, `not` and signs, one inside another."""
FUNCTIONS = {
    "min": (1, 20),
    "max": (1, 20),
    "abs": (1, 1),
    "if": (3, 3),
    "lookup": (2, 2),
    "sum": (1, 1),
    "count": (1, 2),
    "atleast": (2, 2),
}
"""The fewest and the most arguments that each takes."""

_WORD = r"[^\W\d]\w*"
_CHUNK = re.compile(rf"{_WORD}(?:\.{_WORD})?|\w+|[<>=]=|!=|<>|\S")
_MODIFIER = r"(?:k[hl]?|d[hl])"
_DICE = re.compile(rf"[0-9]\w*|d(?:(?:[0-9]+|f){_MODIFIER}?[0-9]*(?:x[0-9]+)?)?|{_MODIFIER}[0-9]*|x[0-9]+")
_SPELLINGS = {"==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=", "÷": "/"}
_TRUTHS = {"true": 1, "false": 0}
_RESERVED = ("and", "or", "not", *_TRUTHS)


def parse_formula(text: str) -> Expression:
    if len(text) > LONGEST:
        raise Refusal(tr("A formula can be {most} characters long at most.", most=LONGEST))
    return _FormulaParser(text, _tokens(text)).whole()


def is_key(text: str) -> bool:
    """Whether a formula would read this as one plain name, spelt just so. `d6`, `and` and `Hit points` are not."""
    return text == "".join(map(plain_character, text)) and "." not in text and _is_name(text)


def _is_name(token: str) -> bool:
    return (
        bool(re.fullmatch(rf"{_WORD}(?:\.{_WORD})?", token)) and not _DICE.fullmatch(token) and token not in _RESERVED
    )


def _tokens(text: str) -> Iterator[Token]:
    for found in _CHUNK.finditer("".join(map(plain_character, text))):
        if _DICE.fullmatch(found[0]):
            yield from dice_tokens(found[0], found.start())
        else:
            yield _SPELLINGS.get(found[0], found[0]), found.start()


class _FormulaParser(Parser):
    _depth, _largest = 0, LARGEST_RESULT

    def whole(self) -> Expression:
        expression = self._or()
        if self._peek():
            self._fail(tr("Expected an operator, such as + or >=, here."))
        return expression

    def _or(self) -> Expression:
        return self._chained("or", lambda: self._chained("and", self._not))

    def _chained(self, word: str, operand: Callable[[], Expression]) -> Expression:
        left = operand()
        while self._take(word):
            at = self._last_place()
            left = Call(word, (left, operand()), at)
        return left

    def _not(self) -> Expression:
        if self._take("not"):
            at = self._last_place()
            return Call("not", (self._nested(self._not),), at)
        left = self._sum()
        if not (sign := self._take(*COMPARISONS)):
            return left
        at = self._last_place()
        comparison = Call(sign, (left, self._sum()), at)
        if self._peek() in COMPARISONS:
            self._fail(tr("Join two comparisons with “and”."))
        return comparison

    def _product(self) -> Expression:
        left = self._factor()
        while sign := self._take("*", "x", "/"):
            at = self._last_place()
            left = Call("/", (left, self._factor()), at) if sign == "/" else Operation("*", left, self._factor())
        return left

    def _factor(self) -> Expression:
        token, at = self._tokens[self._at]
        if self._take("-"):
            return Operation("-", 0, self._nested(self._factor))
        if self._take("+"):
            return self._nested(self._factor)
        if self._take(*_TRUTHS):
            return _TRUTHS[token]
        if token == "(":
            inner = self._bracketed()
            return self._pool(inner, at) if self._peek() == "d" else inner
        if _is_name(token):
            self._at += 1
            return self._call(token, at) if self._peek() == "(" else Name(token, at)
        if token != "d" and not token.isdecimal():
            self._fail(tr("Expected a number, dice or a name here."))
        ahead = [each for each, _ in self._tokens[self._at : self._at + 3]]
        if ahead[:2] == ["d", "("]:
            return self._pool(1, at)
        if ahead[1:] == ["d", "("]:
            return self._pool(self._number(1, MOST_IN_A_POOL, tr("Roll from {low} to {high} dice.")), at)
        return super()._factor()

    def _pool(self, count: Expression, at: int) -> Pool:
        sides, start = None, self._at
        if self._tokens[self._at + 1][0] == "(":
            self._at += 1
            sides = self._bracketed()
            model = self._modified(MOST_IN_A_POOL, 2)
        else:
            model = self._dice_of(MOST_IN_A_POOL)
        keeps = any(token in ("k", "kh", "kl") for token, _ in self._tokens[start : self._at])
        return Pool(count, sides, model, not keeps, at)

    def _call(self, function: str, at: int) -> Call:
        if function not in FUNCTIONS:
            self._at -= 1
            self._fail(tr("There is no function “{name}”. There are {all}.", name=function, all=listed(FUNCTIONS)))
        start, (fewest, most) = self._at - 1, FUNCTIONS[function]
        self._take("(")
        arguments = [self._nested(self._or)]
        while self._take(",", ";"):
            arguments.append(self._nested(self._or))
        self._close()
        if not fewest <= len(arguments) <= most:
            self._at = start
            template = (
                "The number of values that {name} takes is {low}."
                if fewest == most
                else "{name} takes from {low} to {high} values."
            )
            self._fail(tr(template, name=function, low=fewest, high=most))
        return Call(function, tuple(arguments), at)

    def _bracketed(self) -> Expression:
        self._take("(")
        inner = self._nested(self._or)
        self._close()
        return inner

    def _close(self) -> None:
        if not self._take(")"):
            self._fail(tr("Expected a closing bracket here."))

    def _nested(self, parse: Callable[[], Expression]) -> Expression:
        if self._depth == DEEPEST:
            self._fail(tr("A formula can be nested {most} deep at most.", most=DEEPEST))
        self._depth += 1
        inner = parse()
        self._depth -= 1
        return inner

    def _last_place(self) -> int:
        return self._tokens[self._at - 1][1]
