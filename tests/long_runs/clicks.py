"""Random clicks, drags and keys across every page, menu and dialog. Any exception or Qt warning is a failure.

Each batch plays in the campaign that `tour.py` leaves, which has everything, and in a small sample or an empty one.
"""

import base64
import faulthandler
import itertools
import multiprocessing
import os
import random
import shutil
import sys
import threading
import traceback
from collections import Counter, deque
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path

from orxdesk_ui.manifest import all_specs
from orxdesk_ui.registry import REGISTRY

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QPoint, QSettings, Qt, qInstallMessageHandler
from PySide6.QtGui import QColor, QContextMenuEvent, QDesktopServices, QDrag
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QColorDialog,
    QComboBox,
    QDialog,
    QFileDialog,
    QGraphicsView,
    QLabel,
    QLineEdit,
    QMenu,
    QMessageBox,
    QScrollArea,
    QScrollBar,
    QWidget,
)
from shiboken6 import isValid

from orxdesk.actions.check import faults_of_file
from orxdesk.actions.sample import create_sample, offered_samples
from orxdesk.campaign.campaign import Campaign
from orxdesk.refusal import Refusal
from orxdesk_ui.shell.garbage_collector import GarbageCollector
from orxdesk_ui.shell.main_window import MainWindow
from orxdesk_ui.theme.style import apply_theme
from tests import seeded
from tests.long_runs import arguments, scratch_folder
from tests.long_runs.drawing import PNG
from tests.long_runs.tour import play_tour
from tests.ui.gm import Gm, forget_drafts, settle

BATCH = 1_000
STEPS_A_PAGE = 25
KEYS = [
    *"ABCDEFGIKLMNOPRUVWX1234[]",
    *["Space", "Return", "Tab", "Down", "Esc", "Ctrl+Z"] * 3,
    *["Up", "Left", "Right", "Home", "End", "PgDown", "Del", "Backspace", "F2", "Menu", "Shift+Tab", "Shift+B"],
    *["Ctrl+Y", "Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+K", "Ctrl+F", "Ctrl+Shift+O", "Ctrl+Shift+O", "Alt+Left"],
    *["F9", "Ctrl+J", "Ctrl+G", "Ctrl+Shift+P", "Alt+Y", "Alt+N"],
]
WORDS = ["Gash", "2d6+1", "[[", "[[Holt]]", "#tag ", "%%hush%%", "<b>&", "17", "0", "| a | b |"]
CONTROLS = (QAbstractButton, QLineEdit, QComboBox, QAbstractScrollArea, QAbstractSlider)
LEAVING = ("&Quit", "Open a &Sample")
OFFSCREEN_NOTICE = "This plugin does not support"


