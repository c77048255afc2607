"""The ways in which a name can be written and still be known: whole, or by a telling part."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum, StrEnum, auto
from itertools import pairwise
from typing import NamedTuple

from orxdesk.rules.markup.english import (
    EPITHETS,
    SMALL_WORDS,
    TITLES,
    is_also_a_name,
    is_ordinary,
    is_sentence,
    is_stock_phrase,
)
from orxdesk.rules.markup.name_words import (
    POSSESSIVE,
    STOPS,
    Keys,
    Word,
    keys_of,
    words_of,
)

_NUMERAL = re.compile(r"\d.*|[ivx]+")
_NICKNAME = re.compile(r"""(?<!\w)["“„«'‘]([^"“”«»]{1,60}?)["”“»'’](?!\w)""")
_SHORTEST_PART = 3


class NameSort(StrEnum):
    """What kind of name a thing has."""

    PERSON = auto()
    PROPER = auto()
    """The name of a place, a side, a unit or an animal."""
    TITLE = auto()
    """Mostly ordinary words, as a note or a table has."""
    CAPTION = auto()
    """A Scene's, which may tell of others. A name in it is not its own."""
    PLAN = auto()
    """The GM's label for something prepared. It is secret only as a whole, and until a public name holds it."""


class Name(NamedTuple):
    text: str
    sort: NameSort = NameSort.PERSON
    deleted: bool = False
    current: str = ""
    """What the thing is called now, if this is a former name or an alias."""
    id: int = 0
    """The thing's, which tells namesakes apart."""


class Needs(IntEnum):
    """How words must be written to count as a name."""

    NOTHING = auto()
    CAPITAL = auto()
    OWN_CAPITAL = auto()
    """A capital that no longer name explains, as "the Green Candle" does."""
    PROMINENCE = auto()
    """A capital that neither the start of a sentence nor a longer name explains."""


def ways_to_say(name: Name) -> Iterator[tuple[Keys, Needs]]:
    words = words_of(name.text)
    whole, real = keys_of(words), [word for word in words if word.key not in STOPS]
    is_proper = name.sort in (NameSort.PERSON, NameSort.PROPER)
    if name.sort is NameSort.PLAN:
        yield from ((keys, Needs.NOTHING) for keys in (whole, keys_of(words, stops=True)))
        return
    if name.sort is NameSort.TITLE and is_sentence([name.text[word.start : word.end] for word in real]):
        yield from ((keys, Needs.NOTHING) for keys in (whole, keys_of(words, stops=True)))
        return
    if name.sort is NameSort.TITLE and whole[:1] == ("the",) and len(whole) == 2 and is_ordinary(whole[1]):
        yield from ((whole, Needs.CAPITAL), (whole[1:], Needs.PROMINENCE))
        return
    if len(whole) > 1:
        yield from ((keys, Needs.NOTHING) for keys in (whole, keys_of(words, stops=True)))
        if all(map(str.isascii, whole)) and " " in name.text and not is_ordinary("".join(whole)):
            yield ("".join(whole),), Needs.NOTHING
        if whole[0] in SMALL_WORDS and len(whole) > 2:
            yield whole[1:], Needs.NOTHING if is_proper else Needs.CAPITAL
    elif whole and not whole[0].isdigit():
        if whole[0] in SMALL_WORDS or (is_ordinary(whole[0]) and not is_proper):
            yield whole, Needs.CAPITAL if is_proper else Needs.PROMINENCE
        else:
            yield whole, Needs.NOTHING
        return
    for chunk in re.split(r"[\s·・]+", POSSESSIVE.sub("", name.text)):
        if len(keys := keys_of(words_of(chunk))) > 1 and not all(is_ordinary(key) or key.isdigit() for key in keys):
            yield keys, Needs.NOTHING
    telling = [
        word
        for word in real
        if word.key not in SMALL_WORDS | TITLES
        and not _NUMERAL.fullmatch(word.key)
        and word.end - word.start > 1
        and (word is real[-1] or word.key not in EPITHETS)
    ]
    quoted = (keys_of(words_of(found)) for found in _NICKNAME.findall(name.text))
    nicknames = {keys[-1] for keys in quoted if keys and keys[:-1] in ((), ("the",))} - SMALL_WORDS - TITLES
    for word in telling:
        if needs := _needs_of_part(word, name, alone=len(telling) == 1):
            yield (word.key,), needs
    for word in real:
        if word.capital and word.key in nicknames:
            yield (word.key,), Needs.CAPITAL if name.sort is NameSort.PERSON else Needs.OWN_CAPITAL
    for one, other in pairwise(real):
        if one.capital and other.capital and other in telling and one.key not in SMALL_WORDS:
            yield (one.key, other.key), Needs.CAPITAL


def is_commonplace(keys: Keys) -> bool:
    """Whether a label is no more than one ordinary word, as "The mill" and "Scene 2" are."""
    telling = [key for key in keys if key not in SMALL_WORDS and not _NUMERAL.fullmatch(key)]
    return len(telling) < 2 and all(map(is_ordinary, telling))


def _needs_of_part(word: Word, name: Name, *, alone: bool) -> Needs | None:
    """How one word of a name must be written to give it away, if it can.

    `alone`: the rest is titles and small words.
    """
    is_proper = name.sort in (NameSort.PERSON, NameSort.PROPER)
    if not is_ordinary(word.key):
        if len(word.key) < _SHORTEST_PART:
            return Needs.CAPITAL if is_proper else None
        return Needs.NOTHING if is_proper or word.capital or name.text == name.text.lower() else None
    if name.sort is not NameSort.PERSON or not word.capital:
        return None
    return Needs.CAPITAL if alone or is_also_a_name(word.key) else Needs.OWN_CAPITAL


def is_written_so(needs: Needs, text: str, words: Sequence[Word], first: int, last: int) -> bool:
    if needs is Needs.NOTHING or (first, last) == (0, len(words) - 1):
        return True
    if not (words[last].capital and (words[first].capital or words[first].key == "the")):
        return False
    opens = _opens_a_sentence(text, words, first)
    following = words[last + 1] if last + 1 < len(words) and not _opens_a_sentence(text, words, last + 1) else None
    if opens and first == last and following and is_stock_phrase(words[first].key, following.key):
        return False
    if needs is Needs.CAPITAL:
        return True
    if opens and needs is Needs.PROMINENCE:
        return False
    # The capital of a sentence's first word is no sign of a longer name: "Ask Candle".
    before = None if opens or _opens_a_sentence(text, words, first - 1) else words[first - 1]
    return not any(
        word and word.capital and word.key not in SMALL_WORDS and word.key not in TITLES for word in (before, following)
    )


def _opens_a_sentence(text: str, words: Sequence[Word], at: int) -> bool:
    return not at or words[at - 1].key in ".!?|" or "\n" in text[words[at - 1].end : words[at].start]
