"""Discontent in far, hungry and ill-ruled domains, and the revolts that come of it."""

from orxdesk.games.realm.rules.living import diplomacy, events, grievances, motives, posture, questions, rise_and_fall
from orxdesk.games.realm.rules.living.motives import Urge
from orxdesk.games.realm.rules.living.world import World
from orxdesk.games.realm.rules.model import Domain, Side
from orxdesk.games.realm.rules.politics import Aim, ClaimBasis, Matter, Stance, Temper
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.source import RealDice
from orxdesk.rules.referee import Referee
from orxdesk.text import capitalised, listed, tr

_MISRULE = {
    Temper.CRUEL: "the cruelty of {name}",
    Temper.IDLE: "the neglect of {name}",
    Temper.GRASPING: "the taxes of {name}",
    Temper.JUST: "the justice of {name}",
}
_IN_PROSE = {
    tr("a distant court"): (tr("a distant court"), tr("orders from afar"), tr("a ruler who never comes")),
    tr("isolation"): (tr("closed roads"), tr("tribute that buys no protection"), tr("raids that go unpunished")),
    tr("a realm too large to govern"): (tr("unanswered petitions"), tr("greedy officials"), tr("foreign judges")),
    tr("the cost of war"): (tr("war taxes"), tr("the press gangs"), tr("billeted soldiers")),
    tr("hunger"): (tr("hunger"), tr("empty barns"), tr("the price of bread")),
}
_SHORTEST_REMEMBERED = 40
"""The quarters that a side must have lasted for anybody to rise in its name."""
_LENIENT = (Temper.IDLE, Temper.CAUTIOUS)


