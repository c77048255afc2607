"""The tables of relations, and of how the GM has filtered and arranged each web."""

from sqlalchemy import CheckConstraint, Index, Table

from orxdesk.campaign.schema.columns import GROUP, SEARCHED, flag, key, metadata, number, tables_in, words

relation = Table(
    "relation",
    metadata,
    key("a_id", "entity.id"),
    key("b_id", "entity.id"),
    key("position"),
    words("label"),
    flag("secret"),
    CheckConstraint("a_id != b_id", name="two_things"),
    Index(None, "b_id"),
    info={SEARCHED: "label", GROUP: "b_id"},
)

# The web of everything has the `centre_id` 0, so that is no foreign key.
web_filter = Table(
    "web_filter",
    metadata,
    key("centre_id"),
    number("steps", 1),
    *(flag(name) for name in ("relations", "family", "allegiance", "secrets")),
    words("words"),
)

web_place = Table(
    "web_place",
    metadata,
    key("entity_id", "entity.id"),
    key("centre_id"),
    number("x", None),
    number("y", None),
)

TABLES = tables_in(globals())
