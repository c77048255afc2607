"""Coalitions, desertion, separate peaces, submission and restoration, on a realm in memory."""

import pytest

from orxdesk.campaign.chronicle import Weight
from orxdesk.games.realm.actions.chronicle_text import lines
from orxdesk.games.realm.actions.history import war_records
from orxdesk.games.realm.rules import season, treaties, wars
from orxdesk.games.realm.rules.living import diplomacy, grievances, motives, peace, rise_and_fall, secession
from orxdesk.games.realm.rules.living.world import World
from orxdesk.games.realm.rules.model import Domain, Side, Unit
from orxdesk.games.realm.rules.politics import Aim, ClaimBasis, GrudgeBasis, Noble, Stance, Temper
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.terms import Temperament
from orxdesk.rules.calendar import Date
from orxdesk.rules.dice.source import RandomDice, RealDice
from orxdesk.rules.referee import Referee

RED, BLUE, GREEN = 101, 102, 103
B1, B2, G1 = 7, 8, 9


@pytest.fixture
def world():
    """In year 21, Red holds six domains in a row. Its last borders Blue's two and Green's two, which also touch."""
    names = ["R1", "R2", "R3", "R4", "R5", "R6", "B1", "B2", "G1", "G2"]
    owners = {"R": RED, "B": BLUE, "G": GREEN}
    realm = Realm(
        domains={n: Domain(n, name, "county", owners[name[0]], food=3) for n, name in enumerate(names, 1)},
        sides={
            key: Side(key, name, "#000", steward=Temperament.BUILDER, peaceable=True, seat_id=seat)
            for key, name, seat in ((RED, "Red", 1), (BLUE, "Blue", B2), (GREEN, "Green", 10))
        },
        links=frozenset([*((n, n + 1) for n in range(1, 8)), (6, G1), (B1, G1), (G1, 10)]),
        date=Date.of_quarter(80),
        living=True,
        living_houses=False,
        last_id=200,
    )
    return with_figures(World(realm, Referee(RandomDice(1))), war_appetite=0, coalition_chance=0)


def with_figures(world, **values):
    world.figures = world.figures._replace(**values)
    return world


def later(world, years):
    world.realm.date = world.realm.date.at(world.now + 4 * years)
    return with_figures(World(world.realm, world.referee), **world.figures._asdict())


def told(world):
    return " ".join(str(line.sentence) for line in lines(world.referee.take_events()))


def red_attacks_blue(world):
    war = motives.begin_war(world, world.realm.sides[RED], world.realm.sides[BLUE], Aim.CONQUEST, B1, "", "")
    diplomacy.call_friends(world, war)
    return world.realm.wars[war.id]


def with_old_alliance(world, temper):
    world.realm.nobles[1000] = Noble(1000, "Vale", "march", temper)
    world.change(GREEN, ruler_id=1000)
    diplomacy.sign(world, GREEN, BLUE, Stance.ALLIANCE, "", 12)
    return later(with_figures(world, desertion_chance=100), 1)


def test_the_neighbours_of_a_great_side_fall_on_it_together(world):
    motives.consider_wars(with_figures(world, coalition_chance=100))
    (war,) = world.realm.wars.values()
    assert (war.aim, war.camp(True), war.camp(False)) == (Aim.COALITION, [BLUE, GREEN], [RED])
    assert world.realm.hostile(GREEN, RED)
    assert "6 of the 10 domains" in war.cause
    assert "Blue and Green declare war on Red." in told(world)


@pytest.mark.parametrize("hindrance", ["too small", "too great", "weary", "truce", "player", "no diplomacy"])
def test_a_coalition_needs_a_great_side_and_two_that_are_free_to_fight_it(world, hindrance):
    with_figures(world, coalition_chance=100, coalition_share=61 if hindrance == "too small" else 60)
    world.hand_over([B1, 10] * (hindrance == "too great"), RED)
    world.change(GREEN, weariness=20 * (hindrance == "weary"))
    diplomacy.sign(world, GREEN, RED, Stance.PEACE, "", years=10 * (hindrance == "truce"))
    world.realm.played = frozenset([GREEN] * (hindrance == "player"))
    world.realm.living_diplomacy = hindrance != "no diplomacy"
    motives.consider_wars(world)
    assert world.realm.wars == {}


@pytest.mark.parametrize(("temper", "weariness"), [(Temper.IDLE, 0), (Temper.JUST, 40)])
def test_a_faithless_or_exhausted_ally_deserts_and_is_not_forgiven(world, temper, weariness):
    world = with_old_alliance(world, temper)
    world.change(GREEN, weariness=weariness)
    assert red_attacks_blue(world).camp(False) == [BLUE]
    assert world.realm.stance(BLUE, GREEN) is Stance.PEACE
    assert [(g.against_id, g.basis) for g in grievances.grudges_of(world.realm, BLUE)] == [
        (GREEN, GrudgeBasis.DESERTED)
    ]
    assert not diplomacy.may_ally(world, BLUE, GREEN)


