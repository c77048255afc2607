"""Secrets are planted in every text column and picture of the schema, and looked for in everything that players get.

It is done for all players and for Ann, while Bob has been told the secrets. Ann has one that only she gets.
A new table, column, shelf of prints or export format is taken in without a change here.
"""

import base64
import hashlib
import io
import shutil
import sqlite3
from contextlib import closing

import pytest
from PIL import Image, PngImagePlugin
from PySide6.QtCore import QAbstractListModel, QAbstractTableModel
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsView, QWidget
from sqlalchemy import Text

from orxdesk.actions import secrecy
from orxdesk.actions.chronicle import ReadChronicle
from orxdesk.actions.registry import registry_of
from orxdesk.actions.script import parse
from orxdesk.actions.secrecy import as_players, read_as
from orxdesk.campaign import entities
from orxdesk.campaign.audience import ALL_PLAYERS
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.players import audience_named
from orxdesk.campaign.schema import core
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.campaign.secrecy.declarations import RowFilter
from orxdesk.exchange.export.formats import formats
from orxdesk.rules.markup.pictures import DIGITS
from orxdesk_ui.entry import main
from orxdesk_ui.features.players import slide_catalogue
from orxdesk_ui.features.printing.catalogue import listing
from orxdesk_ui.games.realm.map.scene import MapScene
from orxdesk_ui.registry import REGISTRY
from orxdesk_ui.widgets.navigation_history import Place
from tests.calendars import NAMES
from tests.playing import Player
from tests.secrets import everything_players_get
from tests.ui.gm import Gm, settle

MARK = "zyzzyx"
"""Every secret holds it: the name, the former name, the secret words, and the pictures' metadata."""
NAME, FORMER_NAME = "Lord Zyzzyx", "Zyzzyxa the Bold"
KEPT = "Quux"
PLANT = f" {KEPT} %%{MARK}words%% {NAME}, ZYZZYX’s [[{NAME}|Zyzzyx]] zyzzyxa"
ANN_S = "plughsecret"
SECRET_PICTURE_SIZE = (37, 23)

CODES = """option.key option.value game.key picture.hash entity.kind chronicle.topic horse_trait.trait
    life_illness.score life_affliction.score life_affliction.condition realm_side.colour realm_drawing.points
    realm_drawing.tint roll_table.die torg_correction.chart torg_correction.column
    keyed_map_fog.points definition.id definition.owner
    definition.sort field_value.field own_encounter.game player.signing_key realm_noble.tongue
    realm_order.detail realm_submission.digest""".split()  # noqa: SIM905
"""The program chooses these, and refuses any other text in them."""
RULE_KEYS = """realm_domain.type realm_domain.order_action realm_domain.action realm_domain.market realm_domain.gain
    realm_domain.order_make realm_domain.order_ship realm_perk.perk realm_stock.what realm_project.what
    realm_treasury.what realm_link.kind realm_unit.kind realm_adventure.action realm_loan.effect realm_ledger.what
    realm_ledger.cause""".split()  # noqa: SIM905
"""Each holds the key of one of the realm's rules, so the secret goes into the words of a rule that the GM has added."""
TORG_TERMS = """torg_character.reality torg_character.template torg_character.tag_skill torg_character.defence_skill
    torg_skill.name torg_gear.skill torg_card.name torg_attempt.skill torg_correction.row
    torg_correction.text""".split()  # noqa: SIM905
"""Each names a row of Torg's tables, so the secret goes into a row that the GM has added."""
SNAPSHOTS = ["realm_past.snapshot"]
"""They take in the secrets when a season ends."""
DEFINITIONS = ["definition.body"]
"""They are JSON, so the secret goes into their words as they are defined."""


def text_columns():
    """Those that may hold anything, in the tables of which players get something."""
    closed = {each.table for each in secrecy.declarations(REGISTRY) if isinstance(each, RowFilter) and not each.where}
    columns = (column for table in all_tables().values() if table not in closed for column in table.c)
    free = (each for each in columns if isinstance(each.type, Text) and not each.constraints and not each.foreign_keys)
    return [column for column in free if str(column) not in CODES + RULE_KEYS]


def annotated_png(size):
    words = PngImagePlugin.PngInfo()
    words.add_text("Comment", MARK)
    Image.new("RGB", size, "teal").save(file := io.BytesIO(), "PNG", pnginfo=words)
    return hashlib.sha256(file.getvalue()).hexdigest(), file.getvalue()


