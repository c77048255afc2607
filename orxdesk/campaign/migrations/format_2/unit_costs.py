"""Each raising and upkeep is tied to its unit, so that players get none of a hidden one's."""

from collections import defaultdict

from sqlalchemy import Connection

from orxdesk.campaign.migrations.operations import rewrite_steps, steps
from orxdesk.campaign.rowlog import RowChange


def tie_to_units(db: Connection) -> None:
    """Lines and costs are matched by the unit's home, which has one army and one levy at a time."""
    mentions: dict[int, list[RowChange]] = defaultdict(list)
    payers: dict[int, int] = {}
    at_home = "id IN (SELECT entry_id FROM chronicle_mention WHERE entity_id = ?)"
    births = _births_of_units(db)
    for key, kind, home_id in db.exec_driver_sql("SELECT id, kind, home_id FROM realm_unit").all():
        # A steward's raising had no line of its own, and older lines are about the home's earlier units.
        first, born = births.get(key, (1, 0))
        newest = f"SELECT id, quarter FROM chronicle WHERE id >= ? AND text GLOB ? AND {at_home} ORDER BY id DESC"
        line, since = db.exec_driver_sql(newest, (first, f"* raises a* {kind}[.,]*", home_id)).first() or (0, born)
        lines = f"""SELECT id, length(text) FROM chronicle
            WHERE id = ? OR id >= ? AND ? = 'army' AND text GLOB 'The armies draw their upkeep*' AND {at_home}"""
        for entry_id, end in db.exec_driver_sql(lines, (line, max(line, first), kind, home_id)).all():
            mention = {"entry_id": entry_id, "entity_id": key, "start": end}
            mentions[entry_id].append(RowChange("chronicle_mention", mention, None, {"length": 0}))
            db.exec_driver_sql("INSERT OR IGNORE INTO chronicle_mention VALUES (?, ?, ?, 0)", (entry_id, key, end))
        costs = """SELECT id FROM realm_ledger WHERE domain_id = ? AND other_id IS NULL AND amount < 0
            AND (cause = 'muster' AND quarter = ? OR cause = 'upkeep' AND quarter >= ? AND ? = 'army')"""
        for posting_id in db.exec_driver_sql(costs, (home_id, since, since, kind)).scalars().all():
            payers[posting_id] = key
            db.exec_driver_sql("UPDATE realm_ledger SET other_id = ? WHERE id = ?", (key, posting_id))

    def filed(change: RowChange) -> list[RowChange]:
        if change.before is None and change.after is not None:
            if change.table == "chronicle":
                return [change, *mentions.get(change.key["id"], ())]
            if change.table == "realm_ledger" and change.key["id"] in payers:
                return [change._replace(after=change.after | {"other_id": payers[change.key["id"]]})]
        return [change]

    if mentions or payers:
        rewrite_steps(filed)


def _births_of_units(db: Connection) -> dict[int, tuple[int, int]]:
    """For each unit that history has the making of, the id and quarter of the first line that was written after."""
    births: dict[int, tuple[int, int]] = {}
    waiting: list[int] = []
    for _, changes in steps(db):
        for table, key, before, after in changes:
            if table == "realm_unit" and before is None:
                waiting.append(key["id"])
            elif table == "chronicle" and before is None and after:
                births |= dict.fromkeys(waiting, (key["id"], after["quarter"]))
                waiting.clear()
    return births | dict.fromkeys(waiting, (2**62, 2**62))
