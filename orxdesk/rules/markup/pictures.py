"""Pictures: `![words](picture:HASH)` is one that the campaign holds. No other kind is ever loaded.

A note gives only the start of the hash, since the GM may see it while writing.
"""

import re
from collections.abc import Callable

from msgspec import Struct

from orxdesk.rules.markup.spans import Span, outside_code, replaced

SCHEME = "picture:"
DIGITS = 12
HELD = re.compile(rf"{SCHEME}([0-9a-f]{{{DIGITS},64}})")
_PICTURE = re.compile(
    r"""(?<!\\)!\[([^\[\]\n\0]{0,500})\]\(\s?(?:<([^<>\n]*)>|((?:[^()\s]|\([^()\s]*\))*))(?: +"[^"\n]*")?\s?\)"""
)


class Picture(Struct, frozen=True):
    source: str
    words: str = ""

    @classmethod
    def held(cls, digest: str, words: str = "") -> "Picture":
        return cls(SCHEME + digest[:DIGITS], words)

    @property
    def digest(self) -> str | None:
        """The start of its hash, or None if it lies outside the campaign."""
        return found[1] if (found := HELD.fullmatch(self.source)) else None

    def __str__(self) -> str:
        source = f"<{self.source}>" if re.search(r"[\s()]", self.source) else self.source
        words = re.sub(r"[\[\]\n`\\]|%%", " ", self.words)
        return f"![{words}]({source})"


def find_pictures(text: str) -> list[tuple[Span, Picture]]:
    """Each Markdown picture outside code, with its place. Obsidian's `![[map.png]]` is a link with `embed` instead."""
    if "![" not in text:
        return []
    found = _PICTURE.finditer(outside_code(text))
    return [(Span(*match.span()), Picture(match[2] or match[3] or "", match[1])) for match in found]


def rewrite_pictures(text: str, rewrite: Callable[[Picture], Picture | str]) -> str:
    return replaced(text, ((span, str(new)) for span, old in find_pictures(text) if (new := rewrite(old)) != old))
