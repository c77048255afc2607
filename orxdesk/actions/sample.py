"""The sample campaign, which is made by playing a script."""

from pathlib import Path

from orxdesk.actions.script import parse_line
from orxdesk.campaign.campaign import Campaign
from orxdesk.dice.source import RandomDice
from orxdesk_resources import folder


def create_sample(path: Path) -> Campaign:
    campaign = Campaign.create(path)
    rolls = RandomDice(seed=1)
    try:
        for script in sorted(folder("sample").glob("*.jsonl")):
            for line in script.read_text(encoding="utf-8").splitlines():
                parse_line(line).perform(campaign, rolls)
    except BaseException:
        campaign.close()
        path.unlink()
        raise
    return campaign