@pytest.mark.parametrize(("seasons", "defenders"), [(None, "Blue"), (8, "Blue and Green")])
def test_a_helper_that_makes_peace_leaves_the_war_and_one_under_a_truce_only_rests(world, seasons, defenders):
    world = with_old_alliance(world, Temper.JUST)
    realm, war = world.realm, red_attacks_blue(world)
    assert wars.fought_by(realm, GREEN) == [war]
    treaties.make(realm, world.referee, realm.sides[GREEN], realm.sides[RED], Stance.PEACE, seasons)
    world.change(GREEN, weariness=10)
    peace.tire(world)
    assert realm.sides[GREEN].weariness < 10
    assert realm.sides[BLUE].weariness > 0
    assert bool(wars.fought_by(realm, GREEN)) == bool(seasons)
    assert str(war_records.opponents(realm, war)).startswith(f"Red against {defenders}, ")
    assert wars.camp(realm, wars.finish(realm, war), False) == [BLUE, GREEN]


def test_no_two_wars_are_about_one_domain(world):
    assert motives.design_on(world, world.realm.sides[GREEN], BLUE).goal_id == B1
    with_figures(world, appetite_cautious=50)
    red_attacks_blue(world)
    assert motives.best_design(world, world.realm.sides[GREEN]).target_id == RED


def test_a_side_is_slow_to_try_again_where_it_has_failed(world):
    wars.finish(world.realm, red_attacks_blue(world))
    reasons = [motives.design_on(later(world, n), world.realm.sides[RED], BLUE).reason for n in (11, 26)]
    assert ["it has tried for B1 before, and failed" in each for each in reasons] == [True, False]


@pytest.mark.parametrize(("years", "rebels"), [(4, False), (5, True)])
def test_a_vassal_keeps_faith_for_five_years(world, years, rebels):
    diplomacy.sign(world, BLUE, RED, Stance.VASSAL, "", 20)
    world.change(RED, weariness=30)
    motives.consider_wars(with_figures(later(world, years), independence_chance=100))
    assert [war.aim for war in world.realm.wars.values()] == [Aim.INDEPENDENCE] * rebels


def test_a_very_small_side_submits_to_a_great_neighbour(world):
    diplomacy.sign(world, GREEN, RED, Stance.PEACE, "", 10)
    rise_and_fall.absorb_the_small(with_figures(world, submission_chance=100, coalition_share=100))
    assert (world.size(RED), world.size(GREEN), world.realm.sides[BLUE].fell) == (8, 2, 80)
    assert "B1 and B2" in told(world)


@pytest.mark.parametrize("hindrance", [RED, BLUE, B1, "feared", "new", "empty seat", "no new sides"])
def test_a_side_does_not_submit_if_it_touches_a_player_or_has_cause_to_hold_out(world, hindrance):
    realm = world.realm
    realm.played = frozenset([hindrance])
    realm.living_houses, realm.living_new_sides = hindrance == "empty seat", hindrance != "no new sides"
    world.change(BLUE, founded=61 if hindrance == "new" else 60)
    with_figures(world, submission_chance=100, coalition_share=60 if hindrance == "feared" else 100)
    rise_and_fall.absorb_the_small(world)
    assert world.size(BLUE) == 2


@pytest.mark.parametrize(("founded", "years", "restored"), [(None, 5, True), (None, 4, False), (60, 5, False)])
def test_a_revolt_restores_a_fallen_side_that_stood_for_ten_years_and_is_five_gone(world, founded, years, restored):
    world.change(BLUE, founded=founded)
    world.hand_over([B1, B2], RED)
    grievances.add_claim(world.realm, BLUE, B2, ClaimBasis.LOST)
    rise_and_fall.mark_the_fallen(world)
    assert world.realm.sides[BLUE].fell == 80
    side = secession.secede(world := later(world, years), world.realm.domains[B2])
    assert (side.id == BLUE, side.fell, side.seat_id, world.held[side.id]) == (restored, None, B2, [B2])
    assert ("Blue is restored" in told(world)) == restored


@pytest.mark.parametrize(("steward", "weight"), [(Temperament.BUILDER, Weight.NOTABLE), (None, Weight.MAJOR)])
def test_a_riot_as_the_season_ends_reaches_the_annals_only_if_the_siege_is_no_stewards(world, steward, weight):
    realm = world.realm
    treaties.make(realm, world.referee, world.change(RED, steward=steward), realm.sides[BLUE], Stance.WAR)
    realm.change(realm.domains[B1], type="city", black_die=6)
    realm.add_unit(Unit(300, "R6 army", "army", 6, RED, B1, siege=1))
    season._press_sieges(realm, referee := Referee(RealDice([1]), chance=RandomDice(1)))
    weights = {str(line.sentence): line.weight for line in lines(referee.take_events())}
    assert [each for text, each in weights.items() if "riots" in text or " wins at " in text] == [weight, weight]
