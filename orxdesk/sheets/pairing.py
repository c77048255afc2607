"""Sets a GM's small sections and lists two abreast, where that makes the sheet shorter."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import ceil

from orxdesk.sheets.blocks import Block, Cell, Columns, Fields, Items
from orxdesk.sheets.cell_layout import row_lengths, tiles_and_lines, units
from orxdesk.sheets.cells import CheckCell, DieCell, NumberCell, TextCell, TrackCell

_WORTH_IT = 0.85
"""Two blocks are paired if that leaves them no more than this share of their height."""
_TILE_ROW, _HEADING = 3, 1.5
"""In lines."""
_HALF_PAGE = 250
"""In points."""


@dataclass(frozen=True)
class _Section:
    """Cells that compare by their `shape`, which is all that their height rests on."""

    shape: Hashable
    cells: Sequence[Cell] = field(compare=False)


def paired(blocks: Sequence[Block]) -> list[Block]:
    """The blocks in their order, some in `Columns`. No value bears on it, so that editing never moves a block."""
    laid_out: list[Block] = []
    waiting: tuple[float, float] | None = None
    for block in blocks:
        heights = _heights(block) if _fits_a_column(block) else None
        if waiting and heights and max(waiting[0], heights[0]) <= _WORTH_IT * (waiting[1] + heights[1]):
            laid_out[-1], waiting = Columns(blocks=[laid_out[-1], block]), None
        else:
            laid_out.append(block)
            waiting = heights
    return laid_out


def _fits_a_column(block: Block) -> bool:
    if isinstance(block, Items):
        return len(block.columns) <= 2 and not any(isinstance(cell, TextCell) for cell in block.columns)
    return isinstance(block, Fields) and all(cell.boxes <= 12 for cell in block.cells if isinstance(cell, TrackCell))


def _heights(block: Block) -> tuple[float, float]:
    """About how many lines a block takes in half of the page's width, and in all of it."""
    if not isinstance(block, Fields):
        height = _HEADING + (block.lines if isinstance(block, Items) else 0)
        return height, height
    shape = tuple([(type(cell), cell.label, cell.lines if type(cell) is TextCell else 0) for cell in block.cells])
    return _section_heights(_Section(shape, block.cells))


@lru_cache(maxsize=256)
def _section_heights(section: _Section) -> tuple[float, float]:
    tiles, lines = tiles_and_lines(section.cells)
    long = [cell.lines + 1 for cell in lines if isinstance(cell, TextCell) and cell.lines > 1]
    short = sum(isinstance(cell, (NumberCell, DieCell, CheckCell)) for cell in lines)
    others, sizes = len(lines) - len(long) - short / 2, tuple(map(units, tiles))
    half, whole = (
        _HEADING + _TILE_ROW * len(row_lengths(sizes, n * _HALF_PAGE)) + ceil(others / n) + sum(long) for n in (1, 2)
    )
    return half, whole
