"""What players get of the tables that belong to no game: entities, their notes and links, and pictures."""

from collections.abc import Callable, Iterator
from functools import cache

from orxdesk.campaign import file
from orxdesk.campaign.schema import core, notes, players
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.campaign.secrecy import knowledge, lines, names, shown_names
from orxdesk.campaign.secrecy.declarations import ABSENT, FOES, Columns, Declaration, RowFilter, Scope, SqlFunction
from orxdesk.campaign.secrecy.quoted_lines import without_hidden_lines
from orxdesk.pictures import without_metadata
from orxdesk.rules.markup.links import find_links
from orxdesk.rules.markup.pictures import DIGITS, SCHEME
from orxdesk.rules.markup.redaction import UNNAMED, redact
from orxdesk.rules.markup.revealed import opened_for, reader_key

_PLAYERS = "(SELECT id FROM main.player)"
"""SQL for the ids of the players. What the GM writes of one is the GM's alone."""


def _readers(scope: Scope) -> list[str]:
    """The players whom the mark of a secret paragraph must name for this audience to get it."""
    named = dict(file.query(scope.db, "SELECT id, name FROM main.entity JOIN main.player USING (id)"))
    return [reader_key(named[key]) for key in knowledge.members(scope.audience, named)]


def _notes(scope: Scope, source_id: int, text: str) -> str:
    if source_id in scope.foes:
        return ""
    text = without_hidden_lines(scope, opened_for(text, scope.once(_readers)))
    if "[[" not in text:
        return scope.redact(text)
    return redact(text, scope.names, names.link_judge(scope.db, source_id, scope.hidden))


def _shown_links(scope: Scope) -> Callable[[int], set[tuple[str, int]]]:
    @cache
    def keys(source_id: int) -> set[tuple[str, int]]:
        [(text,)] = file.query(scope.db, "SELECT notes FROM main.entity WHERE id = ?", source_id)
        return {link.key for _, link in find_links(_notes(scope, source_id, text))}

    return keys


def _is_shown_link(scope: Scope, source_id: int, name: str, pin: int) -> bool:
    return (name, pin) in scope.once(_shown_links)(source_id)


def _picture_conditions() -> Iterator[str]:
    for table in all_tables().values():
        for column in (column for column in table.columns if column.references(core.picture.c.hash)):
            yield f'EXISTS (SELECT 1 FROM temp."{table.name}" WHERE "{column.name}" = picture.hash)'
    shown = f"instr(notes, '{SCHEME}' || substr(picture.hash, 1, {DIGITS}))"
    holders = f"SELECT id FROM main.entity WHERE {shown}"
    yield f"EXISTS (SELECT 1 FROM temp.entity WHERE id IN ({holders}) AND {shown})"


def picture_filter() -> RowFilter:
    """Leaves out the pictures that nothing shown uses. Call it once every feature's tables are imported."""
    return RowFilter(core.picture, f"NOT ({' OR '.join(_picture_conditions())})")


DECLARATIONS: tuple[Declaration, ...] = (
    Columns(core.campaign, "id quarter", masked={"title": f"coalesce(nullif(redact(title), ''), '{UNNAMED}')"}),
    Columns(core.option, "key value"),
    Columns(core.game, "key shown"),
    SqlFunction("without_metadata", lambda scope, data: without_metadata(data)),
    Columns(core.picture, "hash", masked={"data": "without_metadata(data)"}),
    SqlFunction("shown_notes", _notes),
    Columns(
        core.entity,
        "id kind portrait secret",
        "player",
        masked={
            "name": "shown_name(name)",
            "name_key": "shown_key(name)",
            "summary": f"CASE WHEN summary = '' OR id IN {FOES} OR id IN {_PLAYERS} THEN '' ELSE redact(summary) END",
            "notes": f"CASE WHEN notes = '' OR id IN {_PLAYERS} THEN '' ELSE shown_notes(id, notes) END",
        },
    ),
    RowFilter(core.entity, f"id IN {ABSENT}"),
    *shown_names.DECLARATIONS,
    Columns(core.entity_tag, "entity_id", "tag"),
    RowFilter(core.entity_tag, f"entity_id IN {FOES} OR entity_id IN {_PLAYERS} OR redact(tag) IN ('', '{UNNAMED}')"),
    SqlFunction("is_shown_link", _is_shown_link),
    Columns(notes.note_link, "source_id name_key pin target_id"),
    RowFilter(notes.note_link, f"source_id IN {_PLAYERS} OR NOT is_shown_link(source_id, name_key, pin)"),
    SqlFunction("viewer", lambda scope: scope.audience.player_id),
    Columns(players.player, "id", masked={"signing_key": "CASE WHEN id = viewer() THEN signing_key ELSE '' END"}),
    # A player may play a part in secret.
    Columns(players.role, "player_id entity_id"),
    RowFilter(players.role, "player_id IS NOT viewer()"),
    *map(RowFilter, (players.revelation, players.buried_knowledge, players.buried_mention)),
    *lines.DECLARATIONS,
    *map(RowFilter, (core.buried_secret, core.former_name, core.import_origin, core.step)),
    *map(RowFilter, (notes.search_entry, notes.search_word)),
)
