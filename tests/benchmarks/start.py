"""The first window, from the start of its process until it is painted; and making the sample."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks import campaigns
from tests.benchmarks.figures import Took, median, report

TIMES = 5
TARGETS = {"usual": 1.25, "large": 1.5}

# Each program stops where its event loop would begin, once its window is painted.
_STOPPING = """
import os, sys, time

def stop():
    print([time.time(), time.process_time()], flush=True)
    os._exit(0)

def stop_when_painted(app):
    app.processEvents()
    assert [each for each in app.topLevelWidgets() if each.isVisible() and each.windowTitle().startswith(TITLE)]
    stop()
"""
_EMPTY = """
import sqlalchemy.orm
from PySide6.QtWidgets import QApplication, QMainWindow
TITLE = ""
app, window = QApplication([]), QMainWindow()
window.resize(1400, 860)
window.show()
stop_when_painted(app)
"""
# Qt is imported where the command imports it, since the order of imports changes their cost.
_ORXDESK = """
from orxdesk_ui import entry, preflight
TITLE = os.path.basename(sys.argv[1]).partition(".")[0]

def require_display(original=preflight.require_display):
    original()
    sys.modules["PySide6.QtWidgets"].QApplication.exec = stop_when_painted

preflight.require_display = require_display
entry.main(sys.argv[1:])
"""
_WITH_CARDS = f"""
painted = stop_when_painted

def stop_when_painted(app):
    while not [each for each in app.allWidgets() if type(each).__name__ == "OverviewCards" and each.isVisible()]:
        app.processEvents()
    painted(app)
{_ORXDESK}"""
_SAMPLE = """
from orxdesk.actions.sample import create_sample
from orxdesk.registry import REGISTRY
from orxdesk_ui.entry import collect_garbage_seldom
from pathlib import Path
collect_garbage_seldom()
print([time.time(), time.process_time()])
create_sample(Path(sys.argv[1]), REGISTRY)
stop()
"""


def run(program, *arguments):
    """Between the last two times that it prints, where its start counts as one."""
    start = [time.time(), 0]
    printed = subprocess.check_output([sys.executable, "-c", _STOPPING + program, *arguments], text=True)
    *_, before, after = [start, *map(json.loads, printed.splitlines())]
    return Took(*(1000 * (b - a) for a, b in zip(before, after, strict=True)))


if __name__ == "__main__":
    for size in campaigns.sizes():
        with campaigns.copy_of(size) as path:
            turns = [(run(_EMPTY), run(_ORXDESK, path), run(_WITH_CARDS, path)) for _ in range(TIMES)]
        empty, ours, whole = map(median, zip(*turns, strict=True))
        report("An empty Qt window that has imported the ORM", empty)
        report(f"First window, {size}", ours)
        report(f"The same, until the Overview has its cards, {size}", whole)
        ratio = Took(ours.wall / empty.wall, ours.cpu / empty.cpu)
        report(f"First window over the empty one, {size}", ratio, TARGETS[size], "×")
    with tempfile.TemporaryDirectory() as folder:
        report("Making the sample", median([run(_SAMPLE, Path(folder, f"{n}.orxdesk")) for n in range(3)]), 2000)
