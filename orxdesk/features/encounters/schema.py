"""The encounters under way, and each character's place on its game's board."""

from sqlalchemy import Table

from orxdesk.campaign.schema.columns import flag, key, metadata, number, reference, tables_in, words

encounter = Table(
    "own_encounter",
    metadata,
    key("id", "entity.id"),
    words("game"),
    number("round", 1),
    reference("turn_id", "entity.id"),
)

# A character with no row is on the board if it is alive and no foe. `conditions` has one on each line.
combatant = Table(
    "own_combatant",
    metadata,
    key("id", "entity.id"),
    flag("present"),
    number("position"),
    number("initiative", None, optional=True),
    flag("extra"),
    words("conditions"),
)

TABLES = tables_in(globals())
