"""The window's manifest for Dynasties."""

from functools import partial
from typing import Literal

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.manifest import GameUi, Maker
from orxdesk_ui.widgets.page import PageSpec

with lazy_imports():
    from orxdesk.games.dynasty.actions.characters import RandomCharacter
    from orxdesk_ui.features.families.page import FamiliesPage
    from orxdesk_ui.games.dynasty.new_character import CharacterForm
    from orxdesk_ui.games.dynasty.status import status


_KINDS: tuple[Literal["afg", "osr"], ...] = ("afg", "osr")

UI = GameUi(
    icon="crown-outline",
    pages=[
        PageSpec(
            "dynasty.families",
            tr("Families"),
            "family-tree",
            FamiliesPage,
            manual="dynasties.md#families",
            keys="Ctrl+Shift+5",
        )
    ],
    makers=[
        Maker(
            kind=kind,
            label=tr("New {kind} character", kind=kind.upper()),
            form=partial(CharacterForm, kind),
            manual="dynasties.md#afg-and-osr-characters",
            random_label=tr("Random {kind} character", kind=kind.upper()),
            random=partial(RandomCharacter, kind=kind),
        )
        for kind in _KINDS
    ],
    status=status,
)
