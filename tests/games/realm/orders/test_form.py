import random
import re
from contextlib import suppress
from functools import partial
from itertools import combinations

import pytest

from orxdesk.actions import check
from orxdesk.actions.secrecy import read_as
from orxdesk.campaign.audience import Audience
from orxdesk.games.realm import storage
from orxdesk.games.realm.exchange.vault_map import map_svg
from orxdesk.games.realm.orders import report, web_report
from orxdesk.refusal import Refusal
from tests.playing import contents
from tests.rivals import act, bring_back, fates, fill_in, form_in, march, occupy, report_file, sealed, warlike


def test_the_form_offers_a_gms_own_action_and_resource_once_it_can_be_paid_for(do, campaign, line, tmp_path):
    do("realm.rule.add", sort="resource", key="salt", values={"title": "Salt"})
    boil = {"title": "Boil brine", "types": ["county"], "cost": {"goods": 2}, "gain": {"salt": 3}}
    do("realm.rule.add", sort="action", key="boil", values=boil)
    do("realm.create", name="Elm", type="county", side="Red", goods=1, links=["Ash"])
    form = form_in(report_file(campaign, "Ann", tmp_path))
    wanted = [("Elm", "Ship 1 Goods to Ash"), ("Ash", "Boil brine"), ("Ash", "Ship 1 Salt to Elm")]

    def choose(offered):
        by_name = {(option["piece"], option["text"]): option for option in offered}
        assert by_name.keys().isdisjoint(wanted[1:])
        return by_name[wanted.pop(0)]

    [side] = form["sides"]
    bring_back(campaign, sealed(form, {side["side_id"]: fill_in(side, choose, most=3)}))
    do("season.end")
    assert fates(do, "Red") == ["done"] * 3
    assert [do.show(name)["stock"]["salt"] for name in ("Ash", "Elm")] == [2, 1]


@pytest.mark.parametrize("rules", ["coin", "gangs"])
def test_whatever_the_form_offers_under_other_rules_and_fog_is_accepted(do, campaign, tmp_path, rules):
    do("realm.rules.install", key=rules)
    do("realm.generate", domains=8, sides=2, seed=1)
    do("season.end", count=5)
    do("player.create", name="Ann", plays=[do.show(do("list", kind="domain")["items"][0]["id"])["side"]])
    chance, given = random.Random(1), 0
    for _ in range(4):
        form = form_in(report_file(campaign, "Ann", tmp_path))
        orders = {side["side_id"]: fill_in(side, chance.choice, most=30) for side in form["sides"]}
        bring_back(campaign, sealed(form, orders))
        given += len(do("realm.sealed")["items"][0]["orders"])
        do("season.end")
    assert given > 30


def test_a_player_who_loses_their_one_domain_is_told_how(do, campaign, armies, tmp_path):
    do("player.create", name="Cy", plays=["Brenne"])
    do("realm.submit", side="Grey", player="Cy", orders=[act("Brenne", "fortify")])
    do("realm.submit", side="Red", orders=[march("Ash army", "Brenne"), occupy("Ash army", "seize")])
    do("season.end")
    page = report_file(campaign, "Cy", tmp_path).read_text(encoding="utf-8")
    assert "Orders carried out in Summer, year 1" in page
    assert "Ash army seizes" in page


def test_four_rivals_play_three_years_through_their_forms_and_undo_takes_it_all_back(do, campaign):
    do("realm.generate", domains=12, sides=4, seed=1)
    sides = [each["name"] for each in do("list", kind="side")["items"]]
    for a, b in combinations(sides, 2):
        with suppress(Refusal):
            do("realm.treaty", a=a, b=b, kind="war")
    rivals = [do("player.create", name=f"Player {n}", plays=[side])["id"] for n, side in enumerate(sides)]
    start, choose, steps, told = contents(campaign), warlike(random.Random(1)), 0, []
    for _ in range(12):
        texts = []
        for player_id in rivals:
            with read_as(campaign, Audience(player_id=player_id)) as db:
                form = web_report.form_data(db, report.read(db))
            if form:
                orders = {side["side_id"]: fill_in(side, choose, most=10) for side in form["sides"]}
                texts.append(sealed(form, orders))
        assert not bring_back(campaign, *texts).skipped
        told += do("season.end")["told"]
        steps += 2
    assert all(any(words in line for line in told) for words in (" seizes ", " wins at ", " pillages "))
    assert check.faults(campaign) == []
    for _ in range(steps):
        do("undo")
    assert contents(campaign) == start


def test_the_form_spells_no_secret_in_a_key_and_orders_a_unit_whose_name_has_one(do, campaign, line, tmp_path):
    add = partial(do, "realm.rule.add")
    add(sort="resource", key="zarn_salt", values={"title": "%%Zarn%% salt"})
    add(sort="troop", key="zarn_guard", values={"title": "%%Zarn%% guard", "role": "company", "moves": 1})
    hire = {"title": "Hire %%Zarn’s%% men", "types": ["county"], "cost": {"zarn_salt": 1}, "raises": "zarn_guard"}
    add(sort="action", key="hire_zarn", values=hire)
    do("set", name="Ash", values={"stock": {"zarn_salt": 2}})
    page = report_file(campaign, "Ann", tmp_path)
    assert "zarn" not in page.read_text(encoding="utf-8").lower()
    form, wanted = form_in(page), ["Hire", "March to Brenne", "Ship 1 salt"]

    def choose(offered):
        words = wanted.pop(0).lower()
        return next(option for option in offered if option["text"].lower().startswith(words))

    [side] = form["sides"]
    bring_back(campaign, sealed(form, {side["side_id"]: fill_in(side, choose, most=3)}))
    do("season.end")
    assert fates(do, "Red") == ["done"] * 3
    assert do.show("Brenne")["stock"]["zarn_salt"] == 1


def test_a_report_has_a_ledger_in_a_quiet_season_and_no_sheet_for_what_is_out_of_sight(do, campaign, line, tmp_path):
    do("set", name="Dun", values={"notes": "Famed for eels."})
    do("season.end")
    page = report_file(campaign, "Ann", tmp_path).read_text(encoding="utf-8")
    assert all(words in page for words in ("Nothing came or went.", "A county of Blue", "Famed for eels."))
    assert page.count("Stock and scores") == 2


def test_a_reports_map_marks_a_city_of_the_gms_own_type_as_a_city(do, campaign, line):
    do("realm.rule.add", sort="domain_type", key="port", values={"city": True})
    for name, kind in (("Brenne", "city"), ("Dun", "port")):
        do("set", name=name, values={"type": kind})
    with campaign.read() as db:
        drawing = map_svg(db, storage.load(db), own=[do.show("Ash")["id"]]).decode()
    county, city, port = map(float, re.findall(r'<circle [^>]*r="([0-9.]+)"', drawing))
    assert county < city == port
