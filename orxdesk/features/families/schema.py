"""What is kept of any character's life. A character has rows here only once there is something to keep."""

from sqlalchemy import CheckConstraint, Column, ForeignKey, Index, Integer, Table, Text

from orxdesk.campaign.schema.columns import PAIR, flag, key, metadata, number, reference, tables_in, words

life = Table(
    "life",
    metadata,
    key("id", "entity.id"),
    *(number(name, optional=True) for name in ("age", "onset", "died")),
    reference("heir_id", "entity.id"),
)

illness = Table(
    "life_illness",
    metadata,
    key("character_id", "entity.id"),
    Column("score", Text, primary_key=True),
    number("points", 1),
)

affliction = Table(
    "life_affliction",
    metadata,
    key("character_id", "entity.id"),
    key("winter"),
    key("position"),
    number("quarter"),
    number("age", optional=True),
    words("score"),
    words("condition"),
    number("points"),
    *(flag(name) for name in ("serious", "halved", "fatal")),
    Index(None, "quarter"),
)

parentage = Table(
    "life_parentage",
    metadata,
    key("parent_id", "entity.id"),
    key("child_id", "entity.id"),
    CheckConstraint("parent_id != child_id", name="two_people"),
    Index(None, "child_id"),
)

marriage = Table(
    "life_marriage",
    metadata,
    key("a_id", "entity.id"),
    key("b_id", "entity.id"),
    CheckConstraint("a_id < b_id", name="ordered"),
    Index(None, "b_id"),
    info={PAIR: ("a_id", "b_id")},
)

reign = Table(
    "life_reign",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("seat_id", Integer, ForeignKey("entity.id", ondelete="CASCADE"), nullable=False, index=True),
    reference("ruler_id", "entity.id"),
    words("deleted_name"),
    number("began"),
    number("ended", optional=True),
    flag("died"),
    flag("awaits_heir"),
)

TABLES = tables_in(globals())
