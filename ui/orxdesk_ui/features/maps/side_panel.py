"""Beside a keyed map: its name, its key, and the selected pin, the grid or the map's own notes."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu, QWidget

from orxdesk.actions.things import Set
from orxdesk.features.maps.rules.model import Pin
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.sheets.blocks import Value
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.journal.entity_notes import EntityNotes
from orxdesk_ui.features.maps.drawing import MapDrawing
from orxdesk_ui.features.maps.grid_card import GridCard
from orxdesk_ui.features.maps.key_list import KeyList
from orxdesk_ui.features.maps.pin_card import PinCard
from orxdesk_ui.features.maps.tools.measuring import GridTool
from orxdesk_ui.widgets.basics import STRETCH, Label, Panel, boxed, caption, column, scrolled
from orxdesk_ui.widgets.detail_pane import DetailPane
from orxdesk_ui.widgets.fields import LineField


class _MapNotes(QWidget):
    def __init__(self, desk: Desk, map_id: int) -> None:
        super().__init__()
        self.entity_id = map_id
        self.notes = EntityNotes(desk, map_id, tr("What holds for the whole place."), lines=4)
        self.setLayout(column(caption(tr("The map’s notes")), self.notes, STRETCH))


class SidePanel(Panel):
    def __init__(self, desk: Desk, buttons: QWidget, fill_pin_menu: Callable[[QMenu], object]) -> None:
        self._desk, self._fill_pin_menu = desk, fill_pin_menu
        self.name = LineField(desk, tr("Map name"), role="title", bare=True)
        self.name.setMaxLength(LONGEST_NAME)
        self.key, self.detail = KeyList(), DetailPane()
        self._no_pins = Label(tr("No pins yet. Take the Pin tool (I), and click a room."), "muted", wrap=True)
        self._all_fog = Label(
            tr("It is all under fog, which Brush (B), Rectangle (R) and Outline (O) lift."), "muted", wrap=True
        )
        top = column(buttons, self.name, self.key, self._no_pins, self._all_fog, gap=6, margin=10)
        below = scrolled(boxed(column(self.detail, margin=10)))
        super().__init__("right", column(top, Panel("rule"), (below, 1), gap=0))

    def show_map(self, drawing: MapDrawing, pin: Pin | None, grid_tool: GridTool | None) -> None:
        """With `grid_tool`, the grid's figures take the place of the pin."""
        keyed_map = drawing.map
        self.name.binding.show(Value(keyed_map.name, lambda name: Set(name=keyed_map.id, values={"name": name})))
        self.key.show_key(drawing)
        self._no_pins.setVisible(not keyed_map.pins)
        self._all_fog.setVisible(not keyed_map.fog)
        card = self.detail.shown
        if grid_tool:
            if not (isinstance(card, GridCard) and card.entity_id == keyed_map.id):
                self.detail.put(card := GridCard(self._desk, keyed_map.id, grid_tool))
            card.show_map(keyed_map)
        elif pin:
            if not (isinstance(card, PinCard) and card.entity_id == pin.target_id):
                self.detail.put(card := PinCard(self._desk, pin, self._fill_pin_menu))
            card.show_pin(pin, drawing)
        else:
            if not (isinstance(card, _MapNotes) and card.entity_id == keyed_map.id):
                self.detail.put(card := _MapNotes(self._desk, keyed_map.id))
            card.notes.refresh()

    def begin_writing(self) -> None:
        """Put the cursor in the notes that are on view."""
        if isinstance(card := self.detail.shown, PinCard | _MapNotes):
            card.notes.field.setFocus()
