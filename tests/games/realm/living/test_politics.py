"""Stewards' wars and peaces, revolts, and what the GM is asked."""

import pytest

from orxdesk.actions.secrecy import as_players
from orxdesk.games.realm import storage
from orxdesk.games.realm.actions.treaties import MakeTreaty
from orxdesk.games.realm.rules import wars
from orxdesk.games.realm.rules.living import diplomacy
from orxdesk.games.realm.rules.living.world import World
from orxdesk.games.realm.rules.politics import Stance
from orxdesk.games.realm.storage import snapshots
from orxdesk.rules.dice.source import RandomDice
from orxdesk.rules.referee import Referee
from tests.long_runs import century


def answer(do, words, *, yes=True):
    (question,) = (each for each in do("realm.questions")["items"] if words in each["text"])
    return do("realm.answer", question=question["id"], yes=yes)


@pytest.fixture
def war(do, strip, figures):
    """Red has declared war for B1, once the GM has let it."""
    figures(war_appetite=1000, appetite_just=-100)
    do("season.end")
    do("set", name="Red", values={"temper": "warlike", "claims": ["B1"]})
    do("set", name="Blue", values={"temper": "just"})
    do("season.end", count=3)
    assert do("realm.wars")["items"] == []
    answer(do, "Red wants war with Blue, against your treaty.")
    figures(war_appetite=0)


def test_a_claim_starts_a_war_for_a_reason_and_winning_it_ends_it(do, war, realm):
    record = do.show("The War for B1")
    assert record["cause"].startswith("Red has an old title to B1, and ")
    assert all(part in realm().side("Red").reason for part in ("old title", "is warlike", "6 domains against 2"))
    assert do.show("Blue")["grudges"] == ["Red"]
    do("season.end", count=24)
    assert (do.show("The War for B1")["winner"], do.show("B1")["side"]) == ("Red", "Red")


def test_exhaustion_ends_a_war_with_a_truce(do, war, realm):
    for side in ("Red", "Blue"):
        do("set", name=side, values={"weariness": 80})
    do("season.end", count=5)
    assert (do.show("The War for B1")["ended"], do.show("The War for B1")["winner"]) == (3, None)
    assert "exhausted" in realm().side("Red").reason
    assert realm().treaty(*realm().sides).until == realm().date.quarter + 40


def test_peace_with_a_players_side_is_offered_and_not_made(do, war):
    do("player.create", name="Ann", plays=["Blue"])
    do("set", name="Red", values={"weariness": 80})
    do("season.end", count=5)
    assert do.show("The War for B1")["ended"] is None
    answer(do, "Red offers Blue peace")
    assert do.show("The War for B1")["ended"] == 3


@pytest.fixture
def green(do, strip, figures):
    """Green holds G1, which borders Red and Blue."""
    do("realm.create", name="G1", type="county", side="Green", food=3, links=["R6", "B1"])
    do("set", name="Green", values={"steward": "builder"})
    for other in ("Red", "Blue"):
        do("realm.treaty", a="Green", b=other, kind="peace")
    do("season.end")


def defenders(do):
    return do("realm.wars")["items"][-1]["defenders"]


@pytest.mark.parametrize(("seasons", "expected"), [(0, ["Blue", "Green"]), (4, ["Blue"])])
def test_an_ally_is_called_to_the_gms_war_and_does_not_desert_within_a_year(
    do, green, figures, realm, seasons, expected
):
    figures(desertion_chance=100)
    do("set", name="Green", values={"temper": "idle"})
    world = World(realm().copy(), Referee(RandomDice(1)))
    red, blue, ally = (world.realm.side(name) for name in ("Red", "Blue", "Green"))
    diplomacy.sign(world, ally.id, red.id, Stance.PEACE, "")
    diplomacy.make_alliance(world, ally, blue, "")
    world.realm.date = world.realm.date.at(world.now + seasons)
    MakeTreaty(a="Red", b="Blue", kind=Stance.WAR).play(world.realm, world.referee)
    assert [world.realm.sides[key].name for key in wars.ongoing(world.realm)[0].camp(False)] == expected


