"""Verifying a campaign without changing it."""

from collections.abc import Iterator

from sqlalchemy import Connection, select

from orxdesk.actions.games import GAMES, KINDS, OPTIONS
from orxdesk.campaign import entities, history, settings
from orxdesk.campaign.campaign import Campaign
from orxdesk.text import tr


def faults(campaign: Campaign) -> list[str]:
    """A sentence for each thing that is wrong."""
    with campaign.read() as db:
        # The games can only be loaded from a file that is sound as a database.
        return list(_file_faults(db)) or [fault for game in GAMES for fault in game.faults(db)]


def _file_faults(db: Connection) -> Iterator[str]:
    yield from (verdict for verdict in db.exec_driver_sql("PRAGMA integrity_check").scalars() if verdict != "ok")
    for table, _, parent, _ in db.exec_driver_sql("PRAGMA foreign_key_check"):
        yield tr("A row of “{table}” points to a row of “{parent}” that is not there.", table=table, parent=parent)
    for unknown in entities.kinds_in_use(db) - KINDS.keys():
        yield tr("There are things of the unknown kind “{kind}”.", kind=unknown)
    for kind in KINDS.values():
        if kind.table is not None:
            for entity_id in entities.names(db, kind.key).keys() ^ set(db.scalars(select(kind.table.c.id))):
                yield tr("{kind} {id} has a name but no values, or values but no name.", kind=kind.title, id=entity_id)
    for key, option in OPTIONS.items():
        try:
            lawful = option.accepts(settings.options(db, [option])[key])
        except ValueError:
            lawful = False
        if not lawful:
            yield tr("The house rule {key} has a value that it cannot have.", key=key)
    for step_id in history.damaged_steps(db):
        yield tr("The record of step {id} is damaged, so Undo cannot go past it.", id=step_id)
