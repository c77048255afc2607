from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from orxdesk.games.odd.rules.stat_line import how_many, read
from orxdesk.games.odd.rules.vitals import Harm
from orxdesk.games.odd.rules.weapons import SIZES, Effect, Weapon, parse_dice, parse_effect, parse_weapon
from orxdesk.refusal import Refusal

FIGURES = {"hp": 4, "armour": 1, "wil": 14}


def summary(text):
    line = read(text)
    return line.name, line.figures, [str(weapon) for weapon in line.weapons], line.unread


def test_any_order():
    for parts in permutations(["4 HP", "1 Armour", "14 WIL", "mace (d6)"]):
        assert summary(", ".join(parts)) == ("", FIGURES, ["mace (d6)"], [])


@pytest.mark.parametrize(
    "text",
    [
        "4hp, armor 1, wil 14, mace (D6)",
        "HP: 4; ARMOR: 1; Willpower: 14; mace d6.",
        "HP 4 Armour 1 WIL 14 mace (1d6)",
        "4 HP 1 Arm 14 Will d6 mace",
        "\ufeff**4\u00a0HP** | Armour (1) | WIL=14 | mace [d6 damage]\r\n",
        "4 hit protection\n+1 armour\n14 wil\nmace (d6)",
        "HP 4,1 Armour,14 WIL,mace(d6)",
        "4 HP / 1 Armour / 14 WIL / mace (d6)",
        "mace (d6) 4 HP. 1 Armour. 14 WIL.",
        "HP4\tArmour1\tWIL14\tmace: d6",
    ],
)
def test_any_spelling(text):
    assert summary(text) == ("", FIGURES, ["mace (d6)"], [])


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Bandit: 4 HP", "Bandit"),
        ("Bandit Chief – 4 HP", "Bandit Chief"),
        ("Armoured Crab\n4 HP", "Armoured Crab"),
        ("Unit 7, 4 HP", "Unit 7"),
        ("Żółć (4 HP)", "Żółć"),
        ("Bandit: mace (d6), 4 HP", "Bandit"),
        ("Bandit (4 HP, mace d6)", "Bandit"),
        ("Bandit (4 HP, mace (d6))", "Bandit"),
    ],
)
def test_words_ahead_of_the_figures_are_the_name(text, name):
    line = read(text)
    assert (line.name, line.figures, line.unread) == (name, {"hp": 4}, [])


@pytest.mark.parametrize(
    "start", ["Pikes: detachment,", "Pikes (Detachment):", "Pikes, DETACHMENT,", "Pikes Detachment:"]
)
def test_a_detachment_is_known_wherever_it_is_said(start):
    line = read(f"{start} 4 HP")
    assert (line.name.removesuffix(" Detachment"), line.detachment, line.unread) == ("Pikes", True, [])


def test_several_weapons_with_their_marks():
    text = "Detachment, 6 HP, claws (d6+d6) or gaze (d8 Stress, ignores armor), Heavy Gun (d12, heavy, Backfire 2–)"
    assert read(text).detachment
    weapons = ["claws (d6+d6)", "gaze (d8, Stress, ignores Armour)", "Heavy Gun (d12, Backfire 2-, heavy)"]
    assert summary(text) == ("", {"hp": 6}, weapons, [])


@pytest.mark.parametrize(
    "part",
    [
        "hates light",
        "9 HP",
        "d6 STR",
        "-3 DEX",
        "1.5 Armour",
        "STR 7/6",
        "Armour 1/2",
        "1000 DEX",
        "club (d7)",
        "maul (2d6+1)",
        "heals d6 a day",
        "axe (d6+1)",
        "DEX 2d6",
        "STR 10-12",
        "Armour 1.5",
    ],
)
def test_what_is_not_understood_is_kept_word_for_word(part):
    assert summary(f"4 HP, {part}") == ("", {"hp": 4}, [], [part])


def test_two_dice_and_worn_figures():
    text = "Ogre: HP 4/6, 10/12 STR, maul (2d6), gaze (2d4 Stress)"
    assert summary(text) == ("Ogre", {"hp": 6, "str": 12}, ["maul (d6+d6)", "gaze (d4+d4, Stress)"], [])
    assert read(text).worn == {"hp": 4, "str": 10}


@pytest.mark.parametrize(
    ("text", "count", "rest"),
    [
        ("6 Rats: 2 HP", 6, "Rat: 2 HP"),
        ("2 Ogres", 2, "Ogre"),
        ("2 Wolves", 2, "Wolves"),
        ("2 Cyclops", 2, "Cyclops"),
        ("3x Rat", 3, "Rat"),
        ("6xRats: 2hp", 6, "Rat: 2hp"),
        ("x6 Rats: 2 HP", 6, "Rat: 2 HP"),
        ("Rats x6: 2 HP", 6, "Rat: 2 HP"),
        ("Rat (×6), 2 HP", 6, "Rat, 2 HP"),
        ("Rats (6): 2 HP", 6, "Rat: 2 HP"),
        ("- 3  Bandits: 4 HP", 3, "Bandit: 4 HP"),
        ("2 Xorns", 2, "Xorn"),
        ("Rex 2", 1, "Rex 2"),
        ("Guard (2)", 1, "Guard (2)"),
        ("6 HP, STR 4", 1, "6 HP, STR 4"),
        ("1 Armour 4 HP", 1, "1 Armour 4 HP"),
        ("Rat 2", 1, "Rat 2"),
    ],
)
def test_a_number_beside_the_name_is_how_many(text, count, rest):
    assert how_many(text) == (count, rest)


