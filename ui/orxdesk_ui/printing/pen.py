"""Type and rules for paper. Lengths are in tenths of a point, so that a layout is the same on every device."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QTextLayout, QTextOption

from orxdesk_ui.theme.fonts import SANS, SERIF, TITLE, face

PT = 10
BLACK, GREY, FAINT, WHITE = QColor("black"), QColor("#555555"), QColor("#aaaaaa"), QColor("white")
LINE = 21 * PT
"""The height of a ruled line: room for a pencil."""
BOX = 10 * PT


@dataclass(frozen=True)
class Strip:
    """A slice of a sheet that is never split across pages. It paints with its top left corner at the origin."""

    height: float
    paint: Callable[[QPainter], object] = lambda painter: None
    keep_with_next: bool = False
    continued: "Strip | None" = None
    """The heading to repeat if this strip is the first on a page."""
    spare: bool = False
    """An empty line, which is left out if that saves a page."""


@cache
def _font(family: str, points: float, bold: bool = False, italic: bool = False) -> QFont:
    """The shipped fonts are cut without ligatures, which would be lost when text is copied from a PDF."""
    font = face(family, round(points * PT), bold=bold, italic=italic)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def serif(points: float = 11.5, *, bold: bool = False, italic: bool = False) -> QFont:
    return _font(SERIF, points, bold, italic)


def display(points: float) -> QFont:
    return _font(TITLE, points)


def figures(points: float) -> QFont:
    return _font(SANS, points, True)


def width_of(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def write(
    painter: QPainter, x: float, baseline: float, text: str, font: QFont, *, ink: QColor = BLACK, align: float = 0
) -> None:
    """`align` is 0 for text that starts at `x`, 0.5 for centred on it and 1 for ending at it."""
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(QPointF(x - align * width_of(text, font), baseline), text)


def rule(painter: QPainter, left: float, right: float, y: float, *, ink: QColor = FAINT, weight: float = 0.5) -> None:
    painter.setPen(QPen(ink, weight * PT, c=Qt.PenCapStyle.FlatCap))
    painter.drawLine(QPointF(left, y), QPointF(right, y))


def box(painter: QPainter, rect: QRectF, *, crossed: bool = False) -> None:
    painter.setPen(QPen(BLACK, 0.7 * PT, j=Qt.PenJoinStyle.MiterJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(rect)
    if crossed:
        painter.drawLine(rect.topLeft(), rect.bottomRight())
        painter.drawLine(rect.topRight(), rect.bottomLeft())


def wrapped(text: str, font: QFont, width: float, *, indent: float = 0) -> list[str]:
    """Text broken into lines: between words if it can be, and anywhere rather than lose a letter."""
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    lines: list[str] = []
    for paragraph in text.expandtabs(4).splitlines() or [""]:
        layout, units = QTextLayout(paragraph, font), paragraph.encode("utf-16-le")
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width - (0 if lines else indent))
            # Qt counts in UTF-16 units, where Python counts characters.
            start = 2 * line.textStart()
            lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le").rstrip())
        layout.endLayout()
    return lines


def fitted(text: str, font: QFont, width: float) -> str:
    """For furniture such as the footer, which repeats what is printed whole elsewhere."""
    return QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, width)


def beside(strips: Sequence[Strip | None], pitch: float) -> Strip:
    """Strips side by side, `pitch` apart, as one."""

    def paint(painter: QPainter) -> None:
        for n, strip in enumerate(strips):
            if strip:
                painter.save()
                painter.translate(n * pitch, 0)
                strip.paint(painter)
                painter.restore()

    present = [strip for strip in strips if strip]
    headings = [strip.continued if strip else None for strip in strips]
    return Strip(
        max(strip.height for strip in present),
        paint,
        any(strip.keep_with_next for strip in present),
        beside(headings, pitch) if any(headings) else None,
        all(strip.spare for strip in present),
    )
