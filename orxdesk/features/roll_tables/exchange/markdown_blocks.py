"""The tables and lists of a Markdown text, each with the words that stand over it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.token import Token

from orxdesk.exchange.files import front_matter
from orxdesk.exchange.limits import MOST_ROWS, at_most
from orxdesk.features.roll_tables.rules.die_names import die_in
from orxdesk.features.roll_tables.rules.pasting import is_numbered
from orxdesk.text import one_line, tr

RULE = re.compile(r"[\s|:-]+")
_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "code", "reference"])
_QUOTE = re.compile(r"^(?: {0,3}> ?)+", re.MULTILINE)
_LINK = re.compile(r"(?<![\[\\])\[([^\[\]]*)\]\([^()]*\)")
_BLOCK_ID = re.compile(r"(?:^|[\s|])\^([\w-]+)[\s|]*$")
_ROLLER_LINE = re.compile(r"`dice[^`]*`")
_ROLLED_BLOCK = re.compile(r"#\^([\w-]+)\]\]")
_CALLOUT = re.compile(r"^\[![^\]]*\][+-]?")
_FIGURE = re.compile(r"[0-9]*[dD]?[0-9]+")
_LONGEST_CAPTION = 80


@dataclass
class Block:
    """A table, a list, or a paragraph of numbered lines."""

    line: int
    end: int
    """The number of its last line."""
    lines: list[str]
    is_table: bool
    headings: Sequence[str]
    caption: str
    """A short line just above it."""
    title: str
    """Its caption if that names a die, or else its heading if it is the first block there."""
    lead_in: str
    """The paragraph before it."""
    block_id: str = ""
    has_roller: bool = False
    """The text has a Dice Roller code that rolls on it."""


@dataclass
class Outline:
    blocks: list[Block] = field(default_factory=list)
    has_prose: bool = False
    """It has sentences, or code, that are in no block."""


def outline_of(text: str) -> Outline:
    at_most(MOST_ROWS, text.count("\n"), tr("lines"))
    body = front_matter.split(text.replace("\xa0", " "))[1]
    # Blank lines stand in for the front matter, and quotes are unwrapped, so that lines keep their numbers.
    body = "\n" * (text.count("\n") - body.count("\n")) + _QUOTE.sub("", body)
    outline, lines, headings = Outline(), body.split("\n"), dict[str, str]()
    caption = title = lead_in = ""
    for first, *inside in _top_level(_PARSER.parse(body)):
        start, end = first.map or (0, 0)
        own = [line for line in lines[start:end] if line.strip()]
        if first.type == "heading_open":
            headings = {tag: words for tag, words in headings.items() if tag < first.tag}
            headings[first.tag] = title = _title(inside[0].content)
            caption = lead_in = ""
            continue
        block_id = _BLOCK_ID.search(own[-1][-200:]) if own else None
        if block_id and not own[-1].replace(block_id[0], "").strip():
            own.pop()
        if first.type == "paragraph_open":
            # Obsidian's Dice Roller puts a line of its own between a caption and its list.
            own = [line for line in own if not _ROLLER_LINE.fullmatch(line.strip())]
        is_table = first.type == "table_open" or (
            first.type == "paragraph_open" and bool(own) and all(line.lstrip().startswith("|") for line in own)
        )
        if first.type.endswith("list_open"):
            own = _items(inside, own, ordered=first.type == "ordered_list_open")
        elif first.type == "paragraph_open" and own and not is_table:
            if not (own[1:] and is_numbered(own)):
                caption, lead_in, own = _caption(own[0]), " ".join(own), own[1:]
                is_list = bool(own[1:]) and is_numbered(own)
                outline.has_prose |= not caption or (bool(own) and not is_list)
                if not is_list:
                    continue
        elif not is_table:
            outline.has_prose |= first.type == "fence"
            if block_id and not own and outline.blocks and outline.blocks[-1].end >= start - 1:
                outline.blocks[-1].block_id = block_id[1]
            continue
        title = caption if die_in(caption) else title
        block = Block(start + 1, end, own, is_table, list(headings.values()), caption, title, lead_in)
        block.block_id = block_id[1] if block_id else ""
        _add(outline.blocks, block)
        caption = title = lead_in = ""
    rolled = {block_id for code in _ROLLER_LINE.findall(body) for block_id in _ROLLED_BLOCK.findall(code)}
    for block in outline.blocks:
        block.has_roller = block.block_id in rolled
    return outline


def _add(blocks: list[Block], block: Block) -> None:
    """Rows that a blank line has cut off from their table are put back."""
    is_cut_off = block.is_table and not any(map(RULE.fullmatch, block.lines[1:2]))
    if is_cut_off and blocks and blocks[-1].is_table and block.line == blocks[-1].end + 2:
        blocks[-1].lines += ["", *block.lines]
        blocks[-1].end, blocks[-1].block_id = block.end, block.block_id
    else:
        blocks.append(block)


def _top_level(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    starts = [n for n, token in enumerate(tokens) if token.level == 0 and token.nesting >= 0]
    return (tokens[start:end] for start, end in zip(starts, [*starts[1:], len(tokens)], strict=False))


def _items(tokens: Sequence[Token], lines: list[str], *, ordered: bool) -> list[str]:
    """A line for each. Markdown numbers a list of `1.` `1.` `1.` by itself, and takes `2-3.` for more of item 1."""
    items, count = [], 0
    for token in tokens:
        count += token.type == "list_item_open" and token.level == 1
        items.append((count, token.content))
    numbers = [token.info for token in tokens if token.level == 1 and token.info]
    is_nested = any(token.type.endswith("list_open") for token in tokens)
    if ordered and not is_nested and (len(set(numbers)) > 1 or count == 1):
        return lines
    marks = [f"{n}." for n in (numbers if len(set(numbers)) > 1 else range(1, count + 1))] if ordered else ["-"] * count
    return [
        f"{mark} {one_line(' '.join(words for _, words in parts))}"
        for mark, (_, parts) in zip(marks, groupby(items, key=lambda item: item[0]), strict=False)
    ]


def _title(text: str) -> str:
    words = _ROLLER_LINE.sub(lambda code: die_in(code[0]) or "" if "[" not in code[0] else "", text[:1000])
    return one_line(_CALLOUT.sub("", _LINK.sub(r"\1", words)).replace("**", "")).strip("*_`: ")


def _caption(line: str) -> str:
    """The line as a table's caption, or nothing. A sentence or a stat line cannot be one."""
    title = _title(line)
    is_short = len(title) <= _LONGEST_CAPTION and len(_FIGURE.findall(title)) < 2 + ("," not in title)
    return title if is_short and not title.endswith((".", "!", "?")) else ""
