"""Ruling houses: the laws of succession, what follows a death, and what is left to the GM."""

import pytest

from orxdesk.features.families.actions import queries as lives
from orxdesk.features.families.rules import heirs
from orxdesk.features.families.rules.family import Tie
from tests.playing import contents

HALE = {"physique": 12, "craft": 12, "spirit": 12, "hits": 6}


def person(do, name, age, **kin):
    do("afg.create", name=name, age=age, scores=HALE, **kin)


def die(do, name):
    return do("set", name=name, values={"state": "dead"})["told"]


@pytest.fixture
def king(do, strip):
    person(do, "Odo Thorne", 30)
    do("set", name="Red", values={"ruler": "Odo Thorne", "temper": "just", "law": "eldest"})


def test_a_generated_realm_has_houses_at_peace_and_the_same_seed_gives_the_same_people(do, realm):
    def rulers():
        return [(realm().people[side.ruler_id], realm().house_of(side)) for side in realm().sides.values()]

    do("realm.generate", domains=12, sides=3, seed=4)
    first, ids = rulers(), list(realm().sides)
    assert all(name.endswith(house) for name, house in first)
    assert not any(realm().hostile(a, b) for a in ids for b in ids)
    do("undo")
    assert not realm().living
    do("realm.generate", domains=12, sides=3, seed=4)
    assert rulers() == first


def test_a_generated_realm_begins_with_whole_families(do, campaign, realm):
    do("realm.generate", domains=48, sides=6, seed=4)
    with campaign.read() as db:
        families = lives.load(db)
    rulers = [families.people[side.ruler_id] for side in realm().sides.values()]
    for ruler in rulers:
        assert families.kin(ruler.id, Tie.SPOUSE)
        assert heirs.claims(families, ruler.id)[0].relation in ("child", "spouse")
    relations = {claim.relation for ruler in rulers for claim in heirs.claims(families, ruler.id)}
    assert {"child", "sibling", "parent"} <= relations
    assert all(families.people[a].age - families.people[b].age >= 16 for a, b in families.parentage)
    assert not any(do.show(key)["bedridden"] for key in families.people)


def test_a_campaign_that_has_a_realm_stays_as_it_was_when_another_is_generated(do, realm):
    do("realm.create", name="Ash", type="county", side="Red")
    do("realm.generate", domains=6, sides=2, seed=1)
    do("season.end", count=4)
    assert (realm().living, realm().nobles, realm().hostile(*list(realm().sides)[1:])) == (False, {}, True)


@pytest.mark.parametrize(("law", "heir"), [("eldest", "Maud Thorne"), ("seniority", "Hugh Thorne")])
def test_the_law_picks_the_heir(do, king, law, heir):
    person(do, "Old Thorne", 60, children=["Odo Thorne"])
    person(do, "Hugh Thorne", 28, parents=["Old Thorne"])
    person(do, "Maud Thorne", 17, parents=["Odo Thorne"])
    die(do, "Old Thorne")
    do("set", name="Red", values={"law": law})
    die(do, "Odo Thorne")
    assert (do.show("Red")["ruler"], do.show("Red")["house"]) == (heir, "Thorne")


def test_sons_come_first_under_that_law_and_a_named_heir_before_them(do, strip, figures, realm):
    figures(birth_chance=100, most_children=8, last_childbirth=99)
    do("season.end", count=24)
    ruler = do.show("Red")["ruler"]
    children = [do.show(name) for name in do.show(ruler)["children"]]
    sons = [each["name"] for each in children if realm().nobles[each["id"]].sex == "male"]
    do("set", name="Red", values={"law": "sons_first"})
    die(do, ruler)
    assert do.show("Red")["ruler"] == sons[0]
    do("undo")
    do("set", name=ruler, values={"heir": children[-1]["name"]})
    die(do, ruler)
    assert do.show("Red")["ruler"] == children[-1]["name"]


def test_a_child_has_a_regent_until_grown(do, king):
    person(do, "Ida Vale", 25, spouses=["Odo Thorne"])
    person(do, "Ivo Thorne", 15, parents=["Odo Thorne", "Ida Vale"])
    die(do, "Odo Thorne")
    assert (do.show("Red")["ruler"], do.show("Red")["regent"]) == ("Ivo Thorne", "Ida Vale")
    do("season.end", count=6)
    assert do.show("Red")["regent"] is None


