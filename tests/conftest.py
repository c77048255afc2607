import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"

import pytest
from hypothesis import HealthCheck, Phase, settings

from orxdesk.campaign.campaign import Campaign
from tests.playing import Player

settings.register_profile(
    "seeded",
    phases=[Phase.explicit, Phase.generate],
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=HealthCheck,
)
settings.load_profile("seeded")


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "The Test.orxdesk") as created:
        yield created


@pytest.fixture
def do(campaign):
    """Plays actions as a script would: `do("orx.loot", orc="Gash", text="Hat")`."""
    return Player(campaign)
