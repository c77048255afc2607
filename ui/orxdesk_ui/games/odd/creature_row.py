"""A creature on the board: its scores to Save on, its weapons to pick, and what is the matter with it."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from orxdesk.games.odd.actions.chronicle_text_attacks import colour
from orxdesk.games.odd.actions.rests import Tend
from orxdesk.games.odd.rules import glossary
from orxdesk.games.odd.rules.creature import Creature, Role
from orxdesk.games.odd.rules.state import OddState
from orxdesk.games.odd.rules.vitals import Ability, Harm
from orxdesk.games.odd.rules.weapons import UNARMED, Weapon
from orxdesk.text import tr
from orxdesk.values import replace
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.odd.creature_menu import creature_menu
from orxdesk_ui.games.odd.gauges import paint_shield
from orxdesk_ui.games.odd.roll_plan import RollPlan
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, row, tip
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.dice.dice_view import DiceView, DieFace
from orxdesk_ui.widgets.encounter_parts import paint_name_and_state, paint_row_card
from orxdesk_ui.widgets.score_bar import paint_score

_DICE_THAT_FIT = 3
_SCORES = ("hp", *Ability)
_HEIGHT, _HAND, _MORE, _SCORE, _SHIELD = 40, 78, 24, 30, 18


class _Appearance(NamedTuple):
    creature: Creature
    state: str
    marked: bool
    wielded: Weapon | None


class CreatureRow(QWidget):
    """One creature on the board. Its name, scores and Armour are painted, since there may be a hundred rows."""

    picked = Signal(bool)
    """Whether Shift was down."""
    weapon_picked = Signal(object, bool)
    weapon_dropped = Signal(object, object)
    save_wanted = Signal(object)

    def __init__(self, desk: Desk, state: OddState, creature_id: int) -> None:
        super().__init__()
        self._desk, self._game_state, self.creature_id = desk, state, creature_id
        self._appearance = _Appearance(state.creatures[creature_id], "", False, None)
        self.weapons = DiceView("", 30, cell=33, centred=True, draggable=True)
        self.weapons.setFixedWidth(px(_HAND))
        self._tend: Button | None = None
        self._more = Button("", lambda: self._open_menu(self._more.below()), icon="dots-horizontal", role="tiny")
        self._more.setFixedWidth(px(_MORE))
        self._layout = row(STRETCH, self.weapons, self._more, gap=0, margin=(4, 2))
        self.setLayout(self._layout)
        self.setFixedHeight(px(_HEIGHT))
        self.setMouseTracking(True)
        self.weapons.picked.connect(self.weapon_picked)
        self.weapons.dropped.connect(self.weapon_dropped)

    @property
    def state(self) -> str:
        return self._appearance.state

    def show_creature(self, state: OddState, plan: RollPlan, *, on_top: bool) -> None:
        self._game_state = state
        creature = state.creatures[self.creature_id]
        actor = next((actor for actor in plan.acting if actor.id == creature.id), None)
        aimed_at = plan.mode.opposed and plan.target == creature.id
        part = tr("target") if aimed_at else tr("acting") if actor else ""
        wielded = creature.weapon(actor.weapon) if actor and plan.striking else None
        ailing = _conditions(creature, on_top)
        words = [*ailing, part] if ailing else [part, (wielded or creature.weapon()).name]
        look = _Appearance(creature, " · ".join(filter(None, words)), bool(part), wielded)
        if look != self._appearance:
            self._appearance = look
            self._show(creature)

    def centre_of(self, score: str) -> QPoint:
        return self._score_rects()[score].center().toPoint()

    def paintEvent(self, event: QPaintEvent) -> None:
        creature, state, marked, _ = self._appearance
        vitals, shield = creature.vitals, self._shield_rect()
        with QPainter(self) as painter:
            paint_row_card(painter, QRectF(self.rect()), marked=marked)
            line = QRectF(9, px(3), (shield.left() if vitals.armour else shield.right()) - 11, px(18))
            paint_name_and_state(painter, line, creature.name, state, standing=creature.standing, bad=vitals.dying)
            if vitals.armour:
                paint_shield(painter, shield, vitals.armour)
            for key, rect in self._score_rects().items():
                now, full = vitals.now[key], vitals.full[key]
                paint_score(painter, rect, tr(key.upper()), now, full, colour(creature), hurt=now < full)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if isinstance(score := self._score_at(event.position()), Ability):
            self.save_wanted.emit(score)
        else:
            self.picked.emit(bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        creature = self._appearance.creature
        if score := self._score_at(event.position()):
            saving = None if score == "hp" else tr("Click for a Save.")
            self.setToolTip(tip(_figures(creature, score), glossary.SCORES[score], saving))
        elif creature.vitals.armour and self._shield_rect().contains(event.position()):
            self.setToolTip(tip(glossary.ARMOUR))
        else:
            self.setToolTip(tip(creature.name, self.state))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._open_menu(event.globalPos())

    def open_menu(self) -> None:
        self._more.click()

    def _show(self, creature: Creature) -> None:
        vitals = creature.vitals
        figures = [*(_figures(creature, score) for score in _SCORES), tr("Armour {n}", n=vitals.armour)]
        self.setAccessibleName(creature.name)
        self.setAccessibleDescription(", ".join([self.state, *figures]))
        self._more.setAccessibleName(tr("More for {name}", name=creature.name))
        self.weapons.setAccessibleName(tr("{name}’s weapons", name=creature.name))
        self.weapons.show_dice(_faces(creature, self._appearance.wielded))
        needs_tending = vitals.needs_tending
        if needs_tending and self._tend is None:
            tend = partial(self._desk.run, Tend(name=creature.id))
            self._tend = Button(tr("Tend"), tend, role="chip", hint=glossary.CRITICAL)
            self._tend.setFixedWidth(px(_HAND))
            self._layout.insertWidget(1, self._tend)
        if self._tend:
            self._tend.setVisible(needs_tending)
            self.weapons.setVisible(not needs_tending)
        self.update()

    def _score_rects(self) -> dict[str, QRectF]:
        left = self.width() - 4 - px(_MORE + _HAND + _SCORE * len(_SCORES))
        return {key: QRectF(left + n * px(_SCORE), px(3), px(_SCORE) - 2, px(34)) for n, key in enumerate(_SCORES)}

    def _shield_rect(self) -> QRectF:
        height = px(_SHIELD * 1.16)
        return QRectF(
            self._score_rects()["hp"].left() - px(_SHIELD) - 2, (self.height() - height) / 2, px(_SHIELD), height
        )

    def _score_at(self, at: QPointF) -> str | None:
        return next((key for key, rect in self._score_rects().items() if rect.contains(at)), None)

    def _open_menu(self, at: QPoint) -> None:
        creature_menu(self, self._desk, self._game_state, self._appearance.creature).popup(at)


def _figures(creature: Creature, score: str) -> str:
    now, full = creature.vitals.now[score], creature.vitals.full[score]
    return tr("{score} {now} of {full}", score=tr(score.upper()), now=now, full=full)


def _conditions(creature: Creature, on_top: bool) -> list[str]:
    vitals = creature.vitals
    critical = tr("Critical {harm}", harm=Harm.DAMAGE.label)
    words = [tr("Critical: dies in an hour")] * vitals.dying
    words += [word for word in creature.conditions if not (vitals.dying and word == critical)]
    words += [tr("on top")] * on_top + [tr("Detachment")] * vitals.detachment
    return words + [creature.role.label] * (creature.role is Role.HIRELING)


def _faces(creature: Creature, wielded: Weapon | None) -> list[DieFace]:
    """The dice of a creature's weapons: every die if there is room, and otherwise one for each weapon."""
    weapons = creature.weapons or (UNARMED,)
    faces = [(weapon, _face(creature, weapon, weapon is wielded)) for weapon in weapons]
    if sum(len(weapon.dice) for weapon in weapons) > _DICE_THAT_FIT:
        return [face for _, face in faces]
    return [replace(face, sides=size, count=1) for weapon, face in faces for size in weapon.dice]


def _face(creature: Creature, weapon: Weapon, lit: bool) -> DieFace:
    return DieFace(
        key=weapon.id,
        sides=max(weapon.dice),
        count=len(weapon.dice),
        colour=colour(creature),
        look="solid" if creature.standing and not creature.surprised else "ghost",
        lit=lit,
        hint=tr("{weapon}. Click to attack with it, or drag it on to the target.", weapon=weapon),
    )
