"""The values of fields, and the state of the characters whose sheets are all fields."""

from sqlalchemy import Column, Table, Text

from orxdesk.campaign.schema.columns import GROUP, SEARCHED, flag, key, metadata, number, reference, tables_in, words
from orxdesk.features.definitions.rules.structs import LARGEST_VALUE

# `field` is a definition's id. `row` is 0, or counts a list's rows from 1: there the list's own field holds the name.
field_value = Table(
    "field_value",
    metadata,
    key("entity_id", "entity.id"),
    Column("field", Text, primary_key=True),
    key("row"),
    *(number(name, -LARGEST_VALUE, LARGEST_VALUE, optional=True) for name in ("number", "maximum")),
    Column("text", Text),
    reference("link_id", "entity.id"),
    info={SEARCHED: "text", GROUP: "field"},
)

# `killed` and `confined` are by age or by the GM's word. `dead` is also set while the kind's formula holds: it is
# stored because SQL asks who is dead, and because players may not have the fields that the formula reads. So is `out`.
own_character = Table(
    "own_character",
    metadata,
    key("id", "entity.id"),
    *(flag(name) for name in ("foe", "confined", "killed", "dead", "out")),
    words("epitaph"),
)

TABLES = tables_in(globals())
