from PySide6.QtCore import QPoint

from orxdesk.features.relations import storage
from orxdesk.features.relations.rules.web import EVERYTHING
from orxdesk_ui.features.relations import prints, wording
from tests.ui.gm import settle


def relations(gm, name):
    return [(each["label"], each["name"], each["secret"]) for each in gm.do.show(name)["relations"]]


def spot(gm, name):
    view = gm.page.view
    return view.mapFromScene(view.shapes.boxes[gm.do.show(name)["id"]].center())


def drawn(gm):
    return {node.name for node in gm.page.view.shapes.web.nodes.values()}


def test_people_are_made_in_one_line_and_related_in_place(gm):
    gm.click("New person")
    gm.type("Maud, the miller @The Guild")
    gm.press("Return")
    assert (gm.notice, gm.workspace.page_key) == ("Maud is added. Maud belongs to The Guild.", "overview")
    gm.press("Ctrl+K")
    gm.type("Tib, a ferry girl")
    gm.press("Down", "Down", "Return")
    assert gm.do.show("Tib")["summary"] == "a ferry girl"

    gm.go_to("People")
    gm.fill("New person or faction", "Dunstan")
    gm.press("Return")
    gm.click_row(gm.page.list, "Maud")
    gm.click("Start from an outline")
    assert "## Wants" in gm.do.show("Maud")["notes"]
    gm.click("Add a relation")
    gm.type("cheats")
    gm.press("Tab")
    gm.type("tib")
    gm.press("Return")
    # Offscreen, a completer's list keeps the keyboard after it has closed.
    gm.window.activateWindow()
    settle()
    gm.press("Ctrl+R")
    gm.type("tips")
    gm.click("Secret relation")
    gm.fill("Related to", "Corvin")
    gm.click("Add")
    gm.choose("Make the secret person")
    assert gm.do.show("Corvin")["secret"]
    gm.click("Maud cheats Tib")
    gm.choose("Change the label")
    gm.press("Ctrl+A")
    gm.type("pays")
    gm.press("Return")
    gm.click("Maud pays Tib")
    gm.choose("Make it secret")
    gm.click("Maud belongs to The Guild")
    gm.choose("Remove")
    assert relations(gm, "Maud") == [("pays", "Tib", True), ("tips", "Corvin", True)]
    gm.click("Web")
    assert drawn(gm) == {"Maud", "Tib", "Corvin"}


def test_a_web_is_arranged_filtered_shown_and_printed(gm, printed):
    for line in ("Maud @The Guild", "Tib @The Guild", "%%Corvin @The Guild"):
        gm.do("person.line", line=line)
    gm.go_to("Web")
    view, maud, desk = gm.page.view, gm.do.show("Maud")["id"], gm.workspace.desk
    before = view.shapes.places
    gm.drag(view, spot(gm, "Maud"), view, QPoint(90, 40))
    dragged = view.shapes.places
    assert [key for key in before if before[key] != dragged[key]] == [maud]
    view.setFocus()
    gm.press("Shift+Right")
    assert desk.read(storage.places, EVERYTHING)[maud] == (dragged[maud][0] + 30, dragged[maud][1])
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert view.shapes.places == before
    guild = gm.do.show("The Guild")["id"]
    gm.press("Right" if before[guild][0] > before[maud][0] else "Left")
    assert view.item.picked not in (maud, None)

    gm.drag(view, spot(gm, "Maud"), view, spot(gm, "Tib"))
    gm.type("undercuts")
    gm.press("Return")
    assert ("undercuts", "Tib", False) in relations(gm, "Maud")
    gm.click(view, spot(gm, "Tib"))
    gm.press("Return")
    assert "The web around Tib" in gm.texts()
    assert "Corvin" in drawn(gm)

    key = f"--what=webs:{gm.page.selected}"
    theirs, mine = (printed(key, *copy).pages[0].extract_text() for copy in ((), ("--gm",)))
    assert ("undercuts" in theirs, "Corvin" in theirs, "Corvin" in mine) == (True, False, True)
    gm.press("F8")
    assert len(gm.workspace.players.players.slide.logical_pages) == 1
    gm.window.activateWindow()
    gm.click("Secrets")
    assert drawn(gm) == {"Maud", "Tib", "The Guild"}
    gm.fill("Only", "under")
    gm.press("Return")
    assert drawn(gm) == {"Maud", "Tib"}
    assert "Guild" not in printed(key).pages[0].extract_text()


def test_relations_are_on_sheets_and_in_the_whos_who(do, printed):
    do("osr.create", name="Osric")
    do("person.line", line="Maud, the miller @The Guild")
    do("relation.set", a="Osric", b="Maud", label="owes")
    do("relation.set", a="Maud", b="Osric", label="robs", secret=True)
    for what in ("--name=Osric", "--name=Maud", "--what=people:all"):
        words = " ".join(" ".join(page.extract_text() for page in printed(what).pages).split())
        assert ("owes Maud" in words, "robs" in words) == (True, False)


def test_the_players_web_shows_nowhere_that_a_secret_thing_stood(gm, monkeypatch):
    places = {"The Guild": (0, 0), "Maud": (300, 0), "Tib": (900, 0)}
    for line in ("Maud @The Guild", "Tib"):
        gm.do("person.line", line=line)
    gm.do("relation.set", a="Maud", b="Tib", label="owes")
    drawn_at, geometry = [], prints.WebGeometry
    monkeypatch.setattr(
        prints, "WebGeometry", lambda web, at: drawn_at.append(sorted(at.values())) or geometry(web, at)
    )

    def shown():
        gm.do("web.arrange", places=[{"name": name, "x": x, "y": y} for name, (x, y) in places.items()])
        gm.go_to("Web")
        gm.workspace.desk.showing_wanted.emit(wording.print_key(EVERYTHING))
        settle()
        return drawn_at[-1]

    assert shown() == [(0, 0), (300, 0), (900, 0)]
    gm.do("person.line", line="%%Corvin @The Guild")
    places["Corvin"] = (600, 0)
    left, middle, right = (x for x, _ in shown())
    assert right - middle <= middle - left < 300
