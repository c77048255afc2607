"""A loaded state is used again until its rows change, by whatever means."""

from contextlib import suppress

import pytest

from orxdesk.actions.script import parse
from orxdesk.actions.secrecy import as_players
from orxdesk.campaign import entities, file, history
from orxdesk.campaign.campaign import Amendable, Campaign
from orxdesk.campaign.query_cache import batch_cache, cached_by_id, cached_query
from orxdesk.features.families.actions import queries as lives
from orxdesk.features.prep import storage
from orxdesk.games.horse.actions import base as horse
from orxdesk.games.odd import storage as odd
from orxdesk.games.orx import storage as orx
from orxdesk.games.realm import storage as realm
from orxdesk.games.torg import storage as torg
from orxdesk.refusal import Refusal
from orxdesk_ui.registry import REGISTRY
from tests import cache_audit
from tests.playing import Player


@pytest.fixture
def gash(do):
    return do("orx.create", name="Gash", brute="d10", nasty="d8", grok="d6")["id"]


def read(campaign, load=orx.load):
    with campaign.read() as db:
        return load(db)


def test_a_change_to_other_tables_loads_nothing_again(campaign, do, gash):
    table = read(campaign)
    do("roll", notation="d6")
    assert read(campaign) is table


def test_a_load_of_names_outlasts_a_change_of_notes_and_no_other(campaign, do, gash):
    names = cached_query(lambda db: dict(entities.names(db, "orc")))
    whole = cached_query(lambda db: db.exec_driver_sql("SELECT * FROM entity").one().notes)
    before, _ = read(campaign, names), read(campaign, whole)
    do("set", name=gash, values={"notes": "Owes Mog a hat."})
    assert read(campaign, names) is before
    assert read(campaign, whole) == "Owes Mog a hat."
    do("set", name=gash, values={"name": "Mog"})
    assert read(campaign, names) == {gash: "Mog"}


@pytest.mark.parametrize("load", [odd.load, torg.load, realm.load, storage.load, horse.load, lives.load])
def test_every_game_s_state_is_kept(sample_copy, load):
    with Campaign(sample_copy, REGISTRY) as campaign:
        assert read(campaign, load) is read(campaign, load)


def test_changes_and_undo_are_seen(campaign, do, gash):
    read(campaign)
    do("orx.loot", orc="Gash", text="A hat")
    assert len(read(campaign).orcs[gash].loot) == 1
    do("undo")
    assert read(campaign).orcs[gash].loot == ()


def test_a_change_is_seen_inside_its_step_and_not_after_a_rollback(campaign, gash):
    read(campaign)
    with pytest.raises(Refusal), campaign.edit("Rename") as step:
        entities.update(step.db, gash, name="Mog")
        assert orx.load(step.db).orcs[gash].name == "Mog"
        raise Refusal("No.")
    assert read(campaign).orcs[gash].name == "Gash"


def test_another_program_s_change_is_seen_at_once(campaign, gash):
    read(campaign)
    with Campaign(campaign.path, REGISTRY) as other:
        parse({"do": "set", "name": gash, "values": {"name": "Mog"}}, REGISTRY).perform(other)
    assert read(campaign).orcs[gash].name == "Mog"


def test_a_load_rests_on_the_tables_of_the_kept_loads_within_it(campaign, do, gash):
    loot = cached_query(lambda db: len(orx.load(db).orcs[gash].loot))
    read(campaign)
    assert read(campaign, loot) == 0
    do("orx.loot", orc="Gash", text="A hat")
    assert read(campaign, loot) == 1


def test_what_is_read_from_a_table_with_no_log_is_not_kept(campaign, do):
    newest = cached_query(history.newest_id)
    before = read(campaign, newest)
    do("roll", notation="d6")
    assert read(campaign, newest) == before + 1


def test_one_domain_s_action_makes_no_other_piece_again(campaign, do):
    do("realm.generate", domains=6, sides=2, seed=1)
    before = read(campaign, realm.load)
    first, *others = before.domains
    do("realm.act", domain=first, action="fortify")
    after = read(campaign, realm.load)
    assert after.domains[first].fortification == before.domains[first].fortification + 1
    assert after.links is before.links and all(after.domains[key] is before.domains[key] for key in others)


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT count(*) FROM entity",
        "select count(*) from MAIN.Entity",
        "SELECT count(*) FROM (SELECT 1 AS id UNION SELECT 2) JOIN entity USING (id)",
    ],
)
def test_a_table_is_seen_however_it_is_read_and_though_the_statement_was_prepared_before(campaign, do, gash, sql):
    def count(db):
        return db.exec_driver_sql(sql).scalar()

    cached = cached_query(count)
    assert read(campaign, count) == read(campaign, cached) == 1
    do("orx.create", name="Mog", brute="d10", nasty="d8", grok="d6")
    assert read(campaign, cached) == 2


def test_the_last_entity_id_is_kept_until_an_entity_is_made(campaign, do, gash):
    last = cached_query(lambda db: db.exec_driver_sql("SELECT seq FROM sqlite_sequence WHERE name = 'entity'").all())
    assert read(campaign, last) is read(campaign, last)
    mog = do("orx.create", name="Mog", brute="d10", nasty="d8", grok="d6")["id"]
    assert read(campaign, last) == [(mog,)]


