"""The other ways in which people and spreadsheets set a table out, each turned into a column of ranges."""

import re
from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise

from orxdesk.exchange.files.decoding import at_line
from orxdesk.exchange.files.spreadsheet import Row, heading_key
from orxdesk.features.roll_tables.exchange.headings import is_over_ranges, names_a_roll
from orxdesk.features.roll_tables.rules.die_names import die_in
from orxdesk.features.roll_tables.rules.ranges import read_range
from orxdesk.features.roll_tables.rules.transposing import transposed
from orxdesk.text import tr

_TOP = 30
_LOW_AND_HIGH = {
    *(("min", "max"), ("low", "high"), ("from", "to"), ("start", "end"), ("floor", "ceiling")),
    *(("von", "bis"), ("de", "a")),
}
_KEPT_AS_TEXT = re.compile(r"""^(?:'|=")([-0-9+– ]+)"?$|^([0-9]+)[.,]00?$""")
_FOREIGN_DIE = re.compile(r"^(\**[0-9]{0,2})[wktкд](4|6|8|10|12|20|66|100)(\**)$", re.IGNORECASE)
_FACES = re.compile(r"[0-9]{1,4}(?:(?:, ?| or )[0-9]{1,4})+")
_MONTH = (
    r"(?:j[aäu]n|f[eé][bv]|m[aä][ryi]|mrz|a[pbv]r|jul|jui|aug|ago|aoû|se[pt]|o[cku]t|nov|d[eéi][cz]|ene)"
    r"[^\W\d]{0,2}\.?"
)
_DATE = re.compile(
    rf"[0-9]{{1,2}}[-./] ?{_MONTH}|{_MONTH}[-. ][0-9]{{1,2}}|[0-9]{{1,4}}([-./])[0-9]{{1,2}}\1[0-9]{{2,4}}",
    re.IGNORECASE,
)
_DATE_AS_NUMBER = re.compile("[34][0-9]{4}")


def tidied(records: Sequence[Row]) -> Sequence[Row]:
    """Ranges and dice in the first column as we spell them."""
    records = [_with_first(record, _KEPT_AS_TEXT.sub(r"\1\2", record.cells[0])) for record in records]
    for at, (record, below) in enumerate(pairwise(records)):
        if _FOREIGN_DIE.match(record.cells[0]) and below.cells[0][:1] in (*"0123456789*",):
            records[at] = _with_first(record, _FOREIGN_DIE.sub(r"\1d\2\3", record.cells[0]))
    top = next((at for at, record in enumerate(records[:_TOP]) if record.cells[1:]), None)
    if top is None:
        return records
    header, *body = records[top:]
    if is_over_ranges(header, 0):
        _refuse_dates(body, as_numbers=bool(re.search("d[0-9]{1,3}$", die_in(header.cells[0]) or "")))
        records[top:] = [header, *(_with_first(record, _as_range(record.cells[0])) for record in body)]
    elif _DATE.fullmatch(header.cells[0]):
        _refuse_dates([header], as_numbers=False)
    # A spreadsheet saves 00 as 0.
    for at, (before, record) in enumerate(pairwise(records), 1):
        is_last_zero = record.cells[0] == "0" and not any(read_range(r.cells[0]) for r in records[at + 1 : at + 2])
        if is_last_zero and (span := read_range(before.cells[0])) and span.high in (9, 99, 999):
            records[at] = _with_first(record, str(span.high + 1))
    return records


def with_ranges_down(records: Sequence[Row]) -> Sequence[Row] | None:
    """The rows with their ranges in a column, or None unless they run across, make a d66's square or number cells."""
    top = next((at for at, record in enumerate(records[:_TOP]) if sum(map(bool, record.cells)) > 1), 0)
    end = len(records) - next((n for n, record in enumerate(records[::-1]) if record.cells[1:]), 0)
    for last in dict.fromkeys((end, len(records))):
        margin = min((next(n for n, c in enumerate((*r.cells, "?")) if c) for r in records[top:last]), default=0)
        if grid := transposed([record.cells[margin:] for record in records[top:last]]):
            return [*records[:top], *(Row(records[top].line, tuple(cells)) for cells in grid), *records[last:]]
    return None


def from_min_and_max(records: Sequence[Row]) -> Sequence[Row]:
    """Columns such as Min and Max become one of ranges."""
    for at, header in enumerate(records[:_TOP]):
        for n, both in enumerate(pairwise(map(heading_key, header.cells))):
            if both in _LOW_AND_HIGH:
                spans = ["-".join(filter(None, (row.cell(n), row.cell(n + 1)))) for row in records[at + 1 :]]
                return _with_spans(records, at, {n, n + 1}, spans)
    return records


def weights_in(records: Sequence[Row]) -> tuple[int, int] | None:
    """The position of the header and of the column, if one is headed Weight or holds percentages that make 100."""
    for at, header in enumerate(records[:_TOP]):
        if any(cell and names_a_roll(cell) for cell in header.cells):
            return None
        for n, heading in enumerate(header.cells):
            shares = (re.fullmatch("([0-9]{1,3}) ?%", row.cell(n)) for row in records[at + 1 : at + 102])
            if heading_key(heading) == "weight" or (
                header.cells[1:] and sum(int(share[1]) if share else 101 for share in shares) == 100
            ):
                return at, n
    return None


def from_weights(records: Sequence[Row], at: int, column: int) -> Sequence[Row]:
    weights = [_weight(record, column) for record in records[at + 1 :]]
    spans = [f"{end - weight + 1}-{end}" for weight, end in zip(weights, accumulate(weights), strict=True)]
    return _with_spans(records, at, {column}, spans)


def _with_spans(records: Sequence[Row], at: int, gone: Collection[int], spans: Sequence[str]) -> list[Row]:
    return [
        *records[:at],
        *(
            Row(record.line, (span, *(cell for n, cell in enumerate(record.cells) if n not in gone)))
            for record, span in zip(records[at:], ["Roll", *spans], strict=True)
        ),
    ]


def _weight(record: Row, column: int) -> int:
    if not (found := re.fullmatch(r"0*([1-9][0-9]{0,5}) ?%?", weight := record.cell(column))):
        raise at_line(record.line, tr("the weight “{text}” is not a whole number above 0.", text=weight[:40]))
    return int(found[1])


def _with_first(record: Row, cell: str) -> Row:
    return record if cell == record.cells[0] else Row(record.line, (cell, *record.cells[1:]))


def _as_range(cell: str) -> str:
    """`1, 2, 3` is 1-3."""
    faces = [int(face) for face in re.findall("[0-9]+", cell)] if _FACES.fullmatch(cell) else []
    return f"{faces[0]}-{faces[-1]}" if faces and all(a + 1 == b for a, b in pairwise(faces)) else cell


def _refuse_dates(records: Sequence[Row], *, as_numbers: bool) -> None:
    for record in records:
        if _DATE.fullmatch(cell := record.cells[0]) or (as_numbers and _DATE_AS_NUMBER.fullmatch(cell)):
            cause = "“{text}” is not a range, but a date that a spreadsheet made of one. Format that column as text."
            raise at_line(record.line, tr(cause, text=cell))
