"""What has changed since it was last printed.

The record is kept in the user's own folder, so that printing neither changes a campaign nor becomes a step to undo.
"""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from orxdesk.actions.secrecy import read_as
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.query_cache import BatchCache, batch_cache
from orxdesk.progress import Progress
from orxdesk.sheets.blocks import Offer
from orxdesk.sheets.catalogue import roster
from orxdesk.text import tr
from orxdesk.user_data import data_folder
from orxdesk.values import compared_fields
from orxdesk_ui.printing.category import PrintItem
from orxdesk_ui.printing.job import PrintOptions
from orxdesk_ui.printing.typesetter import Typesetter, choices_for

NOTHING_DUE = tr("No sheet has changed since it was last printed, and no adventure is prepared.")
_AT_A_TIME = 50


def fingerprint(description: object) -> str:
    """A hash of all that a description puts on paper."""
    return hashlib.sha256("\0".join(_words(description, [])).encode(errors="replace")).hexdigest()[:16]


def due(campaign: Campaign, listing: Sequence[PrintItem], choices: PrintOptions, report: Progress) -> list[PrintItem]:
    """Whatever was printed and has changed, any living character never printed, and the adventure with its cast.

    An encounter's extras do not count as never printed. What is `gm_only` is left out.
    """
    listing = [each for each in listing if not each.gm_only]
    printed = _record(campaign.path)
    with campaign.read() as db:
        extras = {each.entity.id for each in roster(db) if each.standing.extra}
    watched = [
        each
        for each in listing
        if (each.printable.usual and each.printable.entity_id not in extras) or each.key in printed
    ]
    changed = {key for key, now in _fingerprints(campaign, watched, choices, {}, report) if now != printed.get(key)}
    cast = {entity_id for each in listing if each.printable.tonight for entity_id in each.printable.brings}
    brought = {each.printable.entity_id: each.key for each in reversed(listing) if each.printable.entity_id in cast}
    wanted = changed | set(brought.values())
    return [each for each in listing if each.printable.tonight or each.key in wanted]


def left_out(listing: Sequence[PrintItem]) -> list[PrintItem]:
    """What only the GM's copy would add tonight, besides sheets."""
    return [each for each in listing if each.gm_only and each.printable.tonight]


def note_printed(campaign: Campaign, typesetter: Typesetter) -> None:
    record = _record(campaign.path)
    for gm_only in (False, True):
        if some := [each for each in typesetter.chosen if each.gm_only is gm_only]:
            choices = choices_for(some[0], typesetter.choices)
            record.update(_fingerprints(campaign, some, choices, typesetter.caches[choices.audience]))
    # Without the record, a sheet is only offered once more than it need be.
    with suppress(OSError):
        _path(campaign.path).parent.mkdir(parents=True, exist_ok=True)
        _path(campaign.path).write_text(json.dumps(record), encoding="utf-8")


def _fingerprints(
    campaign: Campaign,
    listing: Sequence[PrintItem],
    choices: PrintOptions,
    memory: BatchCache,
    report: Progress = lambda share: None,
) -> list[tuple[str, str]]:
    found = []
    watched = [(each.key, take) for each in listing if (take := each.printable.fingerprint)]
    for start in range(0, len(watched), _AT_A_TIME):
        with read_as(campaign, choices.audience) as db, batch_cache(db, memory):
            found += [(key, take(db)) for key, take in watched[start : start + _AT_A_TIME]]
        report(start / len(watched))
    return found


def _path(campaign: Path) -> Path:
    return data_folder() / "printed" / f"{fingerprint(str(campaign.resolve()))}.json"


def _record(campaign: Path) -> dict[str, str]:
    try:
        return dict(json.loads(_path(campaign).read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):
        return {}


def _words(value: object, found: list[str]) -> list[str]:
    if value is None or isinstance(value, str | int):
        found.append(str(value))
    elif isinstance(value, list | tuple):
        for item in value:
            _words(item, found)
    elif not isinstance(value, Offer):
        kind: type = type(value)
        for name in compared_fields(kind):
            _words(getattr(value, name), found)
    return found
