"""Roll tables. An empty cell has no row here."""

from sqlalchemy import CheckConstraint, Table

from orxdesk.campaign.schema.columns import LINKS_IN, flag, key, metadata, number, tables_in, words

roll_table = Table("roll_table", metadata, key("id", "entity.id"), words("die"), flag("apart"), flag("cross_off"))

column = Table("roll_table_column", metadata, key("table_id", "roll_table.id"), key("position"), words("title"))

row = Table(
    "roll_table_row",
    metadata,
    key("table_id", "roll_table.id"),
    key("position"),
    number("low", None),
    number("high", None),
    flag("crossed"),
    CheckConstraint("low <= high", name="in_order"),
)

cell = Table(
    "roll_table_cell",
    metadata,
    key("table_id", "roll_table.id"),
    key("row_position"),
    key("column_position"),
    words("text"),
    info={LINKS_IN: "text"},
)

TABLES = tables_in(globals())
