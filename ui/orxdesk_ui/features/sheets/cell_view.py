"""One cell of a section. It is painted, and makes an editor only while the GM types in it."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from orxdesk.sheets.blocks import Cell, Value
from orxdesk.sheets.cells import GaugeCell, LinkCell, NumberCell, TextCell, TrackCell
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.sheets import cell_input
from orxdesk_ui.features.sheets.cell_faces import Face, Line, Tile
from orxdesk_ui.features.sheets.cell_input import LARGEST_TYPED
from orxdesk_ui.features.sheets.cell_painting import box_at, text_width
from orxdesk_ui.widgets.basics import tip
from orxdesk_ui.widgets.buttons import ENTER_KEYS
from orxdesk_ui.widgets.fields import LineField, NumberField, TextField
from orxdesk_ui.widgets.keyed_widgets import discard
from orxdesk_ui.widgets.markdown import link_actions
from orxdesk_ui.widgets.menus import add_entry, popup_menu

_STEPS = {Qt.Key.Key_Up: 1, Qt.Key.Key_Right: 1, Qt.Key.Key_Plus: 1, Qt.Key.Key_Down: -1, Qt.Key.Key_Left: -1}
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
Editor = NumberField | LineField | TextField


class CellView(QWidget):
    """A click, Enter or typing edits the cell, and the arrow keys step it. The Menu key offers the rest."""

    _input = Signal(object)
    grown = Signal()
    """Its editor needs another height."""

    def __init__(self, desk: Desk, face: Face, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk, self.face = desk, face
        self.editor: Editor | None = None
        self._edits_maximum = False
        self._tip: tuple[str, str, bool] = ("", "", False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # So that its card is not painted again under it.
        self.setAccessibleName(face.cell.label)
        self._describe()

    @property
    def cell(self) -> Cell:
        return self.face.cell

    @property
    def wanted_height(self) -> int:
        return max(self.face.height, self.editor.geometry().bottom() + 1 if self.editor else 0)

    def show_face(self, face: Face) -> None:
        self.face = face
        self.setAccessibleName(face.cell.label)
        self._describe()
        self.update()
        self.show_cell(face.cell)

    def show_cell(self, cell: Cell) -> None:
        """Show a cell that its face `suits`. One that looks the same may still have other actions."""
        before, self.face.cell = self.face.cell, cell
        if cell != before:
            self._describe()
            self.update(self.face.inside)
        if self.editor and (value := self._edited_value()):
            self.editor.binding.show(value)

    def edit(self, *, maximum: bool = False) -> None:
        """Open an editor on the value, or on a gauge's maximum. A cell that is not typed in is ticked or opened."""
        self._close_editor()
        self._edits_maximum = maximum
        if not (value := self._edited_value()):
            cell_input.activate(self._desk, self.cell, self, self.face.value)
            return
        self.editor = editor = self._make_editor()
        editor.binding.show(value)
        editor.setParent(self)
        editor.installEventFilter(_EditorWatch(editor, self))
        place = self.face.full if maximum and isinstance(self.face, Tile) else self.face.value
        editor.setFixedWidth(place.width())
        editor.setGeometry(place)
        editor.show()
        editor.setFocus()
        if isinstance(editor, TextField):
            editor.moveCursor(editor.textCursor().MoveOperation.End)
        else:
            editor.selectAll()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.face.paint(painter, event.rect(), hovered=self.underMouse(), focused=self.hasFocus())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._in_slot(lambda: self._click(event.position().toPoint()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Overriding `event` would send all that happens to every cell through Python.
        self.installEventFilter(self)
        super().focusInEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Claim the cell's keys ahead of a page's shortcuts, which on the map include the digits."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self._work_for(event):
            event.accept()
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if work := self._work_for(event):
            self._in_slot(work)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu, cell = popup_menu(self), self.cell
        if isinstance(cell, GaugeCell) and cell.full.change:
            add_entry(menu, tr("Change the maximum"), lambda: self.edit(maximum=True), "/")
        if isinstance(cell, LinkCell) and cell.target:
            add_entry(menu, tr("Go to {name}", name=cell.text), self._follow, "Ctrl+Enter")
        add_entry(menu, tr("Change this field in the designer"), lambda: self._desk.design_wanted.emit(cell.key))
        menu.popup(event.globalPos())

    def finish_editing(self, *, keep_focus: bool) -> None:
        """Save and close the editor. It stays open if the file could not be written."""
        if editor := self.editor:
            editor.binding.save()
            if not editor.binding.edited:
                if keep_focus:
                    self.setFocus()
                self._close_editor()

    def _in_slot(self, work: Callable[[], object]) -> None:
        """Do an event's work in a slot, where an exception is reported."""
        self._input.connect(_call, Qt.ConnectionType.SingleShotConnection)
        self._input.emit(work)

    def _work_for(self, event: QKeyEvent) -> Callable[[], object] | None:
        """What a key does to the cell, if anything."""
        key, typed, words = event.key(), event.text(), isinstance(self.cell, TextCell | LinkCell)
        if self.editor:
            return None
        if key in ENTER_KEYS and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return self._follow if words else None
        if event.modifiers() & _COMMAND_KEYS:
            return None
        if key in (*ENTER_KEYS, Qt.Key.Key_Space, Qt.Key.Key_F2):
            return self.edit
        if key in _STEPS and not words:
            return partial(cell_input.step, self._desk, self.cell, _STEPS[Qt.Key(key)])
        if typed == "/" and isinstance(self.cell, GaugeCell):
            return partial(self.edit, maximum=True)
        starts_typing = typed and (typed.isprintable() if words else typed in "-0123456789")
        return partial(self._type, event) if starts_typing and cell_input.typed_value(self.cell) else None

    def _type(self, event: QKeyEvent) -> None:
        self.edit()
        if self.editor:
            QApplication.sendEvent(self.editor, event)

    def _click(self, at: QPoint) -> None:
        desk, cell, face = self._desk, self.cell, self.face
        if isinstance(cell, GaugeCell) and isinstance(face, Tile):
            self._click_gauge(cell, face, at)
        elif isinstance(cell, TrackCell) and (box := box_at(cell, face.value, at.x())) is not None:
            cell_input.mark(desk, cell.value, box)
        elif isinstance(cell, LinkCell) and cell.target and 0 <= at.x() - face.value.left() <= text_width(cell.text):
            self._follow()
        elif isinstance(face, Line) and face.document and (spot := face.document.spot_at(at - face.text_origin)):
            link_actions.follow(desk, spot, None, self, self.mapToGlobal(at))
        elif isinstance(cell, NumberCell) and cell.derived:
            QToolTip.showText(self.mapToGlobal(at), self.toolTip(), self, QRect())
        else:
            self.edit()

    def _click_gauge(self, cell: GaugeCell, tile: Tile, at: QPoint) -> None:
        if tile.minus.contains(at) or tile.plus.contains(at):
            cell_input.step(self._desk, cell, 1 if tile.plus.contains(at) else -1)
        elif tile.bar.adjusted(0, -2, 0, 6).contains(at) and (most := max(cell.full.now or 0, cell.value.now or 0)) > 0:
            cell_input.mark(self._desk, cell.value, ceil(most * (at.x() + 1 - tile.bar.left()) / tile.bar.width()) - 1)
        else:
            self.edit(maximum=tile.full.contains(at) and cell.full.change is not None)

    def _follow(self) -> None:
        if isinstance(self.cell, LinkCell) and self.cell.target:
            self._desk.entity_wanted.emit(self.cell.target)
        elif isinstance(self.cell, TextCell):
            link_actions.follow_any(self._desk, self.cell.text, self, self.mapToGlobal(self.rect().bottomLeft()))

    def _edited_value(self) -> Value[Any] | None:
        if self._edits_maximum:
            return self.cell.full if isinstance(self.cell, GaugeCell) and self.cell.full.change else None
        return cell_input.typed_value(self.cell)

    def _make_editor(self) -> Editor:
        desk, cell = self._desk, self.cell
        if isinstance(cell, TextCell) and cell.multiline:
            return TextField(desk, cell.label, lines=cell.lines)
        if isinstance(cell, TextCell | LinkCell):
            line = LineField(desk, cell.label)
            if isinstance(cell, LinkCell):
                cell_input.complete_names(desk, line)
            return line
        return NumberField(
            desk, cell.label, -LARGEST_TYPED, LARGEST_TYPED, role="figure" if isinstance(self.face, Tile) else ""
        )

    def _close_editor(self) -> None:
        editor, self.editor = self.editor, None
        if editor:
            discard(editor)
            self.grown.emit()

    def _describe(self) -> None:
        cell = self.cell
        problem = cell.problem if isinstance(cell, NumberCell | GaugeCell) else ""
        self.setAccessibleDescription(problem or cell.text)
        if (problem, cell.hint, cell.secret) != self._tip:
            self._tip = problem, cell.hint, cell.secret
            self.setToolTip(tip(problem, cell.hint, tr("Secret: players do not see this field.") * cell.secret))


def _call(work: Callable[[], object]) -> None:
    work()


class _EditorWatch(QObject):
    """Closes a cell's editor when it is left, or on Enter or Escape, once the editor itself has seen the event."""

    _left = Signal(bool)

    def __init__(self, editor: Editor, view: CellView) -> None:
        super().__init__(editor)
        self._editor, self._view = editor, view
        self._left.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.lostFocus():
            if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
                self._left.emit(False)
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() in ENTER_KEYS and not isinstance(watched, TextField):
                self._left.emit(True)
                return True
            if event.key() == Qt.Key.Key_Escape:
                self._left.emit(True)
        elif event.type() == QEvent.Type.Resize:
            self._view.grown.emit()
        return False

    def _finish(self, keep_focus: bool) -> None:
        if self._view.editor is self._editor:
            self._view.finish_editing(keep_focus=keep_focus)
