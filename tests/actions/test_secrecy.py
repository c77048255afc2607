import base64

import pytest

from orxdesk.actions import secrecy
from orxdesk.actions.secrecy import as_players, player_view
from orxdesk.campaign import chronicle, entities
from orxdesk.campaign.audience import ALL_PLAYERS
from orxdesk.campaign.notes import links
from orxdesk.campaign.schema import core
from orxdesk.campaign.secrecy import declarations
from orxdesk.campaign.secrecy.declarations import Columns, undeclared
from orxdesk.campaign.secrecy.player_view import PlayerView
from orxdesk.games.odd import storage as odd
from orxdesk.games.orx import storage as orx
from orxdesk.games.realm import storage
from orxdesk.games.realm.storage import snapshots
from orxdesk_ui.registry import REGISTRY
from tests.orx_party import start_scene
from tests.secrets import PNG, everything_players_get, told


@pytest.fixture
def realm(do):
    do("realm.create", name="Aldmark", type="county", side="Crown", goods=5)
    do("realm.create", name="Brenne", type="city", side="League", goods=5, links=["Aldmark"])
    do("realm.act", domain="Aldmark", action="raise_army")
    do("set", name="Aldmark army", values={"name": "Night Riders"})


def test_with_no_secrets_players_get_the_same_game(do, campaign, realm):
    start_scene(do)
    do("season.end")
    with campaign.read() as whole, as_players(campaign) as veiled:
        for load in (
            orx.load,
            storage.load,
            lambda db: snapshots.recall(db, 1),
            lambda db: chronicle.read(db, chronicle.Filter()),
        ):
            assert load(veiled) == load(whole)


def test_a_secret_character_goes_with_its_portrait_its_conflict_and_its_lines(do, campaign):
    start_scene(do)
    do("portrait", name="Gash", picture=base64.b64encode(PNG).decode())
    do("orx.loot", orc="Gash", text="Marked hat")
    do("chronicle.add", text="Nobody saw GASH leave.")
    do("chronicle.add", text="The gashed door swings.")
    assert "IHDR" in everything_players_get(campaign)
    do("set", name="Gash", values={"secret": True, "tags": ["marked"]})
    got = everything_players_get(campaign).lower()
    assert [word for word in ("gash ", "gash'", "marked", "hook", "ihdr") if word in got] == []
    assert "The gashed door swings." in told(campaign)
    with as_players(campaign) as db:
        assert [orc.name for orc in orx.load(db).orcs.values()] == ["Mog", "Urk"]


def test_revealing_a_thing_reveals_its_lines(do, campaign, realm):
    before = told(campaign)
    with player_view(campaign) as drawn:
        for secret, units in ((True, []), (False, ["Night Riders"])):
            do("set", name="Night Riders", values={"secret": secret})
            with drawn.read() as db:
                assert list(entities.names(db, "unit").values()) == units
    assert told(campaign) == before


@pytest.mark.parametrize("ending", [("delete", "name"), ("realm.disband", "unit")])
def test_a_hidden_unit_stays_out_of_the_past_and_the_chronicle_when_it_is_gone(do, campaign, realm, ending):
    do("set", name="Night Riders", values={"secret": True})
    do("season.end", count=2)
    do(ending[0], **{ending[1]: "Night Riders"})
    do("season.end")
    got = everything_players_get(campaign)
    assert "Night Riders" not in got
    assert "Aldmark army" not in got
    with campaign.read() as whole, as_players(campaign) as veiled:
        assert [len(snapshots.recall(db, 2).units) for db in (whole, veiled)] == [1, 0]


def test_a_secret_side_takes_its_domains_and_their_units_with_it(do, campaign, realm):
    do("realm.mark", kind="pin", text="Buried gold", x=1, y=1)
    do("realm.mark", kind="label", text="The Fens", x=9, y=9)
    do("season.end", count=2)
    do("set", name="Crown", values={"secret": True})
    got = everything_players_get(campaign)
    assert [word for word in ("Crown", "Aldmark", "Night Riders", "Buried gold") if word in got] == []
    with as_players(campaign) as db:
        for seen in (storage.load(db), snapshots.recall(db, 2)):
            assert ([each.name for each in seen.domains.values()], seen.links) == (["Brenne"], frozenset())
            assert [mark.text for mark in seen.marks.values()] == ["The Fens"]


