"""The reader of characters: spreadsheets, bestiaries, and the files of our own CSV export."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

from orxdesk.actions.registry import Registry, registry_of
from orxdesk.exchange import page_data
from orxdesk.exchange.character_format import ParsedCharacter, Record, StatLineSyntax
from orxdesk.exchange.files import front_matter
from orxdesk.exchange.files.source import MARKDOWN, Source
from orxdesk.exchange.files.spreadsheet import Row, Spreadsheet, read_rows
from orxdesk.exchange.imports.plan import Choice, Plan, Skipped, usable_name
from orxdesk.exchange.imports.reader import Match, Precedence, Reader, Request
from orxdesk.exchange.limits import MOST_THINGS, at_most
from orxdesk.features.characters import column_matching, family, new_character, people, relations, rows
from orxdesk.features.characters.bestiary import Bestiary, read_bestiary
from orxdesk.features.characters.column_matching import NAME
from orxdesk.features.characters.new_character import NewCharacter
from orxdesk.features.people.exchange import STEMS
from orxdesk.progress import paced, part_of
from orxdesk.refusal import Refusal
from orxdesk.rules.markup import gm_words
from orxdesk.text import listed, one_line, tr
from orxdesk.values import replace

_ROSTER = "characters.csv"
"""The list of all characters in our export, which has their secrets even where an older one's other files have none."""
_EXPORTED = ("characters*.csv", *(f"{stem}.csv" for stem in STEMS.values()))
_WRITING = ("player", "summary", "secret", "notes")
_SPREADSHEETS = (".csv", ".tsv")
_MOST_REMARKS = 20
_ARMOUR_CLASS = re.compile(r"\b(?:A?AC|Armou?r [Cc]lass)[:* ]*-?[0-9]")
_Roster = Mapping[tuple[str, str], Mapping[str, str]]


@dataclass
class _Read:
    """What one file gave."""

    found: list[NewCharacter] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    is_hidden: bool = False
    """It has hidden cells that can be kept from players only by making every character secret."""


def _recognises(source: Source, registry: Registry) -> Match:
    if source.is_folder:
        return Match.CERTAIN if _is_an_export(registry, source) else Match.NO
    if source.suffix == ".json" or source.head.lstrip().startswith(("{", "[{", '["')):
        return Match.NO
    if (sheet := _spreadsheet(registry, source)) is None:
        is_our_page = page_data.OPENING in source.text
        return Match.CERTAIN if not is_our_page and _bestiary(registry, source).share >= 0.5 else Match.NO
    if not column_matching.best_guess(registry, sheet, source.stem).sure or column_matching.is_numbered(sheet):
        return Match.NO
    return Match.CERTAIN if sheet.header else Match.LIKELY


def _read(request: Request) -> Plan:
    sources = [each for source in request.sources for each in (_files_in(source) if source.is_folder else [source])]
    if not sources:
        raise Refusal(tr("It is a folder, and holds no CSV export."))
    several, whole = len(sources) > 1, _Read()
    whole.skipped += [each for source in request.sources if source.is_folder for each in _others_in(source)]
    in_full = {key for source in sources if several for key in _exported_in_full(registry_of(request.db), source)}
    for n, source in enumerate(sources):
        prefix, label = (f"{n}:", f"{source.name}: ") if several else ("", "")
        chosen = {key.removeprefix(prefix): value for key, value in request.chosen.items() if key.startswith(prefix)}
        progress = part_of(request.progress, n / len(sources), (n + 1) / len(sources))
        try:
            with source.blamed():
                read = _read_file(Request([source], request.db, chosen, progress), in_full)
        except Refusal as refusal:
            if not several:
                raise
            read = _Read(skipped=[Skipped(tr("all of it"), str(refusal).removeprefix(label))])
        whole.found += read.found
        at_most(MOST_THINGS, len(whole.found), tr("characters"))
        whole.skipped += [replace(each, what=label + each.what) for each in read.skipped]
        whole.remarks += [label + each for each in read.remarks]
        whole.choices += [replace(each, key=prefix + each.key, file=source.name * several) for each in read.choices]
    folders = (source.path for source in request.sources if source.is_folder)
    if related := {key: own for folder in folders for key, own in relations.read_relations(folder).items()}:
        whole.found = [replace(new, related=related.get(new.identity, ())) for new in whole.found]
        whole.remarks.append(tr("A relation comes along if both its ends do, or if the other is here already."))
    unknown = family.unknown_kin(request.db, [(new.name, new.life) for new in whole.found])
    items = list(map(new_character.item_of, map(new_character.with_unknown_kin, whole.found, unknown)))
    return Plan(
        items=items, make=new_character.make, skipped=whole.skipped, remarks=whole.remarks, choices=whole.choices
    )


