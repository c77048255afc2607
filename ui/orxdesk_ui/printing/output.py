"""Pages on to a printer or into a PDF."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, is_dataclass
from pathlib import Path
from unicodedata import category

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QSaveFile
from PySide6.QtGui import QFontMetrics, QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from orxdesk.campaign.file import SUFFIX
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk_ui.printing.pages import PaperPage, Printable, set_pages
from orxdesk_ui.printing.pen import PT, serif

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "PR", "GT", "PA", "DO", "SV")


def usual_paper() -> str:
    return "letter" if QLocale.territoryToCode(QLocale.system().territory()) in _LETTER_COUNTRIES else "a4"


def paint_sheets(device: QPagedPaintDevice, printables: Sequence[Printable]) -> None:
    """The device must draw on its full page, with no margins of its own."""
    paint_pages(device, set_pages(printables, device.pageLayout().fullRectPoints().size().toSizeF()))


def paint_pages(device: QPagedPaintDevice, pages: Sequence[PaperPage]) -> None:
    painter = QPainter()
    if not painter.begin(device):
        raise Refusal(tr("The printer would not start."))
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(device.logicalDpiX() / 72 / PT, device.logicalDpiY() / 72 / PT)
        for n, page in enumerate(pages):
            if n:
                device.newPage()
            page.paint(painter)
    finally:
        painter.end()


def save_pdf(path: Path, printables: Sequence[Printable], paper: str) -> None:
    """The file is replaced in one move, so a save that fails leaves the old one as it was."""
    if path.suffix == SUFFIX:
        raise Refusal(tr("{file} is a campaign’s name. Save the PDF under another.", file=path))
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("orxdesk")
    writer.setTitle(", ".join(printable.sheet.entity.name for printable in printables[:8]))
    writer.setResolution(72 * PT)
    writer.setPageSize(QPageSize(PAPERS[paper]))
    writer.setPageMargins(QMarginsF())
    paint_sheets(writer, printables)
    file = QSaveFile(os.fspath(path))
    if not (file.open(QSaveFile.OpenModeFlag.WriteOnly) and file.write(buffer.data()) >= 0 and file.commit()):
        raise Refusal(tr("{file} could not be saved: {why}.", file=path, why=file.errorString()))


def glyph_warning(printables: Iterable[Printable]) -> str:
    """Qt prints a box, silently, for a character that no font has."""
    metrics = QFontMetrics(serif())
    used = {
        c
        for printable in printables
        for text in _texts(printable.sheet)
        for c in text
        if category(c) not in ("Cc", "Cf")
    }
    missing = sorted(c for c in used if not metrics.inFontUcs4(ord(c)))
    return (
        tr("No font on this computer has {characters}, so a box prints instead.", characters=" ".join(missing[:20]))
        if missing
        else ""
    )


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple):
        yield from (text for item in value for text in _texts(item))
    elif is_dataclass(value):
        yield from (text for field in fields(value) for text in _texts(getattr(value, field.name)))
