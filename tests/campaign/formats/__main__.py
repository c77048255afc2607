import json
import sqlite3
from contextlib import closing
from unittest.mock import patch

from orxdesk.actions.sample import create_sample
from orxdesk.campaign import migrations
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.file import APPLICATION_ID, FORMAT_VERSION, query
from orxdesk.exchange.export.formats import export
from orxdesk_ui.registry import REGISTRY
from tests.campaign.formats import HERE, told_by
from tests.long_runs import scratch_folder
from tests.long_runs.drawing import PNG
from tests.long_runs.tour import play_tour
from tests.playing import Player

MADE_AT = 1_800_000_000


def play_what_the_sample_lacks(do):
    do("options", values={"orx.keep_pool": True})
    do("note.create", name="Żółć 🐗", text="The ford is held. " * 20)
    do("set", name="Żółć 🐗", values={"notes": "The ford is held. " * 19 + "It is lost.", "tags": ["war"]})
    do("portrait", name="Żółć 🐗", picture=PNG)
    spy = do("orx.random", seed=1)["id"]
    do("set", name=spy, values={"secret": True})
    do("delete", name=spy)
    do("undo")
    do("redo")
    do("history.back", step=do("history")["items"][-4]["id"])
    do("undo")


with (
    patch("time.time", return_value=MADE_AT),
    scratch_folder() as folder,
    create_sample(folder / "Sample.orxdesk", REGISTRY) as campaign,
):
    play_tour(campaign)
    play_what_the_sample_lacks(Player(campaign))
    export(campaign, folder / "export.json", "json")
    with closing(sqlite3.connect(campaign.path)) as db:
        header = [f"PRAGMA application_id = {APPLICATION_ID};", f"PRAGMA user_version = {FORMAT_VERSION};"]
        dump = "\n".join([*header, *db.iterdump(), ""])
    shown = ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in told_by(campaign).items())
    for suffix, text in (
        ("sql", dump),
        ("json", (folder / "export.json").read_text(encoding="utf-8")),
        ("shown.json", f"{{\n{shown}\n}}\n"),
    ):
        (HERE / f"{FORMAT_VERSION}.{suffix}").write_text(text, encoding="utf-8", newline="\n")
    with Campaign.create(folder / "New.orxdesk", REGISTRY) as new, new.read() as db:
        roots = dict(query(db, "SELECT name, rootpage FROM sqlite_master"))
    beside_the_revision = migrations.FOLDER / "versions" / f"{FORMAT_VERSION}_roots.json"
    beside_the_revision.write_text(json.dumps(roots, indent=0) + "\n", encoding="utf-8", newline="\n")
