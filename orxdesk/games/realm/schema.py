"""The domain game's tables. A type, an action, a perk, a resource or a kind is stored as its definition's key."""

from sqlalchemy import CheckConstraint, Column, ForeignKey, Index, Integer, Table, Text

from orxdesk.campaign.schema.columns import (
    HELD_BY,
    STANDS_IN,
    choice,
    flag,
    key,
    metadata,
    number,
    reference,
    tables_in,
    words,
)
from orxdesk.games.realm.orders import schema as orders_schema
from orxdesk.games.realm.rules.map.drawing import DrawingKind
from orxdesk.games.realm.rules.model import BEST_ARMS
from orxdesk.games.realm.rules.politics import Aim, ClaimBasis, GrudgeBasis, Law, Matter, Sex, Stance, Temper
from orxdesk.games.realm.rules.terms import CORE_RESOURCES, Halt, Occupation, Temperament

_DOMAIN, _SIDE = "realm_domain.id", "realm_side.id"


def _needs(name: str, target: str, ondelete: str | None = None) -> Column[int]:
    return Column(name, Integer, ForeignKey(target, ondelete=ondelete), nullable=False, index=True)


def _counts(name: str, owner: Column[int]) -> Table:
    return Table(name, metadata, owner, Column("what", Text, primary_key=True), number("count"))


side = Table(
    "realm_side",
    metadata,
    key("id", "entity.id"),
    words("colour"),
    reference("ruler_id", "entity.id"),
    choice("steward", Temperament, optional=True),
    flag("peaceable"),
    # A domain points to its side, so pointing back to its table would make a circle.
    *(reference(name, "entity.id") for name in ("seat_id", "regent_id")),
    choice("law", Law, optional=True),
    number("weariness"),
    words("reason"),
    *(number(name, optional=True) for name in ("founded", "fell")),
)

domain = Table(
    "realm_domain",
    metadata,
    key("id", "entity.id"),
    words("type"),
    _needs("side_id", _SIDE),
    *(number(name, None) for name in ("x", "y", "trade_bonus")),
    *(flag(name) for name in ("coastal", "free_city", "razed", "blockaded")),
    reference("ruler_id", "entity.id"),
    number("arms_rating", 1, BEST_ARMS),
    *(number(name) for name in (*CORE_RESOURCES, "extra_actions", "harvested_in")),
    number("white_die", 0, 12),
    number("black_die", 0, 6),
    choice("steward", Temperament, optional=True),
    words("reason"),
    *(Column(name, Text) for name in ("order_action", "action", "market", "order_make", "order_ship")),
    reference("order_to_id", _DOMAIN),
    words("gain"),
    *(number(name) for name in ("actions_taken", "gained", "imported", "exported")),
    *(flag(name) for name in ("white_raised", "black_raised", "stood_down", "unrest_rolled", "worked_mines")),
    flag("coast_follows_map"),
    info={HELD_BY: ("side_id",)},
)

perk = Table("realm_perk", metadata, key("domain_id", _DOMAIN), key("position"), words("perk"), flag("used"))

claim = Table("realm_claim", metadata, key("domain_id", _DOMAIN), key("position"), number("x", None), number("y", None))

# A mine's Goods outlive its domain, so `mine_id` is no foreign key.
mined = Table("realm_mined", metadata, key("domain_id", _DOMAIN), key("mine_id"), number("count", 1))

fine_arms = Table("realm_fine_arms", metadata, key("domain_id", _DOMAIN), key("rating"), number("count", 1))

COUNTS_OF_DOMAINS = {
    field: _counts(f"realm_{name}", key("domain_id", _DOMAIN))
    for field, name in (("stores", "stock"), ("projects", "project"), ("also_gained", "also_gained"))
}
"""By the field of `Domain` that each holds."""

treasury = _counts("realm_treasury", key("side_id", _SIDE))

link = Table(
    "realm_link",
    metadata,
    key("a_id", _DOMAIN),
    key("b_id", _DOMAIN),
    words("kind"),
    CheckConstraint("a_id < b_id", name="ordered"),
    Index(None, "b_id"),
)

# Of two sides' rows, the one with the highest `position` is in force.
treaty = Table(
    "realm_treaty",
    metadata,
    key("a_id", _SIDE),
    key("b_id", _SIDE),
    key("position"),
    choice("kind", Stance),
    *(number(name, optional=True) for name in ("since", "until")),
    flag("by_gm"),
    words("reason"),
    CheckConstraint("a_id != b_id", name="two_sides"),
    Index(None, "b_id"),
)

war = Table(
    "realm_war",
    metadata,
    key("id", "entity.id"),
    *(_needs(name, _SIDE) for name in ("attacker_id", "defender_id")),
    number("began"),
    choice("aim", Aim),
    reference("goal_id", _DOMAIN),
    words("cause"),
    number("ended", optional=True),
    reference("winner_id", _SIDE),
    words("outcome"),
)

war_helper = Table(
    "realm_war_helper",
    metadata,
    key("war_id", "realm_war.id"),
    key("side_id", _SIDE),
    flag("attacking"),
    Index(None, "side_id"),
)

