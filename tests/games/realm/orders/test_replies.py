"""What comes back from a player is untrusted."""

import re
import textwrap

import pytest

from orxdesk.exchange.files.source import Source
from orxdesk.exchange.imports.pipeline import carry_out, prepare
from orxdesk.refusal import Refusal
from tests.playing import contents
from tests.rivals import bring_back, form_in, report_file, sealed


@pytest.fixture
def forms(campaign, line, tmp_path):
    return {name: form_in(report_file(campaign, name, tmp_path)) for name in ("Ann", "Bob")}


def fortify(do, form, domain, **more):
    return sealed(form, {form["sides"][0]["side_id"]: [["act", do.show(domain)["id"], "fortify"]]}, **more)


def refusal_of(campaign, text):
    before = contents(campaign)
    with pytest.raises(Refusal) as refusal:
        bring_back(campaign, text)
    assert contents(campaign) == before
    return str(refusal.value)


def waiting(do):
    return {each["player"]: [order["text"] for order in each["orders"]] for each in do("realm.sealed")["items"]}


def test_what_chat_programs_do_to_pasted_text_is_survived(do, campaign, forms):
    text = fortify(do, forms["Ann"], "Ash", message="A message that makes it long enough to be split in two.")
    words = text.split(" ")
    for mangled in (
        text.lower(),
        text.replace("\n", " "),
        text.replace("\n", "<br>\r\n").replace(" ", "&nbsp;"),
        text.replace(" ", "\u00a0\u200b"),
        re.sub("([A-Z2-7]{5})", "\\1\u00ad", text),
        textwrap.indent(textwrap.fill(text, 40), "> "),
        "=\n".join(re.findall(".{1,37}", text, re.DOTALL)),
        f"[31/12, 20:15] Ann: here you go!\n```\n{text}```\n[31/12, 20:16] Bob: *mine* tomorrow",
        f"{' '.join(words[:-4])}\nAnn — Today at 20:15\n{' '.join(words[-4:])}",
        text.replace("ORXDESK BEGIN", "**ORXDESK BEGIN**").replace("ORXDESK END", "_ORXDESK END_"),
        text + text,
    ):
        bring_back(campaign, mangled)
        assert waiting(do) == {"Ann": ["Ash: Fortify"]}
        do("undo")


def test_a_file_is_read_in_any_usual_encoding_and_several_are_one_step(do, campaign, forms, tmp_path):
    (tmp_path / "a.txt").write_text(fortify(do, forms["Ann"], "Ash"), encoding="utf-16")
    (tmp_path / "b").write_text("Bøb’s\r\n" + fortify(do, forms["Bob"], "Dun"), encoding="cp1252")
    carry_out(campaign, prepare(campaign, [Source(tmp_path / name) for name in ("a.txt", "b")]))
    assert waiting(do) == {"Ann": ["Ash: Fortify"], "Bob": ["Dun: Fortify"]}
    do("undo")
    assert waiting(do) == {}


def test_a_player_cannot_act_for_another(do, campaign, forms):
    ann, bob = forms["Ann"], forms["Bob"]
    ash, red, blue = (do.show(name)["id"] for name in ("Ash", "Red", "Blue"))
    theft = [["ship", ash, do.show("Brenne")["id"], "goods"]]
    assert "seal of no player" in refusal_of(campaign, sealed(bob, {red: theft}, header=ann["header"]))
    assert "Bob has sent orders for a side that they do not play" in refusal_of(campaign, sealed(bob, {red: theft}))
    assert "Ash takes no orders from Blue" in refusal_of(campaign, sealed(bob, {blue: theft}))
    bring_back(campaign, sealed(bob, {}).replace("Bob", "Ann"))
    assert waiting(do) == {"Bob": []}


def test_an_edited_page_can_bring_no_dice_no_overruling_and_no_gms_action(do, campaign, forms):
    ann, ash, red = forms["Ann"], do.show("Ash")["id"], do.show("Red")["id"]
    for order, why in (
        (["act", ash, "harvest"], "Harvest is only for"),
        (["act", ash, "fortify", None, False, False, True, True, True, True], "so many arguments"),
        (["create", "Mine"], "not an order"),
        ([], "not an order"),
        (["act", 2**70, "fortify"], "Order 1"),
        ({"do": "realm.act", "domain": ash, "action": "harvest", "overrule": True}, "did not write these orders"),
    ):
        assert why in refusal_of(campaign, sealed(ann, {red: [order]}))
    for plain in (b"[" * 5000, b"\xff\xfe", b'[1, "\\ud800", {}]', b'[1, "%s", {}]' % (b"x" * 2001)):
        assert "did not write these orders" in refusal_of(campaign, sealed(ann, {}, plain=plain))


def test_stale_repeated_damaged_and_oversized_replies_change_nothing(do, campaign, forms, tmp_path):
    first, second = (fortify(do, forms["Ann"], "Ash", written=n) for n in (1, 2))
    word = first.split()[-4]
    for text, why in (
        (first.replace(word, word[::-1]), "damaged on the way"),
        (first.replace(word, ""), "damaged on the way"),
        (first[:-30], "cut short"),
        (first[60:], "start of the orders is missing"),
        (first + "x" * 2**20, "over 1 MB"),
        (first * 101, "more than 100 sets"),
        ((tmp_path / "Ann.html").read_text(encoding="utf-8"), "This is the report itself."),
    ):
        assert why in refusal_of(campaign, text)
    assert bring_back(campaign, second + first).skipped[0].why.endswith("the newer is taken.")
    assert refusal_of(campaign, second) == "The pasted text: These orders of Ann have come already."
    assert "since sent newer orders" in refusal_of(campaign, first)
    do("season.end")
    assert "are for Spring, year 1, and it is now Summer, year 1" in refusal_of(campaign, second)


def test_a_report_holds_its_players_turn_and_typed_text_stays_text(do, campaign, forms, tmp_path):
    trick = "</script><img src=x onerror=alert(1)> [[Dun]] **x**"
    bring_back(campaign, fortify(do, forms["Ann"], "Ash"), fortify(do, forms["Bob"], "Dun", message="BOBS PLOT"))
    do(
        "realm.sealed.add",
        side="Red",
        player="Ann",
        order={"do": "realm.act", "domain": "Ash", "action": "prestige"},
        instead_of=1,
    )
    do("realm.sealed.strike", side="Red", order=1, reason=trick)
    do("season.end")
    page = report_file(campaign, "Ann", tmp_path).read_text(encoding="utf-8")
    assert "Turn report for Ann · Summer, year 1" in page
    assert "Struck out by the GM. &lt;/script&gt;&lt;img" in page
    assert "−1 Goods (Gain Prestige)" in page
    for leak in ("<img src=x", "BOBS PLOT", "Dun: Fortify"):
        assert leak not in page
    assert form_in(tmp_path / "Ann.html")["key"] != forms["Ann"]["key"]


def test_only_a_player_with_a_part_in_the_realm_gets_a_form(do, campaign, line, tmp_path):
    do("player.create", name="Cy")
    assert form_in(report_file(campaign, "Cy", tmp_path)) is None
    do("set", name="Ash", values={"side": "Blue"})
    assert form_in(report_file(campaign, "Ann", tmp_path)) is None
    assert "You hold no domain." in (tmp_path / "Ann.html").read_text(encoding="utf-8")
