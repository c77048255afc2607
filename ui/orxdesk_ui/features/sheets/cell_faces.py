"""The two looks of a cell in a section: a tile for a score, and a labelled line for the rest."""

from functools import cache, cached_property, lru_cache

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QFont, QFontMetrics, QPainter

from orxdesk.rules.markup.redaction import hidden_spans
from orxdesk.rules.markup.secret_names import SecretNames
from orxdesk.sheets.blocks import Cell
from orxdesk.sheets.cells import CheckCell, DieCell, GaugeCell, NumberCell, TextCell, TrackCell
from orxdesk.text import tr
from orxdesk_ui.features.sheets import cell_painting as painting
from orxdesk_ui.features.sheets.cell_painting import CENTRE, LEFT, NOTHING, RIGHT, paint_text
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px, sans, title
from orxdesk_ui.theme.icons import icon, paint_icon
from orxdesk_ui.widgets.markdown.inline import InlineDocument, has_markup
from orxdesk_ui.widgets.markdown.rendered_view import paint_document
from orxdesk_ui.widgets.score_bar import paint_bar

LINE_HEIGHT = 30
_font = cache(sans)
"""Shared, so that a line that was laid out before is found without comparing fonts."""


class Face:
    """A cell as it is drawn at one width. `value` is where its value stands, and where its editor opens."""

    height: int
    value: QRect
    inside: QRect
    """All that another value can change."""

    def __init__(self, cell: Cell, width: int) -> None:
        self.cell, self.width = cell, width

    def paint(self, painter: QPainter, area: QRect, *, hovered: bool, focused: bool) -> None:
        """Paint every pixel of `area`."""
        raise NotImplementedError

    def suits(self, cell: Cell) -> bool:
        """Whether it can show this cell, with its parts where they are."""
        return cell == self.cell

    def _paint_secret_sign(self, painter: QPainter, left: float, top: float) -> None:
        if self.cell.secret:
            paint_icon(painter, "eye-off-outline", QRectF(left, top, px(12), px(12)), colour("accent"))