def play_own_game(do):
    """Public and secret fields and rolls, on a built-in kind and in a game of the GM's own, which has a foe."""
    words = {"title": f"Title{PLANT}", "section": f"Section{PLANT}", "help": PLANT}
    do("game.add", key="fen", title=f"The Fen{PLANT}", blurb=PLANT, credit=PLANT)
    do("kind.add", game="fen", key="eeler", title=f"Eeler{PLANT}")
    for kind in ("eeler", "orc"):
        do("field.add", kind=kind, key="motto", type="text", start=PLANT, **words)
        do("field.add", kind=kind, key="mood", type="choice", choices=["Calm", f"Cross{PLANT}"], start=f"Cross{PLANT}")
        do("field.add", kind=kind, key="bag", type="list", columns=[{"key": "use", "type": "text", "title": PLANT}])
        do("field.add", kind=kind, key=f"{MARK}_debt", type="text", title=f"{MARK}field", secret=True)
        inputs = [{"key": "aid", "title": f"Aid{PLANT}", "choices": {f"Rope{PLANT}": 1}}]
        do("roll.add", kind=kind, key="heave", formula="d6 + aid", outcomes=[{"text": PLANT}], inputs=inputs, **words)
        do("roll.add", kind=kind, key=f"{MARK}_plot", formula="d6", outcomes=[{"text": f"{MARK}outcome"}], secret=True)
    fields = {"motto": "Onward", "bag": ["An eel"], f"{MARK}_debt": f"{MARK}value"}
    do("set", name="Gash", values={"fields": fields})
    do("character.create", name="Sedge", kind="eeler", fields=fields)
    do("character.create", name="Zyzzyxeeler the eeler", kind="eeler")
    do("set", name="Zyzzyxeeler the eeler", values={"secret": True})
    foe = {"motto": f"{MARK}motto", "bag": [f"{MARK}loot"]}
    do("character.create", name="Old Pike", kind="eeler", foe=True, summary=f"{MARK}habits", fields=foe)
    do("encounter.start", game="fen", title="The weir")
    do("encounter.add", name="Old Pike")
    do("encounter.condition", name="Old Pike", condition="Prone")
    for roll in ("heave", f"{MARK}_plot"):
        do("sheet.roll", name="Sedge", roll=roll)
    do("library.keep", name="Old Pike", shelf="foe")
    do("library.add", text=f"{MARK}blade (d8)")


