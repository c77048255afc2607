"""The library's table."""

from sqlalchemy import Column, Integer, Table

from orxdesk.campaign.schema.columns import choice, metadata, tables_in, words

SHELVES = ("item", "foe", "template")

# An item's body is its line. A character's is its rows, in JSON. No entry is an entity, so none ages or plays.
entry = Table(
    "library_entry",
    metadata,
    Column("id", Integer, primary_key=True),
    choice("shelf", SHELVES),
    words("name"),
    words("kind"),
    words("line"),
    words("body"),
)

TABLES = tables_in(globals())
