"""Where a section's cells go, on screen and on paper alike. Widths are in points.

Scores come first, as tiles in even rows. The other cells follow as labelled lines in columns.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, islice
from math import ceil, inf

from msgspec import Struct

from orxdesk.sheets.blocks import Cell
from orxdesk.sheets.cells import CheckCell, DieCell, GaugeCell, NumberCell, TextCell, TrackCell

BOX_PITCH = 13
"""From one box of a track to the next."""
MOST_BOXES_DRAWN = 24
"""A longer track is shown as a count."""
_LETTER = 5.4
_TILE, _WIDEST_TILE = 61, 150
_WIDE = 1.5
_MOST_NUMBER_TILES = 9
"""More numbers than this, such as a list of skills, are set as lines."""
_LINE, _SHORT_LINE = 215, 112
_TILE_GAP, _LINE_GAP = 6, 16


class Placed(Struct, frozen=True):
    cell: Cell
    left: float
    width: float
    tile: bool


def arranged(cells: Sequence[Cell], width: float) -> list[list[Placed]]:
    """The cells in rows of this width. A row holds tiles or lines, never both."""
    tiles, lines = tiles_and_lines(cells)
    return [*_tile_rows(tiles, width), *_line_rows(lines, width)]


def keeps_its_place(before: Cell, after: Cell) -> bool:
    """Whether a cell has changed so little that every cell stays where it is."""
    if type(before) is not type(after) or (before.key, before.label) != (after.key, after.label):
        return False
    if isinstance(after, (NumberCell, GaugeCell, DieCell, CheckCell)):
        return True
    return before == after or (not isinstance(after, TextCell) and _needed(before) == _needed(after))


def tiles_and_lines(cells: Sequence[Cell]) -> tuple[list[Cell], list[Cell]]:
    few = sum(isinstance(cell, (NumberCell, DieCell)) for cell in cells) <= _MOST_NUMBER_TILES
    tiled = (GaugeCell, NumberCell, DieCell) if few else (GaugeCell,)
    return [cell for cell in cells if isinstance(cell, tiled)], [cell for cell in cells if not isinstance(cell, tiled)]


def units(cell: Cell) -> float:
    """How wide a tile is, in the widths of a plain one."""
    return _WIDE if isinstance(cell, GaugeCell) or len(cell.label) > 11 else 1


@lru_cache(maxsize=512)
def row_lengths(sizes: tuple[float, ...], width: float) -> Sequence[int]:
    """How many tiles stand in each row, given the `units` of each."""
    most, total = max(_WIDE, width / _TILE), sum(sizes)
    across = total / max(1, ceil(total / most))
    rows: list[list[float]] = []
    for size in sizes:
        if not rows or (used := sum(rows[-1])) >= across or used + size > most:
            rows.append([])
        rows[-1].append(size)
    return tuple(map(len, rows))


def _tile_rows(cells: Sequence[Cell], width: float) -> list[list[Placed]]:
    placed, waiting = [], iter(cells)
    for length in row_lengths(tuple(map(units, cells)), width):
        row = list(islice(waiting, length))
        edges = [0, *accumulate(map(units, row))]
        pitch = min((width + _TILE_GAP) / edges[-1], _WIDEST_TILE if width > 2 * _LINE else inf)
        placed.append(
            [Placed(c, at * pitch, units(c) * pitch - _TILE_GAP, True) for c, at in zip(row, edges, strict=False)]
        )
    return placed


def _line_rows(cells: Sequence[Cell], width: float) -> list[list[Placed]]:
    if not cells:
        return []
    usual = sorted(map(_needed, cells))[(len(cells) - 1) // 2]
    count = max(1, int((width + _LINE_GAP) // (min(usual, _LINE) + _LINE_GAP)))
    pitch, used = (width + _LINE_GAP) / count, count
    rows: list[list[Placed]] = []
    for cell in cells:
        span = min(count, ceil((_needed(cell) + _LINE_GAP) / pitch))
        if used + span > count:
            rows.append([])
            used = 0
        rows[-1].append(Placed(cell, used * pitch, span * pitch - _LINE_GAP, False))
        used += span
    return [[_widened(row[0], width)] if len(row) == 1 else row for row in rows]


def _widened(place: Placed, width: float) -> Placed:
    """A cell that has a row to itself takes all of it, if it is text or the row is short."""
    return Placed(place.cell, 0, width, False) if isinstance(place.cell, TextCell) or width < 2 * _LINE else place


def _needed(cell: Cell) -> float:
    """About how wide a cell must be as a line."""
    label = _LETTER * len(cell.label) + 14
    match cell:
        case TextCell() if cell.multiline:
            return 10 * _LINE
        case TrackCell() if cell.boxes <= MOST_BOXES_DRAWN:
            return max(_SHORT_LINE, label + BOX_PITCH * cell.boxes)
        case CheckCell() | NumberCell() | DieCell():
            return max(_SHORT_LINE, label + 28)
    return max(_LINE, label + _LETTER * len(cell.text))
