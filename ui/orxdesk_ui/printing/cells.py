"""A GM's own fields on paper: a section as tiles and lines, and a list as a table."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, zip_longest

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QFont, QPainter

from orxdesk.sheets.blocks import Cell, Items
from orxdesk.sheets.cell_layout import BOX_PITCH, MOST_BOXES_DRAWN, Placed, arranged
from orxdesk.sheets.cells import CheckCell, DieCell, GaugeCell, NumberCell, TextCell, TrackCell
from orxdesk.sheets.slots import Binding, key_of, part_key
from orxdesk.text import tr
from orxdesk.values import replace
from orxdesk_ui.printing import lists, pen
from orxdesk_ui.printing.lists import BASELINE
from orxdesk_ui.printing.marks import is_form
from orxdesk_ui.printing.pen import BLACK, BOX, FAINT, GREY, LINE, PT, Flowable, box, entry, rule, serif, write, written
from orxdesk_ui.widgets.dice.die import paint_die
from orxdesk_ui.widgets.markdown.inline import plain_words

_TILE = 59 * PT
_PAD = 4 * PT


def section(cells: Sequence[Cell], width: float) -> list[Flowable]:
    flow = []
    for row in arranged(cells, width / PT):
        if row[0].tile:
            flow.append(_tiles(row, width))
            continue
        for level in zip_longest(*(_line(place.cell, place.width * PT) for place in row)):
            flow.append(_abreast([(place.left * PT, part) for place, part in zip(row, level, strict=True) if part]))
    return flow


def table(block: Items, width: float) -> list[Flowable]:
    """A list with its further columns. The headings repeat on each page, and the empty rows are to write in."""
    small = serif(9.5, italic=True)
    wanted = [
        max(_column_width(cell, [item.cells[n] for item in block.items]), pen.width_of(_label(cell), small) + _PAD)
        for n, cell in enumerate(block.columns)
    ]
    widths = [each * min(1, 0.66 * width / sum(wanted)) for each in wanted]
    lefts = list(accumulate(widths, initial=width - sum(widths)))

    def paint_headings(painter: QPainter) -> None:
        for cell, left, room in zip(block.columns, lefts, widths, strict=False):
            font = pen.shrunk(_label(cell), small, room - PT)
            write(painter, left + room / 2, 10 * PT, _label(cell), font, ink=GREY, align=0.5)

    def row(n: int, name: str, cells: Sequence[Cell]) -> list[Flowable]:
        key = key_of(block)
        parts = [_words(name, block.title, lefts[0], Binding(key, n))]
        parts += [_in_column(cell, room, Binding(key, n, cell.key)) for cell, room in zip(cells, widths, strict=True)]
        levels = list(zip_longest(*parts))

        def paint_rules(last: bool, painter: QPainter) -> None:
            pen.outline(painter, FAINT, 0.3)
            painter.drawLines([QLineF(left, 0, left, LINE) for left in lefts[:-1]])
            if last:
                rule(painter, 0, width, LINE)

        return [
            _abreast(
                [
                    (0, Flowable(LINE, partial(paint_rules, level is levels[-1]))),
                    *((left, part) for left, part in zip([0, *lefts], level, strict=False) if part),
                ]
            )
            for level in levels
        ]

    headings = Flowable(13 * PT, paint_headings, keep_with_next=True)
    body = [flowable for n, item in enumerate(block.items) for flowable in row(n, item.text.now, item.cells)]
    empty = range(len(block.items), max(len(block.items) + 1, block.lines))
    body += [replace(row(n, "", block.columns)[0], spare=True) for n in empty]
    return [headings, *(replace(flowable, continued=headings) for flowable in body)]


def _abreast(parts: Sequence[tuple[float, Flowable]]) -> Flowable:
    def paint(painter: QPainter) -> None:
        for left, part in parts:
            part.paint_at(painter, left, 0)

    return Flowable(max(part.height for _, part in parts), paint, spare=all(part.spare for _, part in parts))


def _label(cell: Cell) -> str:
    return tr("{label} (secret)", label=cell.label) if cell.secret else cell.label


def _tiles(row: Sequence[Placed], width: float) -> Flowable:
    inset = (width - (row[-1].left + row[-1].width) * PT) / 2
    fonts = (pen.shrunk(_label(place.cell), pen.display(10.5), place.width * PT) for place in row)
    font = min(fonts, key=QFont.pixelSize)

    def paint(painter: QPainter) -> None:
        for place in row:
            middle = inset + (place.left + place.width / 2) * PT
            write(painter, middle, 16 * PT, _label(place.cell), font, align=0.5)
            across = min(place.width - 6, 104 if isinstance(place.cell, GaugeCell) else 54) * PT
            _paint_tile(painter, place.cell, QRectF(middle - across / 2, 21 * PT, across, 32 * PT))

    return Flowable(_TILE + 5 * PT * any(isinstance(place.cell, GaugeCell) for place in row), paint)


def _paint_tile(painter: QPainter, cell: Cell, frame: QRectF) -> None:
    binding = Binding(cell.key)
    match cell:
        case GaugeCell():
            box(painter, frame)
            middle = frame.center().x()
            painter.drawLine(QLineF(middle - 6 * PT, frame.bottom(), middle + 6 * PT, frame.top()))
            now, full = QRectF(frame), QRectF(frame)
            now.setRight(middle - 6 * PT)
            full.setLeft(middle + 6 * PT)
            # What changes in play is left for the pencil while it is at its maximum.
            left = "" if cell.value.now == cell.full.now and not is_form(painter) else written(cell.value.now)
            entry(painter, now, left, serif(17), name=tr("{score} now", score=cell.label), align=0.5, binding=binding)
            most = Binding(part_key(cell.key, "max"))
            entry(painter, full, written(cell.full.now), serif(19, bold=True), name=cell.label, align=0.5, binding=most)
            for room, words in ((now, tr("now")), (full, tr("max"))):
                write(
                    painter,
                    room.center().x(),
                    frame.bottom() + 7 * PT,
                    words,
                    serif(8, italic=True),
                    ink=GREY,
                    align=0.5,
                )
        case DieCell() if cell.sides is not None and not is_form(painter):
            paint_die(
                painter,
                frame.adjusted(0, -2 * PT, 0, 2 * PT),
                cell.sides,
                cell.text,
                fill=None,
                edge=BLACK,
                ink=BLACK,
            )
        case NumberCell(derived=True):
            pen.outline(painter, GREY, 0.5)
            painter.drawRoundedRect(frame, frame.height() / 2, frame.height() / 2)
            entry(
                painter,
                frame.adjusted(5 * PT, 0, -5 * PT, 0),
                cell.text,
                serif(19, bold=True),
                name=cell.label,
                align=0.5,
            )
        case _:
            pen.figure_box(painter, frame, cell.text, name=cell.label, points=19, binding=binding)


def _line(cell: Cell, width: float) -> list[Flowable]:
    """A cell as its label and then its value, which runs on to further lines if it must."""
    label, binding = _label(cell), Binding(cell.key)
    if isinstance(cell, TextCell) and cell.multiline:
        font = pen.shrunk(label, serif(10.5, italic=True), width)
        head = Flowable(17 * PT, lambda p: write(p, 0, 15 * PT, label, font, ink=GREY), keep_with_next=True)
        lines = _words(cell.text, cell.label, width, binding, ruled=True) if cell.text else []
        return [head, *lines, *lists.ruled(cell.lines - len(lines), width, binding)]
    if isinstance(cell, CheckCell):

        def paint_check(painter: QPainter) -> None:
            box(painter, QRectF(0, 6 * PT, BOX, BOX), crossed=cell.value.now, name=cell.label, binding=binding)
            write(painter, BOX + 5 * PT, BASELINE, label, pen.shrunk(label, serif(), width - BOX - 5 * PT))

        return [Flowable(LINE, paint_check)]
    short = isinstance(cell, NumberCell | DieCell | TrackCell)
    room = min(_column_width(cell, [cell]), 0.75 * width) if short else 0.5 * width
    font = pen.shrunk(label, serif() if short else serif(10.5, italic=True), width - room)
    left = width - room if short else pen.width_of(label, font) + 2 * PT

    def paint_label(painter: QPainter) -> None:
        write(painter, 0, BASELINE, label, font, ink=BLACK if short else GREY)

    ruled = Flowable(LINE, lambda painter: rule(painter, 0, width, LINE))
    first, *rest = (_abreast([(0, ruled), (left, part)]) for part in _in_column(cell, width - left, binding))
    return [_abreast([(0, first), (0, Flowable(LINE, paint_label))]), *rest]


def _column_width(column: Cell, cells: Sequence[Cell]) -> float:
    """How much room these values of one field would like."""
    match column:
        case TrackCell() if (
            boxes := max(c.boxes for c in (column, *cells) if isinstance(c, TrackCell))
        ) <= MOST_BOXES_DRAWN:
            needed: float = boxes * BOX_PITCH * PT
        case NumberCell() | DieCell() | CheckCell():
            needed = 26 * PT
        case GaugeCell() | TrackCell():
            needed = 44 * PT
        case _:
            needed = min(220 * PT, max([80 * PT, *(pen.width_of(cell.text[:200], serif()) + PT for cell in cells)]))
    return needed + 2 * _PAD


def _in_column(cell: Cell, width: float, binding: Binding) -> list[Flowable]:
    """A cell's value alone."""

    def paint_boxes(count: int, marked: int, painter: QPainter) -> None:
        pitch = min(BOX_PITCH * PT, (width - _PAD) / max(1, count))
        side, left = pitch * BOX / (BOX_PITCH * PT), (width - count * pitch) / 2
        for n in range(count):
            place = QRectF(left + n * pitch + (pitch - side) / 2, 11 * PT - side / 2, side, side)
            box(painter, place, crossed=n < marked, name=cell.label, binding=binding)

    def paint_figure(painter: QPainter) -> None:
        room = QRectF(PT, 2 * PT, width - 2 * PT, LINE - 2 * PT)
        entry(
            painter,
            room,
            cell.text,
            serif(12, bold=True),
            name=cell.label,
            align=0.5,
            baseline=BASELINE,
            binding=binding,
        )

    match cell:
        case CheckCell():
            return [Flowable(LINE, partial(paint_boxes, 1, cell.value.now))]
        case TrackCell() if cell.boxes <= MOST_BOXES_DRAWN:
            return [Flowable(LINE, partial(paint_boxes, cell.boxes, cell.value.now))]
        case NumberCell() | DieCell() | GaugeCell() | TrackCell():
            return [Flowable(LINE, paint_figure)]
    return [_abreast([(_PAD, line)]) for line in _words(cell.text, cell.label, width - _PAD, binding)]


def _words(words: str, name: str, width: float, binding: Binding, *, ruled: bool = False) -> list[Flowable]:
    def paint(line: str, ending: str, painter: QPainter) -> None:
        room, ending = QRectF(0, 0, width, LINE), ending or "\n" * ruled
        entry(painter, room, line, serif(), name=name, baseline=BASELINE, ending=ending, binding=binding)
        if ruled and not is_form(painter):
            rule(painter, 0, width, LINE)

    plain = "\n".join(map(plain_words, words.splitlines()))
    return [Flowable(LINE, partial(paint, *line)) for line in pen.with_endings(plain, serif(), width - PT)]
