import itertools

import pytest
from PySide6.QtWidgets import QApplication

from orxdesk.actions.check import faults
from orxdesk.games.horse.rules.forecast import Forecast
from orxdesk.rules.dice.source import RandomDice
from orxdesk_ui.games.horse import forecast_panel
from orxdesk_ui.games.horse.planner import Planner
from tests.horses import add_breeder, add_mare, add_stallion, bear_a_colt, found_a_stud, stud_of
from tests.playing import contents


def herd(gm):
    return [tile.horse.name for tile in gm.page.herd.view.tiles.rows]


def pick(gm, name):
    gm.click_row(gm.page.herd.view, name)


def end_seasons(gm, count, *faces):
    gm.load_dice(*faces)
    gm.press(*["Ctrl+E"] * count)


@pytest.fixture
def stable(gm):
    add_breeder(gm.do)
    add_mare(gm.do, breeder="Ann")
    add_stallion(gm.do, "Nag", "rouncey")
    add_stallion(gm.do)
    gm.go_to("Stable")
    return gm


def test_a_foal_from_pairing_to_grading(gm):
    add_breeder(gm.do)
    gm.do("campaign.game", game="horse")
    gm.go_to("Stable")
    gm.click("Add the first horse")
    gm.type("Bess")
    gm.click("Courser")
    gm.find("Breeder").setFocus()
    gm.press("Down")
    gm.load_dice(2, 3, 4)
    gm.click("Add the horse")
    gm.press("N")
    gm.click("Stallion")
    gm.type("Bolt")
    gm.press("Return")
    assert herd(gm) == ["Bolt", "Bess"]

    pick(gm, "Bess")
    gm.load_dice(2)
    gm.press("B")
    gm.choose("Bolt")
    assert gm.notice == "Bess does not conceive with Bolt."
    gm.load_dice(5, 6)
    gm.click("Aid Bess")
    assert "2 aids left" in gm.texts()
    assert "In foal by Bolt." in gm.texts()

    gm.load_dice(4)
    gm.click("End spring")
    pick(gm, "Bess")
    gm.press("A")
    assert gm.notice == "Pregnancy rolls cannot be aided."
    end_seasons(gm, 3, 5, 6, *(5, 2))
    pick(gm, "Foal of Bess")
    gm.press("F2")
    gm.type("Comet")
    gm.press("Return")
    end_seasons(gm, 12, 6, 1)
    assert gm.do.show("Comet")["type"] == "courser"
    pick(gm, "Comet")
    gm.load_dice(6, 4)
    gm.press("A")
    assert gm.notice == "Ann aids Comet, who now has 15 hits: a Destrier stallion."
    assert gm.page.herd.view.tiles.rows[0].line == "Destrier · 15 hits · age 3"

    gm.press("4")
    assert "The pedigree of Comet" in gm.texts()
    gm.click("Bess")
    assert "The pedigree of Bess" in gm.texts()


def test_real_dice_are_asked_for_in_turn(stable):
    stable.do("horse.breed", mare="Bess", stallion="Bolt", dice=[6])
    stable.do("season.end", count=3, dice=[4, 4, 4])
    stable.press("Ctrl+D", "Ctrl+E")
    for face in "62":
        stable.type(face)
        stable.press("Return")
    assert stable.do.show("Foal of Bess").items() >= {"hits": 6, "sex": "stallion"}.items()
    assert "No roll of this season is open to aid." in stable.texts()


def test_a_mare_is_dragged_on_to_a_stallion(stable):
    view = stable.page.herd.view
    bolt, _, bess = (view.visualRect(view.model().index(n, 0)).center() for n in range(3))
    stable.drag(view, bess, view, bolt)
    stable.choose("Make it a standing pairing")
    assert stable.do.show("Bess")["mate"] == "Bolt"


def test_only_the_view_that_is_chosen_is_built(stable):
    assert stable.page.findChildren(Planner) == []
    stable.click("Planner")
    assert stable.page.findChild(Planner).isVisible()


def test_the_planner_ranks_stallions_and_greys_what_is_impossible(stable):
    stable.click("Planner")
    planner = stable.page.planner
    assert [row.bar.accessibleDescription() for row in planner.matches.widgets.values()] == [
        "Rouncey 9% (5/54), Courser 81% (22/27), Destrier 9% (5/54)",
        "Rouncey 83% (5/6), Courser 17% (1/6)",
    ]
    stable.load_dice(1)
    stable.click("Breed with Bolt")
    again = stable.find("Breed with Nag")
    assert again.property("greyed")
    assert again.accessibleDescription() == "Bess has had her Conceiving roll this season."
    stable.click("Pair with Nag")
    assert stable.do.show("Bess")["mate"] == "Nag"


def test_the_forecast_runs_beside_the_window_until_it_is_cancelled(stable, qtbot, monkeypatch):
    monkeypatch.setattr(forecast_panel, "forecasts", lambda stud: itertools.repeat(Forecast(3, (4, 12))))
    stable.click("Planner")
    forecast = stable.page.planner.forecast
    qtbot.waitUntil(lambda: forecast.answer.text() == "About 12 years")
    assert forecast.running
    stable.click("Cancel")
    assert not forecast.running


def test_the_sheet_is_edited_in_place_and_typing_stays_with_its_horse(stable):
    pick(stable, "Bess")
    stable.click("Fertile")
    stable.click("Make Fertile evident")
    stable.click("Owner")
    stable.choose("Ann")
    stable.fill("Hits", "13")
    stable.fill("Summary", "Bites.")
    pick(stable, "Bolt")
    expected = {"evident": ["fertile"], "owner": "Ann", "hits": 13, "summary": "Bites."}
    assert stable.do.show("Bess").items() >= expected.items()
    assert stable.do.show("Bolt")["summary"] == ""


