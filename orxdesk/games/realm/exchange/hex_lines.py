"""The lines of a Text Mapper file. Nothing that they name is ever opened or fetched, and their SVG is not used."""

import html
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct

from orxdesk.exchange.imports.plan import Skipped
from orxdesk.exchange.limits import MOST_ROWS, at_most
from orxdesk.games.realm.exchange.hex_signs import SECRET_TYPES
from orxdesk.rules.markup.plain_secrets import as_secret, with_gm_words_secret
from orxdesk.text import one_line, tr

MOST_HEXES = 50_000
LONGEST_LINE = 5_000
_PLAIN = r"(-?[0-9]{2})(-?[0-9]{2})([0-9]{2})?"
_DOTTED = r"(-?[0-9]{2,4})\.(-?[0-9]{2,4})(?:\.([0-9]{2,4}))?"
_SPOT = f"(?:{_DOTTED}|{_PLAIN})"
HEX = re.compile(rf"{_SPOT}(?:\s+(?P<rest>.*))?$")
PATH = re.compile(rf"(?P<spots>{_SPOT}(?:[-–—]{_SPOT})+)\s+(?P<rest>\S.*)$")
_STEP = re.compile(rf"{_SPOT}[-–—]?")
_LABEL = re.compile(r'(?:\b([a-z]+)=)?["“„]([^"“”]*)["”“]\s*[0-9]*(?:\s*[a-z]+\([^)]*\))*')
_UNCOMMENTED = re.compile(r'(?:["“„][^"“”]*+["”“]|[^#])*+')
_WORLD = re.compile(r"(?P<name>.*?)\s*\b(?P<spot>[0-9]{4})\s+[A-EX][0-9A-Z]{6}-[0-9A-Z]\b")
_STYLE = re.compile(r"\S+\s+(?:attributes|lib|xml|path)\s|(?:text|glow|label|url|other)\s|<|#")
_CREDIT = re.compile(r"\b(?:by|cc|copyright|licen[cs]e|creative commons|attribution|credits?)\b|©|https?://", re.I)
_CLUE = re.compile(
    r"[0-9]{4}\b(?<!19..)(?<!20..)|\b(?:is|was|are) (?!licen|dedicated|based)\w+ by\b|ed by (?:an?|the) "
)
_FILL = re.compile(r"""(\S+)\s+attributes\s.*?\bfill=["']([^"']*)""")


class Spot(NamedTuple):
    x: int
    y: int
    level: int = 0


@dataclass
class Hex:
    types: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    """What its line says that the map does not show."""

    @property
    def is_secret(self) -> bool:
        return not SECRET_TYPES.isdisjoint(self.types)


class Path(Struct, frozen=True):
    spots: list[Spot]
    type: str
    label: str


@dataclass
class HexMap:
    hexes: dict[Spot, Hex] = field(default_factory=dict)
    paths: list[Path] = field(default_factory=list)
    fills: dict[str, str] = field(default_factory=dict)
    credits: list[str] = field(default_factory=list)
    """The licence, and the comments above the first hex that name a maker."""
    comments: list[str] = field(default_factory=list)
    """The other comments, and the words in its SVG."""
    styles: int = 0
    """How many lines of styles and SVG it has."""
    skipped: list[Skipped] = field(default_factory=list)


def parse(text: str) -> HexMap:
    at_most(MOST_ROWS, text.count("\n"), tr("lines"))
    found = HexMap()
    for number, line in enumerate(text.replace("&#45;", "-").split("\n"), 1):
        if (line := line.strip()) and (why := _take(found, line)):
            found.skipped.append(Skipped.line(number, why))
        at_most(MOST_HEXES, len(found.hexes), tr("hexes"))
    return found


def _take(found: HexMap, line: str) -> str | None:
    """Add one line to the map. Return the reason if it is skipped."""
    if len(line) > LONGEST_LINE:
        found.styles += (is_style := bool(_STYLE.match(line)) and line[0] != "#")
        return None if is_style else tr("It is over {most:,} characters long.", most=LONGEST_LINE)
    if hex_line := HEX.match(line):
        rest, own = hex_line["rest"] or "", found.hexes.setdefault(_spot(hex_line), Hex())
        shown = _UNCOMMENTED.match(rest)
        rest, comment = (shown[0], rest[shown.end() :]) if shown else (rest, "")
        quoted = [(tag, _words(text)) for tag, text in _LABEL.findall(rest) if _words(text)]
        own.labels += [with_gm_words_secret(text) for tag, text in quoted if tag in ("", "name")]
        own.comments += [f"{tag}: {text}" for tag, text in quoted if tag not in ("", "name")]
        own.comments += filter(None, [_words(comment.lstrip("#"))])
        types, quote, unclosed = re.sub("[“”„]", '"', _LABEL.sub(" ", rest)).partition('"')
        own.types += types.lower().split()
        own.labels = list(map(as_secret, own.labels)) if own.is_secret else own.labels
        if quote:
            return tr("The label “{text}” has no closing quotation mark.", text=one_line(unclosed)[:200])
    elif path := PATH.match(line):
        label = _LABEL.search(path["rest"])
        spots = [_spot(step) for step in _STEP.finditer(path["spots"])]
        found.paths.append(Path(spots, path["rest"].split()[0].lower(), _words(label[2]) if label else ""))
    elif fill := _FILL.match(line):
        found.fills[fill[1].lower()] = fill[2]
    elif include := re.match(r"include\s+(\S+)", line, re.I):
        return tr("“{file}” is not fetched. The map is drawn in the desk’s own signs.", file=include[1][:80])
    elif re.match(r"(?:license|other)\s|#", line):
        words = _words(re.sub(r"^#+|^license|^other|<[^<>]*>", " ", line))
        is_credit = (
            not found.hexes
            and _CREDIT.search(words)
            and not _CLUE.search(words)
            and with_gm_words_secret(words) == words
        )
        (found.credits if is_credit or line.startswith("license") else found.comments).extend(filter(None, [words]))
    elif _STYLE.match(line):
        found.styles += 1
    elif world := _WORLD.match(line[:100]):
        own = found.hexes.setdefault(Spot(int(world["spot"][:2]), int(world["spot"][2:])), Hex())
        own.types.append("world")
        own.comments.append(one_line(line[world.end("spot") :]))
        own.labels += [name] if (name := one_line(world["name"])) else []
    else:
        return tr("“{text}” is not a hex, a path or a setting.", text=one_line(line)[:200])
    return None


def _words(svg: str) -> str:
    """Text Mapper puts a label into its SVG as it is, so `&` is written `&amp;`."""
    return one_line(re.sub(r"&#?\w{1,30};", lambda entity: html.unescape(entity[0]), svg))


def _spot(match: re.Match[str]) -> Spot:
    parts = match.groups()
    x, y, level = parts[:3] if parts[0] else parts[3:6]
    return Spot(int(x), int(y), int(level or 0))
