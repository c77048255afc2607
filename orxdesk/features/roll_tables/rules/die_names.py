"""Finds the die that a heading or a title names."""

import re

from orxdesk.refusal import Refusal
from orxdesk.rules.dice import notation

_DIE = rf"{notation.GROUP_PATTERN}(?: ?[-+] ?(?:{notation.GROUP_PATTERN}|[0-9]+))*"
DIE_HEADING = re.compile(rf"#*\s*[*_]*({_DIE})[*_]*:?(?:\s+(.*))?", re.IGNORECASE)
_DIE_AMONG_WORDS = re.compile(rf"(?<![^\W_]){_DIE}(?![^\W_])", re.IGNORECASE)


def die_in(text: str) -> str | None:
    """The die that a heading such as `Roll (d20)` names."""
    return read_die(text) or (read_die(found[0]) if (found := _DIE_AMONG_WORDS.search(text)) else None)


def without_dice(text: str) -> str:
    return _DIE_AMONG_WORDS.sub("", text)


def read_die(text: str) -> str | None:
    """The dice notation that a heading such as `**D20**` consists of, if it does."""
    plain = text.strip("*_` ").lower()
    try:
        return plain.replace("df", "dF") if "d" in plain and notation.parse(plain) is not None else None
    except Refusal:
        return None
