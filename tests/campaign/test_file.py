import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing

import pytest

from orxdesk.actions.check import faults, open_playable
from orxdesk.campaign import connections, early_check, file, migrations
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.file import FileProblem
from orxdesk_ui.registry import REGISTRY
from tests.harms import run_sql
from tests.orx_party import make_party
from tests.playing import Player

STRANGE_STEP = b'[["songs", {"id": 1}, null, {}]]'


def foreign_database(path):
    path.unlink()
    run_sql(path, "PRAGMA journal_mode = WAL; CREATE TABLE songs (title)")


def scribble(path):
    data = bytearray(path.read_bytes())
    data[4096:20_000] = b"\xff" * (20_000 - 4096)
    path.write_bytes(data)


HARMS = {
    "is empty": lambda path: path.write_bytes(b""),
    "is not an orxdesk": lambda path: path.write_text("Dear diary"),
    "not an orxdesk campaign": foreign_database,
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:50]),
    "is damaged": lambda path: path.write_bytes(path.read_bytes()[:30_000]),
    "it is cut short": lambda path: path.write_bytes(path.read_bytes()[:-10]),
    "what format": lambda path: run_sql(path, "PRAGMA user_version = 0"),
    "views that": lambda path: run_sql(path, "CREATE VIEW spy AS SELECT 1"),
    "damaged": scribble,
    "newer orxdesk": lambda path: run_sql(path, "PRAGMA user_version = 99"),
    "triggers or views": lambda path: run_sql(path, "CREATE TRIGGER t AFTER INSERT ON entity BEGIN SELECT 1; END"),
    "orx.ties": lambda path: run_sql(path, "INSERT INTO option VALUES ('orx.ties', 'oops')"),
    "missing or altered": lambda path: run_sql(path, "DROP TABLE orx_loot"),
}


@pytest.mark.parametrize("message", HARMS)
def test_a_bad_file_is_named_for_what_it_is_and_left_untouched(tmp_path, message):
    path = tmp_path / "bad.orxdesk"
    Campaign.create(path, REGISTRY).close()
    HARMS[message](path)
    before = path.read_bytes()
    early_check.begin(path).join()
    with pytest.raises(FileProblem, match=message):
        open_playable(path, REGISTRY)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("since", [False, True])
def test_a_check_made_ahead_stands_for_one_opening_of_the_file_as_it_was(campaign, since):
    early_check.begin(campaign.path).join()
    if since:
        run_sql(campaign.path, "UPDATE campaign SET title = zeroblob(90000)")
    statements = []
    with connections.reading(campaign.path) as db:
        file.driver(db).set_trace_callback(statements.append)
        connections.check_integrity(campaign.path, db)
        connections.check_integrity(campaign.path, db)
    assert statements.count("PRAGMA quick_check(1)") == (2 if since else 1)


def test_opening_never_makes_a_file_and_making_never_overwrites(tmp_path, campaign):
    with pytest.raises(FileProblem, match="does not exist"):
        Campaign(tmp_path / "missing.orxdesk", REGISTRY)
    with pytest.raises(FileProblem, match="already exists"):
        Campaign.create(campaign.path, REGISTRY)
    assert list(tmp_path.iterdir()) == [campaign.path]


def test_a_locked_file_refuses_plainly_and_works_again_afterwards(tmp_path, monkeypatch):
    monkeypatch.setattr(file, "_BUSY_SECONDS", 0)
    with (
        Campaign.create(tmp_path / "c.orxdesk", REGISTRY) as campaign,
        closing(sqlite3.connect(campaign.path)) as other,
    ):
        do = Player(campaign)
        other.executescript("BEGIN; SELECT * FROM entity")
        assert "Another program is using" in do.refused("orx.random")
        other.rollback()
        assert do("orx.random")["id"] == 1


@pytest.mark.parametrize(
    ("sql", "fault"),
    [
        ("DELETE FROM entity WHERE name = 'Mog'", "points to a row"),
        ("DELETE FROM orx_stat WHERE stat = 'grok'", "what ORX needs is missing"),
        ("UPDATE entity SET kind = 'elf'", "unknown kind"),
        ("INSERT INTO option VALUES ('orx.cripple_on', '9')", "orx.cripple_on"),
        ("DELETE FROM step WHERE id = 2", "record of step 3"),
        ("UPDATE step SET changes = x'00'", "record of step 1"),
        (f"UPDATE step SET changes = x'{zlib.compress(STRANGE_STEP).hex()}'", "record of step 2"),
        ("PRAGMA ignore_check_constraints = ON; UPDATE orx_orc SET fate = -1", "CHECK constraint"),
    ],
)
def test_check_finds_what_is_wrong(campaign, do, sql, fault):
    make_party(do)
    assert faults(campaign) == []
    run_sql(campaign.path, sql)
    assert any(fault in found for found in faults(campaign))


def test_the_revisions_lead_to_the_schema_of_a_new_file(tmp_path, campaign):
    """If this fails after a change of tables, run packaging/write_revision.py: see docs/file-format.md."""

    def schema(db):
        rows = db.exec_driver_sql("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL")
        return {name: sql.split() for name, sql in rows}, db.exec_driver_sql("PRAGMA user_version").scalar()

    (tmp_path / "migrated").touch()
    migrated = connections.connect(tmp_path / "migrated")
    try:
        migrations.upgrade(migrated, file.FORMAT_VERSION)
        with campaign.read() as db:
            assert schema(migrated) == schema(db)
    finally:
        migrated.close()


def test_a_commit_waits_until_the_file_and_its_folder_are_on_the_disk(campaign):
    program = """if True:
        import pathlib, sys
        from orxdesk.campaign.connections import open_checked
        print(open_checked(pathlib.Path(sys.argv[1])).exec_driver_sql("PRAGMA synchronous").scalar())
    """
    extra = "3"
    assert subprocess.check_output([sys.executable, "-c", program, campaign.path], text=True).strip() == extra
