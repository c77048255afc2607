"""Over a keyed map: its tools, and the options of the one in use."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.maps.tools.base import Tool
from orxdesk_ui.features.maps.tools.fog import BRUSH_SIZES, BrushTool, FogOptions, OutlineTool, RectangleTool
from orxdesk_ui.features.maps.tools.measuring import GridTool, RulerTool
from orxdesk_ui.features.maps.tools.placing import PartyTool, PinTool, SelectTool, move_party
from orxdesk_ui.features.maps.view import KeyedMapView
from orxdesk_ui.widgets.basics import ElidedLabel, Label, Panel, boxed, column, row, when_polished
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.commands import command, command_button
from orxdesk_ui.widgets.fields import Segments

_FOG_TOOLS = ("brush", "rectangle", "outline")


class MapToolbar(Panel):
    tool_changed = Signal()

    def __init__(self, desk: Desk, view: KeyedMapView, owner: QWidget) -> None:
        """The `commands` are made on `owner`."""
        self._view, self.fog = view, FogOptions()
        self.pin_tool, self.ruler, self.grid_tool = PinTool(desk, view), RulerTool(desk, view), GridTool(desk, view)
        self._tools: dict[str, tuple[str, str, str, Tool[Any]]] = {
            "select": (tr("Select"), "cursor-default-outline", "V", SelectTool(desk, view)),
            "pin": (tr("Pin"), "map-marker", "I", self.pin_tool),
            "brush": (tr("Brush"), "brush", "B", BrushTool(desk, view, self.fog)),
            "rectangle": (tr("Rectangle"), "vector-rectangle", "R", RectangleTool(desk, view, self.fog)),
            "outline": (tr("Outline"), "lasso", "O", OutlineTool(desk, view, self.fog)),
            "party": (tr("Party"), "account-group", "P", PartyTool(desk, view)),
            "ruler": (tr("Ruler"), "ruler", "M", self.ruler),
            "grid": (tr("Grid"), "grid", "G", self.grid_tool),
        }
        self._buttons = Segments({name: each[0] for name, each in self._tools.items()}, self.use, role="flat")
        for name, (label, icon, key, _) in self._tools.items():
            self._buttons.buttons[name].set_icon(icon)
            hint = tr(
                "{tool}: lifts fog, or puts it back ({key})" if name in _FOG_TOOLS else "{tool} ({key})",
                tool=label,
                key=key,
            )
            self._buttons.buttons[name].grey(None, hint)
        smaller = command(owner, tr("Smaller Brush"), partial(self._resize_brush, -1), "[", "minus")
        larger = command(owner, tr("Larger Brush"), partial(self._resize_brush, 1), "]", "plus")
        swap = command(owner, tr("Lift Fog, or Put It Back"), lambda: self._set_reveals(not self.fog.reveals), "X")
        set_scale = command(owner, tr("Set the Scale by the Ruler…"), self.ruler.ask_for_scale, "Shift+M")
        no_party = command(owner, tr("Take the Party Off"), lambda: desk.run(move_party(view.drawing.map.id, None)))
        self.commands: list[QAction] = [
            *(
                command(owner, tr("Tool: {tool}", tool=label), partial(self.use, name), key)
                for name, (label, _, key, _) in self._tools.items()
            ),
            *(swap, smaller, larger, set_scale, no_party),
        ]
        self._ways = {
            reveals: Button(label, partial(self._set_reveals, reveals), icon=icon, role="chip", hint=f"{label} (X)")
            for reveals, label, icon in (
                (True, tr("Lift fog"), "eye-outline"),
                (False, tr("Put back"), "eye-off-outline"),
            )
        }
        sizes = (command_button(each, role="chip") for each in (smaller, larger))
        self._options: dict[QWidget, tuple[str, ...]] = {
            boxed(row(*self._ways.values(), gap=4)): _FOG_TOOLS,
            boxed(row(Label(tr("Size"), "muted"), *sizes, gap=4)): ("brush",),
            Button(tr("Take it off the map"), no_party.trigger, role="chip"): ("party",),
            Button(tr("Set the scale…"), set_scale.trigger, role="chip"): ("ruler",),
        }
        self._hint = ElidedLabel("", "muted")
        under = boxed(row(*self._options, (self._hint, 1), gap=10))
        # The map must not jump as options come and go.
        when_polished(under, lambda: under.setMinimumHeight(self._ways[True].sizeHint().height() + 2))
        super().__init__("top", column(self._buttons, under, gap=4, margin=(10, 5)))
        self._set_reveals(True)
        self.use("select")

    def use(self, name: str) -> None:
        tool = self._tools[name][3]
        self._view.tool.cancel()
        self._view.tool = tool
        self._view.by_keyboard &= name != "select"
        self._view.viewport().setCursor(tool.cursor)
        self._view.viewport().update()
        self._buttons.choose(name)
        self._hint.say(tool.hint)
        for option, tools in self._options.items():
            option.setVisible(name in tools)
        self.tool_changed.emit()

    def _set_reveals(self, reveals: bool) -> None:
        self.fog.reveals = reveals
        for way, button in self._ways.items():
            button.setCheckable(True)
            button.setChecked(way == reveals)

    def _resize_brush(self, by: int) -> None:
        place = BRUSH_SIZES.index(self.fog.brush_size) + by
        self.fog.brush_size = BRUSH_SIZES[max(0, min(place, len(BRUSH_SIZES) - 1))]
        self._view.viewport().update()
