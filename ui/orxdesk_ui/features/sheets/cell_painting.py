"""How a cell's value is drawn on screen, in a section's line or in a list's column."""

from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QFontMetricsF, QPainter, QPen, QStaticText

from orxdesk.sheets.blocks import Cell
from orxdesk.sheets.cell_layout import MOST_BOXES_DRAWN
from orxdesk.sheets.cells import CheckCell, ChoiceCell, DieCell, GaugeCell, LinkCell, NumberCell, TrackCell
from orxdesk_ui.theme.colours import colour, colours
from orxdesk_ui.theme.fonts import px, sans
from orxdesk_ui.theme.icons import paint_icon
from orxdesk_ui.widgets.dice.die import paint_die

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
NOTHING = "–"
_BOX_PITCH = 19
_LONGEST_LINE = 500


def paint_text(painter: QPainter, rect: QRect, text: str, font: QFont, tint: str, align: Qt.AlignmentFlag) -> None:
    """Draw one line, cut short if it does not fit."""
    corner, line = _laid_out(text[:_LONGEST_LINE], font, rect.getRect(), align)
    painter.setFont(font)
    painter.setPen(_pen(getattr(colours(), tint)))
    painter.drawStaticText(corner, line)


@cache
def _pen(code: str) -> QPen:
    return QPen(QColor.fromString(code))


@lru_cache(maxsize=2048)
def _laid_out(text: str, font: QFont, rect: tuple[int, ...], align: Qt.AlignmentFlag) -> tuple[QPointF, QStaticText]:
    """Where a line begins, and the line. Shaping text costs several times as much as drawing it."""
    (left, top, width, height), metrics = rect, QFontMetricsF(font)
    line = QStaticText(fitted := metrics.elidedText(text, Qt.TextElideMode.ElideRight, width))
    line.setTextFormat(Qt.TextFormat.PlainText)
    spare = 0 if align == LEFT else width - metrics.horizontalAdvance(fitted)
    return QPointF(left + (spare / 2 if align == CENTRE else spare), top + (height - metrics.height()) / 2), line


@lru_cache(maxsize=1024)
def text_width(text: str, *, bold: bool = False) -> int:
    return QFontMetrics(sans(bold=bold)).horizontalAdvance(text[:200]) + 2


def value_width(cell: Cell) -> int:
    """How much room `paint_value` would like."""
    match cell:
        case TrackCell() if cell.boxes <= MOST_BOXES_DRAWN:
            return px(_BOX_PITCH) * cell.boxes
        case CheckCell():
            return px(_BOX_PITCH)
        case NumberCell() | GaugeCell() | DieCell() | TrackCell():
            return max(px(38), text_width(cell.text, bold=True) + px(8))
    return min(px(260), max(px(90), text_width(cell.text) + px(24)))


def box_rects(count: int, rect: QRect) -> list[QRectF]:
    """The places of so many boxes, centred in `rect` and shrunk if it is too narrow."""
    pitch = min(px(_BOX_PITCH), rect.width() / max(1, count))
    left, top = rect.left() + (rect.width() - count * pitch) / 2, rect.top() + (rect.height() - pitch) / 2
    return [QRectF(left + n * pitch, top, pitch, pitch) for n in range(count)]


def box_at(cell: TrackCell, rect: QRect, x: float) -> int | None:
    boxes = box_rects(cell.boxes, rect) if cell.boxes <= MOST_BOXES_DRAWN else []
    return next((n for n, box in enumerate(boxes) if box.left() <= x < box.right()), None)


def paint_value(painter: QPainter, rect: QRect, cell: Cell) -> None:
    match cell:
        case CheckCell():
            _paint_box(painter, box_rects(1, rect)[0], cell.value.now, "check")
        case TrackCell() if cell.boxes <= MOST_BOXES_DRAWN:
            for n, box in enumerate(box_rects(cell.boxes, rect)):
                _paint_box(painter, box, n < cell.value.now, "close")
        case DieCell() if cell.sides is not None:
            paint_die_cell(painter, QRectF(rect), cell)
        case NumberCell() | GaugeCell() if cell.problem:
            paint_problem(painter, rect)
        case NumberCell() | GaugeCell() | DieCell() | TrackCell():
            paint_text(painter, rect, cell.text or NOTHING, sans(bold=True), "text" if cell.text else "ghost", CENTRE)
        case ChoiceCell():
            words = rect.adjusted(0, 0, -px(16), 0)
            paint_text(painter, words, cell.text or NOTHING, sans(), "text" if cell.text else "ghost", LEFT)
            arrow = QRectF(words.right() + 2, rect.center().y() - px(6), px(14), px(14))
            paint_icon(painter, "chevron-down", arrow, colour("muted"))
        case _:
            tint = "ghost" if not cell.text else "accent" if isinstance(cell, LinkCell) else "text"
            paint_text(painter, rect, " ".join(cell.text.splitlines()) or NOTHING, sans(), tint, LEFT)


def paint_die_cell(painter: QPainter, rect: QRectF, cell: DieCell) -> None:
    if cell.sides is not None:
        edge = colour("own").darker(130)
        paint_die(painter, rect, cell.sides, cell.text, fill=colour("own"), edge=edge, ink=colour("on_die"))
    else:
        paint_die(painter, rect, 20, NOTHING, fill=None, edge=colour("line"), ink=colour("ghost"))


def paint_problem(painter: QPainter, rect: QRect) -> None:
    """The sign of a formula that has no value. The cell's tooltip says why."""
    sign = QRectF(0, 0, px(18), px(18))
    sign.moveCenter(QRectF(rect).center())
    paint_icon(painter, "alert-outline", sign, colour("bad"))


def _paint_box(painter: QPainter, room: QRectF, marked: bool, sign: str) -> None:
    box = room.adjusted(*(room.width() * share for share in (0.12, 0.12, -0.12, -0.12)))
    painter.setPen(colour("accent" if marked else "ghost"))
    painter.setBrush(colour("accent" if marked else "field"))
    painter.drawRoundedRect(box, 3, 3)
    if marked:
        paint_icon(painter, sign, box, colour("on_accent"))
