"""Players get nothing of prepared adventures. They get the Scene that one becomes on the board."""

from orxdesk.campaign.secrecy.declarations import Declaration, RowFilter
from orxdesk.features.prep import schema as t

SECRETS: tuple[Declaration, ...] = tuple(map(RowFilter, (t.night, t.scene, t.obstacle, t.member, t.setting, t.recap)))
