"""Text as it is copied from a printed page or a PDF, put back to one row on each line."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from orxdesk.features.roll_tables.rules.numbering import RANGE_PATTERN, Start, Totals, row_starts, start_of
from orxdesk.features.roll_tables.rules.ranges import Range, read_range
from orxdesk.refusal import Refusal
from orxdesk.rules.markup.english import is_ordinary
from orxdesk.text import tr

_LIGATURE = re.compile("[ﬀ-ﬆ]")
_SOFT_HYPHEN = re.compile("[\xad\x02\ufffe](?:\r?\n)?")
_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\ufeff\u200b]")
_INNER_RANGE = re.compile(rf"(?<=\s)[(\[]?({RANGE_PATTERN})([.):\]]?)\s+(?=(\S))")
_MOST_COLUMNS = 10
_NUMBER_AT_AN_END = re.compile(r"^[0-9]{2,4}[ |•·–—-]+|(?<=[A-Z])[ |•·–—-]+[0-9]{2,4}$")
PAGE_NUMBER = re.compile(r"(?:page |p\. ?|[-–—] )?[0-9]{1,4}(?: of [0-9]{1,4}| [-–—])?", re.IGNORECASE)


def plain_text(text: str) -> str:
    """Without a typesetter's ligatures, soft hyphens and fixed spaces, or control characters."""
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), _SOFT_HYPHEN.sub("", text))
    return re.sub("[\xa0\u2002-\u200a\u202f]", " ", _CONTROLS.sub("", text))


def joined(lines: Sequence[str]) -> str:
    """Wrapped lines as one. A hyphen at the end of one stays, unless it parts a word of the dictionary."""
    return "".join(_run_on(line, following) for line, following in pairwise([*filter(None, lines), ""])).strip()


def _run_on(line: str, following: str) -> str:
    if not re.search(r"\w-$", line[-2:]):
        return f"{line} "
    start, end = re.search(r"[^\W\d_]+(?=-$)", line[-40:]), re.match(r"[a-z]+", following)
    return line[:-1] if start and end and is_ordinary(start[0].lower() + end[0]) else line


def one_row_to_a_line(lines: Sequence[str], die: str) -> Sequence[str]:
    """The lines with each range at the start of one, and its result after it."""
    if (first := start_of(lines[:1])) is None:
        return lines
    starts = row_starts([[line] for line in lines], die)
    order = Totals(die, (start.span for start in starts.values()) if starts else [first.span])
    if apart := _ranges_above_results(lines, order):
        return apart
    if order.are_covered_by([start.span for start in starts.values()]):
        return lines
    return _from_columns(lines, starts, order) or _from_running_text(lines, first, len(starts), order) or lines


def _ranges_above_results(lines: Sequence[str], order: Totals) -> list[str]:
    """All the ranges come first, in one line or one to a line, and then all the results."""
    is_across = len(heads := lines[0].split()) > 2 and all(map(read_range, heads))
    heads = heads if is_across else list(takewhile(read_range, lines))
    rest, spans = lines[1 if is_across else len(heads) :], [span for head in heads if (span := read_range(head))]
    if not (rest and heads[1:] and order.are_unbroken(spans)):
        return []
    ways = (rest, *([re.split(r"\s{2,}", rest[0]), rest[0].split()] if is_across and not rest[1:] else ()))
    if results := next((way for way in ways if len(way) == len(heads)), None):
        return [f"{head.rstrip('.')}. {result}" for head, result in zip(heads, results, strict=True)]
    if len(heads) > 2 and not any(map(read_range, rest)):
        cause = (
            "The {n} ranges stand apart from their results, which cannot be matched to them. Put each by its result."
        )
        raise Refusal(tr(cause, n=len(heads)))
    return []


def _inner_ranges(line: str, first: Start) -> Iterator[tuple[int, Range]]:
    """Where a row might begin in the middle of a line: at a range that is set as the first row's is."""
    has_capital = first.cells[0][:1].isupper()
    for found in _INNER_RANGE.finditer(line):
        is_alike = found[2] == first.mark and (first.mark or not (has_capital and found[3].islower()))
        if is_alike and (span := read_range(found[1])):
            yield found.start(), span


def _from_columns(lines: Sequence[str], starts: dict[int, Start], order: Totals) -> list[str]:
    """Each line runs across the page's columns, as `1 Rat 4 Dog` over `2 Bat 5 Eel`."""
    if len(starts) != len(lines):
        return []
    rows, spans, column = list[str](), [start.span for start in starts.values()], list(lines)
    for _ in range(_MOST_COLUMNS):
        cuts, more = list[int](), spans[-1:]
        for line in column:
            found = next((each for each in _inner_ranges(line, starts[0]) if order.follows(more[-1], each[1])), None)
            if found is None:
                break
            cuts.append(found[0])
            more.append(found[1])
        if len(cuts) < (1 if order.known else max(2, len(column) - 1)):
            break
        rows += [*(line[:cut].strip() for line, cut in zip(column, cuts, strict=False)), *column[len(cuts) :]]
        column, spans = [line[cut:] for line, cut in zip(column, cuts, strict=False)], spans + more[1:]
    return [*rows, *column] if rows and (order.are_covered_by(spans) or not order.known) else []


def _from_running_text(lines: Sequence[str], first: Start, numbered: int, order: Totals) -> list[str]:
    """The rows run on like a paragraph, as in `1. Rat, 2. Bat, 3. Cat`."""
    text, cuts, spans = " ".join(lines), [0], [first.span]
    for at, span in _inner_ranges(text, first):
        if order.follows(spans[-1], span) and not order.is_beyond(span):
            cuts.append(at)
            spans.append(span)
    is_plain = not order.known and first.span.low <= 2 and len(spans) >= max(3 if first.mark else 4, 2 * numbered)
    if not (order.are_covered_by(spans) or is_plain):
        return []
    return [text[start:end].rstrip(" ,;•·") for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True)]


def page_numbers_and_heads(records: Sequence[Sequence[str]], starts: dict[int, Start]) -> dict[int, None]:
    """The positions of page numbers and running heads among the lines that would continue a row.

    A number counts at the end of a row, or beside a head. A head counts beside a number, or with one on its line.
    """
    found = list[int]()
    for at, end in pairwise([*starts, len(records)]):
        lines = {n: records[n][0] for n in range(at + 1 + (starts[at].style == "alone"), end) if not records[n][1:]}
        for n, line in lines.items():
            if PAGE_NUMBER.fullmatch(line):
                heads = [m for m in (n - 1, n + 1) if _is_running_head(lines.get(m, ""), after_number=m > n)]
                found += [n, *heads] if heads or n == end - 1 else []
            elif (
                (words := _NUMBER_AT_AN_END.sub("", line, count=1)) != line and " " in words and _is_running_head(words)
            ):
                found.append(n)
    return dict.fromkeys(sorted(found))


def _is_running_head(line: str, *, after_number: bool = False) -> bool:
    """Whether a line is set in capitals or, after a page's number, as a title."""
    is_title = after_number and line[:1].isupper() and all(word[0].isupper() or len(word) < 4 for word in line.split())
    return 3 < len(line) <= 60 and line[-1].isalnum() and (line.isupper() or is_title)
