"""The middle of the board during a Scene: the Stakes, both hands, the odds, and what can be done next."""

from orxdesk.games.orx.actions import conflict_steps, queue
from orxdesk.games.orx.rules import glossary
from orxdesk.games.orx.rules.conflict import Conflict, Outcome, Side, Stage
from orxdesk.games.orx.rules.odds import odds
from orxdesk.sheets.blocks import Value
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.orx import conflict_text
from orxdesk_ui.games.orx.conflict_menus import CONFLICT_MENUS, ConflictMenu
from orxdesk_ui.games.orx.hand_view import HandView
from orxdesk_ui.games.orx.moves import Moves
from orxdesk_ui.games.orx.queue_line import QueueLine
from orxdesk_ui.widgets.basics import Label, Panel, boxed, caption, column, row, tip
from orxdesk_ui.widgets.board_parts import RollButtons
from orxdesk_ui.widgets.buttons import Button, MenuButton, OfferButton
from orxdesk_ui.widgets.fields import LineField
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.markdown.inline import plain_words
from orxdesk_ui.widgets.menus import offer_menu
from orxdesk_ui.widgets.roll_outcome import RollOutcome


class ConflictPanel(Panel):
    def __init__(self, desk: Desk, moves: Moves) -> None:
        self._desk, self._moves = desk, moves
        self.stakes = LineField(desk, tr("Stakes"))
        self._at_stake, self._new_stakes = caption(tr("At stake"), glossary.STAKES), Label(tr("New Stakes"), "alert")
        self._new_stakes.setToolTip(tip(glossary.STAKES))
        self.hands = {side: HandView(desk, side) for side in Side}
        self.outcome = RollOutcome()
        self._buttons = {choice: self._button(choice) for choice in CONFLICT_MENUS}
        self._successor = Button("", self._make_successor, icon="plus")
        self._clear, self._later = OfferButton(desk, role="flat"), OfferButton(desk, role="flat")
        self._queue = QueueLine(desk, moves)
        self._roll = RollButtons(self.go_on)
        against = Label(tr("against"), "flavour")
        layout = column(
            self._queue,
            row(self._at_stake, self._new_stakes, (self.stakes, 1), self._later, self._clear),
            (row((self.hands[Side.ORC], 3), against, (self.hands[Side.FOE], 2)), 1),
            self.outcome,
            self.outcome.detail,
            row(
                (boxed(FlowLayout(*self._buttons.values(), self._successor, gap=5)), 1),
                self._roll.real_dice,
                self._roll.roll,
                gap=5,
            ),
            gap=4,
            margin=(12, 10),
        )
        super().__init__("card", layout)

    def show_state(self, moves: Moves) -> None:
        self._moves, state = moves, moves.state
        conflict = state.conflict
        declared, held = conflict.stage is Stage.DECLARED, conflict.stage is Stage.HELD
        self.stakes.binding.show(Value(moves.conflict.stakes, lambda text: conflict_steps.Stakes(text=text)))
        self.stakes.setPlaceholderText(conflict_text.stakes_prompt(state, moves.lost))
        self._at_stake.setVisible(moves.lost is None)
        self._new_stakes.setVisible(moves.lost is not None)
        self.stakes.setReadOnly(held)
        for hand in self.hands.values():
            hand.show_state(moves)
        for choice, button in self._buttons.items():
            button.setVisible(choice.shown(moves))
            if choice.shown(moves):
                button.grey(choice.objection(moves), f"{choice.hint} ({choice.key})")
        dead = self._dead()
        self._successor.set_label(tr("Make a successor to {orc}", orc=state.orcs[dead].name) if dead else "")
        self._successor.setVisible(dead is not None and not state.orcs[dead].has_successor)
        self._clear.offer(
            moves.offer(tr("Clear"), conflict_steps.Withdraw(), tr("Clear the Conflict from the table (Delete)."))
        )
        self._clear.setVisible(conflict != Conflict() and not held)
        later = tr("This one waits in line while another is declared (Q). ") + glossary.QUEUE
        self._later.offer(moves.offer(tr("Declare another"), queue.QueueUp(), later))
        self._later.setVisible(declared and conflict != Conflict())
        self._queue.show_state(moves)

        label, step = moves.next_step()
        objection = step.objection(state)
        rolls = not isinstance(step, queue.TakeUp | queue.QueueUp)
        self._roll.show_step(label, objection)
        self._roll.real_dice.setVisible(rolls)
        if not declared:
            tone = {Outcome.WIN: "good", Outcome.LOSS: "bad"}.get(conflict.outcome or Outcome.TIE, "strong")
            verdict = " · ".join(filter(None, (conflict_text.verdict(state), conflict_text.narrator(state))))
            consequences = plain_words(conflict_text.consequences(state))
            self.outcome.show_verdict(verdict, tone, consequences, "muted" if dead is None else "bad")
        elif objection or not rolls:
            self.outcome.show_odds([], conflict_text.whose_turn(state))
        else:
            chances = odds(state)
            win, loss, tie = (chances.outcomes[outcome] for outcome in Outcome)
            parts = [(tr("Wins"), win, "own"), (tr("Ties"), tie, "foe"), (tr("Loses"), loss, "hurt")]
            self.outcome.show_odds(parts, conflict_text.risks(state, chances))

    def go_on(self, *, real_dice: bool = False) -> None:
        self._desk.run(self._moves.next_step()[1], real_dice=real_dice)

    def open_choice(self, choice: ConflictMenu) -> None:
        button = self._buttons[choice]
        at = button.below() if button.isVisible() else self.mapToGlobal(self.rect().center())
        offer_menu(self, self._desk, list(choice.offers(self._moves))).popup(at)

    def _button(self, choice: ConflictMenu) -> MenuButton:
        return MenuButton(self._desk, choice.label, lambda: list(choice.offers(self._moves)))

    def _dead(self) -> int | None:
        return next((orc.id for orc in self._moves.in_the_roll() if not orc.alive), None)

    def _make_successor(self) -> None:
        self._desk.maker_wanted.emit("orc", self._dead())
