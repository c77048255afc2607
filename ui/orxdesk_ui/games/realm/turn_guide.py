"""Leads the GM through a season, from one domain or unit to the next."""

from collections.abc import Callable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from orxdesk.games.realm.rules import turn_order
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.calendar.chip import end_season
from orxdesk_ui.games.realm.cards.card_stack import CardStack
from orxdesk_ui.games.realm.cards.domain_card import DomainCard
from orxdesk_ui.games.realm.map.scene import MapScene
from orxdesk_ui.games.realm.timeline import Timeline
from orxdesk_ui.widgets.commands import campaign_wide, command


class TurnGuide:
    def __init__(
        self, desk: Desk, scene: MapScene, cards: CardStack, timeline: Timeline, pick: Callable[[int | None], object]
    ) -> None:
        self._desk, self._scene, self._cards, self._timeline, self._pick = desk, scene, cards, timeline, pick

    def commands(self, owner: QWidget) -> list[QAction]:
        return [
            command(owner, tr("Next Domain to Act"), self.next_domain, "N"),
            command(owner, tr("Go On to the Next after Each Action"), self._toggle_moving_on, "G"),
            command(owner, tr("Next Unit"), self._next_unit, "U"),
            campaign_wide(command(owner, tr("End the Season"), self.end_season, "Ctrl+E")),
        ]

    def follow(self, before: Realm, now: Realm, key: int | None, *, playing: bool) -> int | None:
        """What to select after a change, when `key` was selected before it."""
        if (unit := before.units.get(key or 0)) and unit.id not in now.units:
            # The season's card has the chronicle, which tells how a battle was lost.
            return None if before.enemies_at(unit.at_id, unit.side_id) else unit.at_id
        if not playing:
            return key
        card = self._cards.front
        if isinstance(card, DomainCard) and card.moving_on.isChecked() and turn_order.just_ended(before, now, key):
            return turn_order.next_domain(now, key)
        # After an Undo, the next key must not go to the domain that the undone action led on to.
        return turn_order.taken_back(before, now) or key

    def next_domain(self) -> None:
        self._timeline.go_to_now()
        key = turn_order.next_domain(self._scene.realm, self._scene.selected)
        self._go_to(key, tr("No domain of yours has yet to act. Ctrl+E ends the season."))

    def end_season(self) -> None:
        if self._scene.live:
            end_season(self._cards, self._desk, lambda _: self._pick(None) if self._scene.selected else None)
        else:
            self._desk.refuse(tr("This season is over. Go back to now to end the present one."))

    def _next_unit(self) -> None:
        self._go_to(turn_order.next_unit(self._scene.realm, self._scene.selected), tr("No unit is in the field."))

    def _go_to(self, key: int | None, if_none: str) -> None:
        if key:
            self._pick(key)
        else:
            self._desk.say(if_none)

    def _toggle_moving_on(self) -> None:
        (tick := self._cards.card(DomainCard).moving_on).toggle()
        self._desk.say(
            tr("An action now leads on to the next domain." if tick.isChecked() else "An action stays here.")
        )
