"""Reading a realm's history in the window and on paper."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel

from orxdesk.games.realm.actions.history import standing
from tests.conquests import play_a_war


@pytest.fixture
def war_gm(gm):
    play_a_war(gm.do)
    return gm


def in_sight(gm):
    """What the labels and buttons beside the map say, of those that are wholly on screen."""
    shown = [*gm.page.card.findChildren(QLabel), *gm.page.card.findChildren(QAbstractButton)]
    whole = [each for each in shown if each.isVisible() and each.visibleRegion().boundingRect() == each.rect()]
    return [getattr(each, "whole", "") if isinstance(each, QLabel) else each.accessibleName() for each in whole]


def lines(gm):
    return [str(entry.line.sentence) for entry in gm.page.view.entries.rows]


def test_when_a_city_fell_to_whom_and_why_takes_three_inputs(war_gm):
    gm, brenne = war_gm, war_gm.do.show("Brenne")["id"]
    assert gm.workspace.page_key == "overview"
    gm.go_to("Domains")
    gm.click(gm.page.view, gm.page.view.mapFromScene(gm.page.view.map.markers[brenne].pos()))
    gm.click("Who has held it (Y)")
    why = "Ash army seizes Brenne for Red, taking it from Blue.\nThe War of Red and Blue: Blue closed the salt road."
    assert {"Summer, year 1", "Red", why} <= set(in_sight(gm))

    gm.click("Summer, year 1")
    assert gm.page.card.realm.sides[gm.page.card.realm.domains[brenne].side_id].name == "Red"
    assert str(gm.page.timeline.moment.date) == "Summer, year 1"


def test_the_timeline_marks_great_events_and_a_click_or_a_key_goes_to_one(war_gm):
    gm = war_gm
    gm.go_to("Domains")
    timeline = gm.page.timeline
    assert {value: weight.label for value, weight in timeline.events.marks.items()} == {
        0: "Great",
        1: "Major",
        4: "Major",
        5: "Great",
    }
    gm.click(timeline.events, QPoint(round(timeline.events.x_of(4)) + 3, 5))
    assert str(timeline.moment.date) == "Spring, year 2" and "Maud succeeds Ivo" in timeline.news(4)
    assert any(each.startswith("Cole army seizes Brenne") for each in gm.texts(gm.page.card))
    gm.press(",")
    assert str(timeline.moment.date) == "Summer, year 1"
    gm.press(".", ".")
    assert str(timeline.moment.date) == "Summer, year 2"
    gm.workspace.open_entity(gm.do.show("Dun")["id"])
    assert set(timeline.events.marks) == {1}


def test_the_chronicle_is_narrowed_and_a_line_is_given_its_weight(war_gm):
    gm = war_gm
    gm.go_to("Chronicle")
    gm.click("Major")
    assert len(lines(gm)) == 8
    gm.page.filters.by_kind["domain"].setFocus()
    gm.type("Bre")
    gm.fill("From year", "2")
    gm.press("Return")
    assert lines(gm) == ["Cole army seizes Brenne for Blue, taking it from Red."]
    gm.page.view.setFocus()
    gm.press("End", "Return")
    gm.choose("Weight", "Routine")
    assert "No line fits all that you have chosen. Clear shows every line again." in gm.texts()
    gm.click("Clear")
    gm.press("Ctrl+F")
    gm.type("succeeds")
    gm.press("Return")
    assert lines(gm) == ["Maud succeeds Ivo in Red."]


def test_where_things_stand_leads_to_a_war_and_that_to_its_map(war_gm):
    gm = war_gm
    gm.go_to("Where things stand")
    assert "Maud (aged 19) has ruled since year 2. There is no heir." in gm.texts()
    name = gm.find("The War of Red and Blue", QLabel)
    QTest.mouseMove(name, QPoint(20, name.height() // 2))
    gm.click(name, QPoint(20, name.height() // 2))
    assert {"Blue closed the salt road.", "Red wins, and keeps Dun."} <= set(gm.texts())
    gm.click("The map as it began")
    assert str(gm.page.timeline.moment.date) == "Spring, year 1"
    assert gm.find("Red wins, and keeps Dun.", QLabel).isEnabled()


def test_the_annals_are_a_book_and_the_players_copy_keeps_its_secrets(do, printed):
    play_a_war(do)
    do("chronicle.add", text="The mill burns, %%fired by Maud%%.")
    do("chronicle.add", text="%%Zyzzyx wakes.")
    gms, theirs = (
        " ".join(" ".join(page.extract_text() for page in printed("--what", "annals", *more).pages).split())
        for more in (["--gm"], [])
    )
    for words in ("came to rule Red", "Red takes Brenne and Dun from Blue.", "The borders in", "The mill burns"):
        assert words in gms and words in theirs
    for words in ("fired by Maud", "Zyzzyx"):
        assert words in gms and words not in theirs


def test_the_chronicle_lists_everyone_only_once_that_list_is_reached(war_gm):
    gm = war_gm
    gm.go_to("Chronicle")
    everyone = gm.find("Character")
    assert everyone.count() == 1
    everyone.setFocus()
    gm.type("Maud")
    assert everyone.currentText() == "Maud"
    assert lines(gm)
    assert all("Maud" in line for line in lines(gm))


def test_where_things_stand_words_only_the_rulers_that_it_shows(gm, monkeypatch):
    for n in range(14):
        gm.do("realm.create", name=f"Holt {n}", type="county", side=f"House {n}")
    worded, seat = [], standing._seat
    monkeypatch.setattr(standing, "_seat", lambda *args: worded.append(args[2].name) or seat(*args))
    gm.workspace.open_page("realm.standing")
    assert len(worded) == 8
    gm.click("6 more")
    assert len(set(worded)) == 14
