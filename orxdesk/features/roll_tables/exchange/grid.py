"""Tables from rows of cells, whether a spreadsheet's or a Markdown table's."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from orxdesk.exchange.files.decoding import at_line
from orxdesk.exchange.files.spreadsheet import Row as Record
from orxdesk.exchange.limits import at_most
from orxdesk.features.roll_tables.exchange.headings import is_over_ranges, names_a_roll
from orxdesk.features.roll_tables.exchange.table_plan import FoundTable, table_name
from orxdesk.features.roll_tables.rules.die_names import die_in, read_die
from orxdesk.features.roll_tables.rules.pasting import with_die
from orxdesk.features.roll_tables.rules.ranges import Range, read_range
from orxdesk.features.roll_tables.rules.table import MOST_ROWS, RollTable, Row, checked, die_for, spread
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk.values import replace

_HALF_READ = re.compile(r"[0-9]")


@dataclass
class _Part:
    """A run of ranges under one header. Books set the parts of a long table side by side, or repeat its header."""

    title: str
    die: str
    columns: tuple[str, ...]
    rows: list[Row]
    notes: list[str]
    """The titles above it and the footnotes below."""

    @property
    def heading(self) -> tuple[str, ...]:
        return self.die, *filter(None, self.columns)


def ranged_tables(records: Sequence[Record], column: int, name: str) -> list[FoundTable]:
    """The tables whose ranges are in `column`. A row with no range is refused, unless it is a title or footnote."""
    found, parts, footnotes = list[FoundTable](), list[_Part](), list[Record]()
    for above, body in _runs(records, column, footnotes):
        width = max(len(record.cells) for record in body)
        header = above.pop() if above and (is_over_ranges(above[-1], column) or above[-1].cells[width - 1 :]) else None
        title = next((record.cells[-1] for record in reversed(above) if sum(map(bool, record.cells)) == 1), "")
        beside = list(_side_by_side(header, body, column, title))
        for part in beside:
            part.notes[:0] = map(words_of, above)
        parts += beside
    for part in parts[-1:]:
        part.notes += map(words_of, footnotes)
    for part in _joined(parts):
        table = with_die(RollTable(name, "", tuple(part.rows), part.columns), part.die)
        notes, context = "\n\n".join(dict.fromkeys(part.notes)), part.title or ", ".join(filter(None, part.columns))
        found.append(FoundTable(table, notes, context, die_is_guessed=not part.die))
    return found


def words_of(record: Record) -> str:
    return " · ".join(filter(None, record.cells))


def even_table(records: Sequence[Record], name: str, *, headed: bool, die: str = "") -> FoundTable:
    """A table from rows that have no ranges, each as likely as the next."""
    columns, body = (records[0].cells, records[1:]) if headed else ((), records)
    if not body:
        raise Refusal(tr("It has a header but no rows."))
    at_most(MOST_ROWS, len(body), tr("rows"))
    die = die or die_for([Range(1, len(body))])
    rows = (Row(*span, record.cells) for span, record in zip(spread(len(body), die), body, strict=True))
    return FoundTable(checked(RollTable(table_name(name), die, tuple(rows), columns)))


def _runs(
    records: Sequence[Record], column: int, footnotes: list[Record]
) -> Iterator[tuple[list[Record], list[Record]]]:
    """Each run of rows with ranges, after the titles and the header above it."""
    above: list[Record] = []
    body: list[Record] = []
    others: list[Record] = []
    for record in (record for record in records if "".join(record.cells).strip("-–—=_ ")):
        if read_range(record.cell(column)) is None and not (body and _is_of_another_half(record, column)):
            others.append(record)
            continue
        for other in others if body else others[-1:]:
            _refuse_if_garbled(other, column)
        headers = [n for n, other in enumerate(others) if is_over_ranges(other, column)]
        if strays := others[headers[-1] + 1 :] if headers else others * bool(body):
            raise _no_range(strays[0], column)
        if others and body:
            yield above, body
            body = []
        if not body:
            above, others = others, []
        body.append(record)
    if others and not body:
        raise _no_range(others[1], column) if others[1:] else Refusal(tr("It has a header but no rows."))
    for other in others:
        _refuse_if_garbled(other, column)
        footnotes.append(other)
    if body:
        yield above, body


def _is_of_another_half(record: Record, column: int) -> bool:
    """Of two tables side by side, the right one may be the longer."""
    filled = [cell for cell in record.cells if cell]
    return not any(record.cells[: column + 2]) and len(filled) > 1 and read_range(filled[0]) is not None


def _halves(titles: Sequence[str], body: Sequence[Record], column: int, width: int) -> list[int]:
    """The columns of ranges: those under a die, and those that go on from where the last one ended."""
    starts, headings = [column], [*titles, *[""] * width]
    for n in range(column + 2, width - 1):
        if n > starts[-1] + 1 and (first := read_range(body[0].cell(n))):
            last = read_range(body[-1].cell(starts[-1]))
            heading, second = headings[n], body[1:] and read_range(body[1].cell(n))
            goes_on = last and second and (first.low, second.low) == (last.high + 1, first.high + 1)
            # Its rows may be numbered across, as 1 and 2 over 3 and 4.
            beside = read_range(body[0].cell(starts[-1]))
            alternates = beside and second and first.low == beside.high + 1 and heading == headings[starts[-1]]
            alternates = alternates and (below := read_range(body[1].cell(column))) and below.low > first.high
            if read_die(heading) or ((goes_on or alternates) and names_a_roll(heading)):
                starts.append(n)
    return starts


def _refuse_if_garbled(record: Record, column: int) -> None:
    cell = record.cell(column)
    if _HALF_READ.search(cell) and not die_in(cell) and len(cell) < 20 and sum(map(bool, record.cells)) > 1:
        raise _no_range(record, column)


def _no_range(record: Record, column: int) -> Refusal:
    template = "“{text}” is not a range such as 7 or 3-5. If a spreadsheet made it a date, format that column as text."
    cell = record.cell(column)
    return at_line(record.line, tr(template, text=cell[:40]) if cell else tr("the row has no range."))


def _side_by_side(header: Record | None, body: list[Record], column: int, title: str) -> Iterator[_Part]:
    titles = [cell.strip("*_ ") for cell in header.cells] if header else []
    width = max(len(titles), *(len(record.cells) for record in body))
    if len(titles) > column + 1 and (wide := next((r for r in body if len(r.cells) > len(titles)), None)):
        raise at_line(wide.line, tr("it has more cells than the header. A result with a delimiter in it needs quotes."))
    named = Record(0, tuple(titles))
    for start, end in pairwise([*_halves(titles, body, column, width), width]):
        before = range(column) if start == column else ()
        kept = [n for n in (*before, *range(start + 1, end)) if named.cell(n) or any(r.cell(n) for r in body)]
        rows = []
        for record in body:
            if span := read_range(record.cell(start)):
                rows.append(Row(*span, tuple(map(record.cell, kept))))
            elif any(record.cells[start:end]):
                raise _no_range(record, start)
        heading = named.cell(start)
        notes = [] if names_a_roll(heading) else [heading]
        yield _Part(title, die_in(heading) or "", tuple(map(named.cell, kept)), rows, notes)


def _are_apart(earlier: list[Row], later: list[Row]) -> bool:
    """Whether no total is in both runs of rows."""
    if not (earlier and later) or earlier[-1].high < later[0].low:
        return True
    spans = sorted(row.range for row in (*earlier, *later))
    return earlier[0].low < later[0].low and all(a.high < b.low for a, b in pairwise(spans))


def _joined(parts: Sequence[_Part]) -> list[_Part]:
    whole: list[_Part] = []
    for part in parts:
        last = whole[-1] if whole else None
        if last and last.heading == part.heading and _are_apart(last.rows, part.rows):
            last.rows += part.rows
            last.notes += part.notes
            if part.rows and len(last.rows) > len(part.rows) and last.rows[-len(part.rows) - 1].low > part.rows[0].low:
                last.rows.sort(key=lambda row: row.low)
        else:
            whole.append(replace(part, rows=list(part.rows)))
    return whole
