"""Where the campaign stands, what is prepared, what is due, and the way into each game."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent

from orxdesk.actions.campaign import RenameCampaign
from orxdesk.campaign import chronicle, settings
from orxdesk.lazy import lazy_imports
from orxdesk.sheets.blocks import Value
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.chronicle.panel import ChroniclePanel
from orxdesk_ui.keys import as_on_this_keyboard
from orxdesk_ui.widgets.basics import (
    STRETCH,
    Label,
    centred,
    column,
    row,
    scrolled,
)
from orxdesk_ui.widgets.fields import LineField
from orxdesk_ui.widgets.page import Page

with lazy_imports():
    from orxdesk_ui.features.overview.game_cards import OverviewCards


class OverviewPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._title = LineField(desk, tr("Campaign title"), role="banner", bare=True)
        self._date = Label("", "flavour", wrap=True)
        self._chronicle = ChroniclePanel(desk)
        self._cards: OverviewCards | None = None
        self._cards_timer = QTimer(self, singleShot=True, interval=0)
        self._cards_timer.timeout.connect(self._add_cards)
        self._content = column(self._title, row(5, (self._date, 1), gap=0), 8, STRETCH, gap=10)
        self.split(scrolled(centred(self._content, 900)), self._chronicle, 300)

    def refresh(self) -> None:
        self._title.binding.show(Value(self.desk.read(settings.title), lambda title: RenameCampaign(title=title)))
        begun = bool(self.desk.read(chronicle.read, chronicle.Filter(), 1))
        date = self.desk.read(settings.today)
        welcome = tr("{date}. Everything is saved as you go, and Ctrl+K finds anything.", date=date)
        self._date.setText(str(date) if begun else as_on_this_keyboard(welcome))
        self._chronicle.refresh()
        if self._cards:
            self._cards.refresh()
        elif not self.isVisible():
            self._add_cards()

    def paintEvent(self, event: QPaintEvent) -> None:
        # The cards read every game, which the first window does not wait for.
        if self._cards is None:
            self._cards_timer.start()

    def _add_cards(self) -> None:

        if self._cards is None:
            self._cards = OverviewCards(self.desk)
            self._content.insertWidget(self._content.count() - 1, self._cards)
            self.catch_up()
