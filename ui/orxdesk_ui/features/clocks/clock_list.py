"""Clocks as short rows, for a side panel, a card or a sheet."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy

from orxdesk.actions.things import Set
from orxdesk.campaign import entities
from orxdesk.campaign.query_cache import cached_query
from orxdesk.features.clocks.rules import Clock
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.clocks.dial import ClockDial
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import ElidedLabel, Panel, column, row, tip
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets

_hidden_among = cached_query(entities.hidden_among)


class SecretButton(Button):
    """An eye that says whether players know of a clock, and changes that."""

    def __init__(self, desk: Desk) -> None:
        super().__init__("", self._toggle, icon="eye-outline", role="tiny")
        self.editing(desk)
        self._desk = desk
        self._clock: Clock | None = None

    def show_clock(self, clock: Clock, *, hidden: bool) -> None:
        """`hidden` is whether players do not know of it, by its own flag or by its owner's."""
        self._clock = clock
        self.set_icon("eye-off-outline" if hidden else "eye-outline")
        self.setAccessibleName(
            tr("Show {name} to the players" if clock.secret else "Make {name} secret", name=clock.name)
        )
        state = tr("It is secret.") if clock.secret else tr("Players see it.")
        if hidden and not clock.secret:
            state = tr("Players do not see it while {owner} is secret.", owner=clock.owner_name)
        self.setToolTip(tip(state, self.accessibleName()))

    def _toggle(self) -> None:
        if self._clock:
            self._desk.run(Set(name=self._clock.id, values={"secret": not self._clock.secret}))


class _ClockRow(Panel):
    def __init__(self, desk: Desk, clock_id: int, *, framed: bool) -> None:
        super().__init__("card" if framed else "")
        self._clock: Clock | None = None
        self._dial, self._detail, self._eye = ClockDial(desk, 38), ElidedLabel(role="small"), SecretButton(desk)
        self._name = Button("", partial(desk.entity_wanted.emit, clock_id), role="tiny")
        self._name.setProperty("left", True)
        self._name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        done = Set(name=clock_id, values={"done": True})
        self._done = Button(
            "", partial(desk.run, done), icon="check", role="tiny", hint=tr("Done: put it away")
        ).editing(desk)
        words = column(self._name, row(3, (self._detail, 1), gap=0), gap=0)
        self.setLayout(row(self._dial, (words, 1), self._done, self._eye, gap=4, margin=(4, 2) if framed else 0))

    def show_clock(self, clock: Clock, *, hidden: bool, with_owner: bool) -> None:
        self._clock = clock
        self._dial.show_clock(clock)
        self._eye.show_clock(clock, hidden=hidden)
        self._detail.say(" · ".join(filter(None, (clock.progress, clock.pace, clock.owner_name * with_owner))))
        self._done.setAccessibleName(tr("Put away {name}", name=clock.name))
        self._done.setVisible(clock.full and not clock.done)
        self._name.setToolTip(tip(clock.name))
        self._fit_name()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_name()

    def _fit_name(self) -> None:
        if self._clock:
            self._name.set_label(
                self._clock.name, widest=self.width() * 100 // px(100) - (112 if self._clock.full else 86)
            )


class ClockRows:
    """Keeps a row for each clock in a layout. With a `width`, each is a framed tile of that width."""

    def __init__(self, desk: Desk, layout: QLayout, width: int = 0) -> None:
        self._desk, self._width = desk, width
        self._rows = KeyedWidgets[int, _ClockRow](layout, self._make)
        self._shown: object = None

    def show_clocks(self, clocks: Sequence[Clock], *, with_owner: bool = True) -> None:
        ids = tuple(clock.id for clock in clocks)
        hidden = self._desk.read(_hidden_among, ids) if ids else set()
        if (shown := (list(clocks), hidden, with_owner)) != self._shown:
            self._shown = shown
            for widget, clock in zip(self._rows.sync(ids), clocks, strict=True):
                widget.show_clock(clock, hidden=clock.id in hidden, with_owner=with_owner)

    def _make(self, clock_id: int) -> _ClockRow:
        widget = _ClockRow(self._desk, clock_id, framed=bool(self._width))
        if self._width:
            widget.setFixedWidth(px(self._width))
        return widget
