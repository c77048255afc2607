"""What an editor marks in a text: what players will not see, and the names that are let through to them."""

from enum import Enum, auto
from typing import NamedTuple

from orxdesk.rules.markup.links import find_links
from orxdesk.rules.markup.redaction import LinkJudge, let_through, name_spans
from orxdesk.rules.markup.secret_names import INVISIBLE, SecretNames
from orxdesk.rules.markup.secrets import let_through_spans, secret_spans, without_let_through
from orxdesk.rules.markup.spans import Span, replaced
from orxdesk.values import replace


class HighlightKind(Enum):
    WORDS = auto()
    """The GM has marked them secret."""
    NAME = auto()
    LET_THROUGH = auto()


class Highlight(NamedTuple):
    span: Span
    why: HighlightKind


def find_highlights(
    text: str, names: SecretNames, is_secret: LinkJudge = lambda link: None, part: Span | None = None
) -> list[Highlight]:
    """What to highlight in a text, in order. With `part`, only that is searched, which is quick in a long text."""
    start, end = part or (0, len(text))
    secrets = [Span(max(a, start) - start, min(b, end) - start) for a, b in secret_spans(text) if a < end and b > start]
    open_text = replaced(text[start:end], ((span, INVISIBLE * (span.end - span.start)) for span in secrets))
    found = {
        HighlightKind.WORDS: secrets,
        HighlightKind.NAME: name_spans(open_text, names, is_secret),
        HighlightKind.LET_THROUGH: let_through_spans(open_text),
    }
    shifted = (Highlight(Span(a + start, b + start), why) for why, spans in found.items() for a, b in spans)
    return sorted(shifted, key=lambda highlight: highlight.span)


def toggled(text: str, highlight: Highlight) -> tuple[Span, str]:
    """The edit that lets a name through, or hides it again: what to replace, and with what."""
    if highlight.why is HighlightKind.NAME:
        return let_through(text, highlight.span)
    for whole, link in find_links(text):
        if whole.start <= highlight.span.start < whole.end:
            shown = without_let_through(link.shown)
            return whole, str(replace(link, shown="" if shown == link.name else shown))
    return highlight.span, without_let_through(text[slice(*highlight.span)])
