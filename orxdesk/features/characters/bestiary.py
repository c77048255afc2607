"""Bestiaries in Markdown or plain text: stat lines under names, each with the words that follow it."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from orxdesk.exchange.character_format import Record, StatLineSyntax
from orxdesk.exchange.files import front_matter
from orxdesk.exchange.files.cells import plain_words
from orxdesk.exchange.limits import MOST_ROWS, MOST_THINGS, at_most
from orxdesk.features.characters import secret_cells
from orxdesk.features.characters.column_matching import LINE, NAME, NOTES, SECRET
from orxdesk.rules.markup import gm_marks
from orxdesk.rules.markup.secrets import secret_spans, unmarked, without_secrets
from orxdesk.text import name_key, tr

_HEADING = re.compile(r"(#{1,6})[ \t]+(.*)")
_DECORATION = re.compile(r":::.*|```.*|~~~.*|\{:.*\}|\[![\w-]+\][+-]?|[-=_* ]*|[-|: ]+")
_BLOCK_MARK = re.compile(r"^\s*(?::::+ ?(?:statblock)?|\{:.*\}$)")
_ANY_BLOCK_MARK = re.compile(rf"{_BLOCK_MARK.pattern}|^\s*```+ ?(?:(?:statblock|te?xt|csv|md|markdown)$)?")
"""What is left of a block whose stat line has been taken out."""
_BULLET = re.compile(r"[-*+•–] +")
_NUMBERED = re.compile(r"[0-9]{1,3}(?:[-–][0-9]{1,3})?[.)] +")
_DIE = re.compile(r"\b[0-9]?d[0-9]+\b", re.I)
_LONGEST_NAME, _MOST_WORDS_BEFORE_FIGURES = 60, 8
_USUAL_NOTES, _USUAL_ASIDE = 3000, 300


@dataclass
class _Line:
    number: int
    raw: str
    hidden: bool
    """It lies in a secret that takes whole lines, whose marks `raw` has lost."""
    level: int = 0
    """Of a heading."""
    text: str = ""
    """Without the marks of a heading, a quotation or a list."""
    bullet: bool = False
    """It is an item of a list, which may be `numbered`."""
    numbered: bool = False


@dataclass
class Entry:
    line: int
    name: str
    """Empty if the stat line has it."""
    stats: str
    secret: bool
    first: _Line
    """Of its figures."""
    level: int = 0
    """Of its heading, if it has one."""
    tags: Sequence[str] = ()
    is_a_result: bool = False
    """It is in a list that could be rolled on."""
    notes: list[_Line] = field(default_factory=list)

    def record(self) -> Record:
        cells = {
            NAME.key: [self.name],
            LINE: [self.stats],
            NOTES.key: [_written(self.notes)],
            "tags": [f"{tag};" for tag in self.tags],
            SECRET.key: ["yes"] * self.secret,
        }
        return Record({key: [("", text) for text in texts] for key, texts in cells.items()})


@dataclass
class Bestiary:
    entries: list[Entry]
    rest: str
    """The text that is no creature's."""

    @property
    def share(self) -> float:
        """How much of the text is plainly about creatures. Pages of prose after a stat line are not."""
        own, whole = 0, len(self.rest)
        for each in self.entries:
            figures, notes = len(each.name + each.stats), sum(len(line.raw) for line in each.notes)
            own += 0 if each.is_a_result else figures + min(notes, _USUAL_NOTES if each.name else _USUAL_ASIDE)
            whole += figures + notes
        return own / whole if whole else 0


def read_bestiary(text: str, title: str, syntax: StatLineSyntax) -> Bestiary:
    """The creatures in a text, and its other words. `title` names a creature that has the file to itself."""
    at_most(MOST_ROWS, text.count("\n"), tr("lines"))
    body = front_matter.split(text)[1]
    lines = list(_lines(gm_marks.with_secrets_marked(body), first=text.count("\n", 0, len(text) - len(body)) + 1))
    entries, rest, owner, above = list[Entry](), list[_Line](), None, list[_Line]()
    for heading, section in _sections(lines):
        if heading:
            above = [each for each in above if each.level < heading.level]
            owner = owner if owner and 0 < owner.level < heading.level else None
        found, lead = _entries(heading, section, title, syntax, is_owned=owner is not None)
        at_most(MOST_THINGS, len(entries) + len(found), tr("creatures"))
        above += [heading] if heading else []
        is_group = heading is not None and not (found and found[0].line == heading.number)
        groups = above if is_group else above[:-1]
        for entry in found:
            entry.secret |= any(each.hidden for each in groups)
            entry.is_a_result |= any(_DIE.search(each.text) for each in groups[-1:])
            entry.tags = [plain_words(each.text) for each in groups if 0 < len(plain_words(each.text)) <= _LONGEST_NAME]
        (owner.notes if owner and not found else rest).extend([*[heading] * is_group, *lead] if heading else lead)
        entries += found
        owner = found[0] if found and not is_group else None if found else owner
    tagged = {name_key(tag) for entry in entries for tag in entry.tags}
    others = (line for line in rest if not (line.level and name_key(plain_words(line.text)) in tagged))
    has_words = any(re.search(r"[^\W_]", _ANY_BLOCK_MARK.sub("", line.raw)) for line in others)
    return Bestiary(entries, _written(rest) if has_words else "")


