"""Why stewards go to war: tempers, claims, grudges, a neighbour's weakness, fear of the great, and homage resented."""

from typing import NamedTuple

from orxdesk.games.realm.rules import wars
from orxdesk.games.realm.rules.living import diplomacy, events, grievances, posture, questions, war_text
from orxdesk.games.realm.rules.living.world import World
from orxdesk.games.realm.rules.model import Side
from orxdesk.games.realm.rules.politics import Aim, GrudgeBasis, Matter, Stance, Temper, War
from orxdesk.text import capitalised, listed, tr

_YIELDING = (Temper.CAUTIOUS, Temper.IDLE)
_LONGEST_COUNTED = 15
"""Years of peace, after which knights grow no more restless."""


class Urge(NamedTuple):
    """One thing that moves a side toward a war or away from it, by so many chances in a hundred."""

    points: int
    why: str


class Design(NamedTuple):
    """A war that a side is thinking of."""

    target_id: int
    goal_id: int
    aim: Aim
    urges: list[Urge]

    @property
    def points(self) -> int:
        return sum(urge.points for urge in self.urges)

    @property
    def reason(self) -> str:
        """Its motives in a sentence, the strongest first, and then what speaks against it."""
        ranked = sorted(self.urges, key=lambda urge: -abs(urge.points))
        pros, cons = ([urge.why for urge in ranked if urge.points * sign > 0] for sign in (1, -1))
        words = listed(pros) or tr("there is no motive")
        return capitalised(tr("{pros}; but {cons}.", pros=words, cons=listed(cons)) if cons else f"{words}.")


def consider_wars(world: World) -> None:
    """Once a year, each steward that is at peace weighs its best war, and may start it."""
    if world.realm.living_diplomacy:
        _form_coalition(world)
    for key in [side.id for side in world.landed() if world.automatic(side.id)]:
        side = world.realm.sides[key]
        if world.wars_of(key):
            continue
        if liege_id := world.realm.liege_of(key):
            _weigh_homage(world, side, world.realm.sides[liege_id])
        elif design := best_design(world, side):
            target = world.realm.sides[design.target_id]
            if world.chance(chance_of(world, design)):
                _act_on(world, side, target, design)
            else:
                world.change(key, reason=tr("Keeps the peace with {side}. {why}", side=target.name, why=design.reason))
        else:
            world.change(key, reason=tr("Keeps the peace: it has no neighbour that it is free and able to attack."))


