"""One domain beside the map: its stock, its lawful actions and its shipments. A card is for one domain for life."""

import math
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from orxdesk.actions.realm.mapping import LinkDomains
from orxdesk.actions.realm.play import Act, Play, Ship
from orxdesk.actions.things import Delete, Set
from orxdesk.campaign import entities
from orxdesk.rules.realm import peace
from orxdesk.rules.realm.realm import Deed, Domain, DomainType, Realm, Stock
from orxdesk.sheets.blocks import Figure, Offer, Value
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.realm.marker import STOCK_ICONS
from orxdesk_ui.sheets.simple_editors import FigureTile
from orxdesk_ui.widgets.basics import STRETCH, Label, caption, column, row
from orxdesk_ui.widgets.buttons import Button, MenuButton, OfferButton
from orxdesk_ui.widgets.fields import LineField, NumberField, TextField, Tick
from orxdesk_ui.widgets.flow import Flow, Keyed

_FIGURES = {
    "goods": (
        tr("Goods"),
        STOCK_ICONS[Stock.GOODS],
        tr("Trade Goods, which cities make. They buy Prestige and walls."),
    ),
    "food": (tr("Food"), STOCK_ICONS[Stock.FOOD], tr("Food Reserves, which counties harvest.")),
    "arms": (tr("Arms"), STOCK_ICONS[Stock.ARMS], tr("Made by cities, to equip armies and levies.")),
    "fortification": (tr("Fortification"), "wall", tr("An advantage for whoever defends it.")),
    "prestige": (tr("Prestige"), "crown-outline", tr("How much other rulers want to be seen here.")),
}
_NEAREST_OFFERED = 12


def deed_offers(realm: Realm, domain: Domain) -> list[Offer]:
    """The actions of a domain of this type. Their numbers on the keyboard are their places in this list."""
    act = partial(Act, domain=domain.id)
    every = (
        (tr("Harvest"), act(action=Deed.HARVEST), tr("Gain Food, in summer or autumn.")),
        (tr("Make Goods"), act(action=Deed.MANUFACTURE, make="goods"), tr("Manufacture 1 Goods.")),
        (tr("Make Arms"), act(action=Deed.MANUFACTURE, make="arms"), tr("Manufacture 1 Arms.")),
        (tr("Trade"), act(action=Deed.TRADE), tr("Import and export 3 each this season.")),
        (tr("Fair"), act(action=Deed.FAIR), tr("Import and export without limit, in summer.")),
        (tr("Fortify"), act(action=Deed.FORTIFY), tr("Fortification rises by 1.")),
        (tr("Fortify with Goods"), act(action=Deed.FORTIFY, spend=True), tr("Spend 1 Goods, and it rises by 2.")),
        (tr("Gain Prestige"), act(action=Deed.PRESTIGE), tr("Spend 1 Goods for 1 Prestige.")),
    )
    suited = [each for each in every if peace.ONLY_FOR.get(each[1].action, domain.type) is domain.type]
    return [_offer(realm, label, action, f"{hint} ({n})") for n, (label, action, hint) in enumerate(suited, 1)]


def _offer(realm: Realm, label: str, action: Play, hint: str = "") -> Offer:
    return Offer(label, action, action.objection(realm), hint)


