"""Marks secrets in text that is not Markdown, such as a table's cell or a map's label."""

import re

from orxdesk.lazy import lazy_imports
from orxdesk.rules.markup import gm_words
from orxdesk.rules.markup.secrets import secret_spans, unmarked, without_secrets
from orxdesk.rules.markup.spans import masked, replaced

with lazy_imports():
    from orxdesk.rules.markup.gm_marks import with_secrets_marked as marked_markdown  # Slow to import.


_LABEL = re.compile(r"(?<=[.!?;—–] )([^:.!?;\n]{1,40}):|(?<!\[)\[([^\[\]]{1,40})\](?![\](])")
_OUR_MARKS = re.compile("%%|<!--|-->")


def as_secret(text: str) -> str:
    """All of the text as one secret."""
    if not without_secrets(text):
        return text
    words = _OUR_MARKS.sub("", text).strip()
    return f"%% {words} %%" if "%" in (words[:1], words[-1:]) else f"%%{words}%%"


def with_gm_words_secret(text: str) -> str:
    """The text with each `(GM: words)`, spoiler and the like between `%%`."""

    marked = marked_markdown(text)
    if marked != text:
        # Such text has no paragraphs, so it has no use for callouts.
        marked = replaced(marked, ((span, as_secret(unmarked(marked[slice(*span)]))) for span in secret_spans(marked)))
    labels = _LABEL.finditer(masked(marked, secret_spans(marked)))
    label = next((each for each in labels if gm_words.is_label(each[1] or each[2])), None)
    return marked[: label.start()] + as_secret(marked[label.start() :]) if label else marked
