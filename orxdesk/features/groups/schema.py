"""The roster's groups, their members and their stashes."""

from sqlalchemy import Column, ForeignKey, Integer, Table

from orxdesk.campaign.schema.columns import key, metadata, tables_in, words

group = Table("roster_group", metadata, key("id", "entity.id"))

# The key is not called `id`, or a secret group would hide its members.
member = Table(
    "roster_member",
    metadata,
    key("character_id", "entity.id"),
    Column("group_id", Integer, ForeignKey("roster_group.id", ondelete="CASCADE"), nullable=False, index=True),
)

stash = Table("roster_stash", metadata, key("group_id", "roster_group.id"), key("key"), words("text"))

TABLES = tables_in(globals())
