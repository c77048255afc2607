"""Rolling a table, with the dice and the references in its results."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence, Set
from itertools import accumulate

from msgspec import Struct

from orxdesk.features.roll_tables.rules.results import Reference, pieces
from orxdesk.features.roll_tables.rules.table import RollTable, totals
from orxdesk.refusal import Refusal
from orxdesk.rules.dice import notation
from orxdesk.rules.dice.evaluation import Face, Throw, roll
from orxdesk.rules.dice.faces import faces_of
from orxdesk.rules.dice.source import Wanted
from orxdesk.rules.referee import Referee
from orxdesk.text import name_key, tr

DEEPEST = 40
MOST_ROLLS = 1_000
LONGEST_RESULT = 100_000
_MOST_REROLLS = 30
_FINENESS = 10**9

TableLookup = Callable[[str], RollTable | None]
"""Finds a table by its name."""


class Rolled(Struct, frozen=True):
    """The result of one roll on a table."""

    cells: tuple[str, ...]
    rows: tuple[int, ...]
    """The index of the row that each cell came from."""
    totals: tuple[int, ...]
    """One, or one for each column if they were rolled apart."""
    faces: tuple[Face, ...]
    linked: tuple[str, ...]
    """The cells again, with each reference to what is no table still written as a link."""
    used_up: Mapping[int, Set[int]] = {}
    """By the id of each table that was rolled on and crosses off its rows, the rows to cross off."""

    @property
    def text(self) -> str:
        return " / ".join(cell for cell in self.cells if cell)


def resolve(reference: Reference, lookup: TableLookup) -> tuple[RollTable, int | None] | None:
    """The table that a reference means, and the column if it names one."""
    for name, column in reference.readings():
        if table := lookup(name):
            titles = [name_key(title) for title in table.columns]
            if not column:
                return table, None
            if name_key(column) in titles:
                return table, titles.index(name_key(column))
    return None


def roll_table(
    table: RollTable, lookup: TableLookup, referee: Referee, *, apart: bool | None = None, real: bool = True
) -> Rolled:
    """Roll on a table. With `real`, the GM may throw its own dice; the program rolls those in its results."""
    apart = table.apart if apart is None else apart
    roller = _Roller(lookup, referee)
    return roller.table(table, referee.roll_together if real else roller.throw, None, apart=apart, depth=0)


class _Roller:
    def __init__(self, lookup: TableLookup, referee: Referee) -> None:
        self._lookup = lookup
        self._referee = referee
        self._rolls = 0
        self._used_up = defaultdict[int, set[int]](set)

    def throw(self, wanted: Sequence[Wanted]) -> list[int]:
        """Faces from the program's own dice, even where the GM rolls real ones."""
        return [faces[self._referee.draw(len(faces))] for faces in (faces_of(die.sides) for die in wanted)]

    def table(self, table: RollTable, throw: Throw, column: int | None, *, apart: bool, depth: int) -> Rolled:
        self._rolls += 1
        if depth > DEEPEST or self._rolls > MOST_ROLLS:
            raise Refusal(tr("The references through “{name}” go on without end. Look for a loop.", name=table.name))
        columns = range(len(table.columns)) if column is None else [column]
        throws = [self._open_total(table, throw) for _ in (columns if apart else [0])]
        rows = [_row(table, total) for total, _ in throws] * (1 if apart else len(columns))
        if table.cross_off:
            self._used_up[table.id].update(rows)
        texts = [self.text(table.rows[row].cells[n], depth) for row, n in zip(rows, columns, strict=True)]
        cells, linked = zip(*texts, strict=True)
        faces = tuple(face for _, faces in throws for face in faces)
        return Rolled(cells, tuple(rows), tuple(total for total, _ in throws), faces, linked, self._used_up)

    def _open_total(self, table: RollTable, throw: Throw) -> tuple[int, list[Face]]:
        """Roll the die until its row is not crossed off. The program makes each roll after the first."""
        crossed, die = {*table.crossed, *self._used_up.get(table.id, ())}, notation.parse(table.die)
        if crossed and len(crossed) == len(table.rows):
            raise _none_left(table)
        for attempt in range(1 + _MOST_REROLLS):
            total, faces = roll(die, self.throw if attempt else throw)
            if table.row_for(total) not in crossed:
                return total, faces
        return self._draw_total(table, crossed), []

    def _draw_total(self, table: RollTable, crossed: Set[int]) -> int:
        """One of the totals that are left, by its odds. Dice might take too long to find the last rare row."""
        odds = totals(table.die) or {}
        faces, first_row = list(odds), dict[int, int]()
        for n, row in reversed(list(enumerate(table.rows))):
            first_row |= dict.fromkeys(faces[bisect_left(faces, row.low) : bisect_right(faces, row.high)], n)
        left = {total: odds[total] for total in faces if first_row.get(total) not in crossed}
        if not left:
            raise _none_left(table)
        ends = list(accumulate(left.values()))
        return list(left)[bisect_right(ends, ends[-1] * self._referee.draw(_FINENESS) / _FINENESS)]

    def text(self, text: str, depth: int) -> tuple[str, str]:
        """Roll all that a result calls for. Returns it in plain words, and again with its links kept."""
        both: list[tuple[str, str]] = []
        for piece in pieces(text):
            if not isinstance(piece, Reference):
                words = piece if isinstance(piece, str) else str(roll(piece, self.throw)[0])
                both.append((words, words))
            elif found := resolve(piece, self._lookup):
                rolled = self.table(found[0], self.throw, found[1], apart=found[0].apart, depth=depth + 1)
                both.append((rolled.text, " / ".join(filter(None, rolled.linked))))
            else:
                both.append((piece.words, f"[[{piece.target}]]"))
        if sum(len(words) for words, _ in both) > LONGEST_RESULT:
            raise Refusal(tr("The result would be over {most} characters long.", most=LONGEST_RESULT))
        return "".join(words for words, _ in both), "".join(linked for _, linked in both)


def _none_left(table: RollTable) -> Refusal:
    return Refusal(tr("Every row that “{name}” can roll is crossed off. Reset the table first.", name=table.name))


def _row(table: RollTable, total: int) -> int:
    if (row := table.row_for(total)) is None:
        raise Refusal(tr("“{name}” has no row for {total} on its {die}.", name=table.name, total=total, die=table.die))
    return row
