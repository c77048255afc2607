"""Salvage."""

import base64
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from orxdesk.actions.check import open_playable
from orxdesk.actions.salvage import salvage
from orxdesk.campaign import damaged_file
from orxdesk.campaign.notes.storage import NewNote, create_notes
from orxdesk.campaign.schema import calendar, core, notes
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.refusal import Refusal
from orxdesk_ui.entry import main
from orxdesk_ui.registry import REGISTRY
from tests.campaign.formats import HERE
from tests.harms import page_of, run_sql, wipe
from tests.orx_party import make_party
from tests.pictures import picture_file
from tests.playing import Player, contents, contents_of
from tests.secrets import everything_players_get


@pytest.fixture
def damaged(campaign, do, tmp_path):
    make_party(do)
    do("set", name="Mog", values={"notes": "Owes [[Gash]] a hat."})
    do("realm.create", name="Holt", type="county", side="Crown")
    return shutil.copy(campaign.path, tmp_path / "damaged.orxdesk")


def salvaged(damaged):
    before = damaged.read_bytes()
    result = salvage(damaged, damaged.with_name("new.orxdesk"), REGISTRY)
    assert damaged.read_bytes() == before
    return result


@pytest.mark.parametrize(
    "harm",
    [
        lambda path: path.write_bytes(bytes(100) + path.read_bytes()[100:]),
        lambda path: wipe(path, 1),
        lambda path: wipe(path, page_of(path, "step")),
        lambda path: run_sql(path, "CREATE TRIGGER t AFTER INSERT ON entity BEGIN DELETE FROM entity; END"),
    ],
    ids=["header", "list of tables", "history", "trigger"],
)
def test_salvage_loses_no_row_that_can_still_be_read(campaign, damaged, harm):
    harm(damaged)
    result = salvaged(damaged)
    assert (contents_of(result.path), result.faults, result.whole) == (contents(campaign), [], True)
    with open_playable(result.path, REGISTRY) as copy:
        assert Player(copy)("search", text="hat")["items"][0]["name"] == "Mog"


def test_a_character_whose_values_are_lost_lives_on_as_a_note_and_costs_no_other(damaged):
    run_sql(damaged, "DELETE FROM orx_stat WHERE orc_id = (SELECT id FROM entity WHERE name = 'Mog')")
    result = salvaged(damaged)
    assert (result.as_notes, result.kinds, result.faults) == (
        ["Mog"],
        {"orc": 2, "note": 2, "domain": 1, "side": 1},
        [],
    )
    with open_playable(result.path, REGISTRY) as copy:
        assert Player(copy).show("Mog")["notes"] == "Owes [[Gash]] a hat."
        left_over = Player(copy).show("Rows that no longer fit")
        assert (left_over["secret"], "`orx_descriptor` orc_id: Mog" in left_over["notes"]) == (True, True)


def test_salvage_owns_up_to_lines_that_it_had_to_replace(damaged):
    run_sql(damaged, "DELETE FROM chronicle")
    assert not salvaged(damaged).whole


@pytest.mark.parametrize(("indexes", "secret"), [((), False), (("ix_entity_secret", "ix_entity_name_key"), True)])
def test_a_lost_name_is_found_in_the_indexes_or_the_chronicle(damaged, indexes, secret):
    run_sql(damaged, "DELETE FROM step")
    for page in [page_of(damaged, name) for name in ("entity", *indexes)]:
        wipe(damaged, page)
    result = salvaged(damaged)
    with open_playable(result.path, REGISTRY) as copy:
        orc = Player(copy).show(1)
    assert (orc["name"], orc["stats"]["brute"], orc["secret"], result.whole) == ("Gash", "d10", secret, False)


