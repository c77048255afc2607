import sqlite3
from contextlib import closing

import pytest

from orxdesk.campaign import entities, file, settings


def title(campaign):
    with campaign.read() as db:
        assert campaign.busy
        return settings.title(db)


def is_locked(path):
    with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as other:
        try:
            other.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            return True
    return False


def test_reads_share_one_transaction_that_ends_with_the_block(campaign):
    begun = []
    with campaign.read() as db:
        driver = file.driver(db)
    title(campaign)
    driver.set_trace_callback(lambda sql: begun.extend([sql] * (sql == "BEGIN")))
    with campaign.shared_read():
        assert title(campaign) == title(campaign)
        assert (campaign.busy, is_locked(campaign.path)) == (False, True)
    assert (begun, campaign.busy, is_locked(campaign.path)) == (["BEGIN"], False, False)


def test_a_change_ends_a_shared_read_and_is_seen_after_it(campaign, do):
    with campaign.shared_read():
        title(campaign)
        do("note.create", name="The mill")
        assert not is_locked(campaign.path)
        assert do.show("The mill")["name"] == "The mill"
        campaign.undo()
    assert do("list", kind="note")["items"] == []


def test_a_change_is_still_refused_inside_one_of_its_reads(campaign):
    with campaign.shared_read(), campaign.read(), pytest.raises(RuntimeError), campaign.edit("Too soon"):
        pass


def test_other_writers_are_looked_for_once_in_each_read(campaign, do):
    do("note.create", name="The mill")
    ran = []
    with campaign.read() as db:
        file.driver(db).set_trace_callback(ran.append)
        kinds = [entities.kinds_in_use(db) for _ in range(3)]
        assert (kinds, ran.count("PRAGMA data_version")) == ([{"note"}] * 3, 1)
        assert is_locked(campaign.path)
        assert not entities.secret_ids(db)
    with closing(sqlite3.connect(campaign.path)) as other, other:
        other.execute("UPDATE entity SET secret = 1")
    with campaign.read() as db:
        assert entities.secret_ids(db)