def two_grown_children(do, temper):
    for name, age in (("Ivo Thorne", 22), ("Guy Thorne", 20)):
        person(do, name, age, parents=["Odo Thorne"])
    # A temper is set through a post.
    do("set", name="Red", values={"regent": "Guy Thorne", "temper": temper})
    do("set", name="Red", values={"regent": None})


def test_a_partition_founds_a_cadet_house_and_one_undo_takes_it_back(do, campaign, king, realm):
    two_grown_children(do, "just")
    do("set", name="Red", values={"law": "partition"})
    before = contents(campaign)
    die(do, "Odo Thorne")
    cadet = do.show(do.show("R6")["side"])
    assert (cadet["ruler"], cadet["house"], cadet["domains"]) == ("Guy Thorne", "R6", ["R4", "R5", "R6"])
    assert (do.show("Red")["ruler"], do.show("Red")["claims"]) == ("Ivo Thorne", ["R6"])
    assert not any(realm().hostile(cadet["id"], key) for key in realm().sides)
    do("undo")
    assert contents(campaign) == before


def test_a_childless_founder_of_a_cadet_house_is_followed_by_a_sibling(do, king):
    two_grown_children(do, "just")
    do("set", name="Red", values={"law": "partition"})
    die(do, "Odo Thorne")
    die(do, "Guy Thorne")
    assert do.show("R6")["side"] == "Red"


@pytest.mark.parametrize("new_sides", [True, False])
def test_an_ambitious_sibling_disputes_the_succession(do, king, figures, new_sides):
    two_grown_children(do, "warlike")
    figures(dispute_chance=100)
    do("options", values={"realm.living_new_sides": new_sides})
    die(do, "Odo Thorne")
    wars = [each["name"] for each in do("realm.wars")["items"]]
    assert wars == ["The War of the R1 Succession"] * new_sides


def test_an_heir_who_rules_next_door_joins_the_two_sides(do, king, realm):
    person(do, "Ivo Thorne", 22, parents=["Odo Thorne"])
    do("set", name="Blue", values={"ruler": "Ivo Thorne"})
    die(do, "Odo Thorne")
    assert (len(do.show("Blue")["domains"]), realm().side("Red").fell) == (8, 0)
    assert "has fallen" in do.refused("realm.treaty", a="Red", b="Blue", kind="war")


def test_a_line_that_dies_out_is_followed_by_a_new_house(do, king):
    assert "There is no heir." in " ".join(die(do, "Odo Thorne"))
    assert do.show("Red")["house"] not in (None, "Thorne")


@pytest.mark.parametrize("whose", ["no steward", "Red", "Odo Thorne", "Ivo Thorne"])
def test_a_succession_that_touches_a_player_waits_for_the_gm(do, king, whose):
    person(do, "Ivo Thorne", 22, parents=["Odo Thorne"])
    if whose == "no steward":
        do("set", name="Red", values={"steward": None})
    else:
        do("player.create", name="Ann", plays=[whose])
    die(do, "Odo Thorne")
    do("season.end", count=2)
    assert do.show("Red")["ruler"] is None
    assert do("family.succeed", after="Odo Thorne")["heir"] == "Ivo Thorne"


def test_a_players_character_marries_and_has_children_only_by_the_gms_word(do, king, figures):
    figures(marriage_chance=100, birth_chance=100, foreign_match_chance=0)
    do("set", name="Odo Thorne", values={"player": "Ann"})
    assert "For you to decide: Odo Thorne of Red could marry" in do("season.end", count=2)["headline"]
    (question,) = do("realm.questions")["items"]
    do("realm.answer", question=question["id"], yes=False)
    do("season.end", count=4)
    assert (do("realm.questions")["items"], do.show("Odo Thorne")["spouses"]) == ([], [])
    assert "No question" in do.refused("realm.answer", question=question["id"], yes=True)
    do("undo"), do("undo")
    do("realm.answer", question=question["id"], yes=True)
    do("season.end", count=4)
    assert (len(do.show("Odo Thorne")["spouses"]), do.show("Odo Thorne")["children"]) == (1, [])
    do("realm.answer", question=do("realm.questions")["items"][0]["id"], yes=True)
    assert do.show("Odo Thorne")["children"][0].endswith(" Thorne")