class Tile(Face):
    """A score under its name. A gauge also has its maximum, a bar, and a minus and a plus at its sides."""

    def __init__(self, cell: Cell, width: int) -> None:
        super().__init__(cell, width)
        self.height = px(72)
        self.value = QRect(px(6), px(27), width - px(12), px(38))
        self.inside = QRect(px(4), px(24), width - px(8), px(44))
        self.full = self.bar = self.minus = self.plus = QRect()
        if isinstance(cell, GaugeCell):
            half, top, tall = min(px(58), width // 2 - px(28)), px(24), px(29)
            self.value = QRect(width // 2 - half, top, half, tall)
            self.full = QRect(width // 2, top, half, tall)
            self.bar = QRect(px(10), px(55), width - px(20), px(9))
            self.minus, self.plus = (QRect(left, top + px(3), px(22), px(22)) for left in (px(5), width - px(27)))

    def suits(self, cell: Cell) -> bool:
        return _frame_of(cell) == _frame_of(self.cell)

    def paint(self, painter: QPainter, area: QRect, *, hovered: bool, focused: bool) -> None:
        cell, derived = self.cell, _is_derived(self.cell)
        ground = colour("hover" if derived else "field")
        if self.inside.contains(area):
            painter.fillRect(area, ground)
        else:
            painter.fillRect(area, colour("card"))
            painter.setPen(colour("accent" if focused else "ghost" if hovered and not derived else "line"))
            painter.setBrush(ground)
            painter.drawRoundedRect(QRectF(0.5, 0.5, self.width - 1, self.height - 1), 7, 7)
            name = QRect(px(5), px(5), room := self.width - px(10), px(20))
            paint_text(painter, name, cell.label, _name_font(cell.label, room), "text", CENTRE)
            self._paint_secret_sign(painter, self.width - px(16), px(4))
        if isinstance(cell, GaugeCell):
            self._paint_gauge(painter, cell, "text" if hovered or focused else "ghost")
        elif isinstance(cell, DieCell):
            painting.paint_die_cell(painter, QRectF(self.value.adjusted(0, -2, 0, 2)), cell)
        elif isinstance(cell, NumberCell) and cell.problem:
            painting.paint_problem(painter, self.value)
        else:
            font = _font(24 if len(cell.text) < 5 else 15, bold=True)
            paint_text(painter, self.value, cell.text or NOTHING, font, "text" if cell.text else "ghost", CENTRE)

    def _paint_gauge(self, painter: QPainter, cell: GaugeCell, steppers: str) -> None:
        now, full = (NOTHING if each.now is None else str(each.now) for each in (cell.value, cell.full))
        paint_text(
            painter,
            self.value.adjusted(0, 0, -px(3), 0),
            now,
            _font(21 if len(now) < 4 else 13, bold=True),
            "text",
            RIGHT,
        )
        if cell.problem:
            painting.paint_problem(painter, self.full)
        else:
            paint_text(painter, self.full.adjusted(px(2), px(4), 0, 0), tr("of {n}", n=full), _font(), "muted", LEFT)
        left, most = cell.value.now or 0, cell.full.now or 0
        paint_bar(painter, QRectF(self.bar), max(0, left), most, "own" if left >= most else "hurt", notched=True)
        if cell.value.change:
            for name, rect in (("minus", self.minus), ("plus", self.plus)):
                icon(name, steppers).paint(painter, rect.adjusted(px(3), px(3), -px(3), -px(3)))


def _is_derived(cell: Cell) -> bool:
    return isinstance(cell, NumberCell) and cell.derived


def _frame_of(cell: Cell) -> tuple[object, ...]:
    """What a tile shows outside its `inside`, and what places its parts."""
    return type(cell), cell.label, cell.secret, _is_derived(cell)


@lru_cache(maxsize=512)
def _name_font(name: str, room: int) -> QFont:
    return next((f for f in map(title, (13, 11)) if QFontMetrics(f).horizontalAdvance(name) <= room), title(10))


class Line(Face):
    """A label and a value on a ruled line. Text wraps, and is read as in the journal."""

    def __init__(self, cell: Cell, width: int, names: SecretNames) -> None:
        super().__init__(cell, width)
        self.height, self._names = px(LINE_HEIGHT), names
        label = painting.text_width(cell.label) + px(18 if cell.secret else 2)
        if isinstance(cell, CheckCell):
            self.value = QRect(0, 0, painting.value_width(cell), self.height)
            self._label = QRect(self.value.right() + px(6), 0, width - self.value.right() - px(6), self.height)
        elif isinstance(cell, TextCell) and cell.multiline:
            self._label = QRect(2, 0, width, px(26))
            self.value = QRect(2, px(24), width - 4, px(24) * min(cell.lines, 2))
        else:
            short = isinstance(cell, NumberCell | DieCell | TrackCell)
            left = (
                max(width // 4, width - painting.value_width(cell))
                if short
                else min(max(label + px(8), px(84)), width // 2)
            )
            self._label, self.value = QRect(2, 0, left - 2, self.height), QRect(left, 0, width - left, self.height)
        if self.document:
            self.value.setHeight(max(self.value.height(), round(self.document.size().height()) + 2 * self._text_top))
        self.height = max(self.height, self.value.bottom() + 1)
        self.inside = QRect(0, 0, width, self.height)

    @cached_property
    def document(self) -> InlineDocument | None:
        """The text laid out, unless it is one plain line that fits."""
        cell, text = self.cell, self.cell.text
        if not (isinstance(cell, TextCell) and text):
            return None
        long = cell.multiline or len(text) > 200 or painting.text_width(text) > self.value.width()
        if not (long or has_markup(text) or "{+" in text or hidden_spans(text, self._names)):
            return None
        document = InlineDocument(text, sans(), self._names)
        document.setTextWidth(self.value.width())
        return document

    @property
    def text_origin(self) -> QPoint:
        return self.value.topLeft() + QPoint(0, self._text_top)

    @property
    def _text_top(self) -> int:
        return px(4 if self.value.top() else 7)

    def paint(self, painter: QPainter, area: QRect, *, hovered: bool, focused: bool) -> None:
        cell = self.cell
        painter.fillRect(area, colour("card"))
        if hovered or focused:
            painter.setPen(colour("accent" if focused else "hover"))
            painter.setBrush(colour("field" if focused else "hover"))
            painter.drawRoundedRect(QRectF(0.5, 0.5, self.width - 1, self.height - 1), 4, 4)
        else:
            painter.fillRect(0, self.height - 1, self.width, 1, colour("line"))
        label = self._label.adjusted(0, 0, -px(16) * cell.secret, 0)
        short = isinstance(cell, CheckCell | NumberCell | DieCell | TrackCell)
        paint_text(painter, label, cell.label, _font(), "text" if short else "muted", LEFT)
        end = label.left() + min(label.width(), painting.text_width(cell.label))
        self._paint_secret_sign(painter, end + 2, label.center().y() - px(5))
        if self.document:
            paint_document(painter, self.document, QRect(self.text_origin, self.value.size()))
        elif not (isinstance(cell, TextCell) and cell.multiline):
            painting.paint_value(painter, self.value, cell)