class Monkey:
    def __init__(self, folder, seed):
        self.folder, self.chance = folder, random.Random(seed)
        self.trail, self.failures, self.visits = deque(maxlen=6), {}, Counter()
        self.campaign = None
        self.shut_out_the_world()
        sys.excepthook = lambda kind, error, trace: self.fail(error)
        threading.excepthook = lambda failed: self.fail(failed.exc_value)
        qInstallMessageHandler(lambda kind, context, text: OFFSCREEN_NOTICE in text or self.note(text[:50], text))
        self.window = MainWindow(REGISTRY)
        self.window.resize(1280, 720)
        self.window.show()
        self.gm = Gm(self.window)

    def shut_out_the_world(self):
        """Nothing is printed or opened in a browser, and every file is chosen inside the scratch folder."""
        chance, given = self.chance, self.folder / "given"
        given.mkdir()
        (given / "face.png").write_bytes(base64.b64decode(PNG))
        (given / "weather.md").write_text("# Weather\n\n1. Rain\n2. Fog on [[Holt]]\n")
        (given / "noise.orxdesk").write_bytes(chance.randbytes(500))
        (given / "foes.csv").write_text('Name,Stats,GM Notes\nBandit,"4 HP, mace (d6)",A coward\n')

        def old_files():
            return [*map(str, sorted(given.iterdir())), str(self.campaign)]

        def new_file(parent=None, title="", suggested="", *_, **__):
            return chance.choice(["", str(self.folder / f"{chance.randrange(99)}{Path(suggested).suffix}")]), ""

        QFileDialog.getSaveFileName = new_file
        QFileDialog.getOpenFileName = lambda *_, **__: (chance.choice([*old_files(), ""]), "")
        QFileDialog.getOpenFileNames = lambda *_, **__: (chance.sample(old_files(), chance.randrange(3)), "")
        QFileDialog.getExistingDirectory = lambda *_, **__: chance.choice(["", str(given)])
        QColorDialog.getColor = lambda *_, **__: QColor("teal")
        QDesktopServices.openUrl = lambda url: True
        # These would wait for a person in an event loop of their own.
        QPrintDialog.exec = QDialog.exec = lambda dialog: 0
        QMessageBox.exec = lambda box: QMessageBox.StandardButton.Cancel
        QDrag.exec = lambda *_: Qt.DropAction.IgnoreAction

    def fail(self, error):
        # The window shows a refusal that reaches it as a notice.
        if not isinstance(error, Refusal):
            place = traceback.extract_tb(error.__traceback__)[-1:]
            self.note((type(error), str(place)), "".join(traceback.format_exception(error, limit=-8)))

    def note(self, key, text):
        if key not in self.failures:
            self.failures[key] = text
            print(f"After {list(self.trail)}:\n{text}", flush=True)

    def run(self, count, campaigns):
        pages = self.pages(campaigns)
        for step in range(count):
            faulthandler.dump_traceback_later(300, exit=True)
            try:
                if step % STEPS_A_PAGE == 0 or self.window.workspace is None:
                    self.start_afresh(next(pages))
                self.visits[self.gm.workspace.page_key] += 1
                self.act()
            except Exception as error:
                self.fail(error)
        self.start_afresh("overview")
        self.window.close()
        for path in campaigns:
            for fault in faults_of_file(path, REGISTRY):
                self.note(fault, f"{path.name}: {fault}")

    def pages(self, campaigns):
        """The key of each page to play on, for ever: all those of the first campaign, and the sidebar's of the rest."""
        for self.campaign in itertools.cycle(campaigns):
            self.start_afresh("overview")
            workspace = self.gm.workspace
            is_first = self.campaign == campaigns[0]
            specs = all_specs(workspace.desk.registry).values() if is_first else workspace.sidebar.pages.rows
            keys = [spec.key for spec in specs]
            yield from self.chance.sample(keys, len(keys))

    def start_afresh(self, page):
        for _ in range(9):
            if covering := QApplication.activePopupWidget() or QApplication.activeModalWidget():
                covering.close()
                settle()
        forget_drafts()
        if self.window.workspace is None or self.gm.workspace.desk.campaign.path != self.campaign:
            self.window.open_file(self.campaign)
        for other in QApplication.topLevelWidgets():
            if other is not self.window and other.isVisible() and self.chance.random() < 0.5:
                other.close()
        if self.gm.workspace.real_dice.isChecked():
            self.gm.workspace.real_dice.trigger()
        self.window.activateWindow()
        self.gm.workspace.open_page(page)
        settle()

    def act(self):
        chance, popup = self.chance, QApplication.activePopupWidget()
        covering, roll = popup or QApplication.activeModalWidget(), chance.random()
        if isinstance(popup, QMenu):
            self.pick_from(popup)
        elif roll < 0.28:
            self.trail.append(key := "Esc" if covering and roll < 0.1 else chance.choice(KEYS))
            self.gm.press(key)
        elif roll < 0.33:
            self.trail.append(words := chance.choice(WORDS))
            self.gm.type(words)
        elif roll < 0.37 and not covering:
            bar = self.window.menuBar()
            self.gm.click(bar, bar.actionGeometry(chance.choice(bar.actions())).center())
        else:
            front = QApplication.activeWindow() or self.window
            self.point_at(covering or (front if roll < 0.45 else getattr(front, "page", None) or self.gm.page))

    def pick_from(self, menu):
        entries = [e for e in menu.actions() if e.isEnabled() and not e.isSeparator() and e.text() not in LEAVING]
        if entries and self.chance.random() < 0.9:
            self.trail.append((entry := self.chance.choice(entries)).text())
            menu.setActiveAction(entry)
            self.gm.press("Return")
        else:
            menu.close()

    def point_at(self, root):
        chance = self.chance
        controls = [widget for widget in root.findChildren(QWidget) if widget.isVisible() and is_control(widget)]
        # Pages have many more buttons than lists and maps, which deserve as many turns.
        controls += [widget for widget in controls if isinstance(widget, QAbstractItemView | QGraphicsView)] * 4
        widget = chance.choice(controls or [root])
        self.trail.append(f"{type(widget).__name__} {widget.accessibleName()!r}")
        surface = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
        at, roll = self.point_in(widget), chance.random()
        if roll < 0.15 and not isinstance(widget, QAbstractButton):
            target = chance.choice([widget, widget, chance.choice(controls or [root])])
            self.drag(surface, at, surface.mapFromGlobal(target.mapToGlobal(self.point_in(target))))
        elif roll < 0.22:
            self.ask_for_menu(surface, at)
        elif roll < 0.3 and not isinstance(widget, QAbstractButton):
            QTest.mouseDClick(surface, Qt.MouseButton.LeftButton, pos=at)
        else:
            self.gm.click(widget, at, shift=roll > 0.9)
        settle()

    def ask_for_menu(self, surface, at):
        # Qt's own scroll bars and spin boxes would wait for their menus in an event loop.
        if not any(isinstance(each, QAbstractSpinBox | QScrollBar) for each in (surface, surface.parent())):
            event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, surface.mapToGlobal(at))
            QApplication.sendEvent(surface, event)

    def drag(self, surface, start, end):
        QTest.mousePress(surface, Qt.MouseButton.LeftButton, pos=start)
        for point in (start + QPoint(9, 9), end):
            if isValid(surface):
                QTest.mouseMove(surface, point)
        if isValid(surface):
            QTest.mouseRelease(surface, Qt.MouseButton.LeftButton, pos=end)

    def point_in(self, widget):
        surface = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
        if isinstance(widget, QGraphicsView) and (items := widget.items(surface.rect())) and self.chance.random() < 0.7:
            return widget.mapFromScene(self.chance.choice(items).sceneBoundingRect().center())
        return QPoint(*(self.chance.randrange(1, max(2, side)) for side in surface.size().toTuple()))


