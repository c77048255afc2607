"""Tables from lines of text: numbered, bulleted or bare. Each list is read as a pasted one is."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from orxdesk.exchange.imports.plan import Plan
from orxdesk.exchange.imports.reader import Request
from orxdesk.features.roll_tables.exchange.table_plan import FoundTable, plan_of, table_name
from orxdesk.features.roll_tables.rules.die_names import die_in, read_die
from orxdesk.features.roll_tables.rules.numbering import start_of
from orxdesk.features.roll_tables.rules.page_text import joined, plain_text
from orxdesk.features.roll_tables.rules.pasting import is_numbered, read_list
from orxdesk.features.roll_tables.rules.ranges import Range, read_range
from orxdesk.features.roll_tables.rules.table import LONGEST_CELL, RollTable, Row, checked, die_for, totals
from orxdesk.text import tr
from orxdesk.values import replace

_BULLET = re.compile(r"\s*[-*+•‣◦▪●\uf0b7]\s+")
_RULE = re.compile(r"[\s=*_-]*")
_TITLE = re.compile(r"\W*[0-9]*[dD][0-9%F]+\W*(?:$|[A-Z])|[A-Z].*\(\w+\)\W*$")
_MOST_UNDER_A_TITLE = 6


class _Line(NamedTuple):
    text: str
    is_apart: bool
    """A blank line stands above it."""


class _Section(NamedTuple):
    above: list[str]
    results: list[str]
    below: Sequence[str] = ()


def list_plan(request: Request, text: str) -> Plan:
    """The plan for a text's lists. The line above each gives its name or die, and other words become its notes."""
    name, lines = request.source.stem, _lines(plain_text(text))
    options = {
        "rows": tr("Begins a row, if it comes next"),
        "every": tr("Always begins a row"),
        "words": tr("Is part of the result"),
    }
    numbers = request.choice("numbers", tr("A line’s first number"), options)
    has_numbers = any(start_of([line.text.strip()]) for line in lines)
    if has_numbers and numbers.value != "rows":
        found = [_line_by_line([line.text.strip() for line in lines], name, numbered=numbers.value == "every")]
    else:
        sections = _bulleted(lines) or _numbered(lines) or [_Section([], [line.text for line in lines])]
        found = [_found(section, name, is_alone=not sections[1:]) for section in sections]
    return plan_of(request, found, choices=[numbers] * has_numbers)


def _lines(text: str) -> list[_Line]:
    pairs = pairwise(["", *text.splitlines()])
    return [_Line(line, bool(_RULE.fullmatch(before))) for before, line in pairs if not _RULE.fullmatch(line)]


def _found(section: _Section, stem: str, *, is_alone: bool) -> FoundTable:
    *notes, title = section.above or [""]
    die = die_in(title) or ""
    pasted = read_list("\n".join(section.results), table_name(stem), die, mark_secrets=False)
    title = title.strip("#*_: \t") or pasted.heading
    is_name = (die_in(title) or not is_alone) and not read_die(title)
    table = replace(pasted.table, name=table_name(title if is_name else "", stem))
    notes += [title * (table.name != title and not read_die(title)), pasted.notes, *section.below]
    return FoundTable(table, "\n\n".join(filter(None, notes)), die_is_guessed=not die and pasted.die_is_guessed)


def _line_by_line(lines: Sequence[str], stem: str, *, numbered: bool) -> FoundTable:
    """With no guessing: each line is a row, or else each line that begins with a number starts one."""
    if not numbered:
        rows, above = [Row(n, n, (line,)) for n, line in enumerate(lines, 1)], list[str]()
    else:
        starts = {n: start for n, line in enumerate(lines) if (start := start_of([line]))}
        spans = pairwise([*starts, len(lines)])
        rows = [Row(*starts[at].span, (joined([*starts[at].cells, *lines[at + 1 : end]]),)) for at, end in spans]
        above = list(lines[: min(starts)])
    die = die_in(" ".join(above)) or die_for([row.range for row in rows])
    return FoundTable(checked(RollTable(table_name(stem), die, tuple(rows))), "\n\n".join(above))


def _bulleted(lines: Sequence[_Line]) -> list[_Section]:
    bullets = sum(bool(_BULLET.match(line.text)) for line in lines)
    if 2 * bullets <= len(lines) and (bullets < 3 or any(start_of([line.text.strip()]) for line in lines)):
        return []
    sections = [_Section([], [])]
    for line, is_apart in lines:
        results = sections[-1].results
        if bullet := _BULLET.match(line):
            results.append(f"- {line[bullet.end() :].strip()}")
        elif not results:
            sections[-1].above.append(line)
        elif line[0].isspace() or not (is_apart or line.rstrip().endswith(":")):
            results[-1] = joined([results[-1][: LONGEST_CELL + 3], line.strip()])
        else:
            sections.append(_Section([line], []))
    if not sections[-1].results:
        sections[-2:] = [sections[-2]._replace(below=sections[-1].above)]
    return sections


def _numbered(lines: Sequence[_Line]) -> list[_Section]:
    spans = {at: start.span for at, line in enumerate(lines) if (start := start_of([line.text.strip()]))}
    firsts, texts, sections = _first_rows(lines, spans), [line.text for line in lines], list[_Section]()
    for top, end in pairwise([*firsts, len(lines)]):
        if not (is_numbered(texts[firsts[top] : end]) or (len(firsts) > 1 and die_in(texts[top]))):
            return []
        last = max(at for at in range(firsts[top], end) if at in spans)
        # After the last row and its words, a blank line opens a footnote.
        after = range(last + 1 + bool(read_range(texts[last])), end)
        foot = next((at for at in after if lines[at].is_apart), end)
        sections.append(_Section([] if sections else [*texts[:top], ""], texts[top:foot], texts[foot:end]))
    return sections


def _first_rows(lines: Sequence[_Line], spans: dict[int, Range]) -> dict[int, int]:
    """The position of each list's first row, by that of its title. A new one begins where the numbers start again."""
    places, firsts = [-1, *spans], dict[int, int]()
    for before, at, after in zip(places, places[1:], [*places[2:], -1], strict=False):
        span, titles = spans[at], range(at - 1, max(before, at - 1 - _MOST_UNDER_A_TITLE), -1)
        top = next((n for n in titles if _opens(lines[n], span, is_first=not firsts)), None)
        if top is None and not firsts:
            top = max(0, at - 1)
        elif top is None and titles and after > 0:
            is_lowest = span.low == 1 or (span.low <= 3 and lines[at - 1].is_apart)
            is_anew = spans[after].low == span.high + 1 != spans[before].high + 1 != span.low
            top = at - 1 if is_lowest and is_anew else None
        if top is not None:
            firsts[top] = at
    return firsts


def _opens(line: _Line, first: Range, *, is_first: bool) -> bool:
    """Whether the line is a title whose die starts in this range, and no wrapped result that names dice."""
    die = die_in(line.text[:200])
    if not die or not first.low <= min(totals(die) or [0]) <= first.high:
        return False
    return is_first or line.is_apart or bool(_TITLE.match(line.text))
