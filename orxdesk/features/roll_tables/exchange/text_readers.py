"""Roll tables from CSV, and from plain lists."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from orxdesk.actions.registry import Registry
from orxdesk.exchange.files.source import MARKDOWN, Sheet, Source
from orxdesk.exchange.files.spreadsheet import DELIMITERS, Row, heading_key, read_rows
from orxdesk.exchange.imports.plan import Plan
from orxdesk.exchange.imports.reader import Match, Precedence, Reader, Request
from orxdesk.exchange.limits import MOST_ROWS, at_most
from orxdesk.features.roll_tables.exchange.grid import even_table, ranged_tables, words_of
from orxdesk.features.roll_tables.exchange.headings import range_column
from orxdesk.features.roll_tables.exchange.layouts import (
    from_min_and_max,
    from_weights,
    tidied,
    weights_in,
    with_ranges_down,
)
from orxdesk.features.roll_tables.exchange.lists import list_plan
from orxdesk.features.roll_tables.exchange.table_plan import layout_choice, plan_of, table_name
from orxdesk.features.roll_tables.rules.die_names import read_die
from orxdesk.features.roll_tables.rules.markdown_cells import with_our_rolls
from orxdesk.features.roll_tables.rules.page_text import plain_text
from orxdesk.features.roll_tables.rules.ranges import read_range
from orxdesk.refusal import Refusal
from orxdesk.rules.markup.plain_secrets import as_secret
from orxdesk.text import tr
from orxdesk.values import replace

_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_PRICES = {"cost", "price"}
"""Beside one of these, a weight is what the thing weighs."""
_LONE_HEADINGS = {"name", "names", "result", "results", "item", "items", "entry", "text", "description"}
_SPREADSHEETS = (".csv", ".tsv", ".tab")


def _rows(text: str) -> Sequence[Row]:
    """Results are prose, full of commas, so the delimiter is the mark that follows the ranges, if any does."""
    text = _FENCE.sub("", with_our_rolls(plain_text(text)))
    top = text.split("\n", 200)[:200]
    after = {d: sum(d in line and bool(read_range(line.split(d, 1)[0].strip('"'))) for line in top) for d in DELIMITERS}
    best = max(after, key=after.__getitem__)
    rows = read_rows(text, best if after[best] else None)
    if not after[best] and len({len(row.cells) for row in rows}) > 2 and not re.search(r'[\t|"]|[,;](?! )', text):
        rows = read_rows(text, "\t")  # The commas are those of a list typed by hand.
    return from_min_and_max(tidied(rows))


def _recognises_csv(source: Source, registry: Registry) -> Match:
    if not _is_prose(source) or (source.suffix == ".txt" and re.search(r"(?m)^[ |:]*-[ |:-]*\|[ |:-]*$", source.head)):
        return Match.NO  # A rule of dashes and bars is Markdown's.
    with suppress(Refusal):
        rows = _rows(source.head)
        column = range_column(rows := with_ranges_down(rows) or rows)
        # Ranges under a die are a roll table's, even beside columns that a list of people would have.
        if column is not None and any(
            read_die(above.cell(column)) and read_range(row.cell(column)) for above, row in pairwise(rows[:30])
        ):
            return Match.CERTAIN
        if column is not None or weights_in(rows):
            return Match.LIKELY
    return Match.LAST_RESORT if source.suffix in _SPREADSHEETS else Match.NO


def _with_hidden_marked(source: Source) -> Source:
    """A sheet with the results in its hidden rows and columns marked as secrets, if it has a plain column of ranges.

    In any other layout, results cannot be told from odds yet. It stays as it is, and its tables are secret as a whole.
    """
    if isinstance(source, Sheet) and (source.hidden_lines or source.hidden_columns):
        rows = tidied(read_rows(source.text, "\t"))
        is_plain = from_min_and_max(rows) is rows and with_ranges_down(rows) is None and weights_in(rows) is None
        if is_plain and (ranges := range_column(rows)) is not None:
            return source.with_hidden_rewritten(lambda column, cell: cell if column == ranges else as_secret(cell))
    return source


def _read_csv(request: Request) -> Plan:
    request = replace(request, sources=[_with_hidden_marked(request.source)])
    records = _rows(request.source.text)
    if (across := with_ranges_down(records)) is not None:
        layout = layout_choice(request)
        records = across if layout.value == "across" else records
        plan = _plan(request, records, range_column(records))
        return replace(plan, choices=[layout, *plan.choices])
    if (weights := weights_in(records)) is None:
        return _plan(request, records, range_column(records))
    header = records[weights[0]]
    heading, is_gear = header.cells[weights[1]][:40], not _PRICES.isdisjoint(map(heading_key, header.cells))
    options = {"odds": tr("Says how likely a row is"), "text": tr("Is part of the result")}
    meaning = request.choice("weight", heading, options, "text" if is_gear else "odds")
    if meaning.value == "odds":
        plan = _plan(request, from_weights(records, *weights), 0)
        plan = replace(
            plan, remarks=[tr("{column} is taken to say how likely a row is.", column=heading), *plan.remarks]
        )
    else:
        plan = _plan(request, records, None)
    return replace(plan, choices=[meaning, *plan.choices])


def _plan(request: Request, records: Sequence[Row], column: int | None) -> Plan:
    name = table_name(request.source.stem)
    if column is not None:
        return plan_of(request, ranged_tables(records, column, name))
    top = next((n for n, record in enumerate(records) if len(record.cells) > 1), None)
    if top is None and not (records[1:] and heading_key(records[0].cells[0]) in _LONE_HEADINGS):
        return list_plan(request, "\n".join(" ".join(record.cells[0].split()) for record in records))
    header = request.choice("header", tr("The first row"), {"yes": tr("Names the columns"), "no": tr("Is a result")})
    top = top if top and header.value == "yes" else 0
    found = even_table(records[top:], name, headed=header.value == "yes")
    return plan_of(
        request,
        [replace(found, notes="\n\n".join(map(words_of, records[:top])))],
        [],
        [tr("No column holds ranges, so each row is as likely as the next.")]
        + [tr("Line {n} is taken to name the columns.", n=records[top].line)] * (header.value == "yes"),
        [header],
    )


def _recognises_list(source: Source, registry: Registry) -> Match:
    return Match.LAST_RESORT if _is_prose(source) and source.suffix in (".txt", ".text", "") else Match.NO


def _read_list(request: Request) -> Plan:
    at_most(MOST_ROWS, request.source.text.count("\n"), tr("lines"))
    return list_plan(request, request.source.text)


def _is_prose(source: Source) -> bool:
    is_json = source.suffix == ".json" or source.head.lstrip().startswith("{")
    return not (source.is_folder or is_json or "\0" in source.head or source.suffix in MARKDOWN)


CSV_READER = Reader(
    key="table-csv",
    precedence=Precedence.TABLES,
    keeps_hidden_secret=True,
    title=tr("Roll table (CSV)"),
    suffixes=_SPREADSHEETS,
    recognises=_recognises_csv,
    read=_read_csv,
)
LIST_READER = Reader(
    key="table-list",
    precedence=Precedence.TABLES,
    keeps_hidden_secret=True,
    title=tr("Roll table (list)"),
    suffixes=(".txt",),
    recognises=_recognises_list,
    read=_read_list,
)
