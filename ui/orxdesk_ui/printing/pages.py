"""Sheets set on pages: the masthead, the page breaks and the footer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter
from sqlalchemy import Connection

from orxdesk.actions.games import GAMES
from orxdesk.campaign import entities, settings
from orxdesk.sheets.sheet import Sheet
from orxdesk.text import tr
from orxdesk_ui.games import ui_of
from orxdesk_ui.printing import pen
from orxdesk_ui.printing.blocks import strips
from orxdesk_ui.printing.pen import BLACK, GREY, PT, Strip, rule, serif, write
from orxdesk_ui.sheets.portrait import cropped_to

MARGIN = 42 * PT
_TOP = 36 * PT
_FOOT = 44 * PT
_PORTRAIT = QSizeF(88 * PT, 97 * PT)


@dataclass(frozen=True)
class Printable:
    """A sheet with all that is needed to print it, read in one go."""

    sheet: Sheet
    portrait: bytes | None
    date: str

    @classmethod
    def of(cls, db: Connection, sheet: Sheet) -> "Printable":
        return cls(
            sheet, entities.picture_data(db, sheet.entity.portrait), str(settings.date(db)) if sheet.entity.id else ""
        )


@dataclass(frozen=True)
class PaperPage:
    printable: Printable
    size: QSizeF
    strips: Sequence[Strip]
    number: int
    of: int

    def paint(self, painter: QPainter) -> None:
        width, y = self.size.width() - 2 * MARGIN, float(_TOP)
        for strip in self.strips:
            painter.save()
            painter.translate(MARGIN, y)
            strip.paint(painter)
            painter.restore()
            y += strip.height
        small, baseline, sheet = serif(8.5), self.size.height() - 30 * PT, self.printable.sheet
        folio = tr("page {n} of {total}", n=self.number, total=self.of) if self.of > 1 else ""
        credit = " · ".join(filter(None, (sheet.credit, self.printable.date)))
        write(painter, MARGIN, baseline, credit, small, ink=GREY)
        if folio:
            name = pen.fitted(sheet.entity.name, small, width - pen.width_of(f"{credit}, {folio}", small) - 20 * PT)
            write(painter, MARGIN + width, baseline, f"{name}, {folio}" if name else folio, small, ink=GREY, align=1)


def set_pages(printables: Iterable[Printable], size_in_points: QSizeF) -> list[PaperPage]:
    for game in GAMES:
        ui_of(game.key)  # A game's module registers the printers of its own blocks.
    size, pages = size_in_points * PT, []
    width = size.width() - 2 * MARGIN
    for printable in printables:
        flow = [*_masthead(printable, width), *(s for block in printable.sheet.blocks for s in strips(block, width))]
        parts = _on_fewest_pages(flow, size.height() - _TOP - _FOOT)
        pages += [PaperPage(printable, size, part, n, len(parts)) for n, part in enumerate(parts, 1)]
    return pages


def _on_fewest_pages(flow: Sequence[Strip], height: float) -> list[list[Strip]]:
    """Each run of empty lines is shortened, down to one, for as long as it takes to save a page."""

    def with_runs_of(most: int) -> list[list[Strip]]:
        runs = (list(run)[: most if spare else None] for spare, run in groupby(flow, lambda strip: strip.spare))
        return _broken([strip for run in runs for strip in run], height)

    return min(map(with_runs_of, (len(flow), 5, 4, 3, 2, 1)), key=len)


def _broken(flow: Sequence[Strip], height: float) -> list[list[Strip]]:
    pages: list[list[Strip]] = [[]]
    left = height
    for strip, following in zip_longest(flow, flow[1:]):
        if strip.height + (following.height if strip.keep_with_next and following else 0) > left:
            pages.append([strip.continued] if strip.continued else [])
            left = height - sum(each.height for each in pages[-1])
        pages[-1].append(strip)
        left -= strip.height
    return pages


def _masthead(printable: Printable, width: float) -> list[Strip]:
    entity, room = printable.sheet.entity, width - _PORTRAIT.width() - 14 * PT
    size = next((size for size in (32, 26, 21) if pen.width_of(entity.name, pen.display(size)) <= room), 17)
    kicker = " · ".join([printable.sheet.kicker, *printable.sheet.badges])
    lines = [
        *((text, serif(10.5, italic=True), GREY, 13) for text in pen.wrapped(kicker, serif(10.5, italic=True), room)),
        *((text, pen.display(size), BLACK, size + 1) for text in pen.wrapped(entity.name, pen.display(size), room)),
        *(
            (text, serif(12), BLACK, 15 if n else 19)
            for n, text in enumerate(pen.wrapped(entity.summary, serif(12), room))
        ),
    ]
    players = pen.wrapped(entity.player, serif(12), room - 36 * PT)
    written = (sum(pitch for *_, pitch in lines) + 8 + 15 * len(players)) * PT
    height = max(_PORTRAIT.height(), written)

    def paint(painter: QPainter) -> None:
        y = height - written
        for text, font, ink, pitch in lines:
            y += pitch * PT
            write(painter, 0, y, text, font, ink=ink)
            if not entity.name and pitch > size:
                rule(painter, 0, room, y + 3 * PT)
        write(painter, 0, y + 19 * PT, tr("Player"), serif(10, italic=True), ink=GREY)
        for n, text in enumerate(players):
            write(painter, 34 * PT, y + (19 + 15 * n) * PT, text, serif(12))
        rule(painter, 0, min(room, 225 * PT), height)
        _paint_portrait(painter, QRectF(width - _PORTRAIT.width(), 0, *_PORTRAIT.toTuple()), printable.portrait)
        for offset in (10, 12.5):
            rule(painter, 0, width, height + offset * PT, ink=BLACK, weight=1.1)

    return [Strip(height + 13 * PT, paint)]


def _paint_portrait(painter: QPainter, frame: QRectF, data: bytes | None) -> None:
    if (image := QImage.fromData(data or b"")).isNull():
        write(
            painter,
            frame.center().x(),
            frame.center().y() + 3 * PT,
            tr("portrait"),
            serif(10, italic=True),
            ink=GREY,
            align=0.5,
        )
    else:
        painter.drawImage(frame, image, cropped_to(image.size(), frame))
    pen.box(painter, frame)
