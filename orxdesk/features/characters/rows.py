"""From a spreadsheet's rows to records, with the choice of what each column means."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from orxdesk.exchange.character_format import CharacterFormat, Record
from orxdesk.exchange.files.cells import plain_words
from orxdesk.exchange.files.spreadsheet import Row, Spreadsheet, heading_key
from orxdesk.exchange.imports.plan import Choice
from orxdesk.exchange.imports.reader import Request
from orxdesk.features.characters import column_matching, people, secret_cells
from orxdesk.features.characters.column_matching import GM_NOTES, ID, LINE, NAME, NOTES, NOTHING, PUBLIC, SECRET
from orxdesk.refusal import Refusal
from orxdesk.text import listed, one_line, tr

_GUARDED_FORMULA = re.compile(r"""(^|[;\n])'(?=(?:[^\S\n]|["'\u200b\ufeff])*[-=+@－＝＋＠])""")
_AS_TYPED = (NAME.key, SECRET.key, PUBLIC.key, GM_NOTES.key, "tags")
_FREE_TEXT = (NOTES.key, "summary", "tags")
_NEVER_SHOWN = (GM_NOTES.key, SECRET.key, PUBLIC.key, NOTHING.key)


class Columns:
    """What the columns of a spreadsheet mean, as they are guessed or as the GM has chosen."""

    def __init__(self, request: Request, form: CharacterFormat, sheet: Spreadsheet) -> None:
        self._form, self._headings, self._exported = (
            form,
            column_matching.headings(sheet),
            column_matching.is_exported(sheet),
        )
        options = {field.key: field.label for field in column_matching.fields_of(form)}
        guessed, self.choices = column_matching.guess_for(form, sheet).columns, list[Choice]()
        self._hidden_lines, hidden = request.source.hidden_lines, request.source.hidden_columns
        # A sheet with a character to each column has been turned, and all its rows have the header's line.
        is_turned = (
            bool(sheet.header and sheet.rows) and len({row.line for row in (sheet.header, *sheet.rows) if row}) == 1
        )
        for n, heading in enumerate(self._headings):
            if n in hidden and guessed[n] in _FREE_TEXT and not is_turned:
                guessed[n] = GM_NOTES.key
            example = next((row.cell(n) for row in sheet.rows[:5] if len(row.cells) > max(1, n)), "")
            label = tr("Column {n}: {heading}", n=n + 1, heading=heading[:40] or one_line(example[:30]))
            self.choices.append(request.choice(f"column{n + 1}", label, options, guessed[n]))
        self._keys = [choice.value for choice in self.choices]
        shown = any(key not in _NEVER_SHOWN for n, key in enumerate(guessed) if n in hidden)
        self.hide_everyone = shown or (is_turned and request.source.has_hidden_cells)
        """Whether hidden cells hold what a character cannot have in secret, such as a name or a score."""
        self._id = sheet.column(ID)

    def remarks(self) -> Iterator[str]:
        if {NAME.key, LINE}.isdisjoint(self._keys):
            yield tr("No column is matched to Name.")
        for field in column_matching.fields_of(self._form):
            if not field.many and self._keys.count(field.key) > 1:
                yield tr("Several columns are matched to {field}. The first that is filled counts.", field=field.label)
        if self._exported:
            return
        said = {
            SECRET.key: tr("A mark under {columns} makes its row secret."),
            PUBLIC.key: tr("A row is secret unless it has a yes under {columns}."),
            GM_NOTES.key: tr("Kept as secret notes: {columns}."),
            NOTHING.key: tr("Left out: {columns}."),
        }
        for wanted, sentence in said.items():
            labels = [self._label(n) for n, key in enumerate(self._keys) if key == wanted]
            yield from [sentence.format(columns=listed(labels))] * bool(labels)

    def record(self, row: Row, besides: Mapping[str, str]) -> Record:
        """The row's cells by field. `besides` are cells from another file, for fields that have no column here."""
        texts, keys = list(map(unguarded, row.cells)), self._keys
        if len(texts) > len(keys):
            if keys[-1] != LINE:
                raise Refusal(tr("It has more cells than the header. Put a cell that has a comma in quotation marks."))
            texts[len(keys) - 1 :] = [", ".join(texts[len(keys) - 1 :])]
        cells = defaultdict(list, {key: [(key, text)] for key, text in besides.items() if key not in keys})
        for n, key in enumerate(keys):
            text = texts[n] if n < len(texts) else ""
            if not (self._exported or key in _AS_TYPED or secret_cells.is_mark(text)):
                text = secret_cells.with_secrets_marked(text)
            text = plain_words(text) if key == NAME.key and not self._exported else text
            if key != NOTHING.key:
                cells[key].append((self._headings[n] if key in (NOTES.key, GM_NOTES.key) else self._label(n), text))
        cells[ID].append((ID, row.cell(self._id) if self._exported else ""))
        if row.line in self._hidden_lines:
            cells[SECRET.key].append((SECRET.label, "yes"))
        return Record(cells)

    def _label(self, column: int) -> str:
        return self._headings[column] or tr("Column {n}", n=column + 1)


def unguarded(cell: str) -> str:
    """Without the apostrophes by which our export keeps text from running as a formula."""
    return _GUARDED_FORMULA.sub(r"\1", cell)


def as_person(record: Record, form: CharacterFormat) -> Record:
    """The record of a row that has no figures, with the game's own cells among its notes, or its secret notes."""
    kept = {field.key for field in column_matching.fields_of(people.FORM)}
    own = {field.key: field for field in column_matching.fields_of(form) if field.key not in kept}
    cells = {key: each for key, each in record.cells.items() if key not in own}
    for notes, secret in ((NOTES.key, False), (GM_NOTES.key, True)):
        moved = [
            cell for key, each in record.cells.items() if key in own and own[key].secret == secret for cell in each
        ]
        cells[notes] = [*moved, *cells.get(notes, ())]
    return Record(cells)


def identities(sheet: Spreadsheet) -> list[tuple[str, str]]:
    """The id and the name of each row, by which the files of our export speak of one character."""
    key, name = sheet.column(ID), sheet.column(NAME.key)
    return [(row.cell(key), heading_key(row.cell(name))) for row in sheet.rows]
