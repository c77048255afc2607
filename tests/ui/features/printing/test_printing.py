import pytest

from orxdesk_ui.entry import main
from orxdesk_ui.features.printing import listing_cache
from orxdesk_ui.features.printing.catalogue import listing
from tests.orx_party import make_party
from tests.ui.printing.crowd import make


@pytest.fixture
def printed(printed):
    return lambda *options: printed(*options).pages


def text_of(*pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_each_living_orc_gets_one_page(do, printed, paper, size):
    make_party(do)
    do("set", name="Gash", values={"notes": "One.\nTwo.\nThree.", "summary": "Short.", "player": "Ann"})
    do("set", name="Mog", values={"alive": False})
    pages = printed("--paper", paper)
    assert [(page.mediabox.width, page.mediabox.height) for page in pages] == [size] * 2
    assert all(word in text_of(pages[0]) for word in ("Gash", "Hook", "Three.", "Ann", "Raven Daegmorgan"))
    assert "Urk" in text_of(pages[1])


@pytest.mark.parametrize("name", ["Źdźisław Żółć", "Грызло Řehoř", "<b>Grub</b>", "Three-fingers’ office"])
def test_a_name_can_be_copied_from_the_page(do, printed, name):
    do("orx.create", name=name, brute="d10", nasty="d8", grok="d6", descriptors=[f"Is {name}"])
    text = text_of(*printed("--name", name))
    assert text.count(name) == 2
    assert f"Is {name}" in text


def test_fonts_are_embedded(do, printed):
    make_party(do)
    fonts = [font.get_object() for font in printed()[0]["/Resources"]["/Font"].values()]
    assert len(fonts) >= 4
    assert all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts)


def test_long_content_flows_on_to_numbered_pages(do, printed):
    descriptors = [f"Trait {n} " + "long " * (n % 20) + "end" for n in range(60)]
    notes = " ".join(f"w{n}" for n in range(3000))
    do("orx.create", name="Gash", brute="d10", nasty="d8", grok="d6", descriptors=descriptors, overrule=True)
    do("set", name="Gash", values={"notes": notes + " " + "x" * 500})
    pages = printed()
    text = text_of(*pages)
    assert all(descriptor in text for descriptor in descriptors)
    assert [word for word in text.split() if word[0] == "w" and word[1:].isdigit()] == notes.split()
    assert text.count("x") >= 500
    assert all(f"page {n} of {len(pages)}" in text_of(page) for n, page in enumerate(pages, 1))


def test_a_blank_sheet_names_nobody(do, printed):
    make_party(do)
    (page,) = printed("--blank", "orc")
    assert "Brute" in text_of(page)
    assert "Gash" not in text_of(page)


def test_a_character_that_no_font_has_is_pointed_out(do, printed, capsys):
    do("orx.create", name="Gash \U00011db0", brute="d10", nasty="d8", grok="d6")
    printed()
    assert "No font on this computer has \U00011db0" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "message"),
    [(["--name", "Nobody"], "no thing named"), (["--blank", "goat"], "no sheet for"), ([], "no living character")],
)
def test_a_refused_print_leaves_the_old_pdf(qapp, campaign, tmp_path, capsys, options, message):
    old = tmp_path / "old.pdf"
    old.write_text("old")
    assert main(["print", str(campaign.path), "-o", str(old), *options]) == 1
    assert message in capsys.readouterr().err
    assert old.read_text() == "old"


@pytest.mark.parametrize("output", ["The Test.orxdesk", "missing/out.pdf"])
def test_a_pdf_goes_neither_over_the_campaign_nor_nowhere(qapp, do, campaign, tmp_path, output):
    make_party(do)
    before = campaign.path.read_bytes()
    assert main(["print", str(campaign.path), "-o", str(tmp_path / output)]) == 1
    assert campaign.path.read_bytes() == before


def test_print_tonight_leaves_the_bestiary_alone(gm):
    make(gm.do, "odd", "Hester", [])
    make(gm.do, "odd", "Ghoul", [])
    gm.do("set", name="Hester", values={"role": "character"})
    gm.go_to("Print")
    gm.press("Ctrl+T")
    assert [each.printable.title for each in gm.page.picker.chosen] == ["Hester"]


def test_a_campaign_with_no_game_yet_has_every_blank_sheet(gm):
    gm.go_to("Print")
    gm.click_row(gm.page.picker, "Blank sheets")
    assert sum(row.key.startswith("blank:") for row in gm.page.picker.rows.rows) == 8


def test_only_the_charts_of_games_that_are_played_are_listed(gm):
    def charts():
        return {each.category.game for each in gm.workspace.desk.read(listing) if each.category.key == "charts"}

    assert charts() == {""}
    make_party(gm.do)
    assert charts() == {"", "orx"}


def test_the_players_list_is_read_only_for_categories_that_are_ticked_or_unfolded(sample_gm, monkeypatch):
    asked = []
    monkeypatch.setattr(
        listing_cache, "listed_for", lambda _, list_on, audience: asked.extend(list_on.keywords["only"]) or []
    )
    sample_gm.go_to("Print")
    assert asked == ["characters"]
