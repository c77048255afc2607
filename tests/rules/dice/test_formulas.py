from collections import defaultdict
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from orxdesk.refusal import Refusal
from orxdesk.rules.dice.formula import Sort, formula, in_order
from orxdesk.rules.dice.formula_odds import throws, totals
from orxdesk.rules.dice.formula_parser import DEEPEST, LONGEST, is_key, parse_formula
from orxdesk.rules.dice.lookup import Lookup
from orxdesk.rules.dice.notation import NotationError, parse
from orxdesk.rules.dice.source import RandomDice, RealDice

BONUS = Lookup.of({"3-5": -2, "6–8": -1, "9 - 12": 0, "13-15": 1, "16+": 2})
SCOPE = {
    "might": 14,
    "dex": 3,
    "hp": 2,
    "hp.max": 7,
    "pack": [1, 1],
    "pack.weight": [15, 1],
    "none": [],
    "bonus": BONUS,
    "axe": parse("d8"),
    "größe": 4,
    "x": 5,
}
SORTS = {
    key: Sort.NUMBER
    if isinstance(value, int)
    else Sort.LIST
    if isinstance(value, list)
    else Sort.LOOKUP
    if value is BONUS
    else Sort.DIE
    for key, value in SCOPE.items()
}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("6 + lookup(bonus, might)", 7),
        ("max(0, sum(pack.weight) - might)", 2),
        ("7 / 2", 3),
        ("-7 / 2", -4),
        ("2 + 3 * 4 / 5", 4),
        ("HP.Max - hp", 5),
        ("dex x x", 15),
        ("Größe ≥ 4", 1),
        ("not hp < 0 and might == 14", 1),
        ("1 or 0 and 0", 1),
        ("hp != 2 or false", 0),
        ("if(hp = 2, 1, 1 / 0)", 1),
        ("abs(1 - might) + count(pack) + count(pack.weight, 15)", 16),
        ("max(pack.weight) + min(none) + atleast(pack.weight, 1)", 17),
        ("lookup(bonus, 1) * lookup(bonus, 99)", -4),
    ],
)
def test_worked_examples(text, value):
    formula(text).check(SORTS)
    assert formula(text).value(SCOPE) == value


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("d20 + lookup(bonus, might)", [13], 14),
        ("(dex)d6kh", [2, 5, 3], 5),
        ("(dex)d6dl", [2, 5, 3], 8),
        ("(dex - 2)d6kh2", [4], 4),
        ("(dex - 9)d6", [], 0),
        ("2d(might - 4) + axe", [10, 9, 8], 27),
        ("atleast((dex)d6, 5)", [6, 4, 5], 2),
        ("max(2d6, 3)", [2, 2], 4),
        ("max(2d6)", [2, 3], 3),
        ("if(hp > 5, 3d6, 2d6kl)", [6, 1], 1),
        ("4dF + dex", [1, 0, -1, 1], 4),
        ("2d6x10", [1, 2], 30),
    ],
)
def test_dice_are_thrown_from_left_to_right_and_only_where_needed(text, faces, total):
    dice = RealDice(faces)
    formula(text).check(SORTS, dice=True)
    assert formula(text).roll(SCOPE, dice.roll)[0] == total
    dice.expect_none_left()


@pytest.mark.parametrize(
    ("text", "pointed"),
    [
        ("1 + mihgt", "Did you mean “might”\\? See “1 \\+ ▸mihgt”"),
        ("might / (hp - 2)", "by zero. See “might ▸/"),
        ("floor(hp)", "no function “floor”.*▸floor"),
        ("if(hp, 1)", "takes is 3.*▸if"),
        ("1 + pack", "is a list.*▸pack"),
        ("bonus", "is a lookup"),
        ("lookup(might, 3)", "name of a lookup"),
        ("sum(might)", "needs a list"),
        ("1 < hp < 3", "with “and”.*hp ▸<"),
        ("hp +", "hp \\+▸"),
        ("d6 + 1", "rolls dice"),
        ("axe", "rolls dice"),
        ("1000000 * 1000000 * 2", "more than"),
        ("(" * (DEEPEST + 1) + "1" + ")" * (DEEPEST + 1), "nested"),
        ("1" + "+1" * LONGEST, "characters long"),
    ],
)
def test_a_mistake_is_pointed_at(text, pointed):
    with pytest.raises(Refusal, match=pointed):
        formula(text).check(SORTS)
        formula(text).value(SCOPE)


def test_derived_values_are_ordered_and_a_circle_is_named():
    assert in_order({"c": formula("b + a"), "b": formula("a"), "a": formula("might")}) == ["a", "b", "c"]
    with pytest.raises(NotationError, match=r"a → b → c → a. See “1 \+ ▸a”"):
        in_order({"a": formula("b"), "b": formula("c"), "c": formula("1 + a")})


