import pytest
from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QScrollArea, QWidget

from orxdesk.actions.registry import games_shown
from orxdesk.actions.sample import offered_samples
from orxdesk.campaign.notes import links
from orxdesk_ui import preferences
from orxdesk_ui.theme.colours import colours
from tests.orx_party import make_party, start_scene
from tests.ui.gm import Gm, settle

SAMPLE_GAMES = {
    "dungeon": {"odd"},
    "town": set(),
    "orx": {"orx"},
    "torg": {"torg"},
    "realm": {"realm"},
    "rivals": {"realm"},
    "stable": {"horse"},
    "own-game": {"night_post"},
}


def pages(gm):
    return [spec.title for spec in gm.workspace.sidebar.pages.rows]


@pytest.mark.parametrize("sample", offered_samples(), ids=lambda sample: sample.key)
def test_a_sample_shows_one_way_to_play_and_its_links_lead_somewhere(window, sample):
    gm = Gm(window)
    gm.click_row(gm.find("Samples"), f"{sample.title}   ·   {sample.blurb}")
    assert (gm.workspace.page_key, gm.notice) == (sample.page, sample.hint)
    with gm.workspace.desk.campaign.read() as db:
        assert {game.key for game in games_shown(db)} - {"dynasty"} == SAMPLE_GAMES[sample.key]
        notes = db.exec_driver_sql("SELECT id, notes FROM entity").all()
        assert not [name for each in notes for name, to in links.targets(db, *each).items() if not to]
    if sample.key == "orx":
        assert len(gm.page.cards.widgets) >= 3
        assert gm.page.conflict_panel.outcome.odds.parts


def test_a_new_campaign_asks_what_is_played_and_then_keeps_the_rest_behind_one_button(gm, qtbot):
    def offered():
        return {each.accessibleName() for each in gm.page.findChildren(QAbstractButton) if each.isVisible()}

    qtbot.waitUntil(lambda: "WHAT DOES YOUR TABLE PLAY?" in gm.texts())
    assert not gm.find("Another game").visibleRegion().isEmpty()
    gm.click(gm.find("Play Into the Odd").parentWidget())
    assert gm.workspace.page_key == "odd.board"
    gm.go_to("Tables")
    assert not any("ORX" in entry.text for entry in gm.page.list.entries.rows)
    gm.go_to("Overview")
    assert "Go to Encounter" in offered() and not {"Play Torg", "Maps"} & offered()
    gm.click("More games and tools")
    assert {"Play Torg", "Maps"} <= offered() and "Play Into the Odd" not in offered()
    gm.click("Play Torg")
    assert {"Encounter", "Torg board"} <= set(pages(gm))


@pytest.mark.parametrize(("harm", "message"), [("cut", "is damaged"), ("delete", "does not exist")])
def test_a_broken_recent_campaign_leaves_the_welcome_page_and_a_message(window, campaign, harm, message):
    path = campaign.path.with_name("Broken.orxdesk")
    cut = campaign.path.read_bytes()[:5000]
    if harm == "cut":
        path.write_bytes(cut)
    preferences.remember_file(path)
    window.welcome.refresh()
    gm, recent = Gm(window), window.welcome.recent
    gm.click(recent, recent.visualRect(recent.files.index(0, 0)).center())
    assert window.workspace is None
    assert message in window.welcome.problem.text()
    window.close()
    assert path.read_bytes() == cut if harm == "cut" else not path.exists()


def test_a_campaign_shows_only_the_games_it_uses(gm):
    assert pages(gm) == [
        "Overview",
        "Characters",
        "Journal",
        "Adventures",
        "Tables",
        "Chronicle",
        "Print",
        "House rules",
        "History",
    ]
    make_party(gm.do)
    assert "Scene board" in pages(gm)
    gm.go_to("House rules")
    gm.click(gm.find("Show ORX"))
    assert "Scene board" not in pages(gm)


def test_house_rules_are_chosen_and_undone(gm):
    gm.go_to("House rules")
    assert gm.page.choices.keys() == gm.do("options")["values"].keys()
    gm.click("Seasons in a year: Two")
    assert gm.find("Summer, year 1")
    gm.press("Ctrl+Z")
    assert gm.find("Seasons in a year: Four").isChecked()


def test_back_and_forward_retrace_pages_and_characters(gm):
    make_party(gm.do)
    gm.press("Ctrl+2")
    gm.click_row(gm.page.roster, "Urk")
    gm.go_to("Chronicle")
    gm.click("Back")
    assert gm.find("Name").text() == "Urk"
    gm.click("Back")
    assert gm.find("Name").text() == "Gash"
    gm.press("Alt+Right", "Alt+Right")
    assert gm.workspace.page_key == "chronicle"


def test_the_palette_finds_things_without_their_accents_and_runs_commands(gm):
    gm.do("orx.create", name="Źdźisław Żółć", brute="d10", nasty="d8", grok="d6")
    gm.press("Ctrl+K")
    gm.type("zdzislaw ZOLC")
    gm.press("Return")
    assert gm.find("Name").text() == "Źdźisław Żółć"
    gm.press("Ctrl+K")
    gm.type("dark")
    gm.press("Return")
    assert (colours().dark, preferences.theme()) == (True, "dark")