def _lines(text: str, first: int) -> Iterator[_Line]:
    spans = [span for span in secret_spans(text) if _takes_lines(text, *span)]
    starts, offset, rows = [span.start for span in spans], 0, text.split("\n")
    for n, raw in enumerate(rows):
        nearest = bisect_right(starts, offset + len(raw) - 1) - 1
        hidden = nearest >= 0 and spans[nearest].end > offset
        offset += len(raw) + 1
        line = _Line(first + n, re.sub(r"^\s*> ?", "", unmarked(raw)) if hidden else raw.rstrip(), hidden)
        words = re.sub(r"^[\s>]+|\\$", "", line.raw).replace("\xa0", " ").strip()
        underline = rows[n + 1].strip() if n + 1 < len(rows) else ""
        if heading := _HEADING.fullmatch(words):
            line.level, words = len(heading[1]), heading[2].rstrip("# ")
        elif re.fullmatch("={3,}|-{3,}", underline) and _is_name(words) and not (n and rows[n - 1].strip()):
            line.level = 1 if "=" in underline else 2
        elif _DECORATION.fullmatch(words):
            words = ""
        elif bullet := _BULLET.match(words) or _NUMBERED.match(words):
            line.bullet, line.numbered, words = True, bullet.re is _NUMBERED, words[bullet.end() :]
        line.text = re.sub(r"^\[![\w-]+\][+-]? *|<br ?/?>$", "", words)
        yield line


def _takes_lines(text: str, start: int, end: int) -> bool:
    return "\n" in text[start:end] or (text[start - 1 : start] in ("", "\n") and text[end : end + 1] in ("", "\n"))


def _sections(lines: Sequence[_Line]) -> Iterator[tuple[_Line | None, Sequence[_Line]]]:
    starts = [n for n, line in enumerate(lines) if line.level]
    yield None, lines[: starts[0] if starts else None]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        yield lines[start], lines[start + 1 : end]


def _entries(
    heading: _Line | None, lines: Sequence[_Line], title: str, syntax: StatLineSyntax, *, is_owned: bool
) -> tuple[list[Entry], list[_Line]]:
    """The creatures of one section, and the lines ahead of the first that are no creature's.

    A section `is_owned` if it lies under a creature's heading. A list there, or after a stat line, is of variants.
    """
    entries, loose, n = list[Entry](), list[_Line](), 0
    ahead, is_alone = loose, sum(bool(syntax.name_in(plain_words(line.text))) for line in lines if not line.bullet) == 1
    while n < len(lines):
        line = lines[n]
        in_a_list = bool(entries) and entries[-1].first.bullet and not entries[-1].name
        if in_a_list and line.text and not line.raw[0].isspace():
            ahead = loose
        is_a_note = line.bullet and (bool(entries) or is_owned) and not in_a_list
        end, stats = _stat_block(lines, n, syntax) if line.text and not is_a_note else (n, "")
        name, own_heading = syntax.name_in(stats) if stats else None, None if entries else heading
        if name and own_heading and _is_of_its_heading(name, line, own_heading, is_alone):
            name = ""
        named_at = _name_line(ahead, bool(own_heading)) if name == "" else None
        if name is None or (name == "" and named_at is None and entries):
            ahead.extend(lines[n : (end := max(end, n + 1))])
        else:
            entry = Entry(line.number, "", stats, line.hidden, line, is_a_result=line.numbered)
            if named_at is not None:
                own, ahead[named_at:] = ahead[named_at:], []
                entry.line, entry.name, entry.notes = own[0].number, plain_words(own[0].text), own[1:]
                entry.secret |= own[0].hidden
            elif not name:
                entry.name, entry.notes, loose = title, loose, []
                if heading:
                    entry.line, entry.name, entry.level = heading.number, plain_words(heading.text), heading.level
                    entry.secret |= heading.hidden
            entries.append(entry)
            ahead = entry.notes
        n = end
    return entries, loose


