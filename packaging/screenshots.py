"""Take pictures of the samples in the real window, for the manual or to look them over.

    uv run packaging/screenshots.py docs/images [NAME...]
    uv run packaging/screenshots.py FOLDER --every-page [--file CAMPAIGN] [--theme dark] [--size 1280x720]

With no display, put `xvfb-run -s "-screen 0 2880x1800x24"` in front. For 200%, set QT_SCALE_FACTOR=2.
The pictures of paper need Poppler's `pdftoppm`.
"""

import argparse
import io
import os
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageQt
from PySide6.QtCore import QEventLoop, QSettings, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from orxdesk.actions.registry import find
from orxdesk.actions.sample import EVERYTHING, create_sample
from orxdesk_ui import entry
from orxdesk_ui.features.players.screen import PlayersScreen
from orxdesk_ui.registry import REGISTRY
from orxdesk_ui.shell.main_window import MainWindow
from orxdesk_ui.theme.style import apply_theme


class Screen(NamedTuple):
    """A page of a sample, with a thing picked on it, after pressing some buttons or keys."""

    sample: str
    page: str
    thing: str = ""
    presses: tuple[str, ...] = ()
    wait_ms: int = 1000


SCREENS = {
    "characters": Screen("orx", "characters", "Gash"),
    "board": Screen("orx", "orx.board"),
    "players": Screen("orx", "orx.board", presses=("F8",)),
    "encounter": Screen("dungeon", "odd.board"),
    "keyed-map": Screen("dungeon", "maps"),
    "torg": Screen("torg", "torg.board"),
    "journal": Screen("town", "journal", "Ennet mill"),
    "web": Screen("town", "web"),
    "map": Screen("realm", "realm.map", "Brenne"),
    "standing": Screen("realm", "realm.standing"),
    "print-page": Screen("realm", "print", "Edith of Sallow"),
    "realm-trial": Screen("realm", "realm.rules", presses=("Try Coin and mortar",), wait_ms=20_000),
    "orders": Screen("rivals", "realm.orders"),
    "stable": Screen("stable", "horse.stable", "Bramble"),
    "own-sheet": Screen("own-game", "characters", "Pim Larkspur"),
    "designer": Screen("own-game", "designer"),
}
# Pages that stand side by side, each as the options of `orxdesk print` and its number.
PAPERS = {
    "sheet": [("--name|Gash", 1)],
    "print-pages": [("--name|Sallow", 1), ("--what|orders:Holt", 1), ("--what|reference:torg", 1)],
    "print-layouts": [
        ("--what|characters|--layout|card", 2),
        ("--name|Gash|--name|Hester Quoin|--layout|half", 1),
    ],
    "print-map": [("--what|map", 1), ("--what|map|--choose|map=3x3|--choose|inks=colour", 1), ("--what|families", 1)],
    "print-book": [("--what|book", 1), ("--what|book", 2), ("--what|book", 3)],
}
PAPER_HEIGHT, GAP = 840, 8


def opened(campaign: Path, size: str) -> MainWindow:
    window = MainWindow(REGISTRY)
    window.resize(*map(int, size.split("x")))
    window.show()
    window.open_file(campaign)
    return window


def sample(key: str) -> Path:
    with create_sample(Path(tempfile.mkdtemp(dir=scratch), "Sample.orxdesk"), REGISTRY, key) as campaign:
        return campaign.path


def wait(ms: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def picture_of(widget: QWidget) -> Image.Image:
    return ImageQt.fromqpixmap(widget.grab())


def screen(wanted: Screen, size: str) -> Image.Image:
    window = opened(sample(wanted.sample), size)
    window.workspace.open_page(wanted.page)
    if wanted.thing:
        window.workspace.page.reveal(window.workspace.desk.read(find, wanted.thing).id)
    for press in wanted.presses:
        wait(300)
        buttons = {each.accessibleName(): each.click for each in window.findChildren(QAbstractButton)}
        keys = {each.shortcut().toString(): each.trigger for each in window.findChildren(QAction)}
        (buttons | keys)[press]()
    wait(wanted.wait_ms)
    players = [each for each in app.topLevelWidgets() if isinstance(each, PlayersScreen) and each.isVisible()]
    picture = picture_of(players[0] if players else window)
    window.close()
    return picture


def page_of(campaign: Path, options: str, number: int) -> Image.Image:
    saved = Path(scratch, "print.pdf")
    entry.main(["print", str(campaign), "-o", str(saved), "--paper", "a4", *options.split("|")])
    page = ["-f", str(number), "-l", str(number), "-scale-to-y", str(PAPER_HEIGHT), "-scale-to-x", "-1"]
    return Image.open(io.BytesIO(subprocess.check_output(["pdftoppm", *page, saved])))


def side_by_side(pages: list[Image.Image]) -> Image.Image:
    whole = Image.new("RGB", (sum(page.width + GAP for page in pages) + GAP, PAPER_HEIGHT + 2 * GAP), "#c8c8c8")
    left = GAP
    for page in pages:
        whole.paste(page, (left, GAP))
        left += page.width + GAP
    return whole


def save(picture: Image.Image, path: Path) -> None:
    """In 256 colours, as the manual ships in every package."""
    picture.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3).save(path, optimize=True)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", type=Path)
parser.add_argument("names", nargs="*", help="of the manual's pictures; by default all")
parser.add_argument("--every-page", action="store_true", help="each page of one campaign, in place of the manual's")
parser.add_argument("--file", type=Path, help="that campaign; by default the sample that has everything")
parser.add_argument("--theme", default="light")
parser.add_argument("--size", default="1280x800")
arguments = parser.parse_intermixed_args()
arguments.folder.mkdir(parents=True, exist_ok=True)

with tempfile.TemporaryDirectory() as scratch:
    os.environ["ORXDESK_DATA"] = scratch
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, scratch)
    app = QApplication([])
    apply_theme(app, arguments.theme)
    everything = arguments.file or sample(EVERYTHING)
    if arguments.every_page:
        shown = opened(everything, arguments.size)
        for spec in list(shown.workspace.sidebar.pages.rows):
            shown.workspace.open_page(spec.key)
            wait(200)
            picture_of(shown).save(arguments.folder / f"{spec.key}.png")
        shown.close()
    else:
        for name in arguments.names or [*SCREENS, *PAPERS]:
            if name in SCREENS:
                made = screen(SCREENS[name], arguments.size)
            else:
                made = side_by_side([page_of(everything, *each) for each in PAPERS[name]])
            save(made, arguments.folder / f"{name}.png")
