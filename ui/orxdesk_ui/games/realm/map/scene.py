"""The realm drawn: seats, banners and writing on the ground, in the colours of a layer."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from operator import attrgetter

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem, QGraphicsLineItem, QGraphicsScene, QGraphicsSceneHelpEvent

from orxdesk.games.realm.rules.domain_actions import yet_to_act
from orxdesk.games.realm.rules.model import Domain, Mark, Unit
from orxdesk.games.realm.rules.politics import Treaty
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.describing import noun, with_article
from orxdesk.text import counted, listed, tr
from orxdesk_ui.games.realm.map import layers
from orxdesk_ui.games.realm.map.domain_item import DistantSeats, DomainItem, limit_name_widths
from orxdesk_ui.games.realm.map.ground import Ground, PictureOf, map_pen
from orxdesk_ui.games.realm.map.label_item import LabelItem
from orxdesk_ui.games.realm.map.overview_labels import OverviewLabels
from orxdesk_ui.games.realm.map.piece_item import PieceItem
from orxdesk_ui.games.realm.map.treaty_item import TreatyItem, badges, treaty_tip
from orxdesk_ui.games.realm.map.unit_item import UnitItem, place_of
from orxdesk_ui.theme.colours import colour, colours
from orxdesk_ui.widgets.basics import tip

_OPEN_SEA = 4000
"""On every side of the land, to pan over and to build in."""
_named = attrgetter("name", "type", "side_id")
"""All of a domain that bears on the names seen from afar."""


def _seasons(n: int) -> str:
    return counted(n, "{n} season", "{n} seasons")


class MapScene(QGraphicsScene):
    """The scene of a realm. `show_realm` updates only the items that have changed."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # Banners come and go every season, and an index of so few items saves nothing.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setSceneRect(-_OPEN_SEA, -_OPEN_SEA, 2 * _OPEN_SEA, 2 * _OPEN_SEA)
        self.realm = Realm()
        self.selected: int | None = None
        self.live = True
        """False while it shows a past season."""
        self.colouring: Callable[[Realm], layers.Layer] = lambda realm: layers.layer(realm, "sides")
        self.layer, self.ground = layers.Layer(), Ground(self)
        self.markers: dict[int, DomainItem] = {}
        self.banners: dict[int, UnitItem] = {}
        self.writings: dict[Mark, LabelItem] = {}
        self.badges: list[TreatyItem] = []
        self._flagged = defaultdict[str, set[PieceItem]](set)
        """The pieces that have each flag set."""
        self._stands: dict[tuple[int, int], QPointF] = {}
        """Where the nth banner in a domain goes."""
        self._weight: float | None = None
        self._style: object = None
        """All that the pens were last made from."""
        self._band, self.far_names = QGraphicsLineItem(), OverviewLabels()
        self._band.setZValue(2)
        self._band.hide()
        self.addItem(self._band)
        self.addItem(self.far_names)
        self._far_seats, self._distant = DistantSeats(), False
        self.addItem(self._far_seats)

    @property
    def land_rect(self) -> QRectF:
        """Everything that is worth seeing."""
        rect = self.ground.rect
        for item in (*self.writings.values(), *(self.markers.values() if self.ground.pictured else ())):
            rect = rect.united(item.sceneBoundingRect())
        return rect

    @property
    def focus(self) -> Domain | None:
        """The selected domain, or the one where the selected unit or adventure is."""
        key = self.selected or 0
        unit, adventure = self.realm.units.get(key), self.realm.adventures.get(key)
        return self.realm.domains.get(unit.at_id if unit else adventure.domain_id if adventure else key)

    def show_realm(self, realm: Realm, picture_of: PictureOf) -> None:
        was, self.realm = self.realm, realm
        amended = realm.amendments != was.amendments
        changed = [each for key, each in realm.domains.items() if amended or each != was.domains.get(key)]
        moved = self.ground.show_realm(realm, changed, picture_of)
        self._show_domains(changed)
        if realm.marks != was.marks:
            self._show_marks()
        if moved:
            self.show_from_afar(self._distant)
            limit_name_widths(self.markers.values())
            self._stands.clear()
            self._style = None
            sea = self.land_rect.adjusted(-_OPEN_SEA, -_OPEN_SEA, _OPEN_SEA, _OPEN_SEA)
            self.setSceneRect(self.sceneRect().united(sea))
        if moved or amended or realm.units != was.units or realm.sides != was.sides:
            self._show_units()
        if amended:
            self.update()
        redrawn = moved or amended or any(_named(each) != _named(was.domains[each.id]) for each in changed)
        if moved or amended or any(each.type != was.domains[each.id].type for each in changed):
            self._far_seats.show_realm(realm, self.land_rect)
        if redrawn or realm.sides != was.sides:
            self.far_names.show_realm(realm, self.land_rect)
        if redrawn or (realm.sides, realm.treaties, realm.links) != (was.sides, was.treaties, was.links):
            self._show_treaties()
        self.restyle()

    def show_from_afar(self, distant: bool) -> None:
        """Say whether the map is seen from too far for its seats to have emblems."""
        self._distant = distant
        self._far_seats.setVisible(distant)
        self._flag("distant", self.markers.values() if distant else ())

    def mark_secrets(self, ids: Collection[int]) -> None:
        seats = (self.markers[key] for key, each in self.realm.domains.items() if key in ids or each.side_id in ids)
        self._flag("secret", [*seats, *(banner for key, banner in self.banners.items() if key in ids)])

    def select(self, key: int | None) -> None:
        self.selected, realm = key, self.realm
        chosen = [each.id for each in realm.domains.values() if key in (each.id, each.side_id)]
        self.ground.outline(chosen, [(at.id, other) for other in realm.roads(at.id)] if (at := self.focus) else [])
        self._flag("chosen", [self.banners[key]] if key in self.banners else [])

    def light(self, domain_ids: Iterable[int]) -> None:
        """Highlight these domains, and no others, as lawful ends of a drag."""
        self._flag("lit", (self.markers[key] for key in domain_ids))

    def restyle(self) -> None:
        # A cosmetic pen is measured in the screen's own pixels, however small they are.
        weight = self._weight or max((view.devicePixelRatioF() for view in self.views()), default=1)
        if (style := (colours(), self.ground.pictured, weight)) != self._style:
            self._style = style
            self.setBackgroundBrush(colour("sea"))
            self._band.setPen(map_pen(colour("accent"), 2.5 * weight, Qt.PenStyle.DashLine))
            self.ground.choose_pens(weight)
            self.update()
        was, self.layer = self.layer, self.colouring(self.realm)
        for key, fill in self.layer.fills.items() if self.layer.fills != was.fills else ():
            if fill is not was.fills.get(key):
                self.markers[key].ground = fill
                self.ground.regions[key].setBrush(fill)
        for key, marker in self.markers.items() if self.layer.figures != was.figures else ():
            marker.figure = self.layer.figures.get(key, "")

    @contextmanager
    def at_rest(self, weight: float) -> Iterator[None]:
        """For a while, nothing is selected, lit or waiting to act, and lines are `weight` times as thick."""
        selected, flagged = self.selected, {flag: self._flagged[flag] for flag in ("waiting", "lit")}
        self._weight, linked, distant = weight, self.ground.linked, self._distant
        for view in self.views():
            view.setUpdatesEnabled(False)
        self.ground.show_links(True)
        self.show_from_afar(False)
        self.restyle()
        self.select(None)
        for flag in flagged:
            self._flag(flag, ())
        try:
            yield
        finally:
            for flag, pieces in flagged.items():
                self._flag(flag, pieces)
            self._weight = None
            self.ground.show_links(linked)
            self.show_from_afar(distant)
            self.restyle()
            self.select(selected)
            for view in self.views():
                view.setUpdatesEnabled(True)

    def domain_at(self, point: QPointF) -> Domain | None:
        return next(
            (self.realm.domains[key] for key, each in self.ground.regions.items() if each.contains(point)), None
        )

    def unit_at(self, point: QPointF) -> Unit | None:
        return next((each.unit for each in self.banners.values() if each.sceneBoundingRect().contains(point)), None)

    def treaty_at(self, point: QPointF) -> Treaty | None:
        return next((each.treaty for each in self.badges if each.sceneBoundingRect().contains(point)), None)

    def mark_at(self, point: QPointF) -> Mark | None:
        return next((mark for mark, each in self.writings.items() if each.sceneBoundingRect().contains(point)), None)

    def stretch_band(self, start: Domain | None, end: QPointF) -> None:
        """A line from a domain to the pointer, or none."""
        self._band.setVisible(start is not None)
        if start:
            self._band.setLine(QLineF(QPointF(start.x, start.y), end))

    def tip_for(self, item: QGraphicsItem) -> str:
        if isinstance(item, UnitItem):
            unit = item.unit
            return tip(tr("{unit}, of {side}", unit=unit.name, side=self.realm.sides[unit.side_id].name), unit.reason)
        if isinstance(item, DomainItem):
            domain, side = item.domain, self.realm.sides[item.domain.side_id]
            rules = self.realm.rules
            kind = with_article(noun(rules.types[domain.type]))
            about = tr("{name}, {type} of {side}", name=domain.name, type=kind, side=side.name)
            waiting = tr("The gold dot: it has yet to act.") if item.waiting else ""
            black = tr("Black die: no action for {seasons}.", seasons=_seasons(domain.black_die))
            white = tr("White dice: no army for {seasons}.", seasons=_seasons(domain.white_die))
            signs = [black] * bool(domain.black_die) + [white] * bool(domain.white_die)
            signs += [tr("The red ring: it is besieged.")] * item.besieged
            stock = listed(f"{n} {each.label}" for each in rules.held if (n := domain.stock(each.key)))
            perks = listed(perk.label for perk in self.realm.perks_of(domain))
            works = (rules.actions[key].label for key in domain.projects)
            under_way = tr("Under way: {projects}.", projects=listed(works)) if domain.projects else ""
            return tip(about, stock, self.realm.sight(domain.id).note, perks, under_way, *signs, domain.reason, waiting)
        if isinstance(item, TreatyItem):
            return treaty_tip(self.realm, item.treaty)
        return item.toolTip()

    def helpEvent(self, event: QGraphicsSceneHelpEvent) -> None:
        """A season changes nearly every tooltip, so each is worded only when it is asked for."""
        for item in self.items(event.scenePos()):
            item.setToolTip(self.tip_for(item))
        super().helpEvent(event)

    def _flag(self, flag: str, pieces: Iterable[PieceItem]) -> None:
        """Set a flag on these items, and clear it on all others."""
        was, now = self._flagged[flag], set(pieces)
        self._flagged[flag] = now
        for piece in was ^ now:
            setattr(piece, flag, piece in now)

    def _show_domains(self, changed: Iterable[Domain]) -> None:
        realm, markers = self.realm, self.markers
        for gone in markers.keys() - realm.domains.keys():
            self.removeItem(markers.pop(gone))
        for domain in changed:
            if domain.id in markers:
                markers[domain.id].show_domain(domain, self.realm.rules)
            else:
                markers[domain.id] = DomainItem(domain, self.realm.rules)
                self.addItem(markers[domain.id])
        self._flag("waiting", (markers[each.id] for each in (yet_to_act(realm) if self.live else ())))
        self._flag("besieged", (markers[each.id] for each in realm.under_siege()))

    def _show_units(self) -> None:
        realm = self.realm
        tints = {key: QColor(side.colour) for key, side in realm.sides.items()}
        for gone in self.banners.keys() - realm.units.keys():
            self.removeItem(self.banners.pop(gone))
        for unit in realm.units.values():
            if unit.id not in self.banners:
                self.banners[unit.id] = UnitItem(unit, self.realm.rules.troops[unit.kind])
                self.addItem(self.banners[unit.id])
            banner, at = self.banners[unit.id], realm.domains[unit.at_id]
            banner.unit, banner.tint, banner.troop = unit, tints[unit.side_id], realm.rules.troops[unit.kind]
            if (key := (at.id, realm.units_at(at.id).index(unit))) not in self._stands:
                self._stands[key] = place_of(key[1], QPointF(at.x, at.y), self.ground.regions[at.id].path())
            banner.setPos(self._stands[key])

    def _show_treaties(self) -> None:
        wanted = badges(self.realm)
        while len(self.badges) > len(wanted):
            self.removeItem(self.badges.pop())
        for n, (treaty, at) in enumerate(wanted.items()):
            if n == len(self.badges):
                self.badges.append(TreatyItem())
                self.addItem(self.badges[n])
            self.badges[n].show_treaty(self.realm, treaty, at)

    def _show_marks(self) -> None:
        marks = set(self.realm.marks.values())
        for gone in self.writings.keys() - marks:
            self.removeItem(self.writings.pop(gone))
        for mark in marks - self.writings.keys():
            self.writings[mark] = LabelItem(mark)
            self.addItem(self.writings[mark])