def play_secrets(do):
    """What is secret by its nature or by its mark, and a row for each table that the sample leaves empty."""
    lord = do("osr.create", name=FORMER_NAME)["id"]
    do("set", name=lord, values={"name": NAME, "secret": True})
    do("realm.adventure.start", name="A raid", domain="Holt", action="harvest", party=["Gash"], overrule=True)
    for name in ("The cellar", "The attic"):
        do("map.create", name=name, picture=base64.b64encode(annotated_png((30, 20))[1]).decode())
        do("map.reveal", map=name, rect=[0, 0, 10, 10])
        do("map.pin", map=name, x=5, y=5, to="Gash")
        do("map.pin", map=name, x=6, y=6, to=lord)
    do("calendar.set", **NAMES)
    do("day.pass", count=2)
    do("clock.create", name=f"{MARK}doom", segments=1, each_season=1, owner=lord)
    do("clock.create", name="The last clock", segments=1)
    do("relation.set", a="Gash", b="Mog", label=f"{MARK}relation", secret=True)
    do("relation.set", a="Gash", b=lord, label=f"{MARK}end")
    do("web.filter", around="Gash", steps=1)
    for name, item in (("The vanguard", "Rope"), ("The rearguard", f"{MARK}hoard")):
        do("group.create", name=name)
        do("item.add", name=name, text=item)
    for name in ("Wat", "Nan"):
        do("person.create", name=name)
        do("faction.create", name=f"Friends of {name}")
    for name in ("Ann", "Bob", "Cy"):
        do("player.create", name=name, plays=["Gash", "Holt"] * (name == "Ann"))
    for a, b in (("The League", "The Crown"), ("Hill clans", "The Crown")):
        do("realm.treaty", a=a, b=b, kind="peace")
        do("realm.treaty", a=a, b=b, kind="war")
    for side in ("The League", "The Crown"):
        do("set", name="Corve", values={"side": side})
    do("realm.submit", side="The Crown", orders=[{"do": "realm.act", "domain": "Holt", "action": "harvest"}])
    do("realm.rule.add", sort="resource", key="timber", values={"title": f"Timber{PLANT}"})
    do("set", name="Holt", values={"stock": {"timber": 3}})
    # Fog would only take more away.
    do("options", values={"realm.fog": False})
    for kind in REGISTRY.kinds:
        *_, last = [item["id"] for item in do("list", kind=kind)["items"] if item["id"] != lord]
        if kind not in ("scene", "adventure"):
            do("set", name=last, values={"name": f"Zyzzyx{kind} the {kind}", "secret": True, "notes": f"{MARK}notes"})
    do("chronicle.add", text=f"Only {MARK}lines.", about=["Zyzzyxunit the unit"])
    do("realm.mark", kind="pin", text=f"{MARK}pin", x=0, y=0)
    do("odd.dilemma.add", first=f"{MARK}dilemma", second="Flee", price="Both")
    monster = do("odd.paste", text=f"Toad: 2 HP, {MARK}tongue (d4)")["id"]
    do("set", name=monster, values={"notes": f"{MARK}lair", "summary": f"{MARK}habits"})
    do("set", name="Piers Weyland", values={"onset": 99}, reason=f"{MARK}onset")
    do("set", name="Bramble", values={"traits": ["late_estrus"]}, reason=f"{MARK}trait")
    night = do("night.create", name=f"{MARK}night", game="orx", notes=f"{MARK}plans")["id"]
    do("night.scene.add", night=night, name=f"{MARK}scene", stakes=f"{MARK}stakes")
    do("delete", name="Zyzzyxtorg the torg")
    play_own_game(do)
    do("note.create", name="Whispers", text=f"> [!secret for Ann] {ANN_S}\n\n> [!secret for Bob] {MARK}whisper")
    do("reveal", name=mark_secret(do, do("table.create", name="Portents", text=ANN_S)["id"]), to=["Ann"])
    do("reveal", name=mark_secret(do, do("person.create", name="Tam", summary=ANN_S)["id"]), to=["Ann"])
    for name in (lord, *(f"Zyzzyx{kind} the {kind}" for kind in ("side", "note", "table", "orc", "map"))):
        do("reveal", name=name, to=["Bob"])


def mark_secret(do, name):
    do("set", name=name, values={"secret": True})
    return name


def plant_text(file, known):
    skill = f"lore{PLANT}"
    file.execute("INSERT INTO torg_correction VALUES ('skills', ?, 'attribute', 'mind')", [skill])
    file.execute("INSERT INTO torg_correction VALUES ('skills', 'dodge', 'opposed_by', ?)", [skill])
    file.execute("INSERT INTO torg_skill SELECT id, ?, 1 FROM torg_character", [skill])
    for table, column in (("torg_character", "tag_skill"), ("torg_gear", "skill"), ("torg_attempt", "skill")):
        file.execute(f"UPDATE {table} SET {column} = ?", [skill])
    file.execute("UPDATE torg_character SET template = ?", [PLANT])
    file.execute("INSERT INTO orx_die VALUES (0, 9, 6, 'descriptor', '', 1)")
    file.execute("INSERT INTO orx_queued SELECT min(id), 9, NULL, NULL, NULL, '', '' FROM orx_orc")
    file.execute("INSERT INTO realm_drawing VALUES (1, 'numbers', '', '0,0 90,0 180,0 270,0', '', '', NULL)")
    file.execute("INSERT OR IGNORE INTO realm_noble SELECT min(id), '', '', 'just', NULL, 0 FROM life")
    for column in text_columns():
        if str(column) not in TORG_TERMS + SNAPSHOTS + DEFINITIONS:
            # In the name of a hidden thing, every word of the plant would become a secret name.
            public = f"WHERE id IN {known}" if column is core.entity.c.name else ""
            update = f'UPDATE "{column.table.name}" SET "{column.name}" = "{column.name}" || ? {public}'
            assert file.execute(update, [PLANT]).rowcount, f"Give {column.table.name} a row to plant a secret in"


