"""The print preview: whose sheets, on what paper, to a printer or a PDF."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSettings, QSize
from PySide6.QtGui import QPageSize, QShowEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrintPreviewWidget
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget
from sqlalchemy import Connection

from orxdesk.actions.games import KINDS
from orxdesk.campaign import settings
from orxdesk.refusal import Refusal
from orxdesk.sheets.catalogue import SHEETS, blank_sheet, roster, sheet_of
from orxdesk.text import counted, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.printing.output import PAPERS, glyph_warning, paint_sheets, save_pdf, usual_paper
from orxdesk_ui.printing.pages import Printable
from orxdesk_ui.shell import preferences
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, Label, Panel, caption, column, row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.fields import Dropdown, Segments

_EVERYONE = None
Subject = int | str | None
"""A character's id, a kind for a blank sheet, or `_EVERYONE`."""


class PrintPreview(QDialog):
    def __init__(self, desk: Desk, entity_id: int | None, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk = desk
        self._printables: list[Printable] = []
        self.setWindowTitle(tr("Print sheets – orxdesk"))
        self._printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        self._printer.setFullPage(True)
        self.pages = QPrintPreviewWidget(self._printer)
        self.pages.setAccessibleName(tr("Preview"))
        self.pages.paintRequested.connect(lambda printer: paint_sheets(printer, self._printables))
        self.pages.previewChanged.connect(self._count_pages)

        self.subject = Dropdown(tr("Sheets"))
        self.subject.offer(desk.read(_subjects))
        self.subject.choose(entity_id)
        self.subject.activated.connect(self._redraw)
        self.paper = Segments({"a4": tr("A4"), "letter": tr("Letter")}, lambda _: self._redraw())
        self.paper.choose(saved if (saved := QSettings().value("paper")) in PAPERS else usual_paper())
        zoom = Segments(
            {self.pages.fitInView: tr("Whole page"), self.pages.fitToWidth: tr("Page width")}, lambda fit: fit()
        )
        self._count, self.problem = Label("", "muted"), Label("", "bad", wrap=True)
        choices = column(
            Label(tr("Print"), "title"),
            *(
                6,
                caption(tr("Sheets")),
                self.subject,
                6,
                caption(tr("Paper")),
                self.paper,
                6,
                caption(tr("View")),
                zoom,
            ),
            *(6, self._count, self.problem, STRETCH),
            Button(tr("Print…"), self._print, icon="printer-outline", role="primary"),
            Button(tr("Save as PDF…"), self._save, icon="file-pdf-box"),
            Button(tr("Close"), self.reject),
            margin=16,
        )
        side = Panel("left", choices)
        side.setFixedWidth(px(250))
        self.setLayout(row(side, (self.pages, 1), gap=0))
        self.resize(QSize(px(960), px(820)).boundedTo(parent.window().size() * 0.97))
        self._gather()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.pages.fitInView()

    def _gather(self) -> None:
        QSettings().setValue("paper", self.paper.chosen)
        self._printer.setPageSize(QPageSize(PAPERS[self.paper.chosen]))
        self._printables = self._desk.read(_printables, self.subject.chosen)
        self.problem.setText(glyph_warning(self._printables))

    def _redraw(self) -> None:
        self._gather()
        self.pages.updatePreview()

    def _count_pages(self) -> None:
        self._count.setText(counted(self.pages.pageCount(), "{n} page", "{n} pages"))

    def _print(self) -> None:
        if QPrintDialog(self._printer, self).exec():
            self._deliver(lambda: paint_sheets(self._printer, self._printables), tr("Sent to the printer."))

    def _save(self) -> None:
        title = self._printables[0].sheet.entity.name if len(self._printables) == 1 else ""
        stem = re.sub(r'[<>:"/\\|?*]', "", title or self._desk.read(settings.title))
        suggested = preferences.usual_folder() / f"{stem}.pdf"
        if name := QFileDialog.getSaveFileName(self, tr("Save as PDF"), str(suggested), tr("PDF (*.pdf)"))[0]:
            path = Path(name)
            # The suffix is added only where that cannot replace a file which the dialog did not ask about.
            if not path.suffix and not path.with_suffix(".pdf").exists():
                path = path.with_suffix(".pdf")
            self._deliver(lambda: save_pdf(path, self._printables, self.paper.chosen), tr("Saved {file}.", file=path))

    def _deliver(self, send: Callable[[], None], done: str) -> None:
        try:
            send()
        except Refusal as refusal:
            self.problem.setText(str(refusal))
        else:
            self._desk.say(done)
            self.accept()


def _subjects(db: Connection) -> list[tuple[Subject, str]]:
    characters = sorted(roster(db), key=lambda character: not character.standing.alive)
    living = sum(character.standing.alive for character in characters)
    return [
        *([(_EVERYONE, tr("All the living ({n})", n=living))] if living else []),
        *(
            (c.entity.id, c.entity.name if c.standing.alive else tr("{name} (dead)", name=c.entity.name))
            for c in characters
        ),
        *((kind, tr("Blank: {kind}", kind=KINDS[kind].title)) for kind in SHEETS),
    ]


def _printables(db: Connection, subject: Subject) -> list[Printable]:
    if isinstance(subject, str):
        return [Printable.of(db, blank_sheet(db, subject))]
    chosen = [c.entity for c in roster(db) if (c.standing.alive if subject is _EVERYONE else c.entity.id == subject)]
    return [Printable.of(db, sheet_of(db, entity)) for entity in chosen]
