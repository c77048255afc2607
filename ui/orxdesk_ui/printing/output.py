"""Pages on to a printer or into a PDF."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from unicodedata import category

from PySide6.QtCore import QBuffer, QMarginsF, QSaveFile
from PySide6.QtGui import (
    QFontMetrics,
    QImage,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPdfWriter,
    QTransform,
)
from PySide6.QtPrintSupport import QPrinter

from orxdesk.campaign.file import SUFFIX
from orxdesk.lazy import lazy_imports
from orxdesk.progress import Progress, part_of
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk_ui.printing.marks import MarkingPainter, Marks
from orxdesk_ui.printing.page_selection import page_numbers
from orxdesk_ui.printing.paper import GM_COPY, PAPERS, PaperPage
from orxdesk_ui.printing.pen import PT, serif
from orxdesk_ui.printing.typesetter import Typesetter

with lazy_imports():
    from orxdesk_ui.printing.pdf_annotations import annotated

_SETTING, _PAINTING = 0.35, 0.55
"""Shares of the progress bar. The rest is for a PDF's fields and bookmarks."""


def save_pdf(path: Path, typesetter: Typesetter, report: Progress = lambda share: None) -> str:
    """Write the PDF, and return any warning. The file is replaced in one move, so a failure leaves it whole."""
    if path.suffix.lower() == SUFFIX:
        raise Refusal(tr("{file} is a campaign’s name. Save the PDF under another.", file=path))
    data, warning = pdf_of(typesetter, report)
    file = QSaveFile(os.fspath(path))
    if not (file.open(QSaveFile.OpenModeFlag.WriteOnly) and file.write(data) == len(data) and file.commit()):
        raise Refusal(tr("{file} could not be saved: {why}.", file=path, why=file.errorString()))
    return warning


def pdf_of(typesetter: Typesetter, report: Progress) -> tuple[bytes, str]:
    """The PDF's bytes, and any warning."""
    pages = _set(typesetter, report)
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("orxdesk")
    title = ", ".join(listed.printable.title for listed in typesetter.chosen[:8])
    writer.setTitle(f"{GM_COPY}: {title}" if typesetter.for_gm else title)
    writer.setResolution(72 * PT)
    writer.setPageSize(QPageSize(PAPERS[typesetter.choices.paper]))
    writer.setPageMargins(QMarginsF())
    marks, letters = _paint(writer, pages, part_of(report, _SETTING, _SETTING + _PAINTING), pdf=True)
    data = bytes(buffer.data().data())
    if any(page.fields or page.links or any(place.title for place, _ in page.anchors) for page in marks):
        done = _SETTING + _PAINTING
        data = annotated(data, marks, lambda share: report(done + (1 - done) * share))
    return data, glyph_warning(letters)


def prepare(printer: QPrinter, typesetter: Typesetter, report: Progress) -> tuple[list[PaperPage], str]:
    """The pages to `send`, in the order and number that the printer is set to, and any warning.

    Qt cannot take back a job once it has begun. So this is the part that can be cancelled, and it paints each page
    once for nothing, so that a page which would fail does so here.
    """
    pages = _set(typesetter, report)
    numbers = page_numbers(printer, len(pages))
    wanted = [pages[n - 1] for n in sorted(set(numbers))]
    letters, nowhere = set[str](), QImage(1, 1, QImage.Format.Format_RGB32)
    for n, page in enumerate(wanted):
        painter = MarkingPainter()
        painter.begin(nowhere)
        try:
            page.paint(painter)
        finally:
            painter.end()
        letters |= painter.letters
        report(min(0.99, _SETTING + (1 - _SETTING) * (n + 1) / len(wanted)))
    return [pages[n - 1] for n in numbers], glyph_warning(letters)


def send(printer: QPrinter, pages: Sequence[PaperPage], report: Progress) -> None:
    """Print the pages. The printer must be set to its full page, without margins. `report` must not raise."""
    _paint(printer, pages, report, pdf=False)
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise Refusal(tr("The printer reported an error."))


def glyph_warning(letters: Iterable[str]) -> str:
    """A warning that names the letters which no font has, or "". Qt silently prints a box for each."""
    metrics = QFontMetrics(serif())
    missing = sorted(c for c in letters if category(c) not in ("Cc", "Cf") and not metrics.inFontUcs4(ord(c)))
    warning = tr("No font on this computer has {characters}, so a box prints instead.")
    return warning.format(characters=" ".join(missing[:20])) if missing else ""


def _set(typesetter: Typesetter, report: Progress) -> list[PaperPage]:
    if not (pages := typesetter.finish(lambda share: report(_SETTING * share))):
        raise Refusal(tr("There is nothing to print."))
    return pages


def _paint(
    device: QPagedPaintDevice, pages: Sequence[PaperPage], report: Progress, *, pdf: bool
) -> tuple[list[Marks], set[str]]:
    painter, marks = MarkingPainter(), []
    try:
        for n, page in enumerate(pages):
            if pdf:
                turn = QPageLayout.Orientation.Landscape if page.landscape else QPageLayout.Orientation.Portrait
                device.setPageOrientation(turn)
            if not (device.newPage() if n else painter.begin(device)):
                raise Refusal(tr("The printer would not take page {n}.", n=n + 1))
            painter.setTransform(_placing(device, page))
            painter.marks = Marks()
            page.paint(painter, forms=pdf)
            marks.append(painter.marks)
            report((n + 1) / len(pages))
    finally:
        if painter.isActive():
            painter.end()
    return marks, painter.letters


def _placing(device: QPagedPaintDevice, page: PaperPage) -> QTransform:
    """The transform that turns and fits a page, since a printer may lack its paper or a change of orientation."""
    sheet, size = device.pageLayout().fullRectPoints().size().toSizeF() * PT, page.frame.paper
    turned = page.landscape != (sheet.width() > sheet.height())
    upright = size.transposed() if turned else size
    fit = min(1, sheet.width() / upright.width(), sheet.height() / upright.height())
    placing = QTransform.fromScale(fit * device.logicalDpiX() / 72 / PT, fit * device.logicalDpiY() / 72 / PT)
    return placing.translate(0, size.width()).rotate(-90) if turned else placing
