"""Which game a spreadsheet is of, and which of its columns is which field."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial

from msgspec import Struct

from orxdesk.actions.registry import Registry
from orxdesk.exchange.character_format import CharacterFormat, Field
from orxdesk.exchange.field_support import FieldSupport
from orxdesk.exchange.files.cells import typed_number
from orxdesk.exchange.files.spreadsheet import Row, Spreadsheet, heading_key, read_spreadsheet
from orxdesk.exchange.manifest import Exchange
from orxdesk.features.characters import people, secret_cells
from orxdesk.features.families.rules.family import Tie
from orxdesk.rules.markup import gm_words
from orxdesk.text import one_line, tr
from orxdesk.values import replace


def _is_a_name(heading: str) -> bool:
    words = re.findall("[a-z]+", heading.lower())
    others = {"player", "last", "family", "file", "item", "spell", "weapon", "place", "table", "user", "nick"}
    return words[-1:] == ["name"] and others.isdisjoint(words) and not gm_words.is_gm_character_heading(heading)


NAME = Field(
    "name",
    tr("Name"),
    ("name", "character name", "full name", "monster", "creature", "character", "npc", "pc", "person", "who"),
    fits=_is_a_name,
)
NOTES = Field("notes", tr("Notes"), ("note", "subtext", "description", "text", "special", "details"), many=True)
GM_NOTES = Field("gm_notes", tr("Notes for the GM alone"), many=True, fits=gm_words.is_gm_character_heading)
SECRET = Field(
    "secret",
    tr("Secret"),
    [
        *(start + word for start in ("", "is ") for word in ("secret", "hidden", "private", "spoiler", "gm only")),
        *("hide", "gm", "dm", "dm only", "gm eyes only", "for gm", "referee only", "warden only", "keeper only"),
        *("hidden from players", "hide from players", "secret from players", "not for players", "unrevealed"),
        *("secret yn", "hidden yn", "secret npc", "confidential", "geheim"),
    ],
    many=True,
)
PUBLIC = Field(
    "public",
    tr("Public"),
    [
        *("visible", "visibility", "is public", "is visible", "publish", "published", "revealed", "shared", "known"),
        *(f"{word} to players" for word in ("visible", "known", "show", "shown", "revealed")),
        *("player visible", "players know", "player facing", "player safe", "share with players", "audience"),
    ],
    many=True,
)
FORMER_NAMES = Field("former_names", tr("Former names"), many=True, exported=True)
NOTHING = Field("nothing", tr("Leave it out"), many=True)
LINE, ID = "line", "id"
_WRITING = (
    Field("surname", tr("Surname"), ("last name", "family name")),
    Field("summary", tr("Summary"), ("concept", "player summary", "tagline")),
    Field("tags", tr("Tags"), ("tag",), many=True),
    FORMER_NAMES,
    SECRET,
    PUBLIC,
    GM_NOTES,
    NOTES,
    NOTHING,
)
_LIFE = (
    Field("player", tr("Player"), ("player name", "played by")),
    Field("age", tr("Age")),
    Field("state", tr("State"), ("status",)),
    Field("alive", tr("Alive"), ("is alive", "living")),
    Field("dead", tr("Dead"), ("is dead", "deceased")),
    Field("died", tr("Year of death"), ("died",)),
    Field("onset", tr("Onset of old age"), ("onset",)),
    Field("illness", tr("Illness"), many=True, fits=lambda heading: heading.startswith("illness "), exported=True),
    Field("heir", tr("Heir")),
    *(Field(tie.plural, tr(tie.plural.capitalize()), (tie,), many=True) for tie in Tie),
)
_LOOKED_AT = 20


class Guess(Struct, frozen=True):
    """A format, and which of its fields each column seems to be."""

    form: CharacterFormat
    columns: list[str]
    """The key of each one's field."""
    sure: bool


@lru_cache(maxsize=4)
def forms(registry: Registry) -> dict[str, CharacterFormat]:
    offered = [*registry.collect(Exchange, lambda each: each.character_forms), *people.FORMS.values()]
    for support in registry.extensions(FieldSupport):
        offered = list(map(support.extend_format, offered))
    return {form.key: form for form in offered}


def fields_of(form: CharacterFormat) -> list[Field]:
    return [NAME, *form.fields, *(() if form.kind in people.FORMS else _LIFE), *_WRITING]


