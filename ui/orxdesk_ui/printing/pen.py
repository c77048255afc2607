"""Type and rules for paper. Lengths are in tenths of a point, so that a layout is the same on every device."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QRawFont

from orxdesk.sheets.slots import Binding
from orxdesk_ui.printing.line_breaks import broken_lines, is_right_to_left, printable
from orxdesk_ui.printing.marks import Anchor, CheckBox, MarkingPainter, Shape, TextField, anchor
from orxdesk_ui.theme.fonts import SANS, SERIF, TITLE, face

PT = 10
BLACK, GREY, FAINT, WHITE = QColor("black"), QColor("#555555"), QColor("#aaaaaa"), QColor("white")
INCH = 72 * PT
LINE = 21 * PT
"""The height of a ruled line: room for a pencil."""
BOX = 10 * PT
_LONGEST_LINE = 500


class Flowable(Struct, frozen=True):
    """A slice of a sheet that is never split across pages. It paints with its top left corner at the origin."""

    height: float
    paint: Callable[[QPainter], object] = lambda painter: None
    keep_with_next: bool = False
    continued: "Flowable | None" = None
    """The heading to repeat if this flowable is the first on a page."""
    spare: bool = False
    """An empty line, which is left out if that saves a page."""
    topic: str = ""
    """What its form fields are called, unless they have names of their own."""
    anchor: Anchor | None = None
    new_page: bool = False
    gap: bool = False
    """Mere space, which never begins a page."""
    needs: float = 0
    """It starts a new page unless this much is left of the present one."""

    def paint_at(self, painter: QPainter, x: float, y: float) -> None:
        painter.save()
        painter.translate(x, y)
        if self.topic and isinstance(painter, MarkingPainter):
            painter.topic = self.topic
        if self.anchor:
            anchor(painter, self.anchor)
        self.paint(painter)
        painter.restore()


def height_of(flowables: Sequence[Flowable]) -> float:
    return sum(flowable.height for flowable in flowables)


@cache
def _font(family: str, points: float, bold: bool = False, italic: bool = False) -> QFont:
    """A font for paper. The shipped ones have no ligatures, which would be lost when text is copied from a PDF."""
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
    return QFontMetricsF(font).horizontalAdvance(printable(text))


def write(
    painter: QPainter, x: float, baseline: float, text: str, font: QFont, *, ink: QColor = BLACK, align: float = 0
) -> None:
    """Draw a line of text. `align` is 0 to start at `x`, 0.5 to be centred on it and 1 to end at it."""
    if not (text := printable(text)):
        return
    if isinstance(painter, MarkingPainter):
        painter.letters.update(text)
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(QPointF(x - align * width_of(text, font) if align else x, baseline), text)


def entry(
    painter: QPainter,
    room: QRectF,
    text: str,
    font: QFont,
    *,
    name: str = "",
    align: float = 0,
    baseline: float | None = None,
    ending: str | None = None,
    binding: Binding | None = None,
) -> None:
    """Something that a player may change: written in `room` or, in a fillable PDF, a field there.

    Lines that have an `ending` make one field, up to the line whose ending is empty. With a `binding`, what is
    typed in it can come back to the campaign.
    """
    if not align and is_right_to_left(text):
        align = 1
    if ending is None and text:
        font = shrunk(text, font, room.width())
    x = room.left() + align * room.width()
    y = room.center().y() + 0.33 * font.pixelSize() if baseline is None else baseline
    if not (isinstance(painter, MarkingPainter) and painter.form and all(map(_fits_a_field, text := printable(text)))):
        write(painter, x, y, text, font, align=align)
        return
    placing, fields, name = painter.transform(), painter.marks.fields, painter.field_name(name)
    rect, line = placing.mapRect(room), (placing.map(QPointF(x, y)), text)
    above = next((each for each in fields[:-9:-1] if isinstance(each, TextField) and each.name == name), None)
    if ending is not None and above and above.binding == binding and _runs_on(above, rect):
        above.rect, above.value = above.rect.united(rect), above.value + text + ending
        above.lines.append(line)
    else:
        size = font.pixelSize() * placing.m22()
        value = text + (ending or "")
        fields.append(
            TextField(name, rect, value, [line], size, font.bold(), align, bool(ending), binding, painter.seal)
        )


def _runs_on(upper: TextField, lower: QRectF) -> bool:
    """Whether a field is unfinished, and ends just above this line."""
    abuts = abs(upper.rect.left() - lower.left()) < PT and abs(upper.rect.bottom() - lower.top()) < PT
    return abuts and upper.multiline and upper.value[-1:].isspace()


@lru_cache(maxsize=4096)
def _fits_a_field(letter: str) -> bool:
    """Whether a field's one font has this letter. Words that need another are printed in the field's place."""
    return ord(letter) < 0xD800 and QRawFont.fromFont(serif()).supportsCharacter(ord(letter))


def written(figure: object) -> str:
    return "" if figure is None else str(figure)


def figure_box(
    painter: QPainter,
    frame: QRectF,
    figure: object,
    *,
    name: str = "",
    points: float = 17,
    binding: Binding | None = None,
) -> None:
    box(painter, frame)
    entry(
        painter,
        frame.adjusted(PT, 0, -PT, 0),
        written(figure),
        serif(points, bold=True),
        name=name,
        align=0.5,
        binding=binding,
    )


def rule(painter: QPainter, left: float, right: float, y: float, *, ink: QColor = FAINT, weight: float = 0.5) -> None:
    painter.setPen(QPen(ink, weight * PT, c=Qt.PenCapStyle.FlatCap))
    painter.drawLine(QPointF(left, y), QPointF(right, y))


def outline(painter: QPainter, ink: QColor = BLACK, weight: float = 0.7) -> None:
    """Ready the painter to draw an empty shape."""
    painter.setPen(QPen(ink, weight * PT, j=Qt.PenJoinStyle.MiterJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush)


def box(
    painter: QPainter, rect: QRectF, *, crossed: bool | None = None, name: str = "", binding: Binding | None = None
) -> None:
    """A frame or, if `crossed` is given either way, a box to tick."""
    outline(painter)
    painter.drawRect(rect)
    if crossed is not None:
        tick(painter, rect, crossed, name=name, binding=binding)


def tick(
    painter: QPainter, rect: QRectF, on: bool, *, name: str = "", shape: Shape = "cross", binding: Binding | None = None
) -> None:
    """A player's mark: drawn if it is on or, in a fillable PDF, a check box."""
    if isinstance(painter, MarkingPainter) and painter.form:
        place = painter.transform().mapRect(rect)
        painter.marks.fields.append(CheckBox(painter.field_name(name), place, bool(on), shape, binding, painter.seal))
    elif on and shape == "cross":
        outline(painter)
        painter.drawLine(rect.topLeft(), rect.bottomRight())
        painter.drawLine(rect.topRight(), rect.bottomLeft())
    elif on:
        outline(painter, weight=1.6 if shape == "ring" else 0.7)
        painter.setBrush(BLACK if shape == "dot" else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(rect)


def paint_tag(painter: QPainter, at: QPointF, words: str, radius: float, *, dark: bool = False) -> None:
    """A few letters in a small box or, dark, a pin's number in a disc."""
    font = figures(round(radius * 1.3 / PT, 1))
    rect = QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius)
    rect.adjust(-(over := max(0, width_of(words, font) / 2 - 0.7 * radius)), 0, over, 0)
    outline(painter, weight=0.4)
    painter.setBrush(BLACK if dark else WHITE)
    painter.drawRoundedRect(rect, corner := radius if dark else PT, corner)
    write(painter, at.x(), at.y() + font.pixelSize() * 0.36, words, font, ink=WHITE if dark else BLACK, align=0.5)


