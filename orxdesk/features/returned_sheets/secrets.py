"""Players get nothing of what is recorded about their forms."""

from orxdesk.campaign.secrecy.declarations import RowFilter
from orxdesk.features.returned_sheets import schema

SECRETS = [RowFilter(table) for table in schema.TABLES]