def chance_of(world: World, design: Design) -> int:
    return max(0, min(100, design.points * world.figures.war_appetite // 100))


def best_design(world: World, side: Side) -> Design | None:
    """The war that most tempts a side, among those that no truce or bond forbids."""
    if all(world.realm.is_city(world.realm.domains[key]) for key in world.held.get(side.id, ())):
        return None
    open_to_attack = [
        key for key in world.borders(side.id) if _free_to_attack(world, side.id, key) and _prizes(world, side.id, key)
    ]
    return max((design_on(world, side, key) for key in open_to_attack), key=lambda each: each.points, default=None)


def _prizes(world: World, side_id: int, other_id: int) -> list[int]:
    """The other side's domains on the border that war has not ruined, and that no other war is about."""
    frontier, contested = world.borders(side_id).get(other_id, ()), world.contested
    return [key for key in frontier if key not in contested and not posture.is_ruined(world.realm, key)]


def _free_to_attack(world: World, side_id: int, other_id: int) -> bool:
    treaty = world.realm.treaty(side_id, other_id)
    return world.realm.stance(side_id, other_id) is Stance.PEACE and not (treaty and treaty.until is not None)


def design_on(world: World, side: Side, target_id: int) -> Design:
    realm, figures, target = world.realm, world.figures, world.realm.sides[target_id]
    temper, frontier = world.temper(side), _prizes(world, side.id, target_id) or world.held[target_id]
    urges = [
        Urge(
            getattr(figures, f"appetite_{temper}"), tr("{name} is {temper}", name=world.leader(side), temper=tr(temper))
        )
    ]
    aim, goal_id = Aim.CONQUEST, min(frontier, key=lambda key: _difficulty(world, side.id, key))
    if grudge := next((each for each in grievances.grudges_of(realm, side.id) if each.against_id == target_id), None):
        why = tr("it has not forgiven {wrong}", wrong=grievances.describe_grudge(realm, grudge))
        urges.append(Urge(figures.grudge_motive * (1 + (temper is Temper.VENGEFUL)), why))
        aim = Aim.REVENGE
    if claim := next((each for each in grievances.claims_of(realm, side.id) if each.domain_id in frontier), None):
        urges.append(Urge(figures.claim_motive, grievances.describe_claim(realm, claim, tr("it"))))
        aim, goal_id = aim if temper is Temper.VENGEFUL and grudge else Aim.CLAIM, claim.domain_id
    if world.wars_of(target_id):
        urges.append(Urge(figures.opening_motive, tr("{side} is busy with another war", side=target.name)))
    elif target.regent_id:
        urges.append(Urge(figures.opening_motive, tr("a regent governs {side}", side=target.name)))
    rested = (world.now - max(side.founded or 0, world.last_at_war.get(side.id, 0))) // 4
    if rested > figures.truce_years // 2:
        idle = min(_LONGEST_COUNTED, rested - figures.truce_years // 2)
        urges.append(Urge(figures.restlessness * idle, tr("its knights are tired of peace")))
    if failures := world.failures[side.id, goal_id]:
        why = tr("it has tried for {domain} before, and failed", domain=realm.domains[goal_id].name)
        urges.append(Urge(-2 * figures.opening_motive * failures, why))
    urges += _prudence(world, side, target)
    return Design(target_id, goal_id, aim, urges)


def _difficulty(world: World, side_id: int, domain_id: int) -> tuple[int, int]:
    """A domain is a better prize the more of one's own it touches, and then the lower its walls."""
    domain = world.realm.domains[domain_id]
    return -sum(other.side_id == side_id for other in world.realm.neighbours(domain)), domain.fortification


def _prudence(world: World, side: Side, target: Side) -> list[Urge]:
    figures, own = world.figures, world.size(side.id)
    helpers = [key for key in diplomacy.friends(world, target.id) if side.id in world.borders(key)]
    theirs = world.size(target.id) + sum(map(world.size, helpers))
    odds = {"own": own, "theirs": theirs}
    urges = [Urge(-side.weariness, tr("it is weary of war"))]
    if 2 * own >= 3 * theirs:
        urges.append(
            Urge(
                figures.opening_motive * (1 + (own >= 4 * theirs)), tr("it has {own} domains against {theirs}", **odds)
            )
        )
    elif 3 * own < 2 * theirs:
        urges.append(
            Urge(-figures.opening_motive * theirs // own, tr("it has only {own} against {theirs} domains", **odds))
        )
    if side.regent_id:
        urges.append(Urge(-figures.opening_motive, tr("it is under a regency")))
    if any(world.realm.discontent.get(key, 0) >= figures.revolt_at for key in world.held[side.id]):
        urges.append(Urge(-figures.opening_motive, tr("it is overstretched, and fears a revolt")))
    return urges


def _act_on(world: World, side: Side, target: Side, design: Design) -> None:
    if diplomacy.is_gms(world, side.id, target.id):
        questions.ask(world, Matter.TREATY, side.id, design.reason, other_id=target.id, stance=Stance.WAR)
    elif design.aim is Aim.CONQUEST and _yields(world, target, side):
        reason = tr("{name} would sooner kneel than fight at such odds.", name=world.leader(target))
        diplomacy.sign(world, target.id, side.id, Stance.VASSAL, reason, world.figures.vassal_years)
        world.change(target.id, reason=tr("Homage to {side}: {why}", side=side.name, why=reason))
        world.referee.note(events.HomagePaid(target, side))
    else:
        pursue(world, side, design)


def _yields(world: World, target: Side, side: Side) -> bool:
    alone = not diplomacy.friends(world, target.id) and not world.wars_of(target.id)
    return world.temper(target) in _YIELDING and alone and diplomacy.may_take_homage(world, target.id, side.id)


def pursue(world: World, side: Side, design: Design) -> None:
    """Declare the war of a design."""
    target = world.realm.sides[design.target_id]
    cause = war_text.cause(world, side, target, design.aim, design.goal_id)
    war = begin_war(world, side, target, design.aim, design.goal_id, cause, design.reason)
    world.referee.note(events.WarDeclared(war, side, target, []))
    grievances.add_grudge(world.realm, target.id, side.id, GrudgeBasis.ATTACKED)
    diplomacy.call_friends(world, war)


def begin_war(world: World, side: Side, target: Side, aim: Aim, goal_id: int | None, cause: str, reason: str) -> War:
    """Put two sides at war, and begin its record."""
    title = war_text.title(world, side, target, aim, goal_id)
    diplomacy.sign(world, side.id, target.id, Stance.WAR, reason)
    world.change(side.id, reason=tr("War on {side}. {why}", side=target.name, why=reason))
    world.contested.add(goal_id)
    return wars.begin(world.realm, side, target, title, cause, aim, goal_id)


def _form_coalition(world: World) -> None:
    """The neighbours of a side that holds a great share of the map may fall on it, if they hold half as much."""
    realm, figures = world.realm, world.figures
    great = max(world.landed(), key=lambda side: world.size(side.id), default=None)
    if great is None or not world.is_feared(great.id):
        return
    ready = [
        realm.sides[key]
        for key in sorted(world.borders(great.id), key=world.size, reverse=True)
        if world.automatic(key) and _free_to_attack(world, key, great.id) and not diplomacy.is_gms(world, key, great.id)
    ]
    ready = [each for each in ready if 2 * each.weariness < figures.weariness_limit and not world.wars_of(each.id)]
    strong_enough = 2 * sum(world.size(each.id) for each in ready) >= world.size(great.id)
    if len(ready) < 2 or not strong_enough or not world.chance(figures.coalition_chance):
        return
    leader, *others = ready
    cause = war_text.cause_of_coalition(world, great)
    war = begin_war(world, leader, great, Aim.COALITION, None, cause, cause)
    for other in others:
        diplomacy.join(world, war, other.id, True, cause)
    world.referee.note(events.WarDeclared(realm.wars[war.id], leader, great, others))
    diplomacy.call_friends(world, war)


def _weigh_homage(world: World, vassal: Side, liege: Side) -> None:
    if (oath := world.realm.treaty(vassal.id, liege.id)) and world.is_recent(oath.since):
        world.change(vassal.id, reason=tr("Keeps faith with {side}: its oath is still fresh.", side=liege.name))
        return
    if 2 * world.size(vassal.id) >= world.size(liege.id):
        why = tr("{liege} is no longer strong enough to command it.", liege=liege.name)
    elif liege.regent_id:
        why = tr("{name} will not kneel to a child.", name=world.leader(vassal))
    elif liege.weariness >= world.figures.weariness_limit // 2:
        why = tr("{liege} is worn out by war, and {name} sees the chance.", liege=liege.name, name=world.leader(vassal))
    else:
        world.change(vassal.id, reason=tr("Keeps faith with {side}, which is too strong to defy.", side=liege.name))
        return
    if not diplomacy.is_gms(world, vassal.id, liege.id) and world.chance(world.figures.independence_chance):
        war = begin_war(world, vassal, liege, Aim.INDEPENDENCE, None, why, why)
        world.referee.note(events.WarDeclared(war, vassal, liege, []))
