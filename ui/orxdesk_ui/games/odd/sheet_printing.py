"""The Into the Odd sheet's own blocks on paper."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from orxdesk.games.odd.rules.weapons import format_dice
from orxdesk.games.odd.sheets.blocks import Gauge, Gauges, Switches, WeaponRow, Weapons
from orxdesk.sheets.slots import Binding, key_of, part_key
from orxdesk.text import tr
from orxdesk_ui.games.odd.gauges import shield_shape
from orxdesk_ui.printing import pen
from orxdesk_ui.printing.blocks import flowables, titled
from orxdesk_ui.printing.book_record import figure_row, out_of, record_block, run_in
from orxdesk_ui.printing.pen import BLACK, BOX, FAINT, GREY, LINE, PT, Flowable, box, entry, rule, serif, write
from orxdesk_ui.widgets.dice.die import paint_die

_ROW = 28 * PT
_TRACK = 20
_WEAPON_LINE = 25 * PT
_DRAWN_DICE = 2


@flowables.register
def _gauges(block: Gauges, width: float) -> list[Flowable]:
    def paint(painter: QPainter) -> None:
        for n, gauge in enumerate(block.gauges):
            _paint_gauge(painter, gauge, n * _ROW + 3 * PT, width - 66 * PT)
        shield = QRectF(width - 51 * PT, 26 * PT, 50 * PT, 58 * PT)
        painter.setPen(QPen(BLACK, 1.1 * PT))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPath(shield_shape(shield))
        room = shield.adjusted(8 * PT, 12 * PT, -8 * PT, -18 * PT)
        armour = pen.written(block.armour.now)
        entry(painter, room, armour, serif(22, bold=True), name=tr("Armour"), align=0.5, binding=Binding("armour"))
        write(painter, shield.center().x(), 99 * PT, tr("Armour"), pen.display(10), align=0.5)

    return titled(block, width, [Flowable(len(block.gauges) * _ROW + 3 * PT, paint)])


def _paint_gauge(painter: QPainter, gauge: Gauge, top: float, right: float) -> None:
    """Its maximum in a box, then a ring for each point, to be crossed off from the right."""
    now, full = gauge.now.now, gauge.full.now
    write(painter, 0, top + 14 * PT, gauge.label, pen.display(14))
    write(painter, 0, top + 24 * PT, gauge.caption, serif(9, italic=True), ink=GREY)
    frame = QRectF(60 * PT, top + 2 * PT, 32 * PT, 24 * PT)
    pen.figure_box(painter, frame, full, name=gauge.label, binding=Binding(part_key(gauge.label, "max")))
    pitch = (right - 100 * PT) / _TRACK
    if now is not None and full is not None and not now <= full <= _TRACK:
        room = QRectF(102 * PT, top + 6 * PT, right - 102 * PT, 20 * PT)
        name = tr("{score} now", score=gauge.label)
        entry(painter, room, tr("now {n}", n=now), serif(11), name=name, binding=Binding(gauge.label))
        rule(painter, 102 * PT, right, top + 26 * PT)
        return
    for point in range(1, _TRACK + 1):
        centre, had = QPointF(100 * PT + (point - 0.5) * pitch, top + 14 * PT), point <= (full or 0)
        painter.setPen(QPen(BLACK if had else FAINT, (0.8 if had else 0.3) * PT))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(centre, 7.3 * PT, 7.3 * PT)
        cross = QRectF(centre.x() - 6.5 * PT, centre.y() - 6.5 * PT, 13 * PT, 13 * PT)
        lost = tr("{score} point {n} lost", score=gauge.label, n=point)
        pen.tick(painter, cross, had and point > (now or 0), name=lost, binding=Binding(gauge.label, step=-had))
        ink = BLACK if had and point <= (now or 0) else GREY if full is None else FAINT
        write(painter, centre.x(), centre.y() + 2.8 * PT, str(point), serif(9, bold=had), ink=ink, align=0.5)


@flowables.register
def _switches(block: Switches, width: float) -> list[Flowable]:
    pitch = width / len(block.switches)

    def paint(painter: QPainter) -> None:
        for n, switch in enumerate(block.switches):
            place = QRectF(n * pitch, 8 * PT, BOX, BOX)
            box(painter, place, crossed=switch.on.now, name=switch.label, binding=Binding(switch.label))
            write(painter, n * pitch + BOX + 5 * PT, 17 * PT, switch.label, serif(11))

    warning = Flowable(14 * PT, lambda painter: write(painter, 0, 12 * PT, block.warning, serif(10, italic=True)))
    return [Flowable(19 * PT, paint), *([warning] if block.warning else [])]


@flowables.register
def _weapons(block: Weapons, width: float) -> list[Flowable]:
    left, middle = (_DRAWN_DICE * 25 + 10) * PT, width * 0.56

    def paint(
        line: int, dice: tuple[int, ...], name: str, detail: str, height: float, last: bool, painter: QPainter
    ) -> None:
        for n, size in enumerate(dice):
            rect = QRectF(n * 25 * PT, PT, 23 * PT, 23 * PT)
            paint_die(painter, rect, size, f"d{size}", fill=None, edge=BLACK, ink=BLACK)
        baseline, start = height - 8 * PT, left if name else 0
        room = QRectF(start, 3 * PT, middle - start - PT, height - 3 * PT)
        entry(painter, room, name, serif(), baseline=baseline, binding=Binding(key_of(block), line))
        room, effect = QRectF(middle, 3 * PT, width - middle, height - 3 * PT), Binding(key_of(block), line, "effect")
        entry(painter, room, detail, serif(italic=True), name=tr("Effect"), align=1, baseline=baseline, binding=effect)
        if last:
            rule(painter, 0, width, height)

    def lines(line: int, weapon: WeaponRow) -> list[Flowable]:
        dice, details = weapon.dice.now, [weapon.effect.now, *weapon.marks]
        if len(dice) > _DRAWN_DICE:
            details, dice = [format_dice(dice), *details], ()
        names = pen.wrapped(weapon.name.now, serif(), middle - left - BOX)
        rest = pen.wrapped(", ".join(filter(None, details)), serif(italic=True), width - middle)
        count = max(len(names), len(rest))
        names, rest = (texts + [""] * (count - len(texts)) for texts in (names, rest))
        heights = [_WEAPON_LINE, *[LINE] * (count - 1)]
        return [
            Flowable(height, partial(paint, line, () if n else dice, names[n], rest[n], height, n == count - 1))
            for n, height in enumerate(heights)
        ]

    body = [flowable for each in enumerate(block.rows) for flowable in lines(*each)]
    empty = [partial(paint, n, (), "", "", _WEAPON_LINE, True) for n in range(len(body), block.lines)]
    return titled(block, width, body + [Flowable(_WEAPON_LINE, each, spare=True) for each in empty])


@record_block.register
def _gauges_record(block: Gauges, width: float) -> list[Flowable]:
    figures = [(gauge.label, out_of(gauge.now.now, gauge.full.now)) for gauge in block.gauges]
    return figure_row([*figures, (tr("Armour"), block.armour.now)], width)


@record_block.register
def _weapons_record(block: Weapons, width: float) -> list[Flowable]:
    def words(weapon: WeaponRow) -> str:
        details = filter(None, (format_dice(weapon.dice.now), weapon.effect.now, *weapon.marks))
        return f"{weapon.name.now} ({', '.join(details)})"

    return run_in(block.title, "; ".join(map(words, block.rows)), width)
