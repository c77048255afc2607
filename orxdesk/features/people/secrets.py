"""What players get of people and factions, who have no values besides those of any thing."""

from orxdesk.campaign.secrecy.declarations import Columns
from orxdesk.features.people import schema

SECRETS = (Columns(schema.person, "id"), Columns(schema.faction, "id"))
