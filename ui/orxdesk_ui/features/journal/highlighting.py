"""Markdown coloured as it is typed."""

import re
from collections.abc import Callable, Iterator

from PySide6.QtGui import QFont, QFontInfo, QSyntaxHighlighter, QTextCharFormat, QTextDocument, QTextFormat

from orxdesk.rules.markup.clickables import Roll
from orxdesk.rules.markup.links import Link
from orxdesk.rules.markup.pictures import find_pictures
from orxdesk.rules.markup.spans import Span, code_spans
from orxdesk_ui.features.journal.thumbnails import Thumbnails
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import fixed_family
from orxdesk_ui.widgets.basics import qt_length
from orxdesk_ui.widgets.markdown.clickables import find_clickables

_IN_CODE = 1
_FENCE = re.compile(r"[ \t>]*(```[^`]*$|~~~)")
_HEADING = re.compile(r"(#{1,6}) .*")
_MARKS = re.compile(r"^[ \t>]*(?:\[!\w+\]|#{1,6} |[-*+] (?:\[[ xX]\])?|\d+[.)] )?|%%|\||\*+|~~")
_BOLD = re.compile(r"(\*\*|__)(?=\S).{1,500}?(?<=\S)\1")
_ITALIC = re.compile(r"(?<![*\w])([*_])(?=[^\s*_]).{1,500}?(?<=[^\s*_])\1(?![*\w])")
_STRUCK = re.compile(r"~~.{1,500}?~~")


class Highlighter(QSyntaxHighlighter):
    def __init__(self, document: QTextDocument, thumbnails: Thumbnails) -> None:
        super().__init__(document)
        self._thumbnails = thumbnails
        self.loose: set[tuple[str, int]] = set()
        """The keys of the links that lead nowhere."""

    def highlightBlock(self, text: str) -> None:
        was_in_code, is_fence = self.previousBlockState() == _IN_CODE, bool(_FENCE.match(text))
        self.setCurrentBlockState(_IN_CODE if was_in_code != is_fence else 0)
        if not text:
            return
        looks = [(Span(0, len(text)), _look("muted", fixed=True))] if was_in_code or is_fence else self._looks(text)
        for (start, end), look in looks:
            at = qt_length(text[:start])
            under = self.format(at)
            under.merge(look)
            self.setFormat(at, qt_length(text[start:end]), under)

    def _looks(self, text: str) -> Iterator[tuple[Span, QTextCharFormat]]:
        if heading := _HEADING.match(text):
            look = _look(bold=True)
            growth = {1: 1.35, 2: 1.18}.get(len(heading[1]), 1)
            look.setProperty(QTextFormat.Property.FontPixelSize, round(self._pixels() * growth))
            yield Span(0, len(text)), look
        for pattern, style in ((_BOLD, "bold"), (_ITALIC, "italic"), (_STRUCK, "struck")):
            yield from ((Span(*found.span()), _look(**{style: True})) for found in pattern.finditer(text))
        yield from ((Span(*found.span()), _look("muted")) for found in _MARKS.finditer(text) if found[0])
        yield from ((span, _look("muted", fixed=True)) for span in code_spans(text))
        yield from ((span, _look("muted", italic=True)) for span, _ in find_pictures(text))
        for span, spot in find_clickables(text):
            if isinstance(spot, Link) and spot.key in self.loose:
                yield span, _look("muted", italic=True, underlined=True)
            elif isinstance(spot, Roll):
                yield span, _look("good", bold=True)
            else:
                yield span, _look("accent")
        yield from self._thumbnails.looks(self.currentBlock())

    def _pixels(self) -> int:
        document = self.document()
        return QFontInfo(document.defaultFont()).pixelSize() if document else 1


def _look(tint: str = "", /, **styles: bool) -> QTextCharFormat:
    look = QTextCharFormat()
    if tint:
        look.setForeground(colour(tint))
    setters: dict[str, Callable[[], None]] = {
        "bold": lambda: look.setFontWeight(QFont.Weight.Bold),
        "italic": lambda: look.setFontItalic(True),
        "struck": lambda: look.setFontStrikeOut(True),
        "underlined": lambda: look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DashUnderline),
        "fixed": lambda: look.setFontFamilies([fixed_family()]),
    }
    for style in styles:
        setters[style]()
    return look
