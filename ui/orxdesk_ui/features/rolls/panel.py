"""A sheet's rolls as chips, and for the one that is picked: its inputs, its odds and then its result."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from orxdesk.actions.action import Reply
from orxdesk.campaign.chronicle import DieColour, ShownDie
from orxdesk.features.definitions.rules.structs import RollDef, RollInput
from orxdesk.features.rolls import storage
from orxdesk.features.rolls.actions import MakeRoll
from orxdesk.features.rolls.rules.attempt import Attempt
from orxdesk.features.rolls.rules.roller import Roller
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.rolls.forecast import forecast
from orxdesk_ui.features.rolls.inputs import ChoiceInput, NumberInput
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, Label, boxed, caption, column, row, tip
from orxdesk_ui.widgets.board_parts import RollButtons, cycled
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.dice.dice_view import DiceView, DieFace
from orxdesk_ui.widgets.fields import Dropdown
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.roll_outcome import RollOutcome

_MOST_DICE = 24
_NO_TARGET = tr("Nobody else here has the roll that answers this one.")


class RollPanel(QWidget):
    """On a board, a roll is always picked. On a sheet, only the chips show until one is clicked.

    For an `example` it shows the odds, and cannot roll.
    """

    replanned = Signal()
    """The roll or its target has changed."""

    def __init__(self, desk: Desk, *, on_board: bool = False, example: bool = False) -> None:
        super().__init__()
        self._desk, self._on_board, self._example = desk, on_board, example
        self._roller: Roller | None = None
        self._colour: DieColour = "own"
        self._key = ""
        self._wanted: dict[str, RollInput] = {}
        self._asked_of_target: dict[str, RollInput] = {}
        chips, choices, numbers = FlowLayout(gap=4), column(gap=4), row(gap=14)
        self._chips = KeyedWidgets[str, Button](chips, self._chip)
        self._choices = KeyedWidgets[str, ChoiceInput](choices, lambda key: ChoiceInput(self._wanted[key], self._show))
        answers = column(gap=4)
        self._answers = KeyedWidgets[str, ChoiceInput](answers, self._answer)
        self._numbers = KeyedWidgets[str, NumberInput](numbers, self._number)
        self._numbers_box = boxed(numbers)
        self.modifier = NumberInput(tr("Modifier"), 0, self._show)
        self.target = Dropdown(tr("Target"))
        self.target.setFixedWidth(px(150))
        self.target.activated.connect(self._replan)
        self._aim = boxed(column(caption(tr("Target")), self.target, gap=2))
        self.dice, self._hint = DiceView(tr("Dice"), 48, centred=True), Label(role="small", wrap=True)
        self.dice.setFixedHeight(54)
        self.outcome, self._buttons = RollOutcome(), RollButtons(self.roll)
        asked = FlowLayout(self._numbers_box, self.modifier, gap=14)
        middle = row((self._hint, 1), (self.dice, 1), (boxed(row(STRETCH, self._aim)), 1))
        foot = row((asked, 1), self._buttons.real_dice, self._buttons.roll, gap=5)
        self._details = boxed(column(choices, answers, middle, self.outcome, self.outcome.detail, foot, gap=3))
        self.setLayout(column(chips, self._details, gap=5))
        for button in (self._buttons.real_dice, self._buttons.roll) if example else ():
            button.hide()

    @property
    def picked(self) -> RollDef | None:
        return next((roll for roll in self._rolls if roll.key == self._key), None)

    @property
    def target_id(self) -> int | None:
        """Whom the picked roll is aimed at, if it takes a target."""
        return self.target.chosen if (roll := self.picked) and roll.target else None

    def show_roller(self, roller: Roller, targets: Sequence[tuple[int, str]], colour: DieColour = "own") -> None:
        """`targets` are the ids and names of those whom a roll may be aimed at."""
        if self._roller and self._roller.id != roller.id:
            self.target.choose(None)
            self.modifier.box.setValue(0)
            if not (self._on_board or self._example):
                self._key = ""
                for inputs in (self._choices, self._numbers, self._answers):
                    inputs.sync(())
        self._roller, self._colour = roller, colour
        for chip, roll in zip(self._chips.sync(roll.key for roll in roller.rolls), roller.rolls, strict=True):
            chip.set_label(roll.label)
            chip.setToolTip(tip(roll.help, str(roll.formula)))
        self.target.offer([(None, tr("nobody")), *targets])
        if self._on_board and not self.picked and roller.rolls:
            self._key = next((roll for roll in roller.rolls if roll.target), roller.rolls[0]).key
        self._show()

    def pick(self, key: str) -> None:
        """Pick a roll. On a sheet, picking it again puts it away."""
        self._key = "" if key == self._key and not self._on_board else key
        self.modifier.box.setValue(0)
        self._replan()
        if numbers := list(self._numbers.widgets.values()) if not self._on_board else []:
            numbers[0].box.setFocus()
            numbers[0].box.selectAll()

    def show_roll(self, key: str) -> None:
        """Show this roll, or none, and leave the focus where it is."""
        self._key = key
        self._show()

    def pick_next(self, by: int) -> None:
        if self._rolls:
            self.pick(cycled([roll.key for roll in self._rolls], self._key, by))

    def aim_at(self, target_id: int | None) -> None:
        self.target.choose(target_id)
        self._replan()

    def roll(self, *, real_dice: bool = False) -> None:
        if self._roller is None or (roll := self.picked) is None:
            self._desk.refuse(tr("Pick somebody who has a roll first."))
            return
        attempt = self._attempt(self._roller, roll)
        action = MakeRoll(
            name=self._roller.id,
            roll=roll.key,
            modifier=attempt.modifier,
            inputs=dict(attempt.given),
            target=self.target_id,
            target_inputs=self._target_inputs(),
        )
        self._desk.run(action, self._show_result, real_dice=real_dice)

    @property
    def _rolls(self) -> Sequence[RollDef]:
        return self._roller.rolls if self._roller else ()

    def _chip(self, key: str) -> Button:
        chip = Button("", partial(self.pick, key), role="chip")
        chip.setCheckable(True)
        return chip

    def _number(self, key: str) -> NumberInput:
        number = NumberInput(self._wanted[key].label, self._wanted[key].start, self._show)
        if not self._example:
            number.box.lineEdit().returnPressed.connect(self.roll)
        return number

    def _answer(self, key: str) -> ChoiceInput:
        wanted = self._asked_of_target[key]
        return ChoiceInput(wanted, self._show, tr("Target: {input}", input=wanted.label))

    def _target_inputs(self) -> dict[str, int | str]:
        return {each.key: each.value for each in self._answers.widgets.values()}

    def _replan(self) -> None:
        self._show()
        self.replanned.emit()

    def _attempt(self, roller: Roller, roll: RollDef) -> Attempt:
        controls: dict[str, ChoiceInput | NumberInput] = {**self._choices.widgets, **self._numbers.widgets}
        given = {self._wanted[key].key: control.value for key, control in controls.items()}
        return Attempt(roll, roller.scope, given, self.modifier.value)

    def _show(self) -> None:
        for key, chip in self._chips.widgets.items():
            chip.setChecked(key == self._key)
        self._details.setVisible(self.picked is not None)
        if self._roller is None or (roll := self.picked) is None:
            return
        # Keyed by all that an input says, so that its control lasts from one roll to another that asks the same.
        self._wanted = {repr(each): each for each in roll.inputs}
        self._choices.sync(key for key, each in self._wanted.items() if each.choices)
        numbers = self._numbers.sync(key for key, each in self._wanted.items() if not each.is_choice)
        self._numbers_box.setVisible(bool(numbers))
        target = self._desk.read(storage.roller, self.target_id) if self.target_id else None
        answers = (each for each in (target.rolls if target else ()) if each.key == roll.target)
        self._asked_of_target = {repr(each): each for answer in answers for each in answer.inputs if each.choices}
        self._answers.sync(self._asked_of_target)
        ahead = forecast(attempt := self._attempt(self._roller, roll), target, self._target_inputs())
        unanswered = roll.target and self.target.count() == 1 and not self._example
        self._hint.setText(_NO_TARGET if unanswered else roll.help or str(roll.formula))
        self.modifier.setVisible(bool(ahead.dice or attempt.modifier) or attempt.places_modifier)
        self._aim.setVisible(bool(roll.target) and not self._example)
        self.dice.show_dice([DieFace(sides=sides, colour=self._colour) for sides in ahead.dice[:_MOST_DICE]])
        self.outcome.show_odds(ahead.chances, ahead.detail)
        label = tr("Roll") if ahead.dice else tr("Apply")
        self._buttons.show_step(tr("{step} (Space)", step=label) if self._on_board else label, ahead.objection)

    def _show_result(self, reply: Reply) -> None:
        if not (self._on_board or (self._roller and self._roller.id == reply["id"])):
            return  # The sheet was turned while real dice were asked for.
        rolls = [reply, *reply["followed_by"]]
        other: DieColour = "foe" if self._colour == "own" else "own"
        dice = [
            ShownDie(
                die["sides"], die["face"], self._colour if each["id"] == reply["id"] else other, counts=die["kept"]
            )
            for each in rolls
            for die in each["faces"]
        ]
        self.dice.show_dice([DieFace.fallen(die) for die in dice[:_MOST_DICE]])
        has_total = bool(reply["faces"] and self.picked and self.picked.formula != "")
        verdicts = [str(reply["total"])] * has_total + [each["outcome"] for each in rolls if each["outcome"]]
        role = rolls[-1]["tone"] or "strong"
        self.outcome.show_verdict(" · ".join(verdicts), role, _changes(rolls))


def _changes(rolls: Sequence[Reply]) -> str:
    """What these rolls have changed, on each sheet in turn."""
    by_name: dict[str, list[str]] = {}
    for each in (each for each in rolls if each["changes"]):
        by_name.setdefault(each["name"], []).extend(each["changes"])
    return " · ".join(f"{name}: {', '.join(changes)}" for name, changes in by_name.items())
