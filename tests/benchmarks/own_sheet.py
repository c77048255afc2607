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

CHARACTERS = 12
KINDS = 7
"""Only the first sheet of a kind has its editors made, so each opening is timed on a new kind."""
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


def heroes_of_a_new_kind(do, kind, count):
    do("kind.add", game="large", key=kind)
    do("kind.change", key=kind, values={"field": [field for n in range(10) for field in section(n)]})

    def hero(n):
        gear = {key: [{"name": f"Thing {n + m}", "weight": m} for m in range(5)] for key in ("gear_4", "gear_9")}
        return do("character.create", name=f"{kind} {n}", kind=kind, fields=gear | {"score_0": 10 + n % 3})["id"]

    return list(map(hero, range(count)))


def build(path):
    with Campaign.create(path, REGISTRY) as campaign:
        do = Player(campaign)
        do("game.add", key="large")
        return heroes_of_a_new_kind(do, "hero", CHARACTERS)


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

        def open_first_of_a_kind(n):
            [hero] = heroes_of_a_new_kind(gm.do, f"hero_{n}", 1)
            settle()
            return timed(partial(show, hero)), timed(settle)

        def edit():
            before = save.cell.text
            QTest.keyClick(score, Qt.Key.Key_Up)
            settle()
            assert save.cell.text != before

        others = [timed(lambda hero=hero: (gm.workspace.open_entity(hero), settle())) for hero in heroes[1:]]
        score, save = gm.find("Score 0", CellView), gm.find("Save 0", CellView)
        edits = [timed(edit) for _ in range(EDITS)]
        first, rest = zip(*map(open_first_of_a_kind, range(KINDS)), strict=True)
        report("Open a sheet of 100 fields: until its first screen is painted", median(first), 100)
        report("Then the blocks below that", median(rest))
        report("Turn to another of its kind, all of it", median(others), 50)
        report("Edit a field that 30 others follow: saved and repainted", median(edits), 16)
        window.close()


if __name__ == "__main__":
    main()
