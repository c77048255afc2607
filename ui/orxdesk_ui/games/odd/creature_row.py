"""A creature on the board: its scores to Save on, its weapons to pick, and what is the matter with it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QSizePolicy

from orxdesk.actions.odd.encounters import Place
from orxdesk.actions.odd.rests import GoWithout, Tend
from orxdesk.actions.odd.telling_blows import colour
from orxdesk.rules.odd import terms
from orxdesk.rules.odd.creature import Creature, Role, Side
from orxdesk.rules.odd.table import Table
from orxdesk.rules.odd.vitals import Ability, Harm, State
from orxdesk.rules.odd.weapons import UNARMED, Weapon
from orxdesk.sheets.blocks import Offer
from orxdesk.sheets.odd import care_offers, offer, ruling
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.odd.gauges import Shield, SmallGauge
from orxdesk_ui.games.odd.plan import Plan
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Panel, boxed, column, restyle, row
from orxdesk_ui.widgets.buttons import Button, add_entry, add_offers, popup_menu
from orxdesk_ui.widgets.dice_view import DiceView, DieFace

_DICE_THAT_FIT = 3


class CreatureRow(Panel):
    picked = Signal(bool)
    """Whether Shift was down."""
    weapon_picked = Signal(object, bool)
    weapon_dropped = Signal(object, object)
    save_wanted = Signal(object)

    def __init__(self, desk: Desk, creature_id: int) -> None:
        super().__init__("card")
        self._desk, self._table, self.creature_id = desk, Table(), creature_id
        self._name, self._state = ElidedLabel(role="strong"), ElidedLabel(role="small")
        self.gauges = {key: SmallGauge(key) for key in ("hp", *Ability)}
        self._shield = Shield(18)
        self.weapons = DiceView("", 30, cell=33, centred=True, draggable=True)
        self._tend = Button(tr("Tend"), lambda: desk.run(Tend(name=creature_id)), role="chip", hint=terms.CRITICAL)
        self._more = Button("", lambda: self._open_menu(self._more.below()), icon="dots-horizontal", role="tiny")
        hand = boxed(row(self.weapons, self._tend, gap=0))
        hand.setFixedWidth(px(78))
        hand.setMinimumHeight(self.weapons.sizeHint().height())
        words = boxed(column(STRETCH, self._name, self._state, STRETCH, gap=0))
        words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        words.setMinimumWidth(px(70))
        self.setLayout(row(3, (words, 1), self._shield, *self.gauges.values(), hand, self._more, gap=2, margin=(4, 2)))
        self.weapons.picked.connect(self.weapon_picked)
        self.weapons.dropped.connect(self.weapon_dropped)
        for ability in Ability:
            self.gauges[ability].clicked.connect(partial(self.save_wanted.emit, ability))

    def show_creature(self, table: Table, plan: Plan) -> None:
        self._table = table
        creature = table.creatures[self.creature_id]
        vitals = creature.vitals
        actor = next((actor for actor in plan.acting if actor.id == creature.id), None)
        aimed_at = plan.mode.opposed and plan.target == creature.id
        self.setAccessibleName(creature.name)
        self._more.setAccessibleName(tr("More for {name}", name=creature.name))
        restyle(self, "marked", bool(actor) or aimed_at)
        restyle(self._name, "role", "strong" if creature.standing else "muted")
        self._name.say(creature.name)
        part = tr("target") if aimed_at else tr("acting") if actor else ""
        wielded = creature.weapon(actor.weapon) if actor and plan.striking else None
        ailing = _conditions(table, creature)
        words = [*ailing, part] if ailing else [part, (wielded or creature.weapon()).name]
        self._state.say(" · ".join(filter(None, words)))
        for key, gauge in self.gauges.items():
            gauge.show_score(vitals.now[key], vitals.full[key], colour(creature))
        self._shield.show_armour(vitals.armour)
        self.weapons.setAccessibleName(tr("{name}’s weapons", name=creature.name))
        self.weapons.show_dice(_faces(creature, wielded))
        needs_tending = vitals.alive and vitals.critical is not None and not vitals.tended
        self._tend.setVisible(needs_tending)
        self.weapons.setVisible(not needs_tending)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._open_menu(event.globalPos())

    def _open_menu(self, at: QPoint) -> None:
        menu, desk = popup_menu(self), self._desk
        add_entry(menu, tr("Open the sheet"), lambda: desk.entity_wanted.emit(self.creature_id))
        add_entry(menu, tr("Open the sheet in its own window"), lambda: desk.window_wanted.emit(self.creature_id))
        menu.addSeparator()
        add_offers(menu, desk, _offers(self._table, self._table.creatures[self.creature_id]))
        menu.popup(at)


def _conditions(table: Table, creature: Creature) -> list[str]:
    vitals = creature.vitals
    critical = tr("Critical {harm}", harm=Harm.DAMAGE.label)
    words = [tr("Critical: dies in an hour")] * vitals.dying
    words += [word for word in creature.conditions if not (vitals.dying and word == critical)]
    words += [tr("on top")] * table.holds_somebody(creature) + [tr("Detachment")] * vitals.detachment
    return words + [creature.role.label] * (creature.role is Role.HIRELING)


def _faces(creature: Creature, wielded: Weapon | None) -> list[DieFace]:
    """Every die is drawn if there is room, and otherwise one for each weapon."""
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


def _offers(table: Table, creature: Creature) -> list[Offer]:
    vitals, side = creature.vitals, creature.side or Side.PARTY
    fate = Offer(tr("Mark as dead"), ruling(creature, state=State.DEAD))
    starving = [offer(table, tr("Deprived for an hour"), GoWithout(name=creature.id, period="hour"))]
    starving += [offer(table, tr("Deprived for a day"), GoWithout(name=creature.id, period="day"))]
    hindered = creature.out or creature.surprised or creature.held_by
    deprive = ruling(creature, deprived=not vitals.deprived)
    return [
        *care_offers(table, creature),
        Offer(tr("No longer Deprived") if vitals.deprived else tr("Mark as Deprived"), deprive, hint=terms.DEPRIVED),
        *(starving if vitals.deprived else []),
        fate if vitals.alive else Offer(tr("Bring back to life"), ruling(creature, state=State.OK)),
        *([Offer(tr("Back into the fight"), Place(name=creature.id, side=side))] if hindered else []),
        Offer(tr("Change sides"), Place(name=creature.id, side=side.other)),
        Offer(tr("Take off the board"), Place(name=creature.id)),
    ]
