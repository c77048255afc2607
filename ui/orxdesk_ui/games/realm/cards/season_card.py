"""Beside the map when nothing is picked: who has yet to act, what End Season will do, and what the last one did."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from orxdesk.actions.seasons import season_warnings
from orxdesk.campaign import chronicle
from orxdesk.campaign.notes import storage
from orxdesk.campaign.notes.storage import Note
from orxdesk.features.families.actions import ageing
from orxdesk.features.prep.actions.lookup import preparable_games
from orxdesk.games.realm import GAME
from orxdesk.games.realm.rules import sides
from orxdesk.games.realm.rules.fog import UNKNOWN
from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.season_preview import PreviewLine
from orxdesk.games.realm.rules.terms import PRESTIGE
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.families.succession import Link, Successions
from orxdesk_ui.features.families.winter_toll import WinterToll
from orxdesk_ui.games.realm.cards.base import Card, LinkChips, section
from orxdesk_ui.games.realm.cards.figures_table import FiguresTable
from orxdesk_ui.games.realm.cards.leader_saves import LeaderSaves
from orxdesk_ui.games.realm.cards.rulers import SeasonRulers
from orxdesk_ui.games.realm.history.season_news import SeasonNews
from orxdesk_ui.games.realm.politics.questions import Questions
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, Label, boxed, caption, column, row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.item_views.chronicle_view import ChronicleView
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets

_MOST_LISTED = 9
_MOST_PROSPECTS = 8
_MOST_SIDES = 20
_LINES = 60
_PAUSE_MS = 150


def digest(before: Realm, after: Realm) -> list[tuple[str, str, str]]:
    """For each side, best first: its name, its domains and its Prestige, and how those have changed."""
    sizes = [Counter(domain.side_id for domain in realm.domains.values()) for realm in (before, after)]
    prestige = [Counter(sides.total(realm, "prestige")) for realm in (before, after)]

    def figure(counts: list[Counter[int]], key: int) -> str:
        by = counts[1][key] - counts[0][key]
        return f"{counts[1][key]} ({by:+})" if by else str(counts[1][key])

    unknown = {
        domain.side_id
        for realm in (before, after)
        for key, domain in realm.domains.items()
        if not realm.sight(key).shows(PRESTIGE)
    }
    ranked = sorted(after.sides.values(), key=lambda side: 1 if side.id in unknown else -prestige[1][side.id])
    return [
        (s.name, figure(sizes, s.id), UNKNOWN if s.id in unknown else figure(prestige, s.id))
        for s in ranked
        if sizes[0][s.id] or sizes[1][s.id]
    ]


class SeasonCard(Card):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.previous: Realm | None = None
        """The realm as the last season was ended."""
        self.waiting: list[Domain] = []
        self.ahead: list[PreviewLine] = []
        self._waiting, self._more = LinkChips(self), Label("", "muted", wrap=True)
        self._prospects = KeyedWidgets(ahead := column(gap=2), self._prospect)
        self._digest = FiguresTable("", tr("Domains"), tr("Prestige"))
        self._other_sides, self._every_side = Link("", self._list_every_side, role="chip"), False
        self.chronicle = ChronicleView(desk)
        self.chronicle.setMinimumHeight(px(150))
        self._skimming, self._behind = QTimer(self, interval=_PAUSE_MS, singleShot=True), False
        self._skimming.timeout.connect(self._catch_up)
        self._to_act = section(tr("Yet to act"), self._waiting.flow, self._more)
        self._units = LinkChips(self)
        self._to_march = section(tr("Your units"), self._units.flow)
        self._ahead = section(tr("When the season ends"), ahead)
        self._questions = Questions(desk)
        self._successions, self._rulers = Successions(desk, most=2), SeasonRulers(desk)
        self._perils, self._winter = LeaderSaves(desk), WinterToll(desk, _MOST_PROSPECTS)
        self._reminders = KeyedWidgets[Note, Button](due := FlowLayout(gap=4), self._reminder)
        self._due = section(tr("Reminders"), due)
        self._news = SeasonNews(desk)
        parts = (
            self._news,
            self._due,
            self._successions,
            self._questions,
            self._perils,
            self._winter,
            self._to_act,
            self._to_march,
            self._ahead,
            self._digest,
            row(self._other_sides, STRETCH),
            4,
            caption(tr("Chronicle")),
            (self.chronicle, 1),
            self._rulers,
        )
        self.setLayout(column(*parts, gap=5, margin=(12, 8)))

    def fill(self) -> None:
        realm = self.realm
        waiting, prospects = sorted(self.waiting, key=lambda domain: domain.side_id), list(self.ahead)
        if self.live and (winter := self.desk.read(ageing.outlook)):
            prospects.insert(sum(each.mistake for each in prospects), PreviewLine(winter))
        if self.live:
            prospects[:0] = [PreviewLine(each.text, mistake=True) for each in self.desk.read(season_warnings)]
        self._successions.refresh(live=self.live)
        self._questions.refresh(live=self.live)
        self._perils.show_realm(realm, live=self.live)
        self._winter.show_date(realm.date)
        self._rulers.show_realm(realm)
        self._news.show_season(None if self.live else realm.date.quarter)
        reminders = self.desk.read(storage.due)[-_MOST_PROSPECTS:] if self.live else []
        self._due.setVisible(bool(self._reminders.sync(reminders)))
        self._waiting.show(waiting[:_MOST_LISTED])
        self._more.say(tr("…and {n} more.", n=len(waiting) - _MOST_LISTED) if len(waiting) > _MOST_LISTED else "")
        self._to_act.setVisible(bool(waiting))
        own = [unit for unit in realm.units.values() if self.live and not realm.captain_of(unit)]
        own = [unit for unit in own if unit.side_id not in realm.unseen]
        self._units.show(own[:_MOST_LISTED])
        self._to_march.setVisible(bool(own))
        rest = [PreviewLine(tr("…and {n} more.", n=len(prospects) - _MOST_PROSPECTS))] * (
            len(prospects) > _MOST_PROSPECTS
        )
        self._prospects.sync(dict.fromkeys([*prospects[:_MOST_PROSPECTS], *rest]))
        self._ahead.setVisible(bool(prospects))
        self._show_digest()
        # Laying lines out is a third of a step along the timeline, so it waits for a pause unless they will be read.
        self._behind = not self.live and (self._skimming.isActive() or self._is_out_of_sight(self.chronicle))
        if not self.live:
            self._skimming.start()
        if not self._behind:
            self._show_chronicle()

    def _is_out_of_sight(self, part: QWidget) -> bool:
        return self.isVisible() and part.visibleRegion().isEmpty()

    def _show_digest(self) -> None:
        since = tr("Since {season}", season=self.previous.date.season_name) if self.previous else tr("Sides")
        self._digest.set_title(since)
        self._digest.set_title(self.realm.rules.resources[PRESTIGE].label, column=2)
        rows = digest(self.previous or self.realm, self.realm)
        shown = rows if self._every_side or len(rows) <= _MOST_SIDES + 1 else rows[:_MOST_SIDES]
        self._digest.show_rows(shown)
        self._other_sides.set_label(tr("{n} more sides", n=len(rows) - len(shown)))
        self._other_sides.setVisible(len(shown) < len(rows))

    def _list_every_side(self) -> None:
        self._every_side = True
        self._show_digest()

    def _catch_up(self) -> None:
        if self._behind and self.isVisible() and not self.desk.campaign.busy:
            self._show_chronicle()

    def _show_chronicle(self) -> None:
        boards = tuple(game for game in preparable_games(self.desk.registry) if game != GAME.key)
        only = chronicle.Filter(quarter=None if self.live else self.realm.date.quarter, not_topics=boards)
        self.chronicle.show_entries(self.desk.read(chronicle.read, only, _LINES))

    def _reminder(self, note: Note) -> Button:
        go = partial(self.desk.entity_wanted.emit, note.id)
        return Button(note.name, go, icon="bell-outline", role="chip", hint=str(note.date))

    def _prospect(self, prospect: PreviewLine) -> QWidget:
        label = Label(prospect.text, "bad" if prospect.mistake else "muted", wrap=True)
        if prospect.about is None:
            return label
        icon = "alert-outline" if prospect.mistake else "crosshairs"
        go = Button("", partial(self.picked.emit, prospect.about), icon=icon, role="tiny", hint=prospect.text)
        return boxed(row((label, 1), go, gap=2))
