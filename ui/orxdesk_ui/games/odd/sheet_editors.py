"""The editors for the blocks that only the Into the Odd sheet has."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from orxdesk.games.odd.rules import glossary
from orxdesk.games.odd.rules.vitals import HIGHEST_SCORE
from orxdesk.games.odd.rules.weapons import SIZES
from orxdesk.games.odd.sheets.blocks import Gauges, Switches, WeaponRow, Weapons
from orxdesk.sheets.blocks import Offer
from orxdesk.text import tr
from orxdesk_ui.features.sheets.block_editor import BlockEditor, edits
from orxdesk_ui.features.sheets.item_list_editor import ItemListEditor
from orxdesk_ui.games.odd.gauge_tile import GaugeTile
from orxdesk_ui.games.odd.gauges import Shield
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, Label, boxed, column, row, tip
from orxdesk_ui.widgets.buttons import MoreButton, OfferButton
from orxdesk_ui.widgets.dice.dice_view import DiceView, DieFace
from orxdesk_ui.widgets.fields import CheckField, LineField, NumberField
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.grip import Grip
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.menus import add_offers, offer_menu
from orxdesk_ui.widgets.row_drag import Dragged, RowDrag


@edits(Gauges)
class GaugesEditor(BlockEditor[Gauges]):
    def body(self) -> QLayout:
        self._tiles = [GaugeTile(self.desk, gauge) for gauge in self.block.gauges]
        self._armour, shield = NumberField(self.desk, tr("Armour"), high=HIGHEST_SCORE), Shield(54)
        self._armour.setFixedWidth(px(34))
        shield.setLayout(row(self._armour))
        name = Label(tr("Armour"), "small", hint=glossary.ARMOUR)
        name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return row(*((tile, 1) for tile in self._tiles), 2, column(STRETCH, shield, name, STRETCH, gap=2))

    def show_body(self, block: Gauges) -> None:
        for tile, gauge in zip(self._tiles, block.gauges, strict=True):
            tile.show_gauge(gauge)
        self._armour.binding.show(block.armour)


@edits(Switches)
class SwitchesEditor(BlockEditor[Switches]):
    def body(self) -> QLayout:
        ticks = FlowLayout(gap=18)
        self._ticks = KeyedWidgets[int, CheckField](ticks, lambda _: CheckField(self.desk, ""))
        self._warning = Label("", "bad", wrap=True)
        return column(boxed(ticks), self._warning)

    def show_body(self, block: Switches) -> None:
        for tick, switch in zip(self._ticks.sync(range(len(block.switches))), block.switches, strict=True):
            tick.setText(switch.label)
            tick.setAccessibleName(switch.label)
            tick.setToolTip(tip(switch.hint))
            tick.binding.show(switch.on)
        self._warning.say(block.warning)


class _WeaponLine(QWidget):
    def __init__(self, editor: "WeaponsEditor", weapon: WeaponRow) -> None:
        super().__init__()
        self._editor, self._weapon = editor, weapon
        self._desk = desk = editor.desk
        grip = Grip(tr("Drag to give or move it"))
        RowDrag(grip, self._dragged)
        self._dice = DiceView("", 34, cell=38, centred=True)
        self._dice.setFixedWidth(px(76))
        self._dice.picked.connect(self._offer_sizes)
        self._name = LineField(desk, tr("Weapon"), bare=True)
        self._effect = LineField(desk, tr("Effect"), tr("no effect"), bare=True)
        self._effect.setToolTip(tip(glossary.EFFECT))
        self._effect.setFixedWidth(px(150))
        self._marks, self._suggestion = Label("", "muted"), OfferButton(desk, role="chip")
        more = MoreButton(self._fill_menu, role="tiny")
        self.setFocusProxy(self._name)
        self.setLayout(
            row(row(grip, self._dice, gap=0), (self._name, 1), self._marks, self._suggestion, self._effect, more)
        )

    def show_weapon(self, weapon: WeaponRow) -> None:
        self._weapon = weapon
        hint = tr("Click for another size, or a second die.")
        self._dice.setAccessibleName(tr("Dice of {weapon}", weapon=weapon.name.now))
        self._dice.show_dice([DieFace(key=n, sides=size, hint=hint) for n, size in enumerate(weapon.dice.now)])
        self._name.binding.show(weapon.name)
        self._effect.binding.show(weapon.effect)
        self._marks.say(", ".join(weapon.marks))
        self._suggestion.setVisible(weapon.suggestion is not None)
        if weapon.suggestion:
            self._suggestion.offer(weapon.suggestion)

    def _fill_menu(self, menu: QMenu) -> None:
        self._editor.add_item_entries(menu, self._editor.lines.index(self))
        add_offers(menu, self._desk, [*self._weapon.offers, Offer(tr("Remove"), self._weapon.remove)])

    def _dragged(self, point: QPoint) -> Dragged | None:
        controls = self._editor.controls
        return controls.dragged(self._editor.lines.index(self), self._weapon.name.now) if controls else None

    def _offer_sizes(self, place: int) -> None:
        dice = self._weapon.dice
        before, after = dice.now[:place], dice.now[place + 1 :]
        choices = {f"d{size}": (*before, size, *after) for size in SIZES}
        choices |= {tr("Add a die: the highest counts"): (*dice.now, dice.now[place])}
        choices |= {tr("Remove this die"): (*before, *after)}
        offers = [Offer(label, dice.change(sizes)) for label, sizes in choices.items() if sizes and dice.change]
        offer_menu(self, self._desk, offers).popup(self._dice.mapToGlobal(self._dice.rect().bottomLeft()))


@edits(Weapons)
class WeaponsEditor(ItemListEditor[Weapons]):
    def body(self) -> QLayout:
        lines = column(gap=0)
        self._lines = KeyedWidgets[int, _WeaponLine](lines, self._line)
        self._empty = Label("", "muted")
        return column(lines, self._empty, gap=0)

    def show_body(self, block: Weapons) -> None:
        for line, weapon in zip(self._lines.sync(each.key for each in block.rows), block.rows, strict=True):
            line.show_weapon(weapon)
        self._empty.say("" if block.rows else block.empty)

    @property
    def lines(self) -> list[_WeaponLine]:
        return list(self._lines.widgets.values())

    def row_rects(self) -> list[QRect]:
        return [line.geometry() for line in self.lines]

    def current_row(self) -> int | None:
        return next((n for n, line in enumerate(self.lines) if line.isAncestorOf(self.focusWidget() or self)), None)

    def focus_row(self, row: int) -> None:
        self.lines[row].setFocus()

    def _line(self, key: int) -> _WeaponLine:
        return _WeaponLine(self, next(weapon for weapon in self.block.rows if weapon.key == key))
