import pytest
from PySide6.QtWidgets import QApplication


def find(gm, words):
    gm.press("Ctrl+K")
    gm.type(words)
    return [finding.name for finding in QApplication.activePopupWidget().found.rows]


@pytest.mark.parametrize(
    ("words", "command"),
    [
        ("new orc", "New orc"),
        ("orc ne", "New orc"),
        ("rand orc", "Random orc"),
        ("char torg new", "New Torg character"),
        ("stat line", "Odd creature from a stat line"),
        ("roll on domain ev", "Roll on Domain events"),
        ("ev dom roll", "Roll on Domain events"),
        ("ro weath", "Roll on Weather"),
        ("weather on roll", "Roll on Weather"),
        ("roll on rolling", "Roll on Rolling stones"),
        ("copy sav", "Save a Copy"),
    ],
)
def test_a_command_is_found_by_the_starts_of_its_words_in_any_order(gm, words, command):
    for name in ("Weather", "Rolling stones"):
        gm.do("table.create", name=name, text="Rain\nSun")
    assert find(gm, words)[0].startswith(command)


def test_what_is_found_is_done(gm):
    find(gm, "roll on domain ev")
    gm.press("Return")
    assert gm.notice.startswith("Domain events: ")
    find(gm, "new orc")
    gm.press("Return")
    assert gm.workspace.page_key == "characters" and "A new orc" in gm.texts()


def test_enter_does_not_wait_for_the_commands_of_other_pages(gm):
    find(gm, "table new")
    gm.press("Return")
    assert gm.workspace.page_key == "tables"


def test_a_command_that_several_pages_have_is_listed_once(sample_gm):
    for page in ("overview", "horse.stable"):
        sample_gm.workspace.open_page(page)
        assert sample_gm.workspace.page_key == page
        rows = [row for rows in sample_gm.workspace._commands() for row in rows]
        names = [row.name for row in rows]
        assert (names.count("End the Season"), names.count("Let Years Pass")) == (1, 1)
        assert names.count("Zoom In") > 1  # Each page zooms something else.
    assert rows[names.index("End the Season")].what.endswith("E")  # The open page's own, shown by its key.
