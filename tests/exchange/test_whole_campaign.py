import base64
import json
import random
import shutil
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orxdesk.actions.check import faults
from orxdesk.campaign import entities
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.exchange.export.formats import export
from orxdesk.refusal import Refusal
from orxdesk_ui.registry import REGISTRY
from tests.exchange.carrying import bring, turned_away, two_campaigns
from tests.exchange.spoiling import mangled
from tests.orx_party import make_party
from tests.playing import Player, contents
from tests.random_play import random_action
from tests.secrets import PNG


@pytest.fixture
def empty(tmp_path):
    with Campaign.create(tmp_path / "Empty.orxdesk", REGISTRY) as created:
        yield created


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    with Campaign.create(tmp_path_factory.mktemp("original") / "Saga.orxdesk", REGISTRY) as created:
        make_party(do := Player(created))
        do("portrait", name="Gash", picture=base64.b64encode(PNG).decode())
        do("note.create", name="Plot", text="Of [[Gash]], Żółć and 🐗.")
        do("note.create", name="Gone")
        do("delete", name="Gone")
        export(created, created.path.with_suffix(".json"), "json")
        yield created


@pytest.fixture
def exported(original, tmp_path):
    shutil.copyfile(original.path.with_suffix(".json"), tmp_path / "out.json")
    return tmp_path / "out.json"


def test_no_table_is_left_out(exported):
    kept_back = {"step", "form_key"} | {name for name, table in all_tables().items() if table.info.get("derived")}
    assert json.loads(exported.read_bytes())["tables"].keys() == all_tables().keys() - kept_back


def test_the_sample_comes_back_whole_as_one_step(sample_file, empty, tmp_path):
    nothing = contents(empty)
    with Campaign(sample_file, REGISTRY) as sample:
        export(sample, tmp_path / "first.json", "json")
        bring(empty, tmp_path / "first.json")
        assert contents(empty) == contents(sample)
        assert Player(empty)("search", text="gash")["items"] == Player(sample)("search", text="gash")["items"] != []
    export(empty, tmp_path / "second.json", "json")
    assert (tmp_path / "first.json").read_bytes() == (tmp_path / "second.json").read_bytes()
    empty.undo()
    assert contents(empty) == nothing


@settings(max_examples=2)
@given(st.integers())
def test_any_campaign_comes_back_and_plays_on_alike(seed):
    with two_campaigns() as (folder, first, second):
        do, chance = Player(first), random.Random(seed)
        make_party(do)
        for _ in range(40):
            name, arguments = random_action(chance)
            with suppress(Refusal):
                do(name, **arguments)
        export(first, folder / "out.json", "json")
        bring(second, folder / "out.json")
        assert (contents(second), faults(second)) == (contents(first), [])
        assert Player(first)("note.create", name="Next") == Player(second)("note.create", name="Next")


def test_ids_of_deleted_things_stay_spent_and_pictures_travel(exported, empty):
    bring(empty, exported)
    assert Player(empty)("note.create", name="New")["id"] == Player(empty).show("Plot")["id"] + 2
    with empty.read() as db:
        assert entities.picture_data(db, entities.matching(db, "gash")[0].portrait) == PNG


def test_it_survives_being_saved_again_by_another_tool(exported, original, empty):
    exported.write_text(json.dumps(json.loads(exported.read_bytes()), indent=4, sort_keys=True), encoding="utf-16")
    bring(empty, exported)
    assert contents(empty) == contents(original)


def test_a_campaign_with_things_in_it_is_not_written_over(exported, original):
    assert "into an empty one" in turned_away(original, exported)


def test_an_edit_is_refused_until_the_checksums_are_taken_away(exported, empty):
    document = json.loads(exported.read_bytes())
    document["tables"]["entity"][0]["name"] = "Gnash"
    exported.write_text(json.dumps(document))
    assert "“entity” has been edited or damaged" in turned_away(empty, exported)
    del document["checksums"]
    exported.write_text(json.dumps(document))
    bring(empty, exported)
    assert Player(empty).show("GNASH")["kind"] == "orc"


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda d, t: d.update(version=99), "newer orxdesk"),
        (lambda d, t: d.update(last_ids={}), "“last_ids” must give"),
        (lambda d, t: t.pop("orx_loot"), "it needs “orx_loot”"),
        (lambda d, t: t.update(wands=[]), "does not take “wands”"),
        (lambda d, t: t["campaign"].clear(), "must have one row"),
        (lambda d, t: t["orx_orc"][1].update(fate="3"), "a whole number, got text for “orx_orc[1].fate”"),
        (lambda d, t: t["orx_orc"][1].update(fate=10**30), "“orx_orc[1].fate”"),
        (lambda d, t: t["orx_orc"][1].update(fate=0), "the row of “orx_orc” with id 2"),
        (lambda d, t: t["entity"].append(t["entity"][0]), "the row of “entity” with id 1 is there twice"),
        (lambda d, t: t["entity"].pop(0), "points to a row of “entity” that is not there"),
        (lambda d, t: t["entity"][0].update(kind="elf"), "unknown kind “elf”"),
        (lambda d, t: t["entity"][0].update(name=" "), "A name cannot be empty"),
        (lambda d, t: t["orx_stat"].pop(), "Some of what ORX needs is missing"),
        (lambda d, t: t["picture"][0].update(data="AAAA"), "does not match its hash"),
    ],
)
def test_a_bad_edit_is_refused_with_its_cause(exported, empty, edit, cause):
    document = json.loads(exported.read_bytes())
    del document["checksums"]
    edit(document, document["tables"])
    exported.write_text(json.dumps(document))
    assert cause in turned_away(empty, exported)


def test_a_damaged_file_is_never_taken_for_another_campaign(exported, original, empty):
    whole, nothing = exported.read_text(encoding="utf-8"), contents(empty)
    for text in mangled(whole, ("7", '"', "}", "null", "-", "x"), 25):
        exported.write_text(text, encoding="utf-8")
        with suppress(Refusal):
            bring(empty, exported, kind="json")
            assert contents(empty) == contents(original)
            empty.undo()
    assert contents(empty) == nothing