def test_salvage_reads_past_a_bad_page_and_up_to_a_cut(campaign, do, tmp_path):
    with campaign.edit("Notes") as step:
        create_notes(step.db, [NewNote(name=f"Note {n}", text=f"<{n}>" + "x" * 900) for n in range(100)])
    data, path = campaign.path.read_bytes(), tmp_path / "damaged.orxdesk"
    path.write_bytes(data[: data.index(b"<90>")])
    wipe(path, data.index(b"<40>") // 4096 + 1)
    with open_playable(salvaged(path).path, REGISTRY) as copy:
        notes = [Player(copy).show(item["id"])["notes"] for item in Player(copy)("list", kind="note")["items"]]
    assert len([text for text in notes if len(text) > 900]) >= 82


def test_a_file_with_nothing_in_it_gives_no_campaign(tmp_path):
    (tmp_path / "diary").write_text("Dear diary")
    with pytest.raises(Refusal, match="Nothing could be read"):
        salvage(tmp_path / "diary", tmp_path / "new.orxdesk", REGISTRY)
    assert list(tmp_path.iterdir()) == [tmp_path / "diary"]


@pytest.mark.parametrize(("secret", "harm"), [(False, "SELECT 1"), (True, "DELETE FROM sqlite_sequence")])
def test_a_salvaged_campaign_does_not_give_an_id_out_again(campaign, do, tmp_path, secret, harm):
    make_party(do)
    spent = do("note.create", name="Plot", secret=secret)["id"]
    do("delete", name="Plot")
    run_sql(damaged := shutil.copy(campaign.path, tmp_path / "damaged.orxdesk"), harm)
    with open_playable(salvaged(damaged).path, REGISTRY) as copy:
        assert Player(copy)("note.create", name="Handout")["id"] == spent + 1


def test_salvage_does_not_reveal_what_a_secret_side_hid(campaign, do, tmp_path):
    do("realm.create", name="Holt", type="county", side="Crown")
    do("set", name="Crown", values={"secret": True})
    run_sql(damaged := shutil.copy(campaign.path, tmp_path / "damaged.orxdesk"), "DELETE FROM realm_domain")
    with open_playable(salvaged(damaged).path, REGISTRY) as copy:
        assert Player(copy).show("Holt")["kind"] == "note"
        assert "Holt" not in everything_players_get(copy)


def test_salvage_can_tell_whose_every_table_is():
    owned = [
        *core.TABLES,
        *notes.TABLES,
        *calendar.TABLES,
        *(table for each in REGISTRY.features for table in each.tables),
    ]
    assert sorted(table.name for table in owned) == sorted(all_tables())


PAGE = 4096


def rows_of(path):
    """By table, as SQLite itself reads them."""
    with closing(sqlite3.connect(path)) as db:
        names = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        wanted = (name for name in names if not name.startswith("search_"))
        return {name: dict(enumerate_rows(db, name)) for name in wanted}


def enumerate_rows(db, table):
    return ((row[0], row[1:]) for row in db.execute(f'SELECT rowid, * FROM "{table}"'))


def rows_on_pages(path):
    """By page, the table and rowids that it holds a part of, going by SQLite's own `dbstat`."""
    rows, held, taken = rows_of(path), {}, {}
    with closing(sqlite3.connect(path)) as db:
        if ("ENABLE_DBSTAT_VTAB",) not in db.execute("PRAGMA compile_options"):
            pytest.skip("This SQLite cannot list its pages")
        for table, where, page, kind, count in db.execute("SELECT name, path, pageno, pagetype, ncell FROM dbstat"):
            if table in rows and kind == "leaf":
                first = taken.get(table, 0)
                taken[table], on_leaf = first + count, sorted(rows[table])[first : first + count]
                held[page] = table, on_leaf
            elif table in rows and kind == "overflow":
                held[page] = table, [on_leaf[int(where.rpartition("/")[2].partition("+")[0], 16)]]
    return held


def zeroed(source, target, *pages):
    data = bytearray(source.read_bytes())
    for page in pages:
        data[(page - 1) * PAGE : page * PAGE] = bytes(PAGE)
    target.write_bytes(data)
    return target


@pytest.fixture(scope="module")
def long_played(sample_file, tmp_path_factory):
    """The sample, with a picture, a note over several pages, and free pages that still hold deleted rows."""
    path = Path(shutil.copy(sample_file, tmp_path_factory.mktemp("long") / "Long.orxdesk"))
    with open_playable(path, REGISTRY) as campaign:
        with campaign.read() as db:
            db.exec_driver_sql("PRAGMA secure_delete = OFF")
        do = Player(campaign)
        do("note.create", name="Saga", text="".join(f"Verse {n}. " for n in range(1500)) + "%% Zorblat %% The end.")
        do("portrait", name="Saga", picture=base64.b64encode(picture_file("PNG", (20, 20))).decode())
        spy = do("orx.random", seed=1)["id"]
        do("set", name=spy, values={"name": "Lord Quixby", "secret": True})
        with campaign.edit("Drafts") as step:
            drafts = create_notes(step.db, [NewNote(name=f"Draft {n}", text="stale " * 150) for n in range(24)])
        for draft in drafts:
            do("delete", name=draft.id)
    return path


@pytest.fixture(scope="module")
def without_history(long_played):
    path = Path(shutil.copy(long_played, long_played.with_name("Bare.orxdesk")))
    run_sql(path, "PRAGMA secure_delete = OFF; DELETE FROM step")
    return path


def test_with_each_page_zeroed_in_turn_salvage_loses_only_that_pages_rows(without_history, tmp_path):
    """History would make good any loss, so there is none. Pages that leave the same remains are salvaged once."""
    rows, held = rows_of(without_history), rows_on_pages(without_history)
    salvaged_already = []
    for page in range(1, without_history.stat().st_size // PAGE + 1):
        table, rowids = held.get(page, (None, []))
        # Most pages hold no rows, but an index or an empty table, and a sample of those will do.
        if not rowids and page % 8 != 1:
            continue
        damaged = zeroed(without_history, tmp_path / "damaged", page)
        remains = damaged_file.read(damaged)
        for name, before in rows.items():
            found = {tuple(row[column] for column in columns_of(name)) for row in remains.rows[name]}
            spared = {row for rowid, row in before.items() if name != table or rowid not in rowids}
            assert spared <= found, (page, name)
            assert found <= {*before.values()} or (name == table == "entity"), (page, name)
        if (loss := (table, bool(rowids))) in salvaged_already or (table not in WORTH_A_FULL_RUN and rowids):
            continue
        if table is None or rowids:
            salvaged_already.append(loss)
            with open_playable(salvage(damaged, tmp_path / f"{page}.orxdesk", REGISTRY).path, REGISTRY) as copy:
                assert "Quixby" not in everything_players_get(copy), page
            after = rows_of(tmp_path / f"{page}.orxdesk")
            assert rows["entity"].keys() <= after["entity"].keys(), page
            for name in ("chronicle", "chronicle_die", "chronicle_mention", "entity_tag"):
                spared = [rowid for rowid in rows[name] if name != table or rowid not in rowids]
                assert len(after[name]) >= len(spared), (page, name)


WORTH_A_FULL_RUN = ("campaign", "entity", "chronicle", "chronicle_mention", "note", "orx_orc", "picture", "realm_side")


def columns_of(table):
    return all_tables()[table].columns.keys() if table in all_tables() else ("name", "seq")


@pytest.mark.parametrize("table", ["entity", "chronicle_mention", "orx_orc", "realm_past"])
def test_history_makes_good_a_lost_page_and_can_still_be_undone(long_played, tmp_path, table):
    page = next(page for page, (name, _) in rows_on_pages(long_played).items() if name == table)
    result = salvage(zeroed(long_played, tmp_path / "damaged", page), tmp_path / "new.orxdesk", REGISTRY)
    assert (result.whole, result.has_history, result.faults) == (True, True, [])
    with open_playable(result.path, REGISTRY) as copy:
        assert contents(copy) == contents_of(long_played)
        Player(copy)("undo")
        assert Player(copy).show("Draft 23")["kind"] == "note"


def test_the_steps_after_a_lost_one_can_still_be_undone(long_played, tmp_path):
    page = next(page for page, (name, _) in rows_on_pages(long_played).items() if name == "step")
    result = salvage(zeroed(long_played, tmp_path / "damaged", page), tmp_path / "new.orxdesk", REGISTRY)
    assert (result.whole, result.has_history, result.faults) == (True, False, [])
    with open_playable(result.path, REGISTRY) as copy:
        Player(copy)("undo")
        assert Player(copy).show("Draft 23")["kind"] == "note"
        assert "sealed" in Player(copy).refused("history.back", step=0)


@pytest.mark.parametrize("also", ["header", "free list", "every other root"])
def test_free_pages_bring_back_nothing_that_was_deleted(without_history, tmp_path, also):
    assert b"Draft 1" in without_history.read_bytes()
    pages = {
        "header": [1],
        "free list": [int.from_bytes(without_history.read_bytes()[32:36])],
        "every other root": [page_of(without_history, name) for name in ("chronicle", "chronicle_mention")],
    }[also]
    damaged = zeroed(without_history, tmp_path / "damaged", page_of(without_history, "entity"), *pages)
    after, before = rows_of(salvage(damaged, tmp_path / "new.orxdesk", REGISTRY).path), rows_of(without_history)
    assert [row[:-1] for row in after["entity"].values()] == [row[:-1] for row in before["entity"].values()]
    assert all(after["entity"][rowid][-1] for rowid, row in before["entity"].items() if row[-1])
    assert after["chronicle"] == before["chronicle"]


def test_a_note_that_lost_its_middle_keeps_both_ends_and_becomes_secret(without_history, tmp_path):
    with closing(sqlite3.connect(without_history)) as db:
        (saga,) = db.execute("SELECT id FROM entity WHERE name = 'Saga'").fetchone()
    pages = [page for page, held in rows_on_pages(without_history).items() if held == ("entity", [saga])]
    result = salvage(zeroed(without_history, tmp_path / "damaged", pages[-2]), tmp_path / "new.orxdesk", REGISTRY)
    with open_playable(result.path, REGISTRY) as copy:
        note = Player(copy).show("Saga")
    assert (note["secret"], note["notes"][:8], note["notes"][-8:], result.whole) == (
        True,
        "Verse 0.",
        "The end.",
        False,
    )
    assert note["notes"].count("[…]") == 1


@pytest.mark.parametrize("seed", range(4))
def test_a_cut_file_with_noise_in_it_still_gives_a_campaign_that_opens(long_played, tmp_path, seed):
    chance = random.Random(seed)
    data = bytearray(long_played.read_bytes())
    del data[chance.randrange(len(data) * 2 // 3, len(data)) :]
    for _ in range(12):
        at = chance.randrange(len(data))
        data[at : at + 512] = chance.randbytes(512)
    (tmp_path / "damaged").write_bytes(data)
    with open_playable(salvage(tmp_path / "damaged", tmp_path / "new.orxdesk", REGISTRY).path, REGISTRY) as copy:
        assert "Quixby" not in everything_players_get(copy)


def test_the_command_salvages_a_file_of_the_first_format(tmp_path, capsys):
    run_sql(old := tmp_path / "old.orxdesk", (HERE / "1.sql").read_text(encoding="utf-8"))
    damaged, new = zeroed(old, tmp_path / "damaged", 1, page_of(old, "entity")), tmp_path / "new.orxdesk"
    assert main(["salvage", str(damaged), str(new)]) == 0
    assert "Nothing seems to be missing." in capsys.readouterr().out
    with open_playable(old, REGISTRY) as migrated:
        assert contents_of(new) == contents(migrated)
    assert main(["salvage", str(damaged), str(new)]) == 1
    assert "already exists" in capsys.readouterr().err
