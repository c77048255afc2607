"""A section of a GM's own fields on screen."""

from collections.abc import Sequence
from itertools import starmap

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from orxdesk.sheets.blocks import Cell, Fields
from orxdesk.sheets.cell_layout import Placed, arranged, keeps_its_place
from orxdesk.sheets.cells import TextCell
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.sheets.block_editor import BlockEditor, edits
from orxdesk_ui.features.sheets.cell_faces import Face, Line, Tile
from orxdesk_ui.features.sheets.cell_view import CellView
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import theme_changed
from orxdesk_ui.widgets.keyed_widgets import discard
from orxdesk_ui.widgets.markdown.secret_watch import SecretWatch
from orxdesk_ui.widgets.tab_order import PlacedByHand

_PIXELS_TO_100_POINTS = 138


class CellGrid(PlacedByHand):
    """Places cells as `cell_layout` says, and is as tall as they are. Only those that change are painted again."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._secrets = desk, SecretWatch.of(desk)
        self._cells: Sequence[Cell] = ()
        self._rows: list[list[CellView]] = []
        self.views: dict[str, CellView] = {}
        self._secrets.changed.connect(self._lay_out_text_again)

    def show_cells(self, cells: Sequence[Cell]) -> None:
        before, self._cells = self._cells, cells
        changed = [(old, new) for old, new in zip(before, cells, strict=False) if old is not new]
        if self.views and len(before) == len(cells) and all(starmap(keeps_its_place, changed)):
            for _, cell in changed:
                view = self.views[cell.key]
                self._show(view, cell, view.face.width, tile=isinstance(view.face, Tile))
        elif self.views or self.isVisible():
            self._arrange()

    def in_order(self) -> list[QWidget]:
        return [view for row in self._rows for view in row]

    def sizeHint(self) -> QSize:
        return QSize(px(200), self.minimumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if theme_changed(event) and self.views:
            self._lay_out_text_again()

    def _lay_out_text_again(self) -> None:
        for view in self.views.values():
            if isinstance(view.cell, TextCell):
                view.show_face(Line(view.cell, view.face.width, self._secrets.names))

    def _arrange(self) -> None:
        scale, old = px(_PIXELS_TO_100_POINTS) / 100, self.views
        self.views, self._rows = {}, []
        for row in arranged(self._cells, max(self.width(), px(120)) / scale):
            self._rows.append([self._view(place, old.pop(place.cell.key, None), scale) for place in row])
        for view in old.values():
            discard(view)
        self._stack()
        for view in self.views.values():
            view.show()

    def _view(self, place: Placed, view: CellView | None, scale: float) -> CellView:
        cell, width = place.cell, int(place.width * scale)
        if view is None:
            view = CellView(self._desk, self._face(cell, width, tile=place.tile), self)
            view.grown.connect(self._stack)
        else:
            self._show(view, cell, width, tile=place.tile)
        view.move(round(place.left * scale), view.y())
        self.views[cell.key] = view
        return view

    def _show(self, view: CellView, cell: Cell, width: int, *, tile: bool) -> None:
        old = view.face
        if (old.width, isinstance(old, Tile)) == (width, tile) and old.suits(cell):
            view.show_cell(cell)
        else:
            view.show_face(self._face(cell, width, tile=tile))

    def _face(self, cell: Cell, width: int, *, tile: bool) -> Face:
        return Tile(cell, width) if tile else Line(cell, width, self._secrets.names)

    def _stack(self) -> None:
        top = gap = 0
        for row in self._rows:
            height = max(view.wanted_height for view in row)
            for view in row:
                view.setGeometry(view.x(), top + gap, view.face.width, view.wanted_height)
            top, gap = top + gap + height, px(8) if isinstance(row[0].face, Tile) else 0
        self.setFixedHeight(top)


@edits(Fields)
class FieldsEditor(BlockEditor[Fields]):
    def body(self) -> QWidget:
        self.grid = CellGrid(self.desk)
        return self.grid

    def show_body(self, block: Fields) -> None:
        self.grid.show_cells(block.cells)

    def end_editing(self) -> None:
        for view in self.grid.views.values():
            view.finish_editing(keep_focus=False)
