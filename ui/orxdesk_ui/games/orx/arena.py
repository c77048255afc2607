"""The middle of the board during a Scene: the Stakes, both hands, the odds, and what can be done next."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget

from orxdesk.actions.orx import steps
from orxdesk.rules.orx import terms
from orxdesk.rules.orx.conflict import Conflict, Outcome, Side, Stage
from orxdesk.rules.orx.odds import odds
from orxdesk.sheets.blocks import Offer, Value
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.orx import forecast
from orxdesk_ui.games.orx.hand_view import HandView
from orxdesk_ui.games.orx.moves import Moves
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import ElidedLabel, Label, Panel, boxed, caption, column, restyle, row
from orxdesk_ui.widgets.buttons import Button, MenuButton, OfferButton, offer_menu
from orxdesk_ui.widgets.fields import LineField
from orxdesk_ui.widgets.flow import Flow
from orxdesk_ui.widgets.meters import OddsBar


class Choice(NamedTuple):
    """A menu of moves, with its button and its key."""

    label: str
    key: str
    offers: Callable[[Moves], list[Offer]]
    hint: str
    shown: Callable[[Moves], bool]


def _declaring(moves: Moves) -> bool:
    return moves.table.conflict.stage is Stage.DECLARED


def _answerable(moves: Moves) -> bool:
    return moves.table.conflict.stage in (Stage.HELD, Stage.SETTLED) and not moves.table.conflict.bought


CHOICES = (
    Choice(tr("Use a Descriptor"), "D", Moves.descriptors, terms.DESCRIPTOR, lambda moves: False),
    Choice(tr("Borrow"), "F", Moves.borrows, terms.FATE_POOL, _declaring),
    Choice(tr("Complicate"), "C", Moves.complications, terms.COMPLICATION, _declaring),
    Choice(
        tr("Cancel it"),
        "X",
        Moves.cancellations,
        tr("A Descriptor cancels the first Complication, and adds no die."),
        lambda moves: _declaring(moves) and any(p.complications and not p.canceller for p in moves.conflict.parties),
    ),
    Choice(tr("Mob"), "M", Moves.mob, terms.MOB, _declaring),
    Choice(
        tr("Rival"), "V", Moves.rivals, tr("Roll against another orc. Shift-click its Stat does the same."), _declaring
    ),
    Choice(
        tr("Steal"),
        "L",
        Moves.thefts,
        tr("The rival’s Loot that changes hands on a win."),
        lambda moves: _declaring(moves) and not moves.conflict.against_gm,
    ),
    Choice(tr("Curse"), "U", Moves.curses, terms.CURSE, _declaring),
    Choice(
        tr("Add a Fate die"),
        "A",
        Moves.additions,
        tr("The GM may roll more Fate dice after seeing the result."),
        lambda moves: _answerable(moves) and moves.table.conflict.against_gm,
    ),
    Choice(
        tr("Win by Fate"),
        "W",
        Moves.wins,
        tr("A point of Fate wins, before or after the roll. The GM’s dice are still used up."),
        lambda moves: _declaring(moves) or _answerable(moves),
    ),
    Choice(
        tr("Lose which?"), "K", Moves.losses, tr("Its player picks the Descriptor."), lambda moves: bool(moves.losses())
    ),
    Choice(
        tr("Botched narration"),
        "I",
        Moves.lapses,
        tr("A Descriptor or Complication left out of the narration is one more Injury."),
        lambda moves: moves.table.conflict.stage in (Stage.SETTLED, Stage.FINAL),
    ),
)


class Arena(Panel):
    def __init__(self, desk: Desk, moves: Moves) -> None:
        self._desk, self._moves = desk, moves
        self.stakes = LineField(desk, tr("Stakes"))
        self.hands = {side: HandView(desk, side) for side in Side}
        self.odds, self.verdict, self.detail = OddsBar(tr("Odds")), ElidedLabel(), ElidedLabel(role="muted")
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.detail.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._outcome = QStackedWidget()
        self._outcome.addWidget(self.odds)
        self._outcome.addWidget(self.verdict)
        self._outcome.setFixedHeight(px(22))
        self._buttons = {choice: self._button(choice) for choice in CHOICES}
        self._successor = Button("", self._make_successor, icon="plus")
        self._clear = OfferButton(desk, role="flat")
        self._real = Button(tr("Enter real dice"), lambda: self.go_on(real_dice=True))
        self._roll = Button("", self.go_on, role="primary")
        against = Label(tr("against"), "flavour")
        layout = column(
            row(caption(tr("At stake"), terms.STAKES), (self.stakes, 1), self._clear),
            (row((self.hands[Side.ORC], 3), against, (self.hands[Side.FOE], 2)), 1),
            self._outcome,
            self.detail,
            row((boxed(Flow(*self._buttons.values(), self._successor, gap=5)), 1), self._real, self._roll, gap=5),
            gap=4,
            margin=(12, 10),
        )
        super().__init__("card", layout)

    def show_table(self, moves: Moves) -> None:
        self._moves, table = moves, moves.table
        conflict = table.conflict
        declared, held = conflict.stage is Stage.DECLARED, conflict.stage is Stage.HELD
        self.stakes.binding.show(Value(moves.conflict.stakes, lambda text: steps.Stakes(text=text)))
        self.stakes.setPlaceholderText(tr("What is at stake? (S)") if declared else tr("What is at stake next? (S)"))
        self.stakes.setReadOnly(held)
        for hand in self.hands.values():
            hand.show_table(table)
        for choice, button in self._buttons.items():
            button.setVisible(choice.shown(moves))
            if choice.shown(moves):
                button.grey(_common_objection(choice.offers(moves)), f"{choice.hint} ({choice.key})")
        dead = self._dead()
        self._successor.set_label(tr("Make a successor to {orc}", orc=table.orcs[dead].name) if dead else "")
        self._successor.setVisible(dead is not None)
        self._clear.offer(moves.offer(tr("Clear"), steps.Withdraw(), tr("Clear the Conflict from the table (Delete).")))
        self._clear.setVisible(conflict != Conflict() and not held)

        objection = (steps.Settle() if held else steps.Roll()).objection(table)
        self._roll.set_label(tr("Let it stand (Space)") if held else tr("Roll (Space)"))
        self._roll.grey(objection)
        self._real.grey(objection, tr("Roll at the table and type the faces (R)."))
        self._outcome.setCurrentWidget(self.odds if declared else self.verdict)
        if not declared:
            tone = {Outcome.WIN: "good", Outcome.LOSS: "bad"}.get(conflict.outcome or Outcome.TIE, "strong")
            restyle(self.verdict, "role", tone)
            self.verdict.say(forecast.verdict(table))
            self.detail.say(forecast.consequences(table))
        elif objection:
            self.odds.show_odds([])
            self.detail.say(tr("The odds appear when both sides have a die."))
        else:
            chances = odds(table)
            win, loss, tie = (chances.outcomes[outcome] for outcome in Outcome)
            self.odds.show_odds([(tr("Wins"), win, "own"), (tr("Ties"), tie, "foe"), (tr("Loses"), loss, "hurt")])
            self.detail.say(forecast.risks(table, chances))

    def go_on(self, *, real_dice: bool = False) -> None:
        held = self._moves.table.conflict.stage is Stage.HELD
        self._desk.run(steps.Settle() if held else steps.Roll(), real_dice=real_dice)

    def open_choice(self, choice: Choice) -> None:
        button = self._buttons[choice]
        at = button.below() if button.isVisible() else self.mapToGlobal(self.rect().center())
        offer_menu(self, self._desk, choice.offers(self._moves)).popup(at)

    def _button(self, choice: Choice) -> MenuButton:
        return MenuButton(self._desk, choice.label, lambda: choice.offers(self._moves))

    def _dead(self) -> int | None:
        return next((orc.id for orc in self._moves.in_the_roll() if not orc.alive), None)

    def _make_successor(self) -> None:
        self._desk.maker_wanted.emit("orc", self._dead())


def _common_objection(offers: list[Offer]) -> str | None:
    """Why nothing in a menu can be chosen, if that is so."""
    if not offers:
        return tr("There is nothing to choose from yet.")
    return offers[0].objection if all(offer.objection for offer in offers) else None
