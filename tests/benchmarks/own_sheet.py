"""A sheet of 100 fields of a GM's own game: opening it, and an edit that 30 fields follow."""

import tempfile
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from orxdesk.campaign.campaign import Campaign
from orxdesk_ui.features.sheets.cell_view import CellView
from orxdesk_ui.registry import REGISTRY
from orxdesk_ui.widgets.flow_layout import finish_layouts
from tests.benchmarks.clicking import main_window
from tests.benchmarks.figures import median, report, timed
from tests.playing import Player
from tests.ui.gm import Gm, settle

KINDS = 8
"""The first sheet of a kind has its editors made, and the next is only filled in."""
EDITS = 21


def section(n):
    """Ten fields, of which two formulas and a maximum follow the sheet's first number."""
    fields = [
        {"key": f"score_{n}", "type": "number", "start": 10},
        {"key": f"bonus_{n}", "type": "formula", "formula": f"score_0 + score_{n} / 2"},
        {"key": f"save_{n}", "type": "formula", "formula": f"10 + bonus_{n}"},
        {"key": f"pool_{n}", "type": "gauge", "max": f"bonus_{n}"},
        {"key": f"talent_{n}", "type": "die", "start": "d8"},
        {"key": f"stress_{n}", "type": "track", "boxes": 6},
        {"key": f"trained_{n}", "type": "check"},
        {"key": f"school_{n}", "type": "choice", "choices": ["Ash", "Oak"]},
        {"key": f"story_{n}", "type": "text", "start": "A line of words"},
        {"key": f"gear_{n}", "type": "list", "columns": [{"key": "weight", "type": "number"}]}
        if n % 5 == 4
        else {"key": f"mentor_{n}", "type": "link"},
    ]
    return [field | {"section": f"Part {n + 1}"} for field in fields]


def build(path):
    with Campaign.create(path, REGISTRY) as campaign:
        do = Player(campaign)
        do("game.add", key="large")
        return [two_heroes(do, f"hero_{n}") for n in range(KINDS)]


def two_heroes(do, kind):
    do("kind.add", game="large", key=kind)
    do("kind.change", key=kind, values={"field": [field for n in range(10) for field in section(n)]})
    ids = []
    for score in (10, 12):
        gear = {key: [{"name": f"Thing {score + n}", "weight": n} for n in range(5)] for key in ("gear_4", "gear_9")}
        ids.append(do("character.create", name=f"{kind} {score}", kind=kind, fields=gear | {"score_0": score})["id"])
    return ids


def main():
    with tempfile.TemporaryDirectory() as folder:
        window, path = main_window(), Path(folder) / "large.orxdesk"
        heroes = build(path)
        window.open_file(path)
        gm = Gm(window)
        window.backup_service.wait()
        gm.go_to("Characters")

        def show(hero):
            gm.workspace.open_entity(hero)
            finish_layouts()
            window.repaint()

        first, rest = zip(*((timed(partial(show, hero)), timed(settle)) for hero, _ in heroes[1:]), strict=True)
        report("Open a sheet of 100 fields: until its first screen is painted", median(first), 100)
        report("Then the blocks below that", median(rest))
        others = [timed(lambda hero=hero: (gm.workspace.open_entity(hero), settle())) for _, hero in heroes]
        report("Open another of its kind, all of it", median(others), 50)
        score, save = gm.find("Score 0", CellView), gm.find("Save 0", CellView)

        def edit():
            before = save.cell.text
            QTest.keyClick(score, Qt.Key.Key_Up)
            settle()
            assert save.cell.text != before

        report(
            "Edit a field that 30 others follow: saved and repainted", median([timed(edit) for _ in range(EDITS)]), 16
        )
        window.close()


if __name__ == "__main__":
    main()
