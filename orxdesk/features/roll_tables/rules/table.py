"""A roll table, as a value."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from orxdesk.features.roll_tables.rules.ranges import OPEN, Range
from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.rules.dice import notation
from orxdesk.rules.dice.evaluation import values_of
from orxdesk.rules.dice.expression import Dice
from orxdesk.rules.naming import LONGEST_NAME, clean_name
from orxdesk.text import one_line, tr
from orxdesk.values import replace

with lazy_imports():
    from orxdesk.rules.dice.distribution import distribution  # It loads icepool, which most tables never need.

MOST_ROWS = 10_000
MOST_COLUMNS = 30
LONGEST_CELL = 20_000
_MOST_WORK = 250_000
_MOST_FUDGE_DICE = 4
_ONE_DIE = re.compile("1?[dD]([0-9]{2,4})([-+][0-9]{1,7})?")


class Row(Struct, frozen=True):
    low: int
    high: int
    cells: tuple[str, ...]
    crossed: bool = False
    """It is crossed off, and is not rolled until it is brought back."""

    @property
    def range(self) -> Range:
        return Range(self.low, self.high)


class RollTable(Struct, frozen=True):
    name: str
    die: str
    """Dice notation, such as `d20`, `d66` or `2d6`."""
    rows: tuple[Row, ...]
    columns: tuple[str, ...] = ("",)
    """Their titles, which may be empty."""
    apart: bool = False
    """Each column is rolled by itself."""
    id: int = 0
    """0 for a table that is in no campaign."""
    cross_off: bool = False
    """Each row is crossed off when it is rolled."""

    @property
    def crossed(self) -> list[int]:
        """The indices of the rows that are crossed off."""
        return [n for n, row in enumerate(self.rows) if row.crossed]

    def row_for(self, total: int) -> int | None:
        """The index of the row that a total leads to. Where rows overlap, the first counts."""
        return next((n for n, row in enumerate(self.rows) if row.low <= total <= row.high), None)


def checked(table: RollTable) -> RollTable:
    """The table with a cell for each column of each row, or a refusal. Gaps, overlaps and loops are let through."""
    notation.parse(table.die)
    width = max(1, len(table.columns), *(len(row.cells) for row in table.rows))
    if len(table.rows) > MOST_ROWS or width > MOST_COLUMNS:
        raise Refusal(
            tr("A table has at most {rows} rows and {columns} columns.", rows=MOST_ROWS, columns=MOST_COLUMNS)
        )
    for number, row in enumerate(table.rows, 1):
        if not -OPEN <= row.low <= row.high <= OPEN:
            raise Refusal(tr("Row {n} cannot run from {low} to {high}.", n=number, low=row.low, high=row.high))
        if any(len(cell) > LONGEST_CELL for cell in row.cells):
            raise Refusal(tr("Row {n} has a result of over {most} characters.", n=number, most=LONGEST_CELL))
    return replace(
        table,
        name=clean_name(table.name),
        die=one_line(table.die),
        columns=_padded([one_line(title)[:LONGEST_NAME] for title in table.columns], width),
        rows=tuple(replace(row, cells=_padded([cell.strip() for cell in row.cells], width)) for row in table.rows),
    )


def _padded(texts: Sequence[str], width: int) -> tuple[str, ...]:
    return (*texts, *[""] * (width - len(texts)))


@lru_cache(maxsize=64)
def totals(die: str) -> dict[int, Fraction] | None:
    """What the die can roll, lowest first, and how likely. None if that is too much to work out."""
    expression = notation.parse(die)
    if isinstance(expression, Dice) and expression.count == 1 and not expression.explodes:
        faces = values_of(expression)
        return dict.fromkeys(faces, Fraction(1, len(faces)))

    try:
        return distribution(expression, _MOST_WORK)
    except Refusal:
        return None


def die_for(ranges: Sequence[Range]) -> str:
    """The die that these ranges were most likely written for."""
    ends = [end for span in ranges for end in span if abs(end) != OPEN] or [1, 6]
    low, high = min(ends), max(ends)
    if notation.DIGIT_DICE.fullmatch(str(high)):
        faces = totals(f"d{high}") or {}
        if low == min(faces) and faces.keys() >= set(ends):
            return f"d{high}"
    if -low == high and 1 <= high <= _MOST_FUDGE_DICE:
        return f"{high}dF"
    if 2 <= low <= 4 and high % low == 0 and high // low in (4, 6, 8, 10, 12, 20):
        return f"{low}d{high // low}"
    return even_die(low, high)


def even_die(low: int, high: int) -> str:
    """One die that runs from `low` to `high`."""
    die = notation.plain_die(min(max(2, high - low + 1), notation.MOST_SIDES))
    return die if low == 1 else f"{die}{low - 1:+}"


def die_as_meant(die: str, rows: Sequence[Row]) -> str:
    """The die, but a d88 or the like becomes one die of so many sides if the rows are numbered for that, from 1."""
    found = _ONE_DIE.fullmatch(die)
    if not (found and rows and notation.DIGIT_DICE.fullmatch(found[1])):
        return die
    sides, added = int(found[1]), int(found[2] or 0)
    is_numbered_through = (rows[0].low - added, rows[-1].high - added) == (1, sides)
    # A d66's first row is often written 1-16, so only more rows than it has totals tell against it.
    if is_numbered_through and (sides != 66 or len(rows) > 36):
        return notation.plain_die(sides) + (found[2] or "")
    return die


def spread(count: int, die: str) -> list[Range]:
    """Ranges for so many rows that share out the die's totals, as evenly by number as they go."""
    faces = list(totals(die) or ())
    if not 0 < count <= len(faces):
        raise Refusal(tr("{die} cannot be shared out among {n} rows.", die=die, n=count))
    starts = [-(-n * len(faces) // count) for n in range(count + 1)]
    return [Range(faces[starts[n]], faces[starts[n + 1] - 1]) for n in range(count)]
