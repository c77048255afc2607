"""Roll tables for Foundry VTT's Import Data, one to a file.

A row has the numeric `type` and the `text` of versions 9 to 11, which 12 and 13 migrate as they read it.
"""

import hashlib
import html
import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from sqlalchemy import Connection

from orxdesk.actions.registry import Registry
from orxdesk.actions.secrecy import secret_names
from orxdesk.campaign import entities
from orxdesk.campaign.secrecy.player_view import audience_of
from orxdesk.exchange.export.destination import File
from orxdesk.exchange.export.file_names import Stems
from orxdesk.exchange.export.format import Format
from orxdesk.features.roll_tables import storage
from orxdesk.features.roll_tables.actions.lookup import table_lookup
from orxdesk.features.roll_tables.rules.ranges import OPEN, Range
from orxdesk.features.roll_tables.rules.results import Reference, pieces, references
from orxdesk.features.roll_tables.rules.rolling import TableLookup, resolve
from orxdesk.features.roll_tables.rules.table import RollTable, Row, totals
from orxdesk.progress import Progress, paced
from orxdesk.rules.dice import notation
from orxdesk.rules.dice.expression import Dice, Expression, Operation
from orxdesk.rules.dice.faces import die_name
from orxdesk.rules.markup.links import find_links
from orxdesk.rules.markup.redaction import hidden_spans
from orxdesk.rules.markup.secret_names import SecretNames
from orxdesk.rules.markup.secrets import secret_spans, unmarked, without_let_through, without_secrets
from orxdesk.rules.markup.spans import merged
from orxdesk.text import tr
from orxdesk.values import replace


def files(db: Connection, progress: Progress) -> Iterator[File]:
    """A file for each table, each built-in table that one refers to, and each column that is rolled alone."""
    tables, stems, lookup = storage.load_all(db), Stems(), table_lookup(db)
    names = secret_names(db) if audience_of(db).is_gm else SecretNames()
    own = entities.of_kinds(db, [storage.KIND])
    notes, secret = {entity.id: entity.notes for entity in own}, {entity.id for entity in own if entity.secret}
    wanted: defaultdict[tuple[int, str], set[int | None]] = defaultdict(set)
    for table in tables:  # It grows as built-in ones are met.
        cells = (cell for row in table.rows for cell in row.cells)
        for other, column in filter(None, (resolve(each, lookup) for cell in cells for each in references(cell))):
            if not other.id and (0, other.name) not in wanted:
                tables.append(other)
            wanted[other.id, other.name].add(column)
    for table in paced(tables, progress):
        several = range(len(table.columns)) if table.columns[1:] else ()
        columns = [_column(table, n) for n in several if table.apart or n in wanted[table.id, table.name]]
        for each in (table, *columns):
            document = _document(each, notes.get(table.id, ""), lookup, names)
            if table.id in secret:
                document |= {"ownership": {"default": 0}, "flags": {"orxdesk": {"secret": True}}}
            yield f"{stems.take(each.name)}.json", json.dumps(document, indent=2, ensure_ascii=False).encode()


def _is_own(registry: Registry, path: Path) -> bool:
    """Whether this export wrote a file, going by the id of its first row."""
    try:
        document = json.loads(path.read_bytes()) if path.suffix == ".json" else {}
        return bool(document["results"][0]["_id"] == _row_id(document["name"], 0))
    except (ValueError, LookupError, TypeError, RecursionError):
        return False


def formula(expression: Expression) -> str:
    """The dice in Foundry's notation."""
    match expression:
        case Operation(sign, left, right):
            first = _operand(left) if sign == "*" else formula(left)
            return f"{first} {sign} {_operand(right)}"
        case Dice(count, sides, _, keep, lowest, digits) if digits > 1:
            places = (f"1d{sides} * {10**n}" for n in range(digits - 1, 0, -1))
            throws = [" + ".join([*places, f"1d{sides}"])] * count
            return " + ".join(throws) if keep == count else f"{{{', '.join(throws)}}}{'kl' if lowest else 'kh'}{keep}"
        case Dice(count, sides, explodes, keep, lowest):
            kept = f"{'kl' if lowest else 'kh'}{keep}" if keep < count else ""
            return f"{count}{die_name(sides)}{'x' * explodes}{kept}"
    return str(expression)


def _operand(expression: Expression) -> str:
    return f"({text})" if " " in (text := formula(expression)) or text.startswith("-") else text