class Complaints:
    """What the domains of one side have to complain of, each in points of discontent a year."""

    def __init__(self, world: World, side: Side) -> None:
        self._world, self._side, own = world, side, world.held[side.id]
        self._away = world.distances(side.seat_id or own[0], set(own))
        figures, temper = world.figures, world.temper(side)
        excess = len(own) - figures.easy_size
        self._shared = [
            Urge(max(0, min(figures.discontent_most, (excess + 2) // 3)), tr("a realm too large to govern")),
            Urge(figures.discontent_regency * bool(side.regent_id), tr("the weakness of a regency")),
            Urge(figures.discontent_war * (2 * side.weariness >= figures.weariness_limit), tr("the cost of war")),
            Urge(-figures.calm_a_year, tr("time")),
        ]
        if temper in _MISRULE:
            why = tr(_MISRULE[temper], name=world.leader(side))
            self._shared.append(Urge(getattr(figures, f"discontent_{temper}"), why))
        self._eats = not world.realm.rules.resources["food"].retired

    def of(self, domain: Domain) -> list[Urge]:
        """The greatest first. A side's seat has none."""
        if domain.id == self._side.seat_id:
            return []
        links, figures = self._away.get(domain.id), self._world.figures
        far = (
            figures.discontent_most if links is None else figures.discontent_distance * (links - figures.reach_of_rule)
        )
        found = [
            Urge(max(0, min(figures.discontent_most, far)), tr("isolation" if links is None else "a distant court")),
            Urge(figures.discontent_hunger * (self._eats and not domain.food), tr("hunger")),
            Urge(figures.discontent_pillage * bool(domain.black_die), tr("pillage")),
            Urge(figures.discontent_conquest * (domain.id in self._world.conquered), tr("foreign rule")),
            Urge(
                figures.discontent_lord * (domain.ruler_id in self._world.realm.nobles), tr("the ambition of its lord")
            ),
            *self._shared,
        ]
        return sorted((each for each in found if each.points), key=lambda each: -each.points)

    def chief(self, domain: Domain) -> list[str]:
        """The two greatest. The shorter comes first, so that a list of them cannot be misread."""
        greatest = [each.why for each in self.of(domain) if each.points > 0][:2]
        return sorted((self._world.pick(_IN_PROSE.get(why, (why,))) for why in greatest), key=len)


def yearly_discontent(realm: Realm, domain: Domain) -> list[Urge]:
    """All that would change a domain's discontent, were the year's reckoning now."""
    world = World(realm, Referee(RealDice([])))
    return Complaints(world, realm.sides[domain.side_id]).of(domain)


def stir(world: World) -> None:
    """Once a year, discontent grows or calms in every domain, and the angriest of each side may break away."""
    realm, figures = world.realm, world.figures
    for side in world.landed():
        complaints, own = Complaints(world, side), world.held[side.id]
        was_quiet = all(realm.discontent.get(key, 0) < figures.revolt_at for key in own)
        for key in own:
            change = sum(each.points for each in complaints.of(realm.domains[key]))
            points = 0 if key == side.seat_id else min(2 * figures.revolt_at, realm.discontent.get(key, 0) + change)
            realm.discontent.pop(key, None)
            if points > 0:
                realm.discontent[key] = points
        able = [key for key in own if not posture.is_ruined(realm, key) and not realm.besieged(realm.domains[key])]
        angriest = realm.domains[max(able or own, key=lambda key: realm.discontent.get(key, 0))]
        if not able or (excess := realm.discontent.get(angriest.id, 0) - figures.revolt_at) < 0:
            continue
        why = complaints.chief(angriest)
        if was_quiet:
            world.referee.note(events.Murmured(angriest, side, why))
        elif figures.revolt_chance and world.chance(figures.revolt_chance + excess):
            if world.movable(angriest):
                _revolt(world, angriest)
            else:
                reason = tr("It complains of {why}.", why=listed(why)) if why else ""
                questions.ask(world, Matter.SECESSION, side.id, reason, domain_id=angriest.id)


def _rebels(world: World, domain: Domain) -> list[int]:
    """A domain and the discontented ones around it, up to half of their side."""
    realm, figures, side = world.realm, world.figures, world.realm.sides[domain.side_id]
    own = world.held[side.id]
    angry = {key for key in own if 2 * realm.discontent.get(key, 0) >= figures.revolt_at and key != side.seat_id}
    able = {key for key in angry if not posture.is_ruined(realm, key)}
    free = {key for key in able if realm.played.isdisjoint((key, realm.domains[key].ruler_id))}
    return list(world.distances(domain.id, free))[: max(1, min(len(own) // 2, 2 * figures.easy_size))]


def _revolt(world: World, domain: Domain) -> None:
    """A domain that rises alone, with no lord to lead it, goes over to a neighbour if it has one that will take it."""
    realm, parent = world.realm, world.realm.sides[domain.side_id]
    near = {other.side_id for other in realm.neighbours(domain) if not other.razed}
    willing = [
        key for key in sorted(near, key=realm.place) if world.automatic(key) and not realm.friendly(key, parent.id)
    ]
    if domain.ruler_id or not willing or len(_rebels(world, domain)) > 1:
        secede(world, domain)
        return
    side, why = realm.sides[min(willing, key=world.size)], Complaints(world, parent).chief(domain)
    world.hand_over([domain.id], side.id)
    posture.add_ruin(realm, domain.id)
    grievances.add_claim(realm, parent.id, domain.id, ClaimBasis.REVOLT)
    world.referee.note(events.Defected(domain, parent, side, why))


def _missed(world: World, domain: Domain) -> Side | None:
    """The first fallen side that claims a domain, and that stood and has been gone for long enough to be missed."""
    realm = world.realm
    keys = sorted((each.side_id for each in realm.claims if each.domain_id == domain.id), key=realm.place)
    gone = (realm.sides[key] for key in keys if not world.is_recent(realm.sides[key].fell))
    return next((each for each in gone if (each.fell or 0) - (each.founded or 0) >= _SHORTEST_REMEMBERED), None)


def secede(world: World, domain: Domain) -> Side:
    """A domain breaks away with its discontented neighbours, as a new side or as a fallen one that claims it."""
    realm, figures, parent = world.realm, world.figures, world.realm.sides[domain.side_id]
    own = world.held.get(parent.id, [])
    if domain.razed or len(own) < 2 or domain.id == parent.seat_id:
        raise Refusal(
            tr("{domain} cannot break away: it is razed, or the seat of {side}.", domain=domain.name, side=parent.name)
        )
    why = Complaints(world, parent).chief(domain)
    rebels = _rebels(world, domain)
    lordships = [key for key in rebels if realm.domains[key].ruler_id in realm.nobles.keys() - realm.played]
    lord_id = next((who for key in lordships if (who := realm.domains[key].ruler_id) != parent.ruler_id), None)
    restored = None if lord_id else _missed(world, domain)
    if restored:
        side = rise_and_fall.settle_in(world, restored, rebels)
    else:
        titles = (
            rise_and_fall.PRINCELY if lord_id else rise_and_fall.CIVIC if realm.is_city(domain) else rise_and_fall.RURAL
        )
        side = world.change(rise_and_fall.split_off(world, parent, rebels, titles).id, ruler_id=lord_id)
    for key in lordships:
        if realm.domains[key].ruler_id == lord_id:
            realm.change(realm.domains[key], ruler_id=None)
    for key in rebels:
        grievances.add_claim(realm, parent.id, key, ClaimBasis.REVOLT)
        posture.add_ruin(realm, key)
    war = None
    tired = parent.weariness >= figures.weariness_limit or world.temper(parent) in _LENIENT
    if realm.living_motives and world.automatic(parent.id) and not tired and parent.id in world.borders(side.id):
        cause = tr("{domain} rose against {why}.", domain=domain.name, why=listed(why) or parent.name)
        war = motives.begin_war(
            world, parent, side, Aim.REVOLT, domain.id, cause, tr("It means to put down the revolt.")
        )
    elif world.automatic(parent.id):
        reason = tr("{name} lets the rebels go, for now.", name=world.leader(parent))
        diplomacy.sign(world, side.id, parent.id, Stance.PEACE, reason, figures.truce_years)
    world.change(side.id, reason=capitalised(tr("broke away over {why}.", why=listed(why))) if why else "")
    lord = events.Someone(lord_id, realm.people[lord_id]) if lord_id else None
    world.referee.note(
        events.Seceded(side, parent, [realm.domains[key] for key in rebels], why, lord, bool(restored), war)
    )
    return side