war_conquest = Table(
    "realm_war_conquest",
    metadata,
    key("war_id", "realm_war.id"),
    key("domain_id", _DOMAIN),
    _needs("from_id", _SIDE, "CASCADE"),
    Index(None, "domain_id"),
)

domain_claim = Table(
    "realm_domain_claim",
    metadata,
    key("side_id", _SIDE),
    key("domain_id", _DOMAIN),
    choice("basis", ClaimBasis),
    number("since"),
    Index(None, "domain_id"),
)

grudge = Table(
    "realm_grudge",
    metadata,
    key("side_id", _SIDE),
    key("against_id", _SIDE),
    choice("basis", GrudgeBasis),
    number("since"),
    Index(None, "against_id"),
)

discontent = Table("realm_discontent", metadata, key("domain_id", _DOMAIN), number("points", 1))

ruin = Table("realm_ruin", metadata, key("domain_id", _DOMAIN), number("points", 1))

noble = Table(
    "realm_noble",
    metadata,
    key("id", "entity.id"),
    *(words(name) for name in ("house", "tongue")),
    choice("temper", Temper),
    choice("sex", Sex, optional=True),
    flag("generated"),
)

proposal = Table(
    "realm_proposal",
    metadata,
    key("id"),
    choice("matter", Matter),
    _needs("side_id", _SIDE, "CASCADE"),
    number("since"),
    reference("other_id", _SIDE),
    choice("stance", Stance, optional=True),
    reference("domain_id", _DOMAIN),
    reference("war_id", "realm_war.id"),
    *(reference(name, "entity.id") for name in ("person_id", "partner_id")),
    words("reason"),
    flag("declined"),
)

unit = Table(
    "realm_unit",
    metadata,
    key("id", "entity.id"),
    words("kind"),
    _needs("home_id", _DOMAIN),
    _needs("side_id", _SIDE),
    _needs("at_id", _DOMAIN),
    number("arms", 0, BEST_ARMS),
    reference("leader_id", "entity.id"),
    reference("came_from_id", _DOMAIN),
    number("siege"),
    number("moved"),
    choice("halt", Halt, optional=True),
    words("reason"),
    *(flag(name) for name in ("rioting", "fleeting", "paid")),
    *(flag(f"did_{action}") for action in Occupation if action is not Occupation.RAZE),
    reference("riot_foe_id", "realm_unit.id"),
    info={HELD_BY: ("side_id", "home_id"), STANDS_IN: "at_id"},
)

peril = Table("realm_peril", metadata, key("leader_id", "entity.id"), _needs("home_id", _DOMAIN, "CASCADE"))

adventure = Table(
    "realm_adventure",
    metadata,
    key("id", "entity.id"),
    _needs("domain_id", _DOMAIN),
    words("action"),
    flag("after"),
    number("quarter"),
    words("outcome"),
)

adventurer = Table(
    "realm_adventurer",
    metadata,
    key("adventure_id", "realm_adventure.id"),
    key("character_id", "entity.id"),
    flag("henchman"),
    Index(None, "character_id"),
)

loan = Table(
    "realm_loan",
    metadata,
    key("position"),
    _needs("domain_id", _DOMAIN, "CASCADE"),
    words("effect"),
    number("amount", None),
)

mark = Table(
    "realm_mark",
    metadata,
    key("id"),
    choice("kind", ("label", "place", "pin")),
    number("x", None),
    number("y", None),
    words("text"),
)

# A region outlives its domain, for the map's past, so `domain_id` is no foreign key.
drawing = Table(
    "realm_drawing",
    metadata,
    key("id"),
    choice("ink", DrawingKind),
    *(words(name) for name in ("title", "points", "tint", "text")),
    number("domain_id", optional=True),
)

underlay = Table(
    "realm_underlay",
    metadata,
    key("id"),
    Column("picture", Text, ForeignKey("picture.hash"), nullable=False),
    number("x", None),
    number("y", None),
    number("width", 1),
)

# A domain's lines stay when a side or the other end of a shipment is deleted, so those two are no foreign keys.
# A treasury's lines have no domain.
ledger = Table(
    "realm_ledger",
    metadata,
    Column("id", Integer, primary_key=True),
    number("quarter"),
    Column("domain_id", Integer, ForeignKey(_DOMAIN, ondelete="CASCADE"), index=True),
    number("side_id"),
    words("what"),
    number("amount", None),
    words("cause"),
    number("other_id", optional=True),
)

# A row for each time that a side lost a domain. It outlives both, so neither id is a foreign key.
former_owner = Table(
    "realm_former_owner",
    metadata,
    Column("id", Integer, primary_key=True),
    number("domain_id"),
    number("side_id"),
    words("name"),
    number("ended"),
)

# Each ended season, in JSON: the whole realm or, with a `base_id`, how it differs from that whole one.
past = Table("realm_past", metadata, key("id"), number("quarter"), number("base_id", optional=True), words("snapshot"))

TABLES = [*tables_in(globals()), *orders_schema.TABLES]
