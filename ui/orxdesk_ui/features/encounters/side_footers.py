"""The controls under the party and under the foes, which put more of them on the board."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from orxdesk.features.encounters.actions.combatants import MOST_AT_ONCE, AddCombatants, Place
from orxdesk.features.encounters.rules.board import Board, Side
from orxdesk.rules.naming import LONGEST_NAME, matching
from orxdesk.sheets.blocks import Offer
from orxdesk.text import name_key, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.basics import STRETCH, row
from orxdesk_ui.widgets.buttons import PopupButton
from orxdesk_ui.widgets.encounter_parts import FoeLine
from orxdesk_ui.widgets.menus import add_entry, add_offers


class PartyFooter(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self.board = desk, Board("")
        self.add = PopupButton(tr("Add"), self._offer_members, icon="plus", hint=tr("Add to the party (Shift+A)."))
        self.add.setAccessibleName(tr("Add to the party"))
        self.setLayout(row(self.add, STRETCH))

    def new_character(self) -> None:
        if kinds := self.board.kinds:
            self._desk.maker_wanted.emit(min(kinds, key=lambda kind: kind.foe).key, None)

    def _offer_members(self, menu: QMenu) -> None:
        for kind in self.board.kinds:
            add_entry(menu, tr("New {kind}…", kind=kind.title), partial(self._desk.maker_wanted.emit, kind.key, None))
        absent = (each for each in self.board.combatants if each.alive and not each.present and each.side is Side.PARTY)
        joining = [Offer(tr("{name} joins", name=each.name), Place(name=each.id, side=Side.PARTY)) for each in absent]
        add_offers(menu, self._desk, joining)


class FoesFooter(FoeLine):
    """Adds a number of foes: of a character that the game has, or of a new one with the name that is typed."""

    def __init__(self, desk: Desk) -> None:
        prompt, hint = tr("A foe’s name, old or new (A)"), tr("Characters that you have made")
        super().__init__(prompt, hint, longest=LONGEST_NAME, most=MOST_AT_ONCE)
        self._desk, self.board = desk, Board("")

    def _offer_known(self, menu: QMenu) -> None:
        known = (c for c in self.board.combatants if not c.extra and (c.side is Side.FOES or not c.present))
        for each in sorted(known, key=lambda each: (each.side is Side.PARTY, name_key(each.name))):
            add_entry(menu, each.name, partial(self._choose, each.id, each.name))
        if menu.isEmpty():
            menu.addAction(tr("No foes yet")).setEnabled(False)

    def _add_foes(self) -> None:
        text, count = self.line.text(), self._count.value()
        if known := [each.id for each in matching(self.board.combatants, text)]:
            self._desk.run(AddCombatants(name=self._meant(known), count=count), lambda _: self._clear())
        elif self.board.kinds:
            kind = max(self.board.kinds, key=lambda kind: kind.foe)
            self._desk.run(AddCombatants(name=text, kind=kind.key, count=count), lambda _: self._clear())
