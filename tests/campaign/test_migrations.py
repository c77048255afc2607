"""A made-up next format. The present one is taken to have lacked `chronicle_die.counts`, and had `orx_orc.spare`."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from orxdesk.actions.check import faults, faults_of_file, open_playable
from orxdesk.campaign import backups, connections, file, history, migrations
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.file import FORMAT_VERSION, FileProblem
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk_ui.registry import REGISTRY
from tests.harms import run_sql
from tests.playing import Player, contents

REVISION = """
import os
from alembic import op
from orxdesk.campaign.migrations.operations import apply_schema

revision, down_revision = "{new}", "{old}"

def upgrade():
    apply_schema({sql!r}, {{"chronicle_die.counts": 1}})
    {then}
"""


def as_it_was(change):
    def row(values):
        if values is not None and change.table == "orx_orc" and None in (change.before, change.after):
            return values | {"spare": 7}
        if values is not None and change.table == "chronicle_die":
            return {column: value for column, value in values.items() if column != "counts"}
        return values

    return change._replace(before=row(change.before), after=row(change.after))


@pytest.fixture(scope="module")
def sample(sample_file, tmp_path_factory):
    """A full campaign in the older format, its rows, the highest id that it has ever given, and the revision's SQL."""
    with Campaign(shutil.copy(sample_file, tmp_path_factory.mktemp("old") / "Old.orxdesk"), REGISTRY) as campaign:
        last_id = Player(campaign)("orx.random")["id"]
        Player(campaign)("undo")
        run_sql(campaign.path, "UPDATE chronicle_die SET counts = 1")
        rows = contents(campaign)
    with closing(sqlite3.connect(campaign.path)) as db, db:
        made = "SELECT sql FROM sqlite_master WHERE tbl_name IN ('entity', 'orx_orc', 'chronicle_die') AND sql NOT NULL"
        sql = "".join(f"{statement};\n" for (statement,) in db.execute(f"{made} ORDER BY type DESC"))
        db.execute("ALTER TABLE orx_orc ADD spare DEFAULT 7")
        db.execute("CREATE TABLE dice AS SELECT entry_id, position, sides, face, colour, against FROM chronicle_die")
        db.execute("DROP TABLE chronicle_die")
        db.execute("ALTER TABLE dice RENAME TO chronicle_die")
        for step_id, packed in db.execute("SELECT id, changes FROM step WHERE changes NOT NULL").fetchall():
            older = history.pack([as_it_was(change) for change in history.unpack(packed)])
            db.execute("UPDATE step SET changes = ? WHERE id = ?", (older, step_id))
    run_sql(campaign.path, "VACUUM")  # A rollback does not restore the bytes of free pages.
    return campaign.path, rows, last_id, sql


@pytest.fixture
def old(sample, tmp_path):
    (tmp_path / "home").mkdir()
    return shutil.copy(sample[0], tmp_path / "home" / "Old.orxdesk")


@pytest.fixture
def revise(sample, tmp_path, monkeypatch):
    def add_revision(then="pass"):
        folder = shutil.copytree(migrations.FOLDER, tmp_path / "migrations")
        revision = REVISION.format(old=FORMAT_VERSION, new=FORMAT_VERSION + 1, sql=sample[3], then=then)
        (folder / "versions" / "made_up.py").write_text(revision)
        monkeypatch.setattr(migrations, "FOLDER", folder)
        monkeypatch.setattr(file, "FORMAT_VERSION", FORMAT_VERSION + 1)
        return folder

    return add_revision


def test_opening_backs_up_and_migrates_loses_no_row_and_keeps_every_step_undoable(sample, old, revise):
    revise()
    _, rows, last_id, _ = sample
    with open_playable(old, REGISTRY) as campaign:
        do = Player(campaign)
        assert (contents(campaign), faults(campaign)) == (rows, [])
        newest = do("history")["items"][-1]["id"]
        assert do("orx.random")["id"] > last_id
        do("history.back", step=0)
        assert contents(campaign)["entity"] == []
        do("history.back", step=newest)
        assert contents(campaign) == rows
    (backup,) = backups.of_campaign(old)
    with connections.reading(backup.path) as db:
        assert (backup.card.reason, file.format_of(db)) == (backups.Reason.MIGRATION, FORMAT_VERSION)


def test_checking_an_older_file_changes_nothing(old, revise):
    revise()
    before = old.read_bytes()
    assert faults_of_file(old, REGISTRY) == []
    assert (old.read_bytes(), backups.of_campaign(old)) == (before, [])


@pytest.mark.parametrize(
    ("then", "error"),
    [
        ("1 / 0", ZeroDivisionError),
        ("op.execute('DROP TABLE orx_loot')", FileProblem),
        ("op.execute('DELETE FROM chronicle')", FileProblem),
        ("op.execute('DELETE FROM orx_stat')", FileProblem),
    ],
)
def test_a_migration_that_fails_or_spoils_the_campaign_leaves_the_old_file_as_it_was(old, revise, then, error):
    revise(then)
    before = old.read_bytes()
    with pytest.raises(error):
        open_playable(old, REGISTRY)
    assert (old.read_bytes(), list(old.parent.iterdir())) == (before, [old])


def test_there_is_no_migration_without_a_backup(old, revise, monkeypatch):
    revise()
    monkeypatch.setenv("ORXDESK_DATA", str(old / "inside a file"))
    before = old.read_bytes()
    with pytest.raises(FileProblem, match="No backup could be made"):
        open_playable(old, REGISTRY)
    assert old.read_bytes() == before


def test_a_migration_that_is_killed_leaves_the_old_file_whole(old, revise):
    spill = "op.execute('PRAGMA cache_size = 1'); op.execute('UPDATE entity SET notes = hex(zeroblob(9999))')"
    folder, before = revise(f"{spill}; os._exit(9)"), old.read_bytes()
    script = f"""if True:
        from pathlib import Path
        from orxdesk.actions.check import open_playable
        from orxdesk.campaign import connections, file, migrations
        from orxdesk.registry import REGISTRY
        file.FORMAT_VERSION, migrations.FOLDER = {FORMAT_VERSION + 1}, Path({os.fspath(folder)!r})
        open_playable(Path({os.fspath(old)!r}), REGISTRY)
    """
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 9
    assert old.read_bytes() != before
    with connections.reading(old) as db:
        assert file.format_of(db) == FORMAT_VERSION
    assert (old.read_bytes(), list(old.parent.iterdir())) == (before, [old])


def test_the_revisions_put_only_a_key_for_forms_in_empty_tables():
    """Salvage and the JSON import fill these, so a row such as `realm.fog` would overrule the campaign's own."""
    with migrations.empty_database(FORMAT_VERSION) as db:
        assert [table.name for table in all_tables().values() if db.execute(table.select()).first()] == ["form_key"]
