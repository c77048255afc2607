"""The panel beside the map, which shows one card at a time."""

from collections.abc import Container
from functools import partial
from typing import TypeVar, cast

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from orxdesk.games.realm.rules.realm import Realm
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.realm.cards.adventure_cards import AdventureCard
from orxdesk_ui.games.realm.cards.base import Card
from orxdesk_ui.games.realm.cards.domain_card import DomainCard
from orxdesk_ui.games.realm.cards.fogged_card import FoggedCard, is_fogged
from orxdesk_ui.games.realm.cards.number_keys import LAST_KEY
from orxdesk_ui.games.realm.cards.side_card import SideCard
from orxdesk_ui.games.realm.cards.unit_card import UnitCard
from orxdesk_ui.games.realm.history.war_card import WarCard
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Panel, column, scrolled
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.detail_pane import DetailPane
from orxdesk_ui.widgets.flow_layout import laid_out_once

C = TypeVar("C", bound=Card)


def card_for(realm: Realm, key: int | None) -> type[Card] | None:
    """The class of card that shows the thing with this id, or None."""
    if is_fogged(realm, key):
        return FoggedCard
    kinds: dict[type[Card], Container[int]] = {
        DomainCard: realm.domains,
        UnitCard: realm.units,
        SideCard: realm.sides,
        AdventureCard: realm.adventures,
        WarCard: realm.wars,
    }
    return next((kind for kind, things in kinds.items() if key in things), None)


class CardStack(Panel):
    """Shows one card at a time. Building a card is slow, so each class is built once, when first needed, and reused."""

    made = Signal(object)

    def __init__(self, desk: Desk, above: QWidget) -> None:
        self._desk, self.detail = desk, DetailPane()
        self._scroll = scrolled(self.detail)
        super().__init__("right", column(above, (self._scroll, 1), gap=0))
        self._cards: dict[type[Card], Card] = {}
        self.front: Card | None = None
        self.setMinimumWidth(px(300))

    def commands(self, owner: QWidget) -> list[QAction]:
        """The number keys work too, but are not listed."""
        for n in range(LAST_KEY):
            command(owner, tr("Take a Numbered Action on the Card"), partial(self._act, n), str(n + 1))
        return [
            command(owner, tr("Choose an Action…"), self._offer_actions, "A"),
            command(owner, tr("Ship…"), self._ship, "S"),
            command(owner, tr("Who Has Held It"), self._show_owners, "Y"),
        ]

    def card(self, kind: type[C]) -> C:
        if kind not in self._cards:
            self._cards[kind] = card = kind(self._desk)
            self.detail.hold(card)
            if isinstance(card, DomainCard):
                card.owners_wanted.connect(self._show_owners)
            self.made.emit(card)
        return cast("C", self._cards[kind])

    def bring(self, card: Card, key: int, realm: Realm, *, live: bool) -> None:
        """Show a card, filled for this key and realm."""
        old = self.front
        if old and (old is not card or key != card.key):
            self.detail.release_focus()
            self._scroll.verticalScrollBar().setValue(0)
        if old and old is not card and not old.kept:
            del self._cards[type(old)]
        self.front, card.key = card, key
        focused = self.window().focusWidget()
        within = focused is not None and card.isAncestorOf(focused)
        with laid_out_once(card):
            card.show_realm(realm, live=live)
        # When a control goes, Qt hands the focus to whichever comes next, and the next Enter would press that.
        if within and self.window().focusWidget() is not focused:
            self.detail.left.emit()
        self.detail.put(card, keep=card.kept)

    def _act(self, n: int) -> None:
        for button in self.front.numbered()[n : n + 1] if self.front else ():
            button.click()

    def _show_owners(self) -> None:
        if isinstance(self.front, DomainCard):
            self.front.owners.show_all()
            self._scroll.verticalScrollBar().setValue(self.front.owners.mapTo(self.detail, QPoint()).y())

    def _offer_actions(self) -> None:
        if isinstance(self.front, DomainCard) and self.front.live:
            self.front.deeds.offer_all()

    def _ship(self) -> None:
        if isinstance(self.front, DomainCard):
            self.front.ship.click()
