"""Dice sources: the program's own rolls, or the faces of real dice."""

import random
from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from orxdesk.refusal import Refusal
from orxdesk.rules.dice.faces import die_name, faces_of
from orxdesk.text import counted, listed, tr


class Wanted(Struct, frozen=True):
    """A die that a rule asks for, and what to call it when asking the GM to roll it."""

    sides: int
    purpose: str


class DiceSource(Protocol):
    def roll(self, wanted: Sequence[Wanted]) -> list[int]:
        """One face for each of the dice, which are thrown together."""


class DiceNeeded(Refusal):
    """The real dice ran out. Run the action again with the faces of `wanted` added."""

    def __init__(self, wanted: Sequence[Wanted]) -> None:
        super().__init__(wanted)
        self.wanted = tuple(wanted)

    def __str__(self) -> str:
        # It is worded late, since one is raised for every button that the window asks a rule about.
        missing = listed(tr("a {die} ({purpose})", die=die_name(die.sides), purpose=die.purpose) for die in self.wanted)
        return tr("Too few dice: this also needs {missing}.", missing=missing)


class RandomDice:
    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def roll(self, wanted: Sequence[Wanted]) -> list[int]:
        return [self._random.choice(faces_of(die.sides)) for die in wanted]


class Replay:
    """Dice that fall as they did before, when an action is run again after a question."""

    def __init__(self, source: DiceSource) -> None:
        self._source = source
        self._rolled: list[tuple[tuple[Wanted, ...], list[int]]] = []
        self._next = 0

    def rewound(self) -> "Replay":
        self._next = 0
        return self

    def roll(self, wanted: Sequence[Wanted]) -> list[int]:
        at = self._next
        if at == len(self._rolled) or self._rolled[at][0] != tuple(wanted):
            self._rolled[at:] = [(tuple(wanted), self._source.roll(wanted))]
        self._next += 1
        return list(self._rolled[at][1])


class RealDice:
    """Hands out the faces that were rolled at the table, in order, and raises `DiceNeeded` when they run out."""

    def __init__(self, faces: Sequence[int]) -> None:
        self._left = list(faces)

    def roll(self, wanted: Sequence[Wanted]) -> list[int]:
        faces, self._left = self._left[: len(wanted)], self._left[len(wanted) :]
        for die, face in zip(wanted, faces, strict=False):
            if face not in faces_of(die.sides):
                raise Refusal(
                    tr(
                        "A {die} ({purpose}) cannot show {face}.",
                        die=die_name(die.sides),
                        purpose=die.purpose,
                        face=face,
                    )
                )
        if len(faces) < len(wanted):
            raise DiceNeeded(wanted[len(faces) :])
        return faces

    def expect_none_left(self) -> None:
        if self._left:
            spare = counted(len(self._left), "{n} face is", "{n} faces are")
            raise Refusal(tr("Too many dice: {spare} left over.", spare=spare))
