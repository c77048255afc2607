"""Backups, in words."""

from collections.abc import Mapping

from PySide6.QtCore import QDateTime, QLocale

from orxdesk.actions.registry import Registry
from orxdesk.campaign.backups import Reason
from orxdesk.campaign.backups.backup import Card
from orxdesk.text import counted, tr

_REASONS = {
    Reason.OPENING: tr("On opening"),
    Reason.PLAY: tr("During play"),
    Reason.IMPORT: tr("Before an import"),
    Reason.MIGRATION: tr("Before a change of format"),
    Reason.RESTORE: tr("Before a restore"),
    Reason.RESCUE: tr("Rescued from the window"),
    Reason.CHECKPOINT: tr("Checkpoint"),
}


def format_time(seconds: float) -> str:
    when = QDateTime.fromSecsSinceEpoch(int(seconds))
    return f"{when.toString('ddd d MMM yyyy')}, {QLocale().toString(when.time(), QLocale.FormatType.ShortFormat)}"


def occasion(card: Card) -> str:
    if card.name:
        return f"“{card.name}”"
    return tr("Before the file was replaced") if card.replaced and card.reason.routine else _REASONS[card.reason]


def contents(registry: Registry, kinds: Mapping[str, int]) -> str:
    """How many things of each kind a backup holds, in the order in which the games are listed."""
    return registry.counts_in_words(kinds) or tr("No characters or other things")


def size(registry: Registry, card: Card) -> str:
    characters = sum(
        count for key, count in card.kinds.items() if key in registry.kinds and registry.kinds[key].character
    )
    others = sum(card.kinds.values()) - characters
    return ", ".join(
        [
            counted(characters, "{n} character", "{n} characters"),
            counted(others, "{n:,} other thing", "{n:,} other things"),
        ]
    )