def test_the_palette_charts_dice_points_at_a_mistake_and_rolls(gm):
    gm.press("Ctrl+K")
    palette = QApplication.activePopupWidget()
    gm.type("2d6-")
    assert any("2d6-▸" in text for text in gm.texts(palette))
    gm.type("1")
    assert palette.chart.caption() == "1 to 11, 6 on average"
    gm.load_dice(3, 6)
    gm.press("Return")
    assert gm.notice == "2d6-1 rolls 8."


def test_a_page_in_its_own_window_stays_in_step_and_comes_back(gm, window, campaign):
    start_scene(gm.do)
    gm.go_to("Scene board")
    gm.press("Ctrl+Shift+N")
    own = gm.workspace.own_windows.windows["orx.board"]
    gm.load_dice(2, 5)
    assert QApplication.activeWindow() is own
    gm.press("1", "B", "Space")
    assert "Brute falls to d8" in own.footer.message.whole
    verdicts = {page.conflict_panel.outcome.verdict.whole for page in (gm.page, own.page)}
    assert verdicts == {"Gash loses · Gash’s player narrates"}
    gm.press("Ctrl+Z")
    assert gm.do.show("Gash")["stats"]["brute"] == "d10"
    window.close_campaign()
    window.open_file(campaign.path)
    assert list(gm.workspace.own_windows.windows) == ["orx.board"]


def test_a_sheet_in_its_own_window_follows_its_character(gm):
    make_party(gm.do)
    gm.go_to("Characters")
    gm.click("More")
    gm.choose("Open in its own window")
    (own,) = gm.workspace.own_windows.windows.values()
    gm.do("set", name="Gash", values={"name": "Gush"})
    assert (gm.find("Name", within=own).text(), own.windowTitle()) == ("Gush", "Gush – orxdesk")
    gm.do("delete", name="Gush")
    assert "Gone" in gm.texts(own)


@pytest.mark.backups
def test_a_script_that_writes_to_the_open_file_shows_up(gm, do, qtbot):
    make_party(do)
    qtbot.waitUntil(lambda: "Scene board" in pages(gm))


def test_the_chronicle_is_filtered_by_character_scene_and_season(gm):
    start_scene(gm.do)
    gm.do("orx.loot", orc="Mog", text="Hat", value=1)
    gm.do("orx.scene.end")
    gm.do("season.end")
    gm.do("orx.loot", orc="Mog", text="Boot", value=1)
    gm.go_to("Chronicle")

    def after(name, *keys):
        gm.find(name).setFocus()
        gm.press(*keys)
        return [str(entry.line.sentence) for entry in gm.page.view.entries.rows]

    assert len(after("Character", "M")) == 4
    assert after("Scene", "Down") == ["Mog gains Hat, worth 1 Loot."]
    after("Scene", "Up")
    assert after("Season", "Down") == ["Mog gains Boot, worth 1 Loot."]


def test_every_page_fits_is_named_and_has_sound_models(sample_gm, window, qtmodeltester):
    gm = sample_gm
    for title in pages(gm):
        gm.go_to(title)
        shown = [widget for widget in window.findChildren(QWidget) if widget.isVisible()]
        controls = [w for w in shown if w.focusPolicy() & Qt.FocusPolicy.TabFocus and not w.focusProxy()]
        assert [w for w in controls if not w.accessibleName()] == [], title
        assert window.size().toTuple() == (1280, 720), title
        assert not any(w.horizontalScrollBar().maximum() for w in shown if isinstance(w, QScrollArea)), title
        for view in (w for w in shown if isinstance(w, QAbstractItemView)):
            assert isinstance(view.model(), QAbstractItemModel)
            qtmodeltester.check(view.model())


def test_tab_reaches_every_control_on_the_board(gm, window):
    start_scene(gm.do)
    gm.go_to("Scene board")
    reached = set()
    for _ in range(80):
        gm.press("Tab")
        reached.add(QApplication.focusWidget().accessibleName())
    assert {"Scene dice", "Fate pool", "Stakes", "Urk’s Stats", "Boot", "Roll (Space)", "Narration", "Pages"} <= reached
    gm.find("Scene dice").setFocus()
    gm.press("Right", "Space")
    settle()
    assert gm.workspace.history.undo.text() == "Undo Commit d8"


def test_the_play_menu_fits_a_low_screen_and_still_has_every_command(gm):
    gm.do("orx.random")
    gm.go_to("Scene board")
    bar = gm.window.menuBar()
    gm.click(bar, bar.actionGeometry(bar.actions()[3]).center())
    menu = QApplication.activePopupWidget()
    assert menu.sizeHint().height() < 640
    shown = menu.actions()
    gm.press("M")
    assert {*gm.page.commands} <= {*shown, *QApplication.activePopupWidget().actions()}


def test_keys_turn_the_pages_and_ctrl_k_starts_a_game(gm):
    gm.press("Ctrl+PgUp")
    assert gm.workspace.page_key == "history"
    gm.press("Ctrl+PgDown")
    assert gm.workspace.page_key == "overview"
    gm.press("Ctrl+K")
    gm.type("orx")
    gm.press("Return")
    assert gm.workspace.page_key == "orx.board"
