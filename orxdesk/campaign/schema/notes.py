"""The journal's tables. A note's text is its entity's `notes`."""

from sqlalchemy import Column, Index, Table, Text

from orxdesk.campaign.schema.columns import DERIVED, flag, key, metadata, number, reference, tables_in, words

note = Table(
    "note",
    metadata,
    key("id", "entity.id"),
    words("folder"),
    number("quarter", optional=True),
    flag("done"),
    number("day"),
    Index(None, "quarter"),
)

note_link = Table(
    "note_link",
    metadata,
    key("source_id", "entity.id"),
    Column("name_key", Text, primary_key=True),
    key("pin"),
    reference("target_id", "entity.id"),
    Index(None, "name_key"),
)

search_entry = Table(
    "search_entry",
    metadata,
    key("entity_id", "entity.id"),
    words("name_terms"),
    words("label_terms"),
    words("text_terms"),
    Index(None, "name_terms", "label_terms"),
    info=DERIVED,
)

search_word = Table(
    "search_word",
    metadata,
    Column("word", Text, primary_key=True),
    key("block"),
    words("members"),
    sqlite_with_rowid=False,
    info=DERIVED,
)

TABLES = tables_in(globals())
