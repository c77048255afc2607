import pytest

from orxdesk.campaign.campaign import Campaign
from orxdesk.features.people.rules import TypedLine, read_line
from orxdesk_ui.entry import main
from orxdesk_ui.registry import REGISTRY
from tests.exchange.carrying import bring, everything_in
from tests.playing import Player


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("Maud", ("Maud", "", (), (), False)),
        ("Jean-Luc – tall, and late", ("Jean-Luc", "tall, and late", (), (), False)),
        (
            "Maud, the miller @The Guild #ennet @Vestry",
            ("Maud", "the miller", ("ennet",), ("The Guild", "Vestry"), False),
        ),
        ("Maud @The Guild, guard #2", ("Maud", "guard #2", (), ("The Guild",), False)),
        ("%% Corvin: a spy", ("Corvin", "a spy", (), (), True)),
        ("Maud @Guild %%spy @Ledger #mole%%", ("Maud", "%%spy @Ledger #mole%%", (), ("Guild",), False)),
    ],
)
def test_a_line_is_read(line, parts):
    assert read_line(line) == TypedLine(*parts)


def test_a_line_makes_a_person_and_a_new_faction_in_one_step(do):
    assert "name cannot be empty" in do.refused("person.line", line=", a miller")
    do("person.line", line="Maud, the miller @The Guild")
    do("person.line", line="%%Corvin @the guild @The Knives")
    assert [(each["label"], each["name"]) for each in do.show("The Guild")["relations"]] == [
        ("belongs to", "Maud"),
        ("belongs to", "Corvin"),
    ]
    assert [do.show(name)["secret"] for name in ("The Guild", "Corvin", "The Knives")] == [False, True, True]
    do("undo")
    assert [each["name"] for each in do("list", kind="faction")["items"]] == ["The Guild"]


@pytest.fixture
def town(do):
    do("person.create", name="Maud", summary="=the miller", notes="Tall.\n\n> [!secret]\n> Rich.", tags=["ennet"])
    do("person.create", name="Corvin", secret=True)
    do("faction.create", name="The Guild", summary="Millers")
    do("osr.create", name="Osric")
    do("note.create", name="The mill", text="Wet.")
    do("field.add", kind="note", key="depth", type="number")
    do("set", name="The mill", values={"fields": {"depth": 3}})
    do("relation.set", a="Maud", b="The Guild", label="leads")
    do("relation.set", a="Maud", b="The Guild", label="robs", secret=True, also=True)
    do("relation.set", a="Osric", b="Corvin", label="-fears")
    do("relation.set", a="The mill", b="Maud", label="shelters")


def described(do, name, without=""):
    shown = do.show(name)
    relations = [
        (r["label"], r["name"], r["incoming"], r["secret"]) for r in shown["relations"] if r["name"] != without
    ]
    return [shown[key] for key in ("kind", "summary", "notes", "secret", "tags")], sorted(relations)


def exported(campaign, folder, form, *options):
    assert main(["export", str(campaign.path), str(folder), "--as", form, *options]) == 0
    return folder


@pytest.mark.parametrize("form", ["csv", "markdown", "campaign"])
def test_people_and_their_relations_come_back(town, do, campaign, tmp_path, form):
    source = campaign.path if form == "campaign" else exported(campaign, tmp_path / "out", form)
    lost = "The mill" * (form == "csv")
    with Campaign.create(tmp_path / "Other.orxdesk", REGISTRY) as other:
        bring(other, source)
        for name in {"Maud", "Corvin", "The Guild", "Osric", "The mill"} - {lost}:
            assert described(Player(other), name) == described(do, name, lost)
        Player(other)("relation.set", a="Maud", b="The Guild", label="leads", secret=True)
        bring(other, source, existing="update")
        assert ("leads", "The Guild", False, True) in described(Player(other), "Maud")[1]


def add_own_fields(do):
    do("field.add", kind="person", key="standing", type="number")
    do("field.add", kind="person", key="vice", type="text", secret=True)
    do("field.add", kind="osr", key="standing", type="number", start=2)
    do("field.add", kind="faction", key="coffers", type="gauge")


def test_their_own_fields_come_back_from_the_csv_export(town, do, campaign, tmp_path):
    add_own_fields(do)
    do("set", name="Maud", values={"fields": {"standing": 3, "vice": "Dice"}})
    do("set", name="The Guild", values={"fields": {"coffers": {"now": 2, "max": 5}}})
    with Campaign.create(tmp_path / "Other.orxdesk", REGISTRY) as other:
        add_own_fields(there := Player(other))
        bring(other, exported(campaign, tmp_path / "out", "csv"))
        for name in ("Maud", "The Guild", "Osric"):
            assert [there.show(name)[key] for key in ("fields", "notes")] == [
                do.show(name)[key] for key in ("fields", "notes")
            ]


def test_a_list_of_people_fills_their_own_fields(do, campaign, tmp_path):
    add_own_fields(do)
    (path := tmp_path / "npcs.csv").write_text("Name,Occupation,Standing,Vice\nMaud,miller,3,Dice\nTam,carter,,\n")
    bring(campaign, path)
    assert [do.show(name)["fields"] for name in ("Maud", "Tam")] == [
        {"standing": 3, "vice": "Dice"},
        {"standing": 0, "vice": ""},
    ]
    assert "Dice" not in do.show("Maud")["notes"]


def test_a_secret_field_of_a_row_with_no_scores_stays_secret_in_the_notes(do, campaign, tmp_path):
    do("field.add", kind="odd", key="doom", type="text", secret=True)
    (path := tmp_path / "party.csv").write_text("Name,STR,DEX,WIL,HP,Doom\nEzra,9,9,9,3,Fire\nMaud,,,,,Drowns\n")
    bring(campaign, path)
    assert (do.show("Maud")["kind"], do.show("Maud")["notes"]) == ("person", "> [!secret]\n> **Doom:** Drowns")


def test_a_vault_links_relations_and_the_players_lacks_the_secret_ones(town, campaign, tmp_path):
    page = everything_in(exported(campaign, tmp_path / "gm", "markdown"))["Person/Maud.md"].decode()
    assert "- robs [[The Guild]] (secret)\n- [[The mill]] shelters Maud" in page
    theirs = b"".join(everything_in(exported(campaign, tmp_path / "theirs", "markdown", "--players")).values())
    assert b"leads [[The Guild]]" in theirs
    assert not [word for word in (b"robs", b"fears", b"Corvin") if word in theirs]


def test_a_list_headed_factions_gives_factions(do, campaign):
    bring(campaign, {"Factions.csv": "Name,Summary\nThe Guild,Millers"})
    assert do.show("The Guild")["kind"] == "faction"