def test_the_world_never_asks_for_real_dice_or_a_medic(do, strip):
    do("season.end")
    ruler = do.show("Red")["ruler"]
    do("set", name=ruler, values={"age": 70})
    for _ in range(8):
        do("season.end", dice=[], answers=[])
    assert do.show(ruler)["onset"] is not None


def test_with_houses_off_nobody_is_made(do, strip, realm):
    do("options", values={"realm.living_houses": False})
    do("season.end", count=4)
    assert (realm().nobles, do.show("Red")["ruler"]) == ({}, None)


@pytest.mark.parametrize("whose", ["Blue", "Ivo Thorne"])
def test_an_heir_who_rules_for_a_player_is_not_passed_over_without_the_gm(do, king, whose):
    for name, age in (("Ivo Thorne", 22), ("Guy Thorne", 20)):
        person(do, name, age, parents=["Odo Thorne"])
    do("set", name="Blue", values={"ruler": "Ivo Thorne"})
    do("player.create", name="Ann", plays=[whose])
    die(do, "Odo Thorne")
    assert (do.show("Red")["ruler"], do.show("Blue")["claims"], do.show("Blue")["grudges"]) == (None, [], [])


def test_a_players_character_is_not_left_out_of_a_partition_without_the_gm(do, king):
    two_grown_children(do, "just")
    assert do("set", name="Red", values={"law": "partition"})["told"] == [
        "The GM rules on Red: law from eldest to partition."
    ]
    do("player.create", name="Ann", plays=["Guy Thorne"])
    die(do, "Odo Thorne")
    assert do.show("Red")["ruler"] is None


def test_a_regency_ends_in_a_players_side_too(do, king):
    person(do, "Ivo Thorne", 15, parents=["Odo Thorne"])
    die(do, "Odo Thorne")
    assert do.show("Red")["regent"]
    do("player.create", name="Ann", plays=["Red"])
    do("season.end", count=6)
    assert do.show("Red")["regent"] is None


@pytest.mark.parametrize("end", ["death", "ruling"])
def test_the_gms_regent_for_a_grown_ruler_stays_for_that_rulers_reign(do, king, end):
    person(do, "Ida Vale", 25)
    do("set", name="Red", values={"regent": "Ida Vale"})
    do("season.end", count=2)
    assert do.show("Red")["regent"] == "Ida Vale"
    do("set", name="Red", values={"steward": None})
    die(do, "Odo Thorne") if end == "death" else do("set", name="Red", values={"ruler": "Ida Vale"})
    assert do.show("Red")["regent"] is None


def test_a_question_goes_when_its_part_of_the_world_is_turned_off(do, king, figures):
    figures(marriage_chance=100)
    do("player.create", name="Ann", plays=["Red"])
    do("season.end", count=2)
    assert do("realm.questions")["items"]
    do("options", values={"realm.living_houses": False})
    assert do("realm.questions")["items"] == []


def test_where_things_stand_calls_an_heir_a_son_or_a_daughter(do, strip, figures):
    figures(birth_chance=100)
    do("season.end", count=6)
    assert all("(son, " in each or "(daughter, " in each for each in do("realm.standing")["rulers"])


def test_a_restored_side_calls_its_ruler_home_from_exile(do, strip):
    do("season.set", year=12, season="spring")
    do("season.end")
    exile = do.show("Blue")["ruler"]
    for name in ("B1", "B2"):
        do("set", name=name, values={"side": "Red"})
    do("set", name="Blue", values={"claims": ["B2"]})
    do("season.end")
    assert do.show("Blue")["ruler"] is None
    do("season.set", year=18, season="autumn")
    do("set", name="B2", values={"discontent": 80})
    do("realm.rule.change", sort="figure", key="revolt_chance", values={"value": 100})
    assert "from exile" in " ".join(do("season.end", count=4)["told"])
    assert (do.show("Blue")["ruler"], do.show("Blue")["domains"]) == (exile, ["B2"])
