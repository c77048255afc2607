"""A `BoardSummary`, drawn large enough to read from across a room."""

import math
from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from sqlalchemy import Connection

from orxdesk.text import one_line, tr
from orxdesk_ui.features.players.board_summary import BoardSummary, DiceGroup, Seat
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import SANS, SERIF, TITLE, face
from orxdesk_ui.widgets.dice.dice_view import DieFace, paint_face
from orxdesk_ui.widgets.markdown.inline import plain_words
from orxdesk_ui.widgets.slide import CANVAS, CENTRED, LEFT, RIGHT, ScaledSlide, write

_MARGIN, _GAP = 36, 14
_TITLE, _TRAYS, _NEWS = 84, 132, 80
_ACROSS, _MOST_ROWS = 7, 3


class BoardSlide(ScaledSlide):
    def __init__(self, describe: Callable[[Connection], BoardSummary]) -> None:
        super().__init__()
        self._describe = describe
        self.board_summary = BoardSummary()

    def read(self, db: Connection, entity_id: int | None) -> None:
        self.board_summary = self._describe(db)
        self.setAccessibleDescription(str(self.board_summary))
        self.update()

    def draw(self, painter: QPainter) -> None:
        board = self.board_summary
        free = QRectF(_MARGIN, 12, CANVAS.width() - 2 * _MARGIN, CANVAS.height() - 28)
        heading = _cut_top(free, _TITLE - _GAP)
        write(painter, heading.adjusted(0, 0, -520, 0), board.title, face(TITLE, 54), align=LEFT)
        write(painter, heading.adjusted(heading.width() - 500, 0, 0, 0), board.place, face(SANS, 30), "muted", RIGHT)
        if rolling := bool(board.stakes or board.hands or board.verdict):
            _draw_news(painter, _cut_bottom(free, _NEWS), one_line(plain_words(board.news)), LEFT, 32)
        if board.trays:
            for tray, rect in _side_by_side(board.trays, _cut_top(free, _TRAYS)):
                _draw_tray(painter, rect, tray)
        for seats in reversed(_rows(board.sides)):
            row = _cut_bottom(free, 166 if any(seat.dice for seat in seats) else 112)
            width = min(440, (row.width() + _GAP) / len(seats))
            left = row.center().x() - (width * len(seats) - _GAP) / 2
            for n, seat in enumerate(seats):
                _draw_seat(painter, QRectF(left + n * width, row.top(), width - _GAP, row.height()), seat)
        _draw_card(painter, free)
        if rolling:
            _draw_roll(painter, free.adjusted(20, 10, -20, -10), board)
        else:
            news = one_line(plain_words(board.news)) or tr("Waiting for the first roll")
            _draw_news(painter, free.adjusted(60, 10, -60, -10), news, CENTRED, 48)


def _cut_top(free: QRectF, height: float) -> QRectF:
    cut = QRectF(free.left(), free.top(), free.width(), height)
    free.setTop(cut.bottom() + _GAP)
    return cut


def _cut_bottom(free: QRectF, height: float) -> QRectF:
    cut = QRectF(free.left(), free.bottom() - height, free.width(), height)
    free.setBottom(cut.top() - _GAP)
    return cut


def _side_by_side(groups: Sequence[DiceGroup], row: QRectF) -> Iterator[tuple[DiceGroup, QRectF]]:
    left, unit = row.left(), (row.width() + _GAP) / sum(group.share for group in groups)
    for group in groups:
        yield group, QRectF(left, row.top(), unit * group.share - _GAP, row.height())
        left += unit * group.share


def _rows(sides: Sequence[Sequence[Seat]]) -> list[Sequence[Seat]]:
    """Arrange each side's seats in rows. If they do not fit, those who are out are dropped first, then the last."""
    rows: list[Sequence[Seat]] = []
    sides = [side for side in sides if side]
    for n, side in enumerate(sides):
        has_dice = any(seat.dice for seat in side)
        spare = _MOST_ROWS - len(rows) - (len(sides) - n - 1)
        count = 1 if has_dice else min(spare, math.ceil(len(side) / _ACROSS))
        room = _ACROSS * count + 3 * has_dice
        if len(side) > room:
            shown = sorted(side, key=lambda seat: (not seat.lit, seat.out))[: room - 1]
            side = [*shown, Seat(name=f"+{len(side) - len(shown)}")]
        across = math.ceil(len(side) / count)
        rows += [side[start : start + across] for start in range(0, len(side), across)]
    return rows


