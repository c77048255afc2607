"""The home page's cards together: what is ahead, the way into each game, and what else there is."""

from PySide6.QtWidgets import QGridLayout, QWidget

from orxdesk.actions.manifest import Game
from orxdesk.actions.registry import games_shown
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.clocks.running import RunningClocksCard
from orxdesk_ui.features.overview.agenda_cards import DueCard, PreparedCard
from orxdesk_ui.features.overview.offers import Offers
from orxdesk_ui.manifest import go_and_play, ui_of
from orxdesk_ui.widgets.basics import STRETCH, IconLabel, Label, Panel, column, row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.keyed_widgets import discard


class _GameCard(Panel):
    def __init__(self, desk: Desk, game: Game) -> None:
        self._desk, self.game, self._ui = desk, game, ui_of(desk.registry, game.key)
        self._text = Label("", "muted", wrap=True)
        go = Button(
            tr("Go to {page}", page=self._ui.pages[0].title), lambda: go_and_play(desk, game.key), role="primary"
        )
        heading = row(IconLabel(self._ui.icon, "accent", 24), Label(game.title, "title"), STRETCH)
        super().__init__("card", column(heading, self._text, STRETCH, row(go, STRETCH), margin=16))

    def refresh(self) -> None:
        self._text.setText(self._desk.read(self._ui.status))


class OverviewCards(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._cards, self._grid = dict[str, _GameCard](), QGridLayout()
        self._grid.setSpacing(12)
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, 1)
        self._prepared, self._due_card = PreparedCard(desk), DueCard(desk)
        self._clocks, self._offers = RunningClocksCard(desk), Offers(desk)
        self._grid.addWidget(self._prepared, 0, 0)
        self._grid.addWidget(self._due_card, 0, 1)
        self._grid.addWidget(self._clocks, 1, 0, 1, 2)
        self.setLayout(column(self._grid, self._offers, gap=12))

    def refresh(self) -> None:
        self._follow_games({game.key: game for game in self._desk.read(games_shown)})
        listed = [self._prepared.refresh(), self._due_card.refresh()]
        self._clocks.refresh()
        self._offers.refresh(set(self._cards))
        for card in (self._prepared, self._due_card):
            card.setVisible(bool(self._cards) or any(listed))

    def _follow_games(self, games: dict[str, Game]) -> None:
        """Keep a card for each game that is shown, as the campaign's own come, change and go."""
        old = self._cards
        kept = {key: card for key, card in old.items() if games.get(key) is card.game}
        self._cards = {key: kept.get(key) or _GameCard(self._desk, game) for key, game in games.items()}
        for key in old.keys() - kept.keys():
            discard(old[key])
        for n, card in enumerate(self._cards.values(), 4):
            card.refresh()
            self._grid.addWidget(card, *divmod(n, 2))
