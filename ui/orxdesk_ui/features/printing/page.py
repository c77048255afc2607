"""The print page: what to print, how it will look, and where it goes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtGui import QHideEvent, QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog, QLineEdit, QStackedWidget

from orxdesk.actions.secrecy import read_as
from orxdesk.campaign import settings
from orxdesk.campaign.audience import ALL_PLAYERS
from orxdesk.exchange.export.file_names import safe_stem
from orxdesk.progress import Progress
from orxdesk.refusal import Refusal
from orxdesk.text import counted, tr
from orxdesk_ui import preferences
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.printing import tonight
from orxdesk_ui.features.printing.catalogue import titles
from orxdesk_ui.features.printing.listing_cache import ListingCache
from orxdesk_ui.features.printing.options_panel import OptionsPanel
from orxdesk_ui.features.printing.picker import Picker
from orxdesk_ui.features.printing.preview import Preview
from orxdesk_ui.printing import output
from orxdesk_ui.printing.category import PrintItem
from orxdesk_ui.printing.paper import GM_COPY, PAPERS
from orxdesk_ui.printing.typesetter import Typesetter
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.background import waiting
from orxdesk_ui.widgets.basics import STRETCH, Label, Panel, boxed, column, row, scrolled
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.empty_state import EmptyState
from orxdesk_ui.widgets.fields import Segments, enter
from orxdesk_ui.widgets.page import Page

_NOTHING_TICKED = tr("Tick something to print first.")
_FOLDER = "print/folder"


def _left_out(some: Sequence[PrintItem]) -> str:
    words = "Left out as yours alone: {things}. Tick each by itself, or choose the GM’s copy."
    return tr(words, things=titles(some))


class PrintPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.picker, self.preview, self.options = Picker(), Preview(), OptionsPanel()
        self.count, self.problem = Label("", "muted"), Label("", "bad", wrap=True)
        self._listing: ListingCache | None = None
        self._ticks_setting = f"print/ticked/{tonight.fingerprint(str(desk.campaign.path.resolve()))}"
        self._printer: QPrinter | None = None
        self.commands = [
            command(self, tr("Print &Tonight"), self.gather_tonight, "Ctrl+T"),
            command(self, tr("&Save as PDF…"), self.save, "Ctrl+S"),
            command(self, tr("The Campaign &Book"), partial(self.tick_category, "book"), "Ctrl+B"),
            command(self, tr("Tick &Nothing"), lambda: self.tick_only(set())),
        ]

        find = QLineEdit(placeholderText=tr("Filter by name"), clearButtonEnabled=True)
        find.setAccessibleName(tr("Find something to print"))
        find.textChanged.connect(self.picker.narrow)
        find.returnPressed.connect(self.picker.go_to_first)
        self.commands.append(command(self, tr("&Filter What to Print"), lambda: enter(find), "Ctrl+F"))
        hint = tr("Ticks the sheets that changed since they were printed, and the prepared adventure with its cast.")
        gather = Button(tr("Print tonight"), self.gather_tonight, icon="weather-night", hint=f"{hint} (Ctrl+T)")
        hint = tr("The whole campaign to bind: its chronicle, maps, families, characters, stud and journal. (Ctrl+B)")
        book = Button(tr("Book"), partial(self.tick_category, "book"), icon="book-open-page-variant-outline", hint=hint)
        clear = Button(tr("None"), lambda: self.tick_only(set()), role="flat", hint=tr("Tick nothing."))
        categories = Panel(
            "left", column(row((gather, 1), book, gap=4), row((find, 1), clear, gap=2), (self.picker, 1), margin=10)
        )
        categories.setFixedWidth(px(256))

        text = tr("Tick things on the left, and they show here as they will print.")
        self._middle = QStackedWidget()
        self._middle.addWidget(EmptyState("printer-outline", tr("Nothing is ticked"), text))
        self._middle.addWidget(self.preview)

        zoom = Segments({True: tr("Whole page"), False: tr("Page width")}, self._zoom, role="chip")
        self._send = Button(tr("Print…"), self.print, icon="printer-outline", role="primary")
        self._save = Button(tr("Save as PDF…"), self.save, icon="file-pdf-box")
        choices = scrolled(boxed(column(self.options, STRETCH)))
        side = Panel("right", column((choices, 1), self.problem, self.count, zoom, self._send, self._save, margin=12))
        side.setFixedWidth(px(240))
        self.setLayout(row(categories, (self._middle, 1), side, gap=0))
        self.setFocusProxy(self.picker)

        self.picker.picked.connect(self._on_pick)
        self.picker.visited.connect(self.preview.seek)
        self.picker.passed_over.connect(lambda some: desk.say(_left_out(some)))
        self.options.changed.connect(self._on_choice)
        self.preview.progressed.connect(self._show_progress)
        self.preview.failed.connect(desk.refuse)

    def refresh(self, entity_id: int = 0) -> None:
        saved = QSettings().value(self._ticks_setting)
        first, ticks = self._listing is None or not self.seen, set(str(saved or "").split())
        self.desk.read(self.options.offer_players)
        audience = self.options.choices.audience
        self._listing = ListingCache(self.desk.campaign, self.picker.ticked | ticks, entity_id, audience)
        self.picker.show_listing(self._listing)
        if first:
            self.picker.tick_only(
                {each.key for each in self._gm_items if each.printable.usual} if saved is None else ticks
            )
        self._show_preview()

    def reveal(self, entity_id: int) -> None:
        self.options.reset_copy()
        self.refresh(entity_id)
        if found := next((each for each in self._gm_items if each.printable.entity_id == entity_id), None):
            self.tick_only({found.key}, by_name=True)

    @property
    def _gm_items(self) -> list[PrintItem]:
        return self._listing.gm_items if self._listing else []

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous() and (self.picker.by_name or self.options.choices.audience != ALL_PLAYERS):
            # What was asked for this time must not go into a print that is made later without a look.
            self.options.reset_copy()
            self.picker.by_name.clear()
            self._stale = True

    def tick_category(self, key: str) -> None:
        self.tick_only({each.key for each in self._gm_items if each.category.key == key})

    def gather_tonight(self) -> None:
        everything = self._listing.listed(self._listing.categories) if self._listing else []
        try:
            with waiting.progress(self, tr("Looking for changes…")) as report:
                due = tonight.due(self.desk.campaign, everything, self.options.choices, report)
        except Refusal as refusal:
            self.desk.refuse(str(refusal))
            return
        self.tick_only({each.key for each in due})
        ready = counted(
            len(due), "{n} thing is ready to print for tonight.", "{n} things are ready to print for tonight."
        )
        if others := tonight.left_out(everything):
            self.desk.say(f"{ready if due else tr('No sheet has changed.')} {_left_out(others)}")
        else:
            self.desk.say(ready if due else tonight.NOTHING_DUE)

    def print(self) -> None:
        if not self.picker.chosen:
            self.desk.refuse(_NOTHING_TICKED)
            return
        self._printer = printer = self._printer or QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setFullPage(True)
        printer.setPageSize(QPageSize(PAPERS[self.options.choices.paper]))
        printer.setDocName(self._title())
        # The printer is remembered, but not what was asked of it for another job.
        printer.setPrintRange(QPrinter.PrintRange.AllPages)
        printer.setPageRanges(QPageRanges())
        printer.setCopyCount(1)
        if QPrintDialog(printer, self).exec():
            self._deliver(partial(self._to_printer, printer), tr("Sent to the printer."))

    def _to_printer(self, printer: QPrinter, work: Typesetter) -> str:
        with self._setting_pages(tr("Nothing was printed.")) as report:
            pages, warning = output.prepare(printer, work, report)
        with waiting.progress(self, tr("Sending the pages…"), cancellable=False) as report:
            output.send(printer, pages, report)
        if {id(page) for page in pages} == {id(page) for page in work.pages}:
            tonight.note_printed(self.desk.campaign, work)
        return warning

    def save(self) -> None:
        if not self.picker.chosen:
            self.desk.refuse(_NOTHING_TICKED)
            return
        folder, stem = Path(str(QSettings().value(_FOLDER, ""))), safe_stem(self._title())
        suggested = (folder if folder.is_absolute() and folder.is_dir() else preferences.usual_folder()) / f"{stem}.pdf"
        if name := QFileDialog.getSaveFileName(self, tr("Save as PDF"), str(suggested), tr("PDF (*.pdf)"))[0]:
            path = Path(name)
            # The suffix is added only where that cannot replace a file which the dialog did not ask about.
            if not path.suffix and not path.with_suffix(".pdf").exists():
                path = path.with_suffix(".pdf")
            QSettings().setValue(_FOLDER, str(path.parent))
            self._deliver(partial(self._to_file, path), tr("Saved {file}.", file=path))

    def _to_file(self, path: Path, work: Typesetter) -> str:
        with self._setting_pages(tr("No file was changed.")) as report:
            warning = output.save_pdf(path, work, report)
        tonight.note_printed(self.desk.campaign, work)
        return warning

    @contextmanager
    def _setting_pages(self, undone: str) -> Iterator[Progress]:
        """Shows progress, with Cancel. `undone` is added to any refusal."""
        try:
            with waiting.progress(self, tr("Setting the pages…")) as report:
                yield report
        except Refusal as refusal:
            raise Refusal(f"{refusal} {undone}") from None

    def _title(self) -> str:
        """The name for the file or the print job. Others may see it, so it is read as the chosen copy has it."""
        chosen = self.picker.chosen
        with read_as(self.desk.campaign, self.options.choices.audience) as db:
            title = chosen[0].printable.title if len(chosen) == 1 else settings.title(db)
        if self._typesetter().for_gm:
            return f"{title} ({GM_COPY})"
        return tr("{title} (for {name})", title=title, name=name) if (name := self.options.copy.player_name) else title

    def _deliver(self, send: Callable[[Typesetter], str], done: str) -> None:
        self.desk.save_fields()
        try:
            warning = send(self.preview.typesetter or self._typesetter())
        except Refusal as refusal:
            self.desk.refuse(str(refusal))
        else:
            self.problem.say(warning)
            self.desk.say(f"{done} {warning}".strip())

    def tick_only(self, keys: set[str], *, by_name: bool = False) -> None:
        if keys - {each.key for each in self._gm_items}:
            # A chart of a game that is not shown is listed only while it is ticked.
            self.picker.ticked = keys
            self.refresh()
        self.picker.tick_only(keys, by_name=by_name)
        self._on_pick()
        self.preview.verticalScrollBar().setValue(0)

    def _on_choice(self) -> None:
        if self.options.choices.audience != ALL_PLAYERS:
            self.picker.by_name.clear()
        self.refresh()

    def _on_pick(self) -> None:
        QSettings().setValue(self._ticks_setting, " ".join(sorted(self.picker.ticked)))
        self._show_preview()

    def _typesetter(self) -> Typesetter:
        return Typesetter(self.desk.campaign, self.picker.chosen, self.options.choices)

    def _show_preview(self) -> None:
        chosen = self.picker.chosen
        self.options.offer_settings(chosen)
        self.options.explain_copy(chosen)
        self._middle.setCurrentIndex(bool(chosen))
        self.preview.show_work(self._typesetter() if chosen else None)
        self._send.grey(None if chosen else _NOTHING_TICKED, "Ctrl+P")
        self._save.grey(None if chosen else _NOTHING_TICKED, "Ctrl+S")

    def _zoom(self, whole: bool) -> None:
        self.preview.fit(whole=whole)

    def _show_progress(self) -> None:
        work, in_view = self.preview.typesetter, self.preview.in_view()
        if work and not work.done:
            self.count.setText(tr("Setting the pages… {n}%", n=int(100 * work.share)))
        else:
            place = tr("Page {n} of {total}", n=in_view[0] + 1, total=len(self.preview.pages)) if in_view else ""
            self.count.setText(place)
        self.problem.say(output.glyph_warning(self.preview.letters))
