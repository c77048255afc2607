"""Webs on paper and on the players' screen, filtered and arranged as the GM has left them."""

from collections.abc import Collection, Iterator
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from sqlalchemy import Connection

from orxdesk.campaign import settings
from orxdesk.features.relations import storage
from orxdesk.features.relations.actions import queries
from orxdesk.features.relations.rules.web import EVERYTHING, WIDTH
from orxdesk.lazy import lazy_imports
from orxdesk.text import search_key, tr
from orxdesk_ui.features.relations.geometry import WebGeometry
from orxdesk_ui.features.relations.painter import PAPER, paint_web
from orxdesk_ui.features.relations.wording import CATEGORY, remark_on, title_around, title_of
from orxdesk_ui.printing import paper, text
from orxdesk_ui.printing.category import LazyListing, Printable, PrintCategory
from orxdesk_ui.printing.chapter import Chapter, ChapterContent
from orxdesk_ui.printing.job import PrintJob
from orxdesk_ui.printing.pagination import numbered
from orxdesk_ui.printing.paper import Frame, LogicalPage
from orxdesk_ui.printing.pen import GREY, PT, Flowable, height_of
from orxdesk_ui.printing.tiling import even_starts

with lazy_imports():
    from orxdesk.features.relations.rules.layout import closed_up, lay_out

_SMALLEST, _LARGEST = 0.38 * PT, 0.95 * PT
"""At the smallest, names are set in about 6.5 points, and labels in 4.5."""
_OVERLAP = WIDTH + 20


def _scale(bounds: QRectF, width: float, height: float) -> float:
    return min(width / bounds.width(), height / bounds.height(), _LARGEST)


def _pictures(shapes: WebGeometry, width: float, height: float) -> list[Flowable]:
    """The web on one page and then, if that is too small to read, in tiles that overlap so that no box is lost."""
    bounds = shapes.bounds

    def picture(part: QRectF, scale: float) -> Flowable:
        def paint(painter: QPainter) -> None:
            painter.scale(scale, scale)
            painter.translate(-part.topLeft())
            painter.setClipRect(part, Qt.ClipOperation.IntersectClip)
            paint_web(painter, shapes, PAPER, part, zoom=scale / PT)

        return Flowable(height, paint)

    def spread(scale: float, across: int, down: int) -> Iterator[Flowable]:
        part = QRectF(0, 0, width / scale, height / scale)
        for y in even_starts(bounds.height(), part.height(), down):
            for x in even_starts(bounds.width(), part.width(), across):
                if any(map((tile := part.translated(bounds.left() + x, bounds.top() + y)).intersects, boxes)):
                    yield picture(tile, scale)

    boxes = shapes.boxes.values()
    whole = list(spread(scale := _scale(bounds, width, height), 1, 1))
    if scale >= _SMALLEST:
        return whole
    across, down = (
        max(1, ceil((length - _OVERLAP) / (room / _SMALLEST - _OVERLAP)))
        for length, room in ((bounds.width(), width), (bounds.height(), height))
    )
    overlapping = bounds.adjusted(0, 0, (across - 1) * _OVERLAP, (down - 1) * _OVERLAP)
    return [*whole, *spread(_scale(overlapping, across * width, down * height), across, down)]


def _logical_pages(centre_id: int, job: PrintJob) -> list[LogicalPage]:
    web, title = queries.load_web(job.db, centre_id), settings.title(job.db)
    if not web.nodes:
        return []
    places = lay_out(web, placed := storage.places(job.db, centre_id))
    # An empty place would tell players that something has been left out.
    has_gaps = job.choices.players and storage.count_placed(job.db, centre_id) > len(placed.keys() & web.nodes)
    shapes = WebGeometry(web, closed_up(web, places) if has_gaps else places)
    frames = [paper.whole_page(job.choices.paper, landscape=turned) for turned in (True, False)]
    frame = max(frames, key=lambda each: _scale(shapes.bounds, each.width, each.height - 50 * PT))
    if (given := job.choices.frame).paper.width() > given.paper.height() and job.choices.layout == "page":
        frame = given  # The players' screen cannot be turned.
    head = text.heading(title_of(web), frame.width, points=16, above=0)
    head += [text.head_rule(frame.width), *text.paragraph(remark_on(web), frame.width, points=9, ink=GREY)]
    tiles = _pictures(shapes, frame.width, frame.height - height_of(head))
    return numbered(frame, [[*head, tile] for tile in tiles], title_of(web), f"{title}, {settings.date(job.db)}")


def _count(db: Connection) -> int:
    tied = queries.tied_ids(db) if storage.in_use(db) else set()
    return len(tied) + bool(tied)


def _printables(db: Connection, ids: Collection[int] | None = None) -> Iterator[Printable]:
    if _count(db):
        yield Printable(str(EVERYTHING), tr("The whole web"), partial(_logical_pages, EVERYTHING))
        nodes = queries.nodes(db, queries.tied_ids(db) if ids is None else queries.tied_ids(db).intersection(ids))
        for node in sorted(nodes.values(), key=lambda each: search_key(each.name)):
            yield Printable(str(node.id), title_around(node.name), partial(_logical_pages, node.id), detail=node.what)


def _chapter(job: PrintJob, frame: Frame) -> ChapterContent:
    relations = sorted(storage.all_relations(job.db), key=lambda each: search_key(each.a.name))
    if rows := [(each.a.name, each.label + each.mark, each.b.name) for each in relations]:
        yield from text.table(("", "", ""), rows, frame.width, shares=(1, 1, 1))


CHAPTERS = [Chapter(56, tr("Relations"), _chapter)]
PRINT_CATEGORIES = [
    PrintCategory(
        key=CATEGORY, title=tr("Webs"), order=47, printables=_printables, many=LazyListing(_count, _printables)
    )
]