def plant_pictures(file):
    (shown, _), (secret, _) = pictures = annotated_png((30, 20)), annotated_png(SECRET_PICTURE_SIZE)
    file.executemany("INSERT INTO picture VALUES (?, ?)", pictures)
    file.execute("INSERT INTO realm_underlay VALUES (1, ?, 0, 0, 500)", [secret])
    for column in (column for table in all_tables().values() for column in table.c):
        if column.references(core.picture.c.hash):
            fitting = "WHERE width = 30" if column.table.name == "keyed_map" else ""  # A map has its picture's size.
            update = f'UPDATE "{column.table.name}" SET "{column.name}" = ? {fitting}'
            assert file.execute(update, [shown]).rowcount, f"Give {column.table.name} a row to plant a picture in"
    file.execute("UPDATE entity SET portrait = ? WHERE secret AND name LIKE '%Zyzzyx%'", [secret])
    both = f"\n\n![](picture:{shown[:DIGITS]})\n\n> [!secret]\n> {MARK}callout ![](picture:{secret[:DIGITS]})"
    file.execute("UPDATE entity SET notes = notes || ? WHERE kind = 'note'", [both])


@pytest.fixture(scope="module")
def planted(sample_file, tmp_path_factory):
    path = shutil.copy(sample_file, tmp_path_factory.mktemp("planted") / "Planted.orxdesk")
    with Campaign(path, REGISTRY) as campaign:
        play_secrets(Player(campaign))
        with as_players(campaign) as db:
            known = tuple(each.id for each in entities.of_kinds(db, registry_of(db).kinds.keys() - {"player"}))
    with closing(sqlite3.connect(path)) as file, file:
        plant_text(file, known)
        plant_pictures(file)
    with Campaign(path, REGISTRY) as campaign:
        Player(campaign)("season.end", overrule=True)
    return path


@pytest.fixture(params=["all players", "Ann"])
def audience(request, planted):
    with Campaign(planted, REGISTRY) as campaign, campaign.read() as db:
        return ALL_PLAYERS if request.param == "all players" else audience_named(db, request.param)


def flags_for(audience):
    return ["--players"] if audience == ALL_PLAYERS else ["--for", "Ann"]


@pytest.fixture
def written(monkeypatch):
    """Whatever is painted as text, by any painter. Reading it back out of a PDF would take ten times as long."""
    texts = []
    monkeypatch.setattr(QPainter, "drawText", lambda painter, *arguments: texts.append(str(arguments[-1])))
    return texts


def leaks(found):
    """The surroundings of each mark in some text or bytes."""
    text = (found if isinstance(found, str) else found.replace(b"\0", b"").decode("latin-1")).lower()
    return [before[-40:] + MARK for before in text.split(MARK)[:-1]]


def test_whoever_is_told_a_secret_gets_it_and_no_other(planted):
    with Campaign(planted, REGISTRY) as campaign, campaign.read() as db:
        got = everything_players_get(campaign, audience_named(db, "Bob"))
    assert all(words in got for words in (NAME, f"{MARK}whisper", f"{MARK}notes"))
    kept = ("words", "callout", "value", "motto", "relation", "pin", "night", "lair", "onset")
    assert [word for word in (ANN_S, *(MARK + each for each in kept)) if word in got] == []


def test_no_row_or_search_result_has_it(planted, audience):
    with Campaign(planted, REGISTRY) as campaign:
        assert leaks(got := everything_players_get(campaign, audience)) == []
        assert (ANN_S in got) == (audience != ALL_PLAYERS)
        with campaign.read() as whole, read_as(campaign, audience) as db:
            for query in (parse({"do": "search", "text": MARK}, REGISTRY), ReadChronicle()):
                assert leaks(str(query.read(whole)))
                assert not leaks(str(query.read(db)))
            assert leaks(str(whole.execute(all_tables()["realm_past"].select()).all()))
            sizes = {Image.open(io.BytesIO(row.data)).size for row in db.execute(core.picture.select())}
            assert (30, 20) in sizes
            assert SECRET_PICTURE_SIZE not in sizes
            ids = {each.name.partition(f" {KEPT}")[0]: each.id for each in entities.of_kinds(db, registry_of(db).kinds)}
            for name, field, value in (("Piers Weyland", "onset", 99), ("Bramble", "traits", ["late_estrus"])):
                shown = [parse({"do": "show", "name": ids[name]}, REGISTRY).read(on)[field] for on in (whole, db)]
                assert shown[0] == value != shown[1]


