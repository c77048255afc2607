import pytest

from orxdesk.games.realm.exchange.world import plain_colour


@pytest.mark.parametrize("text", ["#FF0000", " #f00", "#ff000080", "rgb(255, 0, 0)", "red"])
def test_a_colour_is_read_however_a_map_spells_it(text):
    assert plain_colour(text) == "#ff0000"


@pytest.mark.parametrize("text", ["", "none", "url(#hatch3)", "rgb(999, 0, 0)", "#" + "f" * 500])
def test_what_is_no_plain_colour_gives_none(text):
    assert plain_colour(text) == ""
