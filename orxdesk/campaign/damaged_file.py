"""The rows that can still be had from a damaged campaign: from its pages, then its history, then its indexes."""

import hashlib
import json
import re
import sqlite3
import tempfile
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby, zip_longest
from math import inf
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection

from orxdesk.campaign import file, history, migrations, recorded_rows, stray_journals
from orxdesk.campaign.btree import Pages, Record, Tree
from orxdesk.campaign.recorded_rows import RecordedRows, RowKey
from orxdesk.campaign.rowlog import Values, insertion
from orxdesk.campaign.schema.catalogue import all_tables, whole_metadata
from orxdesk.progress import Progress
from orxdesk.text import tr

SEQUENCE = "sqlite_sequence"
LOST_TEXT = "[…]"
_NOT_IN_HISTORY = ("campaign", "picture", "step", SEQUENCE)
_MOST_PAGES_ASTRAY = 8
_TYPES = {"TEXT": str, "BLOB": bytes, "INTEGER": int, "BOOLEAN": int}


class _Shape(NamedTuple):
    """The columns, keys and indexes of a table in one format."""

    name: str
    sql: str
    types: dict[str, type]
    required: set[str]
    key: list[str]
    indexes: dict[str, list[str]]
    parents: dict[str, tuple[str, str]]

    @property
    def rowid_column(self) -> str | None:
        return self.key[0] if len(self.key) == 1 and self.types[self.key[0]] is int else None

    def key_of(self, row: Values) -> RowKey:
        return frozenset((column, row[column]) for column in self.key or ["name"])

    def row_of(self, record: Record) -> Values | None:
        """The record's values by column, if they are of this table's number and types."""
        if len(record.values) != len(self.types):
            return None
        row = dict(zip(self.types, record.values, strict=True))
        if column := self.rowid_column:
            if row[column] is not None:
                return None
            row[column] = record.rowid
        fits = (c not in self.required if v is None else isinstance(v, self.types[c]) for c, v in row.items())
        return row if all(fits) else None


@dataclass
class Recovered:
    """What is left of a campaign, in the tables of its own format."""

    version: int
    rows: dict[str, list[Values]] = field(default_factory=dict)
    fragments: dict[str, list[Values]] = field(default_factory=dict)
    """The columns that indexes or history hold of rows that are otherwise lost."""
    incomplete: set[str] = field(default_factory=set)
    """The tables that may have lost rows or words."""
    untraced: set[str] = field(default_factory=set)
    """Those of them that may have lost a row without leaving a fragment."""
    has_newest_step: bool = False


@dataclass
class _Table:
    """One table as it is being put together."""

    shape: _Shape
    tree: Tree
    rows: dict[int, Values] = field(default_factory=dict)
    """By rowid."""
    torn: set[int] = field(default_factory=set)
    adopted: set[int] = field(default_factory=set)
    """The rowids that come from leaves which the tree no longer leads to."""
    indexed: dict[int, Values] = field(default_factory=dict)
    is_fully_indexed: bool = False

    def take(self, records: Iterable[Record]) -> None:
        for record in records:
            if (row := self.shape.row_of(record)) is None:
                self.tree.whole = False
                continue
            self.rows[record.rowid] = row
            if record.torn or (self.shape.name == "picture" and not _matches_its_hash(row)):
                self.torn.add(record.rowid)


