"""Turns the tables that any reader has parsed into an import's plan."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from orxdesk.campaign import entities
from orxdesk.exchange.files.source import Source
from orxdesk.exchange.imports.plan import Choice, ImportRun, Item, Plan, Skipped
from orxdesk.exchange.imports.reader import Request
from orxdesk.exchange.limits import MOST_THINGS, at_most
from orxdesk.features.roll_tables import storage
from orxdesk.features.roll_tables.rules.checking import range_flaws
from orxdesk.features.roll_tables.rules.gm_only import with_secrets_marked
from orxdesk.features.roll_tables.rules.table import RollTable, checked, even_die, totals
from orxdesk.rules.markup.gm_words import is_gm_heading
from orxdesk.rules.markup.plain_secrets import with_gm_words_secret
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.text import counted, listed, name_key, one_line, tr
from orxdesk.values import replace

ROLL_APART = tr("Roll for each column by itself.")
"""The line above an exported table by which an import knows that it is rolled so."""
_REFERENCE = re.compile(r"\[\[([^\[\]]*#[^\[\]]*)\]\]")


class FoundTable(Struct, frozen=True):
    """A roll table as a file gave it, with what stood around it there."""

    table: RollTable
    notes: str = ""
    context: str = ""
    """What tells it from others of its name, such as the heading above its own."""
    die_is_guessed: bool = False
    secret: bool = False
    tags: Sequence[str] = ()
    blocks: Sequence[str] = ()
    """How Obsidian's links reach it, such as `Note#^id` and `Note#Heading`."""


def table_name(*candidates: str) -> str:
    """The first candidate that is not blank, cut short enough to take a suffix."""
    return next(filter(None, map(one_line, candidates)), tr("Table"))[: LONGEST_NAME - 20]


def layout_choice(request: Request) -> Choice:
    options = {"across": tr("Runs across the page"), "down": tr("Runs down the page")}
    return request.choice("layout", tr("A table with ranges on top"), options)


def plan_of(
    request: Request,
    found: Sequence[FoundTable],
    skipped: Sequence[Skipped] = (),
    remarks: Sequence[str] = (),
    choices: Sequence[Choice] = (),
) -> Plan:
    """The plan for these tables, with secrets marked, guessed dice offered, and names and references resolved."""
    at_most(MOST_THINGS, len(found), tr("tables"))
    remarks, choices = list(remarks), list(choices)
    if (marked := [_with_secrets(each, request.source) for each in found]) != list(found):
        options = {"secret": tr("Stay secret"), "public": tr("Are ordinary words")}
        choices.append(request.choice("marks", tr("Parts marked for the GM"), options))
        found = marked if choices[-1].value == "secret" else found
    if unsure := [each for each in found if _even_die(each) != each.table.die]:
        options = {"rows": tr("As its ranges suggest"), "even": tr("Makes each total as likely")}
        choices.append(request.choice("die", tr("A die that is not named"), options))
        if choices[-1].value == "even":
            found = [replace(each, table=replace(each.table, die=_even_die(each))) for each in found]
        else:
            said = "{name} names no die. Its ranges suggest {die}."
            remarks += [tr(said, name=each.table.name, die=each.table.die) for each in unsure]
    found = _with_blocks_named(_told_apart(found))
    # What its references lead to may come in another file, so only its ranges are looked at.
    remarks += [f"{each.table.name}: {flaw.text}" for each in found for flaw in range_flaws(each.table)]
    return Plan(items=list(map(_item, found)), make=_make, skipped=skipped, remarks=remarks, choices=choices)


def _with_secrets(found: FoundTable, source: Source) -> FoundTable:
    """A whole table is the GM's if its name, a title above it or its file's name says so."""
    titles = (source.stem, found.table.name, found.context, *found.notes.split("\n\n")[:5])
    is_secret = source.has_hidden_cells or any(
        is_gm_heading(title) for title in titles if "\n" not in title and ":" not in title[:-1]
    )
    table = checked(with_secrets_marked(found.table))
    return replace(found, table=table, notes=with_gm_words_secret(found.notes), secret=found.secret or is_secret)


def _even_die(found: FoundTable) -> str:
    """One plain die in place of a guess such as 2d6 or 2dF."""
    table = found.table
    odds = (totals(table.die) or {}) if found.die_is_guessed else {}
    return even_die(min(odds), max(odds)) if len(set(odds.values())) > 1 else table.die


def _with_blocks_named(found: Sequence[FoundTable]) -> list[FoundTable]:
    """References to a note's block, such as `[[Note#^id]]`, by the name of the table that the block has become."""
    names = {name_key(block): each.table.name for each in reversed(found) for block in each.blocks}

    def named(reference: re.Match[str], page: str) -> str:
        note, _, rest = reference[1].partition("#")
        place, mark, column = rest.partition("#")
        name = names.get(name_key(f"{note or page}#{place}"))
        return f"[[{name}{mark}{column}]]" if name else reference[0]

    def relinked(each: FoundTable) -> FoundTable:
        page = each.blocks[0].partition("#")[0] if each.blocks else ""
        follow = partial(_REFERENCE.sub, partial(named, page=page))
        rows = tuple(replace(row, cells=tuple(map(follow, row.cells))) for row in each.table.rows)
        return replace(each, table=replace(each.table, rows=rows))

    return list(map(relinked, found)) if names else list(found)


def _item(found: FoundTable) -> Item:
    table = found.table
    return Item(
        tr("Roll table"),
        table.name,
        _detail(table),
        found,
        entity_kind=storage.KIND,
        secret=found.secret,
        rows=table_rows(table),
        text=found.notes,
    )


def _make(run: ImportRun) -> None:
    db = run.context.db
    for each in run.each():
        blocks = [storage.block_line(block) for block in each.blocks if "#^" in block]
        notes = "\n\n".join(filter(None, (each.notes, *blocks)))
        entity = storage.create(db, each.table, notes=notes, secret=each.secret)
        if each.tags:
            entities.set_tags(db, entity.id, each.tags)


def _detail(table: RollTable) -> str:
    columns = [listed(filter(None, table.columns))] if table.columns[1:] and any(table.columns) else []
    return " · ".join([table.die, counted(len(table.rows), "{n} row", "{n} rows"), *columns])


def _told_apart(found: Sequence[FoundTable]) -> list[FoundTable]:
    namesakes, given, renamed = Counter(name_key(each.table.name) for each in found), Counter[str](), []
    for each in found:
        name = each.table.name
        if namesakes[name_key(name)] > 1 and each.context:
            name = table_name(f"{name} ({each.context})")
        given[name_key(name)] += 1
        if (nth := given[name_key(name)]) > 1:
            name = f"{name} ({nth})"
        renamed.append(replace(each, table=replace(each.table, name=name)))
    return renamed


def table_rows(table: RollTable) -> list[Sequence[str]]:
    """A roll table as an item's `rows`."""
    return [(table.die, *table.columns), *((str(row.range), *row.cells) for row in table.rows)]
