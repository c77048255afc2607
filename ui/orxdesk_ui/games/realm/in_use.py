"""Whether a campaign uses the realm's optional pages. The first window asks, so it is said without the game's code."""

from sqlalchemy import Connection

from orxdesk.campaign import file


def has_rivals(db: Connection) -> bool:
    """Whether a player plays a side or a domain, or any sealed orders have ever been given."""
    seats = "SELECT id FROM realm_side UNION ALL SELECT id FROM realm_domain"
    rivals = f"SELECT 1 FROM player_role WHERE entity_id IN ({seats})"
    return bool(file.query(db, f"{rivals} UNION ALL SELECT 1 FROM realm_submission LIMIT 1"))


def has_own_rules(db: Connection) -> bool:
    """Whether the GM has amended the realm's rules, or has a draft of them."""
    return bool(file.query(db, "SELECT 1 FROM definition WHERE owner GLOB 'rules:realm*' LIMIT 1"))
