"""Each kind of block as strips of paper. A game registers printers for its own blocks on `strips`."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial, singledispatch
from itertools import zip_longest

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from orxdesk.sheets import blocks as b
from orxdesk.text import tr
from orxdesk_ui.printing import pen
from orxdesk_ui.printing.pen import BLACK, BOX, GREY, LINE, PT, WHITE, Strip, box, rule, serif, write
from orxdesk_ui.widgets.die import paint_die
from orxdesk_ui.widgets.meters import paint_pip

GUTTER = 21 * PT
_BASELINE = LINE - 6.5 * PT


@singledispatch
def strips(block: b.Block, width: float) -> list[Strip]:
    raise TypeError(f"Nothing prints a {type(block).__name__}")


def titled(block: b.Block, width: float, body: Iterable[Strip]) -> list[Strip]:
    """A block's heading and then its body, which repeats the heading if it runs on to another page."""

    def heading(title: str) -> Strip:
        def paint(painter: QPainter) -> None:
            write(painter, 0, 25 * PT, title, pen.display(11))
            write(painter, width, 25 * PT, block.note, serif(10, italic=True), ink=GREY, align=1)
            rule(painter, 0, width, 29 * PT, ink=BLACK, weight=0.7)

        return Strip(31 * PT, paint, keep_with_next=True)

    again = heading(tr("{title}, continued", title=block.title))
    return [heading(block.title), *(replace(strip, continued=again) for strip in body)]


@strips.register
def _columns(block: b.Columns, width: float) -> list[Strip]:
    pitch = (width + GUTTER) / len(block.blocks)
    return [pen.beside(level, pitch) for level in zip_longest(*(strips(each, pitch - GUTTER) for each in block.blocks))]


@strips.register
def _ladder(block: b.Ladder, width: float) -> list[Strip]:
    def paint(trait: b.LadderRow, painter: QPainter) -> None:
        write(painter, 0, 22 * PT, trait.name, pen.display(14))
        write(painter, 0, 35 * PT, trait.hint, serif(10, italic=True), ink=GREY)
        for n, size in enumerate(block.sizes):
            normal, hurt = size == trait.normal.now, size == trait.current.now != trait.normal.now
            rect = QRectF(0, 0, *[(40 if normal else 31) * PT] * 2)
            rect.moveCenter(QRectF((100 + n * 40) * PT, 0, 40 * PT, 47 * PT).center())
            ink = WHITE if normal else BLACK if hurt else GREY
            edge = BLACK if normal or hurt else pen.FAINT if size else WHITE
            paint_die(
                painter, rect, size, f"d{size}" if size else "0", fill=BLACK if normal else None, edge=edge, ink=ink
            )
            if hurt:
                write(painter, rect.center().x(), 46 * PT, tr("now"), serif(8, italic=True), align=0.5)
        boxes = max(3, trait.marks.now)
        for n in range(boxes):
            box(
                painter, QRectF(width - BOX - (boxes - 1 - n) * 16 * PT, 18 * PT, BOX, BOX), crossed=n < trait.marks.now
            )
        write(painter, width, 41 * PT, trait.state, serif(9, italic=True), align=1)

    return titled(block, width, (Strip(47 * PT, partial(paint, trait)) for trait in block.rows))


@strips.register
def _items(block: b.Items, width: float) -> list[Strip]:
    def paint(text: str, item: b.Item | None, first: bool, last: bool, painter: QPainter) -> None:
        write(painter, 0, _BASELINE, text, serif())
        if item and item.struck:
            rule(painter, 0, pen.width_of(text, serif()), _BASELINE - 3 * PT, ink=BLACK)
        if first and (item.tick if item else block.ticks):
            box(painter, QRectF(width - BOX, 6 * PT, BOX, BOX), crossed=bool(item and item.tick and item.tick.now))
        if first and item and item.number:
            write(painter, width, _BASELINE, str(item.number.now), serif(bold=True), align=1)
        if last:
            rule(painter, 0, width, LINE)

    body = []
    for item in block.items:
        margin = (
            pen.width_of(str(item.number.now), serif(bold=True)) + BOX if item.number else 2 * BOX * bool(item.tick)
        )
        lines = pen.wrapped(f"{item.text.now} ({item.tag})" if item.tag else item.text.now, serif(), width - margin)
        body += [Strip(LINE, partial(paint, text, item, n == 0, n == len(lines) - 1)) for n, text in enumerate(lines)]
    body += [Strip(LINE, partial(paint, "", None, True, True), spare=True)] * (block.lines - len(body))
    return titled(block, width, body) if body else []


