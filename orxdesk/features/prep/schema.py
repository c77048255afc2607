"""Prepared adventures, and how far each recap reaches."""

from sqlalchemy import Column, ForeignKey, Integer, Table, Text

from orxdesk.campaign.schema.columns import RANK, flag, key, metadata, number, reference, tables_in, words

night = Table(
    "night",
    metadata,
    key("id", "entity.id"),
    words("game"),
    number("rank", None),
    number("since", optional=True),
    info={RANK: "rank"},
)

scene = Table(
    "night_scene",
    metadata,
    key("id", "entity.id"),
    Column("night_id", Integer, ForeignKey("night.id", ondelete="CASCADE"), nullable=False, index=True),
    number("position"),
    words("stakes"),
    flag("played"),
    reference("played_as_id", "entity.id"),
)

obstacle = Table(
    "night_obstacle",
    metadata,
    key("scene_id", "night_scene.id"),
    key("position"),
    words("what"),
    words("dice"),
    words("stakes"),
)

member = Table(
    "night_member",
    metadata,
    key("scene_id", "night_scene.id"),
    key("entity_id", "entity.id"),
    number("position"),
    words("count"),
)

setting = Table(
    "night_setting", metadata, key("scene_id", "night_scene.id"), Column("key", Text, primary_key=True), words("value")
)

recap = Table("night_recap", metadata, key("note_id", "entity.id"), number("through"))

TABLES = tables_in(globals())
