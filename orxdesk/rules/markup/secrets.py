"""Secret paragraphs: a callout such as `> [!secret]` or `> [!gm]`, a `%% comment %%` or an HTML comment.

Where the markup can be read in two ways, whatever either reading hides is secret. `{+ +}` does the opposite for a
secret name: it lets players read the name in that place.
"""

import re
from collections.abc import Iterator

from orxdesk.lazy import lazy_imports
from orxdesk.rules.markup.spans import Span, merged, outside_code, replaced

with lazy_imports():
    from orxdesk.rules.markup.gm_words import holds_a_mark, is_label

CALLOUT = "> [!secret]"
LET_THROUGH = "{+", "+}"
_LET_THROUGH = re.compile(r"\{\+((?:[^{}\n]|\n(?![ \t\r]*\n)){1,800}?)\+\}")
_MARK = re.compile(r"\[ ?! ?(?:secret +for\b[^\[\]\n]*\]|secrets?\b[^\]\n]{0,40}\]?)[+-]?", re.IGNORECASE)
_ANY_MARK = re.compile(r"\[!(?!\[)([^\]\n]{1,60})\][+-]?(?=(.{0,300}))")
_CLOSING_PUNCTUATION = re.compile(r"[.,;:!?)]++(?![\w\[])")
_PARAGRAPH = re.compile(r"(?:[ \t]*[^ \t\r\n][^\r\n]*(?:\r\n|\r|\n|\Z))+|[ \t]+")
_HTML_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)


def secret_spans(text: str) -> list[Span]:
    """Where a text has secret callouts and comments, in order."""
    if "%%" not in text and "!" not in text:
        return []
    return merged([*callout_spans(text), *comment_spans(text)])


def comment_spans(text: str) -> list[Span]:
    """Where a text has secret words between `%%` or in an HTML comment. The spans may overlap."""
    html = (Span(*found.span()) for found in _HTML_COMMENT.finditer(text))
    return [*_comments(text), *_comments(outside_code(text)), *html]


def without_secrets(text: str) -> str:
    """The text with its secrets cut out, and no gap left to show where they stood."""
    if not (spans := secret_spans(text)):
        return text
    kept, tail = [text[: spans[0].start]], text[: spans[0].start][-8:]
    for span, end in zip(spans, [*(span.start for span in spans[1:]), len(text)], strict=True):
        after = text[span.end : end]
        if not tail or tail.endswith(("\n\n", "\n\r\n")):
            after = after.lstrip(" ").lstrip("\r\n")
        elif tail.endswith((" ", "\n")):
            after = after.lstrip(" ")
            if _CLOSING_PUNCTUATION.match(after) and re.search(r"\w\S* \Z", tail):
                kept[-1], tail = kept[-1][:-1], tail[:-1]
        elif tail.endswith("("):
            after = after.lstrip(" ")
        if after:
            kept.append(after)
            tail = (tail + after[-8:])[-8:]
    return "".join(kept).rstrip()


def closed(text: str) -> str:
    """The text with any open `%%` closed, so that it cannot hide words that are put after it."""
    if text.count("%%") % 2:
        start = _comments(text)[0].start
        return f"{text[:start]}%%{text[start:].replace('%%', '').rstrip('%')}%%"
    return text


def let_through_spans(text: str) -> list[Span]:
    """Where a text has `{+a name+}`, marks and all."""
    return [Span(*found.span()) for found in _LET_THROUGH.finditer(text)]


def without_let_through(text: str) -> str:
    """The text as it is read, with the names that are let through but not their marks."""
    return _LET_THROUGH.sub(r"\1", text)


def unmarked(secret: str) -> str:
    """The words of a secret, without the markup that makes it one."""
    if marks_in(secret):
        secret = re.sub(r"^[ \t]*> ?", "", _without_marks(secret), flags=re.MULTILINE)
    return re.sub("%%|<!--|-->", "", secret).strip()


def callout_spans(text: str) -> Iterator[Span]:
    """Where the secret callouts are. Each runs to the next blank line; an empty one takes the next paragraph."""
    if not marks_in(text):
        return
    empty_from = None
    for paragraph in _PARAGRAPH.finditer(text):
        words, start = paragraph[0], empty_from
        if not words.strip():
            continue
        if start is None and (marks := marks_in(words)):
            mark = marks[0].start
            line = max(words.rfind("\n", 0, mark), words.rfind("\r", 0, mark)) + 1
            opens_a_quote = words[line:mark].strip() == ">" and ">" not in words[:line]
            start = paragraph.start() + (line if opens_a_quote else 0)
        if start is not None:
            yield Span(start, paragraph.end())
            is_empty = not _without_marks(text[max(start, paragraph.start()) : paragraph.end()]).strip("> \t\r\n")
            empty_from = paragraph.end() if is_empty else None


def gm_callouts(text: str) -> Iterator[re.Match[str]]:
    """The marks of the callouts that are secret by another word, as `[!gm]` and `[!tip] GM only` are. Group 1 is it."""
    others = (each for each in _ANY_MARK.finditer(text) if not _MARK.match(each[0]))
    return (each for each in others if holds_a_mark(each[1]) or is_label(each[2]))


def marks_in(text: str) -> list[Span]:
    """Where a text has the marks of secret callouts, such as `[!secret]`."""
    return merged(Span(*each.span()) for each in (*_MARK.finditer(text), *gm_callouts(text)))


def _without_marks(text: str) -> str:
    return replaced(text, ((span, "") for span in marks_in(text)))


def _comments(text: str) -> list[Span]:
    marks = [found.start() for found in re.finditer("%%", text)]
    if marks == [len(text) - 2] and "\n" not in text:
        # It closes a secret that was split, as a list of tags is at its commas.
        return [Span(0, len(text))]
    if len(marks) % 2:
        # Any of them may be the one without a partner.
        return [Span(marks[0], len(text))]
    return [Span(start, end + 2) for start, end in zip(marks[::2], marks[1::2], strict=True)]