def test_renaming_respells_whole_keys_only():
    assert formula("HP + hp.max + hpx").renamed("hp", "life") == "life + life.max + hpx"


def test_a_key_cannot_look_like_dice_or_a_word_of_the_language():
    assert all(map(is_key, ["dex", "damage", "d6_bonus", "größe", "力", "max", "xp", "ki"]))
    assert not any(map(is_key, ["d6", "df", "kh1", "and", "2h", "Hit points", "HP", "hp.max", ""]))


def test_a_lookup_refuses_overlaps_and_has_no_row_in_a_gap():
    with pytest.raises(Refusal, match="overlap"):
        Lookup.of({"1-3": 0, "3+": 1})
    gappy = Lookup.of({"-3--1": 5, "-4-": 6, "2": 7})
    assert [gappy.get(n) for n in (-9, -2, 0, 2, 9)] == [6, 5, None, 7, 7]


def test_the_odds_of_a_pool_with_two_sixes():
    two_sixes = (
        chance for _, faces, chance in throws(formula("(dex)d6kh"), SCOPE) if sum(f.face == 6 for f in faces) > 1
    )
    assert sum(two_sixes) == Fraction(16, 216)
    assert totals(formula("d6 / 2"), {}) == {0: Fraction(1, 6), 1: Fraction(1, 3), 2: Fraction(1, 3), 3: Fraction(1, 6)}
    with pytest.raises(Refusal, match="too many outcomes"):
        totals(formula("atleast(50d20kh9, 3)"), {})


def test_large_pools_and_functions_of_many_dice_have_odds():
    assert totals(formula("atleast((dex + 9)d10, 8)"), SCOPE)[0] == Fraction(7, 10) ** 12
    assert totals(formula("count(20d6, 6)"), {})[20] == Fraction(1, 6**20)
    assert totals(formula("max(0, 10d10 - 11)"), {})[0] == Fraction(11, 10**10)
    with pytest.raises(NotationError, match="d20 ▸/"):
        totals(formula("d20 / (d2 - 1)"), {})


def test_a_division_by_a_plain_zero_is_refused_unless_a_test_can_pass_over_it():
    with pytest.raises(NotationError, match="4 ▸/ 0"):
        formula("1 + 4 / 0").check({})
    formula("if(1, 5, 4 / 0)").check({})


def test_a_number_may_have_a_plus_and_be_as_large_as_a_value():
    assert formula("+2000000 - +1").value({}) == 1_999_999


@pytest.mark.parametrize(
    "text",
    [
        *("(dex)d6kh2 + might", "2d4! - axe", "if(hp, 4dF, d6)", "d66 * hp", "(hp - 2)d6 + 1", "(d3)d4 / 2"),
        *("max(d2!, d3, axe) - min(2d3)", "if(d4 > 1, 6 / d3, d4 or 0)", "d2 - 1 and 4 / (d2)", "not 2dF", "abs(3dF)"),
        *("atleast(2d2!, dex + 1)", "count(4dF, -1) * count(2d4)", "count(3d4, d4)", "max(3d4kl2) + sum(axe)"),
        *("atleast(2d4, 9)", "max((hp - hp)d6) + d2 / 1", "atleast(d44, 30)"),
    ],
)
def test_the_quick_odds_agree_with_playing_every_throw(text):
    played = defaultdict(Fraction)
    for total, _, chance in throws(formula(text), SCOPE):
        played[total] += chance
    assert totals(formula(text), SCOPE) == played


PIECES = [
    *SCOPE,
    *[
        "(",
        ")",
        "(",
        ")",
        ",",
        "+",
        "-",
        "*",
        "/",
        "<",
        ">=",
        "=",
        "!",
        "d",
        "d6",
        "2",
        "0",
        "kh",
        "dl",
        "df",
        "%",
        ".",
        "and",
        "or",
        "not",
        "if(",
        "min(",
        "sum(",
        "count(",
        "lookup(",
        "²",
        "٣",
    ],
    " ",
]


@given(st.one_of(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.text(max_size=30)))
def test_any_text_gives_a_whole_number_or_a_refusal(text):
    try:
        formula(text).check(SORTS, dice=True)
        total, _ = formula(text).roll(SCOPE, RandomDice(seed=1).roll)
    except Refusal as refusal:
        assert str(refusal)
    else:
        assert type(total) is int


@pytest.mark.parametrize("text", ["4d6kh3 + 2", "d%", "3d6! - d66", "(2d6 + 1) x 10", "4dF", "2D20KL", "4d6 dl1"])
def test_dice_notation_is_a_formula(text):
    assert parse_formula(text) == parse(text)
