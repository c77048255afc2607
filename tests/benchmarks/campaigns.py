"""The usual campaign and the one ten times that, built by playing them and kept in the user's cache folder."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path
from sqlalchemy.schema import CreateIndex, CreateTable

from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.notes import storage
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.values import replace
from orxdesk_ui.registry import REGISTRY
from tests.benchmarks.search import journal
from tests.playing import Player

SCALES = {"usual": 1, "large": 10}
SECRET_PARAGRAPH = "\n\n> [!secret]\n> The miller is a heron.\n"
ONLY = "ORXDESK_BENCHMARK_SIZE"


def sizes():
    return [os.environ[ONLY]] if ONLY in os.environ else list(SCALES)


def each_in_a_new_process():
    """As `sizes`, for a benchmark that one campaign would warm up for the next: it runs itself again for each."""
    if ONLY in os.environ:
        return sizes()
    for size in SCALES:
        subprocess.run(sys.orig_argv, executable=sys.executable, env=os.environ | {ONLY: size}, check=True)
    return []


def cached(size):
    """Never write to this one. It is built again when the schema or the recipe has changed."""
    folder = Path(os.environ.get("ORXDESK_BENCHMARKS") or user_cache_path("orxdesk-benchmarks"))
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{size}-{_fingerprint()}.orxdesk"
    with path.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not path.exists():
            print(f"Building {path}", flush=True)
            wall, cpu = time.perf_counter(), time.process_time()
            draft = path.with_suffix(".draft")
            draft.unlink(missing_ok=True)
            with Campaign.create(draft, REGISTRY, size.title()) as campaign:
                play(campaign, SCALES[size])
            draft.rename(path)
            wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
            print(f"That took {wall:.0f} s ({cpu:.0f} s of CPU) for {path.stat().st_size / 1e6:.0f} MB", flush=True)
    return path


@contextmanager
def copy_of(size):
    """A copy to play in. It lies beside the original, because a temporary folder may not be on a disk."""
    original = cached(size)
    with tempfile.TemporaryDirectory(dir=original.parent) as folder:
        copy = Path(shutil.copy(original, Path(folder, f"{size.title()}.orxdesk")))
        with copy.open("rb+") as written:
            os.fsync(written.fileno())  # Or the first commit would pay for it.
        yield copy


def _fingerprint():
    tables = all_tables().values()
    schema = [*(str(CreateTable(t)) for t in tables), *(str(CreateIndex(i)) for t in tables for i in t.indexes)]
    return hashlib.sha256(repr([RECIPE, *sorted(schema)]).encode()).hexdigest()[:10]


RECIPE = 2
"""Raise this when what follows changes, or the meaning of what is stored."""


def play(campaign, scale):
    """At a scale of 1: 30 characters, 50 domains, 1,000 notes, 10 years, a stud, 10 tables and 3 adventures."""
    do = Player(campaign)
    do("realm.generate", domains=50 * scale, sides=4, seed=1)
    domains = [item["id"] for item in do("list", kind="domain")["items"]]
    years = 10 * scale
    for year in range(years):
        if year % 5 == 0:
            _found_a_house(do, year // 5, domains[year // 5])
        if year == years - 10:
            for n in range(scale):
                _found_a_stud(do, n)
        if year == years - 5:
            do("options", values={"realm.living": True})
        for _ in range(4):
            for n in range(3):
                do("roll", notation="2d6")
                do(
                    "chronicle.add",
                    text="Rain, and a rider from the coast.",
                    about=[domains[(year + n) % len(domains)]],
                )
            do("season.end")
    for domain in domains[5::10]:
        do("set", name=domain, values={"secret": True})
    _write(campaign, 1000 * scale)
    _prepare(do, scale)
    _set_the_boards(do, 6 * scale, scale)
    _invent(do, scale)


def _found_a_house(do, n, seat):
    founder, consort = f"Founder {n}", f"Consort {n}"
    do("osr.create", name=founder, age=45)
    do("afg.create", name=consort, age=42, spouses=[founder])
    for child in range(3):
        do("osr.create", name=f"Child {n}-{child}", age=20 - 3 * child, parents=[founder, consort])
    do("afg.create", name=f"Grandchild {n}", age=0, parents=[f"Child {n}-0"])
    do("set", name=f"Child {n}-2", values={"secret": True})
    do("set", name=seat, values={"ruler": founder})


def _found_a_stud(do, n):
    breeder = f"Breeder {n}"
    do("options", values={"horse.retiring_age": 20})
    do("odd.create", name=breeder, str=10, dex=10, wil=10, hp=3)
    do("horse.create", name=f"Stallion {n}", type="courser", sex="stallion", hits=10, breeder=breeder)
    for mare in range(7):
        do("horse.create", name=f"Mare {n}-{mare}", type="courser", sex="mare", hits=10, breeder=breeder)
    do("horse.pair_all")
    do("horse.orders", breeder=breeder, aids=True, sells=True, buys="courser")


def _write(campaign, count):
    new = [
        replace(note, secret=n % 10 == 1, text=note.text + SECRET_PARAGRAPH * (n % 10 == 2))
        for n, note in enumerate(journal(count, 200))
    ]
    for start in range(0, count, 100):
        with campaign.edit("Import") as step:
            storage.create_notes(step.db, new[start : start + 100])


def _prepare(do, scale):
    for n in range(10 * scale):
        do("table.create", name=f"Table {n}", text="\n".join(f"{k} A stranger with 2d6 dogs" for k in range(1, 21)))
    for _ in range(3 * scale):
        do("night.random", game="orx")


def _invent(do, scale):
    """What a GM adds to the games: players, fields, a game, people with relations, clocks and a group."""
    for n in range(4):
        do("player.create", name=f"Player {n}", plays=[f"Orc {n}", f"Explorer {n}"])
    do("reveal", name="Child 0-2", to=["Player 0"])
    do("field.add", kind="orc", key="renown", type="number")
    do("game.add", key="heists")
    do("kind.add", game="heists", key="thief")
    for key, kind in (("wits", "number"), ("stress", "gauge"), ("loot", "list")):
        do("field.add", kind="thief", key=key, type=kind)
    for n in range(2 * scale):
        do("character.create", name=f"Thief {n}", kind="thief")
        do("faction.create", name=f"Guild {n}")
        do("clock.create", name=f"Scheme {n}", segments=6, owner=f"Guild {n}")
        for member in range(10):
            do("person.create", name=f"Burgher {n}-{member}", secret=not member)
            do("relation.set", a=f"Burgher {n}-{member}", b=f"Guild {n}", label="belongs to")
    do("group.create", name="The crew", members=["Thief 0", "Thief 1"])


def _set_the_boards(do, each, breeders):
    """There are `each` characters of each game, and five of them are at its table."""
    stats = {"brute": "d10", "nasty": "d8", "grok": "d6", "descriptors": ["Hook", "Loud", "Lucky Boot"]}
    for n in range(each):
        do("orx.create", name=f"Orc {n}", **stats)
        do("torg.create", name=f"Knight {n}", template="Storm Chaser", side="villains" if n in (3, 4) else "heroes")
    for n in range(each - breeders):
        do("odd.create", name=f"Explorer {n}", str=12, dex=12, wil=12, hp=6, weapons=["mace (d6)"], gear=["Lantern"])
    do("orx.session.start", orcs=[f"Orc {n}" for n in range(5)])
    do("orx.scene.start", title="The mill")
    do("odd.encounter.start", title="The sluice")
    do("odd.encounter.add", text="Silt Hound: 3 HP, STR 8, DEX 13, WIL 5, bite (d6)", count=4)
    do("torg.adventure.start", title="The lighthouse")
    do("torg.scene.start", title="The lantern room")
    for n in range(5, each):
        do("torg.scene.attend", name=f"Knight {n}", present=False)
    for name in [*(f"Explorer {n}" for n in range(5, each - breeders)), *(f"Breeder {n}" for n in range(breeders))]:
        do("odd.place", name=name)
