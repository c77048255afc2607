"""The controls under the party and under the foes, for adding creatures and for resting."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from orxdesk.actions.action import LONGEST_SENTENCE, Reply
from orxdesk.games.odd import storage
from orxdesk.games.odd.actions.base import MOST_AT_ONCE
from orxdesk.games.odd.actions.creatures import RandomCreature
from orxdesk.games.odd.actions.encounters import AddToEncounter, Place
from orxdesk.games.odd.actions.rests import Rest, TickDeprivation
from orxdesk.games.odd.rules import glossary, stat_line
from orxdesk.games.odd.rules.creature import Role, Side
from orxdesk.games.odd.rules.state import OddState
from orxdesk.rules.naming import matching
from orxdesk.sheets.blocks import Offer
from orxdesk.sheets.checked_offer import checked_offer
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.odd.new_character import not_understood
from orxdesk_ui.widgets.basics import STRETCH, row
from orxdesk_ui.widgets.buttons import MenuButton, OfferButton, PopupButton
from orxdesk_ui.widgets.encounter_parts import FoeLine
from orxdesk_ui.widgets.menus import add_entry, add_offers


class PartyFooter(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._state = desk, OddState()
        self.add = PopupButton(tr("Add"), self._offer_members, icon="plus", hint=tr("Add to the party (Shift+A)."))
        self.short_rest, self.full_rest = OfferButton(desk, icon="campfire"), OfferButton(desk)
        self.deprivation = MenuButton(
            desk, tr("Deprivation"), self._ticks, hint=tr("When it turns deadly: d6 Damage to each, past Armour.")
        )
        self.setLayout(row(self.add, STRETCH, self.deprivation, self.short_rest, self.full_rest, gap=4))

    def show_state(self, state: OddState) -> None:
        self._state = state
        self.short_rest.offer(checked_offer(state, tr("Short Rest"), Rest(kind="short"), glossary.SHORT_REST))
        self.full_rest.offer(checked_offer(state, tr("Full Rest"), Rest(kind="full"), glossary.FULL_REST))
        self.deprivation.setVisible(TickDeprivation().objection(state) is None)

    def _ticks(self) -> list[Offer]:
        hour, day = TickDeprivation(period="hour"), TickDeprivation(period="day")
        return [
            checked_offer(self._state, tr("An hour passes"), hour),
            checked_offer(self._state, tr("A day passes"), day),
        ]

    def _offer_members(self, menu: QMenu) -> None:
        desk = self._desk
        add_entry(menu, tr("New character…"), lambda: desk.maker_wanted.emit(storage.KIND, None))
        absent = [c for c in self._state.creatures.values() if c.vitals.alive and c.usual_side is Side.PARTY]
        offers = [
            Offer(tr("Random character"), RandomCreature()),
            Offer(tr("Random hireling"), RandomCreature(role=Role.HIRELING)),
            *(Offer(tr("{name} joins", name=c.name), Place(name=c.id, side=Side.PARTY)) for c in absent if not c.side),
        ]
        add_offers(menu, desk, offers)


class FoesFooter(FoeLine):
    """Adds a number of foes, from a stat line or the name of a creature that the campaign has."""

    def __init__(self, desk: Desk) -> None:
        prompt, hint = tr("A stat line, or a name (A)"), tr("Monsters that you have made")
        super().__init__(prompt, hint, longest=LONGEST_SENTENCE, most=MOST_AT_ONCE)
        self._desk, self._state = desk, OddState()

    def show_state(self, state: OddState) -> None:
        self._state = state

    def _offer_known(self, menu: QMenu) -> None:
        for creature in sorted(self._state.creatures.values(), key=lambda each: each.name.casefold()):
            if creature.role is not Role.CHARACTER and not creature.extra:
                add_entry(menu, creature.name, partial(self._choose, creature.id, creature.name))
        if menu.isEmpty():
            menu.addAction(tr("No monsters yet")).setEnabled(False)

    def _add_foes(self) -> None:
        text, count = self.line.text(), self._count.value()
        if not self._named(text):
            several, text = stat_line.how_many(text)
            count *= several
        known = self._named(text)
        action = (
            AddToEncounter(name=self._meant(known), count=count) if known else AddToEncounter(text=text, count=count)
        )
        self._desk.run(action, self._added)

    def _named(self, name: str) -> list[int]:
        return [creature.id for creature in matching(self._state.creatures.values(), name)]

    def _added(self, reply: Reply) -> None:
        self._clear()
        if strange := reply["not_understood"]:
            self._desk.refuse(not_understood(strange))
