"""On a side's card: how it stands with each other side."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from orxdesk.games.realm.rules import treaties, wars
from orxdesk.games.realm.rules.politics import Stance
from orxdesk.text import tr
from orxdesk_ui.features.families.succession import Link
from orxdesk_ui.games.realm.cards.base import Card, LinkChips
from orxdesk_ui.games.realm.politics.stance_words import ICONS, stance_words
from orxdesk_ui.games.realm.politics.treaty_menu import fill_treaty_menu
from orxdesk_ui.widgets.basics import STRETCH, Label, caption, column, row
from orxdesk_ui.widgets.buttons import PopupButton
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.menus import literal

_MOST_LISTED = 8
_ORDER = (Stance.WAR, Stance.VASSAL, Stance.ALLIANCE, Stance.PEACE)


class _StanceRow(QWidget):
    """Another side's name, and the button that shows and changes how it stands with the card's."""

    def __init__(self, card: Card, other_id: int) -> None:
        super().__init__()
        self._card, self._other_id = card, other_id
        self._name, self._until = Link("", partial(card.picked.emit, other_id), role="tiny"), Label("", "muted")
        self._stance = PopupButton("", self._offer, role="chip")
        self.setLayout(row(self._name, STRETCH, self._until, self._stance, gap=4))

    def _offer(self, menu: QMenu) -> None:
        fill_treaty_menu(menu, self._card.desk, self._card.realm, self._card.key, self._other_id)

    def fill(self) -> None:
        realm, key, other = self._card.realm, self._card.key, self._card.realm.sides[self._other_id]
        treaty, stance = realm.treaty(key, other.id), realm.stance(key, other.id)
        ends = treaty and treaty.until is not None and realm.date.at(treaty.until)
        self._name.set_label(other.name, widest=120 if ends else 170)
        self._name.grey(None, other.name)
        self._until.say(tr("until {year}", year=ends.year) if ends else "")
        self._stance.set_icon(ICONS[stance] if ends or stance is not Stance.PEACE else "")
        self._stance.set_label(stance_words(realm, key, other.id))
        self._stance.setAccessibleName(tr("Treaty with {side}", side=other.name))
        self._stance.grey(None, f"{treaties.describe(realm, treaty)}. {treaty.reason}".strip() if treaty else "")


class Stances(QWidget):
    """The sides that matter most to the card's, each in a row, with its wars and a menu of the rest."""

    def __init__(self, card: Card) -> None:
        super().__init__()
        self._card, self._rest, self._wars = card, list[int](), LinkChips(card)
        self._rows = KeyedWidgets[int, _StanceRow](rows := column(gap=2), partial(_StanceRow, card))
        self._more = PopupButton(tr("Other sides…"), self._offer_rest, role="chip")
        self.setLayout(column(4, row(caption(tr("Treaties")), STRETCH, self._more), self._wars.flow, rows, gap=5))

    def fill(self) -> None:
        realm, key = self._card.realm, self._card.key
        near = {o.side_id for each in realm.domains.values() if each.side_id == key for o in realm.neighbours(each)}
        others = [side.id for side in realm.standing_sides() if side.id != key and realm.sides[key].fell is None]
        others.sort(key=lambda other: (_ORDER.index(realm.stance(key, other)), other not in near))
        shown, self._rest = others[:_MOST_LISTED], others[_MOST_LISTED:]
        # By id, so that a row stays under the pointer when its stance is changed.
        for each in self._rows.sync(sorted(shown)):
            each.fill()
        self._wars.show(wars.fought_by(realm, key))
        self._more.setVisible(bool(self._rest))
        self.setVisible(bool(others))

    def _offer_rest(self, menu: QMenu) -> None:
        card = self._card
        for other in self._rest:
            title = f"{card.realm.sides[other].name}: {stance_words(card.realm, card.key, other)}"
            own = menu.addMenu(literal(title))
            own.setToolTipsVisible(True)
            own.aboutToShow.connect(partial(self._fill_once, own, other))

    def _fill_once(self, menu: QMenu, other_id: int) -> None:
        if menu.isEmpty():
            fill_treaty_menu(menu, self._card.desk, self._card.realm, self._card.key, other_id)
