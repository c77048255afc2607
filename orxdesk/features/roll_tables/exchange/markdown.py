"""Roll tables from Markdown: its tables with a column of ranges, and its lists under a die."""

import html
import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from orxdesk.exchange.files.decoding import at_line
from orxdesk.exchange.files.spreadsheet import Row
from orxdesk.exchange.imports.plan import Skipped
from orxdesk.features.roll_tables.exchange.grid import even_table, ranged_tables
from orxdesk.features.roll_tables.exchange.headings import names_a_roll, range_column
from orxdesk.features.roll_tables.exchange.layouts import tidied, with_ranges_down
from orxdesk.features.roll_tables.exchange.markdown_blocks import RULE, Block, outline_of
from orxdesk.features.roll_tables.exchange.table_plan import ROLL_APART, FoundTable, table_name
from orxdesk.features.roll_tables.rules.checking import range_flaws
from orxdesk.features.roll_tables.rules.die_names import die_in
from orxdesk.features.roll_tables.rules.markdown_cells import pipe_cells, result_of
from orxdesk.features.roll_tables.rules.numbering import Totals, row_starts
from orxdesk.features.roll_tables.rules.page_text import plain_text
from orxdesk.features.roll_tables.rules.pasting import read_list, with_die
from orxdesk.features.roll_tables.rules.ranges import read_range
from orxdesk.features.roll_tables.rules.table import totals
from orxdesk.progress import Progress, paced
from orxdesk.refusal import Refusal
from orxdesk.rules.markup.gm_marks import gm_spans
from orxdesk.text import one_line, tr
from orxdesk.values import replace