def _draw_card(painter: QPainter, rect: QRectF, *, lit: bool = False) -> None:
    painter.setPen(QPen(colour("accent" if lit else "line"), 4 if lit else 2))
    painter.setBrush(colour("card"))
    painter.drawRoundedRect(rect, 14, 14)


def _draw_dice(painter: QPainter, rect: QRectF, dice: Sequence[DieFace], largest: float, caption: int = 0) -> None:
    """`caption` is the size of the words under each die, if there is to be room for any."""
    under = caption * 1.25 * any(die.caption for die in dice)
    cell = min(rect.width() / max(1, len(dice)), largest * (1.7 if under else 1.2))
    size = min(largest, cell - 4, rect.height() - under)
    left, top = rect.center().x() - cell * len(dice) / 2, rect.center().y() - (size + under) / 2
    for n, die in enumerate(dice):
        body = QRectF(left + n * cell + (cell - size) / 2, top, size, size)
        paint_face(painter, body, die)
        if die.count > 1:
            write(
                painter,
                body.adjusted(0, size * 0.7, size * 0.2, 0),
                f"×{die.count}",
                face(SANS, 26, bold=True),
                align=RIGHT,
            )
        if under:
            write(
                painter, QRectF(left + n * cell + 2, body.bottom(), cell - 4, under), die.caption, face(SANS, caption)
            )


def _draw_tray(painter: QPainter, rect: QRectF, tray: DiceGroup) -> None:
    _draw_card(painter, rect)
    write(
        painter,
        QRectF(rect.left(), rect.top() + 6, rect.width(), 32),
        tray.title.upper(),
        face(SANS, 22, bold=True),
        "muted",
    )
    inside = rect.adjusted(14, 40, -14, -8)
    _draw_dice(painter, inside, tray.dice, 84)
    write(painter, inside, tray.text, face(SANS, 40, bold=True))


def _draw_seat(painter: QPainter, rect: QRectF, seat: Seat) -> None:
    _draw_card(painter, rect, lit=seat.lit)
    free, name = rect.adjusted(10, 6, -10, -6), face(TITLE, 32)
    name.setStrikeOut(seat.out)
    lines = [(seat.figures, "text"), (seat.state, "bad")]
    for text, tint in reversed([line for line in lines if line[0]]):
        write(painter, QRectF(free.left(), free.bottom() - 30, free.width(), 30), text, face(SANS, 25), tint)
        free.setBottom(free.bottom() - 30)
    if seat.dice:
        _draw_dice(painter, free.adjusted(0, 38, 0, 0), seat.dice, 64, caption=17)
        free.setHeight(38)
    write(painter, free, seat.name, name, "muted" if seat.out else "text")


def _draw_news(painter: QPainter, rect: QRectF, news: str, align: Qt.AlignmentFlag, largest: int) -> None:
    flags = align | Qt.TextFlag.TextWordWrap
    for size in range(largest, 19, -4):
        painter.setFont(face(SANS, size))
        if painter.boundingRect(rect, flags, news).height() <= rect.height():
            break
    painter.setPen(colour("text"))
    painter.drawText(rect, flags, news)


def _draw_roll(painter: QPainter, free: QRectF, board: BoardSummary) -> None:
    if board.stakes:
        write(
            painter,
            _cut_top(free, 46) if board.hands else free,
            plain_words(board.stakes),
            face(SERIF, 44, italic=True),
        )
    if board.verdict:
        write(painter, _cut_bottom(free, 50), board.verdict, face(SANS, 46, bold=True), board.tint)
    for hand, rect in _side_by_side(board.hands, free) if board.hands else ():
        if hand.title:
            write(painter, _cut_top(rect, 34), hand.title, face(TITLE, 34))
        _draw_dice(painter, rect, hand.dice, 150, caption=24)
        write(painter, rect, hand.text, face(SANS, int(min(110, max(30, rect.height() * 0.8))), bold=True))
