"""The GM's answers to the living world's questions."""

from msgspec.structs import replace

from orxdesk.games.realm.rules import wars
from orxdesk.games.realm.rules.living import (
    diplomacy,
    events,
    family_life,
    household,
    houses,
    motives,
    peace,
    secession,
)
from orxdesk.games.realm.rules.living.court import Court
from orxdesk.games.realm.rules.politics import Matter, Proposal, Stance
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.refusal import Refusal
from orxdesk.text import tr


def decline(realm: Realm, proposal: Proposal) -> None:
    declined = replace(proposal, declined=True, since=realm.date.quarter)
    realm.proposals = tuple(declined if each is proposal else each for each in realm.proposals)


def accept(court: Court, proposal: Proposal) -> None:
    """Do what the question proposes, as the living world would have done it."""
    world, realm = court.world, court.realm
    realm.proposals = tuple(each for each in realm.proposals if each is not proposal)
    side, other = realm.sides[proposal.side_id], realm.sides.get(proposal.other_id or 0)
    person, partner = (court.person(key) if key else None for key in (proposal.person_id, proposal.partner_id))
    match proposal.matter, proposal.stance:
        case Matter.TREATY, Stance.ALLIANCE if other:
            diplomacy.make_alliance(world, side, other, proposal.reason)
        case Matter.TREATY, Stance.WAR if other and world.size(side.id) and world.size(other.id):
            motives.pursue(world, side, motives.design_on(world, side, other.id))
        case Matter.TREATY, Stance.PEACE if other and (war := wars.between(realm, side.id, other.id)):
            peace.make_peace(world, war, side.id, proposal.reason)
        case Matter.CALL_TO_ARMS, _ if other and (war := realm.wars.get(proposal.war_id or 0)):
            diplomacy.join(world, war, side.id, other.id in war.camp(True), proposal.reason)
            world.referee.note(events.Joined(war, [side], other))
        case Matter.SECESSION, _:
            break_away(court, proposal.domain_id or 0)
        case Matter.HOUSE, _:
            houses.found(court, side)
        case Matter.MARRIAGE, _ if person:
            for each in filter(None, (person, partner)):
                if not court.is_single(each.id):
                    world.referee.forbid(tr("{name} is married already.", name=each.name))
            family_life.wed(court, side, person, partner, other if partner else None)
        case Matter.CHILD, _ if person and partner:
            family_life.bear_child(court, side, person, partner)
        case _:
            raise Refusal(tr("Events have overtaken that question."))


def break_away(court: Court, domain_id: int) -> None:
    """Make a domain secede now, and give the new side its house."""
    side = secession.secede(court.world, court.realm.domains[domain_id])
    if court.realm.living_houses:
        household.seat_ruler(court, court.realm.sides[side.id])