def read(path: Path, progress: Progress = lambda share: None) -> Recovered:
    """Recover what rows it can from a damaged file and any journal beside it. Neither is changed."""
    pages = Pages(_contents(path))
    listed = _listed_objects(pages)
    version = _format_of(path, pages, listed)
    shapes = _shapes(version)
    roots = {name: root for name, (root, _) in listed.items()}
    trees = {name: pages.walk(roots[name]) for name in shapes if name in roots}
    for name, (root, sql) in listed.items():
        if name not in shapes and sql.startswith("CREATE TABLE"):
            pages.walk(root)  # Or the leaves of a table that somebody added would be taken for lost ones of ours.
    for name, root in _lost_roots(pages, version, roots).items():
        if name in shapes and name not in trees and pages.is_unreached_table(root):
            trees[name] = _walk_if_it_fits(pages, root, shapes[name])
    tables = {}
    for done, (name, shape) in enumerate(shapes.items()):
        progress(done / len(shapes))
        tables[name] = _Table(shape, trees.get(name) or _rootless())
        tables[name].take(pages.records(tables[name].tree))
    damaged = [table for table in tables.values() if not table.tree.whole or table.torn]
    for table in damaged:
        _read_indexes(pages, table, roots)
    if any(table.tree.cut_off for table in damaged):
        for leaf in pages.unreached_leaves():
            _adopt(pages.records(leaf), tables, sure=pages.knows_free_pages)
    steps = tables["step"]
    # With its newest steps lost, history would bring back rows as they no longer were.
    remains = Recovered(
        version, has_newest_step=steps.tree.has_its_end and max(steps.rows, default=0) not in steps.torn
    )
    recorded: RecordedRows = {}
    if damaged and remains.has_newest_step:
        recorded = recorded_rows.replay(history.StoredStep(**row) for row in steps.rows.values())
    for name, table in tables.items():
        if name in all_tables() and all_tables()[name].info.get("derived"):
            continue
        if table.tree.whole and not table.torn:
            remains.rows[name] = list(table.rows.values())
        else:
            _complete(table, recorded, remains, sure=pages.knows_free_pages, from_the_start=_is_unbroken(steps))
    return remains


def _contents(path: Path) -> bytes:
    try:
        with file.LOCKS_HELD, tempfile.TemporaryDirectory() as scratch:
            if not path.is_file():
                file.check_header(path)
            if not file.journal_of(path).is_file():
                return path.read_bytes()
            as_found, rolled_back = Path(scratch, "as found"), Path(scratch, "rolled back")
            verdict = stray_journals.judge(path, as_found, rolled_back)
            if verdict is stray_journals.Verdict.DAMAGED_EITHER_WAY:
                is_own = stray_journals.could_be_own(as_found, rolled_back)
            else:
                is_own = verdict is stray_journals.Verdict.OWN
            return (rolled_back if is_own else as_found).read_bytes()
    except OSError as error:
        raise file.FileProblem(tr("{file} cannot be read: {why}.", file=path, why=error.strerror)) from error


def _listed_objects(pages: Pages) -> dict[str, tuple[int, str]]:
    """The root page and SQL of each table and index that `sqlite_master` still lists."""
    tree = pages.walk(1)
    leaves = pages.unreached_leaves() if tree.cut_off else []
    listed = {}
    for record in (record for each in (*leaves, tree) for record in pages.records(each)):
        match record.values:
            case ["table" | "index", str(name), str(), int(root), str() | None as sql]:
                listed[name] = root, sql or ""
    return listed


def _format_of(path: Path, pages: Pages, listed: dict[str, tuple[int, str]]) -> int:
    if pages.header_field(68) == file.APPLICATION_ID and 0 < (stated := pages.header_field(60)) < 1000:
        file.check_format(path, stated)
        return stated
    found = {tuple(sql.split()) for _, sql in listed.values() if sql.startswith("CREATE TABLE")}
    versions = range(file.FORMAT_VERSION, 0, -1)
    return min(versions, key=lambda n: len(found ^ {tuple(s.sql.split()) for s in _shapes(n).values()}) * bool(found))


@cache
def _shapes(version: int) -> dict[str, _Shape]:
    shapes = {}
    with migrations.empty_database(version) as db:
        for name, sql in file.query(db, "SELECT name, sql FROM sqlite_master WHERE type = 'table'"):
            if "WITHOUT ROWID" not in sql:
                shapes[name] = _shape(db, name, sql)
    return shapes


def _shape(db: Connection, name: str, sql: str) -> _Shape:
    columns = file.query(db, 'SELECT name, type, "notnull", pk FROM pragma_table_info(?)', name)
    indexes = file.query(db, "SELECT name FROM pragma_index_list(?) WHERE NOT partial", name)
    parents = file.query(db, 'SELECT "from", "table", "to" FROM pragma_foreign_key_list(?)', name)
    return _Shape(
        name,
        sql,
        {"name": str, "seq": int} if name == SEQUENCE else {c: _TYPES.get(kind, object) for c, kind, _, _ in columns},
        {column for column, _, required, _ in columns if required or name == SEQUENCE},
        [column for column, _, _, in_key in columns if in_key],
        {n: [column for (column,) in file.query(db, "SELECT name FROM pragma_index_info(?)", n)] for (n,) in indexes},
        {column: (parent, target) for column, parent, target in parents},
    )


