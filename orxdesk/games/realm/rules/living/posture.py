"""What a side's wars mean for the stewards of its domains and units."""

from orxdesk.games.realm.rules import wars
from orxdesk.games.realm.rules.living import figures
from orxdesk.games.realm.rules.realm import Realm


def has_motives(realm: Realm) -> bool:
    """Whether stewards begin and end wars for reasons of their own."""
    return realm.living and realm.living_motives


def spent_sides(realm: Realm) -> set[int]:
    """The sides that are too weary to do more than defend themselves."""
    limit = 3 * figures.of(realm).weariness_limit // 2
    return {key for key, side in realm.sides.items() if side.weariness > limit}


def is_ruined(realm: Realm, domain_id: int) -> bool:
    """Whether a domain has changed hands so often of late that stewards leave it alone."""
    return realm.living and realm.ruin.get(domain_id, 0) >= figures.of(realm).ruin_limit


def add_ruin(realm: Realm, domain_id: int) -> None:
    if realm.living and (points := realm.ruin.get(domain_id, 0) + figures.of(realm).ruin_of_a_fall):
        realm.ruin[domain_id] = points


def war_goals(realm: Realm, side_id: int) -> set[int]:
    """The domains that a side's units go for first: what its wars are about, and what it has a claim to."""
    if not has_motives(realm):
        return set()
    goals = {war.goal_id for war in wars.fought_by(realm, side_id) if war.goal_id}
    return goals | {claim.domain_id for claim in realm.claims if claim.side_id == side_id}
