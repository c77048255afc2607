"""The Domains page: the realm as a map, a table or a ledger, now or in a past season, with a card beside it."""

from functools import partial

from PySide6.QtCore import QPointF

from orxdesk.actions.seasons import season_warnings
from orxdesk.campaign import entities
from orxdesk.games.realm import storage
from orxdesk.games.realm.rules.domain_actions import yet_to_act
from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.season_preview import PreviewLine, preview_season_end
from orxdesk.games.realm.storage import snapshots
from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.clocks.running import RunningClocks
from orxdesk_ui.features.prep.cue_card_slot import CueCardSlot
from orxdesk_ui.games.realm.cards.adventure_cards import NewAdventureCard
from orxdesk_ui.games.realm.cards.base import Card
from orxdesk_ui.games.realm.cards.card_stack import CardStack, card_for
from orxdesk_ui.games.realm.cards.domain_card import DomainCard
from orxdesk_ui.games.realm.cards.entity_card import EntityCard
from orxdesk_ui.games.realm.cards.forecast_card import ForecastCard
from orxdesk_ui.games.realm.cards.map_card import MapCard
from orxdesk_ui.games.realm.cards.season_card import SeasonCard
from orxdesk_ui.games.realm.cards.side_card import SideCard
from orxdesk_ui.games.realm.history.war_card import WarCard
from orxdesk_ui.games.realm.in_use import has_rivals
from orxdesk_ui.games.realm.map import layers
from orxdesk_ui.games.realm.map.legend import Legend
from orxdesk_ui.games.realm.map.tool_kinds import tool_for
from orxdesk_ui.games.realm.map.toolbox import make_tools, new_domain
from orxdesk_ui.games.realm.timeline import Timeline
from orxdesk_ui.games.realm.toolbar import MapToolbar
from orxdesk_ui.games.realm.turn_guide import TurnGuide
from orxdesk_ui.games.realm.view_stack import ViewStack
from orxdesk_ui.widgets.basics import boxed, column
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.page import Page

with lazy_imports():
    from orxdesk_ui.games.realm import file_commands
    from orxdesk_ui.games.realm.map import image_export


class MapPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._now = self._realm = Realm()
        """The realm as it is, and the one on show."""
        self._key: int | None = None
        self._planning = False
        """An adventure in the selected domain."""
        self._waiting: list[Domain] = []
        self._ahead: list[PreviewLine] = []
        self.views, self.timeline, self._legend = ViewStack(desk), Timeline(desk), Legend()
        self.view = self.views.map
        self._cues = CueCardSlot(desk, "realm", margin=12)
        self._clocks = RunningClocks(desk, margin=12)
        self._cards = CardStack(desk, boxed(column(self._cues, self._clocks, gap=0)))
        self._tools = make_tools(desk, self.view, self._add, lambda tool: self.bar.kinds.key_for(tool))
        self._guide = guide = TurnGuide(desk, self.view.map, self._cards, self.timeline, self._pick)
        self.bar = MapToolbar(desk, self._use_mode, self._use_tool, self._recolour, guide.next_domain, guide.end_season)
        self.view.map.colouring = self._colouring
        self._make_commands()
        self.split(boxed(column(self.bar, (self.views, 1), self._legend, self.timeline, gap=0)), self._cards, 316)
        self.setFocusProxy(self.view)
        self.views.picked.connect(self._pick)
        self.views.domain_wanted.connect(self._begin_map)
        self._legend.picked.connect(self._pick)
        self.view.entered.connect(lambda: self.card.take_focus())
        self.view.restyled.connect(lambda: self._legend.show_layer(self.view.map.layer))
        self._cards.made.connect(self._connect)
        self._cards.detail.left.connect(self.setFocus)
        self.timeline.moved.connect(self._travel)
        self.timeline.branch_wanted.connect(lambda: file_commands.branch_from(desk, self.timeline.moment, self))

    @property
    def selected(self) -> int | None:
        return self._key

    @property
    def to_print(self) -> int | str:
        """A war has no sheet of its own."""
        return self._key if self._key and self._key not in self._now.wars else "map:now"

    @property
    def card(self) -> Card:
        return self._cards.front or self._cards.card(SeasonCard)

    @property
    def forecast(self) -> ForecastCard:
        return self._cards.card(ForecastCard)

    @property
    def _live(self) -> bool:
        return self._realm is self._now

    @property
    def manual(self) -> str:
        return "domains.md#make-a-map" if self.bar.mode == "edit" or not self._now.domains else ""

    def refresh(self) -> None:
        before, key, self._now = self._now, self._key, self.desk.read(storage.load)
        self._cues.refresh()
        self._clocks.refresh()
        self.timeline.show_moments(self.desk.read(snapshots.past_seasons))
        self._key = self._guide.follow(before, self._now, key, playing=self.bar.mode == "play")
        self._show(self._now)
        if self.view.fitted and (
            self.bar.mode != "edit" or abs(len(before.domains) - len(self._now.domains)) > 1 or not before.domains
        ):
            self.view.fit()
        elif self._key != key and (domain := self.view.map.focus):
            self.view.bring_into_view(domain)

    def reveal(self, entity_id: int) -> None:
        self._key, self._planning = entity_id, False
        self._show_selection()
        if domain := self.view.map.focus:
            self.view.bring_into_view(domain)
        if self.bar.mode == "table":
            self.views.table.select(self._key)

    def _make_commands(self) -> None:
        self.commands += [
            *self._guide.commands(self),
            *self._cards.commands(self),
            command(self, tr("A Season Earlier"), lambda: self.timeline.step(-1), "["),
            command(self, tr("A Season Later"), lambda: self.timeline.step(1), "]"),
            command(self, tr("The Great Event Before"), lambda: self.timeline.step_to_event(-1), ","),
            command(self, tr("The Great Event After"), lambda: self.timeline.step_to_event(1), "."),
            *self.bar.commands(self),
            *(
                command(self, tr("Export the Map as {kind}…", kind=k), partial(self._export, f".{k.lower()}"))
                for k in ("PNG", "SVG")
            ),
            *self.view.zoom_commands(self),
        ]

    def _connect(self, card: Card) -> None:
        card.picked.connect(self._pick)
        card.season_wanted.connect(self.timeline.go_to)
        if isinstance(card, EntityCard):
            card.name.returnPressed.connect(self.setFocus)
        match card:
            case DomainCard():
                card.stock_dragged.connect(self.view.drag_stock)
                card.stock_dropped.connect(self.view.drop_stock)
                card.adventure_wanted.connect(self._plan_adventure)
            case ForecastCard():
                card.progressed.connect(self._recolour)
            case MapCard():
                card.middle = self.view.middle
                card.export_wanted.connect(self._export)

    def _travel(self) -> None:
        self.desk.save_fields()
        if self.timeline.moment and self.bar.mode == "edit":
            self._use_mode("play")
        self._show(self._recall(self.timeline.moment) or self._now)

    def _recall(self, moment: snapshots.PastSeason | None, *, settled: bool = True) -> Realm | None:
        try:
            return self.desk.read(snapshots.recall, moment.id, settled=settled) if moment else None
        except Refusal as refusal:
            self.desk.refuse(str(refusal))
            return None

    def _show(self, realm: Realm) -> None:
        self._realm = realm
        self.view.map.live = self._live
        self.view.map.show_realm(realm, lambda digest: self.desk.read(entities.picture_data, digest))
        self.view.map.mark_secrets(self.desk.read(entities.secret_ids))
        self._legend.show_layer(self.view.map.layer)
        self._show_mode()

    def _show_mode(self) -> None:
        realm, mode, views = self._realm, self.bar.mode, self.views
        empty = not (realm.domains or realm.underlay or realm.drawings or mode == "edit")
        if views.bring(views.first_steps if empty else getattr(views, mode if mode in ("table", "ledger") else "map")):
            self.setFocusProxy(views.front)
            if self.isVisible():
                self.setFocus()
        if empty:
            views.first_steps.show_rules(realm.rules)
        self.bar.setVisible(not empty)
        self.bar.show_rules(realm.rules)
        self._legend.show_signs(realm)
        self._legend.setVisible(views.front is self.view and bool(realm.domains))
        if mode == "table":
            views.table.show_realm(realm, live=self._live)
        self._waiting = yet_to_act(realm) if self._live else []
        self._ahead = preview_season_end(realm) if self._live and not realm.unseen else []
        mistakes = [each.text for each in self.desk.read(season_warnings)] if self._live else []
        mistakes += [each.text for each in self._ahead if each.mistake]
        self.bar.show_season(realm, len(self._waiting), mistakes, live=self._live)
        self.bar.show_hint(self._hint())
        self._show_selection()

    def _hint(self) -> str:
        if self._realm.unseen:
            return tr("A question mark is what the fog hides. Click a domain for what is known of it.")
        if not self._live:
            return tr("The past can be looked at, but not changed.")
        if self.bar.mode == "play" and not self._now.domains:
            return tr("Choose Edit map to put domains here.")
        if self.bar.mode == "play" and all(map(self._now.steward_of, self._now.domains.values())):
            if self.desk.audience.is_gm and self.desk.read(has_rivals):
                return tr("The players’ reports are on the Orders page. Stewards play whatever gets no orders.")
            return tr("Stewards play every side. Click one under the map to play it, or to give it to a player.")
        return self.view.tool.hint

    def _show_selection(self) -> None:
        # A past season has only the wars that were then being fought, so a war's card is always today's.
        realm, mode = self._now if self._key in self._now.wars else self._realm, self.bar.mode
        kind = card_for(realm, self._key)
        if kind is None and self._live:
            self._key = None
        self.view.map.select(self._key if kind else None)
        if self.bar.layer == "treaties":
            self._recolour()
        self.timeline.mark_events(self._key if kind in (DomainCard, SideCard, WarCard) else None)
        if mode == "forecast":
            self.view.map.light(())
        else:
            self.view.play_tool.light_moves()
        if mode == "ledger":
            self.views.ledger.show_realm(self._realm, self._key, live=self._live)
        if self._planning and self._live and kind is DomainCard:
            kind = NewAdventureCard
        elif mode == "forecast" and realm.domains:
            kind = ForecastCard
        card = self._cards.card(kind or (MapCard if mode == "edit" else SeasonCard))
        if isinstance(card, SeasonCard):
            card.waiting, card.ahead = self._waiting, self._ahead
            # Now is compared with the realm as End Season found it, to show what that did.
            card.previous = self._recall(self.timeline.previous, settled=not self._live)
        self._cards.bring(card, self._key or 0, realm, live=self._live)

    def _pick(self, key: int | None) -> None:
        if self.desk.save_fields():
            self.reveal(key or 0)
            self.moved.emit()

    def _plan_adventure(self) -> None:
        self._planning = True
        self._show_selection()
        self.card.setFocus()

    def _use_mode(self, mode: str) -> None:
        if mode in ("edit", "forecast") and not self.desk.audience.is_gm:
            self.desk.refuse(tr("Players can neither edit the map nor forecast."))
            mode = "play"
        self.desk.save_fields()
        if mode == "edit":
            self.timeline.go_to_now()
        self.bar.choose_mode(mode)
        self.view.tool.let_go()
        self.view.tool = self._tools[self.bar.tool] if mode == "edit" else self.view.play_tool
        self.view.map.ground.claim_dots.setVisible(self.view.tool is self._tools["reshape"])
        self._show_mode()
        self._recolour()
        self.setFocus()

    def _use_tool(self, name: str) -> None:
        self.bar.tools.choose(name)
        self._use_mode("edit")

    def _colouring(self, realm: Realm) -> layers.Layer:
        if self.bar.mode == "forecast" and self.forecast.forecast.runs:
            return layers.risk(realm, self.forecast.forecast)
        return layers.layer(realm, self.bar.layer, self._key)

    def _recolour(self) -> None:
        self.view.map.restyle()
        self._legend.show_layer(self.view.map.layer)

    def _begin_map(self, kind: str) -> None:
        """The tool stays in hand, since one domain is no realm."""
        tool = tool_for(self._now.rules.types[kind])
        self.bar.kinds.remember(tool, kind)
        self._use_tool(tool)
        self._add(kind, None)

    def _add(self, kind: str, point: QPointF | None) -> None:
        self.desk.run(new_domain(self._now, kind, point, self.view.map.focus), lambda reply: self._name(reply["id"]))

    def _name(self, domain_id: int) -> None:
        self._pick(domain_id)
        if isinstance(card := self.card, EntityCard):
            card.name.setFocus()
            card.name.selectAll()

    def _export(self, suffix: str) -> None:
        image_export.export_map(
            self.desk, self.view.map, self, suffix, moment=self.timeline.moment, layer_name=self.bar.layer
        )
