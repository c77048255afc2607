"""Pages, clicks, odds, Ctrl+K and the players' screen. A time ends once the window has been painted."""

import sys

from PySide6.QtWidgets import QApplication

from tests.benchmarks import campaigns
from tests.benchmarks.clicking import ROUNDS, at_the_desk
from tests.benchmarks.figures import Took, median, percentile, report, timed
from tests.ui.gm import settle

TIMES = 8


def palette(gm, size):
    report(f"Ctrl+K, first showing, {size}", timed(lambda: gm.press("Ctrl+K")), 100)
    QApplication.activePopupWidget().close()


def pages(gm, size):
    """Making them ready, as the window does while it is idle; then the first opening, and another after a change."""
    steps, more = [], [True]
    while more.pop():
        steps.append(timed(lambda: more.append(gm.workspace.prepare_a_page())))
        settle()
    report(f"Making the pages ready: all {len(steps) - 1} steps, {size}", Took(*map(sum, zip(*steps, strict=True))))
    report(f"Making the pages ready: the longest step, {size}", percentile(steps, 100))
    titles = [spec.title for spec in gm.workspace.sidebar.pages.rows]
    first = {title: gm.time_opening(title) for title in titles[1:]}
    again = {title: [] for title in titles}
    for _ in range(3):
        for title in titles:
            gm.do("roll", notation="d6")
            settle()
            again[title].append(gm.time_opening(title))
    for title, took in first.items():
        report(f"Opening {title}, the first time, {size}", took, 100)
    slowest = max(titles, key=lambda title: median(again[title]).cpu)
    report(f"Opening a page again, median, {size}", median([median(each) for each in again.values()]), 100)
    report(f"Opening a page again, the slowest ({slowest}), {size}", median(again[slowest]), 100)


def sheets(gm, size):
    """Picking a character in the roster, whose sheet has to be made unless it is one of the last few."""
    gm.go_to("Characters")
    ids = [item["id"] for kind in ("orc", "odd", "torg", "afg") for item in gm.do("list", kind=kind)["items"][1:4]]

    def turn_to(each):
        return timed(lambda: (gm.workspace.open_entity(each), paint())), timed(settle)

    def paint():
        """Without running the timers, of which one makes what is out of sight."""
        QApplication.sendPostedEvents()

    first, rest = zip(*map(turn_to, ids), strict=True)
    again = [turn_to(each)[0] for each in ids[-5:]]
    report(f"Turning to a character, median, {size}", median(first), 50)
    report(f"Turning to a character, the slowest, {size}", percentile(first, 100), 100)
    report(f"Then making the blocks that are out of sight, median, {size}", median(rest))
    report(f"Turning back to a character, median, {size}", median(again), 100)


def clicks(gm, size):
    for place, round_ in ROUNDS.items():
        start = len(gm.commits)
        for seed in range(TIMES):
            gm.play(round_, seed)
        report(f"Click to repaint on {place}, median, {size}", median(gm.commits[start:]))
    report(f"Click to repaint, median of {len(gm.commits)}, {size}", median(gm.commits), 16)
    report(f"Click to repaint, 99th percentile, {size}", percentile(gm.commits, 99), 50)
    report(f"Odds after a changed choice, median of {len(gm.choices)}, {size}", median(gm.choices), 16)


def players(gm, size):
    """What their screen adds to each change."""

    def refresh(what):
        gm.press("F8")
        times = []
        for _ in range(TIMES):
            gm.do("roll", notation="d6")
            times.append(timed(settle))
        report(f"Repainting with {what} on the players’ screen, {size}", median(times))

    for title in ("Scene board", "Domains"):
        gm.go_to(title)
        refresh(title)
    gm.open("Orc 5")
    refresh("a sheet")


PARTS = {part.__name__: part for part in (palette, pages, sheets, clicks, players)}

if __name__ == "__main__":
    for size in campaigns.each_in_a_new_process():
        with at_the_desk(size) as gm:
            for name in sys.argv[1:] or PARTS:
                PARTS[name](gm, size)
