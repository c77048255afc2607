"""One side beside the map: its ruler, player, steward, house, treaties and holdings."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QColorDialog

from orxdesk.actions.things import Delete
from orxdesk.campaign import players
from orxdesk.campaign.entities import Entity
from orxdesk.exchange.copying import Copy
from orxdesk.features.players.roster import CreatePlayer, Play
from orxdesk.sheets.blocks import Offer
from orxdesk.text import counted, listed, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.families.succession import Successions
from orxdesk_ui.games.realm.cards.base import LinkChips, section
from orxdesk_ui.games.realm.cards.entity_card import EntityCard, steward_words
from orxdesk_ui.games.realm.cards.holdings import HoldingTiles
from orxdesk_ui.games.realm.cards.number_keys import NumberedButton
from orxdesk_ui.games.realm.cards.rulers import SeatRulers
from orxdesk_ui.games.realm.ledger_chart import LedgerChart
from orxdesk_ui.games.realm.politics.house import House, Motives
from orxdesk_ui.games.realm.politics.questions import Questions
from orxdesk_ui.games.realm.politics.stances import Stances
from orxdesk_ui.widgets.basics import STRETCH, Label, column, row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.flow_layout import FlowLayout

_MOST_LISTED = 40


class SideCard(EntityCard):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._ruler = self.chip(partial(self.people_offers, "ruler"), tr("Ruler"))
        self._steward = self.chip(
            partial(self.steward_offers, tr("Nobody: you play it")), tr("Who plays it when you do not")
        )
        self._player = self.chip(self._player_offers, tr("A player gets a report each season, and sends orders."))
        self._holds, self._chart = Label("", "muted", wrap=True), LedgerChart(desk)
        self._domains, self._units = LinkChips(self), LinkChips(self)
        self._successions, self._rulers = Successions(desk), SeatRulers(desk)
        more = self.more(
            lambda: [Offer(tr("Make a copy"), Copy(name=self.key)), Offer(tr("Delete"), Delete(name=self.key))]
        )
        self._history = section(tr("Over the years"), self._chart)
        self._questions, self._stances = Questions(desk), Stances(self)
        self._house, self._motives = House(self), Motives(self)
        self._take, self._coffers = NumberedButton(desk, 1), HoldingTiles(desk)
        self._treasury = section(tr("Treasury"), self._coffers)
        self._troops = section(tr("Units"), self._units.flow)
        self.setLayout(
            column(
                row((self.name, 1), more, gap=0),
                FlowLayout(
                    self._ruler,
                    self._player,
                    self._steward,
                    Button(tr("Colour…"), self._recolour, role="chip").editing(desk),
                    gap=4,
                ),
                self._take,
                self._treasury,
                *(self._successions, self._questions, self._holds),
                *(self._house, self._stances, self._motives, self._rulers),
                *(self._history, self._troops, section(tr("Domains"), self._domains.flow)),
                *(self.notes, STRETCH),
                gap=6,
                margin=12,
            )
        )

    def numbered(self) -> Sequence[QAbstractButton]:
        return [self._take] if self._take.isVisible() else []

    def fill(self) -> None:
        realm, side = self.realm, self.realm.sides[self.key]
        held = [domain for domain in realm.domains.values() if domain.side_id == side.id]
        troops = [unit for unit in realm.units.values() if unit.side_id == side.id]
        self.show_writing(side.name)
        self._ruler.set_label(self.ruler_words(side.ruler_id), widest=200)
        self._successions.refresh(seat=side.id, live=self.live)
        self._rulers.show_seat(realm, side)
        played_by = listed(each.name for each in self._players())
        self._player.set_label(tr("Played by {names}", names=played_by) if played_by else tr("Give to a player"), 200)
        self._player.setVisible(self.live and self.desk.audience.is_gm)
        self._steward.set_label(steward_words(side.steward))
        self._take.offer(Offer(tr("Play it yourself"), self.ruling("steward", None)))
        self._take.setVisible(self.live and side.steward is not None and not played_by)
        treasury = realm.rules.treasury
        self._coffers.show_holdings(
            realm.rules, treasury, lambda key: self.part("treasury", key, side.treasury.get(key, 0))
        )
        self._treasury.setVisible(bool(treasury))
        sums = listed(f"{sum(domain.stock(what.key) for domain in held)} {what.label}" for what in realm.rules.held)
        self._holds.setText(tr("{size}, with {sums}.", size=counted(len(held), "{n} domain", "{n} domains"), sums=sums))
        if side.fell is not None:
            self._holds.setText(tr("It fell in {year}.", year=realm.date.at(side.fell).year_name))
        self._questions.refresh(side_id=side.id, live=self.live)
        self._house.show_side(side)
        self._stances.fill()
        self._motives.show_side(side)
        self._domains.show(held[:_MOST_LISTED])
        self._units.show(troops[:_MOST_LISTED])
        self._troops.setVisible(bool(troops))
        self._history.setVisible(self._chart.show_account(realm, self.account()))

    def _players(self) -> list[Entity]:
        plays = self.desk.read(players.plays)
        return [each for each in self.desk.read(players.all_players) if self.key in plays[each.id]]

    def _player_offers(self) -> list[Offer]:
        key, own = self.key, self._players()
        others = (each for each in self.desk.read(players.all_players) if each not in own)
        return [
            Offer(
                tr("A new player…"), lambda name: CreatePlayer(name=name, plays=(key,)), prompt=tr("The player’s name")
            ),
            *(Offer(each.name, Play(player=each.id, name=key)) for each in others),
            *(
                Offer(tr("Take it from {name}", name=each.name), Play(player=each.id, name=key, remove=True))
                for each in own
            ),
        ]

    def _recolour(self) -> None:
        if (chosen := QColorDialog.getColor(QColor(self.realm.sides[self.key].colour), self)).isValid():
            self.desk.run(self.ruling("colour", chosen.name()))
