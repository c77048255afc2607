import pytest
from msgspec import structs

from orxdesk.features.definitions.rules.structs import FieldDef, RollDef
from orxdesk.features.fields.actions.defining import AddField, AddRoll


@pytest.fixture
def orc(do):
    do("orx.create", name="Gash", brute="d10", nasty="d6", grok="d8", descriptors=["One", "Two", "Three"])
    return do


def add(do, key, type, **keys):
    do("field.add", kind="orc", key=key, type=type, **keys)


def put(do, **values):
    do("set", name="Gash", values={"fields": values})


def fields(do):
    return do.show("Gash").get("fields")


def retype(do, key, type, **keys):
    do("field.change", kind="orc", key=key, values={"type": type, **keys})
    return fields(do)[key]


@pytest.mark.parametrize(("definition", "action"), [(FieldDef, AddField), (RollDef, AddRoll)])
def test_the_actions_take_every_key_of_a_game_file_with_the_same_default(definition, action):
    def defaults(struct):
        return {each.name: each.default for each in structs.fields(struct) if each.name != "id"}

    assert defaults(definition).items() <= defaults(action).items()


def test_each_type_starts_empty_and_takes_a_value(orc):
    assert fields(orc) is None
    more = {"track": {"boxes": 3}, "choice": {"choices": ["Red", "Blue"]}, "formula": {"formula": "a_number / 2"}}
    for type in ("number", "gauge", "track", "check", "choice", "die", "text", "link", "formula", "list"):
        add(orc, f"a_{type}", type, **more.get(type, {}))
    assert list(fields(orc).values()) == [0, {"now": 0, "max": 0}, 0, False, "", "", "", None, 0, []]
    put(orc, a_number=7, a_gauge=4, a_track=2, a_check=True, a_choice="blue", a_die="D8", a_text="Hm", a_link="gash")
    assert list(fields(orc).values()) == [7, {"now": 4, "max": 4}, 2, True, "Blue", "d8", "Hm", "Gash", 3, []]


@pytest.mark.parametrize(
    ("keys", "value", "said"),
    [
        ({"type": "number"}, "many", "takes a whole number"),
        ({"type": "number"}, True, "takes a whole number"),
        ({"type": "number"}, 10**30, "cannot be beyond"),
        ({"type": "track", "boxes": 3}, 4, "from 0 to 3"),
        ({"type": "choice", "choices": ["A"]}, "B", "There are A"),
        ({"type": "die"}, "d6+d8", "not a die"),
        ({"type": "link"}, "Nobody", "Nobody"),
        ({"type": "formula", "formula": 1}, 2, "cannot be set"),
        ({"type": "gauge", "max": 5}, {"max": 6}, "cannot be set"),
        ({"type": "list"}, [{"weight": 1}], "needs a “name”"),
        ({"type": "list"}, [{"name": "A", "weight": 1}], "no column “weight”"),
    ],
)
def test_a_value_that_does_not_suit_is_refused(orc, keys, value, said):
    add(orc, "it", **keys)
    assert said in orc.refused("set", name="Gash", values={"fields": {"it": value}})


def test_renaming_keeps_values_and_respells_formulas(orc):
    add(orc, "teeth", "number")
    add(orc, "bag", "list", columns=[{"key": "n", "type": "number"}])
    add(orc, "bag.worth", "formula", formula="n * teeth")
    add(orc, "wealth", "formula", formula="teeth + sum(bag.worth) + sum(bag.n)")
    put(orc, teeth=7, bag=[{"name": "Ears", "n": 2}])
    for key, new in (("teeth", "fangs"), ("bag.n", "many"), ("bag", "sack")):
        orc("field.change", kind="orc", key=key, values={"key": new})
    add(orc, "teeth", "number")
    assert fields(orc) == {"fangs": 7, "sack": [{"name": "Ears", "many": 2, "worth": 14}], "wealth": 23, "teeth": 0}


def test_retyping_loses_nothing(orc):
    add(orc, "it", "gauge")
    put(orc, it={"now": 6, "max": 9})
    assert [retype(orc, "it", type) for type in ("text", "die", "check", "link")] == ["6", "d6", True, None]
    assert retype(orc, "it", "gauge") == {"now": 6, "max": 9}
    retype(orc, "it", "text")
    put(orc, it="Rope\nPole")
    assert retype(orc, "it", "number") == 0
    assert retype(orc, "it", "list") == [{"name": "Rope"}, {"name": "Pole"}]


@pytest.mark.parametrize(
    ("formula", "said"), [("it + 1", "circle"), ("2 * teth", "“2 * ▸teth”"), ("d6", "rolls dice"), ("1 +", "▸")]
)
def test_an_unsound_formula_is_refused_at_its_place(orc, formula, said):
    assert said in orc.refused("field.add", kind="orc", key="it", type="formula", formula=formula)


def test_a_field_that_a_formula_reads_stays(orc):
    add(orc, "teeth", "number")
    add(orc, "wealth", "formula", formula="10 / teeth")
    assert fields(orc)["wealth"] is None
    assert "wealth" in orc.refused("field.remove", kind="orc", key="teeth")


def test_removing_a_field_removes_its_values(orc):
    add(orc, "teeth", "number")
    put(orc, teeth=7)
    orc("field.remove", kind="orc", key="teeth")
    add(orc, "teeth", "number", start=2)
    assert fields(orc) == {"teeth": 2}


def test_a_renamed_lookup_is_respelt(orc):
    orc("lookup.set", key="rank", rows={"0+": 4})
    add(orc, "it", "formula", formula="lookup(rank, 1)")
    orc("lookup.set", key="grade", was="rank", rows={"0+": 5})
    assert fields(orc) == {"it": 5}
