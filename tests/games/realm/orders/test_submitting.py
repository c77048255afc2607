import pytest

from orxdesk.actions.seasons import season_warnings
from orxdesk.actions.secrecy import read_as
from orxdesk.campaign import players
from orxdesk.campaign.audience import ALL_PLAYERS
from orxdesk.games.realm.orders import storage
from orxdesk.games.realm.rules.domain_actions import yet_to_act
from orxdesk.games.realm.storage import load
from tests.playing import contents
from tests.rivals import act, attack, fates, march, occupy, ship


def test_orders_wait_are_replaced_and_are_undone_with_the_season(do, campaign, line):
    do("realm.submit", side="Red", orders=[act("Ash", "trade")])
    assert "told" not in do("realm.submit", side="Red", orders=[act("Ash", "fortify", spend=True)])
    assert do.show("Ash")["fortification"] == 0
    sealed = contents(campaign)
    do("season.end")
    assert (do.show("Ash")["fortification"], fates(do, "Red")) == (2, ["done"])
    do("season.end")
    assert (do.show("Ash")["fortification"], fates(do, "Red")) == (2, [])
    do("undo")
    do("undo")
    assert contents(campaign) == sealed


def test_what_is_not_the_sides_to_give_is_refused_by_its_number(do, armies):
    for order, why in (
        (act("Dun", "fortify"), "(Dun: Fortify) is refused. Dun takes no orders from Red."),
        (ship("Brenne", "Ash"), "Brenne takes no orders from Red."),
        (act("Ash", "fortify", dice=[]), "cannot have “dice”"),
        (act("Ash", "harvest", overrule=True), "cannot have “overrule”"),
        (occupy("Ash army", "pillage") | {"feed": True}, "cannot have “feed”"),
        (attack("Ash army", "Dun army") | {"winner": "Ash army"}, "cannot have “winner”"),
        ({"do": "set", "name": "Ash", "goods": 99}, "(set) is refused. It is not an order that a side can give."),
        ({"do": "realm.ally", "a": "Red", "b": "Blue"}, "not an order"),
        ({"do": "realm.submit", "side": "Blue", "orders": []}, "not an order"),
        ({"do": ["realm.act"]}, "not an order"),
        (act("Ash", "fortify"), "has had its action"),
        (ship("Ash", "Brenne", count=2), "Ash has 1 Goods to ship."),
        (occupy("Ash army", "seize"), "Ash is no enemy"),
    ):
        refusal = do.refused("realm.submit", side="Red", orders=[act("Ash", "trade"), order])
        assert refusal.startswith("Order 2 (")
        assert why in refusal


def test_an_order_may_count_on_the_earlier_ones(do, line):
    do("realm.create", name="Elm", type="county", side="Red", links=["Ash"])
    orders = [ship("Ash", "Elm"), act("Elm", "prestige"), act("Ash", "raise_army"), march("Ash army", "Brenne")]
    do("realm.submit", side="Red", orders=[*orders, occupy("Ash army", "seize")])
    do("season.end")
    assert fates(do, "Red") == ["done"] * 5
    assert (do.show("Elm")["prestige"], do.show("Brenne")["side"]) == (1, "Red")


def test_neither_the_check_nor_a_fate_gives_a_hidden_army_away(do, armies):
    do("set", name="Dun army", values={"secret": True})
    do("realm.march", unit="Dun army", to="Ash")
    do("realm.occupy", unit="Dun army", action="siege")
    for name in ("Dun army", "Nobody"):
        refusal = do.refused("realm.submit", side="Red", orders=[attack("Ash army", name)])
        assert refusal == f"Order 1 (realm.battle) is refused. There is no unit named “{name}”."
    do("realm.submit", side="Red", orders=[act("Ash", "harvest")])
    do("season.end")
    assert fates(do, "Red") == ["Something prevented it."]


def test_a_shipment_abroad_fails_without_saying_what_else_came_there(do, line):
    do("realm.ship", **{"from": "Dun", "to": "Brenne", "what": "goods"})
    do("realm.submit", side="Red", orders=[ship("Ash", "Brenne")])
    do("season.end")
    assert fates(do, "Red") == ["The shipment did not get through, and stayed in Ash."]


def test_the_gm_strikes_adds_overrules_and_withdraws(do, line):
    do("realm.submit", side="Red", orders=[act("Ash", "fortify"), ship("Ash", "Brenne")])
    do("realm.sealed.strike", side="Red", order=1, reason="The masons are on strike.")
    assert "Harvest is only for" in do.refused("realm.sealed.add", side="Red", order=act("Ash", "harvest"))
    do("realm.sealed.add", side="Red", order=act("Ash", "harvest"), overrule=True)
    assert do.refused("realm.sealed.strike", side="Red", order=4) == "There are only 3 orders."
    do("realm.submit", side="Blue", orders=[act("Dun", "fortify")])
    do("realm.sealed.withdraw", side="Blue")
    told = do("season.end")["told"]
    assert fates(do, "Red") == ["The masons are on strike.", "done", "done"]
    assert [do.show("Ash")[what] for what in ("fortification", "food", "goods")] == [0, 1, 0]
    assert any(each.startswith("The GM overrules: Harvest") for each in told)
    assert do.show("Dun")["fortification"] == 0


