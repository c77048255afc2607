"""Whether a campaign has clocks, and their icon. The panels need both before any page loads."""

from sqlalchemy import Connection

from orxdesk.campaign import entities

ICON = "clock-outline"


def has_clocks(db: Connection) -> bool:
    return "clock" in entities.kinds_in_use(db)
