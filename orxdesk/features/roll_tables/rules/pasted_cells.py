"""Splits pasted text into lines of cells, with any ranges in the first column."""

import csv
import io
import re
from collections.abc import Sequence

from orxdesk.features.roll_tables.rules.die_names import read_die
from orxdesk.features.roll_tables.rules.markdown_cells import pipe_cells, result_of, with_our_rolls
from orxdesk.features.roll_tables.rules.numbering import RANGE_PATTERN
from orxdesk.features.roll_tables.rules.page_text import plain_text
from orxdesk.features.roll_tables.rules.ranges import read_range
from orxdesk.features.roll_tables.rules.transposing import stacked, transposed

_RULE = re.compile(r"[\s|:+=-]*")
_FENCE_OR_BLOCK_ID = re.compile(r"(?:```\w*|\^[\w-]+)\s*")
_BULLET = re.compile(r"[-*•‣◦▪●\uf0b7]\s+")
_DELIMITED = re.compile(rf'"?{RANGE_PATTERN}"?([,;])(?!\d{{3}})')
_QUOTED = re.compile(r'"[^"]*"')
Records = list[list[str]]
"""The cells of each line."""


def records_of(text: str) -> Records:
    """The cells of each line that says anything, without the columns at the end that are empty throughout."""
    lines = plain_text(text).splitlines()
    lines = [line.strip(" ") for line in lines if not (_RULE.fullmatch(line) or _FENCE_OR_BLOCK_ID.fullmatch(line))]
    split = _splitter(lines)
    records = _from_a_spreadsheet(lines, split) or [_cells(line, split) for line in lines]
    records = [list(map(result_of if split == "|" else with_our_rolls, cells)) for cells in records]
    width = max((n for cells in records for n, cell in enumerate(cells, 1) if cell), default=1)
    return [cells[: max(width, 2)] for cells in records]


def _from_a_spreadsheet(lines: Sequence[str], split: str) -> Records | None:
    """The lines read as CSV, or None if they are not. Commas count only after ranges or a die."""
    marks = [found[1] for line in lines if (found := _DELIMITED.match(line))]
    if not split and 2 * len(marks) > len(lines):
        split = marks[0]
    elif not split and lines:
        split = next(
            (mark for mark in ",;" if _die_column([_QUOTED.sub("", line).split(mark) for line in lines[:2]])), ""
        )
    if split in ("", "|"):
        return None
    try:
        rows = csv.reader(io.StringIO("\n".join(lines)), delimiter=split, strict=True, skipinitialspace=True)
        return [[cell.strip() for cell in cells] for cells in rows if cells]
    except csv.Error:
        return None


def _die_column(records: Sequence[list[str]]) -> int:
    """The index of the column with a die for its title and ranges under it, or else 0."""
    titles, *rows = records
    dice = (n for n, title in enumerate(titles) if rows and read_die(title))
    return next((n for n in dice if all(cells[n:] and read_range(cells[n]) for cells in rows)), 0)


def ranges_down_the_side(records: Records) -> Records:
    """The records with their ranges in the first column, wherever they were."""
    top = next((n for n, cells in enumerate(records) if any(cells[1:])), None)
    if top is None:
        return records
    above, grid = records[:top], records[top:]
    if laid_out := transposed(grid) or stacked(grid):
        return [*above, *map(list, laid_out)]
    if at := _die_column(grid):
        return [*above, *([cells[at], *cells[:at], *cells[at + 1 :]] for cells in grid)]
    return records


def _splitter(lines: Sequence[str]) -> str:
    for mark in ("\t", "|"):
        if 2 * sum(len(_cells(line, mark)) > 1 or line.startswith(mark) for line in lines) > len(lines):
            return mark
    return ""


def _cells(line: str, split: str) -> list[str]:
    if not split:
        return [line[bullet.end() :] if (bullet := _BULLET.match(line)) else line.strip()]
    return pipe_cells(line) if split == "|" else [cell.strip() for cell in line.split("\t")]


def has_ruled_heading(text: str) -> bool:
    lines = [line for line in text.splitlines() if line.strip()]
    return len(lines) > 2 and bool(_RULE.fullmatch(lines[1]))
