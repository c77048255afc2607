"""A game's board as its players see it. Each game says what is on it, and one painter draws them all."""

from collections.abc import Sequence

from msgspec import Struct
from sqlalchemy import Connection

from orxdesk.campaign import chronicle
from orxdesk.campaign.chronicle import Line
from orxdesk.campaign.sentence import Sentence
from orxdesk_ui.widgets.dice.dice_view import DieFace


class DiceGroup(Struct, frozen=True):
    """A tray, or one side's part in a roll: dice, words, or both."""

    title: str
    dice: Sequence[DieFace] = ()
    text: str = ""
    share: float = 1
    """Its share of the row's width."""


class Seat(Struct, frozen=True, kw_only=True):
    """One combatant's card on the board."""

    name: str
    dice: Sequence[DieFace] = ()
    figures: str = ""
    state: str = ""
    """Whatever is the matter with them."""
    lit: bool = False
    out: bool = False


class BoardSummary(Struct, frozen=True, kw_only=True):
    title: str = ""
    place: str = ""
    trays: Sequence[DiceGroup] = ()
    stakes: str = ""
    hands: Sequence[DiceGroup] = ()
    verdict: str = ""
    tint: str = "text"
    """The name of the verdict's colour."""
    sides: Sequence[Sequence[Seat]] = ()
    news: str = ""

    def __str__(self) -> str:
        groups = [
            text for group in (*self.trays, *self.hands) for text in (group.title, *_spoken(group.dice), group.text)
        ]
        seats = [
            text
            for side in self.sides
            for seat in side
            for text in (seat.name, *_spoken(seat.dice), seat.figures, seat.state)
        ]
        return ". ".join(filter(None, (self.title, self.place, self.stakes, *groups, self.verdict, *seats, self.news)))


def newest_line(db: Connection, scene_id: int | None) -> Line:
    entries = chronicle.read(db, chronicle.Filter(scene=scene_id), newest=1) if scene_id else []
    return entries[0].line if entries else Line(Sentence())


def rolled_dice(line: Line) -> list[DiceGroup]:
    """The dice of a chronicle line as one untitled group, or no group if it has none."""
    return [DiceGroup("", [DieFace.fallen(die) for die in line.dice])] if line.dice else []


def _spoken(dice: Sequence[DieFace]) -> list[str]:
    return [f"{die.caption} {die.label}".strip() for die in dice]
