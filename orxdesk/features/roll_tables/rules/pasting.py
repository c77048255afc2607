"""A table from pasted text: a plain or numbered list, rows from a spreadsheet, or a Markdown table."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from orxdesk.features.roll_tables.rules.die_names import DIE_HEADING, die_in, read_die, without_dice
from orxdesk.features.roll_tables.rules.gm_only import with_secrets_marked
from orxdesk.features.roll_tables.rules.numbering import Start, row_starts, start_of
from orxdesk.features.roll_tables.rules.page_text import PAGE_NUMBER, joined, one_row_to_a_line, page_numbers_and_heads
from orxdesk.features.roll_tables.rules.pasted_cells import Records, has_ruled_heading, ranges_down_the_side, records_of
from orxdesk.features.roll_tables.rules.ranges import Range
from orxdesk.features.roll_tables.rules.table import (
    MOST_ROWS,
    RollTable,
    Row,
    checked,
    die_as_meant,
    die_for,
    spread,
    totals,
)
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk.values import replace

_LONGEST_PREAMBLE = 12
_EMPTY_HEADINGS = ("", "roll", "dice")


class PastedList(NamedTuple):
    table: RollTable
    heading: str
    """The line that names it, such as `d20 Traps`, if one does."""
    notes: str
    """Its other lines that are in no row."""
    die_is_guessed: bool


def parse_list(text: str, name: str, die: str = "") -> RollTable:
    return read_list(text, name, die).table


def read_list(text: str, name: str, die: str = "", *, mark_secrets: bool = True) -> PastedList:
    """Read text as a table. Unless given, the die comes from a heading such as `d20 Traps`, or from the rows."""
    if not (records := ranges_down_the_side(records_of(text))):
        raise Refusal(tr("There is nothing to make a table from. Give one result on each line."))
    top = _first_row(records, die, ruled=has_ruled_heading(text))
    above, body = records[:top], records[top:]
    header = above.pop() if above and any(above[-1][1:]) else []
    columns = [cell.strip("*_ ") for cell in (header[1:] if start_of(body[0]) else header)]
    lines = [" ".join(filter(None, cells)) for cells in above]
    die = die or next(filter(None, map(die_in, [*header[:1], *lines[::-1]])), "")
    # A table that goes over a page repeats its heading there.
    repeated = records[:top] if start_of(body[0]) else []
    body = [cells for cells in body if cells not in repeated]
    if not any(cells[1:] for cells in body):
        body = [[line] for line in one_row_to_a_line([cells[0] for cells in body], die)]
    starts = row_starts(body, die)
    if titles := _titles_down_the_page(lines, starts, len(body)):
        columns, lines = titles, lines[: -len(titles)]
    if len(titles) < 2 and (pages := page_numbers_and_heads(body, starts)):
        has_heads = not all(PAGE_NUMBER.fullmatch(body[n][0]) for n in pages)
        taken = (
            "Taken for page numbers and running heads: {lines}." if has_heads else "Taken for page numbers: {lines}."
        )
        lines.append(tr(taken, lines=", ".join(body[n][0] for n in pages)))
        body = [[""] if n in pages else cells for n, cells in enumerate(body)]
    rows = _numbered(body, starts, in_columns=len(titles) > 1) if starts else _shared_out(body, die)
    table = with_die(RollTable(name, "", tuple(rows), tuple(columns)), die)
    said = [
        line
        for line in (*lines, *header[: bool(starts)])
        if without_dice(line).strip("#*_:() ").lower() not in _EMPTY_HEADINGS
    ]
    heading = said.pop(0).strip("#*_: ") if said and said[0] in lines and not said[0].endswith((".", "!", "?")) else ""
    return PastedList(
        checked(with_secrets_marked(table)) if mark_secrets else table, heading, "\n\n".join(said), not die
    )


def title_of(text: str) -> str:
    """The name that a list gives itself, if it can be read and gives one."""
    try:
        heading = read_list(text, "?").heading
    except Refusal:
        return ""
    return (found[2] or "").strip("*_: ") if (found := DIE_HEADING.fullmatch(heading)) else heading


def is_numbered(lines: Sequence[str]) -> bool:
    return bool(row_starts([[line.strip()] for line in lines]))


def _first_row(records: Records, die: str, *, ruled: bool) -> int:
    """How many lines stand above the rows: a title, words that lead in, and the columns' titles."""
    if len(records) < 2:
        return 0
    first = records[0][0]
    starts = [n for n, cells in enumerate(records[:_LONGEST_PREAMBLE]) if start_of(cells)]
    for top in starts[:3]:
        if top > starts[0] and not any(die_in(cells[0]) for cells in records[:top]):
            break  # Only under a die is a line that begins with a number, such as a page's, no result.
        own = die or next(filter(None, (die_in(cells[0]) for cells in records[:top][::-1])), "")
        body = records[top:]
        if not any(cells[1:] for cells in body):
            body = [[line] for line in one_row_to_a_line([cells[0] for cells in body], own)]
        rows = row_starts(body, own)
        is_headed = top == 1 and any(records[0][1:]) and not start_of(records[0])
        if is_headed or (rows and (not top or own or len(rows) >= min(max(top, 2), 3))):
            return top
    if not any(records[0][1:]) and (found := DIE_HEADING.fullmatch(first)) and (own := read_die(found[1]) or ""):
        # "2d6 goblins" at the top of a plain list is a result.
        fits = len(totals(own) or ()) == len(records) - 1 and own.startswith(("d", "1d"))
        if fits or not found[2]:
            return 1
    return int(ruled or bool(re.match("#+ ", first)))