def test_a_load_outlasts_a_change_to_a_column_that_it_did_not_read(campaign, do):
    do("realm.generate", domains=6, sides=2, seed=1)
    forts = cached_query(lambda db: dict(file.query(db, "SELECT id, fortification FROM realm_domain")))
    first = min(before := read(campaign, forts))
    do("set", name=first, values={"trade_bonus": 3})
    assert read(campaign, forts) is before
    do("realm.act", domain=first, action="fortify")
    assert read(campaign, forts)[first] == before[first] + 1


def test_a_refusal_forgets_only_what_it_wrote(campaign, do, gash):
    table = read(campaign)
    with pytest.raises(Refusal):
        do("set", name=gash, values={"wings": 2})
    assert read(campaign) is table


@pytest.fixture
def asked():
    return []


@pytest.fixture
def names(asked):
    @cached_by_id
    def load(db, wanted):
        asked.append(wanted)
        return dict(file.query(db, f"SELECT id, name FROM entity WHERE id {wanted}"))

    return load


def test_a_load_by_id_reads_only_what_has_changed(campaign, do, gash, names, asked):
    mog = do("note.create", name="Mog")["id"]
    first = read(campaign, names)
    do("delete", name=gash)
    assert read(campaign, names) == {mog: "Mog"}
    do("undo")
    do("set", name=mog, values={"name": "Zog"})
    assert list(read(campaign, names).items()) == [(gash, "Gash"), (mog, "Zog")]
    assert first == {gash: "Gash", mog: "Mog"}
    assert asked[1:] == [f"IN ({gash})", f"IN ({gash}, {mog})"]


def test_a_load_by_id_forgets_a_change_that_is_rolled_back(campaign, gash, names):
    outer = cached_query(lambda db: list(names(db).values()))
    read(campaign, outer)
    with pytest.raises(Refusal), campaign.edit("Rename") as step:
        entities.update(step.db, gash, name="Mog")
        assert outer(step.db) == ["Mog"]
        raise Refusal("No.")
    assert read(campaign, outer) == ["Gash"]


def test_a_load_by_id_is_read_whole_when_another_that_it_called_changes(campaign, do, gash):
    @cached_by_id
    def shares(db, wanted):
        orcs = len(entities.names(db, "orc"))
        return dict(file.query(db, f"SELECT id, 1.0 / ? FROM entity WHERE id {wanted}", orcs))

    read(campaign, shares)
    mog = do("orx.create", name="Mog", brute="d10", nasty="d8", grok="d6")["id"]
    assert read(campaign, shares) == {gash: 0.5, mog: 0.5}


def test_a_batch_carries_on_after_another_that_began_inside_it(campaign, gash):
    with as_players(campaign) as db, batch_cache(db, {}):
        loaded = orx.load(db)
        with as_players(campaign) as same, batch_cache(same, {}):
            assert orx.load(same) is not loaded
        assert orx.load(db) is loaded


def test_the_audit_finds_a_load_by_id_that_rests_on_another_thing_s_rows(campaign, do, gash):
    @cached_by_id
    def targets(db, wanted):
        listing = f"SELECT a_id, name FROM relation JOIN entity ON id = b_id WHERE a_id {wanted}"
        return dict(file.query(db, listing))

    do("note.create", name="Hat")
    do("relation.set", a="Gash", b="Hat", label="wears")
    read(campaign, targets)
    assert cache_audit.stale_results(campaign) == []
    do("set", name="Hat", values={"name": "Helm"})
    assert cache_audit.stale_results(campaign) == [f"{__name__}.targets()"]


def test_caches_and_the_players_view_follow_secrets_through_undo_and_redo(campaign, do, gash):
    do("note.create", name="Blackhand", text="Gash owes Blackhand.")
    do("set", name="Gash", values={"notes": "Fears [[Blackhand]], or Redhand."})
    for name in ("Pia", "Quill"):
        do("player.create", name=name)
    steps = [
        ("set", {"name": "Blackhand", "values": {"secret": True}}),
        ("set", {"name": "Blackhand", "values": {"name": "Redhand"}}),
        ("reveal", {"name": "Redhand", "to": ["Pia", "Quill"]}),
        ("delete", {"name": "Redhand"}),
    ]
    for action, given in (*steps, *[("undo", {})] * len(steps), ("redo", {})):
        with as_players(campaign) as db:
            entities.get(db, gash)
        do(action, **given)
        assert (cache_audit.stale_results(campaign), cache_audit.stale_views(campaign)) == ([], [])


def test_caches_follow_an_amended_step_a_rollback_and_another_program(campaign, do, gash):
    mog = do("copy", name="Gash")["id"]

    def audit():
        assert (cache_audit.stale_results(campaign), cache_audit.stale_views(campaign)) == ([], [])
        read(campaign)
        with as_players(campaign) as db:
            orx.load(db)

    audit()
    typing = Amendable()
    for who, fate in ((gash, 3), (mog, 4)):
        with campaign.amending(typing):
            do("set", name=who, values={"fate": fate})
        audit()
    with suppress(Refusal), campaign.edit("Refused") as step:
        entities.delete(step.db, mog)
        assert mog not in orx.load(step.db).orcs
        raise Refusal("No.")
    audit()
    with Campaign(campaign.path, REGISTRY) as other:
        Player(other)("set", name="Gash", values={"secret": True})
    audit()