@strips.register
def _figures(block: b.Figures, width: float) -> list[Strip]:
    pitch = width / len(block.figures)

    def paint(painter: QPainter) -> None:
        for n, figure in enumerate(block.figures):
            middle, across = (n + 0.5) * pitch, min(pitch - 8 * PT, 54 * PT)
            box(painter, QRectF(middle - across / 2, 7 * PT, across, 28 * PT))
            write(painter, middle, 27 * PT, _written(figure), serif(17, bold=True), align=0.5)
            write(painter, middle, 47 * PT, figure.label, serif(10, italic=True), ink=GREY, align=0.5)

    return titled(block, width, [Strip(50 * PT, paint)])


@strips.register
def _pips(block: b.Pips, width: float) -> list[Strip]:
    across, most, pitch = 20, 100, 16.5 * PT

    def paint(first: int, painter: QPainter) -> None:
        for n in range(first, first + across):
            rect = QRectF((n - first) * pitch + PT, 9 * PT, 11 * PT, 11 * PT)
            paint_pip(painter, rect, BLACK, filled=n < block.gained.now, crossed=n < block.crossed.now)
        if first == 0:
            box(painter, QRectF(width - 28 * PT, 5 * PT, 28 * PT, 18 * PT))
            write(painter, width - 14 * PT, 18 * PT, _written(block.figure), serif(12, bold=True), align=0.5)
            write(painter, width - 35 * PT, 18 * PT, block.figure.label, serif(), align=1)

    body = [Strip(24 * PT, partial(paint, first)) for first in range(0, min(block.gained.now + 1, most), across)]
    if block.gained.now > most:
        total = tr("{gained} in all, {crossed} crossed off", gained=block.gained.now, crossed=block.crossed.now)
        body.append(Strip(LINE, lambda painter: write(painter, 0, _BASELINE, total, serif())))
    return titled(block, width, body)


@strips.register
def _prose(block: b.Prose, width: float) -> list[Strip]:
    def paint(text: str, painter: QPainter) -> None:
        write(painter, 0, 12 * PT, text, serif(11))

    lines = pen.wrapped(block.text.now.strip(), serif(11), width) if block.text.now.strip() else []
    body = [Strip(14 * PT, partial(paint, text)) for text in lines]
    body += [Strip(LINE, lambda painter: rule(painter, 0, width, LINE), spare=True)] * (block.lines - len(body))
    return titled(block, width, body) if body else []


@strips.register
def _reminders(block: b.Reminders, width: float) -> list[Strip]:
    font, lead_font, pitch = serif(9.5), serif(9.5, bold=True), (width + 14 * PT) / len(block.rules)

    def column(lead: str, text: str) -> Strip:
        indent = pen.width_of(f"{lead} ", lead_font)
        lines = pen.wrapped(text, font, pitch - 14 * PT, indent=indent)

        def paint(painter: QPainter) -> None:
            write(painter, 0, 24 * PT, lead, lead_font)
            for n, line in enumerate(lines):
                write(painter, 0 if n else indent, (24 + 12 * n) * PT, line, font)

        return Strip((16 + 12 * len(lines)) * PT, paint)

    return [pen.beside([column(*each) for each in block.rules], pitch)]


def _written(figure: b.Figure) -> str:
    return "" if figure.value.now is None else str(figure.value.now)
