import pytest

from orxdesk.games.realm import storage


@pytest.fixture
def figures(do):
    """Sets figures of the realm's rules."""

    def set_figures(**values):
        for key, value in values.items():
            do("realm.rule.change", sort="figure", key=key, values={"value": value})

    return set_figures


@pytest.fixture
def realm(campaign):
    def load():
        with campaign.read() as db:
            return storage.load(db)

    return load


@pytest.fixture
def strip(do, figures):
    """A living world in which nothing happens by chance: Red holds R1 to R6 in a row, and then Blue B1 and B2."""
    names = ["R1", "R2", "R3", "R4", "R5", "R6", "B1", "B2"]
    for n, name in enumerate(names):
        side = {"R": "Red", "B": "Blue"}[name[0]]
        do("realm.create", name=name, type="county", side=side, food=3, links=names[n - 1 : n] if n else [])
    do("options", values={"realm.living": True})
    figures(war_appetite=0, marriage_chance=0, birth_chance=0, dispute_chance=0, revolt_chance=0, lordship_chance=0)
    figures(submission_chance=0)
    for side, seat in (("Red", "R1"), ("Blue", "B2")):
        do("set", name=side, values={"steward": "builder", "seat": seat})
    do("realm.treaty", a="Red", b="Blue", kind="peace")