def _is_of_its_heading(name: str, line: _Line, heading: _Line, is_alone: bool) -> bool:
    """Whether the words ahead of the figures only repeat the heading, or describe it, as `Small undead, 4 HP` does."""
    if name_key(name) == name_key(plain_words(heading.text)):
        return True
    is_described = bool(re.search("[0-9]", name)) or not name.istitle()
    return is_alone and is_described and not line.bullet and line.text.startswith((f"{name},", f"{name}."))


def _stat_block(lines: Sequence[_Line], start: int, syntax: StatLineSyntax) -> tuple[int, str]:
    """Where the figures that begin on a line end, and their text as a stat line. It is empty if none begin there."""
    first = lines[start]
    if first.text.startswith("|"):
        return _table(lines, start)
    if not (syntax.starts_with_a_figure(plain_words(first.text)) or _is_stat_line(plain_words(first.text), syntax)):
        return start, ""
    end = start + 1
    while end < min(len(lines), start + 30) and lines[end].hidden == first.hidden and lines[end].bullet <= first.bullet:
        words = plain_words(lines[end].text)
        is_wrapped = bool(words) and lines[end - 1].text.endswith(",")
        if not (is_wrapped or syntax.starts_with_a_figure(words)) or syntax.name_in(words):
            break
        end += 1
    return end, "\n".join(line.text for line in lines[start:end])


def _table(lines: Sequence[_Line], start: int) -> tuple[int, str]:
    """A pipe table of one creature's figures, with their labels above them or beside them."""
    end = next((n for n in range(start, len(lines)) if "|" not in lines[n].raw), len(lines))
    rows = [[plain_words(cell) for cell in line.text.strip("|").split("|")] for line in lines[start:end] if line.text]
    if len(rows) == 2 and len(rows[0]) == len(rows[1]) and not re.search("[1-9]", "".join(rows[0])):
        rows = [list(pair) for pair in zip(*rows, strict=True)]
    is_pairs = all(len(row) == 2 and not re.match("[0-9]|d[0-9]", row[0]) for row in rows)
    return end, "\n".join(": ".join(row) for row in rows) if is_pairs else ""


def _is_stat_line(words: str, syntax: StatLineSyntax) -> bool:
    """Whether this is a short name set off from its figures by a mark or a label, and not prose about hit points."""
    name = syntax.name_in(words)
    if name is None or not (name == "" or _is_name(name)):
        return False
    words = without_secrets(words)
    after = words.partition(name)[2] if name else ":"
    if len(syntax.words_before_figures(words).removeprefix(name).split()) > _MOST_WORDS_BEFORE_FIGURES:
        return False
    return bool(re.match(r" *[-–—:,.(|;\t]", after)) or (name.istitle() and words.count(",") > 0)


def _name_line(lines: Sequence[_Line], under_a_heading: bool) -> int | None:
    """The position of the name among the lines ahead of a stat line. Under a heading, only a bold line is one."""
    worded = [n for n in range(max(0, len(lines) - 12), len(lines)) if lines[n].text]
    for n in reversed(worded):
        line = lines[n]
        is_bold = bool(re.fullmatch(r"(\*\*|__)[^*_]+\1", line.text)) or "[!" in line.raw
        starts_a_paragraph = n == 0 or not lines[n - 1].text or n == worded[-1]
        if (
            _is_name(plain_words(line.text))
            and not line.bullet
            and (is_bold or (starts_a_paragraph and not under_a_heading))
        ):
            return n
    return None


def _is_name(words: str) -> bool:
    plain = without_secrets(words)
    return (
        0 < len(plain) <= _LONGEST_NAME
        and plain.count(" ") < 6
        and plain[-1] not in ".!?:;,|"
        and not plain[0].islower()
    )


def _written(lines: Sequence[_Line]) -> str:
    """The lines as notes, with those that were hidden in secret paragraphs."""
    fences = sum(line.raw.lstrip().startswith("```") for line in lines)
    remains = _BLOCK_MARK if fences % 2 == 0 and any(line.text for line in lines) else _ANY_BLOCK_MARK
    runs = []
    for hidden, run in groupby(lines, key=lambda line: line.hidden):
        text = re.sub(r"\n{3,}", "\n\n", "\n".join(remains.sub("", line.raw) for line in run)).strip("\n")
        if text.strip(">-=*_\n "):
            runs.append(secret_cells.secret_paragraph(text) if hidden else text)
    return "\n\n".join(runs)
