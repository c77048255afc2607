"""The panel at the foot of the board: who rolls what against whom, the odds, and the result."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from orxdesk.actions.action import Reply
from orxdesk.campaign.chronicle import Entry, Line, Tone
from orxdesk.games.odd.rules import glossary
from orxdesk.games.odd.rules.creature import Creature, Side
from orxdesk.games.odd.rules.state import OddState
from orxdesk.text import tr
from orxdesk.values import replace
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.odd.forecast import forecast
from orxdesk_ui.games.odd.roll_options import RollOptions
from orxdesk_ui.games.odd.roll_plan import HAZARD, Actor, Mode, RollPlan
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Panel, boxed, caption, column, restyle, row, tip
from orxdesk_ui.widgets.board_parts import RollButtons
from orxdesk_ui.widgets.buttons import Button, PopupButton
from orxdesk_ui.widgets.dice.dice_view import DiceView, DieFace
from orxdesk_ui.widgets.fields import Dropdown, Segments
from orxdesk_ui.widgets.markdown.tinted_line import tinted_line
from orxdesk_ui.widgets.menus import add_entry
from orxdesk_ui.widgets.roll_outcome import RollOutcome

_HINTS = (
    glossary.ATTACK,
    glossary.TRICK,
    glossary.BRAWL,
    glossary.CONTEST,
    glossary.SAVE,
    glossary.REACTION,
    glossary.LOSS,
    glossary.LUCK,
)
_PROMPTS = {Mode.TRICK: tr("What is the trick?"), Mode.SAVE: tr("Against what?"), Mode.LUCK: tr("What hangs on it?")}
_LINES_OF_A_ROLL = 6


class RollPanel(Panel):
    replanned = Signal(object)

    def __init__(self, desk: Desk, newest_entries: Callable[[], Sequence[Entry]]) -> None:
        self._desk, self._plan, self._state = desk, RollPlan(), OddState()
        self._newest_entries = newest_entries
        self._result: Line | None = None
        self._tied = False
        self.modes = Segments({mode: tr(mode) for mode in Mode}, self.choose_mode, role="chip")
        for n, (button, hint) in enumerate(zip(self.modes.buttons.values(), _HINTS, strict=True), 1):
            button.setToolTip(tip(f"{hint} ({n})"))
        self.words, self.options = tinted_line(desk, ""), RollOptions()
        self.words.setMaximumWidth(px(220))
        self._actor, self._target = Dropdown(tr("Who acts")), Dropdown(tr("Target"))
        self._actor_caption, self._target_caption, self._defence = caption(""), caption(""), ElidedLabel(role="small")
        self.join = PopupButton(
            tr("Join"), self._offer_allies, icon="plus", role="chip", hint=tr("Attack together (J).")
        )
        self._swap = Button(tr("Swap"), self.swap, icon="swap-horizontal", role="chip", hint=tr("Strike back (X)."))
        self._actors = _side_column(self._actor_caption, self._actor, boxed(row(self.join, self._swap, STRETCH, gap=4)))
        self._targets = _side_column(self._target_caption, self._target, self._defence)
        self.dice = DiceView(tr("Dice"), 54, lines=2, cell=160, centred=True)
        self.outcome, self._roll = RollOutcome(), RollButtons(self.roll)
        layout = column(
            row(self.modes, STRETCH, (self.words, 100)),
            row(self._actors, (self.dice, 1), self._targets),
            self.outcome,
            self.outcome.detail,
            row((column(3, self.options, gap=0), 1), self._roll.real_dice, self._roll.roll, gap=5),
            gap=3,
            margin=(12, 8),
        )
        super().__init__("card", layout)
        _keep_room(self.words)
        self.options.replanned.connect(self.replanned)
        self.words.textEdited.connect(lambda text: self.replanned.emit(self._plan.changed(words=text)))
        self._actor.activated.connect(self._choose_actor)
        self._target.activated.connect(lambda: self.replanned.emit(self._plan.aimed_at(self._target.chosen)))

    def show_plan(self, plan: RollPlan, state: OddState) -> None:
        if not plan.rolled or state is not self._state:
            self._result, self._tied = None, False
        self._plan, self._state = plan, state
        self.modes.choose(plan.mode)
        self.options.show_plan(plan, state)
        self._show_words()
        self._show_opponents()
        action, ahead = plan.action(), forecast(plan, state)
        objection = action if isinstance(action, str) else action.objection(state)
        if result := self._result:
            self.dice.show_dice(_fallen(result, blow=plan.striking))
            again = plan.striking and not objection
            self._show_verdict(result, tr("Another such blow: {risks}", risks=ahead.detail) if again else "")
        else:
            self.dice.show_dice(ahead.dice)
            self.outcome.show_odds(ahead.chances, objection or ahead.detail)
        self._roll.show_step(tr("Roll again (Space)") if self._tied else tr("Roll (Space)"), objection)

    def choose_mode(self, mode: Mode) -> None:
        self.replanned.emit(self._plan.in_mode(mode))

    def swap(self) -> None:
        self.replanned.emit(self._plan.swapped())

    def roll(self, *, real_dice: bool = False) -> None:
        if isinstance(action := self._plan.action(), str):
            self._desk.refuse(action)
        else:
            self._desk.run(action, self._show_result, real_dice=real_dice)

    def _show_result(self, reply: Reply) -> None:
        newest = self._newest_entries()[-_LINES_OF_A_ROLL:]
        self._result = next((e.line for e in reversed(newest) if str(e.line.sentence) == reply["told"][0]), None)
        self._tied = reply.get("winner", "") is None
        self.replanned.emit(replace(self._plan, rolled=True))

    def _show_verdict(self, result: Line, footnote: str) -> None:
        """Show a result. Its end matters most, so a long one runs on into the footnote's line and is not cut."""
        role = {Tone.GOOD: "good", Tone.BAD: "bad"}.get(result.tone, "strong")
        restyle(self.outcome.verdict, "role", role)
        sentences = re.split(r"(?<=[.!]) ", str(result.sentence).rpartition("\n")[2])
        fitting, measure = len(sentences), self.outcome.verdict.fontMetrics().horizontalAdvance
        while fitting > 1 and measure(" ".join(sentences[:fitting])) >= self.outcome.width():
            fitting -= 1
        rest = " ".join(sentences[fitting:])
        self.outcome.show_verdict(" ".join(sentences[:fitting]), role, rest or footnote, role if rest else "muted")

    def _show_words(self) -> None:
        prompt = _PROMPTS.get(self._plan.mode, "")
        self.words.setVisible(bool(prompt))
        self.words.setPlaceholderText(prompt)
        self.words.setAccessibleName(prompt)
        if self.words.text() != self._plan.words:
            self.words.setText(self._plan.words)

    def _show_opponents(self) -> None:
        plan, mode = self._plan, self._plan.mode
        names = [(creature.id, creature.name) for creature in self._on_the_board()]
        self._actor.offer([(None, tr("nobody yet")), *names, *[(HAZARD, tr("a trap or hazard"))] * mode.armed])
        self._target.offer([(None, tr("nobody yet")), *names])
        self._actor.choose(plan.lead)
        self._target.choose(plan.target)
        fighting = mode.opposed and mode is not Mode.CONTEST
        self._actor_caption.setText((tr("Attacker") if fighting else tr("Who")).upper())
        self._target_caption.setText((tr("Target") if fighting else tr("Against")).upper())
        self._defence.say("" if plan.target is None else _defence(self._state.creatures[plan.target]))
        self._actors.setVisible(mode is not Mode.LUCK)
        self._targets.setVisible(mode.opposed)
        self.join.setVisible(plan.striking)
        self._swap.setVisible(mode.opposed)
        self._swap.grey(None if plan.lead and plan.target else tr("It takes two."), tr("Strike back (X)."))

    def _on_the_board(self) -> list[Creature]:
        return [creature for side in Side for creature in self._state.side(side)]

    def _choose_actor(self) -> None:
        chosen = self._actor.chosen
        self.replanned.emit(self._plan.changed(actors=()) if chosen is None else self._plan.led_by(Actor(chosen)))

    def _offer_allies(self, menu: QMenu) -> None:
        plan = self._plan
        for creature in self._on_the_board():
            if creature.standing and creature.id != plan.target:
                entry = add_entry(menu, creature.name, partial(self.replanned.emit, plan.joined_by(Actor(creature.id))))
                entry.setCheckable(True)
                entry.setChecked(any(actor.id == creature.id for actor in plan.actors))


def _side_column(*parts: QWidget) -> QWidget:
    side = boxed(column(4, *parts, STRETCH, gap=3))
    side.setFixedWidth(px(176))
    _keep_room(side)
    return side


def _keep_room(widget: QWidget) -> None:
    """Make a widget keep its space while hidden, so that the board does not jump as the kind of roll changes."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


def _defence(target: Creature) -> str:
    vitals = target.vitals
    return tr("{hp} HP · STR {str} · Armour {armour}", hp=vitals.now.hp, str=vitals.now.strength, armour=vitals.armour)


def _fallen(line: Line, *, blow: bool) -> list[DieFace]:
    return [DieFace.fallen(die, tr("the Save") if blow and die.against else f"d{die.sides}") for die in line.dice]