def is_control(widget):
    if isinstance(widget, QScrollArea | QLabel):
        return False
    return isinstance(widget, CONTROLS) or (type(widget).__module__.startswith("orxdesk") and not widget.children())


def play_batch(toured, count, number, seed):
    """Returns the inputs by page, and how many kinds of failure there were."""
    faulthandler.enable()
    with scratch_folder() as folder, seeded.loaded_dice(f"{seed} {number}"):
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
        app = QApplication([])
        app.setOrganizationName("orxdesk-tests")
        apply_theme(app, "light")
        GarbageCollector(app)
        samples = [None, *(sample.key for sample in offered_samples())]
        key, small = samples[(seed + number) % len(samples)], folder / "Small.orxdesk"
        (create_sample(small, REGISTRY, key) if key else Campaign.create(small, REGISTRY)).close()
        monkey = Monkey(folder, f"{seed} {number}")
        monkey.run(count, [Path(shutil.copy(toured, folder)), small])
    print(f"Played batch {number}, with {key or 'an empty campaign'}.", flush=True)
    return monkey.visits, len(monkey.failures)


def play_apart(*batch):
    """In a process of its own, so that a crash ends only this batch."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        try:
            return process.submit(play_batch, *batch).result()
        except BrokenProcessPool:
            return Counter(), 1


def run(count, seed):
    sizes = [min(BATCH, count - start) for start in range(0, count, BATCH)]
    with scratch_folder() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        with seeded.loaded_dice(0), create_sample(toured := folder / "Toured.orxdesk", REGISTRY) as campaign:
            play_tour(campaign)
        results = list(pool.map(lambda number: play_apart(toured, sizes[number], number, seed), range(len(sizes))))
    visits, failures = sum((each for each, _ in results), Counter()), sum(each for _, each in results)
    print("Inputs by page:", dict(visits.most_common()))
    print(f"{visits.total()} inputs on {len(visits)} pages, with {failures} kinds of failure.")
    if count >= BATCH and (missed := all_specs(REGISTRY).keys() - visits.keys()):
        sys.exit(f"These pages were never reached: {', '.join(missed)}")
    return failures


if __name__ == "__main__":
    given = arguments(__doc__, 10_000)
    sys.exit(bool(run(given.count, given.seed)))
