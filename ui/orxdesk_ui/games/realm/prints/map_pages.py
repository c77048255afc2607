"""The map on one page, or tiled as a poster."""

from collections.abc import Collection, Iterator
from functools import partial
from math import inf

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QTransform
from sqlalchemy import Connection

from orxdesk.campaign import entities, settings
from orxdesk.games.realm import GAME, storage
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.text import tr
from orxdesk_ui.games.realm.prints.chart import RealmChart
from orxdesk_ui.games.realm.prints.legend import legend
from orxdesk_ui.games.realm.prints.lettering import Lettering
from orxdesk_ui.printing import lists, pagination, paper, pen, text
from orxdesk_ui.printing.category import Printable, PrintCategory
from orxdesk_ui.printing.job import INKS, CategoryOption, PrintJob
from orxdesk_ui.printing.paper import Frame, LogicalPage
from orxdesk_ui.printing.pen import PT, Flowable
from orxdesk_ui.printing.tiling import Tiling, size_of_tiles

SIZE = CategoryOption(
    "map", tr("Map"), {"page": tr("One page"), **{f"{n}x{n}": tr("Poster, {n} × {n}", n=n) for n in (2, 3, 4, 6)}}
)
_TITLE_AND_LEGEND = 160 * PT
"""About as much as they take, for choosing which way up the map is larger."""
_LARGEST = 1.6 * PT
"""Paper to a map unit, on one page. A poster is filled however small the land is."""


def chart_of(job: PrintJob, realm: Realm, changed: Collection[int] = ()) -> RealmChart:
    underlay = entities.picture_data(job.db, realm.underlay.picture) if realm.underlay else None
    return RealmChart(realm, underlay, coloured=job.choices[INKS] == "colour", changed=changed)


def map_flowables(chart: RealmChart, width: float, height: float, *, signs: bool = True) -> list[Flowable]:
    """The map and its legend, in that height unless the legend would take over a third of it."""
    room = QSizeF(width, height * 0.75)
    guess = legend(chart, Lettering(chart, _fitted(chart, room), room), width, signs=signs)
    room = QSizeF(width, max(height * 0.66, height - pen.height_of(guess) - 14 * PT))
    room.setHeight(min(room.height(), width * chart.rect.height() / chart.rect.width()))
    lettering = Lettering(chart, placing := _fitted(chart, room), room)
    drawn = Flowable(room.height(), partial(_paint_part, chart, lettering, placing, QRectF(QPointF(), room)))
    return [drawn, *legend(chart, lettering, width, signs=signs)]


def _fitted(chart: RealmChart, room: QSizeF, largest: float = _LARGEST) -> QTransform:
    scale = min(largest, room.width() / chart.rect.width(), room.height() / chart.rect.height())
    placing = QTransform.fromTranslate(room.width() / 2, room.height() / 2).scale(scale, scale)
    return placing.translate(-chart.rect.center().x(), -chart.rect.center().y())


def _paint_part(chart: RealmChart, lettering: Lettering, placing: QTransform, part: QRectF, painter: QPainter) -> None:
    painter.save()
    painter.translate(-part.topLeft())
    painter.setClipRect(part, Qt.ClipOperation.IntersectClip)
    chart.paint(painter, placing)
    lettering.paint(painter)
    painter.restore()


def _logical_pages(job: PrintJob) -> Iterator[LogicalPage | float]:
    chart, title = chart_of(job, storage.load(job.db)), settings.title(job.db)
    yield 0.5
    tiled, date = job.choices[SIZE] != "page", str(chart.realm.date)
    frames = [paper.whole_page(job.choices.paper, landscape=turned) for turned in (False, True)]
    taken = 0 if tiled else _TITLE_AND_LEGEND
    frame = max(frames, key=lambda each: _fitted(chart, QSizeF(each.width, each.height - taken), inf).m11())
    head = [*text.title(date, title, frame.width), text.gap(4)]
    if tiled:
        yield from _poster(chart, frame, int(job.choices[SIZE][0]), head, title)
    else:
        page = [*head, *map_flowables(chart, frame.width, frame.height - pen.height_of(head))]
        notes = lists.notes_in(frame.height - pen.height_of(page), frame.width)
        yield from pagination.flowed(frame, [*page, *notes], title, _credit(chart))


def _credit(chart: RealmChart) -> str:
    return GAME.credit if chart.realm.domains else ""


def _poster(chart: RealmChart, frame: Frame, across: int, head: list[Flowable], title: str) -> Iterator[LogicalPage]:
    tiling = Tiling(frame, whole := size_of_tiles(frame, across, across))
    lettering = Lettering(chart, placing := _fitted(chart, whole, inf), whole)
    plan = tiling.plan(
        [*head, *legend(chart, lettering, frame.width), text.gap(14)],
        lambda scale, painter: chart.paint(painter, placing * QTransform.fromScale(scale, scale)),
    )
    yield from pagination.flowed(frame, plan, title, _credit(chart))
    yield from tiling.pages(partial(_paint_part, chart, lettering, placing), f"{title} · {chart.realm.date}")


def _printables(db: Connection) -> list[Printable]:
    drawn = "domain" in entities.kinds_in_use(db) or storage.load(db).drawings
    return [Printable("now", tr("The map"), _logical_pages)] if drawn else []


CATEGORY = PrintCategory(
    key="map", title=tr("Map"), order=40, printables=_printables, settings=[SIZE, INKS], game=GAME.key
)