def _lost_roots(pages: Pages, version: int, known: dict[str, int]) -> dict[str, int]:
    """Guess the root pages of tables that are no longer listed, from the fixed order in which a new file makes them."""
    usual = _usual_roots(version, known)
    order = sorted(usual.keys() & _shapes(version).keys(), key=usual.__getitem__)
    found: dict[str, int] = {}
    low = 1
    runs = [list(names) for _, names in groupby(order, known.__contains__)]
    for run, following in zip_longest(runs, runs[1:]):
        if run[0] in known:
            low = known[run[-1]]
            continue
        # The list of tables takes pages among them as it grows, so the exact numbers differ from file to file.
        high = known[following[0]] if following else usual[run[-1]] + _MOST_PAGES_ASTRAY
        between = [number for number in range(low + 1, high) if pages.is_unreached_table(number)]
        fits = len(between) == len(run) or (not following and len(between) > len(run))
        found |= dict(zip(run, between, strict=False)) if fits else {name: usual[name] for name in run}
    return found


def _usual_roots(version: int, known: dict[str, int]) -> dict[str, int]:
    """Where tables begin in a new file of the format that this one seems to have been made in."""
    if _shapes(version).keys() <= known.keys():
        return {}
    best = max(map(_new_roots, range(version, 0, -1)), key=lambda roots: len(roots.items() & known.items()))
    astray = [abs(best[name] - known[name]) for name in known if name in best and name in _shapes(version)]
    return best if 2 * sum(each < _MOST_PAGES_ASTRAY for each in astray) >= len(astray) else {}


@cache
def _new_roots(version: int) -> dict[str, int]:
    """Each table's root page in a new file. A released format has them in `N_roots.json`: its revision's may differ."""
    if (recorded := migrations.FOLDER / "versions" / f"{version}_roots.json").exists():
        return dict(json.loads(recorded.read_bytes()))
    with migrations.empty_database(0) as db:
        whole_metadata().create_all(db)
        return dict(file.query(db, "SELECT name, rootpage FROM sqlite_master"))


def _walk_if_it_fits(pages: Pages, root: int, shape: _Shape) -> Tree:
    tree = pages.walk(root)
    if all(shape.row_of(record) for record in pages.records(tree)):
        return tree
    pages.forget(tree)
    return _rootless()


def _rootless() -> Tree:
    return Tree(whole=False, cut_off=[(-inf, inf)])


def _read_indexes(pages: Pages, table: _Table, roots: dict[str, int]) -> None:
    for name in table.shape.indexes.keys() & roots.keys():
        columns, tree = table.shape.indexes[name], pages.walk(roots[name], index=True)
        for _, values, torn in pages.records(tree):
            if not torn and len(values) == len(columns) + 1 and isinstance(rowid := values[-1], int):
                known = table.indexed.setdefault(rowid, {c: rowid} if (c := table.shape.rowid_column) else {})
                known.update(zip(columns, values, strict=False))
            else:
                tree.whole = False
        table.is_fully_indexed |= tree.whole


def _adopt(records: list[Record], tables: dict[str, _Table], *, sure: bool) -> None:
    """Add an unreached leaf's rows to the table that they fit best. Unless `sure`, the leaf may be a freed page."""
    claims = []
    for table in tables.values():
        fitting = [
            record
            for record in records
            if any(low < record.rowid <= high for low, high in table.tree.cut_off) and table.shape.row_of(record)
        ]
        if 2 * len(fitting) > len(records):
            claims.append((table, [record for record in fitting if _agrees_with_indexes(table, record)]))
    if len(claims) > 1:
        claims.sort(key=lambda claim: _fit(claim[0], claim[1], tables), reverse=True)
    for table, fitting in claims[:1]:
        fresh = [record for record in fitting if record.rowid not in table.rows]
        if sure or len(fresh) == len(fitting) or table.is_fully_indexed:
            table.take(fresh)
            table.adopted.update(record.rowid for record in fresh)


