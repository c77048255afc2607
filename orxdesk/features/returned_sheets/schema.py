"""The key that signs a campaign's forms, and the changes that have been accepted from them."""

from sqlalchemy import DDL, Column, Table, Text, event

from orxdesk.campaign.schema.columns import UNLOGGED, key, metadata, tables_in

# A salvaged campaign has its old key beside a new one.
form_key = Table("form_key", metadata, Column("secret", Text, primary_key=True), info=UNLOGGED)
event.listen(form_key, "after_create", DDL("INSERT INTO form_key VALUES (hex(randomblob(16)))"))  # type: ignore[no-untyped-call]

accepted = Table(
    "form_change",
    metadata,
    key("entity_id", "entity.id"),
    key("printed_at"),
    Column("digest", Text, primary_key=True),
)

TABLES = tables_in(globals())
