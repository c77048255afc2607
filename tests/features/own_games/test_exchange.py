import pytest

from orxdesk.actions.secrecy import as_players
from orxdesk.actions.things import Show
from orxdesk.campaign import chronicle
from orxdesk.campaign.audience import ALL_PLAYERS
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.notes.search import search
from orxdesk.exchange.export.formats import export
from orxdesk.features.definitions.rules.checking import check_game
from orxdesk.features.definitions.storage import field_set
from orxdesk.features.own_games.exchange.game_file import read_game
from orxdesk.features.rolls.reference import reference
from orxdesk_ui.registry import REGISTRY
from tests.exchange.carrying import bring
from tests.features.own_games.examples import import_text
from tests.playing import Player

BAG = [{"name": "Eel, smoked (big)", "bulk": 15}, {"name": "=Net; torn", "bulk": 0}]


@pytest.fixture
def full(marsh):
    """Tam has a value of each sort, and an orc has a field too."""
    marsh("orx.create", name="Gash", brute="d10", nasty="d6", grok="d8", descriptors=["One", "Two", "Three"])
    marsh("field.add", kind="orc", key="age", type="number")
    marsh("field.add", kind="wader", key="rival", type="link")
    marsh("set", name="Gash", values={"fields": {"age": 7}})
    marsh("set", name="Tam", values={"fields": {"hp": 2, "bag": BAG, "curse": "Drowns\nat dusk", "rival": "Gash"}})
    return marsh


@pytest.fixture
def other(tmp_path):
    with Campaign.create(tmp_path / "Other.orxdesk", REGISTRY) as campaign:
        yield Player(campaign)


def fields(do, name="Tam"):
    return do.show(name)["fields"]


def found(do, text):
    return [each["name"] for each in do("search", text=text)["items"]]


def test_search_finds_text_and_rows_and_follows_undo(full):
    assert found(full, "dusk") == found(full, '"eel smoked"') == ["Tam"]
    full("field.remove", kind="wader", key="curse")
    assert found(full, "dusk") == []
    full("undo")
    assert found(full, "dusk") == ["Tam"]


def test_players_get_no_secret_field_nor_what_follows_from_one(full, campaign):
    full("field.change", kind="wader", key="bag.bulk", values={"secret": True})
    with as_players(campaign) as db:
        bag = [{"name": row["name"]} for row in BAG]
        assert Show(name="Tam").read(db)["fields"] == {
            "brawn": 10,
            "hp": {"now": 2, "max": 5},
            "bag": bag,
            "rival": "Gash",
        }
        assert not field_set(db, "wader").rolls
        assert (len(search(db, "eel")), search(db, "dusk")) == (1, [])
        assert not [entry for entry in chronicle.read(db, chronicle.Filter()) if "rules on" in str(entry.line.sentence)]


def test_players_know_who_is_dead_without_the_secret_that_says_so(full, campaign):
    full("field.change", kind="wader", key="brawn", values={"secret": True})
    full("set", name="Tam", values={"fields": {"hp": -1}})
    full("set", name="Gash", values={"secret": True})
    with as_players(campaign) as db:
        shown = Show(name="Tam").read(db)
    assert (shown["alive"], shown["fields"]) == (False, {"bag": BAG, "rival": None})


@pytest.mark.parametrize("format", ["csv", "markdown", "html", "toml"])
def test_no_key_spells_what_its_title_hides_from_players(full, campaign, tmp_path, format):
    full("person.create", name="Zyzzyx", secret=True)
    full("field.add", kind="wader", key="debt_to_zyzzyx", title="Debt to Zyzzyx", type="number", start=3)
    full("field.add", kind="wader", key="hush", title="%%Hush%%", type="formula", formula="debt_to_zyzzyx + 1")
    full("roll.add", kind="wader", key="beg_zyzzyx", title="Beg Zyzzyx", formula="d6 + hush")
    full("field.add", kind="wader", key="zyzzyx_owes", type="number", start=2)
    full("field.add", kind="wader", key="zyzzyx_oath", title="Oath", type="number")
    full("field.add", kind="wader", key="zyzzyx_pull", type="number", secret=True)
    full("lookup.set", game="marsh", key="zyzzyx_wrath", rows={"1+": 2})
    full("roll.add", kind="wader", key="zyzzyx_wakes", secret=True)
    outcomes = [{"when": "total > zyzzyx_mood", "text": "Spared", "then": "zyzzyx_wakes"}]
    roll = {"formula": "lookup(zyzzyx_wrath, zyzzyx_oath)", "inputs": [{"key": "zyzzyx_mood"}], "outcomes": outcomes}
    full("roll.add", kind="wader", key="pray", target="zyzzyx_wakes", **roll)
    full("kind.change", key="wader", values={"out": "zyzzyx_pull > 3", "initiative": "zyzzyx_pull"})
    full("kind.add", game="marsh", key="spawn_of_zyzzyx", title="Spawn of Zyzzyx")
    full("character.create", name="Nib", kind="spawn_of_zyzzyx")
    export(campaign, tmp_path / "out", format, audience=ALL_PLAYERS)
    paths = [tmp_path / "out", *(tmp_path / "out").rglob("*")]
    text = "".join(path.name + path.read_text("utf-8") for path in paths if path.is_file()).lower()
    with as_players(campaign) as db:
        text += repr(reference("marsh", db)).lower()
    if format == "toml":
        check_game(read_game((tmp_path / "out" / "marsh.toml").read_text("utf-8")))
    assert "debt to" in text.replace("_", " ")
    assert "zyzzyx" not in text
    assert "hush" not in text


