"""Every clock as a tile, beside the one that is picked."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from orxdesk.campaign import entities
from orxdesk.features.clocks import storage
from orxdesk.features.clocks.actions import TickClock
from orxdesk.features.clocks.rules import Clock
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.clocks.clock_list import SecretButton
from orxdesk_ui.features.clocks.dial import ClockDial
from orxdesk_ui.features.clocks.editor import ClockEditor
from orxdesk_ui.features.clocks.new_clock import ask_for_clock
from orxdesk_ui.features.clocks.presence import ICON
from orxdesk_ui.features.clocks.prints import ALL_CLOCKS
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Label, Panel, boxed, column, restyle, row, scrolled, tip
from orxdesk_ui.widgets.buttons import Button, on_two_lines
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.context_menu import share_more_menu
from orxdesk_ui.widgets.detail_pane import DetailPane
from orxdesk_ui.widgets.empty_state import EmptyState
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.page import Page

_TILE_WIDTH = 176
_PURPOSE = tr(
    "A clock counts down to something: a ritual, a flood, a rival’s plan. A click fills it, or the seasons do."
)


class _Tile(Panel):
    def __init__(self, desk: Desk, clock_id: int, name: Button) -> None:
        self._dial, self._name, self._eye = ClockDial(desk, 104), name, SecretButton(desk)
        self._progress, self._owner = ElidedLabel(role="muted"), ElidedLabel(role="small")
        back = TickClock(name=clock_id, by=-1)
        self._back = Button("", partial(desk.run, back), icon="minus", role="tiny", hint=tr("Empty a segment")).editing(
            desk
        )
        for label in (self._progress, self._owner):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        top = row(column(self._back, STRETCH), STRETCH, self._dial, STRETCH, column(self._eye, STRETCH), gap=0)
        words = row(STRETCH, name, STRETCH, gap=0), self._progress, self._owner
        super().__init__("card", column(top, 4, *words, gap=2, margin=8))
        self.setFixedWidth(px(_TILE_WIDTH))
        name.setFixedHeight(px(44))
        name.setProperty("centred", True)

    def show_clock(self, clock: Clock, *, hidden: bool, picked: bool) -> None:
        self._dial.show_clock(clock)
        self._eye.show_clock(clock, hidden=hidden)
        self._name.set_label(clock.name, _TILE_WIDTH - 26, on_two_lines)
        self._name.setToolTip(tip(clock.name))
        self._back.setAccessibleName(tr("Wind back {name}", name=clock.name))
        self._progress.say(" · ".join(filter(None, (tr("Done") if clock.done else clock.progress, clock.pace))))
        self._owner.say(clock.owner_name)
        restyle(self, "marked", picked)


class ClocksPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._picked: int | None = None
        self._editor: ClockEditor | None = None
        self._detail = DetailPane()
        self._tiles = KeyedWidgets[int, _Tile](tiles := FlowLayout(gap=10), self._make_tile)
        heading = row(
            Label(tr("Clocks"), "title"),
            STRETCH,
            Button(
                tr("Show to the players"), partial(desk.showing_wanted.emit, ALL_CLOCKS), icon="monitor-eye", hint="F8"
            ).editing(desk),
            Button(tr("New clock"), self._new, icon="plus", role="primary").editing(desk),
        )
        self._area = scrolled(boxed(column(heading, tiles, STRETCH, gap=12, margin=16)))
        first = Button(tr("New clock"), self._new, icon="plus", role="primary").editing(desk)
        self._empty, self._side = (
            EmptyState(ICON, tr("No clocks yet"), _PURPOSE, first),
            Panel("right", column(self._detail)),
        )
        self.split(boxed(column(self._area, self._empty)), self._side, 320)
        self.commands = [
            command(self, tr("New Clock…"), self._new, "Ctrl+Shift+A"),
            command(self, tr("Fill a Segment"), partial(self._tick, 1), "+ | ="),
            command(self, tr("Empty a Segment"), partial(self._tick, -1), "-"),
        ]

    @property
    def selected(self) -> int | None:
        return self._picked

    @property
    def to_show(self) -> str:
        return ALL_CLOCKS

    def refresh(self) -> None:
        clocks = self.desk.read(storage.load)
        listed = sorted(clocks.values(), key=lambda clock: clock.done)
        if self._picked not in clocks:
            self._picked = listed[0].id if listed else None
        hidden = self.desk.read(entities.hidden_among, list(clocks))
        for tile, clock in zip(self._tiles.sync(clock.id for clock in listed), listed, strict=True):
            tile.show_clock(clock, hidden=clock.id in hidden, picked=clock.id == self._picked)
        for widget, shown in ((self._area, clocks), (self._side, clocks), (self._empty, not clocks)):
            widget.setVisible(bool(shown))
        self._show_editor(clocks[self._picked] if self._picked else None)

    def reveal(self, entity_id: int) -> None:
        if entity_id in self.desk.read(storage.load) and self.desk.save_fields():
            self._picked = entity_id
            self.refresh()
            self._area.ensureWidgetVisible(self._tiles.widgets[entity_id])

    def _show_editor(self, clock: Clock | None) -> None:
        if (self._editor and self._editor.clock_id) != (clock and clock.id):
            self._editor = ClockEditor(self.desk, clock.id) if clock else None
            self._detail.put(scrolled(self._editor) if self._editor else QWidget())
        if self._editor and clock:
            self._editor.show_clock(clock)

    def _make_tile(self, clock_id: int) -> _Tile:
        tile = _Tile(self.desk, clock_id, Button("", pick := partial(self._pick, clock_id), role="name"))
        share_more_menu(tile, self._detail, pick)
        return tile

    def _pick(self, clock_id: int) -> None:
        self.reveal(clock_id)
        self.moved.emit()

    def _new(self) -> None:
        ask_for_clock(self.desk, then=lambda reply: self.desk.entity_wanted.emit(reply["id"]))

    def _tick(self, by: int) -> None:
        if self._picked:
            self.desk.run(TickClock(name=self._picked, by=by))
        else:
            self.desk.refuse(tr("Make a clock first."))
