"""Finding the names of secret things in any text: whole, or by a part that is enough to know them by."""

import html
import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum, StrEnum, auto
from functools import cache, cached_property, lru_cache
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
    possible_roots,
)
from orxdesk.rules.markup.indexer import Indexer
from orxdesk.rules.markup.secrets import let_through_spans, unmarked, without_secrets
from orxdesk.rules.markup.spans import Span, masked, merged
from orxdesk.text import name_key, search_key

INVISIBLE = "\u2060"
"""It neither parts two letters nor counts as one."""

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff\uac00-\ud7a3\uf900-\ufaff\U00020000-\U0003ffff"
_ACCENTS = "\u0300-\u036f\u0483-\u0489\u0591-\u05bd\u05c1\u05c2\u064b-\u065f\u0900-\u0963\u0966-\u0dff\u1dc0-\u1dff"
_INSIDE = rf"[*~=\\\u00ad\u200b-\u200f\u202a-\u202e{INVISIBLE}-\u2069\ufe00-\ufe0f\ufeff]"
_LETTERS = rf"(?:[^\W_ʼʻʹ{_UNSPACED}]++|[{_ACCENTS}]|&#?\w{{1,8}};)++"
_STOPS = ".!?,;:|"
# A word, a character of a script without spaces, or what ends a phrase.
_TOKEN = rf"{_LETTERS}(?:{_INSIDE}++{_LETTERS})*+|(?=\w)[{_UNSPACED}]\u3099?|[{_STOPS}]|\n[ \t\r]*+\n"
_JOINT = re.compile(rf"{_INSIDE}+|[\s\d]+|(?<=[a-z])(?=[A-Z])")
_POSSESSIVE = re.compile(r"['’ʼ][sS]\b|(?<=s)['’ʼ]")
_NUMERAL = re.compile(r"\d.*|[ivx]+")
_NICKNAME = re.compile(r"""(?<!\w)["“„«'‘]([^"“”«»]{1,60}?)["”“»'’](?!\w)""")
_SHORTEST_PART = 3
_MOST_OWNERS = 3
_Keys = tuple[str, ...]
_MORE = " "
"""In an index of phrases, it follows words that begin a longer one."""


@cache
def _tokens() -> re.Pattern[str]:
    """`_TOKEN`, whose wide ranges are too slow to compile at start."""
    return re.compile(_TOKEN)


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


_Phrases = Mapping[_Keys, Sequence[Name]]


class _Needs(IntEnum):
    """How words must be written to count as a name."""

    NOTHING = auto()
    CAPITAL = auto()
    OWN_CAPITAL = auto()
    """A capital that no longer name explains, as "the Green Candle" does."""
    PROMINENCE = auto()
    """A capital that neither the start of a sentence nor a longer name explains."""


class _Word(NamedTuple):
    key: str
    start: int
    end: int
    capital: bool


class _Giveaway(NamedTuple):
    """What is known of some words that give a secret name away."""

    needs: _Needs
    owners: tuple[str, ...]
    """The present names of the first few things that they name."""


class _PublicName(NamedTuple):
    """A public name without its secret words, those that it lets through, and its punctuation."""

    name: Name
    words: list[_Word]
    keys: _Keys


