"""The panel for declaring a roll: actor, target, difficulty, odds and a button for each skill."""

from fractions import Fraction
from functools import partial

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from orxdesk.games.torg.actions.rolls import Roll
from orxdesk.games.torg.rules import glossary, odds
from orxdesk.games.torg.rules.attempt import LEAST_DEFENCE_BONUS, Attempt
from orxdesk.games.torg.rules.character import Character
from orxdesk.games.torg.rules.glossary import Attribute, Use
from orxdesk.games.torg.rules.state import TorgState
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.torg.number_prompt import ask_number
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Label, Panel, boxed, column, row, tip
from orxdesk_ui.widgets.buttons import ENTER_KEYS, Button, PopupButton
from orxdesk_ui.widgets.dice.odds_bar import OddsBar, percent
from orxdesk_ui.widgets.fields import Dropdown, NumberBox
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.menus import add_entry

NUMBERED_SKILLS = 9


class OptionalNumber(NumberBox):
    """A number that may be left empty for the rules to work out. Enter returns the focus to the board."""

    entered = Signal()

    def __init__(self, name: str, hint: str) -> None:
        super().__init__(name, -1, glossary.HIGHEST_VALUE)
        self.setSpecialValueText(tr("auto"))
        self.setValue(-1)
        self.setToolTip(tip(hint, tr("Delete leaves it to the target and the weapon again.")))

    @property
    def given(self) -> int | None:
        return None if self.value() < 0 else self.value()

    def empty(self) -> None:
        with QSignalBlocker(self):
            self.setValue(-1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete or (event.key() == Qt.Key.Key_Backspace and self.value() < 10):
            self.setValue(-1)
            return
        if self.given is None and event.text().isdigit():
            self.selectAll()
        super().keyPressEvent(event)
        if event.key() in ENTER_KEYS:
            self.setValue(self.value() if self.cleanText() else -1)
            self.entered.emit()


class SkillButton(Button):
    looked_at = Signal()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.looked_at.emit()
        return super().event(event)


class RollPanel(Panel):
    changed = Signal()
    target_picked = Signal(object)

    def __init__(self, desk: Desk) -> None:
        self._desk, self._state = desk, TorgState()
        self._actor: Character | None = None
        self._target_id: int | None = None
        self.skill = ""
        """The one whose odds are shown."""
        self._looked_at = ""
        self._name, self.target, self.weapon = ElidedLabel(role="name"), Dropdown(tr("Target")), Dropdown(tr("Weapon"))
        self.difficulty = OptionalNumber(tr("Difficulty"), glossary.DIFFICULTY)
        self.effect = OptionalNumber(tr("Effect value"), tr("The bonus is added to this for the effect total."))
        self.unskilled = Button(tr("Unskilled"), role="chip", hint=tr("A 20 does not roll again."))
        self.defending = Button(tr("Defending"), role="chip", hint=tr("Defend with any skill. ") + glossary.DEFENCE)
        self.other = PopupButton(tr("Other"), self._offer_others, icon="chevron-down", role="chip")
        self.other.setToolTip(tip(tr("An attribute, a skill without adds, or a bare value (O).")))
        self._stakes = ElidedLabel(role="muted")
        self.plain, self.bought = OddsBar(tr("Odds")), OddsBar(tr("Odds with a Possibility"))
        skills = FlowLayout(gap=4)
        self.buttons = KeyedWidgets[str, SkillButton](skills, self._button)
        self._bars = boxed(row(self.plain, self.bought, gap=6))
        setting = FlowLayout(
            _labelled(tr("Difficulty"), self.difficulty),
            _labelled(tr("Effect"), self.effect),
            self.weapon,
            self.unskilled,
            self.defending,
        )
        heading = row(self._name, Label(tr("against"), "muted"), self.target, STRETCH, self.other)
        super().__init__(
            "card", column(heading, boxed(setting), boxed(skills), self._stakes, self._bars, gap=4, margin=(12, 7))
        )
        self.target.setMinimumWidth(px(150))
        self.weapon.setMinimumContentsLength(9)
        self.weapon.view().setMinimumWidth(px(220))
        self.target.activated.connect(lambda: self.target_picked.emit(self.target.chosen))
        for toggle in (self.unskilled, self.defending):
            toggle.setCheckable(True)
        for signal in (
            self.weapon.activated,
            self.difficulty.valueChanged,
            self.effect.valueChanged,
            self.unskilled.clicked,
            self.defending.clicked,
        ):
            signal.connect(self._show_skills)

    def show_actor(self, state: TorgState, actor: Character, target_id: int | None) -> None:
        if self._actor is None or self._actor.id != actor.id:
            self._looked_at = ""
            self.weapon.choose(None)
            self.effect.empty()
            self._lower_toggles()
        if target_id is not None and target_id != self._target_id:
            self.difficulty.empty()
            # A skill that is no attack gives way to one that is, so that Space can follow T.
            if (skill := state.book.skills.get(self._looked_at)) is None or skill.use in (None, Use.DEFEND):
                self._looked_at = ""
        self._state, self._actor, self._target_id = state, actor, target_id
        self._name.say(actor.name)
        self.target.offer([(None, tr("no one")), *((each.id, each.name) for each in state.cast if each.id != actor.id)])
        self.target.choose(target_id)
        weapons = [
            (gear.key, f"{gear.text} {actor.damage_value(gear)}") for gear in actor.gear if gear.damage is not None
        ]
        self.weapon.offer([(None, tr("usual weapon")), *weapons])
        self._show_skills()

    def roll_of(self, skill: str) -> Roll:
        attacks = (known := self._state.book.skills.get(skill)) is not None and known.use is Use.ATTACK
        return Roll(
            name=self._actor.id if self._actor else None,
            skill=skill,
            target=self.target.chosen,
            weapon=self.weapon.chosen if attacks else None,
            use=Use.DEFEND if self.defending.isChecked() else None,
            difficulty=self.difficulty.given,
            effect_value=self.effect.given,
            unskilled=self.unskilled.isChecked() or None,
        )

    def roll(self, skill: str) -> None:
        self._look_at(skill)
        self._desk.run(self.roll_of(skill), lambda _: self._rolled())

    def roll_numbered(self, index: int) -> None:
        if self.isVisible() and index < len(self.buttons.widgets):
            self.roll(list(self.buttons.widgets)[index])

    def _rolled(self) -> None:
        self._lower_toggles()
        self._show_skills()

    def _lower_toggles(self) -> None:
        self.unskilled.setChecked(False)
        self.defending.setChecked(False)

    def _button(self, skill: str) -> SkillButton:
        button = SkillButton("", partial(self.roll, skill))
        button.setCheckable(True)
        button.looked_at.connect(lambda: self._look_at(skill))
        return button

    def _show_skills(self) -> None:
        if (actor := self._actor) is None:
            return
        names = sorted(actor.skills, key=lambda name: name != actor.tag_skill) or [each.value for each in Attribute]
        for n, (button, name) in enumerate(zip(self.buttons.sync(names), names, strict=True), 1):
            roll = self.roll_of(name)
            attempt = roll.declared(self._state)
            button.set_label(f"{name} {attempt.value}{self._chance(attempt)}")
            hint = tr("Click to roll it, or press {n}.", n=n) if n <= NUMBERED_SKILLS else tr("Click to roll it.")
            button.grey(roll.objection(self._state), hint)
        if self._looked_at in (*self._state.book.skills, *Attribute):
            self._show_odds(self._looked_at)
        else:
            self._show_odds(min(names, key=lambda name: self.roll_of(name).declared(self._state).difficulty is None))

    def _look_at(self, skill: str) -> None:
        self._looked_at = skill
        self._show_odds(skill)

    def _show_odds(self, skill: str) -> None:
        self.skill = skill
        for name, button in self.buttons.widgets.items():
            button.setChecked(name == skill)
        attempt, rated = self.roll_of(skill).declared(self._state), bool(self._actor and self._actor.possibilities)
        stakes = [f"{skill.capitalize()} {attempt.value}"]
        if attempt.difficulty is None and attempt.use is Use.DEFEND:
            stakes.append(tr("an active defence, of {n} or more", n=attempt.value + LEAST_DEFENCE_BONUS))
            self.plain.show_odds([])
        elif attempt.difficulty is None:
            stakes.append(tr("give a difficulty to see the odds"))
            self.plain.show_odds([])
        else:
            stakes[0] += tr(" against {n}", n=attempt.difficulty)
            plain, bought = (odds.chance(self._state.book, attempt, possibility=spent) for spent in (False, True))
            self.plain.show_odds(_parts(tr("Succeeds"), plain, "own"))
            self.bought.show_odds(_parts(tr("With a Possibility"), bought, "fate"))
        if attempt.effect_value is not None:
            stakes.append(tr("{what} {n}", what=attempt.weapon or tr("effect value"), n=attempt.effect_value))
        stakes += [glossary.CONDITIONS[name][0] for name in ("unskilled", "stymied", "up") if getattr(attempt, name)]
        self.bought.setVisible(rated and attempt.difficulty is not None)
        self._stakes.say(" · ".join(stakes))
        self.changed.emit()

    def _offer_others(self, menu: QMenu) -> None:
        if (actor := self._actor) is None:
            return
        for attribute, value in actor.attributes.items():
            group = menu.addMenu(f"{attribute.label} {value}")
            self._offer_roll(group, tr("{attribute} itself", attribute=attribute.label), attribute.value)
            group.addSeparator()
            for skill in self._state.book.skills.values():
                if skill.attribute is attribute and not actor.is_skilled(skill):
                    self._offer_roll(group, tr("{skill} (unskilled)", skill=skill.name), skill.name)
        add_entry(menu, tr("A bare value, for the GM…"), partial(ask_number, self._desk, tr("Value"), self._bare_roll))

    def _offer_roll(self, menu: QMenu, label: str, skill: str) -> None:
        add_entry(menu, label + self._chance(self.roll_of(skill).declared(self._state)), partial(self.roll, skill))

    def _chance(self, attempt: Attempt) -> str:
        return "" if attempt.difficulty is None else f" · {percent(odds.chance(self._state.book, attempt))}"

    def _bare_roll(self, value: int) -> Roll:
        given = self.roll_of("")
        return Roll(
            value=value,
            target=given.target,
            difficulty=given.difficulty,
            effect_value=given.effect_value,
            unskilled=given.unskilled,
        )


def _labelled(text: str, field: QWidget) -> QWidget:
    return boxed(row(Label(text, "muted"), field, 2, gap=5))


def _parts(label: str, chance: Fraction, tint: str) -> list[tuple[str, Fraction, str]]:
    return [(label, chance, tint), (tr("Fails"), 1 - chance, "hurt")]
