"""Playing actions by name, and looking at what they did to the file."""

from functools import cache

from orxdesk.actions.script import parse
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.source import RandomDice
from orxdesk_ui.registry import REGISTRY


class Player:
    def __init__(self, campaign):
        self.campaign = campaign
        self.rolls = RandomDice(seed=0)

    def __call__(self, action, /, **arguments):
        return parse({"do": action, **arguments}, REGISTRY).perform(self.campaign, self.rolls)

    def show(self, name):
        return self("show", name=name)

    def refused(self, action, /, **arguments):
        """The refusal's sentence. It also checks that nothing changed."""
        before = contents(self.campaign)
        try:
            self(action, **arguments)
        except Refusal as refusal:
            assert contents(self.campaign) == before
            return str(refusal)
        raise AssertionError(f"{action} was not refused")


def contents_of(path):
    with Campaign(path, REGISTRY) as campaign:
        return contents(campaign)


@cache
def _whole(table):
    return table.select().order_by(*table.primary_key)


def contents(campaign):
    """Every row that Undo answers for."""
    with campaign.read() as db:
        return {
            name: db.execute(_whole(table)).all()
            for name, table in all_tables().items()
            if table.info.get("logged", True)
        }