class SecretNames:
    """The names that players may not read. `secret` includes former names, and `public` is only read if need be.

    Making one costs little: its indexes are amended from the last one's, and words are weighed against the public
    names only once a text has them.
    """

    def __init__(self, secret: Iterable[Name] = (), public: Iterable[Name] = ()) -> None:
        self._secret, self._public = frozenset(secret), frozenset(public)
        self._matters: dict[str, bool] = {}
        self._giveaways: dict[_Keys, _Giveaway | None] = {}

    def find(self, text: str) -> list[Span]:
        """Where a text gives a secret name away. The cost grows with the text, and not with the number of names."""
        if not self._secret or not (tokens := list(filter(self._may_begin_a_name, set(_tokens().findall(text))))):
            return []
        words = _words(text)

        def is_a_name(keys: _Keys, first: int) -> bool:
            found = self._giveaway(keys)
            return found is not None and _is_written_so(found.needs, text, words, first, first + len(keys) - 1)

        found = [Span(words[first].start, words[last].end) for first, last in _matches(self._ways, words, is_a_name)]
        grown = set(filter(self._name_held, tokens))
        return merged([*found, *(Span(start, end) for _, start, end, _ in words if text[start:end] in grown)])

    def owners(self, found: str) -> list[str]:
        """The present names of the secret things that are given away by some words that `find` has found."""
        words = _words(found)
        for first, word in enumerate(words):
            longest_first = map(self._giveaway, reversed(_phrases_at(self._ways, words, first)))
            if named := next(filter(None, longest_first), None) or self._name_held(found[word.start : word.end]):
                return list(named.owners)
        return []

    def is_secret(self, name: str) -> bool:
        """Whether a link by this name can only mean a secret thing."""
        return (key := name_key(name)) in self._secret_links and key not in self._public_links

    @cached_property
    def _ways(self) -> _Phrases:
        return _WAYS.index(self._secret)

    @cached_property
    def _wholes(self) -> _Phrases:
        return _WHOLES.index(self._secret)

    @cached_property
    def _plans(self) -> _Phrases:
        return _PLANS.index(self._secret)

    @cached_property
    def _public_words(self) -> Mapping[str, Sequence[Name]]:
        return _PUBLIC_WORDS.index(self._public)

    @cached_property
    def _secret_links(self) -> Container[str]:
        return _SECRET_LINKS.index(self._secret)

    @cached_property
    def _public_links(self) -> Container[str]:
        return _PUBLIC_LINKS.index(self._public)

    def _giveaway(self, keys: _Keys) -> _Giveaway | None:
        """What these words give away, if anything."""
        if keys not in self._ways:
            return None
        if keys not in self._giveaways:
            found = [
                (needs, name.current or name.text)
                for each in self._ways[keys]
                for name in _spellings(each)
                for way, needs in _ways_to_say(name)
                if way == keys and not self._is_known(name)
            ]
            owners = tuple(sorted({owner for _, owner in found})[:_MOST_OWNERS])
            self._giveaways[keys] = _Giveaway(min(found)[0], owners) if found and not self._is_shared(keys) else None
        return self._giveaways[keys]

    def _is_known(self, name: Name) -> bool:
        """Whether a secret thing's name tells players nothing, mostly because a public thing has it too."""
        whole = _keys(_words(name.text))
        if name.sort is NameSort.PLAN and (_is_commonplace(whole) or self._is_played(whole)):
            return True
        # "Holt army" was only a description, and will be the name of the next one.
        is_description = name.deleted and name.text.rpartition(" ")[2].islower()
        return (is_description and self._has_namesake(whole[:-1], captions=False)) or self._has_namesake(
            whole, captions=name.sort is NameSort.CAPTION
        )

    def _has_namesake(self, keys: _Keys, *, captions: bool) -> bool:
        namesakes = (each.name for each in self._public_with(keys) if each.keys == keys)
        return any(captions or name.sort is not NameSort.CAPTION for name in namesakes)

    def _is_played(self, plan: _Keys) -> bool:
        """Whether a public name holds the label of something prepared."""
        holders = (each.words for each in self._public_with(plan))
        return any(_keys(words[a : b + 1]) == plan for words in holders for a, b in _matches(self._plans, words))

    def _is_shared(self, keys: _Keys) -> bool:
        """Whether these words of a secret name belong to a public name too. Words that were run together never do."""
        is_spelt = any(keys[0] in _keys(_words(name.text)) for each in self._ways[keys] for name in _spellings(each))
        return is_spelt and any(keys in _shared_by(each, self._wholes) for each in self._public_with(keys))

    def _public_with(self, keys: _Keys) -> Iterator[_PublicName]:
        """The public names that have all these words."""
        fewest = min((self._public_words.get(key, ()) for key in keys), key=len, default=())
        return (each for each in map(_public_name, fewest) if all(key in each.keys for key in keys))

    def _may_begin_a_name(self, token: str) -> bool:
        if (known := self._matters.get(token)) is None:
            key = _key(token)
            known = (key, _MORE) in self._ways or bool(self._giveaway((key,)) or self._name_held(token))
            self._matters[token] = known
        return known

    def _name_held(self, token: str) -> _Giveaway | None:
        """The name that a word is, with something added: "Blackhands", "BlackhandKeep", "Blackhandish"."""
        for key in _pieces(token):
            for stem in (key, key.removesuffix("s"), key.removesuffix("es")):
                held = self._giveaway((stem,))
                if held and held.needs is _Needs.NOTHING and (stem == key or not is_ordinary(key) or token.istitle()):
                    return held
            for stem in possible_roots(key):
                held = self._giveaway((stem,))
                if held and held.needs is _Needs.NOTHING and not is_ordinary(key) and not self._is_public_name(key):
                    return held
        return None

    def _is_public_name(self, key: str) -> bool:
        """Whether a word is the first of a public person's name, or the whole of any public name."""
        starting = (each for each in self._public_with((key,)) if each.keys[0] == key)
        return any(len(each.keys) == 1 or _is_a_full_name(each.name) for each in starting)


def _spellings(name: Name) -> list[Name]:
    """A secret name without its own secret words, and with them."""
    if name.text.replace(" ", "").isalnum():
        return [name]
    return [name._replace(text=text) for text in {without_secrets(name.text), unmarked(name.text)}]


def _own_text(name: Name) -> str:
    return without_secrets(masked(name.text, spans) if (spans := let_through_spans(name.text)) else name.text)


