"""Finding the names of secret things in any text: whole, or by a part that is enough to know them by."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from orxdesk.rules.markup.english import (
    SMALL_WORDS,
    is_ordinary,
    possible_roots,
)
from orxdesk.rules.markup.indexer import Indexer
from orxdesk.rules.markup.name_forms import Name, NameSort, Needs, is_commonplace, is_written_so, ways_to_say
from orxdesk.rules.markup.name_words import (
    INVISIBLE,
    POSSESSIVE,
    STOPS,
    Keys,
    Word,
    key_of,
    keys_of,
    pieces_of,
    token_pattern,
    words_of,
)
from orxdesk.rules.markup.secrets import let_through_spans, unmarked, without_secrets
from orxdesk.rules.markup.spans import Span, masked, merged
from orxdesk.text import name_key

__all__ = ["INVISIBLE", "Name", "NameSort", "SecretNames"]

_MOST_OWNERS = 3
_MORE = " "
"""In an index of phrases, it follows words that begin a longer one."""
_Phrases = Mapping[Keys, Sequence[Name]]


class _Giveaway(NamedTuple):
    """What is known of some words that give a secret name away."""

    needs: Needs
    owners: tuple[str, ...]
    """The present names of the first few things that they name."""


class _PublicName(NamedTuple):
    """A public name without its secret words, those that it lets through, and its punctuation."""

    name: Name
    words: list[Word]
    keys: Keys


class SecretNames:
    """The names that players may not read. `secret` includes former names, and `public` is only read if need be.

    Making one costs little: its indexes are amended from the last one's, and words are weighed against the public
    names only once a text has them.
    """

    def __init__(self, secret: Iterable[Name] = (), public: Iterable[Name] = ()) -> None:
        self._secret, self._public = frozenset(secret), frozenset(public)
        self._matters: dict[str, bool] = {}
        self._giveaways: dict[Keys, _Giveaway | None] = {}

    def find(self, text: str) -> list[Span]:
        """Where a text gives a secret name away. The cost grows with the text, and not with the number of names."""
        if not self._secret or not (tokens := list(filter(self._may_begin_a_name, set(token_pattern().findall(text))))):
            return []
        words = words_of(text)

        def is_a_name(keys: Keys, first: int) -> bool:
            found = self._giveaway(keys)
            return found is not None and is_written_so(found.needs, text, words, first, first + len(keys) - 1)

        found = [Span(words[first].start, words[last].end) for first, last in _matches(self._ways, words, is_a_name)]
        grown = set(filter(self._name_held, tokens))
        return merged([*found, *(Span(start, end) for _, start, end, _ in words if text[start:end] in grown)])

    def owners(self, found: str) -> list[str]:
        """The present names of the secret things that are given away by some words that `find` has found."""
        words = words_of(found)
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

    def _giveaway(self, keys: Keys) -> _Giveaway | None:
        """What these words give away, if anything."""
        if keys not in self._ways:
            return None
        if keys not in self._giveaways:
            found = [
                (needs, name.current or name.text)
                for each in self._ways[keys]
                for name in _spellings(each)
                for way, needs in ways_to_say(name)
                if way == keys and not self._is_known(name)
            ]
            owners = tuple(sorted({owner for _, owner in found})[:_MOST_OWNERS])
            self._giveaways[keys] = _Giveaway(min(found)[0], owners) if found and not self._is_shared(keys) else None
        return self._giveaways[keys]

    def _is_known(self, name: Name) -> bool:
        """Whether a secret thing's name tells players nothing, mostly because a public thing has it too."""
        whole = keys_of(words_of(name.text))
        if name.sort is NameSort.PLAN and (is_commonplace(whole) or self._is_played(whole)):
            return True
        # "Holt army" was only a description, and will be the name of the next one.
        is_description = name.deleted and name.text.rpartition(" ")[2].islower()
        return (is_description and self._has_namesake(whole[:-1], captions=False)) or self._has_namesake(
            whole, captions=name.sort is NameSort.CAPTION
        )

    def _has_namesake(self, keys: Keys, *, captions: bool) -> bool:
        namesakes = (each.name for each in self._public_with(keys) if each.keys == keys)
        return any(captions or name.sort is not NameSort.CAPTION for name in namesakes)

    def _is_played(self, plan: Keys) -> bool:
        """Whether a public name holds the label of something prepared."""
        holders = (each.words for each in self._public_with(plan))
        return any(keys_of(words[a : b + 1]) == plan for words in holders for a, b in _matches(self._plans, words))

    def _is_shared(self, keys: Keys) -> bool:
        """Whether these words of a secret name belong to a public name too. Words that were run together never do."""
        is_spelt = any(
            keys[0] in keys_of(words_of(name.text)) for each in self._ways[keys] for name in _spellings(each)
        )
        return is_spelt and any(keys in _shared_by(each, self._wholes) for each in self._public_with(keys))

    def _public_with(self, keys: Keys) -> Iterator[_PublicName]:
        """The public names that have all these words."""
        fewest = min((self._public_words.get(key, ()) for key in keys), key=len, default=())
        return (each for each in map(_public_name, fewest) if all(key in each.keys for key in keys))

    def _may_begin_a_name(self, token: str) -> bool:
        if (known := self._matters.get(token)) is None:
            key = key_of(token)
            known = (key, _MORE) in self._ways or bool(self._giveaway((key,)) or self._name_held(token))
            self._matters[token] = known
        return known

    def _name_held(self, token: str) -> _Giveaway | None:
        """The name that a word is, with something added: "Blackhands", "BlackhandKeep", "Blackhandish"."""
        for key in pieces_of(token):
            for stem in (key, key.removesuffix("s"), key.removesuffix("es")):
                held = self._giveaway((stem,))
                if held and held.needs is Needs.NOTHING and (stem == key or not is_ordinary(key) or token.istitle()):
                    return held
            for stem in possible_roots(key):
                held = self._giveaway((stem,))
                if held and held.needs is Needs.NOTHING and not is_ordinary(key) and not self._is_public_name(key):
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
    return [*map(key_of, token_pattern().findall(_own_text(name)))]


