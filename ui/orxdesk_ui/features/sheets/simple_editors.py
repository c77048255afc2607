"""The editors for columns, figures, pips and prose."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from orxdesk.campaign import entities
from orxdesk.sheets.blocks import Columns, Figure, Figures, Pips, Prose
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.journal.note_field import NoteField
from orxdesk_ui.features.sheets.block_editor import BlockEditor, BlockList, edits
from orxdesk_ui.features.sheets.cell_input import write
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, IconLabel, Label, Panel, column, row, tip
from orxdesk_ui.widgets.fields import NumberField, TextField
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.pips import PipRow

_NARROWEST_ABREAST = 600


@edits(Columns)
class ColumnsEditor(BlockEditor[Columns]):
    def __init__(self, desk: Desk, block: Columns) -> None:
        self._row = row(gap=10)
        Panel.__init__(self, "", self._row)
        self._blocks = BlockList(desk, self._row, even=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow = self.width() < px(_NARROWEST_ABREAST)
        self._row.setDirection(QBoxLayout.Direction.TopToBottom if narrow else QBoxLayout.Direction.LeftToRight)

    def show_block(self, block: Columns) -> None:
        self._blocks.show_blocks(block.blocks)

    def end_editing(self) -> None:
        self._blocks.end_editing()


class FigureTile(Panel):
    """A number with its name under it, which is typed over in place."""

    def __init__(self, desk: Desk, figure: Figure, *, small: bool = False) -> None:
        self.number, self._small = NumberField(desk, figure.label, role="tally" if small else "figure"), small
        name = ElidedLabel(figure.label, "small")
        name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        icon = [IconLabel(figure.icon, size=14 if small else 16)] if figure.icon else []
        top = row(STRETCH, *icon, self.number, STRETCH, gap=0)
        super().__init__("card", column(top, name, gap=0, margin=(2, 1) if small else 4))
        self.setToolTip(tip(figure.hint))

    def show_figure(self, figure: Figure) -> None:
        if self.number.isReadOnly() != (fixed := figure.value.change is None):
            self.number.setReadOnly(fixed)
        self.number.setFocusPolicy(Qt.FocusPolicy.NoFocus if fixed else Qt.FocusPolicy.StrongFocus)
        digits = len(str(figure.value.now or 0))
        self.number.setFixedWidth(px(max(32, 8 + 9 * digits) if self._small else max(52, 16 + 12 * digits)))
        self.number.binding.show(figure.value)


class FigureTiles:
    """Keeps a tile in a layout for each of some figures."""

    def __init__(self, desk: Desk, layout: QLayout) -> None:
        self._figures: dict[str, Figure] = {}
        self._tiles = KeyedWidgets[str, FigureTile](layout, lambda label: FigureTile(desk, self._figures[label]))

    def show_figures(self, figures: Sequence[Figure]) -> None:
        self._figures = {figure.label: figure for figure in figures}
        for tile, figure in zip(self._tiles.sync(self._figures), figures, strict=True):
            tile.show_figure(figure)


@edits(Figures)
class FiguresEditor(BlockEditor[Figures]):
    def body(self) -> QLayout:
        layout = row()
        self._tiles = FigureTiles(self.desk, layout)
        return layout

    def show_body(self, block: Figures) -> None:
        self._tiles.show_figures(block.figures)


@edits(Pips)
class PipsEditor(BlockEditor[Pips]):
    def body(self) -> QLayout:
        self.pips, self._figure = PipRow(self.block.title, 17, spare=20), Label("", "figure")
        self.pips.setToolTip(tip(tr("Click to fill or cross off; right-click to remove. The arrow keys do the same.")))
        self.pips.gained_changed.connect(lambda count: write(self.desk, self.block.gained, count))
        self.pips.crossed_changed.connect(lambda count: write(self.desk, self.block.crossed, count))
        return row((self.pips, 1), Label(self.block.figure.label, hint=self.block.figure.hint), self._figure)

    def show_body(self, block: Pips) -> None:
        self.pips.show_pips(block.gained.now, block.crossed.now)
        self._figure.setText(str(block.figure.value.now))


@edits(Prose)
class ProseEditor(BlockEditor[Prose]):
    def body(self) -> QWidget:
        editor = NoteField if self.block.notes_of else TextField
        self._text = editor(self.desk, self.block.title, lines=2)
        return self._text

    def show_body(self, block: Prose) -> None:
        if self._text.isReadOnly() != (fixed := block.text.change is None):
            self._text.setReadOnly(fixed)
        if isinstance(self._text, TextField):
            self._text.binding.show(block.text)
        elif block.notes_of:
            self._text.show_notes(self.desk.read(entities.get, block.notes_of))
