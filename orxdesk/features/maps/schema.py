"""Keyed maps, their fog and their pins. Places are in the picture's pixels; a grid and a scale are in thousandths."""

from sqlalchemy import Column, ForeignKey, Integer, Table, Text

from orxdesk.campaign.schema.columns import LINKS_TO, choice, flag, key, metadata, number, tables_in, words
from orxdesk.features.maps.rules.model import GridShape, Shape

keyed_map = Table(
    "keyed_map",
    metadata,
    key("id", "entity.id"),
    Column("picture", Text, ForeignKey("picture.hash"), nullable=False),
    number("width", 1),
    number("height", 1),
    choice("grid", GridShape),
    number("grid_cell", 1),
    number("grid_x", None),
    number("grid_y", None),
    number("scale_pixels", 1, optional=True),
    number("scale_length", 1, optional=True),
    words("scale_unit"),
    number("party_x", optional=True),
    number("party_y", optional=True),
)

fog = Table(
    "keyed_map_fog",
    metadata,
    key("map_id", "keyed_map.id"),
    key("position"),
    flag("reveals"),
    choice("shape", Shape),
    number("radius"),
    words("points"),
)

pin = Table(
    "keyed_map_pin",
    metadata,
    key("map_id", "keyed_map.id"),
    key("number"),
    number("x"),
    number("y"),
    Column("target_id", Integer, ForeignKey("entity.id", ondelete="CASCADE"), nullable=False, index=True),
    info={LINKS_TO: "target_id"},
)

TABLES = tables_in(globals())