def _titles_down_the_page(above: Sequence[str], starts: dict[int, Start], lines: int) -> list[str]:
    """The columns' titles, if every cell has a line of its own: the die, the titles, then each range and its cells."""
    titles = next((above[n + 1 :] for n, line in enumerate(above) if read_die(line)), [])
    sizes = {end - start - 1 for start, end in pairwise([*starts, lines])}
    is_alone = all(start.style == "alone" for start in starts.values())
    return list(titles) if starts and is_alone and (sizes == {len(titles)} or len(titles) == 1) else []


def _numbered(records: Records, starts: dict[int, Start], *, in_columns: bool) -> list[Row]:
    rows = []
    for at, end in pairwise([*starts, len(records)]):
        *kept, last = starts[at].cells
        more = [cell for cells in records[at + 1 : end] for cell in cells]
        # Text copied from a book breaks a long result over several lines.
        rows.append(Row(*starts[at].span, tuple(more) if in_columns else (*kept, joined([last, *more]))))
    in_order = sorted(rows, key=lambda row: row.low)
    return in_order if rows[-1].low and all(a.high < b.low for a, b in pairwise(in_order)) else rows


def _shared_out(records: Records, die: str) -> list[Row]:
    """Rows for results that have no ranges."""
    if len(records) > MOST_ROWS:
        raise Refusal(tr("That is {n} lines, and a table has at most {most} rows.", n=len(records), most=MOST_ROWS))
    spans = spread(len(records), die or die_for([Range(1, len(records))]))
    return [Row(*span, tuple(cells)) for span, cells in zip(spans, records, strict=True)]


def with_die(table: RollTable, die: str) -> RollTable:
    """The checked table with this die, or with none given, the one that its ranges suggest."""
    rows = table.rows
    if rows[1:] and rows[-1].range == (0, 0) and (die.lower() in ("d10", "1d10") or rows[-2].high == 9):
        rows = (*rows[:-1], Row(10, 10, rows[-1].cells))  # A d10 shows its ten as 0.
    return checked(replace(table, die=die_as_meant(die, rows) or die_for([row.range for row in rows]), rows=rows))
