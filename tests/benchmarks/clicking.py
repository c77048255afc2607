"""Ordinary clicks on the benchmark campaigns. Each round is on one page, and can be played again once it is undone."""

import builtins
import gc
import subprocess
import sys
from contextlib import contextmanager

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication

from orxdesk.campaign import history
from orxdesk.games.orx.rules.orc import Stat
from orxdesk.rules.dice.source import RandomDice
from orxdesk_ui.entry import collect_garbage_seldom
from orxdesk_ui.games.odd.creature_row import CreatureRow
from orxdesk_ui.registry import REGISTRY
from orxdesk_ui.shell.garbage_collector import GarbageCollector
from orxdesk_ui.shell.main_window import MainWindow
from orxdesk_ui.theme.style import apply_theme
from orxdesk_ui.widgets.buttons import OfferButton
from orxdesk_ui.widgets.pips import PipRow
from tests.benchmarks import campaigns
from tests.benchmarks.figures import timed
from tests.ui.gm import Gm, settle

_ON_THE_NAME = QPoint(30, 12)
_SEE_THE_MAP = """
import pathlib, sys
from orxdesk.campaign.campaign import Campaign
from orxdesk.games.realm.storage import geography_cache, load
from orxdesk.registry import REGISTRY
with Campaign(pathlib.Path(sys.argv[1]), REGISTRY) as campaign, campaign.read() as db:
    geography_cache.geography_of(load(db))
"""
"""As whoever made the map has. Its borders are then kept in the data folder."""


class TimedGm(Gm):
    def __init__(self, window):
        super().__init__(window)
        self.commits, self.choices = [], []
        """The clicks that made a step, and those that changed the odds on a board."""

    @property
    def newest_step(self):
        return self.workspace.desk.read(history.newest_id)

    def commit(self, target, at=None):
        before, widget = self.newest_step, self._widget(target)
        self.commits.append(timed(lambda: self.click(widget, at)))
        assert self.newest_step > before, f"{widget.accessibleName()} did nothing: {self.notice}"

    def choose_odds(self, target, at=None):
        widget, bar = self._widget(target), self.find("Odds")
        before = bar.parts
        self.choices.append(timed(lambda: self.click(widget, at)))
        assert bar.parts != before, f"{widget.accessibleName()} left the odds as they were"

    def time_opening(self, title):
        """From the click in the sidebar, so that what the last page does in the background is not counted."""
        settle()
        sidebar = self.workspace.sidebar
        row = sidebar.pages.index([spec.title for spec in sidebar.pages.rows].index(title), 0)
        took = timed(lambda: self.click(sidebar, sidebar.visualRect(row).center()))
        assert self.workspace.page_key == sidebar.pages.rows[row.row()].key
        return took

    def open(self, name):
        self.workspace.open_entity(self.do("show", name=name)["id"])
        settle()

    def play(self, round_, seed=1):
        start, self.workspace.desk.rolls = self.newest_step, RandomDice(seed)
        round_(self)
        self.do("history.back", step=start)
        settle()

    def _widget(self, target):
        return self.find(target, QAbstractButton) if isinstance(target, str) else target


def main_window():
    """The real window, set up as the command sets it up."""
    collect_garbage_seldom()
    app = QApplication.instance() or QApplication(["orxdesk"])
    app.setOrganizationName("orxdesk-benchmarks")
    builtins.__import__ = builtins.__orig_import__
    gc.freeze()
    GarbageCollector(app)
    apply_theme(app, "light")
    window = MainWindow(REGISTRY)
    window.resize(1400, 860)
    window.show()
    return window


@contextmanager
def at_the_desk(size):
    """The real window on a copy of a campaign, once its opening backup is made."""
    window = main_window()
    with campaigns.copy_of(size) as path:
        subprocess.run([sys.executable, "-c", _SEE_THE_MAP, path], check=True)
        window.open_file(path)
        gm = TimedGm(window)
        window.backup_service.wait()
        yield gm
        window.close()


def orx(gm):
    gm.go_to("Scene board")
    stats, tray = gm.find("Orc 0’s Stats"), gm.find("Scene dice")
    gm.commit(stats, stats.centre_of(Stat.BRUTE))
    gm.commit(tray, tray.centre_of(tray.dice[0].key))
    for descriptor in ("Hook", "Loud"):
        gm.choose_odds(descriptor)
        gm.commits.append(gm.choices[-1])
    gm.commit("Roll (Space)")


def odd(gm):
    gm.go_to("Encounter")
    gm.press("Del")
    for n in range(2):
        gm.click(gm.find(f"Explorer {n}", CreatureRow), _ON_THE_NAME)
        gm.choose_odds(gm.find(f"Silt Hound {n + 1}", CreatureRow), _ON_THE_NAME)
        gm.choose_odds("Enhanced")
        gm.commit("Roll (Space)")
        gm.press("Del")
    gm.commit("Next round")


def torg(gm):
    gm.go_to("Torg board")
    gm.click("Knight 0")
    gm.click("Target Knight 3")
    gm.commit("Roll (Space)")
    gm.commit(track := gm.find("Wounds, shock, K and O"), track.cells()[5].rect.center().toPoint())
    gm.commit("Dramatic")


def sheet(gm):
    gm.open("Orc 5")
    pips = gm.find("Fate", PipRow)
    for n in (1, 2, 0):
        gm.commit(pips, pips.centre_of(n).toPoint())
    gm.commit("Secret")


def domain(gm):
    gm.open(gm.do("list", kind="domain")["items"][7]["id"])
    gm.commit(next(deed for deed in gm.page.card.numbered() if not deed.property("greyed")))
    gm.commit("Coastal")
    gm.commit("Coastal")
    gm.commit("Secret")


def stable(gm):
    gm.go_to("Stable")
    for _ in range(2):
        offers = (each for each in gm.page.findChildren(OfferButton) if each.isVisible())
        gm.commit(next(each for each in offers if each.accessibleName()[:3] == "Aid" and not each.property("greyed")))
    gm.commit(gm.workspace.history.undo.text())


def journal(gm):
    gm.go_to("Journal")
    gm.commit("Secret")
    gm.commit("Secret")
    gm.commit("New note")


ROUNDS = {
    "the ORX board": orx,
    "the Odd board": odd,
    "the Torg board": torg,
    "a sheet": sheet,
    "a domain’s card": domain,
    "the stable": stable,
    "the journal": journal,
}