@lru_cache(maxsize=2**12)
def _public_name(name: Name) -> _PublicName:
    text = _own_text(name)
    words = [word for word in words_of(text) if word.key not in STOPS]
    return _PublicName(Name(text, name.sort), words, keys_of(words))


def _phrase_indexer(phrases_of: Callable[[Name], Iterable[Keys]]) -> Indexer[Keys, Name]:
    """Files secret names under their phrases, and under each beginning of one with `_MORE` after it."""

    def filed_under(name: Name) -> Iterator[Keys]:
        for keys in {keys for spelling in _spellings(name) for keys in phrases_of(spelling) if keys}:
            yield keys
            yield from ((*keys[:n], _MORE) for n in range(1, len(keys)))

    return Indexer(filed_under)


_WAYS = _phrase_indexer(lambda name: (keys for keys, _ in ways_to_say(name)))
_WHOLES = _phrase_indexer(lambda name: [] if name.sort is NameSort.PLAN else [keys_of(words_of(name.text))])
_PLANS = _phrase_indexer(lambda name: [keys_of(words_of(name.text))] if name.sort is NameSort.PLAN else [])
_PUBLIC_WORDS = Indexer(_own_keys)
_SECRET_LINKS, _PUBLIC_LINKS = (Indexer[str, Name](lambda name: [name_key(name.text)]) for _ in range(2))


def _phrases_at(phrases: _Phrases, words: Sequence[Word], first: int) -> list[Keys]:
    """The phrases that begin at `words[first]`, shortest first."""
    found, keys = [], Keys()
    for at in range(first, len(words)):
        keys += (words[at].key,)
        if keys in phrases:
            found.append(keys)
        if (*keys, _MORE) not in phrases:
            break
    return found


def _matches(
    phrases: _Phrases, words: Sequence[Word], counts: Callable[[Keys, int], bool] = lambda keys, first: True
) -> Iterator[tuple[int, int]]:
    """For each word that begins a phrase which `counts`, its index and that of the last word of the longest."""
    for first in range(len(words)):
        for keys in reversed(_phrases_at(phrases, words, first)):
            if counts(keys, first):
                yield first, first + len(keys) - 1
                break


def _is_a_full_name(name: Name) -> bool:
    return name.sort is NameSort.PERSON and name.text.istitle()


def _shared_by(public: _PublicName, wholes: _Phrases) -> Iterator[Keys]:
    """The runs of words that belong to a public name. "Blackhand's dog" and "Notes on Blackhand" have none."""
    name, words, keys = public
    is_a_name = all(word.capital and word.key not in SMALL_WORDS for word in words[keys[:1] == ("the",) :])
    if name.sort is NameSort.CAPTION or (name.sort is NameSort.TITLE and not is_a_name):
        return
    for first, last in _matches(wholes, words):
        is_forename = last == 0 and name.sort is NameSort.PERSON and all(word.capital for word in words[1:2])
        if not is_forename and (first, last) != (0, len(words) - 1):
            return
    borrowed = {n for n, word in enumerate(words) if POSSESSIVE.match(name.text, word.end)}
    for first in range(len(words)):
        for last in range(first, len(words)):
            if last in borrowed:
                break
            yield keys[first : last + 1]
