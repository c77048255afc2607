"""Every game's options, and which games the campaign shows."""

from functools import partial

from PySide6.QtWidgets import QWidget

from orxdesk.actions.campaign import Options, ShowGame
from orxdesk.actions.manifest import Game
from orxdesk.actions.registry import games_shown
from orxdesk.campaign import settings
from orxdesk.rules.options import Option, OptionValue
from orxdesk.sheets.blocks import Value
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.manifest import ui_of
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, Label, Panel, boxed, centred, column, row, scrolled, set_shown
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.fields import CheckField, Segments
from orxdesk_ui.widgets.keyed_widgets import discard
from orxdesk_ui.widgets.page import Page, PageSpec


class HouseRulesPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.choices: dict[str, Segments] = {}
        self._switches: dict[str, CheckField] = {}
        self._options: dict[str, QWidget] = {}
        intro = Label(tr("These hold for this campaign from the moment that you choose them."), "muted", wrap=True)
        self._own_games: list[tuple[Game, Panel]] = []
        self._cards = column(*map(self._card, desk.registry.base.games.values()), gap=12)
        content = column(Label(tr("House rules"), "title"), intro, self._cards, STRETCH, gap=12)
        self.setLayout(column(scrolled(centred(content, 900))))

    def _follow_own_games(self) -> None:
        """Keep a card for each game that the campaign defines."""
        registry = self.desk.registry
        games = [game for key, game in registry.games.items() if key not in registry.base.games]
        if [(game.key, game.title) for game in games] == [(game.key, game.title) for game, _ in self._own_games]:
            return
        for game, card in self._own_games:
            del self._switches[game.key], self._options[game.key]
            discard(card)
        self._own_games = [(game, self._card(game)) for game in games]
        for _, card in self._own_games:
            self._cards.addWidget(card)

    def refresh(self) -> None:
        self._follow_own_games()
        shown = {game.key for game in self.desk.read(games_shown)}
        for key, switch in self._switches.items():
            switch.binding.show(Value(key in shown, partial(_show_game, key)))
            # Before any game is chosen, the rules of all are on view.
            set_shown(self._options[key], key in shown or not shown)
        for key, value in self.desk.read(settings.options, self.desk.registry.options.values()).items():
            self.choices[key].choose(value)

    def _card(self, game: Game) -> Panel:
        self._switches[game.key] = CheckField(self.desk, tr("Show this game"), tr("Hiding a game deletes nothing."))
        self._switches[game.key].setAccessibleName(tr("Show {game}", game=game.title))
        rules = [*map(self._option_row, game.options)] or [Label(tr("It has no house rules to choose."), "muted")]
        editors = [spec for spec in ui_of(self.desk.registry, game.key).pages if spec.edits_rules]
        self._options[game.key] = boxed(column(*(self._editor_row(game, spec) for spec in editors), *rules, gap=10))
        heading = row(Label(game.title, "name"), STRETCH, self._switches[game.key])
        return Panel("card", column(heading, self._options[game.key], margin=16))

    def _editor_row(self, game: Game, spec: PageSpec) -> QWidget:
        go = Button(tr("Edit the rules…"), partial(self._open_editor, game, spec), icon=spec.icon)
        go.setFixedWidth(px(270))
        words = column(Label(spec.title, "strong"), Label(spec.blurb, "muted", wrap=True), gap=2)
        return boxed(column(Panel("rule"), row((words, 1), column(go, STRETCH), gap=24), gap=10))

    def _open_editor(self, game: Game, spec: PageSpec) -> None:
        if any(each.key == game.key for each in self.desk.read(games_shown)) or self.desk.run(ShowGame(game=game.key)):
            self.desk.page_wanted.emit(spec.key)

    def _option_row(self, option: Option) -> QWidget:
        def choose(value: OptionValue) -> None:
            if value != self.desk.read(settings.options, [option])[option.key]:
                self.desk.run(Options(values={option.key: value}))
            self.refresh()

        choices = self.choices[option.key] = Segments(dict(option.choices), choose)
        choices.setFixedWidth(px(270))
        for value, button in choices.buttons.items():
            button.setAccessibleName(f"{option.title}: {option.choices[value]}")
        words = column(Label(option.title, "strong", wrap=True), Label(option.help, "muted", wrap=True), STRETCH, gap=2)
        return boxed(column(Panel("rule"), row((words, 1), choices, gap=24), gap=10))


def _show_game(key: str, shown: bool) -> ShowGame:
    return ShowGame(game=key, shown=shown)