def _own_keys(name: Name) -> list[str]:
    """The keys of a public name's words. There may be ten thousand names, and most are plain letters."""
    if name.text.isascii() and name.text.replace(" ", "").isalnum():
        return name.text.lower().split()
    return [*map(_key, _tokens().findall(_own_text(name)))]


@lru_cache(maxsize=2**12)
def _public_name(name: Name) -> _PublicName:
    text = _own_text(name)
    words = [word for word in _words(text) if word.key not in _STOPS]
    return _PublicName(Name(text, name.sort), words, _keys(words))


def _phrase_indexer(phrases_of: Callable[[Name], Iterable[_Keys]]) -> Indexer[_Keys, Name]:
    """Files secret names under their phrases, and under each beginning of one with `_MORE` after it."""

    def keys_of(name: Name) -> Iterator[_Keys]:
        for keys in {keys for spelling in _spellings(name) for keys in phrases_of(spelling) if keys}:
            yield keys
            yield from ((*keys[:n], _MORE) for n in range(1, len(keys)))

    return Indexer(keys_of)


_WAYS = _phrase_indexer(lambda name: (keys for keys, _ in _ways_to_say(name)))
_WHOLES = _phrase_indexer(lambda name: [] if name.sort is NameSort.PLAN else [_keys(_words(name.text))])
_PLANS = _phrase_indexer(lambda name: [_keys(_words(name.text))] if name.sort is NameSort.PLAN else [])
_PUBLIC_WORDS = Indexer(_own_keys)
_SECRET_LINKS, _PUBLIC_LINKS = (Indexer[str, Name](lambda name: [name_key(name.text)]) for _ in range(2))


def _phrases_at(phrases: _Phrases, words: Sequence[_Word], first: int) -> list[_Keys]:
    """The phrases that begin at `words[first]`, shortest first."""
    found, keys = [], _Keys()
    for at in range(first, len(words)):
        keys += (words[at].key,)
        if keys in phrases:
            found.append(keys)
        if (*keys, _MORE) not in phrases:
            break
    return found


def _matches(
    phrases: _Phrases, words: Sequence[_Word], counts: Callable[[_Keys, int], bool] = lambda keys, first: True
) -> Iterator[tuple[int, int]]:
    """For each word that begins a phrase which `counts`, its index and that of the last word of the longest."""
    for first in range(len(words)):
        for keys in reversed(_phrases_at(phrases, words, first)):
            if counts(keys, first):
                yield first, first + len(keys) - 1
                break


def _is_a_full_name(name: Name) -> bool:
    return name.sort is NameSort.PERSON and name.text.istitle()


def _ways_to_say(name: Name) -> Iterator[tuple[_Keys, _Needs]]:
    words = _words(name.text)
    whole, real = _keys(words), [word for word in words if word.key not in _STOPS]
    is_proper = name.sort in (NameSort.PERSON, NameSort.PROPER)
    if name.sort is NameSort.PLAN:
        yield from ((keys, _Needs.NOTHING) for keys in (whole, _keys(words, stops=True)))
        return
    if name.sort is NameSort.TITLE and is_sentence([name.text[word.start : word.end] for word in real]):
        yield from ((keys, _Needs.NOTHING) for keys in (whole, _keys(words, stops=True)))
        return
    if name.sort is NameSort.TITLE and whole[:1] == ("the",) and len(whole) == 2 and is_ordinary(whole[1]):
        yield from ((whole, _Needs.CAPITAL), (whole[1:], _Needs.PROMINENCE))
        return
    if len(whole) > 1:
        yield from ((keys, _Needs.NOTHING) for keys in (whole, _keys(words, stops=True)))
        if all(map(str.isascii, whole)) and " " in name.text and not is_ordinary("".join(whole)):
            yield ("".join(whole),), _Needs.NOTHING
        if whole[0] in SMALL_WORDS and len(whole) > 2:
            yield whole[1:], _Needs.NOTHING if is_proper else _Needs.CAPITAL
    elif whole and not whole[0].isdigit():
        if whole[0] in SMALL_WORDS or (is_ordinary(whole[0]) and not is_proper):
            yield whole, _Needs.CAPITAL if is_proper else _Needs.PROMINENCE
        else:
            yield whole, _Needs.NOTHING
        return
    for chunk in re.split(r"[\s·・]+", _POSSESSIVE.sub("", name.text)):
        if len(keys := _keys(_words(chunk))) > 1 and not all(is_ordinary(key) or key.isdigit() for key in keys):
            yield keys, _Needs.NOTHING
    telling = [
        word
        for word in real
        if word.key not in SMALL_WORDS | TITLES
        and not _NUMERAL.fullmatch(word.key)
        and word.end - word.start > 1
        and (word is real[-1] or word.key not in EPITHETS)
    ]
    quoted = (_keys(_words(found)) for found in _NICKNAME.findall(name.text))
    nicknames = {keys[-1] for keys in quoted if keys and keys[:-1] in ((), ("the",))} - SMALL_WORDS - TITLES
    for word in telling:
        if needs := _needs_of_part(word, name, alone=len(telling) == 1):
            yield (word.key,), needs
    for word in real:
        if word.capital and word.key in nicknames:
            yield (word.key,), _Needs.CAPITAL if name.sort is NameSort.PERSON else _Needs.OWN_CAPITAL
    for one, other in pairwise(real):
        if one.capital and other.capital and other in telling and one.key not in SMALL_WORDS:
            yield (one.key, other.key), _Needs.CAPITAL