_MAY_HOLD_A_TABLE = re.compile(r"\||[dD][0-9%F]|`dice")
_CALLS_FOR_A_ROLL = re.compile(r"^\W*1?d[0-9%]+\b(?![-+])|\b(?:roll|random|table)", re.IGNORECASE)
_IS_DAMAGE = re.compile(r"d[0-9]+\W+(?:damage|dmg)", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{2,}")
_MARKUP = re.compile(r"`dice[^`]*`|<br ?/?>|\]\((?![a-z]+://)[^()]*\)|\^[\w-]+|\*\*kind:\*\* table")


@dataclass
class PageTables:
    """The roll tables of one Markdown text, and what was passed over in it."""

    found: list[FoundTable] = field(default_factory=list)
    unreadable: list[Skipped] = field(default_factory=list)
    """The tables of dice that have a fault."""
    without_dice: list[Skipped] = field(default_factory=list)
    has_prose: bool = False
    """It has sentences, tables or lists that are in no roll table."""
    has_bare_lists: bool = False
    lists_left: int = 0
    runs_across: bool = False

    @property
    def skipped(self) -> list[Skipped]:
        return [*self.unreadable, *self.without_dice]


def holds_tables(text: str, *, lists: bool) -> bool:
    """Whether it has a table of dice or, with `lists`, a list under a die or little but lists."""
    blocks = outline_of(text).blocks
    tables = [block for block in blocks if block.is_table]
    for block in tables:
        _read_block(own := PageTables(), block, "", across=True)
        if own.found or own.unreadable:
            return True
    is_all_lists = 4 * sum(len(" ".join(block.lines)) for block in blocks) > 3 * len(one_line(text))
    is_all_lists = is_all_lists and not tables and all(b.lines[1:] and not die_in(b.title) for b in blocks)
    return lists and (is_all_lists or any(_die_of_list(block) for block in blocks if not block.is_table))


def tables_in(
    text: str, stem: str, *, across: bool = True, lists: str | None = None, progress: Progress = lambda _: None
) -> PageTables:
    """The roll tables of a text.

    `lists` is "all", or "dice" for those under a die. Left out, it is all of them if nothing else is there.
    """
    if lists == "dice" and not _MAY_HOLD_A_TABLE.search(text):
        return PageTables()
    outline = outline_of(text)
    bare = {id(block) for block in outline.blocks if not block.is_table and not _die_of_list(block)}
    takes_all = lists == "all" or (lists != "dice" and len(bare) == len(outline.blocks))
    own = PageTables(has_bare_lists=bool(bare), lists_left=0 if takes_all else len(bare))
    secrets = _Secrets(text if outline.blocks else "")
    for block in paced([block for block in outline.blocks if takes_all or id(block) not in bare], progress):
        before = len(own.found)
        _read_block(own, block, stem, across=across)
        own.found[before:] = [replace(each, secret=secrets.cover(block)) for each in own.found[before:]]
    own.has_prose = bool(
        (outline.has_prose and ROLL_APART not in text) or own.skipped or own.lists_left or not own.found
    )
    return own


def says_more_than(text: str, found: Sequence[FoundTable]) -> bool:
    """Whether the text has a word that is in none of these tables."""
    texts = (
        words
        for each in found
        for words in (
            each.table.name,
            each.notes,
            *each.table.columns,
            *(c for row in each.table.rows for c in row.cells),
        )
    )
    held = {*_WORD.findall(" ".join(texts).casefold()), *_WORD.findall(ROLL_APART.casefold()), "df", "to", "or"}
    words = set(_WORD.findall(html.unescape(_MARKUP.sub(" ", text)).casefold()))
    return not all(map(names_a_roll, words - held))


class _Secrets:
    """Where a text is for the GM alone, by line."""

    def __init__(self, text: str) -> None:
        self._text, self._spans = text, gm_spans(text)
        self._ends = [span.end for span in self._spans]
        self._starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def cover(self, block: Block) -> bool:
        """Whether a secret reaches into the block from outside a cell or a line, where the cell's own marks miss it."""
        start, end = self._starts[block.line - 1], self._starts[block.end] - 1
        for at in range(bisect_left(self._ends, start + 1), len(self._spans)):
            if (span := self._spans[at]).start >= end:
                break
            inside = self._text[max(start, span.start) : min(end, span.end)].strip()
            if span.start < start or "\n" in inside or (block.is_table and len(pipe_cells(inside)) > 1):
                return True
        return False


def _die_of_list(block: Block) -> str:
    """The die that the list is rolled with, if any. A weapon's or a monster's die over its bullets is none."""
    starts = row_starts([[line.strip().removeprefix("- ")] for line in block.lines])
    die, count = die_in(block.title) or die_in(block.lead_in[-200:]) or "", len(starts) or len(block.lines)
    if block.has_roller and not die:
        return f"d{count}" if count > 1 else ""
    if not die or count < 2 or _IS_DAMAGE.search(block.title):
        return ""
    spans = [start.span for start in starts.values()]
    fits = Totals(die, spans).are_covered_by(spans)
    if not die_in(block.title):
        return die if fits and re.search(r"\broll", block.lead_in, re.IGNORECASE) else ""
    fits = fits or (not starts and count == len(totals(die) or ()))
    return die if fits or _CALLS_FOR_A_ROLL.search(block.title) or (starts and count > 3) else ""


def _read_block(own: PageTables, block: Block, stem: str, *, across: bool) -> None:
    titles = ["", "", *block.headings]
    titles += [block.caption] if die_in(block.caption) and not names_a_roll(block.caption) else []
    name, context = table_name(titles[-1], stem), titles[-2]
    try:
        if block.is_table:
            records = tidied(_records(block))
            turned = with_ranges_down(records)
            own.runs_across |= turned is not None
            found = _from_table(turned if turned and across else records, block, name)
        else:
            pasted = read_list("\n".join(map(result_of, block.lines)), name, _die_of_list(block), mark_secrets=False)
            found = [FoundTable(pasted.table, pasted.notes, die_is_guessed=pasted.die_is_guessed)]
    except Refusal as refusal:
        fault = refusal if str(refusal).startswith(tr("Line")) else at_line(block.line, str(refusal))
        own.unreadable.append(Skipped(name, str(fault)))
        return
    if not found:
        why = tr("The table at line {n} has no column of dice, and stays in the note.", n=block.line)
        own.without_dice.append(Skipped(name, why))
    blocks = [f"{stem}#{place}" for place in (block.block_id and f"^{block.block_id}", *block.headings[-1:]) if place]
    for each in found:
        table = replace(each.table, apart=block.lead_in == ROLL_APART)
        each = replace(each, table=table, blocks=blocks or [f"{stem}#"])
        own.found.append(each if found[1:] else replace(each, context=context or each.context))


def _records(block: Block) -> list[Row]:
    records: list[Row] = []
    for n, line in enumerate(block.lines):
        cells = [result_of(cell) for cell in pipe_cells(plain_text(line).strip())]
        while cells and not cells[-1]:
            cells.pop()
        if not (records or n) and cells[:1] and cells[0].startswith("[[/r "):
            cells[0] = cells[0][5:-2]
        if cells and not (n == 1 and RULE.fullmatch(line)):
            # Dice Roller's button for the table itself may stand in its header.
            own = (cell * (n > 0 or f"#^{block.block_id}]]" not in cell) for cell in cells)
            records.append(Row(block.line + n, tuple(own)))
    return records


def _from_table(records: Sequence[Row], block: Block, name: str) -> list[FoundTable]:
    column, die = range_column(records), die_in(block.title) or ""
    if column is None:
        is_headed = bool(records) and records[0].line == block.line
        fits = die and len(records) - is_headed == len(totals(die) or ())
        is_rolled = records[1:] and die and (fits or _CALLS_FOR_A_ROLL.search(block.title))
        return [even_table(records, name, headed=is_headed, die=die)] if is_rolled else []
    heading = records[0].cell(column)
    is_named = die_in(heading) or names_a_roll(heading) or read_range(heading)
    if not (is_named or die):
        return []
    found = ranged_tables(records, column, name)
    return [_with_die(each, die, die_in(block.lead_in[-200:]) or "") if each.die_is_guessed else each for each in found]


def _with_die(found: FoundTable, titled: str, mentioned: str) -> FoundTable:
    """With the die that its title names, or one from the sentence before it that fits its rows."""
    for die in filter(None, (titled, mentioned)):
        table = with_die(found.table, die)
        if die == titled or not any(range_flaws(table)):
            return replace(found, table=table, die_is_guessed=False)
    return found
