"""Three orcs to test with."""


def make_party(do):
    do("orx.create", name="Gash", brute="d10", nasty="d6", grok="d8", descriptors=["Hook", "Loud", "Hungry"])
    do("orx.create", name="Mog", brute="d4", nasty="d8", grok="d12", descriptors=["Shortcut", "Sticky", "Grovels"])
    do("orx.create", name="Urk", brute="d8", nasty="d10", grok="d6", descriptors=["Teeth", "Evil Eye", "Boot"])


def start_scene(do):
    make_party(do)
    do("orx.session.start")
    do("orx.scene.start", title="The mill")
