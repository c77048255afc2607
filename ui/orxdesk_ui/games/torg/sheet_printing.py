"""The blocks that only a Torg sheet has, on paper."""

from functools import partial
from itertools import groupby, zip_longest

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from orxdesk.games.torg.rules.glossary import WOUND_LEVELS
from orxdesk.games.torg.sheets.blocks import Axioms, BonusLine, Condition, GearAndDeeds, GearItems, SkillLine, Skills
from orxdesk.sheets.blocks import Figures, Item, Value
from orxdesk.sheets.slots import Binding, key_of, part_key
from orxdesk.text import tr
from orxdesk.values import replace
from orxdesk_ui.printing import lists, pen
from orxdesk_ui.printing.blocks import flowables, titled
from orxdesk_ui.printing.book_record import record_block, run_in
from orxdesk_ui.printing.pen import BLACK, BOX, GREY, LINE, PT, Flowable, box, entry, rule, serif, write
from orxdesk_ui.theme.icons import paint_icon

_SKILL_COLUMNS = 4
_SKILL_LINE = 13.2 * PT
_SHOCK_BOXES = 18
_SHORT_NOTES = 600


@flowables.register
def _skills(block: Skills, width: float) -> list[Flowable]:
    pitch = (width + 12 * PT) / _SKILL_COLUMNS
    across = pitch - 12 * PT
    flow: list[Flowable] = []
    for attribute, lines in groupby(block.lines, lambda line: line.attribute):
        heading = partial(write, x=0, baseline=11 * PT, text=attribute, font=pen.display(8.5))
        flow += [
            Flowable(_SKILL_LINE, heading, keep_with_next=True),
            *(s for line in lines for s in _skill(line, across)),
        ]
    depth = -(-len(flow) // _SKILL_COLUMNS)
    while any(flowable.keep_with_next for flowable in flow[depth - 1 :: depth]):
        depth += 1
    columns = [flow[start : start + depth] for start in range(0, len(flow), depth)]
    levels = [replace(pen.beside(level, pitch), keep_with_next=False) for level in zip_longest(*columns)]
    return titled(replace(block, note=tr("adds and value; the Tag Skill has a star")), width, levels)


def _skill(line: SkillLine, width: float) -> list[Flowable]:
    trained = bool(line.adds.now)
    font = serif(10, bold=trained)
    texts = pen.wrapped(line.name, font, width - 33 * PT)

    def paint(n: int, painter: QPainter) -> None:
        write(painter, 0, 10.5 * PT, texts[n], font, ink=BLACK if trained or line.value is None else GREY)
        if n < len(texts) - 1:
            return
        if line.tag:
            paint_icon(painter, "star", QRectF(pen.width_of(texts[n], font) + 2 * PT, 3 * PT, 8 * PT, 8 * PT), BLACK)
        for right, what, text in ((width - 17 * PT, tr("adds"), f"+{line.adds.now}"), (width, tr("value"), line.value)):
            rule(painter, right - 14 * PT, right, 12.5 * PT)
            room, figure = QRectF(right - 15 * PT, 1.5 * PT, 16 * PT, 11 * PT), serif(10.5, bold=right == width)
            binding = None if right == width else Binding(part_key(line.name, "adds"))
            entry(painter, room, str(text) * trained, figure, name=f"{line.name} {what}", align=0.5, binding=binding)

    return [Flowable(_SKILL_LINE, partial(paint, n)) for n in range(len(texts))]


@flowables.register
def _condition(block: Condition, width: float) -> list[Flowable]:
    harm, small = block.harm, serif(10, italic=True)
    boxes = min(harm.toughness or _SHOCK_BOXES, _SHOCK_BOXES)

    def paint(painter: QPainter) -> None:
        write(painter, 0, 19 * PT, tr("Wounds"), small, ink=GREY)
        for n, level in enumerate(WOUND_LEVELS[1:]):
            cell = QRectF((42 + n * 67) * PT, 7 * PT, 67 * PT, 18 * PT)
            box(painter, cell)
            place = QRectF(cell.left() + 5 * PT, 12 * PT, 8 * PT, 8 * PT)
            box(painter, place, crossed=harm.wounds.now > n, name=level, binding=Binding("wounds"))
            write(painter, cell.left() + 17 * PT, 19.5 * PT, level.capitalize(), pen.display(9))
        write(painter, 0, 42 * PT, tr("Shock"), small, ink=GREY)
        for n in range(boxes):
            box(
                painter,
                QRectF((42 + n * 15) * PT, 33 * PT, BOX + PT, BOX + PT),
                crossed=n < harm.shock.now,
                name=tr("Shock"),
                binding=Binding("shock"),
            )
        if max(harm.shock.now, harm.toughness or 0) > boxes:
            write(painter, (42 + boxes * 15) * PT, 42 * PT, f"{harm.shock.now}/{harm.toughness}", small)
        for n, (letter, mark) in enumerate((("K", harm.k), ("O", harm.o))):
            ring = QRectF((322 + n * 25) * PT, 6 * PT, 20 * PT, 20 * PT)
            pen.outline(painter, pen.FAINT)
            painter.drawEllipse(ring)
            pen.tick(painter, ring, mark.now, name=letter, shape="ring", binding=Binding(letter))
            write(painter, ring.center().x(), 20 * PT, letter, pen.display(11), align=0.5)
        for n, figure in enumerate(reversed(block.figures)):
            frame = QRectF(width - (54 + n * 64) * PT, 7 * PT, 54 * PT, 28 * PT)
            pen.figure_box(painter, frame, figure.value.now, name=figure.label, binding=Binding(figure.label))
            write(painter, frame.center().x(), 47 * PT, figure.label, small, ink=GREY, align=0.5)

    return titled(block, width, [Flowable(50 * PT, paint)])


@flowables.register
def _gear(block: GearItems, width: float) -> list[Flowable]:
    def line(n: int, name: str = "", damage: str = "", armour: str = "") -> lists.Line:
        def end(painter: QPainter) -> None:
            for left, what, figure in ((2 * PT, tr("Damage"), damage), (44 * PT, tr("Armour"), armour)):
                room = QRectF(left, 2 * PT, 28 * PT, LINE - 2 * PT)
                entry(painter, room, figure, serif(bold=True), name=what, align=0.5, baseline=lists.BASELINE)

        return lists.Line(name, 72 * PT, end, binding=Binding(key_of(block), n))

    body = lists.listed([line(n, *each) for n, each in enumerate(block.printed)], width, least=block.lines, empty=line)
    return titled(replace(block, note=tr("damage      armour")), width, body)


@flowables.register
def _gear_and_deeds(block: GearAndDeeds, width: float) -> list[Flowable]:
    """Short notes go under the Deeds or across the page, whichever takes less room."""
    written = block.notes.text.now.strip()
    items = [*block.deeds.items, *[Item(key="notes", text=Value(written))] * bool(written)]
    shared = replace(block.deeds, title=tr("Deeds and notes"), items=items, notes_from=len(block.deeds.items))
    ways = (replace(block, deeds=shared, notes=replace(block.notes, text=Value(""))), block)
    flows = ([s for part in way.parts for s in flowables(part, width)] for way in ways[len(written) > _SHORT_NOTES :])
    return min(flows, key=lambda flow: sum(flowable.height for flowable in flow))


@flowables.register
def _axioms(block: Axioms, width: float) -> list[Flowable]:
    pitch = (width - 50 * PT) / len(block.figures)

    def paint(painter: QPainter) -> None:
        write(painter, 0, 21 * PT, block.title, pen.display(11))
        for n, figure in enumerate(block.figures, 1):
            right = 50 * PT + n * pitch
            write(painter, right - 33 * PT, 21 * PT, figure.label, serif(10, italic=True), ink=GREY, align=1)
            room = QRectF(right - 28 * PT, 10 * PT, 28 * PT, 14 * PT)
            level, binding = pen.written(figure.value.now), Binding(figure.label)
            entry(painter, room, level, serif(12, bold=True), name=figure.label, align=0.5, binding=binding)
            rule(painter, right - 28 * PT, right, 24 * PT)

    return [Flowable(22 * PT, paint)]


@flowables.register
def _bonus_line(block: BonusLine, width: float) -> list[Flowable]:
    shares = [max(len(totals), 3.2) for totals, _ in block.steps]

    def paint(painter: QPainter) -> None:
        left = 0.0
        for (totals, bonus), share in zip(block.steps, shares, strict=True):
            across = width * share / sum(shares)
            write(painter, left + across / 2, 10 * PT, totals, serif(9.5), ink=GREY, align=0.5)
            write(painter, left + across / 2, 24 * PT, bonus, serif(11.5, bold=True), align=0.5)
            rule(painter, left + 2 * PT, left + across - 2 * PT, 13 * PT)
            left += across

    return titled(block, width, [Flowable(27 * PT, paint)])


@record_block.register
def _skills_record(block: Skills, width: float) -> list[Flowable]:
    trained = (f"{line.name}\N{NO-BREAK SPACE}{line.value}" for line in block.lines if line.adds.now)
    return run_in(block.title, ", ".join(trained), width)


@record_block.register
def _condition_record(block: Condition, width: float) -> list[Flowable]:
    return record_block(Figures(title=block.title, figures=block.figures), width)


@record_block.register
def _gear_record(block: GearItems, width: float) -> list[Flowable]:
    def words(name: str, damage: str, armour: str) -> str:
        return name + tr(" (damage {n})", n=damage) * bool(damage) + tr(" (armour {n})", n=armour) * bool(armour)

    return run_in(block.title, "; ".join(words(*each) for each in block.printed), width)


@record_block.register
def _gear_and_deeds_record(block: GearAndDeeds, width: float) -> list[Flowable]:
    return [flowable for part in block.parts for flowable in record_block(part, width)]
