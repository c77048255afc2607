"""The import preview: what the files will make, what is skipped and why, and what can be chosen."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QDialog, QLayout, QPlainTextEdit, QWidget

from orxdesk.actions.registry import Registry
from orxdesk.campaign import connections, file
from orxdesk.campaign.known_kinds import attach
from orxdesk.exchange.files.source import Source
from orxdesk.exchange.imports import report
from orxdesk.exchange.imports.detection import readers
from orxdesk.exchange.imports.opened_files import Unanswered
from orxdesk.exchange.imports.pipeline import Import, carry_out, read_sources
from orxdesk.exchange.imports.plan import Choice, Plan
from orxdesk.progress import Progress
from orxdesk.refusal import Refusal
from orxdesk.text import listed, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.importing.item_view import ItemView
from orxdesk_ui.features.importing.map_preview import MapPreview
from orxdesk_ui.features.importing.models import ItemsModel, LinesView, SkippedModel
from orxdesk_ui.features.manual.commands import HelpCommands
from orxdesk_ui.manifest import ui_of
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.background import waiting
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Label, Panel, boxed, column, row, scrolled
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.fields import Dropdown
from orxdesk_ui.widgets.keyed_widgets import discard

_NOTHING = Plan(items=(), make=lambda run: None)
_PATIENCE_MS = 200
_MOST_REMARKS, _MOST_CHOICES, _MOST_SKIPPED_IN_VIEW = 6, 100, 4


class ImportPreview(QDialog):
    def __init__(self, desk: Desk, sources: Sequence[Source], parent: QWidget) -> None:
        super().__init__(parent)
        self._desk, self._sources = desk, sources
        self._prepared: Import | None = None
        self._chosen: dict[str, str] = {}
        self._busy = False
        self._dropdowns: dict[str, tuple[QWidget, Dropdown]] = {}
        self._file_titles: list[ElidedLabel] = []
        self.setWindowTitle(tr("Import – orxdesk"))
        HelpCommands(self, lambda: "import.md")

        self.kind = Dropdown(tr("Read as"), tr("The kind of file is detected, unless you choose one."))
        self.kind.offer(_kinds(desk.registry, tr("Detect the kind")))
        self.kind.activated.connect(self._read_soon)
        self._choices = column(gap=8)
        self.go = Button(tr("Import"), self._import, icon="file-import-outline", role="primary")
        self.go.setDefault(True)
        options = column(_labelled(self.kind, tr("Read as")), self._choices, STRETCH, margin=(16, 0))
        options.setSizeConstraint(QLayout.SizeConstraint.SetMinimumSize)
        buttons = column(self.go, Button(tr("Cancel"), self.reject), margin=(16, 0))
        title = row(Label(tr("Import"), "title"), margin=(16, 0))
        side = Panel("left", column(title, (scrolled(boxed(options)), 1), buttons, margin=(0, 16)))
        side.setFixedWidth(px(270))

        self.items, self._skipped = ItemsModel(self), SkippedModel(self)
        self.items.ticked.connect(self._count)
        self.made = LinesView(tr("What will be made"), self.items, (190, 165))
        self.made.selectionModel().currentRowChanged.connect(self._show_item)
        self.contents = ItemView(desk)
        self.skipped = LinesView(tr("What is skipped"), self._skipped, (190,))
        self._sketch, self._tally = MapPreview(), ElidedLabel()
        self.problem, self._remarks = Label("", "bad", wrap=True), Label("", "muted", wrap=True)
        self._many_remarks = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._many_remarks.setAccessibleName(tr("Remarks"))
        self._many_remarks.setFixedHeight(px(20) * _MOST_REMARKS)
        ticks = (
            Button(text, partial(self._tick_all, on), role="chip")
            for text, on in ((tr("All"), True), (tr("None"), False))
        )
        self._list = boxed(column(row((self._tally, 1), *ticks, gap=4), (self.made, 1), gap=4))
        files = ElidedLabel(listed(source.name for source in sources[:50]), "name")
        self._filler = QWidget()
        said = (files, self.problem, self._remarks, self._many_remarks)
        body = (*said, (self._sketch, 1), (self._list, 1), (self.contents, 1), (self._filler, 1), self.skipped)
        self.setLayout(row(side, (column(*body, margin=16), 1), gap=0))
        self.resize(QSize(px(1040), px(800)).boundedTo(parent.window().size() * 0.97))
        self._show(_NOTHING)

    def read(self) -> None:
        if self._busy:
            return
        self._prepared, self._busy, problem = None, True, ""
        try:
            work = partial(
                _read,
                self._desk.registry,
                self._desk.campaign.source,
                self._sources,
                self.kind.chosen,
                dict(self._chosen),
            )
            self._prepared = waiting.reading(self, tr("Reading…"), work)
        except Refusal as refusal:
            problem = str(refusal)
            if isinstance(refusal, Unanswered):
                self._show_choices(refusal.choices)
        finally:
            self._busy = False
        if self._prepared:
            self._show_choices(self._prepared.plan.choices[:_MOST_CHOICES])
            if self.kind.chosen is None:
                self.kind.offer(
                    _kinds(
                        self._desk.registry,
                        tr("{kind}, detected", kind=listed(r.title for r in self._prepared.readers)),
                    )
                )
        self._show(self._prepared.plan if self._prepared else _NOTHING)
        self.problem.say(problem)

    def reject(self) -> None:
        if not self._busy:
            super().reject()

    def _read_soon(self) -> None:
        """Read again from the event loop, since reading may delete the dropdown whose signal asked for it."""
        QTimer.singleShot(0, self, self.read)

    def _show(self, plan: Plan) -> None:
        self.problem.hide()
        few, remarks = len(plan.remarks) <= _MOST_REMARKS, "\n".join(plan.remarks)
        self._remarks.say(remarks if few else "")
        self._many_remarks.setPlainText(remarks)
        self._many_remarks.setVisible(not few)
        skipped = plan.skipped
        self._sketch.show_sketch(plan.sketch)
        self.items.show_plan(plan)
        self._show_item()
        self._skipped.show_skipped(skipped)
        self._list.setVisible(plan is not _NOTHING)
        self._filler.setVisible(plan is _NOTHING)
        self.skipped.setVisible(bool(skipped))
        widest = max(
            (self.skipped.fontMetrics().horizontalAdvance(each.what[:100]) for each in skipped[:100]), default=0
        )
        self.skipped.setColumnWidth(0, max(px(190), min(widest + px(32), self.width() * 2 // 5)))
        in_view = min(len(skipped), _MOST_SKIPPED_IN_VIEW if plan.items else 3 * _MOST_SKIPPED_IN_VIEW)
        self.skipped.setFixedHeight(px(26) * (in_view + 1))

    def _show_item(self) -> None:
        """Show what the current item, or else the first, will hold. A map's sketch takes this room instead."""
        plan = self._prepared.plan if self._prepared else _NOTHING
        self.contents.setVisible(plan.sketch is None and any(item.rows or item.text for item in plan.items))
        if (position := max(0, self.made.currentIndex().row())) < len(plan.items):
            self.contents.show_item(plan.items[position])

    def _show_choices(self, choices: Sequence[Choice]) -> None:
        keys = [f"{choice.key} {choice.file} {choice.label}" for choice in choices]
        for gone in self._dropdowns.keys() - set(keys):
            discard(self._dropdowns.pop(gone)[0])
        for title in self._file_titles:
            self._choices.removeWidget(title)
            discard(title)
        self._file_titles = []
        before: QWidget = self.kind
        for n, (key, choice) in enumerate(zip(keys, choices, strict=True)):
            if key not in self._dropdowns:
                dropdown = Dropdown(f"{choice.file}: {choice.label}" if choice.file else choice.label)
                dropdown.activated.connect(partial(self._choose, choice.key, dropdown))
                self._dropdowns[key] = _labelled(dropdown, choice.label), dropdown
            box, dropdown = self._dropdowns[key]
            if choice.file and (not n or choices[n - 1].file != choice.file):
                self._choices.insertWidget(n + len(self._file_titles), title := ElidedLabel(choice.file, "name"))
                self._file_titles.append(title)
            self._choices.insertWidget(n + len(self._file_titles), box)
            dropdown.offer(list(choice.options.items()))
            dropdown.choose(choice.value)
            QWidget.setTabOrder(before, before := dropdown)

    def _choose(self, key: str, dropdown: Dropdown, _: int) -> None:
        self._chosen[key] = dropdown.chosen
        self._read_soon()

    def _tick_all(self, on: bool) -> None:
        self.items.tick(range(len(self.items.rows)), on)

    def _count(self) -> None:
        kept = [self._prepared.plan.items[n] for n in sorted(self.items.kept)] if self._prepared else []
        tallies = zip((tr("Will be made"), tr("Will be updated")), report.made_and_updated(kept), strict=True)
        said = " · ".join(f"{heading}: {things}" for heading, things in tallies if things)
        self._tally.say(said or tr("Nothing will be made."))
        self.go.grey(None if kept else tr("There is nothing to import."), tr("One Undo takes it all back."))

    def _import(self) -> None:
        if self._prepared is None or self._busy:
            return
        desk, plan, self._busy = self._desk, self._prepared.plan, True
        try:
            with waiting.progress(self, tr("Importing…"), after_ms=_PATIENCE_MS) as progress:
                done = carry_out(desk.campaign, self._prepared, self.items.left_out, progress)
        except Refusal as refusal:
            self.problem.say(tr("{why} Nothing was imported.", why=refusal))
            return
        finally:
            self._busy = False
        self.accept()
        if plan.game:
            desk.page_wanted.emit(plan.page or ui_of(self._desk.registry, plan.game).pages[0].key)
        elif not plan.whole and done.last_id:
            desk.entity_wanted.emit(done.last_id)
        desk.say(report.summary(self._prepared.title, done.items))


def _read(
    registry: Registry,
    path: Path,
    sources: Sequence[Source],
    kind: str | None,
    chosen: dict[str, str],
    progress: Progress,
) -> Import:
    """Read the sources outside a transaction, so that a cancelled reading that is still running locks nothing."""
    with file.explained(path):
        attach(db := connections.connect(path), registry)
        try:
            return read_sources(db, sources, kind, chosen, progress)
        finally:
            db.close()


def _labelled(dropdown: Dropdown, label: str) -> QWidget:
    return boxed(column(ElidedLabel(label.upper(), "caption"), dropdown, gap=3))


def _kinds(registry: Registry, detected: str) -> list[tuple[str | None, str]]:
    return [(None, detected), *((key, each.title) for key, each in readers(registry).items())]
