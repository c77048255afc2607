import pytest
from PySide6.QtWidgets import QApplication, QLabel

from orxdesk_ui.features.families.survival_chart import SurvivalChart
from orxdesk_ui.features.families.winter_toll import WinterToll
from tests.playing import contents

SCORES = {"physique": 7, "craft": 8, "spirit": 3, "hits": 3}


@pytest.fixture
def house(do):
    """An old king of Holt, in autumn, with a queen, two children and a child's spouse."""
    do("season.set", year=1, season="autumn")
    do("realm.create", name="Holt", type="county", side="Crown")
    for name, age, ties in (
        ("Osric", 60, {"onset": 33}),
        ("Adela", 30, {"spouses": ["Osric"]}),
        ("Maud", 12, {"parents": ["Osric", "Adela"]}),
        ("Hamon", 10, {"parents": ["Osric", "Adela"]}),
        ("Ysolde", 29, {}),
        ("Ivo", 11, {"parents": ["Ysolde"], "spouses": ["Hamon"]}),
    ):
        do("afg.create", name=name, age=age, scores=SCORES, **ties)
    do("set", name="Holt", values={"ruler": "Osric"})


def test_from_a_winters_check_to_the_succession(house, gm):
    gm.go_to("Domains")
    assert "Winter comes next, and age may tell on Osric." in gm.texts()
    gm.load_dice(2, 1, 6, 6, 3, 4)
    gm.click("End autumn")
    assert any("4 damage to Spirit. Does a medic pass" in text for text in gm.texts())
    assert gm.find("Yes: 1 left") and gm.find("No: death")
    assert gm.do.show("Osric")["age"] == 60
    gm.press("Return", "Alt+N")
    assert {"Osric, ruler of Holt, is dead.", "The best claim: Maud (aged 13), child."} <= {*gm.texts()}
    assert any(text.startswith("Osric loses 1 Craft") and text.endswith("and dies.") for text in gm.texts())
    gm.click("Crown Maud")
    assert gm.do.show("Holt")["ruler"] == "Maud"
    assert "Osric, ruler of Holt, is dead." not in gm.texts()
    gm.press("Ctrl+Z")
    gm.click("Another heir…")
    gm.choose("Hamon")
    assert [each["name"] for each in gm.do("family.rulers", name="Holt")["items"]] == ["Osric", "Hamon"]

    gm.page.setFocus()
    gm.press("[")
    gm.click("Osric")
    assert gm.workspace.page_key == "characters"
    assert "died in year 1, aged 61" in gm.texts()


def test_real_dice_and_the_medic_make_one_step(house, gm, campaign):
    before = contents(campaign)
    gm.press("Ctrl+D")
    gm.click("Autumn, year 1")
    gm.choose("End autumn")
    asked = []
    for faces in ("2", "1", "66", "3", "4"):
        asked.append(QApplication.focusWidget().accessibleName())
        gm.type(faces)
        gm.press("Return")
    assert asked[::2] == ["Osric: the Lurgie table, d6", "Osric: Physique 7, d6", "Osric: its damage, d6"]
    gm.click("Yes: 1 left")
    assert (gm.do.show("Osric")["scores"]["spirit"], gm.do.show("Osric")["state"]) == (1, "bedridden")
    gm.press("Ctrl+Z")
    assert contents(campaign) == before


def test_years_pass_with_the_standing_answer_and_the_header_offers_the_heir(house, gm):
    gm.load_dice(5, 1, 6, 6, 3, 4)
    gm.click("Autumn, year 1")
    gm.choose("Let years pass")
    gm.type("1")
    gm.press("Return")
    gm.click("1 succession waits")
    gm.choose("Osric, ruler of Holt", "Maud")
    assert gm.do.show("Holt")["ruler"] == "Maud"


def test_the_tree_is_followed_by_keys_and_clicks(house, gm):
    def picked():
        return gm.page.view.card.person.name

    gm.go_to("Families")
    view = gm.page.view
    view.setFocus()
    trail = [picked()]
    for key in ("Down", "Right", "Right", "Up"):
        gm.press(key)
        trail.append(picked())
    assert (trail, view.tree.name) == (["Osric", "Maud", "Hamon", "Ivo", "Ysolde"], "House of Ysolde")
    gm.press("T", "Right")
    assert (view.tree.sideways, picked()) == (True, "Ivo")
    gm.click(view, view.centre_of(view.tree.cards[-1]))
    gm.press("Return")
    assert gm.find("Name").text() == "Hamon"
    gm.click("Family tree")
    assert (picked(), view.tree.name) == ("Hamon", "House of Osric")