def wrapped(text: str, font: QFont, width: float, *, indent: float = 0) -> list[str]:
    """Text broken into lines: between words if it can be, and anywhere rather than lose a letter."""
    # Qt's measure of a very long text overflows, and it would seem to fit.
    if len(text) < _LONGEST_LINE and text.isprintable() and width_of(text, font) <= width - indent:
        return [text.rstrip()]
    lines = broken_lines([(printable(text).removesuffix("\n"), font)], width, indent)
    return ["".join(words for _, words in line).rstrip() for line in lines]


def with_endings(text: str, font: QFont, width: float) -> list[tuple[str, str]]:
    """The lines of `wrapped`, each with the `ending` that `entry` takes."""
    lines = [
        (line, "\n" if n == len(lines) else " ")
        for paragraph in text.splitlines() or [""]
        for lines in [wrapped(paragraph, font, width)]
        for n, line in enumerate(lines, 1)
    ]
    return [*lines[:-1], (lines[-1][0], "")]


def fitted(text: str, font: QFont, width: float) -> str:
    """The text cut short to fit. Use it only for what is printed whole elsewhere, as in a footer."""
    return QFontMetricsF(font).elidedText(printable(text), Qt.TextElideMode.ElideRight, width)


def shrunk(words: str, font: QFont, room: float) -> QFont:
    """The font, made smaller if that is what it takes for the words to fit."""
    font = QFont(font)
    font.setPixelSize(max(1, int(font.pixelSize() / max(1, width_of(words, font) / max(1, room)))))
    return font


def beside(flowables: Sequence[Flowable | None], pitch: float) -> Flowable:
    """Flowables side by side, `pitch` apart, as one."""

    def paint(painter: QPainter) -> None:
        for n, flowable in enumerate(flowables):
            if flowable:
                flowable.paint_at(painter, n * pitch, 0)

    present = [flowable for flowable in flowables if flowable]
    headings = [flowable.continued if flowable else None for flowable in flowables]
    return Flowable(
        max(flowable.height for flowable in present),
        paint,
        any(flowable.keep_with_next for flowable in present),
        beside(headings, pitch) if any(headings) else None,
        all(flowable.spare for flowable in present),
    )


def stacked(flowables: Sequence[Flowable]) -> Flowable:
    """Flowables one under another, as one."""

    def paint(painter: QPainter) -> None:
        y = 0.0
        for flowable in flowables:
            flowable.paint_at(painter, 0, y)
            y += flowable.height

    return Flowable(height_of(flowables), paint)