def _read_file(request: Request, in_full: set[tuple[str, str]]) -> _Read:
    source, registry = request.source, registry_of(request.db)
    sheet = _spreadsheet(registry, source)
    if sheet is None and source.suffix not in MARKDOWN and not _bestiary(registry, source).entries:
        sheet = column_matching.spreadsheet_of(registry, source.text)
    read = _read_bestiary(request) if sheet is None else _read_spreadsheet(request, sheet, in_full)
    titles = [source.stem, *(" ".join(row.cells) for row in (sheet.above if sheet else ()))]
    why = _why_all_secret(source, titles) or tr("it has hidden cells that cannot be secret alone") * read.is_hidden
    options = {"marked": tr("Those that are marked"), "all": tr("All of them")}
    secret = request.choice("secret", tr("Secret"), options, "all" if why else "marked")
    read.choices.insert(1, secret)
    if secret.value == "all":
        read.found = [replace(new, secret=True) for new in read.found]
        said = "All of them are secret, because {why}. To change that, choose under Secret."
        read.remarks += [tr(said, why=why)] * bool(why)
    if unconverted := [new.name for new in read.found if _has_armour_class(new)]:
        said = "AC is not turned into Armour. It is kept in the notes, so set the Armour of: {names}."
        read.remarks.append(
            tr(said, names=listed([*unconverted[:_MOST_REMARKS], *"…" * bool(unconverted[_MOST_REMARKS:])]))
        )
    return read


def _why_all_secret(source: Source, titles: Sequence[str]) -> str:
    """Why a whole file is taken to be for the GM, or the empty text if it is not."""
    if source.is_hidden:
        return tr("the sheet is hidden")
    if title := next(filter(gm_words.hides_the_cast, titles), source.stem * gm_words.has_gm_affix(source.stem)):
        return tr("it is named or headed “{title}”", title=one_line(title[:60]))
    return tr("its front matter says so, or cannot be read") if _hidden_by_properties(source) else ""


def _has_armour_class(new: NewCharacter) -> bool:
    """Whether an Into the Odd creature came with an AC, which that game has no field for."""
    return new.form.key in ("monster", "odd") and bool(_ARMOUR_CLASS.search(new.notes))


def _read_spreadsheet(request: Request, sheet: Spreadsheet, in_full: set[tuple[str, str]]) -> _Read:
    """`in_full` are the characters that other files of this import have with their figures."""
    at_most(MOST_THINGS, len(sheet.rows), tr("rows"))
    registry = registry_of(request.db)
    forms, read, source = column_matching.forms(registry), _Read(), request.source
    titles = {key: form.title for key, form in forms.items()}
    game = request.choice(
        "game", tr("They are"), titles, column_matching.best_guess(registry, sheet, source.stem).form.key
    )
    form, is_exported = forms[game.value], column_matching.is_exported(sheet)
    if is_roster := column_matching.is_roster(sheet):
        form = people.FORMS.get(form.kind, form)  # None of its columns is a field of the GM's own.
    columns, reader_of = rows.Columns(request, form, sheet), _readers(request)
    roster, unread = _roster_beside(registry, source) if is_exported else {}, []
    read.is_hidden = columns.hide_everyone
    read.skipped += [Skipped(_place(row), tr("It is above the header.")) for row in sheet.above]
    for row, identity in paced(list(zip(sheet.rows, rows.identities(sheet), strict=True)), request.progress):
        if form is people.FORM and is_roster and identity in in_full:
            continue
        try:
            record, own = columns.record(row, roster.get(identity, {})), form
            figures = (each for each in form.fields if each.telling or each.many)
            if form.kind not in people.FORMS and not any(record.filled(each.key) for each in figures):
                if sum(map(bool, row.cells)) < 2:
                    raise Refusal(tr("It has no figures."))
                record, own = rows.as_person(record, form), people.FORM
            read.found.append(new_character.from_record(own, reader_of(own.key), record))
            said = "Line {n}: {column} is “{text}”, which is kept in the notes."
            unread += [
                tr(said, n=row.line, column=key, text=one_line(text[:40])) for key, text in record.unread.items()
            ]
        except Refusal as refusal:
            read.skipped.append(Skipped(_place(row), str(refusal)))
    if read.found or read.skipped:
        read.remarks += [*columns.remarks(), *unread[:_MOST_REMARKS]]
    if any(new.form.kind == people.FORM.kind for new in read.found):
        read.remarks.append(tr("Those with no scores go to the page People."))
        read.remarks += [tr("For whole characters, import the export’s folder.")] * is_roster
    if is_exported and not roster and sheet.column("secret") is None:
        read.remarks.append(tr("Only the export’s characters.csv says who is secret, and it is not beside this file."))
    read.choices += [game, *columns.choices]
    return read