def test_kin_are_added_and_an_impossible_tie_says_why(house, gm):
    gm.go_to("Families")
    gm.click("Add or remove a child")
    gm.choose("A new AFG child")
    gm.type("Warin")
    gm.press("Return")
    assert (gm.do.show("Warin")["parents"], gm.do.show("Warin")["age"]) == (["Osric", "Adela"], 0)
    assert "Warin" in [card.person.name for card in gm.page.view.tree.cards]
    gm.click("Add or remove a parent")
    (maud,) = (entry for entry in QApplication.activePopupWidget().actions() if entry.text().startswith("Maud"))
    assert not maud.isEnabled()
    assert "Osric their own ancestor" in maud.toolTip()


def test_a_character_is_made_edited_and_charted(gm, qtbot):
    gm.go_to("Characters")
    gm.click("New OSR character")
    gm.type("Aldous")
    gm.fill("Age", "40")
    gm.fill("Constitution", "5")
    gm.load_dice(*[2] * 15, 6)
    gm.click("Make this character")
    gm.fill("Strength", "2")
    gm.fill("Onset", "33")
    gm.fill("Class", "Cleric")
    gm.press("Return")
    shown = gm.do.show("Aldous")
    assert [shown[key] for key in ("age", "onset", "calling", "state")] == [40, 33, "Cleric", "bedridden"]
    assert (shown["scores"]["constitution"], shown["max"]["strength"]) == (5, 6)
    gm.load_dice(2, 1, 1, 1)
    gm.click("Make a winter check")
    assert gm.find("Winters").model().index(0, 0).data() == "Year 1, aged 40: loses 1 Intelligence to senility."

    chart = gm.find("Chance of living to each age", SurvivalChart)
    chart.grab()
    qtbot.waitUntil(lambda: chart.finished, timeout=30_000)
    assert chart.chances == {each["age"]: each["chance"] for each in gm.do("age.odds", name="Aldous")["items"]}
    chart.setFocus()
    gm.press(*["Left"] * (chart.marked_age - 40))
    assert chart.accessibleDescription() == "100% to live to 40"


def test_paper_has_the_family_and_the_record_but_nothing_of_the_onset(house, do, printed):
    def text(*options):
        return ["".join(page.extract_text().split()) for page in printed(*options).pages]

    do("set", name="Osric", values={"onset": 47})
    do("age.winter", name="Osric", dice=[5, 1, 1, 1])
    do("age.winter", name="Osric", dice=[2, 1, 1, 1])
    (sheet,) = text("--name", "Osric")
    assert all(words in sheet for words in ("MaudandHamon", "Holt,sinceyear1", "loses1Craft"))
    assert not any(words in sheet for words in ("47", "unharmed"))
    assert [len(text("--blank", kind, "--paper", "letter")) for kind in ("afg", "osr")] == [1, 1]
    tree, _, rulers = text("--what", "families")
    assert "aged60" in tree
    assert "Osricsinceyear1" in rulers


def test_the_families_page_ends_the_season_and_tells_the_winter(house, gm):
    gm.go_to("Families")
    assert "Winter comes next, and age may tell on Osric." in gm.texts()
    gm.load_dice(4, 1, 6, 6, 3, 1)
    gm.page.setFocus()
    gm.press("Ctrl+E")
    texts = [text.replace("\N{NO-BREAK SPACE}", " ") for text in gm.texts()]
    assert any(text.startswith("Osric loses 1 Hit to palsy") for text in texts)
    assert "Bedridden. Physique 7, Craft 8, Spirit 2 of 3, Hits 2" in texts
    gm.click("End winter")
    assert not any("Osric loses" in text or "Bedridden" in text for text in gm.texts())


def test_the_calendar_sets_the_standing_answers_and_sums_up_the_years(house, gm):
    for path in (("The medic", "The medic passes"), ("Succession", "At once")):
        gm.click("Autumn, year 1")
        gm.choose(*path)
    gm.load_dice(5, 1, 6, 6, 3, 4, 5, 1, 6, 6, 3, 6, 6)  # The last is the onset of Adela.
    gm.click("Autumn, year 1")
    gm.choose("Let a whole year pass")
    assert gm.notice == "4 seasons pass. Autumn, year 2 begins."
    gm.click("Autumn, year 2")
    gm.choose("End autumn")
    gm.press("Alt+Y")
    assert gm.notice == "Winter, year 2 begins. Osric has died."
    assert gm.do.show("Holt")["ruler"] == "Maud"


