"""The second format. Its new and changed tables stand beside this file, as `packaging/write_revision.py` wrote them."""

from collections.abc import Iterator
from pathlib import Path

from alembic import op

from orxdesk.campaign.migrations.format_2 import (
    alliances,
    battle_figures,
    dynasty_fields,
    former_names,
    former_owners,
    line_weights,
    unit_costs,
)
from orxdesk.campaign.migrations.operations import NewColumns, apply_schema
from orxdesk.campaign.rowlog import Values

revision = "2"
down_revision = "1"

NEW_COLUMNS: NewColumns = {
    "chronicle.weight": 0,
    "note.day": 0,
    "orx_orc.missed_a_scene": 0,
    "realm_domain.coast_follows_map": 0,
    "realm_link.kind": "road",
    "realm_side.peaceable": 0,
    "realm_side.weariness": 0,
    "realm_side.reason": "",
    **{f"realm_side.{name}": None for name in ("seat_id", "regent_id", "law", "founded", "fell")},
    "roll_table.cross_off": 0,
    "roll_table_row.crossed": 0,
    "torg_character.defence_skill": "",
}


def upgrade() -> None:
    apply_schema(Path(__file__).with_suffix(".sql").read_text(encoding="utf-8"), NEW_COLUMNS)
    db = op.get_bind()
    db.exec_driver_sql("INSERT INTO form_key VALUES (hex(randomblob(16)))")
    former_names.recall_former_names(db)
    unit_costs.tie_to_units(db)
    dynasty_fields.move_to_fields(db)
    line_weights.weigh_lines(db)
    former_owners.record_former_owners(db)
    alliances.move_to_treaties(db)
    battle_figures.move_to_definitions(db)
    # Fog is on unless a campaign says otherwise, and players of the first format saw the whole realm.
    # Salvage and the JSON import also run this on empty tables, and then bring the campaign's own options.
    db.exec_driver_sql("INSERT OR IGNORE INTO option SELECT 'realm.fog', 'false' FROM campaign")


def upgraded_row(table: str, row: Values) -> Iterator[tuple[str, Values]]:
    """What one row of format 1 becomes, for the rows that a page of a vault holds."""
    gained = {path.partition(".")[2]: value for path, value in NEW_COLUMNS.items() if path.startswith(f"{table}.")}
    return dynasty_fields.rows_for(table, gained | row)
