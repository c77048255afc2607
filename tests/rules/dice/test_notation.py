import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from orxdesk.refusal import Refusal
from orxdesk.rules.dice.distribution import distribution
from orxdesk.rules.dice.evaluation import roll
from orxdesk.rules.dice.faces import faces_of
from orxdesk.rules.dice.notation import NotationError, parse
from orxdesk.rules.dice.source import DiceNeeded, RandomDice, RealDice
from orxdesk.rules.markup.dice import find_dice
from orxdesk_ui.entry import main


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        *((spelling, 1, 11) for spelling in ("2d6-1", "2D6 - 1", "2d6 – 1", "2 d 6 − 1", "２ｄ６－１")),
        ("d%", 1, 100),
        ("d66", 11, 66),
        ("d666", 111, 666),
        ("D88", 11, 88),
        ("d066", 1, 66),
        ("d33", 1, 33),
        ("dF", -1, 1),
        ("4df + 1", -3, 5),
        ("3d6 × 10", 30, 180),
        ("1 + 2 * d4", 3, 9),
        ("-(d4 + 1) - 1", -6, -3),
        ("d6!", 1, 66),
    ],
)
def test_the_range(text, low, high):
    chances = distribution(parse(text))
    assert (min(chances), max(chances), sum(chances.values())) == (low, high, 1)


@pytest.mark.parametrize(
    ("text", "position", "problem"),
    [
        ("", 0, "Expected dice"),
        ("2d", 2, "sides"),
        ("1 2d6", 2, "Expected +"),
        ("2d6²", 3, "Expected +"),
        ("(d6", 3, "bracket"),
        ("2d6kh3", 5, "Keep from 1 to 2"),
        ("d6dl", 4, "Drop fewer"),
        ("4dF!", 3, "A dF cannot explode"),
        ("d666!", 4, "A d666 cannot explode"),
        ("0d6", 0, "Roll from 1"),
        ("600d6+600d6", 9, "more than 1000"),
    ],
)
def test_a_mistake_is_pointed_at(text, position, problem):
    with pytest.raises(NotationError) as caught:
        parse(text)
    assert (caught.value.position, problem in caught.value.problem) == (position, True)


def enumerated(expression, faces=(), chance=Fraction(1)):
    try:
        return Counter({roll(expression, RealDice(faces).roll)[0]: chance})
    except DiceNeeded as needed:
        throws = list(product(*(faces_of(die.sides) for die in needed.wanted)))
        return sum((enumerated(expression, (*faces, *more), chance / len(throws)) for more in throws), Counter())


@pytest.mark.parametrize(
    "text",
    ["4d6kh3", "3d4kl1 * d3", "3d4dh1 - d2", "3d4dl", "2d3!k", "2d66kl1", "d666", "2d44", "4dF+1", "3dFkh2", "d4! + 1"],
)
def test_the_distribution_equals_enumeration(text):
    assert distribution(parse(text)) == enumerated(parse(text))


@pytest.mark.parametrize("text", ["1000d10000", "d10000*d10000", "200d100kh100"])
def test_too_much_work_is_refused_but_can_be_rolled(text):
    with pytest.raises(Refusal, match="too many outcomes"):
        distribution(parse(text))
    assert roll(parse(text), RandomDice(1).roll)[0] > 0


@given(
    st.lists(st.sampled_from([*"0123669ddF%!+-*() –٣", "kh", "dl", "2d6", "d4"]), max_size=8).map("".join) | st.text()
)
def test_any_text_is_refused_or_rolls_a_possible_total(text):
    try:
        expression = parse(text)
        chances = distribution(expression, most_work=20_000)
    except Refusal:
        return
    assert roll(expression, RandomDice(0).roll)[0] in chances


def test_four_fudge_dice_have_their_known_odds():
    assert [chance * 81 for chance in distribution(parse("4dF")).values()] == [1, 4, 10, 16, 19, 16, 10, 4, 1]


def test_real_dice_are_read_as_digits_or_as_signs():
    assert roll(parse("d666"), RealDice([3, 1, 6]).roll)[0] == 316
    assert roll(parse("4dF+1"), RealDice([-1, 0, 1, 1]).roll)[0] == 2
    with pytest.raises(Refusal, match=r"A dF \(die\) cannot show 2"):
        roll(parse("dF"), RealDice([2]).roll)


def test_fudge_dice_are_found_in_prose_but_abbreviations_are_not():
    text = "Roll 4dF+2, or dF! See the PDF, DF 3, df and 2dfoo; then d666."
    assert [dice for _, dice in find_dice(text)] == ["4dF+2", "dF", "d666"]


def test_the_deepest_nesting_that_fits_is_read():
    assert list(distribution(parse("(" * 99 + "7" + ")" * 99))) == list(distribution(parse("-" * 198 + "7"))) == [7]


def test_the_commands(capsys):
    assert main(["odds", "2d6", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["7"] == "1/6"
    assert main(["roll", "2d6", "+", "100"]) == 0
    assert 102 <= int(capsys.readouterr().out) <= 112
    assert main(["roll", "2d"]) == 1
    assert "“2d▸”" in capsys.readouterr().err
