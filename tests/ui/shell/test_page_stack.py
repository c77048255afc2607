from orxdesk_ui.shell import page_stack
from orxdesk_ui.theme.style import forget_matched_rules

PAGES = ("Characters", "Journal", "Tables", "History")


def test_the_style_caches_are_emptied_only_when_many_pages_are_in_use_and_nothing_looks_different(gm, monkeypatch):
    emptied = []
    monkeypatch.setattr(page_stack, "forget_matched_rules", lambda w: emptied.append(forget_matched_rules(w)))
    for title in PAGES * 2:
        gm.go_to(title)
    before = gm.page.grab().toImage()
    assert not emptied
    gm.go_to("Chronicle")
    gm.go_to("History")
    assert len(emptied) == 1
    assert gm.page.grab().toImage() == before