def spreadsheet_of(registry: Registry, text: str) -> Spreadsheet:
    """The text as a spreadsheet with a character to each row, turned if it had one to each column."""
    sheet = read_spreadsheet(text, partial(_is_header, registry))
    rows = [*sheet.above, *filter(None, [sheet.header]), *sheet.rows[:100]]
    down = [row for row in rows if heading_key(row.cell(0)[:40]) in _known_headings(registry)]
    figures = sum(typed_number(row.cell(1)) is not None for row in down)
    across = sum(heading_key(cell) in _known_headings(registry) for cell in sheet.header.cells) if sheet.header else 0
    if len(down) > 2 and figures > 1 and across < 2 and len(sheet.rows) <= 100:
        return _turned(rows, rows.index(down[0]))
    if sheet.header and len(sheet.header.cells) > 1 and _ends_in_a_delimiter(text, sheet.header.line):
        width = max(len(row.cells) for row in (sheet.header, *sheet.rows))
        return replace(sheet, header=replace(sheet.header, cells=tuple(map(sheet.header.cell, range(width)))))
    return sheet


def headings(sheet: Spreadsheet) -> list[str]:
    """Each column's heading, which is empty if it has none."""
    width = len(sheet.header.cells) if sheet.header else max((len(row.cells) for row in sheet.rows), default=0)
    return [one_line(sheet.header.cell(n)) if sheet.header else "" for n in range(width)]


def is_exported(sheet: Spreadsheet) -> bool:
    """Whether it is one of the files of characters in our own CSV export."""
    keys = set(map(heading_key, headings(sheet)))
    signs = (
        {"onset", "heir", "spouses"},
        {"kind", "standing", "alive"},
        {"kind", "summary", "secret", "tags", "notes"},
    )
    return {ID, "name"} <= keys and any(each <= keys for each in signs)


def is_roster(sheet: Spreadsheet) -> bool:
    """Whether it is the list of all characters in our own CSV export, which has nobody's figures."""
    keys = set(map(heading_key, headings(sheet)))
    # A field of the GM's own may be called Standing too, in a file that then has one of these.
    return is_exported(sheet) and {"standing", "alive"} <= keys and keys.isdisjoint(("spouses", "epitaph"))


def best_guess(registry: Registry, sheet: Spreadsheet, title: str = "") -> Guess:
    """The format that fits the columns best. `title` is the file's, and may show that it lists people."""

    def fit(guess: Guess) -> tuple[bool, int, int]:
        telling = {field.key for field in guess.form.fields if field.telling}
        own = {field.key for field in guess.form.fields}
        return guess.sure, len(telling.intersection(guess.columns)), len(own.intersection(guess.columns))

    if is_roster(sheet):
        return replace(guess_for(people.FORM, sheet), sure=True)
    if is_exported(sheet) and sheet.rows and (form := people.FORMS.get(sheet.rows[0].cell(sheet.column("kind")))):
        return replace(guess_for(form, sheet), sure=True)
    best = max((guess_for(form, sheet) for form in forms(registry).values()), key=fit)
    if best.sure or not any(NAME.rank(heading) is not None for heading in headings(sheet)):
        return best
    listed = guess_for(people.FORM, sheet)
    if (
        any(len(row.cells) >= len(headings(sheet)) and all(row.cells) for row in sheet.above[-1:])
        and len(headings(sheet)) < 3
    ):
        return listed  # Its header is more likely a row of some table.
    has_secrets = not {SECRET.key, PUBLIC.key, GM_NOTES.key}.isdisjoint(listed.columns)
    titles = [title, *(row.cells[0] for row in sheet.above)]
    if people.are_factions(titles):
        return replace(guess_for(people.FACTION_FORM, sheet), sure=True)
    return replace(listed, sure=has_secrets or people.are_listed(headings(sheet), titles))


def guess_for(form: CharacterFormat, sheet: Spreadsheet) -> Guess:
    titles, rows, exported = headings(sheet), sheet.rows[:_LOOKED_AT], is_exported(sheet)
    derived = {heading_key(each) for each in ("kind", *form.derived)} if exported and not is_roster(sheet) else set()
    columns: list[str | None] = [
        NOTHING.key if heading_key(title) in derived or _is_counter(title, rows, n) else None
        for n, title in enumerate(titles)
    ]
    for field in (field for field in fields_of(form) if exported or not field.exported):
        ranked = sorted((rank, n) for n, title in enumerate(titles) if (rank := field.rank(title)) is not None)
        for place, (_, n) in enumerate(each for each in ranked if columns[each[1]] is None):
            columns[n] = field.key if field.many or place == 0 else None
    lines = [n for n, key in enumerate(columns) if key in (None, LINE) and _mostly_lines(form, rows, n)][:1]
    columns = [LINE if n in lines else None if key == LINE else key for n, key in enumerate(columns)]
    columns = [_by_its_cells(key, rows, n) for n, key in enumerate(columns)]
    named = NAME.key in columns
    free = [n for n, key in enumerate(columns) if key is None and not _mostly_numbers(rows, n)]
    if not named and free and not (lines and lines[0] < free[0]):
        columns[free[0]] = NAME.key
    telling = [columns.index(field.key) for field in form.fields if field.telling and field.key in columns]
    has_hits = named and any(columns[n] in ("hp", "hits", "hit_dice") for n in telling)
    return Guess(form, [key or NOTES.key for key in columns], bool(lines) or len(telling) > 1 or has_hits)


