"""The sample campaign, which is made by playing a script."""

from collections.abc import Callable
from pathlib import Path

from orxdesk.actions.script import parse_line
from orxdesk.campaign.campaign import Campaign
from orxdesk.dice.source import RandomDice
from orxdesk_resources import folder


def create_sample(path: Path, on_progress: Callable[[float], object] = lambda share: None) -> Campaign:
    """`on_progress` may raise to cancel, and then no file is left."""
    scripts = sorted(folder("sample").glob("*.jsonl"))
    lines = [line for script in scripts for line in script.read_text(encoding="utf-8").splitlines()]
    campaign = Campaign.create(path)
    rolls = RandomDice(seed=1)
    try:
        for done, line in enumerate(lines):
            on_progress(done / len(lines))
            parse_line(line).perform(campaign, rolls)
    except BaseException:
        campaign.close()
        path.unlink()
        raise
    return campaign
