"""A journal beside a campaign is played back only if it is that very file's."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from orxdesk.actions.check import faults, faults_of_file, open_playable
from orxdesk.actions.salvage import salvage
from orxdesk.campaign import backups, connections, early_check, file
from orxdesk.campaign.saving_copy import save_copy
from orxdesk_ui.entry import main
from orxdesk_ui.registry import REGISTRY
from tests.harms import page_of, wipe
from tests.orx_party import make_party
from tests.playing import Player, contents, contents_of

PAGE = 4096
JOURNAL_MAGIC = bytes.fromhex("d9d505f920a163d7")


def journal_between(before, after):
    """The journal that SQLite has on disk while it turns one file into the other."""
    records = b""
    for at in range(0, len(before), PAGE):
        if (page := before[at : at + PAGE]) != after[at : at + PAGE]:
            records += (at // PAGE + 1).to_bytes(4) + page + sum(page[PAGE - 200 : 0 : -200]).to_bytes(4)
    fields = (len(records) // (PAGE + 8), 0, len(before) // PAGE, 512, PAGE)
    return (JOURNAL_MAGIC + b"".join(each.to_bytes(4) for each in fields)).ljust(512, b"\0") + records


def crash_inside(path, sql):
    """Leaves the file and its journal as a kill would."""
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"PRAGMA cache_size = 1; BEGIN; {sql}")
        torn, journal = path.read_bytes(), file.journal_of(path).read_bytes()
    path.write_bytes(torn)
    file.journal_of(path).write_bytes(journal)


def played(path, *texts):
    with open_playable(path, REGISTRY) as campaign:
        for text in texts:
            Player(campaign)("set", name="Mog", values={"notes": text})
    return path.read_bytes()


@pytest.fixture
def path(campaign, do, tmp_path):
    make_party(do)
    (tmp_path / "home").mkdir()
    return Path(shutil.copy(campaign.path, tmp_path / "home" / "Saga.orxdesk"))


@pytest.fixture
def replaced(path):
    """A sound newer version, beside the journal of a crash in the one before."""
    newer = played(Path(shutil.copy(path, path.parent.parent / "newer")), "one", "two " * 3000)
    crash_inside(path, "UPDATE entity SET notes = hex(zeroblob(99999))")
    path.write_bytes(newer)
    return newer


OPENINGS = {
    "check": lambda path, out: main(["check", str(path)]),
    "play": lambda path, out: main(["play", str(path), os.devnull]),
    "export": lambda path, out: main(["export", str(path), str(out), "--as", "json"]),
    "glance": lambda path, out: connections.check_quickly(path),
    "copy": lambda path, out: save_copy(path, out, history=True),
    "backup": lambda path, out: backups.take(path, backups.Reason.PLAY) and 0,
    "restore from it": backups.restore_as,
    "by a link": lambda path, out: out.symlink_to(path) or main(["check", str(out)]),
}


@pytest.mark.parametrize("opening", OPENINGS)
def test_a_stray_journal_is_set_aside_and_the_file_is_untouched(path, replaced, tmp_path, opening):
    journal = file.journal_of(path).read_bytes()
    assert not OPENINGS[opening](path, tmp_path / "out")
    assert path.read_bytes() == replaced
    assert (path.parent / "Saga (stray journal).orxdesk-journal").read_bytes() == journal
    assert not file.journal_of(path).exists()


def test_the_early_check_leaves_a_file_with_a_journal_alone(path, replaced):
    early_check.begin(path).join()
    assert (path.read_bytes(), file.journal_of(path).exists(), early_check.has_passed(path)) == (replaced, True, False)


def test_salvage_leaves_a_stray_journal_out(path, replaced, tmp_path):
    result = salvage(path, tmp_path / "new.orxdesk", REGISTRY)
    assert (path.read_bytes(), file.journal_of(path).exists()) == (replaced, True)
    assert (result.whole, contents_of(result.path)) == (True, contents_of(path))


@pytest.mark.parametrize("later", [(), ("other",), ("other", "more")], ids=["older", "one step on", "two steps on"])
def test_a_stray_journal_that_would_give_a_sound_file_is_not_played_either(path, later):
    start, base = path.read_bytes(), played(path, "first")
    journal = journal_between(base, played(path, "mine"))
    path.write_bytes(base if later else start)
    theirs = played(path, *later)
    file.journal_of(path).write_bytes(journal)
    assert (faults_of_file(path, REGISTRY), path.read_bytes()) == ([], theirs)


def test_a_stray_journal_that_arrives_while_the_file_is_open_is_not_played(path):
    journal = journal_between(path.read_bytes(), played(path, "first"))
    with open_playable(path, REGISTRY) as campaign:
        Player(campaign)("set", name="Mog", values={"notes": "second"})
        file.journal_of(path).write_bytes(journal)
        assert (Player(campaign).show("Mog")["notes"], faults(campaign)) == ("second", [])


def test_a_stray_write_ahead_log_is_not_read(path):
    other = shutil.copy(path, path.parent.parent / "other")
    with closing(sqlite3.connect(other)) as db:
        db.executescript("PRAGMA journal_mode = WAL; DELETE FROM entity")
        shutil.copy(f"{other}-wal", f"{path}-wal")
    before = path.read_bytes()
    assert (faults_of_file(path, REGISTRY), path.read_bytes()) == ([], before)


def test_a_commit_that_is_cut_off_after_any_page_is_rolled_back(path):
    before, rows = played(path, "first"), contents_of(path)
    after = played(path, "second")
    changed = [at for at in range(0, len(after), PAGE) if before[at : at + PAGE] != after[at : at + PAGE]]
    # After a power cut, any one page may be the one that is missing.
    for written in [*(changed[:n] for n in range(len(changed))), *({*changed} - {at} for at in changed[1:])]:
        pages = ((after if at in written else before)[at : at + PAGE] for at in range(0, len(after), PAGE))
        path.write_bytes(b"".join(pages))
        file.journal_of(path).write_bytes(journal_between(before, after))
        with open_playable(path, REGISTRY) as campaign:
            assert (contents(campaign), list(path.parent.iterdir())) == (rows, [path])


def test_a_real_crash_is_rolled_back(path):
    before = path.read_bytes()
    crash_inside(path, "UPDATE entity SET notes = hex(zeroblob(99999))")
    assert (faults_of_file(path, REGISTRY), path.read_bytes(), list(path.parent.iterdir())) == ([], before, [path])


def test_a_file_that_is_damaged_either_way_is_left_as_it_is_with_its_journal(path, replaced):
    wipe(path, page_of(path.parent.parent / "newer", "orx_orc"))
    before = path.read_bytes(), file.journal_of(path).read_bytes()
    with pytest.raises(file.Damaged, match="left as it is"):
        open_playable(path, REGISTRY)
    assert (path.read_bytes(), file.journal_of(path).read_bytes()) == before


def test_the_journal_of_a_write_under_way_is_left_alone(path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript("BEGIN; UPDATE campaign SET title = 'Later'")
        connections.guard_against_journals(other := connections.connect(path))
        other.close()
        assert file.journal_of(path).exists()
