"""The domain game's tables."""

from sqlalchemy import CheckConstraint, Column, ForeignKey, Index, Integer, Table

from orxdesk.campaign.schema import choice, flag, key, metadata, number, words
from orxdesk.rules.realm.realm import Deed, DomainType

side = Table("realm_side", metadata, key("id", "entity.id"), words("colour"))

domain = Table(
    "realm_domain",
    metadata,
    key("id", "entity.id"),
    choice("type", DomainType),
    Column("side_id", Integer, ForeignKey("realm_side.id"), nullable=False, index=True),
    number("x", None),
    number("y", None),
    flag("coastal"),
    flag("free_city"),
    number("goods"),
    number("food"),
    number("arms"),
    number("prestige"),
    number("fortification"),
    number("white_die", 0, 12),
    number("black_die", 0, 6),
    flag("razed"),
    choice("action", Deed, optional=True),
    number("imported"),
    number("exported"),
)

link = Table(
    "realm_link",
    metadata,
    key("a", "realm_domain.id"),
    key("b", "realm_domain.id"),
    CheckConstraint("a < b", name="ordered"),
    Index(None, "b"),
)

ALL = (side, domain, link)
