"""Cuts text into the words by which names are compared, whatever their case, accents and markup."""

import html
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from orxdesk.text import search_key

INVISIBLE = "\u2060"
"""It neither parts two letters nor counts as one."""

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff\uac00-\ud7a3\uf900-\ufaff\U00020000-\U0003ffff"
_ACCENTS = "\u0300-\u036f\u0483-\u0489\u0591-\u05bd\u05c1\u05c2\u064b-\u065f\u0900-\u0963\u0966-\u0dff\u1dc0-\u1dff"
_INSIDE = rf"[*~=\\\u00ad\u200b-\u200f\u202a-\u202e{INVISIBLE}-\u2069\ufe00-\ufe0f\ufeff]"
_LETTERS = rf"(?:[^\W_ʼʻʹ{_UNSPACED}]++|[{_ACCENTS}]|&#?\w{{1,8}};)++"
STOPS = ".!?,;:|"
# A word, a character of a script without spaces, or what ends a phrase.
_TOKEN = rf"{_LETTERS}(?:{_INSIDE}++{_LETTERS})*+|(?=\w)[{_UNSPACED}]\u3099?|[{STOPS}]|\n[ \t\r]*+\n"
_JOINT = re.compile(rf"{_INSIDE}+|[\s\d]+|(?<=[a-z])(?=[A-Z])")
POSSESSIVE = re.compile(r"['’ʼ][sS]\b|(?<=s)['’ʼ]")
Keys = tuple[str, ...]


class Word(NamedTuple):
    key: str
    start: int
    end: int
    capital: bool


@cache
def token_pattern() -> re.Pattern[str]:
    """`_TOKEN`, whose wide ranges are too slow to compile at start."""
    return re.compile(_TOKEN)


def words_of(text: str) -> list[Word]:
    found = (Word(key_of(each[0]), *each.span(), each[0][0].isupper()) for each in token_pattern().finditer(text))
    return [word for word in found if word.key]


def keys_of(words: Iterable[Word], *, stops: bool = False) -> Keys:
    keys = [word.key for word in words if stops or word.key not in STOPS]
    while keys and keys[-1] in STOPS:
        keys.pop()
    return tuple(keys)


@lru_cache(maxsize=2**16)
def key_of(token: str) -> str:
    """A token without its case, accents and markup. A blank line is like a full stop."""
    if token.isascii() and token.isalnum():
        return token.lower()
    return "." if token[0] == "\n" else re.sub(rf"{_INSIDE}|\s", "", search_key(html.unescape(token)))


@lru_cache(maxsize=2**16)
def pieces_of(token: str) -> tuple[str, ...]:
    return (key_of(token), *(key_of(piece) for piece in _JOINT.split(html.unescape(token)) if piece))