def test_no_print_has_it(planted, audience, printed, written, tmp_path):
    def everything(*options):
        pdf = printed(*options, file=planted)
        notes = [str(each.get_object()) for page in pdf.pages for each in page.get("/Annots", ())]
        words = " ".join([*written, str(pdf.outline), str(pdf.metadata), *notes])
        return leaks(words) + leaks((tmp_path / "out.pdf").read_bytes())

    with Campaign(planted, REGISTRY) as campaign, campaign.read() as db:
        categories = {each.category.key for each in listing(db)} - {"blank"}
    assert {"book", "map", "notes", "tables", "horses", "units", "families"} <= categories
    with Campaign(planted, REGISTRY) as campaign, read_as(campaign, audience) as db:
        categories &= {each.category.key for each in listing(db)}
    assert everything(*flags_for(audience), "--fillable", *(f"--what={category}" for category in categories)) == []
    assert any(KEPT in text for text in written)
    assert any(ANN_S in text for text in written) == (audience != ALL_PLAYERS)


@pytest.mark.parametrize("key", [key for key in formats(REGISTRY) if key != "json"])
def test_no_export_has_it(planted, tmp_path, key):
    def exported(folder, *options):
        folder.mkdir()
        assert main(["export", str(planted), str(folder / "out"), "--as", key, *options]) == 0
        paths = list(folder.rglob("*"))
        return b"".join([*(each.name.encode() for each in paths), *(e.read_bytes() for e in paths if e.is_file())])

    assert leaks(exported(tmp_path / "gm"))
    for options in (["--players"], ["--for", "Ann"]):
        theirs = exported(tmp_path / options[-1].strip("-"), *options)
        assert leaks(theirs) == []
        assert KEPT.encode() in theirs
        assert "Ann" in options or ANN_S.encode() not in theirs


def test_nothing_on_the_players_screen_has_it_nor_any_tooltip_there(window, planted, tmp_path, written):
    window.open_file(shutil.copy(planted, tmp_path / "Copy.orxdesk"))
    gm = Gm(window)
    desk, control = gm.workspace.desk, gm.workspace.players
    categories = desk.read(slide_catalogue.printables, desk.read(entities.ids, "note")).values()
    seen = []
    for showing in (
        *desk.read(slide_catalogue.boards),
        *(each for category in categories for each in (category[0], category[-1])),
    ):
        control.put_up(showing)
        settle()
        # The GM's own window has been painted too.
        written.clear()
        screen = control.players
        for _ in range(len(getattr(screen.slide, "leaves", "1"))):
            screen.grab()
            screen.slide.turn(1)
        for widget in (screen, *screen.findChildren(QWidget)):
            seen += [widget.windowTitle(), widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
        seen += [item.toolTip() for view in screen.findChildren(QGraphicsView) for item in view.scene().items()]
        seen += [scene.tip_for(item) for scene in screen.findChildren(MapScene) for item in scene.items()]
        seen += written
    assert all(any(text.startswith(name) for text in seen) for name in ("Gash", "Sallow", "The flooded mill"))
    assert leaks(" ".join(seen)) == []


def test_no_page_of_view_as_has_it(window, planted, tmp_path, written):
    window.open_file(shutil.copy(planted, tmp_path / "Copy.orxdesk"))
    workspace = Gm(window).workspace
    workspace.desk.view_wanted.emit(workspace.desk.read(audience_named, "Ann"))
    window.hide()
    view, seen = workspace.viewing, []
    for spec in view.pages.sidebar.pages.rows:
        written.clear()
        view.pages.go_to(Place(spec.key))
        settle()
        view.grab()
        seen += written
    for widget in (view, *view.findChildren(QWidget)):
        seen += [widget.windowTitle(), widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
        seen += [str(widget.property(name)) for name in ("text", "plainText")]
    for model in view.findChildren(QAbstractTableModel) + view.findChildren(QAbstractListModel):
        seen += [str(model.index(row, 0).data()) for row in range(model.rowCount())]
    assert any(KEPT in text for text in seen)
    assert leaks(" ".join(seen)) == []


def test_the_gm_s_map_marks_a_hidden_unit(sample_gm):
    gm = sample_gm
    unit = gm.workspace.desk.read(entities.of_kinds, ["unit"])[0]
    gm.go_to("Domains")
    gm.do("set", name=unit.id, values={"secret": True})
    assert [key for key, banner in gm.page.view.map.banners.items() if banner.secret] == [unit.id]
