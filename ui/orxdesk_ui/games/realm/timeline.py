"""Under the map: a slider over every season that has ended, with Now at its right, and marks for great events."""

from bisect import bisect_left

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QSlider, QToolTip

from orxdesk.actions.chronicle_support import subjects
from orxdesk.campaign import chronicle, settings
from orxdesk.campaign.chronicle import Filter, Weight
from orxdesk.campaign.query_cache import cached_query
from orxdesk.games.realm.storage.snapshots import PastSeason
from orxdesk.text import capitalised, tr
from orxdesk.values import replace
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.realm.history.event_marks import EventMarks
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Label, Panel, column, row, tip
from orxdesk_ui.widgets.buttons import Button

_PACE_MS = 450
_MOST_TOLD = 6
_greatest_weights = cached_query(chronicle.greatest_weights)


class Timeline(Panel):
    moved = Signal()
    branch_wanted = Signal()

    def __init__(self, desk: Desk) -> None:
        self._desk, self._marked = desk, Filter(weight=Weight.MAJOR)
        self._moments: list[PastSeason] = []
        self._values: dict[int, int] = {}
        self._weights: dict[int, Weight] | None = None
        """By quarter, what the marks were made from."""
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.events = EventMarks(self.slider)
        self._play = Button("", self.play, icon="play", role="flat", hint=tr("Play through the past"))
        self._first, self._date = Label("", "muted"), Label(tr("Now"), "strong")
        self._branch = Button(
            tr("Branch from here…"),
            role="chip",
            icon="source-branch",
            hint=tr("A new campaign, as this one stood when you ended this season"),
        )
        self._now = Button(tr("Back to now"), self.go_to_now, role="chip")
        parts = (
            self._play,
            self._first,
            (column(self.events, self.slider, gap=0), 1),
            self._date,
            self._branch,
            self._now,
        )
        super().__init__("bottom", row(*parts, margin=(6, 1)))
        self._branch.clicked.connect(self.branch_wanted)
        self._date.setMinimumWidth(px(108))
        self.slider.setAccessibleName(tr("Timeline"))
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setPageStep(4)
        self.slider.setRange(0, 0)
        self.slider.valueChanged.connect(self._on_slide)
        self.slider.sliderReleased.connect(self._label)
        self.events.left.connect(self._label)
        self.events.picked.connect(self.slider.setValue)
        self.events.hovered.connect(lambda value: QToolTip.showText(QCursor.pos(), self.news(value), self.events))
        self._timer = QTimer(self, interval=_PACE_MS)
        self._timer.timeout.connect(lambda: self.step(1))

    @property
    def moment(self) -> PastSeason | None:
        """None is now."""
        return self._moments[at] if (at := self.slider.value()) < len(self._moments) else None

    @property
    def previous(self) -> PastSeason | None:
        return self._moments[self.slider.value() - 1] if self.slider.value() else None

    def show_moments(self, moments: list[PastSeason]) -> None:
        """It returns to now, without a signal."""
        if moments is not self._moments:
            self._moments, self._weights = moments, None
            self._values = {moment.date.quarter: value for value, moment in enumerate(moments)}
            self.events.update()
        self.slider.blockSignals(True)
        self.slider.setRange(0, len(moments))
        self.slider.setValue(len(moments))
        self.slider.blockSignals(False)
        self._first.setText(capitalised(moments[0].date.year_name) if moments else "")
        self.setVisible(bool(moments))
        self._label()

    def mark_events(self, about: int | None) -> None:
        """Mark the seasons with major lines: all of them, or those about one thing."""
        self._marked = Filter(weight=Weight.MAJOR, involving=(self._desk.read(subjects, about),) if about else ())
        if (weights := self._desk.read(_greatest_weights, self._marked)) != self._weights:
            self._weights, marks = weights, dict[int, Weight]()
            for quarter, weight in weights.items():
                value = self._value_of(quarter)
                marks[value] = max(weight, marks.get(value, weight))
            self.events.show_marks(marks)

    def news(self, value: int) -> str:
        """A tooltip with the marked lines of the season at this value of the slider, the greatest first."""
        date = self._moments[value].date if value < len(self._moments) else self._desk.read(settings.date)
        entries = self._desk.read(chronicle.read, replace(self._marked, quarter=date.quarter))
        told = [str(each.line.sentence) for each in sorted(entries, key=lambda each: -each.line.weight)]
        more = tr("…and {n} more.", n=len(told) - _MOST_TOLD) if len(told) > _MOST_TOLD else ""
        return tip(str(date), *told[:_MOST_TOLD], more)

    def go_to(self, quarter: int) -> None:
        self.slider.setValue(self._value_of(quarter))

    def step_to_event(self, by: int) -> None:
        """Go to the nearest marked season before this one (-1) or after it (1)."""
        here = self.slider.value()
        ahead = (value for value in self.events.marks if (value - here) * by > 0)
        self.slider.setValue(min(ahead, key=lambda value: abs(value - here), default=here))

    def _value_of(self, quarter: int) -> int:
        """The slider's value for the season of this quarter or, if that was not recorded, for the next that was."""
        if (value := self._values.get(quarter)) is None:
            value = bisect_left(self._moments, quarter, key=lambda each: each.date.quarter)
        return value

    def step(self, by: int) -> None:
        self.slider.setValue(self.slider.value() + by)

    def go_to_now(self) -> None:
        self.slider.setValue(self.slider.maximum())

    def play(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
        else:
            self.slider.setValue(self.slider.value() if self.moment else 0)
            self._timer.start()
        self._label()

    def _on_slide(self) -> None:
        self._label()
        self.moved.emit()

    def _label(self) -> None:
        if (moment := self.moment) is None:
            self._timer.stop()
        self._play.set_icon("pause" if self._timer.isActive() else "play")
        self._date.setText(str(moment.date) if moment else tr("Now"))
        # The slider must not change its length under the pointer.
        if not (self.slider.isSliderDown() or self.events.is_pointed_at):
            self._branch.setVisible(moment is not None)
            self._now.setVisible(moment is not None)