def test_a_sold_horse_leaves_the_herd_and_stays_in_the_pedigree(stable):
    foal = bear_a_colt(stable.do, 3)
    pick(stable, "Bolt")
    stable.press("Return")
    stable.choose("Sell")
    assert herd(stable) == ["Bolt"]
    stable.click("At stud (3)")
    pick(stable, foal)
    assert stable.find("Bolt").accessibleDescription() == "Courser · sold"


def test_the_calendar_lists_what_is_due(stable, qtmodeltester):
    stable.do("horse.breed", mare="Bess", stallion="Bolt", dice=[6])
    stable.press("3")
    model = stable.page.calendar.table.model()
    qtmodeltester.check(model)
    rolls = [f"Pregnancy roll {n} of 3" for n in (1, 2, 3)]
    assert [model.index(0, n).data() for n in range(7)] == ["Bess", "", *rolls, "The foal is born", ""]


def test_orders_and_handing_over(stable):
    add_breeder(stable.do, "Cob")
    stable.click("Orders")
    stable.choose("Use up the aids")
    stable.click("Orders")
    stable.choose("Hand the horses to", "Cob")
    stable.click("Choose a breeder")
    stable.choose("Cob")
    assert "3 of 10" in stable.texts()
    stable.do("horse.breed", mare="Bess", stallion="Bolt", dice=[1])
    end_seasons(stable, 1, 1, 5, 5, 4)
    assert stable.do.show("Bess")["in_foal"]


def test_sixty_years_stay_readable_and_undo(gm):
    found_a_stud(gm.do)
    gm.go_to("Stable")
    before = contents(gm.workspace.desk.campaign)
    gm.workspace.desk.rolls = RandomDice(seed=3)
    for _ in range(6):
        gm.click("Let the stud run (R)")
        gm.choose("Let 10 years pass")
    assert 6 <= len(herd(gm)) <= 10
    horses = stud_of(gm.workspace.desk.campaign).horses.values()
    assert sum(horse.dam_id is not None for horse in horses) > 20
    assert len({horse.name for horse in horses}) == len(horses)
    assert max(len(horse.name) for horse in horses) < 16
    assert faults(gm.workspace.desk.campaign) == []
    pick(gm, herd(gm)[-1])
    gm.press("3", "4", "1")
    assert gm.window.size().toTuple() == (1280, 720)
    gm.press(*["Ctrl+Z"] * 6)
    assert contents(gm.workspace.desk.campaign) == before
    assert len(herd(gm)) == 7


def test_paper_has_the_pedigree_and_only_evident_traits(do, printed):
    add_stallion(do, "Źdźisław")
    add_mare(do, traits=["twins", "fertile"], sire="Źdźisław")
    do("horse.breed", mare="Bess", stallion="Źdźisław", dice=[4, 6])
    (page,) = printed("--name", "Bess").pages
    text = " ".join(page.extract_text().split())
    assert all(word in text for word in ("Źdźisław", "Fertile", "Paolo Greco"))
    assert "twin" not in text.lower()
    (blank,) = printed("--blank", "horse").pages
    assert "Breeder" in blank.extract_text()


def test_old_age_is_chosen_among_the_orders(gm):
    do = gm.do
    add_breeder(do)
    add_mare(do, breeder="Ann")
    gm.go_to("Stable")
    gm.click("Orders")
    (buying,) = (entry for entry in QApplication.activePopupWidget().actions() if "Coursers" in entry.text())
    assert not buying.isEnabled()
    assert "choose an age" in buying.toolTip()
    gm.choose("Age at which", "20")
    gm.click("Orders")
    gm.choose("Replace the old with Coursers")
    assert do("options")["values"]["horse.retiring_age"] == 20
    assert stud_of(do.campaign).breeder(1).buys == "courser"


def test_a_lone_mare_asks_for_a_stallion_who_joins_her_breeder(gm):
    do = gm.do
    add_breeder(do)
    gm.do("campaign.game", game="horse")
    gm.go_to("Stable")
    gm.click("Add the first horse")
    gm.click("Add the horse")
    assert "There is no grown stallion at stud. Add one to breed her." in gm.texts()
    gm.click("Choose a breeder")
    gm.choose("Ann")
    gm.click("New horse")
    gm.type("Bolt")
    gm.press("Return")
    assert do.show("Bolt")["breeder"] == "Ann"
    do("set", name="Ann", values={"state": "dead"})
    assert any(text.startswith("A dead breeder aids nothing.") for text in gm.texts())


def test_a_stud_is_founded_and_run_by_keys(gm):
    gm.do("campaign.game", game="horse")
    gm.go_to("Stable")
    gm.press("N", "Return", "N", "Return", "N", "Tab", "Ctrl+Return")
    assert sorted(gm.do.show(name)["sex"] for name in herd(gm)) == ["mare", "mare", "stallion"]
    gm.press("R", "Return")
    assert any(tile.horse.standing for tile in gm.page.herd.view.tiles.rows)
    gm.press("Y", "2", "Return")
    assert gm.notice == "8 seasons pass. Spring, year 3 begins."


def test_a_roll_that_the_gm_gives_horses_is_on_their_sheets(gm, stable):
    gm.do("roll.add", kind="horse", key="save", title="Save", formula="d20")
    pick(gm, herd(gm)[0])
    gm.click("Save")
    gm.load_dice(17)
    gm.click("Roll")
    assert "17" in gm.notice