def _read_bestiary(request: Request) -> _Read:
    source, reader_of, registry = request.source, _readers(request), registry_of(request.db)
    read = _Read(is_hidden=source.has_hidden_cells)
    book, forms = _bestiary(registry, source), column_matching.forms(registry)
    syntax = _syntax(registry)
    if not book.entries:
        raise Refusal(tr("It has no stat lines. One reads like: 4 HP, 1 Armour, mace (d6)."))
    game = request.choice("game", tr("They are"), {key: forms[key].title for key in syntax.formats})
    form = replace(forms[game.value], name_in=syntax.name_in)
    for entry in paced(book.entries, request.progress):
        try:
            read.found.append(new_character.from_record(form, reader_of(form.key), entry.record()))
        except Refusal as refusal:
            read.skipped.append(Skipped(_place(Row(entry.line, (entry.name, entry.stats))), str(refusal)))
    if front := front_matter.split(source.text)[0].strip():
        read.skipped.append(Skipped(_place(Row(2, (front,))), tr("It is the file’s front matter.")))
    if book.rest:
        name = usable_name(source.stem, tr("Bestiary"))
        note = new_character.from_record(people.FORM, reader_of(people.FORM.key), Record({NAME.key: [("", name)]}))
        read.found.append(replace(note, notes=book.rest, form=new_character.NOTE))
        read.remarks.append(tr("The text that is no creature’s becomes the note {name}.", name=name))
    read.choices.append(game)
    return read


def _readers(request: Request) -> Callable[[str], Callable[[str, Record], ParsedCharacter]]:
    """Gives each form's reader, by the form's key, made once."""
    return cache(lambda key: column_matching.forms(registry_of(request.db))[key].reader(request.db))


def _spreadsheet(registry: Registry, source: Source) -> Spreadsheet | None:
    """The file as a spreadsheet, or None if it is prose. Markdown counts if it is one table with little else."""
    text = source.text
    if source.suffix in MARKDOWN:
        return _pipe_table(registry, text)
    try:
        sheet = column_matching.spreadsheet_of(registry, text)
    except Refusal:
        if source.suffix in _SPREADSHEETS:
            raise
        return None
    return None if column_matching.is_prose(registry, sheet) else sheet


def _pipe_table(registry: Registry, text: str) -> Spreadsheet | None:
    lines = [line.strip() for line in text.split("\n")]
    worded = [n for n, line in enumerate(lines) if line]
    table = [n for n in worded if lines[n].startswith("|")]
    if len(table) < 3 or len(table) < len(worded) - 2 or table[-1] != worded[-1] or table[-1] - table[0] >= len(table):
        return None
    if any(not lines[n].startswith("#") for n in worded if n < table[0]):
        return None
    cells = (re.split(r"(?<!\\)\|", line.removeprefix("|").removesuffix("|")) for line in lines)
    plain = (["" if re.fullmatch(" *:?-+:? *", c) else c.strip(" *").replace('"', '""') for c in row] for row in cells)
    sheet = column_matching.spreadsheet_of(registry, "\n".join("\t".join(f'"{cell}"' for cell in row) for row in plain))
    return sheet if sheet.header and any(NAME.rank(cell) is not None for cell in sheet.header.cells) else None


