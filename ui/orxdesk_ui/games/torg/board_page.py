"""The Torg board: the turned card and the cast on the left, and the action on the right."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QWidget

from orxdesk.games.torg import storage
from orxdesk.games.torg.actions.scenes import EndScene, NextRound
from orxdesk.games.torg.rules import dealing
from orxdesk.games.torg.rules.character import Character
from orxdesk.games.torg.rules.glossary import Side
from orxdesk.games.torg.rules.state import TorgState
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.chronicle.panel import ChroniclePanel
from orxdesk_ui.games.torg.award_form import AwardForm
from orxdesk_ui.games.torg.cast_list import CastList
from orxdesk_ui.games.torg.damage_form import DamageForm
from orxdesk_ui.games.torg.hand import Hand
from orxdesk_ui.games.torg.printed_card_form import PrintedCardForm
from orxdesk_ui.games.torg.result_panel import ResultPanel
from orxdesk_ui.games.torg.roll_panel import NUMBERED_SKILLS, RollPanel
from orxdesk_ui.games.torg.story_bar import StoryBar
from orxdesk_ui.games.torg.turned_card import TurnedCardView
from orxdesk_ui.games.torg.value_converter import ValueConverter
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Label, boxed, column, row, scrolled
from orxdesk_ui.widgets.board_parts import cycled
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.empty_state import EmptyState
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.page import Page


class BoardPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.state = TorgState()
        self.actor_id: int | None = None
        self.target_id: int | None = None
        self._chronicle, self.converter = ChroniclePanel(desk, "torg"), ValueConverter()
        self.awards, self.typed = AwardForm(desk), DamageForm(desk)
        self._printed: PrintedCardForm | None = None
        self.story, self.card, self.cast = StoryBar(desk, self.awards), TurnedCardView(), CastList(desk)
        self.roll_panel, self.result = RollPanel(desk), ResultPanel(desk)
        self.turn, self._pile = Button(tr("Turn (N)"), self._turn_card, icon="cards-outline"), Label("", "small")
        self._enter = Button(tr("Printed…"), self._enter_card)
        hands = column(gap=6)
        self.hands = KeyedWidgets[int, Hand](hands, lambda _: Hand(desk))

        left = boxed(column(self.card, row(self.turn, self._enter, None, self._pile, gap=4), (self.cast, 1), gap=6))
        left.setFixedWidth(px(268))
        self._forms = column(self.roll_panel, (self.result, 1), hands)
        self._action = scrolled(boxed(self._forms))
        self._play = boxed(column(self.story, (row(left, (self._action, 1), gap=10), 1), margin=(12, 8)))
        make = Button(
            tr("Make a character"), lambda: desk.maker_wanted.emit(storage.KIND, None), icon="plus", role="primary"
        )
        text = tr(
            "Scenes of Torg are played here: rolls, Possibilities, damage and the Drama Deck. First it needs a cast."
        )
        self._empty = EmptyState("weather-lightning", tr("No one has crossed the storm yet"), text, make)
        self.split(
            boxed(column(self._play, self._empty)), boxed(column((self._chronicle, 1), self.converter, gap=0)), 236
        )
        for form in (self.typed, self.awards):
            self._add_form(form)

        self.cast.actor_picked.connect(self._pick_actor)
        self.cast.target_picked.connect(lambda picked: self._pick_target(None if picked == self.target_id else picked))
        self.cast.damage_wanted.connect(lambda picked: self.typed.ask(self.state.characters[picked]))
        self.roll_panel.target_picked.connect(self._pick_target)
        self.roll_panel.changed.connect(self._offer_next_roll)
        self.roll_panel.difficulty.entered.connect(self.setFocus)
        self.roll_panel.effect.entered.connect(self.setFocus)
        self._chronicle.narration.narrated.connect(self.setFocus)
        for line in (self.story.scene_title, self.story.title.name):
            line.returnPressed.connect(self.setFocus)
        self.commands = self._commands()
        for n in range(NUMBERED_SKILLS):
            command(self, tr("Roll skill {n}", n=n + 1), partial(self.roll_panel.roll_numbered, n), str(n + 1))

    def refresh(self) -> None:
        before, self.state = self.state, self.desk.read(storage.load)
        state, cast = self.state, [each.id for each in self.state.cast]
        if state.story.round != before.story.round or self.actor_id not in cast:
            self.actor_id, self.target_id = self._first_to_act(), None
            if state.attempt and state.attempt.actor_id in cast:
                self.actor_id, self.target_id = state.attempt.actor_id, state.attempt.target_id
        if self.target_id not in cast:
            self.target_id = None
        self._play.setVisible(bool(state.characters))
        self._empty.setVisible(not state.characters)
        self.story.show_story(state)
        self.card.show_card(state)
        self._show_deck()
        self.awards.show_players(state)
        self.typed.show_state(state)
        self.result.show_roll(state)
        self.converter.use(state.book)
        self._chronicle.refresh(state.story.scene_id)
        self._show_actor()
        if state.attempt and state.attempt != before.attempt:
            # Once it is laid out. In a low window it would lie under the skills.
            QTimer.singleShot(0, self, lambda: self._action.ensureWidgetVisible(self.result.primary, 0, px(12)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A form opens at the top of the column, and hands the keys back to the board as it closes."""
        if event.type() == QEvent.Type.ShowToParent:
            self._action.verticalScrollBar().setValue(0)
        elif event.type() == QEvent.Type.HideToParent:
            self.setFocus()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.typed.put_away()
            self.awards.hide()
            if self._printed:
                self._printed.hide()
        super().keyPressEvent(event)

    def _add_form(self, form: QWidget) -> None:
        form.hide()
        self._forms.insertWidget(0, form)
        form.installEventFilter(self)

    def _enter_card(self) -> None:
        if self._printed is None:
            self._printed = PrintedCardForm(self.desk)
            self._add_form(self._printed)
        self._printed.open()

    def _commands(self) -> list[QAction]:
        entries = (
            (tr("Roll, or Apply the Roll"), self._go, "Space"),
            (tr("Spend a Possibility"), self.result.possibility.click, "P"),
            (tr("Cancel the Possibility…"), self.result.cancel.click, "C"),
            (tr("Change the Roll by Hand…"), self.result.by_hand.click, "E"),
            (tr("Buy Off the Worst of the Blow"), self._buy_off, "B"),
            (tr("Damage the Target…"), self._type_damage, "X"),
            (tr("Next Character Acts"), partial(self._step_actor, 1), "A"),
            (tr("Previous Character Acts"), partial(self._step_actor, -1), "Shift+A"),
            (tr("Next Target"), self._step_target, "T"),
            (tr("Set the Difficulty"), self._focus_difficulty, "D"),
            (tr("Roll Something Else…"), self.roll_panel.other.click, "O"),
            (tr("Go to the Hand"), self._focus_hand, "H"),
            (tr("Turn a Card"), self._turn_card, "N"),
            (tr("Enter a Printed Card…"), self._enter_card, "Shift+N"),
            (tr("Start the Scene"), self.story.start_scene, "S"),
            (tr("End the Scene"), lambda: self.desk.run(EndScene()), "Shift+S"),
            (tr("Standard or Dramatic"), self.story.switch_drama, "Shift+D"),
            (tr("More for Who Acts…"), self._open_actors_menu, "M"),
            (tr("Bring In…"), self.cast.bring_in.click, "I"),
            (tr("Adventure, Act and Deck…"), self.story.more.click, "Y"),
            (tr("Convert a Value or Measure"), self._focus_converter, "V"),
        )
        return [command(self, *entry) for entry in entries]

    def _first_to_act(self) -> int | None:
        return next((each.id for each in sorted(self.state.cast, key=lambda each: not each.conscious)), None)

    def _show_deck(self) -> None:
        state = self.state
        self._enter.grey(
            NextRound(first=Side.HEROES).objection(state), tr("Enter a card from a printed deck (Shift+N).")
        )
        self.turn.grey(
            None if state.printed_deck else NextRound().objection(state), tr("Turn a card for the next round.")
        )
        self._pile.setText(tr("printed deck") if state.printed_deck else tr("{n} left", n=len(state.draw_pile)))

    def _show_actor(self) -> None:
        state, actor = self.state, self.state.maybe(self.actor_id)
        self.cast.show_cast(state, self.actor_id, self.target_id)
        self.roll_panel.setVisible(actor is not None)
        if actor:
            self.roll_panel.show_actor(state, actor, self.target_id)
        else:
            self.result.offer_next(None)
        holders = [each for each in state.players if dealing.to_discard(state, each)] or [
            each
            for each in (actor, state.maybe(self.target_id))
            if each and each.holds_cards and not state.printed_deck
        ]
        for hand, holder in zip(self.hands.sync(each.id for each in holders), holders, strict=True):
            hand.show_hand(state, holder)

    def _offer_next_roll(self) -> None:
        self.result.offer_next(self.roll_panel.roll_of(self.roll_panel.skill))

    def _pick_actor(self, actor_id: int) -> None:
        """Make this character the actor, and clear the target if it is on the same side."""
        actor, target = self.state.characters[actor_id], self.state.maybe(self.target_id)
        if target and target.side is actor.side and actor_id != self.actor_id:
            self.target_id = None
        self.actor_id = actor_id
        self._show_actor()
        self.cast.scroll_to(actor_id)

    def _pick_target(self, target_id: int | None) -> None:
        self.target_id = None if target_id == self.actor_id else target_id
        self._show_actor()

    def _step_actor(self, by: int) -> None:
        if self.actor_id is not None:
            order = [each.id for each in self.state.cast if each.conscious or each.id == self.actor_id]
            self._pick_actor(cycled(order, self.actor_id, by))

    def _step_target(self) -> None:
        """Select the next target: foes first, then friends, then no one."""
        if actor := self.state.maybe(self.actor_id):
            others = [
                each for each in self.state.cast if each.id != actor.id and (each.alive or each.id == self.target_id)
            ]
            order = [None, *(each.id for each in sorted(others, key=partial(_is_friend, actor)))]
            self._pick_target(cycled(order, self.target_id, 1))

    def _go(self) -> None:
        if self.typed.isVisible():
            self.typed.apply.click()
        elif self.result.primary.isVisible():
            self.result.primary.click()

    def _buy_off(self) -> None:
        (self.typed if self.typed.isVisible() else self.result).blow.buy_worst()

    def _type_damage(self) -> None:
        if victim := self.state.maybe(self.target_id or self.actor_id):
            self.typed.ask(victim)

    def _open_actors_menu(self) -> None:
        if self.actor_id is not None:
            self.cast.tile(self.actor_id).more.click()

    def _turn_card(self) -> None:
        if self.state.printed_deck:
            self._enter_card()
        else:
            self.desk.run(NextRound())

    def _focus_difficulty(self) -> None:
        self.roll_panel.difficulty.setFocus(Qt.FocusReason.TabFocusReason)

    def _focus_converter(self) -> None:
        self.converter.value.setFocus(Qt.FocusReason.TabFocusReason)

    def _focus_hand(self) -> None:
        if hand := next(iter(self.hands.widgets.values()), None):
            next(iter(hand.cards.widgets.values()), hand.draw).setFocus(Qt.FocusReason.TabFocusReason)


def _is_friend(actor: Character, other: Character) -> bool:
    return other.side is actor.side
