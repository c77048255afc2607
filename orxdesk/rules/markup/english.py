"""Which words are ordinary English, and so do not by themselves give a name away. Every word here is in lower case."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise

SMALL_WORDS = frozenset(
    re.split(
        r"\s+",
        """a an and are as at be but by can do for from he her him his i if in into is it its may me my no not of on or
        our s she so that the their them they this to us was we who will with you your
        al ap bin da de del della den der des di du el ibn la las le les los mac van von zu""",
    )
)
"""They join a sentence or a name together."""

TITLES = frozenset(
    re.split(
        r"\s+",
        """abbess abbot admiral agent archbishop archduke aunt baron baroness bishop brother caliph captain cardinal
        chancellor chief chieftain colonel commander constable corporal count countess dame doctor don dr duchess duke
        earl elder emir emperor empress father friar general governor herr high inspector jarl jr judge khan king knight
        lady laird lieutenant lord madam madame magister major margrave marquess marquis marshal master mayor miss
        mistress monsieur mother mr mrs ms pharaoh pope president priest priestess prince princess prior prof professor
        queen reeve regent reverend saint senator ser sergeant sheriff shogun sir sister squire sr st steward sultan
        thane tsar uncle viscount vizier warden warlord""",
    )
)

EPITHETS = frozenset(
    re.split(r"\s+", "big black blue brown good gray great green grey little long mad old red white wild young")
)
"""Before a name they are like titles, as in "Black Tom". After one they are surnames."""

_STOCK_PHRASE = re.compile(
    r"(?:night|dusk|darkness|evening|twilight|silence|rain|snow) (?:falls|fell)|(?:dawn|day|morning) (?:breaks|broke)"
)
_QUESTION_WORDS = ("what", "who", "why", "how", "where", "when", "which")
_AUXILIARIES = ("is", "are", "was", "were", "has", "have", "had", "does", "did", "must")
_DERIVING = ("ian", "ean", "an", "n", "ite", "ist", "ism", "ish", "ese", "esque", "ic", "id", "ling", "kin", "folk")

# Each ending, what it took the place of, and the flag by which the dictionary allows it.
_ENDINGS = (
    *(("s", "", "S"), ("es", "", "S"), ("ies", "y", "S"), ("ed", "", "D"), ("ed", "e", "D"), ("ied", "y", "D")),
    *(("ing", "", "G"), ("ing", "e", "G"), ("ings", "", "J"), ("er", "", "R"), ("er", "e", "R"), ("ers", "", "Z")),
    *(("ers", "e", "Z"), ("est", "", "T"), ("est", "e", "T"), ("ly", "", "Y"), ("ness", "", "P"), ("ion", "e", "N")),
    *(("ions", "e", "X"), ("en", "", "N"), ("ment", "", "L"), ("able", "", "B"), ("ive", "e", "V"), ("th", "", "H")),
)
_BEGINNINGS = {"": "", "re": "A", "in": "I", "un": "U", "de": "C", "dis": "E", "con": "F", "pro": "K"}
_INDEXED_LETTERS = 3
_BRITISH = (("our", "or"), ("grey", "gray"), ("tre", "ter"), ("ence", "ense"), ("ise", "ize"), ("ller", "ler"))


@lru_cache(maxsize=4096)
def is_ordinary(word: str) -> bool:
    """Whether the dictionary has a word without a capital: "riders" and "rose", but not "maud" or "blackhand"."""
    return any(map(_is_listed, {word, *(word.replace(british, american) for british, american in _BRITISH)}))


def is_also_a_name(word: str) -> bool:
    """Whether a dictionary has it with a capital, as it has "Rose" and "Tom"."""
    return _flags(word.capitalize()) is not None


def is_stock_phrase(first: str, second: str) -> bool:
    """Whether two words open a sentence in a way that names nobody, as "Night falls" does."""
    return bool(_STOCK_PHRASE.fullmatch(f"{first} {second}"))


def is_sentence(words: Sequence[str]) -> bool:
    """Whether a title asks or states something. A capitalised word is not taken for a past tense."""
    if len(words) < 3:
        return False
    inner = pairwise(words[:-1])
    return words[0].lower() in _QUESTION_WORDS or any(
        word.lower() in _AUXILIARIES
        or (word.endswith("ed") and word.islower() and before.lower() not in SMALL_WORDS and is_ordinary(word))
        for before, word in inner
    )


def possible_roots(word: str) -> Iterator[str]:
    """The names that a word may be derived from, as "hesk" and "heska" for "heskians"."""
    for ending in _DERIVING:
        for form in (ending, f"{ending}s"):
            if word.endswith(form) and len(root := word.removesuffix(form)) > 3:
                yield from (root + vowel for vowel in ("", *"aeioy"))


def _is_listed(word: str) -> bool:
    endings = [("", "", ""), *(each for each in _ENDINGS if word.endswith(each[0]))]
    for beginning in filter(word.startswith, _BEGINNINGS):
        for ending, was, last_flag in endings:
            flags = _flags(word.removeprefix(beginning).removesuffix(ending) + was)
            if flags is not None and _BEGINNINGS[beginning] in flags and last_flag in flags:
                return True
    return False


def _flags(stem: str) -> str | None:
    """The flags that the dictionary gives a stem, or None if it does not have it."""
    lines = _lines_by_beginning().get(stem[:_INDEXED_LETTERS], "")
    _, found, rest = lines.rpartition(f"\n{stem}/")
    return rest.partition("\n")[0] if found else None


@cache
def _lines_by_beginning() -> dict[str, str]:
    """The dictionary's `stem/flags` lines, joined by their first letters. A `dict` of them is ten times as large."""
    # Spylls would take most of a second to load this, in order to suggest spellings, and the editor would stall.
    listing = files("spylls").joinpath("hunspell/data/en/en_US.dic").read_text(encoding="utf-8")
    lines = defaultdict[str, list[str]](list)
    for line in listing.split():
        stem, _, flags = line.partition("/")
        lines[stem[:_INDEXED_LETTERS]].append(f"\n{stem}/{flags}")
    return {beginning: "".join(each) for beginning, each in lines.items()}
