import random
from collections import Counter

import msgspec
import pytest
from msgspec.structs import asdict, replace

from orxdesk.games.realm.orders import checking, form_builder, precedence, reply, resolution
from orxdesk.games.realm.orders.model import Part
from orxdesk.games.realm.rules import season
from orxdesk.games.realm.rules.model import Domain, Side
from orxdesk.games.realm.rules.realm import Realm, pair
from orxdesk.games.realm.rules.terms import Temperament
from orxdesk.rules.dice.source import RandomDice
from orxdesk.rules.referee import Referee
from tests.rivals import act, attack, fates, fill_in, march, occupy, ship, warlike


def play(do, red, blue):
    do("realm.submit", side="Red", orders=red)
    do("realm.submit", side="Blue", orders=blue)
    do("season.end")
    return fates(do, "Red"), fates(do, "Blue")


def places(do):
    return [do.show(unit)["at"] for unit in ("Ash army", "Dun army")]


def test_two_armies_that_enter_one_domain_both_stop_there(do, armies):
    red, blue = play(do, [march("Ash army", "Dun"), occupy("Ash army", "raze")], [march("Dun army", "Ash")])
    assert places(do) == ["Brenne", "Brenne"]
    assert red == [
        "Ash army met an enemy in Brenne, and stopped there.",
        "Ash army stood in Brenne, and not where this order was to be obeyed.",
    ]
    assert blue == ["Dun army met an enemy in Brenne, and stopped there."]
    assert not do.show("Brenne")["razed"]


def test_a_domain_that_two_sides_would_take_falls_to_neither(do, armies):
    both = play(do, *([march(unit, "Brenne"), occupy(unit, "seize")] for unit in ("Ash army", "Dun army")))
    assert both == (["done", "Another side tried to take it at the same time, so neither did."],) * 2
    assert do.show("Brenne")["side"] == "Grey"


def test_enemies_that_cross_on_a_road_turn_back_and_allies_pass(do, armies):
    do("realm.link", a="Ash", b="Dun")
    crossing = [march("Ash army", "Dun")], [march("Dun army", "Ash")]
    assert play(do, *crossing)[0] == ["Ash army met an enemy on the road to Dun, and both turned back."]
    assert places(do) == ["Ash", "Dun"]
    do("realm.ally", a="Red", b="Blue")
    play(do, *crossing)
    assert places(do) == ["Dun", "Ash"]


def test_an_army_that_leaves_is_not_met_and_cannot_be_attacked(do, armies):
    do("realm.move", unit="Dun army", to="Brenne")
    red, _ = play(do, [march("Ash army", "Brenne"), attack("Ash army", "Dun army")], [march("Dun army", "Dun")])
    assert red == ["done", "Ash army did not find that enemy in Brenne."]


def test_two_that_attack_each_other_fight_once_and_the_invader_strikes_first(do, armies):
    do("realm.march", unit="Dun army", to="Ash")
    do("realm.submit", side="Red", orders=[attack("Ash army", "Dun army")])
    do("realm.submit", side="Blue", orders=[attack("Dun army", "Ash army")])
    # An 8 takes 6 HP and 2 STR, a 20 fails the Save, and the last two are the white dice.
    do("season.end", dice=[8, 20, 1, 1])
    assert (fates(do, "Red"), fates(do, "Blue")) == (["Ash army lost."], ["Dun army won."])


def test_troops_raised_this_season_answer_a_seizure(do, line):
    do("realm.submit", side="Red", orders=[act("Ash", "raise_levy")])
    invasion = [act("Dun", "raise_army"), march("Dun army", "Ash"), occupy("Dun army", "seize")]
    do("realm.submit", side="Blue", orders=invasion)
    do("season.end", dice=[6, 1, 6, 20, 1, 1])
    assert fates(do, "Blue") == ["done", "done", "Dun army was beaten in the attempt."]
    assert do.show("Ash")["side"] == "Red"


def test_room_for_one_shipment_goes_by_precedence_which_changes(do, line):
    winners = set()
    for _ in range(6):
        for home in ("Ash", "Dun"):
            do("set", name=home, values={"goods": 1})
        red, blue = play(do, [ship("Ash", "Brenne")], [ship("Dun", "Brenne")])
        assert (red == ["done"]) != (blue == ["done"])
        winners.add(red == ["done"])
    assert winners == {True, False}


