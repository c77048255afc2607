"""Weariness, and the peace that ends a war."""

from orxdesk.games.realm.rules import treaties, wars
from orxdesk.games.realm.rules.living import diplomacy, events, grievances, questions
from orxdesk.games.realm.rules.living.world import World
from orxdesk.games.realm.rules.model import Side
from orxdesk.games.realm.rules.politics import Aim, ClaimBasis, GrudgeBasis, Matter, Stance, Temper, War
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.text import counted, tr

_INSATIABLE = (Temper.WARLIKE, Temper.GRASPING)
_TO_THE_END = (Aim.REVOLT, Aim.SUCCESSION)
"""These are not over when one domain is taken."""
_DRAWS = (
    "No border moves.",
    "Each side keeps what it had, less its dead.",
    "Nothing has been gained, and both sides call it a victory.",
    "The border stays where it was.",
    "The prisoners are exchanged, and nothing else is.",
    "The armies go home with less than they brought.",
    "No land changes hands, though much of it has been burnt.",
)


def tire(world: World) -> None:
    """A side that is fighting tires each season, and any other rests."""
    realm, figures, seasons = world.realm, world.figures, world.realm.seasons_a_year
    fighting = {unit.side_id for unit in realm.units.values()}
    fighting |= {domain.side_id for domain in realm.under_siege()}
    at_war = {
        key
        for war in wars.ongoing(realm)
        for attacking, enemy in ((True, war.defender_id), (False, war.attacker_id))
        for key in war.camp(attacking)
        if realm.hostile(key, enemy)
    }
    spent = 2 * figures.weariness_limit
    step = world.now * seasons // 4
    for side in realm.standing_sides():
        # One that is spent keeps its armies at home, and rests even though the war goes on.
        tires = side.id in at_war and (side.id in fighting or side.weariness < figures.weariness_limit)
        yearly = figures.weariness_a_year if tires else -figures.rest_a_year
        change = yearly * (step + 1) // seasons - yearly * step // seasons
        if (weariness := max(0, min(spent, side.weariness + change))) != side.weariness:
            world.change(side.id, weariness=weariness)


def seek_peace(world: World) -> None:
    """End each war that is won or that a side has had enough of. Where it is not for stewards to say, ask."""
    realm = world.realm
    for war in wars.ongoing(realm):
        a, b = realm.sides[war.attacker_id], realm.sides[war.defender_id]
        if not realm.hostile(a.id, b.id) or world.now - war.began < 4 or not (found := _who_sues(world, war, a, b)):
            continue
        side, reason = found
        other = b if side is a else a
        # The truce binds the helpers too.
        bound = filter(world.size, (*wars.camp(realm, war, True), *wars.camp(realm, war, False)))
        if diplomacy.may_agree(world, a.id, b.id) and all(map(world.automatic, bound)):
            make_peace(world, war, side.id, reason)
        elif world.automatic(side.id):
            questions.ask(world, Matter.TREATY, side.id, reason, other_id=other.id, stance=Stance.PEACE)


def _who_sues(world: World, war: War, a: Side, b: Side) -> tuple[Side, str] | None:
    """The leader who wants peace, and why."""
    realm, limit = world.realm, world.figures.weariness_limit
    attackers, defenders = wars.camp(realm, war, True), wars.camp(realm, war, False)
    if not any(other in world.borders(key) for key in attackers for other in defenders):
        return a if world.automatic(a.id) else b, tr("The two no longer share a border.")
    goal = realm.domains.get(war.goal_id or 0)
    won = goal and goal.side_id == a.id and war.aim not in _TO_THE_END and world.automatic(a.id)
    # A winner does not stop while all that is left of the enemy is one domain.
    if goal and won and world.size(b.id) > 1 and (world.temper(a) not in _INSATIABLE or 2 * a.weariness >= limit):
        return a, tr("It has {domain}, which is what it fought for.", domain=goal.name)
    besieging = {unit.side_id for unit in realm.units.values() if unit.siege}
    lead = len(wars.gains(realm, war, True)) - len(wars.gains(realm, war, False))
    for side, losses in ((a, -lead), (b, lead)):
        # While walls are about to fall, nobody stops for a little weariness.
        patience = limit * 3 // 2 if besieging & {a.id, b.id} else limit
        if world.automatic(side.id) and side.weariness + max(0, losses) * limit // 8 >= patience:
            years = counted(max(1, round((world.now - war.began) / 4)), "{n} year", "{n} years")
            lost = counted(losses, ", and has lost {n} domain", ", and has lost {n} domains") if losses > 0 else ""
            return side, tr("It is exhausted after {years} of this war{lost}.", years=years, lost=lost)
    return None


