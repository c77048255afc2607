"""Which heading names a die, and which column holds the ranges."""

from collections.abc import Sequence
from itertools import pairwise

from orxdesk.exchange.files.spreadsheet import Row, heading_key
from orxdesk.features.roll_tables.rules.die_names import read_die, without_dice
from orxdesk.features.roll_tables.rules.ranges import read_range

_ROLL_WORDS = {
    *("", "roll", "rolls", "die", "dice", "d", "range", "no", "n", "nr", "number", "total", "dieroll", "diceroll"),
    *("rolla", "rollon", "rollof", "rolled", "rollresult", "dieresult", "diceresult"),
    *("wurf", "wurfel", "de", "jet", "dado", "tirada", "rzut"),
}


def names_a_roll(cell: str) -> bool:
    return heading_key(without_dice(cell)) in _ROLL_WORDS


def range_column(records: Sequence[Row]) -> int | None:
    """The column that holds the ranges: one under a die, or else the first whose numbers rise."""
    top = records[:200]
    first, *below = [record for record in top if record.cells[1:]] or [Row(0, ())]
    if read_die(first.cell(0)) and not any(read_die(record.cell(0)) for record in below[:1]):
        return 0
    for n in range(max((len(record.cells) for record in top), default=0)):
        spans = [(at, span) for at, record in enumerate(top) if (span := read_range(record.cell(n)))]
        if not spans or all(len(top[at].cells) < 2 for at, _ in spans):
            continue
        heading = top[spans[0][0] - 1].cell(n) if spans[0][0] else ""
        rising = sum(before.high < after.low for (_, before), (_, after) in pairwise(spans))
        numbered = 2 * rising >= len(spans) - 1 and 2 * len(spans) >= len(top) - spans[0][0]
        is_first = not any(top[spans[0][0]].cells[:n])
        unbroken = spans[0][1].low == 1 and all(a.high + 1 == b.low for (_, a), (_, b) in pairwise(spans))
        if (heading and names_a_roll(heading)) or (numbered and (is_first or (unbroken and len(spans) > 2))):
            return n
    return None


def is_over_ranges(record: Row, column: int) -> bool:
    return bool(cell := record.cell(column)) and (cell == "#" or bool(heading_key(cell))) and names_a_roll(cell)