SIDES = ("Red", "Blue", "Green", "Gold")


def crowded_realm(seed, shuffle):
    """Twelve domains in a grid. All follows from `seed`, except the order in which `shuffle` has things made."""
    chance = random.Random(seed)
    plans = {
        f"D{n}": (
            SIDES[(n + n // 4) % 4],
            chance.choice(["county", "city"]),
            chance.random() < 0.15,
            chance.randrange(4),
        )
        for n in range(12)
    }
    ids = {name: key for key, name in enumerate(shuffle([*SIDES, *plans]), 1)}
    realm = Realm(last_id=len(ids))
    for name, key in ids.items():
        if name in SIDES:
            realm.sides[key] = Side(key, name, "#000000")
        else:
            side, kind, swamp, stock = plans[name]
            held = {"goods": stock, "food": stock % 2, "arms": stock // 2, "perks": ("swamp",) * swamp}
            realm.domains[key] = Domain(key, name, kind, ids[side], **held)
    neighbours = [(n, n + step) for n in range(12) for step in (1, 4) if n + step < 12 and (step == 4 or n % 4 < 3)]
    realm.set_links(pair(ids[f"D{a}"], ids[f"D{b}"]) for a, b in neighbours)
    return realm


def by_names(realm):
    """The realm with a name in place of each id."""
    names = {key: each.name for group in (realm.sides, realm.domains, realm.units) for key, each in group.items()}
    return {
        piece.name: {field: names.get(v) if field.endswith("id") else v for field, v in asdict(piece).items()}
        for piece in (*realm.domains.values(), *realm.units.values())
    }


def five_seasons(seed, shuffle):
    realm, referee, story = crowded_realm(seed, shuffle), Referee(RandomDice(seed)), []
    for _ in range(5):
        senders, lists = shuffle(list(realm.sides.values())), []
        for side in senders:
            trial = checking.Trial(realm, Part.whole(realm, side.id))
            blank = msgspec.to_builtins(form_builder.build(trial))
            filled = fill_in(blank, warlike(random.Random(f"{seed} {side.name} {realm.date}")), most=12)
            # This also holds the form to offering nothing that the check would refuse.
            checked = checking.check(trial, list(map(reply.unpacked, filled)))
            lists.append(resolution.OrderList(side.id, [order for order, _ in checked]))
        outcomes = resolution.resolve(realm, referee, lists)
        with precedence.in_precedence(realm):
            season.play(realm, referee)
        story.append(({side.name: own for side, own in zip(senders, outcomes, strict=True)}, by_names(realm)))
    return story


@pytest.mark.parametrize("seed", range(4))
def test_a_season_depends_neither_on_who_sent_first_nor_on_who_was_made_first(seed):
    story = five_seasons(seed, list)
    chance = random.Random(seed)
    for shuffle in (lambda things: things[::-1], lambda things: chance.sample(things, len(things))):
        assert five_seasons(seed, shuffle) == story
    fated = Counter(outcome.fate for outcomes, _ in story for own in outcomes.values() for outcome in own)
    assert min(fated["done"], fated["failed"]) >= 5


def stewards_years(seed, shuffle, living):
    realm, referee, story = crowded_realm(seed, shuffle), Referee(RandomDice(seed)), []
    realm.living = living
    for name, steward in zip(SIDES, (*Temperament, Temperament.WARLORD), strict=True):
        side = realm.side(name)
        realm.sides[side.id] = replace(side, steward=steward, peaceable=living)
    for _ in range(40 if living else 12):
        with precedence.in_precedence(realm):
            season.play(realm, referee)
        story.append((by_names(realm), [war.name for war in realm.wars.values()]))
    return story


@pytest.mark.parametrize(("seed", "living"), [(0, False), (1, False), (2, True)])
def test_what_stewards_do_among_rivals_does_not_depend_on_who_was_made_first(seed, living):
    story, chance = stewards_years(seed, list, living), random.Random(seed)
    for shuffle in (lambda things: things[::-1], lambda things: chance.sample(things, len(things))):
        for got, expected in zip(stewards_years(seed, shuffle, living), story, strict=True):
            assert got == expected
    assert any(len(pieces) > 12 for pieces, _ in story), "they take the field"
