"""Translation, plurals and lists for messages, and the keys by which names are compared."""

import gettext
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

_CATALOGUE = gettext.translation("orxdesk", fallback=True)
_translated = lru_cache(maxsize=4096)(_CATALOGUE.gettext)
# Unicode gives these letters no decomposition, so stripping accents alone would miss them.
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "ŧ": "t", "æ": "ae", "œ": "oe", "þ": "th"}
)
_APOSTROPHES = "’‘‛ʼʻʹ′´`＇"
_KANA_VOICING = "\u3099\u309a"


def tr(template: str, /, **fields: object) -> str:
    """Translate a template, then fill in its `{fields}` if any are given."""
    translated = _translated(template)
    return translated.format(**fields) if fields else translated


def counted(count: int, one: str, many: str) -> str:
    """`counted(2, "{n} die", "{n} dice")` is "2 dice"."""
    return _CATALOGUE.ngettext(one, many, count).format(n=count)


def separators(count: int) -> list[str]:
    """What stands before each of `count` items in a list such as "a, b and c"."""
    return [""] * count if count < 2 else ["", *[", "] * (count - 2), tr(" and ")]


def listed(items: Iterable[object]) -> str:
    """The items as "a, b and c"."""
    words = [str(item) for item in items]
    return "".join(joint + word for joint, word in zip(separators(len(words)), words, strict=True))


def first_few(things: Sequence[object], most: int, rest: str = "{n} more") -> list[object]:
    """At most `most` entries for a list in a sentence. If there are more things, the last entry counts the `rest`."""
    return list(things) if len(things) <= most else [*things[: most - 1], tr(rest, n=len(things) - most + 1)]


def capitalised(text: str) -> str:
    """The text with a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def one_line(text: str) -> str:
    """Text as a name holds it: no control characters, and single spaces."""
    if text.isprintable():
        return " ".join(text.split())
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())


def name_key(name: str) -> str:
    """A key that is equal for names that differ only in letter case, spacing or the encoding of their accents."""
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold())


def search_key(text: str) -> str:
    """A key for searching, which ignores letter case, accents and the kind of apostrophe."""
    return text.lower().replace("`", "'") if text.isascii() else "".join(map(_folded, text))


@cache
def _folded(character: str) -> str:
    if character in _APOSTROPHES:
        return "'"
    parts = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", character).casefold())
    kept = (c for c in parts if c in _KANA_VOICING or not (unicodedata.combining(c) or unicodedata.category(c) == "Cf"))
    return "".join(kept).translate(_PLAIN_LETTERS)
