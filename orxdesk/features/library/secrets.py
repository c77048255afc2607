"""Players get nothing of the library."""

from orxdesk.campaign.secrecy.declarations import RowFilter
from orxdesk.features.library import schema

SECRETS = (RowFilter(schema.entry),)
