"""The players, what they play, and which secrets they know."""

from sqlalchemy import Index, Table

from orxdesk.campaign.schema.columns import key, metadata, tables_in, words

# `signing_key` is a random secret, by which what comes back from a player is known to be theirs.
player = Table("player", metadata, key("id", "entity.id"), words("signing_key"))

role = Table(
    "player_role", metadata, key("player_id", "player.id"), key("entity_id", "entity.id"), Index(None, "entity_id")
)

revelation = Table(
    "player_revelation",
    metadata,
    key("player_id", "player.id"),
    key("entity_id", "entity.id"),
    Index(None, "entity_id"),
)

# Who knew of a secret thing when it was deleted. They keep their lines of the chronicle about it.
buried_knowledge = Table("player_buried_secret", metadata, key("player_id", "player.id"), key("buried_id"))

# The deleted things for whose sake a line is marked secret. A line that is secret in its own right has no row here.
buried_mention = Table(
    "buried_mention", metadata, key("entry_id", "chronicle.id"), key("buried_id"), Index(None, "buried_id")
)

TABLES = tables_in(globals())
