"""`former_name` is filled from renames in history and from chronicle lines, the only places where format 1 had them."""

from sqlalchemy import Connection

from orxdesk.campaign.migrations.operations import steps


def recall_former_names(db: Connection) -> None:
    names = db.exec_driver_sql(
        """SELECT DISTINCT entity_id, substr(text, start + 1, length)
        FROM chronicle_mention JOIN chronicle ON id = entry_id WHERE length > 0"""
    )
    found = {(key, name) for key, name in names}
    for _, changes in steps(db):
        for table, key, before, after in changes:
            if table == "entity" and before and after and "name" in before:
                found.add((key["id"], before["name"]))
    present = {(key, name) for key, name in db.exec_driver_sql("SELECT id, name FROM entity")}
    if former := sorted(found - present):
        db.exec_driver_sql("INSERT INTO former_name VALUES (?, ?)", former)
