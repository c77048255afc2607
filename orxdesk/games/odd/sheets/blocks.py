"""The blocks that only the Into the Odd sheet has."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from orxdesk.actions.action import Action
from orxdesk.sheets.blocks import Block, Offer, Value
from orxdesk.sheets.slots import Row, Slot, SlotList, gauge_slots, list_of, slots_in
from orxdesk.text import tr


class Gauge(Struct, frozen=True, kw_only=True):
    """An Ability or HP, which is worn down and comes back."""

    label: str
    hint: str
    now: Value[int | None]
    full: Value[int | None]
    caption: str
    """What it stands for, on paper."""
    offer: Offer
    """Its Save, or a rest."""


class Gauges(Block, frozen=True, kw_only=True):
    """The three Abilities and HP, and the Armour in front of them."""

    gauges: Sequence[Gauge]
    armour: Value[int | None]


class Switch(Struct, frozen=True, kw_only=True):
    label: str
    hint: str
    on: Value[bool]


class Switches(Block, frozen=True, kw_only=True):
    """Conditions, as a row of boxes to tick."""

    switches: Sequence[Switch]
    warning: str = ""


class WeaponRow(Struct, frozen=True, kw_only=True):
    key: int
    name: Value[str]
    dice: Value[tuple[int, ...]]
    effect: Value[str]
    marks: Sequence[str]
    """Such as "Stress" and "heavy"."""
    suggestion: Offer | None
    offers: Sequence[Offer]
    remove: Action


class Weapons(Block, frozen=True, kw_only=True):
    """Weapons with their dice drawn. On paper it has at least `lines` lines."""

    rows: Sequence[WeaponRow]
    lines: int
    empty: str


@slots_in.register
def _gauges(block: Gauges) -> Iterator[Slot]:
    for gauge in block.gauges:
        yield from gauge_slots(gauge.label, gauge.label, gauge.now, gauge.full)
    yield Slot("armour", tr("Armour"), block.armour)


@slots_in.register
def _switches(block: Switches) -> Iterator[Slot]:
    return (Slot(each.label, each.label, each.on, "flag") for each in block.switches)


@slots_in.register
def _weapons(block: Weapons) -> Iterator[SlotList]:
    def effect(value: Value[str]) -> list[Slot]:
        return [Slot("effect", tr("Effect"), value, "words")]

    rows = [Row.of(each.name, effect(each.effect), each.remove) for each in block.rows]
    return list_of(block, rows, effect(Value("")), bracketed=True)
