"""Ruled lines to write on, alone or as a list."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from orxdesk.sheets.slots import Binding
from orxdesk.text import tr
from orxdesk_ui.printing import pen, text
from orxdesk_ui.printing.line_breaks import is_right_to_left
from orxdesk_ui.printing.marks import is_form
from orxdesk_ui.printing.pen import BLACK, LINE, PT, Flowable, entry, rule, serif

GUTTER = 21 * PT
BASELINE = LINE - 6.5 * PT
_WRAPPED = 13.5 * PT
_WIDE = 400 * PT
_FEWEST_NOTE_LINES = 3
_KEPT_WHOLE = 5
"""An entry of more lines than this may be split between pages."""
_LONG = 9
"""A wide list of so many lines sets its short ones two abreast."""


class Line(Struct, frozen=True):
    """One entry of a ruled list."""

    text: str = ""
    margin: float = 0
    """The room at its right end, in which `end` paints from the origin."""
    end: Callable[[QPainter], object] = lambda painter: None
    struck: bool = False
    fixed: bool = False
    """Its text is no field of a form."""
    binding: Binding | None = None


def listed(
    lines: Sequence[Line], width: float, *, least: int = 0, empty: Callable[[int], Line] = lambda n: Line()
) -> list[Flowable]:
    """Set a list, padded to `least` with `empty` lines. A long, wide one has its short lines two abreast."""
    half = (width - GUTTER) / 2
    long = width >= _WIDE and len(lines) >= _LONG
    short = [long and len(_flowables(line, half)) == 1 for line in lines]
    if 2 * sum(short) <= len(lines):
        body = [flowable for line in lines for flowable in _flowables(line, width)]
        spare = (_flowables(empty(n), width)[0] for n in range(len(lines), least))
        return body + [Flowable(LINE, each.paint, spare=True) for each in spare]
    body, n = [], 0
    while n < len(lines):
        if short[n] and all(short[n + 1 : n + 2]):
            body.append(
                pen.beside(
                    [_flowables(line, half)[0] for line in [*lines[n : n + 2], empty(len(lines))][:2]], half + GUTTER
                )
            )
            n += 2
        else:
            body += _flowables(lines[n], width)
            n += 1
    return body


def ruled(count: int, width: float, binding: Binding | None = None) -> list[Flowable]:
    """Empty lines to write on. In a fillable PDF they are one field, unruled since readers space lines differently."""

    def paint(painter: QPainter) -> None:
        entry(painter, QRectF(0, 0, width, LINE), "", serif(11), ending="\n", binding=binding)
        if not is_form(painter):
            rule(painter, 0, width, LINE)

    return [Flowable(LINE, paint, spare=True)] * count


def notes_in(height: float, width: float) -> list[Flowable]:
    """A heading and lines to write on, which fill this height, or nothing if too few would fit."""
    above = text.heading(tr("Notes"), width, points=12)
    count = int((height - pen.height_of(above)) // LINE)
    return [*above, *ruled(count, width)] if count >= _FEWEST_NOTE_LINES else []


def _flowables(line: Line, width: float) -> list[Flowable]:
    room = width - line.margin
    texts = pen.with_endings(line.text, serif(), room)

    def paint(n: int, height: float, painter: QPainter) -> None:
        (text, ending), baseline = texts[n], 10.5 * PT if n and width >= _WIDE else BASELINE
        top = 0 if n else 2 * PT
        if line.fixed:
            pen.write(painter, 0, baseline, text, serif())
        else:
            place = QRectF(0, top, room, height - top)
            entry(painter, place, text, serif(), baseline=baseline, ending=ending, binding=line.binding)
        if line.struck:
            across = pen.width_of(text, serif())
            left = room - across if is_right_to_left(text) and not line.fixed else 0
            rule(painter, left, left + across, baseline - 3 * PT, ink=BLACK)
        if n == len(texts) - 1:
            rule(painter, 0, width, height)
        if n == 0:
            Flowable(LINE, line.end).paint_at(painter, room, 0)

    # In a column, every line keeps to the ruling, so that it is level with those beside it.
    heights: list[float] = [LINE] * len(texts)
    if width >= _WIDE and texts[1:]:
        heights = [_WRAPPED + 4 * PT, *[_WRAPPED] * (len(texts) - 2), LINE - 4 * PT]
    last = len(texts) - 1
    held = range(last) if last < _KEPT_WHOLE else (0, last - 1)
    return [Flowable(height, partial(paint, n, height), n in held) for n, height in enumerate(heights)]
