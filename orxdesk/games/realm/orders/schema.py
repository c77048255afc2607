"""The tables of sealed orders, which keep their fates after the season has ended."""

from sqlalchemy import Column, ForeignKey, Integer, Table

from orxdesk.campaign.schema.columns import choice, flag, key, metadata, number, reference, tables_in, words
from orxdesk.games.realm.orders.fate import Fate

# `written` and `digest` are those of the reply that it came in, by which an older or a repeated one is known.
submission = Table(
    "realm_submission",
    metadata,
    key("id"),
    Column("side_id", Integer, ForeignKey("realm_side.id", ondelete="CASCADE"), nullable=False, index=True),
    reference("player_id", "entity.id"),
    number("quarter"),
    flag("closed"),
    words("message"),
    number("written"),
    words("digest"),
)

# An order outlives its domain, so `domain_id` is no foreign key. `detail` is an `Order` in JSON, until it is closed.
order = Table(
    "realm_order",
    metadata,
    key("submission_id", "realm_submission.id"),
    key("position"),
    number("domain_id"),
    words("detail"),
    words("text"),
    choice("fate", Fate),
    words("reason"),
)

TABLES = tables_in(globals())