def _column(table: RollTable, n: int) -> RollTable:
    if not table.columns[1:]:
        return table
    rows = tuple(replace(row, cells=(row.cells[n],)) for row in table.rows)
    return replace(table, name=f"{table.name} ({table.columns[n] or n + 1})", rows=rows, columns=("",))


def _document(table: RollTable, notes: str, lookup: TableLookup, names: SecretNames) -> dict[str, Any]:
    """Foundry shows players the name, the description and the row that is rolled, but not their secret blocks."""
    name = _public_name(table)
    notes = "\n\n".join([*(table.name[start:end] for start, end in secret_spans(table.name)), notes])
    results = [
        {
            "_id": _row_id(name, n),
            "type": 0,
            "text": " / ".join(
                _with_secret_blocks(cell, names, lambda part: _text(part, lookup)) for cell in row.cells if cell
            ),
            "weight": span.high - span.low + 1,
            "range": span,
            "drawn": row.crossed,
        }
        for n, (span, row) in enumerate(_ranges(table))
    ]
    return {
        "name": name,
        "description": _with_secret_blocks(notes, names, _paragraphs),
        "formula": formula(notation.parse(table.die)),
        "results": results,
        "replacement": not table.cross_off,
        "displayRoll": True,
    }


def _public_name(table: RollTable) -> str:
    return without_let_through(without_secrets(table.name)) or tr("Table")


def _row_id(table_name: str, n: int) -> str:
    return hashlib.sha256(f"{table_name} {n}".encode(errors="replace")).hexdigest()[:16]


def _paragraphs(text: str) -> str:
    return "".join(f"<p>{_html(paragraph.strip())}</p>" for paragraph in text.split("\n\n") if paragraph.strip())


def _with_secret_blocks(text: str, names: SecretNames, as_html: Callable[[str], str]) -> str:
    """HTML in which all that players may not read is in a secret block. A link that holds any of it goes in whole."""
    hidden = hidden_spans(text, names)
    links = (
        span for span, _ in find_links(text) if any(span.start < end and start < span.end for start, end in hidden)
    )
    parts, done = [], 0
    for start, end in merged([*hidden, *links]):
        block_id = _row_id(text, start)
        inside = as_html(without_let_through(unmarked(text[start:end])))
        parts += [as_html(without_let_through(text[done:start])), f'<section class="secret" id="secret-{block_id}">']
        parts += [inside, "</section>"]
        done = end
    return "".join([*parts, as_html(without_let_through(text[done:]))])


def _ranges(table: RollTable) -> Iterator[tuple[Range, Row]]:
    """The rows' ranges, closed and without overlaps, since Foundry draws every row that holds the total."""
    possible = list(totals(table.die) or (-OPEN, OPEN))
    taken: list[Range] = []
    highest = -OPEN - 1
    for row in table.rows:
        low = min(possible[0], row.high) if row.low == -OPEN else row.low
        free = [Range(low, max(possible[-1], low) if row.high == OPEN else row.high)]
        for other in taken if low <= highest else ():
            sides = [
                (Range(s.low, min(s.high, other.low - 1)), Range(max(s.low, other.high + 1), s.high)) for s in free
            ]
            free = [span for pair in sides for span in pair if span.low <= span.high]
        taken += free
        highest = max(highest, row.high)
        yield from ((span, row) for span in free)


def _text(cell: str, lookup: TableLookup) -> str:
    def written(piece: str | Reference | Expression) -> str:
        if isinstance(piece, str):
            return _html(piece)
        if not isinstance(piece, Reference):
            return f"[[{formula(piece)}]]"
        if (found := resolve(piece, lookup)) is None:
            return _html(piece.words)
        # By name, since Import Data keeps the id of the table that it is imported over.
        name = _html(_public_name(found[0] if found[1] is None else _column(found[0], found[1])))
        return f"@RollTable[{name}]"

    return "".join(map(written, pieces(cell)))


def _html(text: str) -> str:
    return html.escape(text, quote=False).replace("\n", "<br>")


FORMATS = [
    Format(
        key="foundry",
        title=tr("Roll tables for Foundry VTT"),
        blurb=tr("A file for each table. In Foundry, right-click a table and choose Import Data."),
        files=files,
        is_own=_is_own,
        nothing=tr("This campaign has no roll tables."),
    )
]