def _is_commonplace(keys: _Keys) -> bool:
    """Whether a label is no more than one ordinary word, as "The mill" and "Scene 2" are."""
    telling = [key for key in keys if key not in SMALL_WORDS and not _NUMERAL.fullmatch(key)]
    return len(telling) < 2 and all(map(is_ordinary, telling))


def _needs_of_part(word: _Word, name: Name, *, alone: bool) -> _Needs | None:
    """How one word of a name must be written to give it away, if it can.

    `alone`: the rest is titles and small words.
    """
    is_proper = name.sort in (NameSort.PERSON, NameSort.PROPER)
    if not is_ordinary(word.key):
        if len(word.key) < _SHORTEST_PART:
            return _Needs.CAPITAL if is_proper else None
        return _Needs.NOTHING if is_proper or word.capital or name.text == name.text.lower() else None
    if name.sort is not NameSort.PERSON or not word.capital:
        return None
    return _Needs.CAPITAL if alone or is_also_a_name(word.key) else _Needs.OWN_CAPITAL


def _shared_by(public: _PublicName, wholes: _Phrases) -> Iterator[_Keys]:
    """The runs of words that belong to a public name. "Blackhand's dog" and "Notes on Blackhand" have none."""
    name, words, keys = public
    is_a_name = all(word.capital and word.key not in SMALL_WORDS for word in words[keys[:1] == ("the",) :])
    if name.sort is NameSort.CAPTION or (name.sort is NameSort.TITLE and not is_a_name):
        return
    for first, last in _matches(wholes, words):
        is_forename = last == 0 and name.sort is NameSort.PERSON and all(word.capital for word in words[1:2])
        if not is_forename and (first, last) != (0, len(words) - 1):
            return
    borrowed = {n for n, word in enumerate(words) if _POSSESSIVE.match(name.text, word.end)}
    for first in range(len(words)):
        for last in range(first, len(words)):
            if last in borrowed:
                break
            yield keys[first : last + 1]


def _is_written_so(needs: _Needs, text: str, words: Sequence[_Word], first: int, last: int) -> bool:
    if needs is _Needs.NOTHING or (first, last) == (0, len(words) - 1):
        return True
    if not (words[last].capital and (words[first].capital or words[first].key == "the")):
        return False
    opens = _opens_a_sentence(text, words, first)
    following = words[last + 1] if last + 1 < len(words) and not _opens_a_sentence(text, words, last + 1) else None
    if opens and first == last and following and is_stock_phrase(words[first].key, following.key):
        return False
    if needs is _Needs.CAPITAL:
        return True
    if opens and needs is _Needs.PROMINENCE:
        return False
    # The capital of a sentence's first word is no sign of a longer name: "Ask Candle".
    before = None if opens or _opens_a_sentence(text, words, first - 1) else words[first - 1]
    return not any(
        word and word.capital and word.key not in SMALL_WORDS and word.key not in TITLES for word in (before, following)
    )


def _opens_a_sentence(text: str, words: Sequence[_Word], at: int) -> bool:
    return not at or words[at - 1].key in ".!?|" or "\n" in text[words[at - 1].end : words[at].start]


def _words(text: str) -> list[_Word]:
    found = (_Word(_key(each[0]), *each.span(), each[0][0].isupper()) for each in _tokens().finditer(text))
    return [word for word in found if word.key]


def _keys(words: Iterable[_Word], *, stops: bool = False) -> _Keys:
    keys = [word.key for word in words if stops or word.key not in _STOPS]
    while keys and keys[-1] in _STOPS:
        keys.pop()
    return tuple(keys)


@lru_cache(maxsize=2**16)
def _key(token: str) -> str:
    """A token without its case, accents and markup. A blank line is like a full stop."""
    if token.isascii() and token.isalnum():
        return token.lower()
    return "." if token[0] == "\n" else re.sub(rf"{_INSIDE}|\s", "", search_key(html.unescape(token)))


@lru_cache(maxsize=2**16)
def _pieces(token: str) -> tuple[str, ...]:
    return (_key(token), *(_key(piece) for piece in _JOINT.split(html.unescape(token)) if piece))
