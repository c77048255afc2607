import pytest

from orxdesk.actions.secrecy import player_view, read_as
from orxdesk.campaign import entities, players
from orxdesk.campaign.audience import ALL_PLAYERS, Audience
from orxdesk.features.players import roster
from orxdesk.refusal import Refusal
from tests.secrets import everything_players_get, told

NOTES = "Open.\n\n> [!secret]\n> The miller POISONED it.\n\n> [!secret] The well is HAUNTED %%by NOBODY%%.\n\nEnd."


@pytest.fixture
def table(do):
    """Ann plays the Crown, and Bob the League's county."""
    do("realm.create", name="Aldmark", type="county", side="Crown", goods=5)
    do("realm.create", name="Brenne", type="county", side="League", goods=5, links=["Aldmark"])
    made = (do("player.create", name=name, plays=[part]) for name, part in (("Ann", "Crown"), ("Bob", "Brenne")))
    return [*(Audience(player_id=each["id"]) for each in made), ALL_PLAYERS]


def who_reads(campaign, table, word):
    return [word in everything_players_get(campaign, audience) for audience in table]


def test_a_player_plays_characters_sides_and_domains(do, table):
    do("odd.create", name="Ezra")
    do("player.play", player="ann", name="Ezra")
    assert do.show("Ann")["plays"] == ["Crown", "Ezra"]
    do("player.play", player="Ann", name="Crown", remove=True)
    do("set", name="Bob", values={"plays": ["League"]})
    assert [do.show(name)["plays"] for name in ("Ann", "Bob")] == [["Ezra"], ["League"]]


@pytest.mark.parametrize(
    ("action", "arguments", "message"),
    [
        ("player.create", {"name": "ANN"}, "a player named Ann already"),
        ("player.create", {"name": "[,]"}, "needs a letter"),
        ("player.create", {"name": "Cy", "plays": ["Plot"]}, "Plot cannot be played"),
        ("set", {"name": "Bob", "values": {"name": "ann"}}, "a player named Ann already"),
        ("reveal", {"name": "Plot", "to": ["Cy"]}, "The players are Ann and Bob"),
        ("reveal", {"name": "Plot", "to": []}, "at least one player"),
        ("reveal", {"name": "Aldmark", "to": ["Ann"]}, "Aldmark is not secret"),
        ("reveal", {"name": "Plot", "to": ["Ann"], "paragraph": 3}, "has 2 secret paragraphs"),
        ("reveal", {"name": "Plot", "to": ["Ann"], "paragraph": "the"}, "More than one"),
        ("reveal", {"name": "Plot", "to": ["Ann"], "paragraph": 1}, "Ann does not know of Plot"),
    ],
)
def test_refusals_name_their_cause(do, table, action, arguments, message):
    do("note.create", name="Plot", text=NOTES, secret=True)
    with pytest.raises(Refusal, match=message):
        do(action, **arguments)


def test_names_in_player_fields_are_offered_until_they_are_players_and_follow_a_rename(do, campaign):
    for name, player in (("Ezra", "Ann"), ("Mott", "ann"), ("Pell", "Bob"), ("Rat", "")):
        do("odd.create", name=name, player=player)
    do("player.create", name="Bob")
    do("set", name="Bob", values={"name": "Robert"})
    with campaign.read() as db:
        assert {name: [each.name for each in own] for name, own in roster.offered(db).items()} == {
            "Ann": ["Ezra", "Mott"]
        }
    assert do.show("Pell")["player"] == "Robert"


def test_a_secret_is_revealed_to_some_then_to_all_and_taken_back(do, campaign, table):
    do("note.create", name="Blackhand", text="TELLTALE", secret=True)
    do("chronicle.add", text="Blackhand rides.")
    do("reveal", name="Blackhand", to=["Ann"])
    assert who_reads(campaign, table, "TELLTALE") == [True, False, False]
    assert [told(campaign, each)[-1] for each in table] == ["Blackhand rides.", "… rides.", "… rides."]
    assert do.show("Blackhand")["known_to"] == ["Ann"]
    do("reveal", name="Blackhand", to=["Bob"])
    assert who_reads(campaign, table, "TELLTALE") == [True, True, True]
    do("reveal", name="Blackhand", to=["Ann"], remove=True)
    assert who_reads(campaign, table, "TELLTALE") == [False, True, False]
    do("undo")
    assert do.show("Blackhand")["known_to"] == ["Ann", "Bob"]


def test_the_only_player_s_secrets_stay_out_of_the_copy_for_all(do, campaign):
    ann = Audience(player_id=do("player.create", name="Ann")["id"])
    do("note.create", name="Plot", text="TELLTALE", secret=True)
    do("reveal", name="Plot", to=["Ann"])
    assert who_reads(campaign, [ann, ALL_PLAYERS], "TELLTALE") == [True, False]


def test_a_copy_and_a_thing_made_secret_again_are_known_to_nobody(do, table):
    do("note.create", name="Plot", secret=True)
    do("reveal", name="Plot", to=["Ann"])
    assert do.show(do("copy", name="Plot")["id"])["known_to"] == []
    for secret, known in ((False, ["Ann", "Bob"]), (True, [])):
        do("set", name="Plot", values={"secret": secret})
        assert do.show("Plot")["known_to"] == known