def is_numbered(sheet: Spreadsheet) -> bool:
    """Whether its rows are numbered like a roll table's, whose results may well be stat lines or people."""
    rows = sheet.rows[:_LOOKED_AT]
    if sheet.header:
        keys = [heading_key(cell) for cell in sheet.header.cells]
        has_ranges = any(re.fullmatch("[0-9]+ ?[-–—] ?[0-9]+", row.cell(0)) for row in rows)
        has_a_die = any(re.fullmatch("[0-9]*d[0-9]+|roll(?:[0-9]*d[0-9]+)?", key) for key in keys)
        return has_ranges or has_a_die or bool(re.fullmatch("[0-9]*[wk]?[0-9]+|d|die|dice|range|min|from", keys[0]))
    numbered = sum(bool(re.match(r"[0-9]+(?: ?[-–—] ?[0-9]+)?(?:[.):,]|$)", row.cell(0))) for row in rows)
    return numbered * 2 > len(rows)


def is_prose(registry: Registry, sheet: Spreadsheet) -> bool:
    """Whether it is plain lines such as `Bandit, 4 HP, mace (d6)`, whose commas are a stat line's own."""

    def is_cut_up(row: Row) -> bool | None:
        lines = [(n, cell) for n, cell in enumerate(row.cells[:5]) if _is_line(registry, cell)]
        if not lines:
            return None
        return lines[0][0] == 0 or not re.search(r"[,;\n]|\(1?d[0-9]", lines[0][1])

    cut_up = [is_cut_up(row) for row in sheet.rows[:_LOOKED_AT]]
    return sheet.header is None and cut_up.count(True) >= cut_up.count(False)


def _is_header(registry: Registry, row: Row) -> bool:
    cells = [cell for cell in row.cells[:100] if len(cell) < 40]
    keys = set(map(heading_key, cells))
    return len(keys & _known_headings(registry)) > 1 or (
        len(row.cells) > 1 and any(NAME.rank(c) is not None for c in cells)
    )


@lru_cache(maxsize=4)
def _known_headings(registry: Registry) -> set[str]:
    fields = (field for form in forms(registry).values() for field in (NAME, *form.fields) if not field.exported)
    single = (field for field in fields if not field.many or field.key == LINE)
    return {heading_key(each) for field in single for each in (field.label, *field.headings)}


def _turned(rows: Sequence[Row], first_heading: int) -> Spreadsheet:
    """Columns as rows. Names in a top row with nothing in its corner get their heading."""
    start = first_heading - 1 if first_heading and len(rows[first_heading - 1].cells) > 1 else first_heading
    above, rows = rows[:start], rows[start:]
    header = (rows[0].cell(0) or NAME.label, *(row.cell(0) for row in rows[1:]))
    columns = [tuple(row.cell(n) for row in rows) for n in range(1, max(len(row.cells) for row in rows))]
    return Spreadsheet(above, Row(rows[0].line, header), [Row(rows[0].line, each) for each in columns if any(each)])


def _ends_in_a_delimiter(text: str, line: int) -> bool:
    """Whether the line ends in a delimiter, as a header does when columns with no heading follow."""
    return text.split("\n", line)[line - 1].rstrip(" ").endswith(tuple("\t|;,"))


def _is_counter(heading: str, rows: Sequence[Row], column: int) -> bool:
    is_headed_so = heading == "#" or heading_key(heading) in (ID, "no", "nr", "unnamed0", "index")
    return is_headed_so and all(re.fullmatch(r"[0-9.,]*", row.cell(column)) or not row.cells[1:] for row in rows)


def _by_its_cells(key: str | None, rows: Sequence[Row], column: int) -> str | None:
    """The field corrected by what the column holds: prose under `Secret`, `Public` or `Armour` is notes."""
    texts = [text for row in rows if (text := row.cell(column))]
    if key == SECRET.key and not any(map(secret_cells.says_hidden, texts)) and any(" " in text for text in texts):
        return GM_NOTES.key
    if key == PUBLIC.key and texts and all(text.count(" ") > 2 for text in texts):
        return NOTES.key
    if key == "armour" and texts and not any(map(typed_number, texts)):
        return NOTES.key
    return key


def _mostly_lines(form: CharacterFormat, rows: Sequence[Row], column: int) -> bool:
    cells = [cell for row in rows if len(row.cells) > min(column, 1) and (cell := row.cell(column))]
    return sum(form.name_in(cell) is not None for cell in cells) * 2 > max(len(cells), len(rows) // 2)


def _mostly_numbers(rows: Sequence[Row], column: int) -> bool:
    return sum(not re.search(r"[^\W\d]", row.cell(column)) for row in rows) * 2 > len(rows)


def _is_line(registry: Registry, text: str) -> bool:
    return any(form.name_in(text) is not None for form in forms(registry).values())