def _syntax(registry: Registry) -> StatLineSyntax:
    return next(form.bestiary for form in column_matching.forms(registry).values() if form.bestiary)


def _bestiary(registry: Registry, source: Source) -> Bestiary:
    text = source.text
    if source.suffix in _SPREADSHEETS or (source.suffix not in MARKDOWN and re.match(r'\s*(?:"|sep=)', text)):
        with suppress(Refusal):  # Plain lines that have been through a spreadsheet.
            lines = {row.line: ", ".join(filter(None, row.cells)) for row in read_rows(text)}
            text = "\n".join(lines.get(n + 1, "") for n in range(max(lines, default=0)))
    return read_bestiary(text, usable_name(source.stem, tr("Creature")), _syntax(registry))


def _hidden_by_properties(source: Source) -> bool:
    """Whether a Markdown file's front matter makes it secret. Front matter that cannot be read counts as a yes."""
    try:
        properties = front_matter.properties(front_matter.split(source.head)[0] if source.suffix in MARKDOWN else "")
    except Refusal:
        return True
    for key, value in properties.items():
        values = [str(each) for each in (value if isinstance(value, list) else [value])]
        tags = re.split("[, ]+", " ".join(values)) if key.lower() in ("tag", "tags") else ()
        if gm_words.hides_the_page(key, values) or any(map(gm_words.is_mark, tags)):
            return True
    return False


def _place(row: Row) -> str:
    return tr("Line {n} ({start})", n=row.line, start=one_line(", ".join(filter(None, row.cells))[:1000]))


def _roster_in(registry: Registry, folder: Source) -> _Roster:
    """By each one's id and name, what the list of characters in an export's folder says of them."""
    path = folder.path / _ROSTER
    with suppress(Refusal, OSError):
        if path.is_file() and column_matching.is_exported(
            sheet := column_matching.spreadsheet_of(registry, Source(path).text)
        ):
            columns = {key: sheet.column(key) for key in _WRITING}
            return {
                identity: {key: rows.unguarded(row.cell(n)) for key, n in columns.items()}
                for identity, row in zip(rows.identities(sheet), sheet.rows, strict=True)
            }
    return {}


def _roster_beside(registry: Registry, source: Source) -> _Roster:
    return _roster_in(registry, Source(source.path.parent))


def _files_in(folder: Source) -> Sequence[Source]:
    return [Source(path) for each in _EXPORTED for path in sorted(folder.path.glob(each)) if not path.is_symlink()]


def _is_an_export(registry: Registry, folder: Source) -> bool:
    """Whether a folder is our CSV export, which has a list of characters unless it has only people or factions."""
    lists = (each for each in _files_in(folder) if each.path.stem in STEMS.values())
    return bool(_roster_in(registry, folder)) or any(_exported_in_full(registry, each) for each in lists)


def _others_in(folder: Source) -> Iterator[Skipped]:
    for path in sorted(folder.path.iterdir()):
        if not any(map(path.match, (*_EXPORTED, relations.FILE))) and not path.name.startswith("."):
            yield Skipped(Source(path).name, tr("It is not of characters. The JSON export carries a whole campaign."))


def _exported_in_full(registry: Registry, source: Source) -> list[tuple[str, str]]:
    with suppress(Refusal):
        sheet = _spreadsheet(registry, source)
        if sheet and column_matching.is_exported(sheet) and not column_matching.is_roster(sheet):
            return rows.identities(sheet)
    return []


READERS = [
    Reader(
        key="characters",
        precedence=Precedence.CHARACTERS,
        keeps_hidden_secret=True,
        title=tr("Characters"),
        suffixes=(*_SPREADSHEETS, ".txt", *MARKDOWN),
        recognises=_recognises,
        read=_read,
        together=True,
    )
]