@pytest.mark.parametrize("format", ["csv", "markdown", "toml"])
def test_no_export_for_players_has_a_secret_field(full, campaign, tmp_path, format):
    export(campaign, tmp_path / "out", format, audience=ALL_PLAYERS)
    text = "".join(path.read_text("utf-8") for path in (tmp_path / "out").rglob("*.*") if path.is_file()).lower()
    assert "wader" in text
    assert "dusk" not in text
    assert "curse" not in text


@pytest.mark.parametrize("format", ["json", "markdown", None])
def test_things_take_their_definitions_to_another_campaign(full, other, campaign, tmp_path, format):
    full("field.add", kind="note", key="danger", type="number")
    full("note.create", name="Fen")
    full("set", name="Fen", values={"fields": {"danger": 4}})
    out = campaign.path
    if format:
        export(campaign, out := tmp_path / ("out.json" if format == "json" else "out"), format)
    bring(other.campaign, out)
    names = ("Tam", "Gash", "Fen")
    assert [fields(other, name) for name in names] == [fields(full, name) for name in names]


def test_the_preview_spells_a_new_kind_in_words(full, other, campaign, tmp_path):
    full("kind.add", game="marsh", key="bog_wight")
    full("character.create", name="Grey", kind="bog_wight")
    export(campaign, tmp_path / "out", "markdown")
    assert "Bog wight" in {item.kind for item in bring(other.campaign, tmp_path / "out").items}


def test_values_find_their_field_by_its_key_in_the_other_campaign(full, other, campaign):
    import_text(other.campaign)
    other("field.change", kind="wader", key="brawn", values={"key": "heft"})
    other("field.change", kind="wader", key="curse", values={"secret": False})
    bring(other.campaign, campaign.path)
    assert (fields(other)["brawn"], fields(other)["heft"]) == (10, 0)
    with other.campaign.read() as db:
        assert "curse" in field_set(db, "wader").secret_keys


def test_spreadsheets_come_back_whole(full, other, campaign, tmp_path):
    export(campaign, tmp_path / "out", "csv")
    import_text(other.campaign)
    other("field.add", kind="orc", key="age", type="number")
    other("field.add", kind="wader", key="rival", type="link")
    bring(other.campaign, tmp_path / "out")
    assert [fields(other, name) for name in ("Tam", "Gash")] == [fields(full, name) for name in ("Tam", "Gash")]
    assert other.show("Tam")["notes"] == ""


def test_a_secret_column_stays_secret_where_its_field_is_unknown(full, other, campaign, tmp_path):
    export(campaign, tmp_path / "out", "csv")
    bring(other.campaign, tmp_path / "out" / "characters-wader.csv")
    assert "dusk" in other.show("Tam")["notes"]
    with as_players(other.campaign) as db:
        assert "dusk" not in Show(name="Tam").read(db)["notes"]


def test_a_typed_spreadsheet_makes_characters_and_updates_only_what_it_has(marsh, campaign):
    plan = bring(campaign, {"a.csv": "Name;BRAWN;Hit points;Bag\nUna;13;4/6;Rope, Pole\nVal;lots;1;\n"})
    assert "not a whole number" in plan.skipped[0].why
    una = fields(marsh, "Una")
    assert (una["brawn"], una["hp"], [row["name"] for row in una["bag"]]) == (
        13,
        {"now": 4, "max": 6},
        ["Rope", "Pole"],
    )
    bring(campaign, {"a.csv": "Name,HP,Curse\nUna,1,Itchy\n"}, existing="update")
    assert fields(marsh, "Una") == una | {"hp": {"now": 1, "max": 6}, "curse": "Itchy"}
