"""The blocks that only the Into the Odd sheet has."""

from collections.abc import Sequence
from dataclasses import dataclass

from orxdesk.actions.action import Action
from orxdesk.sheets.blocks import Block, Offer, Value


@dataclass(frozen=True, kw_only=True)
class Gauge:
    """A score that is worn down and comes back."""

    label: str
    caption: str
    hint: str
    now: Value[int | None]
    full: Value[int | None]
    offer: Offer


@dataclass(frozen=True, kw_only=True)
class Gauges(Block):
    """The three Abilities and HP, and the Armour in front of them."""

    gauges: Sequence[Gauge]
    armour: Value[int | None]


@dataclass(frozen=True, kw_only=True)
class Switch:
    label: str
    hint: str
    on: Value[bool]


@dataclass(frozen=True, kw_only=True)
class Switches(Block):
    """Conditions, as a row of boxes to tick."""

    switches: Sequence[Switch]
    warning: str = ""


@dataclass(frozen=True, kw_only=True)
class WeaponRow:
    key: int
    name: Value[str]
    dice: Value[tuple[int, ...]]
    effect: Value[str]
    marks: Sequence[str]
    """Such as "Stress" and "heavy"."""
    suggestion: Offer | None
    offers: Sequence[Offer]
    remove: Action


@dataclass(frozen=True, kw_only=True)
class Weapons(Block):
    """Weapons with their dice drawn. On paper it has at least `lines` lines."""

    rows: Sequence[WeaponRow]
    lines: int
    empty: str
