from collections import Counter, deque
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from orxdesk.games.realm.rules import battle, events, scenarios, season, sides, units
from orxdesk.games.realm.rules.ai.forecast import Estimate, forecasts
from orxdesk.games.realm.rules.map import generator
from orxdesk.games.realm.rules.model import Figures
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.terms import CORE_RESOURCES
from orxdesk.rules.dice.source import RandomDice
from orxdesk.rules.referee import Referee


def generated(size, side_count, seed, **rules):
    generator.generate(realm := Realm(**rules), size, min(size, side_count), seed)
    realm.date = realm.date.in_year_of(realm.seasons_a_year)
    return realm


def connected(realm):
    seen = [next(iter(realm.domains))]
    for key in seen:
        seen += [other for other in realm.roads(key) if other not in seen]
    return len(seen) == len(realm.domains)


def check_limits(realm, happened):
    acts, moves, shipped, limits = Counter(), Counter(), Counter(), {}
    for event in happened:
        if isinstance(event, events.Acted):
            acts[event.after.id] += event.deed.key != "raise_levy"
            limits[event.after.id] = event.limit
        elif isinstance(event, events.Marched):
            moves[event.unit.id] += 1
        elif isinstance(event, events.Shipped):
            shipped.update({("out", event.origin.id): event.units, ("in", event.destination.id): event.units})
    assert max(acts.values(), default=0) <= 1 and max(moves.values(), default=0) <= realm.moves
    for (_, key), count in shipped.items():
        limit = limits.get(key, 1 + ("harbour" in realm.domains[key].perks))
        assert limit is None or count <= limit
    assert max(Counter(u.home_id for u in realm.units.values() if u.kind == "army").values(), default=0) <= 1


@settings(max_examples=30)
@given(
    st.integers(1, 40),
    st.integers(1, 6),
    st.integers(0, 999),
    st.sampled_from((2, 4)),
    st.integers(1, 4),
    st.booleans(),
)
def test_stewards_break_no_limit_and_the_ledger_balances(size, side_count, seed, seasons, moves, flag):
    rules = {"seasons_a_year": seasons, "moves": moves, "armies_eat_food": flag, "siege_blocks_trade": not flag}
    realm, referee = generated(size, side_count, seed, **rules), Referee(RandomDice(seed))
    assert connected(realm) and len({domain.name for domain in realm.domains.values()}) == size
    for _ in range(40):
        season.play(realm, referee)
        check_limits(
            realm, [e for each in referee.take_events() if isinstance(each, events.Delegated) for e in each.happened]
        )
        for domain in realm.domains.values():
            assert domain.goods >= len(domain.mined) and domain.arms >= len(domain.fine_arms)
            assert min(map(domain.stock, CORE_RESOURCES)) >= 0 and domain.black_die <= 6
    books = Counter()
    for line in realm.postings:
        books.update({(line.domain_id, line.what): line.amount, (line.side_id, line.what): line.amount})
    for what in CORE_RESOURCES:
        assert all(books[key, what] == domain.stock(what) for key, domain in realm.domains.items())
        assert all(books[key, what] == total for key, total in sides.total(realm, what).items())


def test_prestige_grows_and_borders_move_in_25_years():
    realm, referee = (start := generated(60, 4, 1)).copy(), Referee(RandomDice(1))
    for _ in range(100):
        season.play(realm, referee)
    assert sum(sides.total(realm, "prestige").values()) > 10 * sum(sides.total(start, "prestige").values())
    assert sum(domain.side_id != start.domains[key].side_id for key, domain in realm.domains.items()) > 5
    assert max(Counter(domain.side_id for domain in realm.domains.values()).values()) < 40


@pytest.mark.parametrize(("key", "size"), list(zip(scenarios.KEYS, (3, 12, 30), strict=True)))
def test_each_scenario_is_connected_and_has_one_side_for_the_players(key, size):
    scenarios.lay_out(realm := Realm(), scenarios.read(key))
    assert (len(realm.domains), connected(realm)) == (size, True)
    assert sum(side.steward is None for side in realm.sides.values()) == 1


def test_the_odds_of_a_battle_worked_by_hand():
    # Half of the attacker's blows get past Armour 2 and end it, and every blow in return ends it too.
    attacker, defender = battle.Force(Figures(1, 0, 4), 0, 0), battle.Force(Figures(1, 0, 4), 2, 0)
    assert battle.chance(attacker, defender) == Fraction(1, 2)
    assert battle.chance(replace(attacker, armour=4), replace(defender, misses=1)) == 1 - Fraction(11, 2**10)


def test_the_odds_agree_with_battles_fought():
    realm = generated(8, 2, 3)
    city = realm.change(next(d for d in realm.domains.values() if realm.is_city(d)), perks=(), fortification=8)
    home = next(d for d in realm.domains.values() if d.side_id != city.side_id)
    army, levy = (
        realm.change_unit(units.muster(realm, home, "army"), at_id=city.id),
        units.muster(realm, city, "levy"),
    )
    referee = Referee(RandomDice(1))
    wins = sum(battle.fight(realm.copy(), referee, army, levy).id == army.id for _ in range(3000))
    assert wins / 3000 == pytest.approx(float(battle.chance(*battle.forces(realm, army, levy))), abs=0.03)


def test_a_forecast_leaves_the_realm_alone_and_its_leads_add_up():
    realm = generated(20, 3, 4)
    (end,) = deque(forecasts(realm, 8, 10, seed=1), maxlen=1)
    assert realm == generated(20, 3, 4)
    assert sum(end.leads(key).chance for key in realm.sides) == pytest.approx(1)
    assert (str(Estimate.of(0, 200)), str(Estimate.of(100, 200))) == ("0% ± 2", "50% ± 7")