def make_peace(world: World, war: War, suitor_id: int, reason: str) -> None:
    """Each camp keeps what it holds, and a truce binds them all. A loser that is left very small does homage."""
    realm, figures, war = world.realm, world.figures, world.realm.wars[war.id]
    lead = len(wars.gains(realm, war, True)) - len(wars.gains(realm, war, False))
    if war.aim is Aim.INDEPENDENCE:
        lead = lead if lead else 1
    elif war.aim is Aim.REVOLT and lead <= world.size(war.defender_id):
        lead = -1
    winner, loser = (realm.sides[war.camp(side)[0]] for side in (lead > 0, lead <= 0))
    homage = bool(lead) and diplomacy.may_take_homage(world, loser.id, winner.id)
    terms = [wars.kept(realm, war)]
    if homage:
        terms.append(tr("{a} does homage to {b}.", a=loser.name, b=winner.name))
    elif war.aim in (Aim.INDEPENDENCE, Aim.REVOLT) and (lead > 0) == (war.aim is Aim.INDEPENDENCE):
        named_last = terms[0].rpartition(". ")[2].startswith(winner.name)
        terms.append(tr("{a} has won its freedom from {b}.", a=tr("It") if named_last else winner.name, b=loser.name))
    elif war.aim is Aim.SUCCESSION:
        terms.append(tr("Neither claimant has prevailed, and the inheritance stays divided."))
    outcome = " ".join(filter(None, terms)) or _draw(realm, war)
    war = wars.finish(realm, war, winner_id=winner.id if lead else None, outcome=outcome)
    for a in war.camp(True):
        for b in war.camp(False):
            leaders = (a, b) == (war.attacker_id, war.defender_id)
            free = leaders or not (diplomacy.is_gms(world, a, b) or wars.between(realm, a, b))
            if free and realm.hostile(a, b) and world.size(a) and world.size(b):
                diplomacy.sign(
                    world, a, b, Stance.PEACE, tr("The truce after {war}.", war=war.name), figures.truce_years
                )
    if homage:
        diplomacy.sign(
            world, loser.id, winner.id, Stance.VASSAL, tr("It lost {war}.", war=war.name), figures.vassal_years
        )
    remember_losses(world, war)
    if lead:
        grievances.add_grudge(realm, loser.id, winner.id, GrudgeBasis.DEFEATED)
    other = realm.sides[war.defender_id if suitor_id == war.attacker_id else war.attacker_id]
    world.change(suitor_id, reason=tr("Peace with {side}. {why}", side=other.name, why=reason))
    frontier = world.borders(winner.id).get(loser.id) or (world.held.get(loser.id) if lead else None)
    world.referee.note(events.PeaceMade(war, realm.domains[world.pick(frontier)] if frontier else None))


def _draw(realm: Realm, war: War) -> str:
    if war.conquests:
        return tr("Neither side keeps anything that it took.")
    earlier = sum(each.ended is not None and not each.conquests for each in realm.wars.values())
    return tr(_DRAWS[earlier % len(_DRAWS)])


def remember_losses(world: World, war: War) -> None:
    """Give each side of an ended war a claim to what it lost, unless that went back to a side that claimed it."""
    realm = world.realm
    for key, first in war.conquests:
        realm.discontent.pop(key, None)
        holder = realm.domains[key].side_id
        won_back = any(each.side_id == holder and each.domain_id == key for each in realm.claims)
        if holder != first and not won_back:
            grievances.add_claim(realm, first, key, ClaimBasis.LOST)
    treaties.part_camps(realm, war)
