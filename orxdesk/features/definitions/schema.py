"""One table holds every definition, so that all of them undo, travel and are checked alike."""

from sqlalchemy import Column, Table, Text

from orxdesk.campaign.schema.columns import flag, metadata, number, tables_in, words

# `owner` is the id of the game, kind or list that it belongs to. `body` is its own keys as JSON, without its children.
# `secret` is also set for what a secret could be worked out from.
definition = Table(
    "definition",
    metadata,
    Column("id", Text, primary_key=True),
    words("owner"),
    words("sort"),
    number("position"),
    flag("secret"),
    words("body"),
)

TABLES = tables_in(globals())