def _agrees_with_indexes(table: _Table, record: Record) -> bool:
    if record.rowid not in table.indexed:
        return not table.is_fully_indexed
    return table.indexed[record.rowid].items() <= (table.shape.row_of(record) or {}).items()


def _fit(table: _Table, records: list[Record], tables: dict[str, _Table]) -> tuple[int, ...]:
    """How well rows suit a table: how many are new and lawful, are in its indexes, and point to rows that exist."""
    rows = [row for record in records if record.rowid not in table.rows and (row := table.shape.row_of(record))]
    lawful = len(rows)
    if table.shape.name != SEQUENCE:
        with closing(sqlite3.connect(":memory:")) as trial:
            trial.execute(table.shape.sql)
            statement = insertion(table.shape.name, list(table.shape.types), "INSERT OR IGNORE")
            lawful = trial.executemany(statement, [tuple(row.values()) for row in rows]).rowcount
    pointers = 0
    for column, (parent, target) in table.shape.parents.items():
        existing = {row[target] for row in tables[parent].rows.values()}
        pointers += sum(1 if row[column] in existing else -1 for row in rows if row[column] is not None)
    return lawful, sum(record.rowid in table.indexed for record in records), pointers


def _is_unbroken(steps: _Table) -> bool:
    """Whether history has steps, and none of them is lost or a seal."""
    sound = [row for rowid, row in steps.rows.items() if rowid not in steps.torn and row["kind"] != "seal"]
    return bool(sound) and len(sound) == max(steps.rows)


def _complete(table: _Table, recorded: RecordedRows, remains: Recovered, *, sure: bool, from_the_start: bool) -> None:
    """Put a damaged table's rows into `remains`, with what history and its indexes know of those that are lost."""
    shape, name = table.shape, table.shape.name
    known = dict(recorded.get(name, {}))
    rows, fragments, torn = {}, {}, False
    for rowid, found in sorted(table.rows.items()):
        row, key = found, shape.key_of(found)
        is_doubtful = rowid in table.torn or (rowid in table.adopted and not sure)
        written = known.pop(key, {})
        if is_doubtful and written is None:
            continue
        if is_doubtful and written and written.keys() == row.keys():
            row = written
        elif is_doubtful:
            torn |= rowid in table.torn
            if rowid in table.torn and "secret" not in row:
                continue
            # What is lost may have been the mark that made the rest secret.
            row = {column: _patched(value) for column, value in row.items()} | (written or {})
            row |= {"secret": 1} if "secret" in row else {}
        rows[key] = row
    for rowid, values in sorted(table.indexed.items()):
        if rowid not in table.rows and values.keys() >= {*shape.key}:
            fragments[shape.key_of(values)] = values
    for key, written in known.items():
        if written is not None:
            fragments[key] = fragments.get(key, {}) | written
    rows |= {key: values for key, values in fragments.items() if values.keys() == shape.types.keys()}
    remains.rows[name] = list(rows.values())
    remains.fragments[name] = [values for key, values in fragments.items() if key not in rows]
    if table.is_fully_indexed:
        is_traced = len(rows) + len(remains.fragments[name]) >= len(table.indexed)
    else:
        is_traced = from_the_start and name not in _NOT_IN_HISTORY and _begins_with_history(recorded)
    if not is_traced:
        remains.untraced.add(name)
    if not is_traced or torn or remains.fragments[name]:
        remains.incomplete.add(name)


def _begins_with_history(recorded: RecordedRows) -> bool:
    """Whether the first entity was made by a step. In a copy saved without history, it is older than step 1."""
    first = recorded.get("entity", {}).get(frozenset({("id", 1)}), {})
    return first is None or "kind" in first


def _patched(value: object) -> object:
    return re.sub("\ufffd*\0+\ufffd*", LOST_TEXT, value) if isinstance(value, str) else value


def _matches_its_hash(picture: Values) -> bool:
    return bool(hashlib.sha256(picture["data"]).hexdigest() == picture["hash"])
