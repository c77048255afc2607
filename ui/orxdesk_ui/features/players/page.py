"""The Players page: a card for each player, and the names from sheets that could become one."""

from functools import partial

from sqlalchemy import Connection

from orxdesk.actions.action import Reply
from orxdesk.campaign import players
from orxdesk.campaign.audience import ALL_PLAYERS
from orxdesk.features.players import roster
from orxdesk.features.players.roster import CreatePlayer
from orxdesk.rules.markup.revealed import reader_key
from orxdesk.text import listed, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.players.player_card import PlayerCard
from orxdesk_ui.manifest import FeatureUi
from orxdesk_ui.widgets.basics import STRETCH, Label, boxed, centred, column, row, scrolled, tip
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.empty_state import EmptyState
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.page import Page

_PURPOSE = tr(
    "Say who plays which characters, sides and domains. Then a secret can be revealed to one of them, "
    "and each gets a copy with just what they know."
)


class PlayersPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._picked: int | None = None
        self.cards = KeyedWidgets[int, PlayerCard](cards := column(gap=10), partial(PlayerCard, desk))
        self._offers = KeyedWidgets[str, Button](offers := FlowLayout(gap=6), self._make_offer)
        self._offered = boxed(column(Label(tr("Named on sheets, and not yet players:"), "muted"), offers, gap=4))
        view = Button(tr("View as all"), partial(desk.view_wanted.emit, ALL_PLAYERS), icon="account-group-outline")
        view.setToolTip(tip(tr("Only what every one of them knows, as on the players’ screen.")))
        add = partial(Button, tr("New player"), self._new, icon="plus", role="primary")
        self._heading = boxed(row(Label(tr("Players"), "title"), STRETCH, view, add()))
        self._empty = EmptyState("domino-mask", tr("No players yet"), _PURPOSE, add())
        panels = [make(desk) for make in desk.registry.collect(FeatureUi, lambda ui: ui.player_panels)]
        content = column(self._heading, (self._empty, 100), self._offered, cards, *panels, STRETCH, gap=12)
        self._area = scrolled(centred(content, 900, margin=16))
        self.setLayout(column(self._area))
        self.commands = [command(self, tr("New Player…"), self._new, "Ctrl+Shift+A")]

    @property
    def selected(self) -> int | None:
        return self._picked

    @property
    def to_show(self) -> None:
        return None

    def refresh(self) -> None:
        everyone, offered = self.desk.read(players.all_players), self.desk.read(roster.offered)
        for card, player in zip(self.cards.sync(each.id for each in everyone), everyone, strict=True):
            card.show_player(player)
        for chip, own in zip(self._offers.sync(offered), offered.values(), strict=True):
            chip.setToolTip(tip(tr("Add this player, who plays {names}.", names=listed(each.name for each in own))))
        for widget, shown in ((self._heading, everyone), (self._empty, not everyone), (self._offered, offered)):
            widget.setVisible(bool(shown))

    def reveal(self, entity_id: int) -> None:
        self.refresh()
        if card := self.cards.widgets.get(entity_id):
            self._picked = entity_id
            self._area.ensureWidgetVisible(card)

    def _make_offer(self, name: str) -> Button:
        return Button(name, partial(self._create, name), icon="plus", role="chip")

    def _new(self) -> None:
        self.desk.ask(tr("The player’s name"), self._create)

    def _create(self, name: str) -> None:
        self.desk.run(CreatePlayer(name=name, plays=self.desk.read(_characters_of, name)), self._made)

    def _made(self, reply: Reply) -> None:
        self.reveal(reply["id"])
        self.cards.widgets[reply["id"]].play.setFocus()


def _characters_of(db: Connection, name: str) -> tuple[int, ...]:
    """The characters whose sheets give this name as their player's."""
    own = (own for each, own in roster.offered(db).items() if reader_key(each) == reader_key(name))
    return tuple(character.id for character in next(own, ()))