class _StockTile(FigureTile):
    """Its stock can be dragged from here on to the map."""

    dragged = Signal(QPoint)
    dropped = Signal(QPoint)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.dragged.emit(self.mapToGlobal(event.position().toPoint()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.dropped.emit(self.mapToGlobal(event.position().toPoint()))


class DomainCard(QWidget):
    stock_dragged = Signal(object, QPoint)
    stock_dropped = Signal(QPoint)
    picked = Signal(int)

    def __init__(self, desk: Desk, realm: Realm, domain_id: int) -> None:
        super().__init__()
        self._desk, self._realm, self.domain_id = desk, realm, domain_id
        self.name = LineField(desk, tr("Name"), role="title", bare=True)
        self._type = MenuButton(desk, "", self._type_offers, role="chip", icon="chevron-down")
        self._side = MenuButton(desk, "", self._side_offers, role="chip", icon="chevron-down")
        self._tiles = {name: self._tile(name) for name in _FIGURES}
        self._ticks = {
            "coastal": Tick(desk, tr("Coastal")),
            "free_city": Tick(desk, tr("Free City")),
            "razed": Tick(desk, tr("Razed"), tr("A razed domain never acts again.")),
        }
        self._black_die = NumberField(desk, tr("Black die"), high=6, role="")
        deeds, links = Flow(), Flow(gap=4)
        self.deeds = Keyed[int, OfferButton](deeds, lambda _: OfferButton(desk))
        self._links = Keyed[int, Button](links, lambda other: Button("", partial(self.picked.emit, other), role="chip"))
        self._idle, self._room = Label("", "muted", wrap=True), Label("", "muted", wrap=True)
        self.ship = MenuButton(
            desk, tr("Ship…"), self._shipments, role="chip", hint=tr("Or drag the stock on to the map (S).")
        )
        self.link = MenuButton(
            desk, tr("Change…"), self._link_offers, role="chip", hint=tr("Link or unlink a neighbour.")
        )
        self._notes = TextField(desk, tr("Notes"), tr("Notes"), lines=2)
        more = MenuButton(desk, "", self._more_offers, icon="dots-horizontal", role="flat", hint=tr("More"))
        tiles = list(self._tiles.values())
        black_die = Label(tr("Black die"), hint=tr("Seasons until it can act again."))
        self.setLayout(
            column(
                row((self.name, 1), more, gap=0),
                Flow(self._type, self._side, gap=4),
                *(row(*tiles[:3], gap=6), row(*tiles[3:], gap=6), 2),
                *(caption(tr("This season’s action")), deeds, self._idle, 2),
                *(row(caption(tr("Shipping")), STRETCH, self.ship), self._room, 2),
                *(row(caption(tr("Links")), STRETCH, self.link), links, 2),
                Flow(*self._ticks.values(), gap=10),
                row(black_die, self._black_die, STRETCH),
                self._notes,
                STRETCH,
                gap=6,
                margin=12,
            )
        )

    @property
    def _domain(self) -> Domain:
        return self._realm.domains[self.domain_id]

    def show_realm(self, realm: Realm) -> None:
        self._realm = realm
        domain = self._domain
        self.name.binding.show(self._field("name"))
        self._type.set_label(domain.type.label)
        self._side.set_label(realm.sides[domain.side_id].name, widest=150)
        for name, tile in self._tiles.items():
            tile.show_figure(Figure(label=name, value=self._field(name)))
        for name, tick in self._ticks.items():
            tick.binding.show(self._field(name))
        self._ticks["free_city"].setVisible(domain.type is DomainType.CITY)
        self._black_die.binding.show(self._field("black_die"))
        offers = deed_offers(realm, domain)
        for button, offer in zip(self.deeds.sync(range(len(offers))), offers, strict=True):
            button.offer(offer)
        self._idle.say(peace.why_idle(domain) or "")
        limit = peace.shipping_limit(domain)
        room = (
            "Imported {i} and exported {e}, with no limit."
            if limit is None
            else "Imported {i} of {n}, exported {e} of {n}."
        )
        self._room.setText(tr(room, i=domain.imported, e=domain.exported, n=limit))
        neighbours = realm.neighbours(domain)
        for chip, neighbour in zip(self._links.sync(other.id for other in neighbours), neighbours, strict=True):
            chip.set_label(neighbour.name, widest=200)
        if entity := self._desk.read(entities.get, domain.id):
            self._notes.binding.show(Value(entity.notes, partial(self._set, "notes")))

    def _set(self, name: str, value: object) -> Set:
        return Set(name=self.domain_id, values={name: value})

    def _field(self, name: str) -> Value[Any]:
        return Value(getattr(self._domain, name), partial(self._set, name))

    def _tile(self, name: str) -> FigureTile:
        label, icon, hint = _FIGURES[name]
        figure = Figure(label=label, value=Value(0), icon=icon, hint=hint)
        if name not in list(Stock):
            return FigureTile(self._desk, figure)
        tile = _StockTile(self._desk, figure)
        tile.setCursor(Qt.CursorShape.OpenHandCursor)
        tile.dragged.connect(partial(self.stock_dragged.emit, Stock(name)))
        tile.dropped.connect(self.stock_dropped)
        return tile

    def _type_offers(self) -> list[Offer]:
        return [Offer(each.label, self._set("type", each.value)) for each in DomainType]

    def _side_offers(self) -> list[Offer]:
        known = [Offer(side.name, self._set("side", side.id)) for side in self._realm.sides.values()]
        return [*known, Offer(tr("A new side…"), partial(self._set, "side"), prompt=tr("The new side’s name"))]

    def _shipments(self) -> list[Offer]:
        realm, domain = self._realm, self._domain
        return [
            _offer(
                realm,
                tr("1 {what} to {name}", what=what.label, name=other.name),
                Ship(origin=domain.id, to=other.id, what=what),
            )
            for what in Stock
            if domain.stock(what)
            for other in realm.neighbours(domain)
        ]

    def _link_offers(self) -> list[Offer]:
        domain, linked = self._domain, self._realm.neighbours(self._domain)
        others = [other for other in self._realm.domains.values() if other is not domain and other not in linked]
        others.sort(key=lambda other: math.dist((other.x, other.y), (domain.x, domain.y)))
        link = partial(LinkDomains, a=domain.id)
        return [
            *(Offer(tr("Link to {name}", name=other.name), link(b=other.id)) for other in others[:_NEAREST_OFFERED]),
            *[Offer(tr("Link to…"), lambda name: link(b=name), prompt=tr("Domain"))] * (len(others) > _NEAREST_OFFERED),
            *(Offer(tr("Unlink from {name}", name=other.name), link(b=other.id, remove=True)) for other in linked),
        ]

    def _more_offers(self) -> list[Offer]:
        return [
            *[Offer(tr("Give it its action back"), self._set("action", None))] * (self._domain.action is not None),
            Offer(tr("Delete"), Delete(name=self.domain_id), hint=tr("Undo brings it back, with its links.")),
        ]