def test_a_players_side_is_asked_before_it_joins_a_war_and_before_a_truce_binds_it(do, war, green):
    do("player.create", name="Ann", plays=["Green"])
    do("realm.treaty", a="Green", b="Blue", kind="alliance")
    with do.campaign.edit("Call") as step:
        before = storage.load(step.db)
        world = World(before.copy(), Referee(RandomDice(1)))
        diplomacy.call_friends(world, wars.ongoing(before)[0])
        storage.store(step.db, before, world.realm)
    assert defenders(do) == ["Blue"]
    answer(do, "Blue calls Green to arms")
    do("set", name="Red", values={"weariness": 80})
    do("season.end", count=5)
    assert (defenders(do), do.show("The War for B1")["ended"]) == (["Blue", "Green"], None)
    answer(do, " peace, ")
    assert do.show("The War for B1")["ended"]


def test_a_side_whose_regent_is_a_players_character_starts_no_war(do, strip, figures):
    do("season.end")
    do("afg.create", name="Ida", age=25)
    do("set", name="Red", values={"regent": "Ida", "temper": "warlike", "claims": ["B1"]})
    do("set", name="Blue", values={"temper": "idle"})
    do("player.create", name="Ann", plays=["Ida"])
    figures(war_appetite=1000)
    do("season.end", count=3)
    assert do("realm.questions")["items"] == []


def test_players_get_no_reasons_claims_grudges_or_discontent(do, campaign, war):
    do("set", name="R6", values={"discontent": 20})
    do("season.end", count=2)
    with as_players(campaign) as db:
        for seen in (storage.load(db), snapshots.recall(db, 6)):
            assert not any((seen.claims, seen.grudges, seen.discontent, seen.proposals, seen.ruin))
            assert {(side.reason, side.weariness) for side in seen.sides.values()} == {("", 0)}
            assert {each.reason for each in seen.treaties} == {""}


def test_far_domains_grow_discontented_and_secede_together(do, strip, figures):
    figures(reach_of_rule=2)
    do("season.end")
    do("set", name="Red", values={"temper": "cruel"})
    do("season.end")
    # Cruelty is 3, time takes 3 away, and each link past the second is 2, up to 4.
    assert [do.show(f"R{n}")["discontent"] for n in range(1, 7)] == [0, 0, 0, 2, 4, 4]
    figures(revolt_at=8, revolt_chance=100)
    do("season.end", count=8)
    rebels = do.show(do.show("R5")["side"])
    assert (rebels["domains"], bool(rebels["ruler"])) == (["R4", "R5", "R6"], True)
    assert do.show("Red")["claims"] == ["R4", "R5", "R6"]


def test_a_players_domain_secedes_only_by_the_gms_word(do, strip, figures):
    figures(revolt_chance=100)
    do("player.create", name="Ann", plays=["R6"])
    do("set", name="R6", values={"discontent": 60})
    do("season.end", count=2)
    assert do.show("R6")["side"] == "Red"
    answer(do, "R6 would break away from Red.")
    assert do.show("R6")["side"] != "Red"
    assert "the seat of Red" in do.refused("realm.secede", domain="R1")


def test_a_ruined_domain_is_left_alone(do, war):
    for name in ("B1", "B2"):
        do("set", name=name, values={"ruin": 99})
    do("season.end", count=12)
    assert (do.show("Blue")["domains"], do.show("B1")["ruin"]) == (["B1", "B2"], 96)


def test_a_forecast_plays_the_politics_and_is_the_same_for_a_seed(do, war):
    first, second = (do("realm.forecast", seasons=16, runs=5, seed=1) for _ in range(2))
    assert first == second
    assert {each["name"]: each["chance"] for each in first["domains"]}["B1"] > 0


def test_a_seeded_realm_stays_alive_for_thirty_years(tmp_path):
    assert century.play(tmp_path / "c.orxdesk", seed=5, years=30).faults() == []


def test_the_century_check_finds_each_fault():
    dead = century.Outcome(stillest=15, most_changes=16, arose=0, fell=0, left=1, without_ruler=1, wars=0, people=0)
    assert len(dead.faults()) == 6
