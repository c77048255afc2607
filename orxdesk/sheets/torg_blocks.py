"""The parts that only a Torg sheet has."""

from collections.abc import Sequence
from dataclasses import dataclass

from orxdesk.sheets.blocks import Block, Columns, Figure, Figures, Items, Offer, Prose, Value


@dataclass(frozen=True, kw_only=True)
class SkillLine:
    name: str
    attribute: str
    adds: Value[int]
    value: int | None
    tag: bool = False
    advances: Sequence[Offer] = ()
    """The ways to pay for one more add."""
    offers: Sequence[Offer] = ()


@dataclass(frozen=True, kw_only=True)
class Skills(Block):
    """Every skill of the campaign, in the order of the attributes."""

    lines: Sequence[SkillLine]


@dataclass(frozen=True, kw_only=True)
class Harm:
    wounds: Value[int]
    shock: Value[int]
    toughness: int | None
    k: Value[bool]
    o: Value[bool]


@dataclass(frozen=True, kw_only=True)
class Condition(Block):
    """The wound track, shock, K and O, with the figures that stand between a character and them."""

    harm: Harm
    figures: Sequence[Figure]


@dataclass(frozen=True, kw_only=True)
class Kit(Items):
    """Gear. On paper each piece is its name, damage value and armour."""

    printed: Sequence[tuple[str, str, str]]


@dataclass(frozen=True, kw_only=True)
class Record(Block):
    """All that grows with play. On paper, short notes share the Deeds' column."""

    kit: Kit
    deeds: Items
    notes: Prose

    @property
    def parts(self) -> list[Block]:
        return [Columns(blocks=[self.kit, self.deeds]), self.notes]


@dataclass(frozen=True, kw_only=True)
class Axioms(Figures):
    """They seldom change, so on paper they take one line."""


@dataclass(frozen=True, kw_only=True)
class BonusLine(Block):
    """Runs of die totals with the bonus of each, on paper only."""

    steps: Sequence[tuple[str, str]]
