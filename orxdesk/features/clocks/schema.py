"""Clocks, and what they belong to."""

from sqlalchemy import CheckConstraint, Column, ForeignKey, Integer, Table

from orxdesk.campaign.schema.columns import flag, key, metadata, number, tables_in

clock = Table(
    "clock",
    metadata,
    key("id", "entity.id"),
    number("segments", 1),
    number("filled"),
    number("each_season"),
    flag("done"),
    CheckConstraint("filled <= segments", name="within_segments"),
)

# A table of its own, since a pointer that cannot be null is what hides a thing along with its secret owner.
owner = Table(
    "clock_owner",
    metadata,
    key("id", "clock.id"),
    Column("owner_id", Integer, ForeignKey("entity.id", ondelete="CASCADE"), nullable=False, index=True),
)

TABLES = tables_in(globals())