@pytest.mark.parametrize(
    "ending",
    [("delete", "name", "Aldmark"), ("delete", "name", "Night Riders"), ("realm.disband", "unit", "Night Riders")],
)
def test_what_a_secret_side_hid_stays_hidden_when_it_is_gone(do, campaign, realm, ending):
    do("season.end")
    do("set", name="Crown", values={"secret": True})
    action, argument, name = ending
    do(action, **{argument: name})
    got = everything_players_get(campaign)
    assert [word for word in ("Aldmark", "Night Riders") if word in got] == []


def test_the_lines_of_a_secret_scene_stay_hidden_when_it_is_deleted(do, campaign):
    start_scene(do)
    [scene] = do("list", kind="scene")["items"]
    do("chronicle.add", text="The miller is the traitor.", scene=scene["id"])
    do("orx.scene.end")
    do("set", name=scene["id"], values={"secret": True})
    before = told(campaign)
    assert "The miller is the traitor." not in before
    do("delete", name=scene["id"])
    assert told(campaign) == before


def view_with(campaign, *declarations):
    return PlayerView(campaign, ALL_PLAYERS, declarations, lambda db: frozenset(), lambda topic: ())


def test_every_column_is_declared():
    assert undeclared(secrecy.declarations(REGISTRY)) == [], "Say what players get of it, in its game's secrets.py"


def test_players_get_nothing_of_what_is_not_declared(do, campaign):
    do("note.create", name="Open", text="Plain words")
    only = Columns(core.campaign, "id")
    assert {"campaign.title", "entity.notes"} <= set(undeclared([only]))
    with view_with(campaign, only) as view, view.read() as db:
        assert (db.execute(core.campaign.select()).all(), db.execute(core.entity.select()).all()) == ([(1, "", 0)], [])


def test_a_column_cannot_be_declared_twice(campaign):
    with pytest.raises(ValueError, match="declared twice"):
        view_with(campaign, Columns(core.entity, withheld="notes"), Columns(core.entity, "notes"))


@pytest.mark.parametrize(
    ("name", "line", "seen"),
    [
        ("Éowyn", "Eowyn waits.", "… waits."),
        ("黑龙", "山里有黑龙在睡觉", "山里有…在睡觉"),
        ("D’Arcy", "It was d'arcy's doing.", "It was …'s doing."),
        ("Żółć", "ZOLC!", "…!"),
    ],
)
def test_a_secret_name_is_known_in_a_narration_however_it_is_spelt(do, campaign, name, line, seen):
    do("set", name=do("odd.create", name=name)["id"], values={"secret": True})
    for text in (line, "山里有龙, Darcy."):
        do("chronicle.add", text=text)
    assert told(campaign) == [seen, "山里有龙, Darcy."]


def test_a_narration_with_secret_words_or_a_link_to_a_secret_note_loses_only_those(do, campaign):
    do("note.create", name="The Plot", secret=True)
    for text in ("%% He lies.", "He smiles. %%He lies.%%", "See [[the plot]].", "He is 100% sure! See [[Mill]]."):
        do("chronicle.add", text=text)
    assert told(campaign) == ["He smiles.", "See ….", "He is 100% sure! See Mill."]


def test_secret_words_are_kept_outside_notes_too(do, campaign):
    start_scene(do)
    do("set", name="Gash", values={"summary": "An orc %%CURSED%%"})
    do("orx.loot", orc="Gash", text="A ring %% CURSED %%")
    do("orx.spend", orc="Mog", on="descriptor", text="Lucky <!-- CURSED -->")
    do("odd.paste", text="Rat: 2 HP, bite %%CURSED%% (d4)", role="hireling")
    night = do("night.create", name="Raid", game="orx")["id"]
    obstacle = {"what": "a door %%CURSED%%", "dice": "d6", "stakes": "Does it open? %%CURSED%%"}
    do("night.play", name=do("night.scene.add", night=night, stakes="%%CURSED%%", obstacles=[obstacle])["id"])
    got = everything_players_get(campaign)
    assert "CURSED" not in got
    assert all(f"'{words}'" in got for words in ("An orc", "A ring", "Lucky", "bite", "a door", "Does it open?"))


