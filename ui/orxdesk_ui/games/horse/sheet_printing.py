"""A horse's own blocks on paper."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from orxdesk.games.horse.sheets.blocks import Particulars, Pedigree, Relative, Track, Traits
from orxdesk.sheets.slots import Binding
from orxdesk.text import tr
from orxdesk_ui.printing import pen
from orxdesk_ui.printing.blocks import flowables, titled
from orxdesk_ui.printing.book_record import figure_row, linked, record_block, run_in
from orxdesk_ui.printing.pen import BLACK, BOX, GREY, LINE, PT, Flowable, box, rule, serif, write

_BRANCH = 21 * PT
"""The height of a place in the pedigree's last column."""


def _paragraph(text: str, width: float) -> list[Flowable]:
    def paint(line: str, painter: QPainter) -> None:
        write(painter, 0, 12 * PT, line, serif(11))

    return [Flowable(14 * PT, partial(paint, line)) for line in pen.wrapped(text, serif(11), width)] if text else []


@flowables.register
def _particulars(block: Particulars, width: float) -> list[Flowable]:
    left, label_width = 112 * PT, 42 * PT
    pitch = (width - left + 14 * PT) / 2
    room = pitch - 14 * PT - label_width
    texts = [pen.wrapped(fact.text, serif(), room) for fact in block.facts]
    heights = [LINE * max(map(len, texts[n : n + 2])) for n in range(0, len(texts), 2)]

    def paint(painter: QPainter) -> None:
        for n, (key, label, value) in enumerate((("hits", tr("Hits"), block.hits), ("age", tr("Age"), block.age))):
            frame = QRectF(n * 52 * PT, 10 * PT, 44 * PT, 34 * PT)
            pen.figure_box(painter, frame, value.now, name=label, points=19, binding=Binding(key))
            write(painter, frame.center().x(), 57 * PT, label, serif(10, italic=True), ink=GREY, align=0.5)
        for n, (fact, lines) in enumerate(zip(block.facts, texts, strict=True)):
            x, top = left + n % 2 * pitch, sum(heights[: n // 2])
            write(painter, x, top + 15 * PT, fact.label, serif(10, italic=True), ink=GREY)
            for count, line in enumerate(lines):
                space = QRectF(x + label_width, top + count * LINE, room, LINE)
                pen.entry(painter, space, line, serif(), name=fact.label, baseline=space.top() + 15 * PT)
            rule(painter, x, x + pitch - 14 * PT, top + heights[n // 2])

    return titled(block, width, [Flowable(sum(heights), paint)])


@flowables.register
def _traits(block: Traits, width: float) -> list[Flowable]:
    """Print the evident traits. Each other trait gets only an empty line, to be filled in later."""
    known = [trait for trait in block.traits if trait.evident.now]
    pitch = (width + 14 * PT) / len(block.traits)

    def paint(painter: QPainter) -> None:
        for n in range(len(block.traits)):
            space = QRectF(n * pitch, 0, pitch - 14 * PT, LINE)
            pen.entry(painter, space, known[n].label if n < len(known) else "", serif(), baseline=15 * PT)
            rule(painter, n * pitch, (n + 1) * pitch - 14 * PT, LINE)

    return titled(block, width, [Flowable(LINE, paint)])


@flowables.register
def _track(block: Track, width: float) -> list[Flowable]:
    pitch = width / max(1, len(block.steps))

    def paint(painter: QPainter) -> None:
        for n, step in enumerate(block.steps):
            frame = QRectF(n * pitch, 7 * PT, 2.2 * BOX, 2.2 * BOX)
            if step.figure is None:
                box(painter, frame, crossed=step.done, name=step.label)
            else:
                pen.figure_box(painter, frame, step.figure, name=step.label, points=14)
            write(painter, frame.right() + 5 * PT, 16 * PT, step.label, serif(10.5))
            write(painter, frame.right() + 5 * PT, 28 * PT, step.caption, serif(9, italic=True), ink=GREY)

    return titled(block, width, [*_paragraph(block.text, width), *([Flowable(31 * PT, paint)] if block.steps else [])])


@flowables.register
def _pedigree(block: Pedigree, width: float) -> list[Flowable]:
    height, pitch = _BRANCH * len(block.generations[-1]) + 6 * PT, width / len(block.generations)

    def place(painter: QPainter, x: float, y: float, relative: Relative | None, hint: str, last: bool) -> None:
        # In the last column there is no room under a name, so what is said of it stands at its right.
        aside = hint if relative is None else relative.line if last else ""
        font = serif(8, italic=relative is None)
        room = QRectF(x + 5 * PT, y - 13 * PT, pitch - 12 * PT - pen.width_of(aside, font), 12.5 * PT)
        name = relative.name if relative else ""
        pen.entry(painter, room, name, serif(10.5, bold=True), name=hint.capitalize(), baseline=y - 2.5 * PT)
        write(painter, x + pitch - 4 * PT, y - 2.5 * PT, aside, font, ink=GREY, align=1)
        if relative and not last:
            write(painter, x + 5 * PT, y + 9 * PT, relative.line, font, ink=GREY)

    def paint(painter: QPainter) -> None:
        for column, generation in enumerate(block.generations):
            x, step = column * pitch, (height - 6 * PT) / len(generation)
            for n, relative in enumerate(generation):
                y = (n + 0.5) * step + 6 * PT
                rule(painter, x, x + pitch, y, ink=BLACK)
                if n % 2:
                    painter.setPen(QPen(BLACK, 0.5 * PT))
                    painter.drawLine(QPointF(x, y - step), QPointF(x, y))
                place(painter, x, y, relative, tr("dam") if n % 2 else tr("sire"), generation is block.generations[-1])

    foals = "; ".join(f"{foal.name} ({foal.line})" for foal in block.foals)
    offspring = [Flowable(6 * PT), *_paragraph(tr("Foals: {foals}.", foals=foals), width)] if foals else []
    return titled(block, width, [Flowable(height, paint), *offspring])


@record_block.register
def _particulars_record(block: Particulars, width: float) -> list[Flowable]:
    # The line under its name has said these.
    facts = (fact for fact in block.facts if fact.label not in (tr("Type"), tr("Sex")))
    return [
        *figure_row([(tr("Hits"), block.hits.now), (tr("Age"), block.age.now)], width),
        *(flowable for fact in facts for flowable in run_in(fact.label, fact.text, width)),
    ]


@record_block.register
def _traits_record(block: Traits, width: float) -> list[Flowable]:
    return run_in(block.title, ", ".join(trait.label for trait in block.traits if trait.evident.now), width)


@record_block.register
def _pedigree_record(block: Pedigree, width: float) -> list[Flowable]:
    (sire, dam), grandparents = block.generations[:2]
    kin = {
        tr("Sire"): [sire],
        tr("Dam"): [dam],
        tr("Sire’s parents"): grandparents[:2],
        tr("Dam’s parents"): grandparents[2:],
        tr("Foals"): block.foals,
    }
    return [s for lead, some in kin.items() for s in run_in(lead, linked((h.id, h.name) for h in some if h), width)]
