"""What reaches the players."""

import base64

from orxdesk.actions.secrecy import read_as
from orxdesk.campaign import chronicle
from orxdesk.campaign.audience import ALL_PLAYERS
from orxdesk.campaign.schema.catalogue import all_tables

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


def everything_players_get(campaign, audience=ALL_PLAYERS):
    """Every row of every table, as one text."""
    with read_as(campaign, audience) as db:
        return "\n".join(
            f"{name} {tuple(row)}" for name, table in all_tables().items() for row in db.execute(table.select())
        )


def told(campaign, audience=ALL_PLAYERS):
    """The players' chronicle."""
    with read_as(campaign, audience) as db:
        return [str(entry.line.sentence) for entry in chronicle.read(db, chronicle.Filter())]
