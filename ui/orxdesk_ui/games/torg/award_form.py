"""The form for the awards at the end of an Act or an adventure."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from orxdesk.games.torg.actions.scenes import Award, EndAct, EndAdventure
from orxdesk.games.torg.rules import story
from orxdesk.games.torg.rules.state import TorgState
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Label, Panel, boxed, caption, column, row
from orxdesk_ui.widgets.buttons import ENTER_KEYS, Button
from orxdesk_ui.widgets.fields import NumberBox
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets


class AwardForm(Panel):
    """The end of an Act or of the adventure, with each hero's Possibilities."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._adventure, self._overrule, self._usual = desk, False, False, 0
        self._title, self._range = caption(""), Label("", "muted")
        self.confirm = Button(tr("Award and end"), self._end, role="primary")
        heroes = FlowLayout(gap=12)
        self.awards: dict[int, NumberBox] = {}
        self._heroes = KeyedWidgets[tuple[int, str], QWidget](heroes, self._hero)
        heading = row(self._title, self._range, STRETCH, Button(tr("Close"), self.hide), self.confirm, gap=6)
        super().__init__("card", column(heading, boxed(heroes), gap=6, margin=(12, 8)))
        self.setProperty("marked", True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.confirm.click()
        else:
            super().keyPressEvent(event)

    def open(self, state: TorgState, *, adventure: bool, overrule: bool = False) -> None:
        low, high = story.award_range(state.book, adventure=adventure)
        self._adventure, self._overrule, self._usual = adventure, overrule, (low + high + 1) // 2
        self._title.setText((tr("End the adventure") if adventure else tr("End Act {n}", n=state.story.act)).upper())
        self._range.setText(tr("{low} to {high} Possibilities each", low=low, high=high))
        self._heroes.sync([])
        self.show_players(state)
        self.show()
        next(iter(self.awards.values()), self.confirm).setFocus(Qt.FocusReason.TabFocusReason)

    def show_players(self, state: TorgState) -> None:
        self._heroes.sync((each.id, each.name) for each in state.players)
        self.awards = {each.id: self.awards[each.id] for each in state.players}

    def _hero(self, key: tuple[int, str]) -> QWidget:
        hero_id, name = key
        self.awards[hero_id] = field = NumberBox(tr("Award for {name}", name=name), 0, 99)
        field.setValue(self._usual)
        label = ElidedLabel(name)
        label.setMaximumWidth(px(160))
        return boxed(row(label, field, gap=5))

    def _end(self) -> None:
        awards = tuple(Award(name=hero_id, possibilities=field.value()) for hero_id, field in self.awards.items())
        action = (EndAdventure if self._adventure else EndAct)(awards=awards, overrule=self._overrule)
        self._desk.run(action, lambda _: self.hide())
