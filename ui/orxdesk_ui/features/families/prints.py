"""Family trees, and the lines of rulers."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from sqlalchemy import Connection

from orxdesk.campaign import settings
from orxdesk.features.families.actions import queries
from orxdesk.features.families.rules.heirs import Reign
from orxdesk.features.families.rules.tree import HEIGHT, WIDTH, Tree, fitted, house_name, houses, lay_out
from orxdesk.features.families.storage import reigns
from orxdesk.text import counted, tr
from orxdesk_ui.features.families.tree_painter import PAPER, Title, paint_tree, titles
from orxdesk_ui.printing import paper, text
from orxdesk_ui.printing.category import Printable, PrintCategory
from orxdesk_ui.printing.chapter import Chapter, ChapterContent, section
from orxdesk_ui.printing.job import PrintJob
from orxdesk_ui.printing.pagination import flowed, numbered, together
from orxdesk_ui.printing.paper import Frame, LogicalPage
from orxdesk_ui.printing.pen import PT, Flowable, height_of
from orxdesk_ui.printing.tiling import even_starts

_SMALLEST, _ROOMY, _LARGEST = 0.5 * PT, 0.65 * PT, 0.95 * PT
"""At the smallest, the years on a card are set in 5.5 points."""
_BOUND = 0.72 * PT
"""In the book, where names should be no larger than its headings."""
_PAD = 4


def tree_flowables(
    tree: Tree, ruled: Mapping[int, Title], width: float, height: float, largest: float = _LARGEST
) -> list[Flowable]:
    """One flowable if the tree is legible at that size, or else tiles that overlap so that no card is cut."""
    across, down = tree.width + 2 * _PAD, tree.height + 2 * _PAD
    scale = max(_SMALLEST, min(width / across, height / down, largest))
    room = QRectF(0, 0, width / scale, min(height / scale, down))

    def starts(whole: float, part: float, overlap: float) -> list[float]:
        count = 1 if whole <= part + 1 else ceil((whole - overlap) / (part - overlap))
        return even_starts(whole, part, count)

    def paint(part: QRectF, painter: QPainter) -> None:
        painter.scale(scale, scale)
        painter.setClipRect(room, Qt.ClipOperation.IntersectClip)
        painter.translate(-part.topLeft())
        paint_tree(painter, tree, ruled, PAPER, part)

    return [
        Flowable(room.height() * scale, partial(paint, room.translated(x - _PAD, y - _PAD)))
        for y in starts(down, room.height(), HEIGHT + 2 * _PAD)
        for x in starts(across, room.width(), WIDTH + 2 * _PAD)
    ]


def _house(founder_id: int, job: PrintJob) -> list[LogicalPage]:
    families = queries.load(job.db)
    if (founder := families.people.get(founder_id)) is None:
        return []
    frame, tree = paper.whole_page(job.choices.paper, landscape=True), lay_out(families, founder)
    if tree.width * _ROOMY > frame.width or tree.height * _ROOMY > frame.height:
        frame = paper.whole_page(job.choices.paper)
        tree = fitted(families, founder, frame.width / _LARGEST, frame.height / _LARGEST)
    head = [*text.title(settings.title(job.db), tree.name, frame.width), text.gap(10)]
    tiles = tree_flowables(tree, titles(reigns.everywhere(job.db)), frame.width, frame.height - height_of(head))
    return numbered(frame, [[*head, tile] for tile in tiles], tree.name, str(settings.date(job.db)))


def reigns_table(line: Iterable[Reign], width: float) -> list[Flowable]:
    """A row for each reign: the ruler, the years, and whether death ended it."""
    rows = [(reign.ruler, reign.years, tr("died") * reign.died) for reign in line]
    return text.table(("", "", ""), rows, width, shares=(3, 2, 1))


def _lines_of_rulers(db: Connection, width: float) -> Iterator[Flowable]:
    everywhere = reigns.everywhere(db)
    for seat in dict.fromkeys(reign.seat for reign in everywhere):
        yield from text.heading(seat.name, width, points=12)
        yield from reigns_table((reign for reign in everywhere if reign.seat == seat), width)


def _rulers(job: PrintJob) -> list[LogicalPage]:
    frame, title = job.choices.frame, tr("Lines of rulers")
    flow = [*text.title(settings.title(job.db), title, frame.width), *_lines_of_rulers(job.db, frame.width)]
    return flowed(frame, flow, title, str(settings.date(job.db)))


def _chapter(job: PrintJob, frame: Frame) -> ChapterContent:
    if lines := list(_lines_of_rulers(job.db, frame.width)):
        yield from (*section(tr("Lines of rulers"), frame, "rulers"), *lines)
    ruled = titles(reigns.everywhere(job.db))
    for tree in houses(queries.load(job.db)):
        head = [*section(tree.name, frame, f"house:{tree.founder.id}"), text.gap(6)]
        first, *rest = tree_flowables(tree, ruled, frame.width, frame.height - 120 * PT, _BOUND)
        yield from (*together([*head, first]), *rest)


def _printables(db: Connection) -> Iterator[Printable]:
    for founder, members in queries.founders(db):
        size = counted(len(members), "{n} person", "{n} people")
        yield Printable(str(founder.id), house_name(founder), partial(_house, founder.id), detail=size)
    if reigns.everywhere(db):
        yield Printable("rulers", tr("Lines of rulers"), _rulers)


CHAPTERS = [Chapter(30, tr("Rulers and families"), _chapter)]
PRINT_CATEGORIES = [
    PrintCategory(key="families", title=tr("Families and rulers"), order=45, printables=_printables, game="dynasty")
]