def test_a_winters_gravest_news_comes_first(house, gm):
    for name, face in (("Adela", 5), ("Osric", 2)):
        gm.do("age.winter", name=name, dice=[face, 1, 1, 1])
    gm.do("age.winter", name="Ysolde", dice=[1, 4, 1, 1, 1, 1])
    gm.go_to("Families")
    assert "WHAT AGE TOOK THIS SEASON" in gm.texts()
    told = gm.page.findChild(WinterToll).findChildren(QLabel)[1:]
    assert [label.text().split()[0] for label in sorted(told, key=QLabel.y)] == ["Ysolde", "Osric", "Adela"]


def test_namesakes_who_suffer_alike_each_have_a_line(house, gm):
    for _ in range(2):
        made = gm.do("afg.create", name="Wat", age=60, scores=SCORES)
        gm.do("age.winter", name=made["id"], dice=[5, 1, 1, 1])
    gm.go_to("Families")
    told = gm.page.findChild(WinterToll).findChildren(QLabel)[1:]
    assert [label.text().split()[0] for label in told] == ["Wat", "Wat"]


@pytest.mark.parametrize("entry", ["Let years pass…", "Set the year…"])
@pytest.mark.parametrize("pasted", ["0", "9" * 4500], ids=["none", "endless"])
def test_impossible_years_are_refused(house, gm, entry, pasted):
    gm.click("Autumn, year 1")
    gm.choose(entry)
    QApplication.focusWidget().setText(pasted)
    gm.press("Return")
    assert "year" in gm.notice.lower()
    assert gm.find("Autumn, year 1")


def test_years_stop_for_a_succession_and_then_go_on(house, gm):
    gm.go_to("Families")
    gm.load_dice(5, 1, 6, 6, 3, 4)
    gm.press("Y", "9", "Return")
    assert gm.notice == "Winter, year 1 begins. Osric has died. Time stops for the succession, with 35 seasons to go."
    assert gm.find("Crown Maud") and gm.do.show("Maud")["age"] == 13
    gm.page.setFocus()
    gm.load_dice(6)
    gm.press("Y", "1", "Return")
    assert gm.notice == "4 seasons pass. Winter, year 2 begins."


@pytest.mark.parametrize(("action", "at_once"), [("season.end", False), ("season.pass", True)])
def test_a_script_or_an_heir_who_succeeds_at_once_plays_every_season(house, do, action, at_once):
    do("options", values={"family.heirs_at_once": at_once})
    assert do(action, count=4, dice=[5, 1, 6, 6, 3, 4])["year"] == 2
    assert do.show("Osric")["state"] == "dead"


def test_another_house_is_founded_by_keys(house, gm):
    gm.go_to("Families")
    gm.press("N", "Return")
    gm.type("Rollo")
    gm.press("Return")
    gm.go_to("Families")
    for key, name in (("S", "Poppa"), ("C", "Gerloc")):
        gm.press(key, "Return")
        gm.type(name)
        gm.press("Return")
    assert gm.do.show("Gerloc")["parents"] == ["Rollo", "Poppa"]


def test_make_is_in_sight_on_the_longest_form(gm):
    gm.workspace.desk.maker_wanted.emit("osr", None)
    make = gm.find("Make this character")
    assert make.visibleRegion().boundingRect() == make.rect()


@pytest.mark.parametrize(("key", "state"), [("Alt+Y", "bedridden"), ("Alt+N", "dead")])
def test_the_medics_keys_come_before_the_pages_own(house, gm, key, state):
    gm.go_to("Families")
    gm.load_dice(2, 1, 6, 6, 3, 4)
    gm.press("Ctrl+E", key)
    assert gm.do.show("Osric")["state"] == state


def test_enter_founds_the_first_house_and_a_filter_says_when_it_finds_nobody(gm):
    gm.do("campaign.game", game="dynasty")
    gm.press("Ctrl+Shift+5", "Return")
    gm.type("Rollo")
    gm.press("Return")
    gm.fill("Filter", "rol")
    assert "Nobody matches." not in gm.texts()
    gm.type("x")
    assert "Nobody matches." in gm.texts()
