"""Each row's chance, and what is amiss in a table: gaps, overlaps, endless loops and references to nothing."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction

from msgspec import Struct

from orxdesk.features.roll_tables.rules.ranges import Range
from orxdesk.features.roll_tables.rules.results import Reference, references
from orxdesk.features.roll_tables.rules.rolling import TableLookup, resolve
from orxdesk.features.roll_tables.rules.table import RollTable, totals
from orxdesk.text import first_few, listed, tr

_MOST_LISTED = 6

_Call = tuple[str, int | None]
"""A roll on a table of this name, or on one column of it."""


class Flaw(Struct, frozen=True):
    text: str
    rows: tuple[int, ...] = ()
    """The indices of the rows to mark."""
    in_ranges: bool = False
    """Numbering the rows afresh would mend it."""


def chances(table: RollTable) -> list[Fraction] | None:
    """Each row's chance, or None if the die has too many outcomes to work out. Crossed rows leave theirs to others."""
    if (odds := totals(table.die)) is None:
        return None
    result = [Fraction(0)] * len(table.rows)
    for total, rows in _claims(table, list(odds)).items():
        if rows:
            result[rows[0]] += odds[total]
    left = 1 - sum(result[n] for n in table.crossed)
    return [
        Fraction(0) if row.crossed or not left else chance / left
        for row, chance in zip(table.rows, result, strict=True)
    ]


def gaps(table: RollTable) -> list[int]:
    """The totals that no row has."""
    return [total for total, rows in _claims(table, list(totals(table.die) or ())).items() if not rows]


def flaws(
    table: RollTable, lookup: TableLookup, is_link: Callable[[Reference], bool] = lambda reference: False
) -> list[Flaw]:
    """All that is wrong with a table. `is_link` says which references lead to something other than a table."""
    return [*range_flaws(table), *_missing_tables(table, lookup, is_link), *_endless_loops(table, lookup)]


def _claims(table: RollTable, faces: list[int]) -> dict[int, list[int]]:
    """For each total, the first two rows that have it."""
    claims: dict[int, list[int]] = {face: [] for face in faces}
    open_faces = list(faces)
    for n, row in enumerate(table.rows):
        start, end = bisect_left(open_faces, row.low), bisect_right(open_faces, row.high)
        for face in open_faces[start:end]:
            claims[face].append(n)
        open_faces[start:end] = [face for face in open_faces[start:end] if len(claims[face]) < 2]
    return claims


def range_flaws(table: RollTable) -> Iterator[Flaw]:
    if not (faces := list(totals(table.die) or ())):
        return
    claims = _claims(table, faces)
    if free := gaps(table):
        yield Flaw(tr("Gap: no row has {totals}.", totals=_spans(faces, set(free))), in_ranges=True)
    if twice := {face for face, rows in claims.items() if len(rows) > 1}:
        text = tr("Overlap: more than one row has {totals}. The first of them counts.", totals=_spans(faces, twice))
        yield Flaw(text, tuple(sorted({n for face in twice for n in claims[face]})), in_ranges=True)
    if beyond := [
        n for n, row in enumerate(table.rows) if bisect_left(faces, row.low) == bisect_right(faces, row.high)
    ]:
        spans = _some(str(table.rows[n].range) for n in beyond)
        yield Flaw(tr("Out of reach: {die} never rolls {totals}.", die=table.die, totals=spans), tuple(beyond), True)


def _spans(faces: Sequence[int], chosen: set[int]) -> str:
    spans: list[Range] = []
    for n, face in enumerate(faces):
        if face in chosen:
            spans.append(Range(spans.pop().low if n and faces[n - 1] in chosen else face, face))
    return _some(map(str, spans))


def _some(texts: Iterable[str]) -> str:
    return listed(first_few(list(dict.fromkeys(texts)), _MOST_LISTED, "more"))


def _missing_tables(table: RollTable, lookup: TableLookup, is_link: Callable[[Reference], bool]) -> Iterator[Flaw]:
    missing = [
        (n, reference)
        for n, row in enumerate(table.rows)
        for cell in row.cells
        for reference in references(cell)
        if resolve(reference, lookup) is None and not is_link(reference)
    ]
    if missing:
        names = _some(f"“{reference.target}”" for _, reference in missing)
        text = tr("No table is found for {names}, so a roll gives the plain words.", names=names)
        yield Flaw(text, tuple(dict.fromkeys(n for n, _ in missing)))


def _endless_loops(table: RollTable, lookup: TableLookup) -> Iterator[Flaw]:
    """Yield a flaw if rows lead into a loop with no way out. One such as "roll again" has a way out."""
    own, calls = _calls_from(table, lookup)
    endless = set(calls)
    while ending := {call for call in endless if any(map(endless.isdisjoint, calls[call]))}:
        endless -= ending
    if rows := tuple(n for n, row in enumerate(own) if not endless.isdisjoint(row)):
        way: list[_Call] = [(table.name, None)]
        row = own[rows[0]]
        while way[-1] not in way[:-1]:
            way.append(next(call for call in row if call in endless))
            row = calls[way[-1]][0]
        path = " → ".join(name for name, _ in way)
        yield Flaw(tr("Endless loop: {path}. No row leads out of it.", path=path), rows)


def _calls_from(table: RollTable, lookup: TableLookup) -> tuple[list[list[_Call]], dict[_Call, list[list[_Call]]]]:
    """What each of its rows calls for, and the same for every roll that they can lead to."""
    waiting: dict[_Call, RollTable] = {}

    def by_row(source: RollTable, column: int | None) -> list[list[_Call]]:
        rows = []
        for row in source.rows:
            cells = row.cells if column is None else [row.cells[column]]
            found = filter(None, (resolve(each, lookup) for cell in cells for each in references(cell)))
            called = {(other.name, n): other for other, n in found}
            waiting.update(called)
            rows.append(list(called))
        return rows or [[]]

    own, calls = by_row(table, None), dict[_Call, list[list[_Call]]]()
    while waiting:
        call, other = waiting.popitem()
        if call not in calls:
            calls[call] = by_row(other, call[1])
    return own, calls