def test_a_copy_of_a_secret_table_is_secret(do, campaign):
    do("table.create", name="Traitors", text="The butler")
    do("set", name="Traitors", values={"secret": True, "notes": "Roll once."})
    assert do.show(do("table.copy", name="Traitors")["id"])["notes"] == "Roll once."
    assert "butler" not in everything_players_get(campaign)


def test_a_secret_monster_is_not_given_away_by_its_copies_its_encounter_or_its_victim(do, campaign):
    do("odd.paste", text="Stalker: 2 HP, claws (d8)")
    do("set", name="Stalker", values={"secret": True})
    do("odd.create", name="Ezra", str=1, dex=9, wil=9, hp=1)
    do("odd.encounter.add", name="Stalker", count=2)
    do("odd.attack", attacker="Stalker 1", target="Ezra", die="d8", dice=[8])
    with campaign.read() as db:
        assert "Fell to Stalker 1." in str(odd.load(db))
    assert "stalker" not in everything_players_get(campaign).lower()


def test_a_scene_s_title_does_not_name_a_secret_character(do, campaign):
    do("odd.paste", text="Stalker: 2 HP, claws (d8)")
    do("odd.encounter.add", name="Stalker")
    for secret, title in ((True, "Encounter with …"), (False, "Encounter with Stalker")):
        do("set", name="Stalker", values={"secret": secret})
        with as_players(campaign) as db:
            assert odd.load(db).encounter.name == title


def test_a_narration_of_a_secret_thing_s_old_name_is_as_secret_as_the_thing(do, campaign, realm):
    do("set", name="Night Riders", values={"secret": True})
    do("chronicle.add", text="The night riders camp.")
    do("chronicle.add", text="Night falls.")
    do("set", name="Night Riders", values={"name": "Owls"})
    assert told(campaign)[-2:] == ["The … camp.", "Night falls."]
    do("set", name="Owls", values={"secret": False})
    assert told(campaign)[-2:] == ["The night riders camp.", "Night falls."]


def test_players_find_a_thing_by_the_name_that_they_read_and_by_no_other(do, campaign):
    for name in ("Blackhand", "The dog of Blackhand", "Tom %%the spy%%", "Plain Jane"):
        do("person.create", name=name)
    do("set", name="Blackhand", values={"secret": True})
    with as_players(campaign) as db:
        read = list(entities.names(db, "person").values())
        assert [name.strip() for name in read] == ["The dog of …", "Tom", "Plain Jane"]
        assert [[each.name for each in entities.matching(db, name.upper())] for name in read] == [[n] for n in read]
        for name in ("Blackhand", "The dog of Blackhand", "Tom %%the spy%%"):
            assert entities.matching(db, name) == links.namesakes(db, name) == []


def test_one_view_serves_every_read_and_redacts_only_the_names_that_are_read(do, campaign, monkeypatch):
    for name in ("Blackhand", "Plain Jane", "Old Tom"):
        do("person.create", name=name)
    do("set", name="Blackhand", values={"secret": True})
    redacted = []
    monkeypatch.setattr(declarations, "redact", lambda name, names: redacted.append(name) or name)
    declarations._redactor.cache_clear()
    with as_players(campaign) as first:
        assert entities.matching(first, "old tom")
    do("set", name="Old Tom", values={"summary": "A ferryman."})
    with as_players(campaign) as second:
        assert entities.matching(second, "old tom")[0].summary == "A ferryman."
    assert (second, redacted) == (first, ["Old Tom", "A ferryman."])
    campaign.close()
    assert first.closed