@pytest.mark.parametrize("words", ["drains 2 STR on a hit", "ignores 1 Armour", "gaze (lose 1 STR)", "2 STR loss"])
def test_what_it_does_to_others_is_no_figure_of_its_own(words):
    assert summary(f"Ghoul: 4 HP, {words}, STR 14") == ("Ghoul", {"hp": 4, "str": 14}, [], [words])


@pytest.mark.parametrize(("ahead", "unread"), [("d6", ["d6"]), ("2d6", ["2d6"]), ("1.", []), ("•", [])])
def test_neither_a_count_to_roll_nor_a_list_mark_is_a_name_or_a_weapon(ahead, unread):
    assert summary(f"{ahead} Rats: 2 HP") == ("Rats", {"hp": 2}, [], unread)


def test_an_unknown_mark_does_not_lose_the_weapon():
    assert summary("4 HP, pike (d8, bulky)")[2:] == (["pike (d8)"], ["pike: bulky"])
    assert summary("4 HP, bite (d6, lose 1 STR)") == ("", {"hp": 4}, ["bite (d6)"], ["bite: lose 1 STR"])


@given(st.text(alphabet=" ,;:()[]+-d146HPSTRarmouſİ\n", max_size=40) | st.text(max_size=40))
def test_any_text_can_be_read(text):
    assert all(0 <= figure < 1000 for figure in read(text).figures.values())


effects = st.none() | st.builds(Effect, st.just("Set Alight"), st.integers(1, 20), st.booleans())
dice = st.lists(st.sampled_from(SIZES), min_size=1, max_size=3).map(tuple)


@given(st.builds(Weapon, st.just("Living Whip"), dice, st.sampled_from(Harm), effects, st.booleans(), st.booleans()))
def test_a_weapon_is_read_as_it_is_written(weapon):
    assert parse_weapon(str(weapon)) == weapon


@pytest.mark.parametrize(("text", "dice"), [("d6, Tangle 4+", (4,)), ("d8, Jam 2-", (10,)), ("d4, Tangle 4+", None)])
def test_an_effect_suggests_another_size(text, dice):
    assert parse_weapon(f"it ({text})").suggested_dice == dice


@pytest.mark.parametrize(("parse", "text"), [(parse_dice, "2d6"), (parse_dice, ""), (parse_effect, "Tangle")])
def test_a_refusal_shows_the_right_way(parse, text):
    with pytest.raises(Refusal, match=r"d6\+d6|Tangle 4\+"):
        parse(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Skeleton AC 7 [12], HD 1 (4hp), Att 1 x weapon (1d6), ML 12",
            ("Skeleton", {"hp": 4}, ["weapon (d6)"], ["AC 7 [12]", "HD 1", "ML 12"]),
        ),
        (
            "Bear: HD 4, Att [2 × claw (1d4), 1 × bite (1d6)] or 1 × hug (2d8), SV D12 W13 (2), NA 1d4 (1d4)",
            (
                "Bear",
                {"hp": 18},
                ["claw (d4)", "bite (d6)", "hug (d8+d8)"],
                ["HD 4", "2 × claw", "SV D12 W13 (2)", "NA 1d4 (1d4)"],
            ),
        ),
        ("Orc (AC 6; HD 1-1; #AT 1; D 1-6)", ("Orc", {"hp": 3}, ["attack (d6)"], ["AC 6", "HD 1-1", "#AT 1"])),
        ("Ogre AC 5 HD 4+1 hp 20 ML 10", ("Ogre", {"hp": 20}, [], ["AC 5", "HD 4+1", "ML 10"])),
        (
            "6hp\nAttacks: d10 spear or d6 tongue\nCritical damage: Venom, d12 damage to STR",
            ("", {"hp": 6}, ["spear (d10)", "tongue (d6)"], ["Critical damage: Venom, d12 damage to STR"]),
        ),
        ("Toad, Giant: 5 HP", ("Toad, Giant", {"hp": 5}, [], [])),
        ("Dr. Moss, 5 HP", ("Dr. Moss", {"hp": 5}, [], [])),
        ("Bandit, hates light, 4 HP", ("Bandit", {"hp": 4}, [], ["hates light"])),
        ("4 HP, %%a wolf, bite (d8)%%", ("", {"hp": 4}, [], ["%%a wolf, bite (d8)%%"])),
    ],
)
def test_stat_lines_as_other_books_print_them(text, expected):
    assert summary(text) == expected


@pytest.mark.parametrize("text", ["9 HP, _detachment_", "9 HP, __Detachment__.", "**Warband scale**\n9hp"])
def test_a_detachment_in_other_books(text):
    assert read(text).detachment and read(text).name == ""