@pytest.mark.parametrize("senders", [("Ann", "Cy"), ("Cy", "Ann")])
def test_a_domain_with_its_own_player_is_that_players_to_order(do, campaign, line, senders):
    do("realm.create", name="Elm", type="county", side="Red", links=["Ash"])
    do("player.create", name="Cy", plays=["Elm"])
    own = {"Ann": "Ash", "Cy": "Elm"}
    for player, other in (senders, senders[::-1]):
        refusal = do.refused("realm.submit", side="Red", player=player, orders=[act(own[other], "trade")])
        assert "is not this player’s to command" in refusal
        do("realm.submit", side="Red", player=player, orders=[act(own[player], "fortify")], message=f"From {player}")
    do("realm.ally", a="Red", b="Blue")
    with campaign.read() as db:
        audiences = {name: players.audience_named(db, name) for name in ("Ann", "Cy", "Bob")} | {"": ALL_PLAYERS}
    for name, audience in audiences.items():
        with read_as(campaign, audience) as db:
            seen = storage.waiting(db)
        assert [entry.text for each in seen for entry in each.entries] == [f"{own.get(name)}: Fortify"] * (name in own)
        assert [each.message for each in seen if each.message] == [f"From {name}"] * (name in own)
    do("season.end")
    assert [do.show(name)["fortification"] for name in own.values()] == [1, 1]


def test_a_steward_plays_a_side_only_in_a_season_for_which_it_sends_nothing(do, armies):
    do("set", name="Red", values={"steward": "warlord"})
    do("realm.submit", side="Red", orders=[])
    before = do.show("Ash"), do.show("Ash army")
    do("season.end")
    assert (do.show("Ash"), do.show("Ash army")) == before
    do("season.end")
    assert do.show("Ash army") != before[1]


def test_an_order_whose_piece_is_gone_or_lost_is_reported(do, armies):
    do("realm.submit", side="Red", orders=[act("Ash", "fortify"), march("Ash army", "Brenne")])
    do("realm.submit", side="Blue", orders=[ship("Dun", "Brenne"), march("Dun army", "Brenne")])
    do("delete", name="Ash army")
    do("delete", name="Brenne")
    do("set", name="Ash", values={"side": "Grey"})
    do("season.end")
    assert fates(do, "Red") == ["The domain was no longer Red’s.", "The unit was not in the field."]
    assert fates(do, "Blue") == [
        "The shipment did not get through, and stayed in Dun.",
        "The road on from Dun was gone.",
    ]


def test_a_domain_with_a_sealed_order_no_longer_waits_for_the_gm(do, campaign, line):
    do("realm.submit", side="Red", orders=[act("Ash", "fortify")])
    with campaign.read() as db:
        assert [domain.name for domain in yet_to_act(load(db))] == ["Brenne", "Dun"]
        assert "No orders have come from Bob." in [each.text for each in season_warnings(db)]


def test_a_unit_can_be_armed_and_gone_in_one_season(do, armies):
    do("set", name="Ash", values={"arms": 1})
    do(
        "realm.submit",
        side="Red",
        orders=[{"do": f"realm.{each}", "unit": "Ash army"} for each in ("equip", "disband")],
    )
    assert "Ash army takes Arms of rating 1 from Ash." in do("season.end")["told"]


def test_a_side_orders_its_own_secrets_and_cannot_probe_the_fog(do, armies):
    for name in ("Red", "Ash army"):
        do("set", name=name, values={"secret": True})
    for name in ("Dun army", "Nobody"):
        assert f"There is no unit named “{name}”." in do.refused(
            "realm.submit", side="Red", orders=[attack("Ash army", name)]
        )
    do("realm.submit", side="Red", orders=[act("Ash", "fortify"), march("Ash army", "Dun")])
    do("season.end")
    assert fates(do, "Red") == ["done", "done"]


def test_a_fate_does_not_tell_of_the_army_that_a_taken_domain_still_has_in_the_fog(do):
    for name, side, links in (("Ash", "Blue", []), ("Brenne", "Blue", ["Ash"]), ("Dun", "Blue", ["Brenne"])):
        do("realm.create", name=name, type="county", side=side, links=links)
    do("realm.act", domain="Ash", action="raise_army")
    do("realm.march", unit="Ash army", to="Dun")
    do("season.end")
    do("set", name="Ash", values={"side": "Red"})
    assert do.show("Ash army")["side"] == "Blue"
    do("realm.submit", side="Red", orders=[act("Ash", "raise_army")])
    do("season.end")
    assert fates(do, "Red") == ["Something prevented it."]
