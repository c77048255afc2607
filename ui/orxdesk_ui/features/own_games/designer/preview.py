"""The sheet of the kind that is being designed, on screen and on paper."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget
from sqlalchemy import Connection

from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.features.fields.rules.starting import starting_values
from orxdesk.features.fields.sheets.blocks import example_blocks
from orxdesk.features.fields.storage import values_of
from orxdesk.features.rolls.rules.roller import Roller
from orxdesk.lazy import import_now
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.source import RandomDice
from orxdesk.sheets.blocks import Block
from orxdesk.sheets.catalogue import blank_sheet, card_kinds, card_of, sheet_kinds, sheet_of
from orxdesk.sheets.pairing import paired
from orxdesk.sheets.sheet import blank_entity
from orxdesk.text import tr
from orxdesk.values import replace
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.printing.preview import Preview
from orxdesk_ui.features.rolls.panel import RollPanel
from orxdesk_ui.features.sheets.block_editor import BlockList
from orxdesk_ui.features.sheets.cell_view import CellView
from orxdesk_ui.manifest import FeatureUi
from orxdesk_ui.printing import paper
from orxdesk_ui.printing.card import card_logical_pages
from orxdesk_ui.printing.category import Printable, PrintCategory, PrintItem
from orxdesk_ui.printing.job import PrintJob, PrintOptions
from orxdesk_ui.printing.paper import LogicalPage
from orxdesk_ui.printing.sheet import sheet_logical_pages
from orxdesk_ui.printing.typesetter import Typesetter
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, Label, Panel, boxed, caption, centred, column, row, scrolled
from orxdesk_ui.widgets.fields import Dropdown, Segments

_VIEWS = {"screen": tr("Screen"), "page": tr("Page"), "card": tr("Card"), "form": tr("Fillable")}
_ROOM_FOR_BOTH = 1000
_MOST_EXAMPLES = 30
_CATEGORY = PrintCategory(key="designer", title="", order=0, printables=lambda db: ())


class SheetPreview(QWidget):
    """Shows one thing of the kind, or a new one. Where there is room, the screen and the paper stand side by side."""

    field_picked = Signal(str)
    """The id of a field that was clicked."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._kind = desk, ""
        for ui in desk.registry.extensions(FeatureUi):
            import_now(*ui.block_printers)
        self.views = Segments(_VIEWS, lambda _: self._show(), role="chip")
        self._example = Dropdown(tr("Example"), tr("Whose values the preview shows"))
        self._example.activated.connect(self._show)
        self._empty = Label(tr("Fields appear here as you add them."), "muted", wrap=True)
        self._blocks = BlockList(desk, blocks := column(gap=10))
        self.rolls = RollPanel(desk, example=True)
        self._rolls_card = Panel("card", column(caption(tr("Rolls")), self.rolls, gap=6, margin=(14, 10)))
        self._screen = scrolled(centred(column(self._empty, self._rolls_card, blocks, STRETCH, gap=10), 860, 10))
        self.paper = Preview()
        bar = row((self.views, 1), self._example, margin=(10, 8))
        bar.setAlignment(self.views, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(column(bar, (boxed(row((self._screen, 1), (self.paper, 1), gap=0)), 1), gap=0))

    def show_kind(self, kind: str) -> None:
        names = list(self._desk.read(entities.names, kind).items())[:_MOST_EXAMPLES]
        self._example.offer([*names, (0, tr("A new one"))])
        if kind != self._kind:
            self._example.setCurrentIndex(0)
        self._kind = kind
        self._show()

    def show_roll(self, key: str) -> None:
        """Show the odds of this roll, or of none."""
        if key and not (self.rolls.picked and self.rolls.picked.key == key):
            self._screen.verticalScrollBar().setValue(0)
        self.rolls.show_roll(key)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (event.oldSize().width() >= px(_ROOM_FOR_BOTH)) != (event.size().width() >= px(_ROOM_FOR_BOTH)):
            self._show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(watched, CellView):
            self.field_picked.emit(watched.cell.key)
            return True
        return False

    def _show(self) -> None:
        desk, kind, both = self._desk, self._kind, self.width() >= px(_ROOM_FOR_BOTH)
        entity = desk.read(entities.get, self._example.chosen or 0) or blank_entity(kind)
        has_sheet = kind in sheet_kinds(desk.registry)
        # A built-in game's card is worked out from its own tables, so it needs something that exists.
        has_card = kind in card_kinds(desk.registry) and bool(entity.id or kind not in desk.registry.base.kinds)
        possible = {"screen": True, "page": has_sheet, "card": has_card, "form": has_sheet}
        for view, button in self.views.buttons.items():
            button.setVisible(possible[view])
        if not possible[self.views.chosen]:
            self.views.choose("screen")
        printed = "page" if self.views.chosen == "screen" and both and has_sheet else self.views.chosen
        self._screen.setVisible(both or printed == "screen")
        self.paper.setVisible(printed != "screen")
        if not self._screen.isHidden():
            self._show_screen(*(desk.read(_example, entity) if kind else ([], None)))
        self.paper.show_work(None if printed == "screen" else self._typesetter(entity, printed))

    def _show_screen(self, blocks: list[Block], roller: Roller | None) -> None:
        self._empty.setVisible(not blocks)
        self._rolls_card.setVisible(bool(roller and roller.rolls))
        if roller:
            self.rolls.show_roller(roller, ())
        self._blocks.show_blocks(blocks)
        for view in self._screen.findChildren(CellView):
            view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            view.installEventFilter(self)

    def _typesetter(self, entity: Entity, view: str) -> Typesetter:
        options = PrintOptions(paper=paper.usual_paper(), fillable=view == "form")
        printable = Printable("preview", "", partial(_card if view == "card" else _sheet, entity))
        return Typesetter(self._desk.campaign, [PrintItem(_CATEGORY, printable, gm_only=True)], options)


def _example(db: Connection, entity: Entity) -> tuple[list[Block], Roller | None]:
    values = values_of(db, entity)
    if not entity.id:
        # The same dice each time, so that the example holds still while it is designed.
        with suppress(Refusal):
            values = starting_values(values.fields, {}, RandomDice(seed=1).roll, lambda name: 0)
    return paired(example_blocks(db, values)), Roller.of(entity.id, entity.name, values)


def _sheet(entity: Entity, job: PrintJob) -> list[LogicalPage]:
    sheet = sheet_of(job.db, entity, for_paper=True) if entity.id else blank_sheet(job.db, entity.kind)
    return sheet_logical_pages(job.db, sheet, job.choices.frame, form=job.choices.fillable)


def _card(entity: Entity, job: PrintJob) -> list[LogicalPage]:
    """Each card on a piece of paper of its own size, so that it fills the preview."""
    pages = card_logical_pages(job, card_of(job.db, entity), entity)
    return [replace(page, frame=paper.one_card()) for page in pages]