def test_a_paragraph_is_revealed_without_the_names_of_its_other_readers(do, campaign, table):
    do("player.create", name="Cy, the Third")
    key = do("note.create", name="Mill", text=NOTES)["id"]
    do("reveal", name="Mill", to=["Ann", "Cy, the Third"], paragraph="poisoned")
    do("reveal", name="Mill", to=["Ann", "Bob"], paragraph=2)
    texts = []
    for audience in table:
        with read_as(campaign, audience) as db:
            texts.append(entities.get(db, key).notes)
    assert texts == [
        "Open.\n\nThe miller POISONED it.\n\nThe well is HAUNTED.\n\nEnd.",
        "Open.\n\nThe well is HAUNTED.\n\nEnd.",
        "Open.\n\nEnd.",
    ]
    do("reveal", name="Mill", to=["Ann"], paragraph=1, remove=True)
    assert "[!secret for Cy the Third]\n" in do.show("Mill")["notes"]
    assert who_reads(campaign, table, "POISONED") == [False, False, False]


def test_paragraphs_follow_a_player_s_name_and_do_not_pass_to_a_namesake(do, campaign, table):
    do("note.create", name="Mill", text="> [!secret for ann, Bob] POISONED")
    do("set", name=table[0].player_id, values={"name": "Anna"})
    do("delete", name="Bob")
    newcomers = [Audience(player_id=do("player.create", name=name)["id"]) for name in ("Ann", "Bob")]
    assert who_reads(campaign, [table[0], *newcomers, table[1]], "POISONED") == [True, False, False, False]


@pytest.mark.parametrize(
    "text",
    [
        "%% open\n\n> [!secret for Ann] TELLTALE\n\nclose %%",
        "> [!secret for Ann] known\n> [!secret] TELLTALE",
        "> [!secret for Ann, %%] known\n\nTELLTALE %%",
        "> [!secret for Ann] known <!--\n\nTELLTALE -->",
        "> [!secret for Annabel] TELLTALE",
        "> [!secret from Ann] TELLTALE",
        "> [!secret] for Ann TELLTALE",
        "> [!secret for Bob, and a very long list of other people who know]\n\nTELLTALE",
    ],
)
def test_a_revealed_paragraph_lets_no_other_secret_out(do, campaign, table, text):
    do("note.create", name="Mill", text=text)
    assert "TELLTALE" not in everything_players_get(campaign, table[0])


@pytest.mark.parametrize(("home", "knows"), [("Aldmark", [True, False, False]), ("Brenne", [False, True, False])])
def test_a_player_knows_their_own_hidden_army_even_when_it_is_gone(do, campaign, table, home, knows):
    do("realm.act", domain=home, action="raise_army")
    do("set", name=f"{home} army", values={"name": "Night Riders", "secret": True})
    do("season.end")
    assert who_reads(campaign, table, "Night Riders") == knows
    with pytest.raises(Refusal, match="it is their own"):
        do("reveal", name="Night Riders", to=["Ann", "Bob"], remove=True)
    do("realm.disband", unit="Night Riders")
    assert who_reads(campaign, table, "Night Riders") == knows
    for words in ("raises an army", "Night Riders"):
        assert [any(words in line for line in told(campaign, each)) for each in table] == knows


def test_what_belongs_to_a_secret_is_revealed_with_it_and_not_before(do, campaign, table):
    do("set", name="League", values={"secret": True})
    assert who_reads(campaign, table, "Brenne") == [False, True, False]
    with pytest.raises(Refusal, match="hidden along with League"):
        do("reveal", name="Brenne", to=["Ann"])
    do("reveal", name="League", to=["Ann"])
    assert who_reads(campaign, table, "Brenne") == [True, True, True]


def test_a_player_gets_the_sheet_of_a_foe_that_they_play_and_nobody_learns_of_it(do, campaign, table):
    key = do("odd.paste", text="Stalker: 2 HP, TELLTALE claws (d8)") and do.show("Stalker")["id"]
    do("player.play", player="Ann", name="Stalker")
    do("set", name="Ann", values={"notes": "ALWAYS late", "summary": "ALWAYS", "tags": ["ALWAYS"]})
    assert who_reads(campaign, table, "TELLTALE") == [True, False, False]
    assert who_reads(campaign, table, "ALWAYS") == [False, False, False]
    with read_as(campaign, table[1]) as db:
        assert key not in players.played_ids(db)


def test_a_side_with_no_player_is_an_audience_that_knows_its_own_secrets(do, campaign, table):
    do("realm.act", domain="Brenne", action="raise_army")
    do("set", name="Brenne army", values={"name": "Night Riders", "secret": True})
    sides = [Audience(role_id=do.show(name)["id"]) for name in ("Crown", "League")]
    assert who_reads(campaign, sides, "Night Riders") == [False, True]


def test_a_signing_key_is_read_only_by_the_gm_and_its_own_player(do, campaign):
    ann = do("player.create", name="Ann")["id"]
    twin = do("copy", name="Ann", called="Bo")["id"]
    with campaign.read() as db:
        keys = {key: players.signing_key(db, key) for key in (ann, twin)}
        assert len(set(keys.values())) == 2
        for audience, expected in (
            (Audience(player_id=ann), keys[ann]),
            (Audience(player_id=twin), ""),
            (Audience(), ""),
        ):
            with player_view(db, audience) as view, view.read() as own:
                assert players.signing_key(own, ann) == expected
