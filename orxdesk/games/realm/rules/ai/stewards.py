"""Stewards play domains. They roll no dice to choose, so a season that waits for real dice can be run again.

They have habits for the book's actions. Whatever a GM has added or changed is weighed against the habit's choice.
"""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from orxdesk.games.realm.rules import battle, conditions, domain_actions, events, ledger, payments, perks, units
from orxdesk.games.realm.rules.ai import shipping_ai, weighing
from orxdesk.games.realm.rules.living import posture
from orxdesk.games.realm.rules.model import Domain, Unit
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.rule_set import RuleSet
from orxdesk.games.realm.rules.ruleset.structs import ActionDef, PerkDef, Role
from orxdesk.games.realm.rules.terms import ARMS, FORTIFICATION, GOODS, PRESTIGE, Temperament
from orxdesk.rules.calendar import Season
from orxdesk.rules.dice.notation import NotationError
from orxdesk.rules.referee import Referee
from orxdesk.text import tr


class Strategy(NamedTuple):
    """The thresholds by which a steward of one temperament decides."""

    walls: int
    """The Fortification that it is content with, on a border."""
    nerve: float
    """The worst odds that it will attack at."""
    depth: int
    """How far behind the border its counties raise armies."""
    war_years: int
    """A county goes to war in one year of so many."""
    arms_every: int
    """A city near the border makes Arms in one season of so many."""
    favourite: str
    """The resource that it values above its worth."""


STRATEGIES = {
    Temperament.BUILDER: Strategy(walls=16, nerve=0.6, depth=0, war_years=2, arms_every=5, favourite=FORTIFICATION),
    Temperament.TRADER: Strategy(walls=8, nerve=0.6, depth=0, war_years=3, arms_every=7, favourite=PRESTIGE),
    Temperament.WARLORD: Strategy(walls=4, nerve=0.5, depth=1, war_years=2, arms_every=3, favourite=ARMS),
}
_AT_PEACE = {steward: temper._replace(depth=-1) for steward, temper in STRATEGIES.items()}
_HOPELESS = 0.25
_ENOUGH = 1.5
_URGENT = 1.25
_WORTH_SAVING = 2
"""A steward saves up for what is worth so many times the best that it can afford."""
_FIELD = (Role.ARMY, Role.COMPANY)


class Choice(Struct, frozen=True):
    """The action that a steward has chosen for a domain, and the reason that the GM is shown."""

    deed: str
    why: str
    make: str | None = None
    spend: bool = False
    urgency: float = 0
    """The least that it is taken to be worth, against a GM's own actions."""


def dominant_sides(realm: Realm) -> set[int]:
    """The sides that hold well over an even share. They start no wars, or one would own the map in ten years.

    In a living world, where overreach, coalitions and succession check the large, only the exhausted hold back.
    """
    if posture.has_motives(realm):
        return posture.spent_sides(realm)
    held = Counter(domain.side_id for domain in realm.domains.values())
    return {key for key, count in held.items() if count > _ENOUGH * len(realm.domains) / len(realm.sides)}


def play(realm: Realm, referee: Referee) -> None:
    """Take the action, perks and shipments of every domain that has a steward."""
    stewarded = [(domain.id, steward) for domain in realm.domains.values() if (steward := realm.steward_of(domain))]
    depths, content = _depths(realm) if stewarded else {}, dominant_sides(realm)
    sizes = Counter(domain.side_id for domain in realm.domains.values())
    moved, alarmed = posture.has_motives(realm), _alarmed(realm)
    with referee.own_dice():
        for key, steward in stewarded:
            domain, depth = realm.domains[key], depths.get(key, shipping_ai.FAR)
            if not domain.razed:
                temper, size = (_AT_PEACE if domain.side_id in content else STRATEGIES)[steward], sizes[domain.side_id]
                _act(realm, referee, key, _mobilised(temper) if moved else temper, depth, size, key in alarmed)
                if domain.perks:
                    _use_perks(realm, referee, key, temper, depth, size)
                shipping_ai.ship(realm, referee, key, depths)


@cache
def _mobilised(temper: Strategy) -> Strategy:
    """A strategy for a world in which wars are declared and ended, and so are fought every year and in depth."""
    return temper._replace(war_years=1, depth=temper.depth + 1)


def _depths(realm: Realm) -> dict[int, int]:
    """How many links each domain lies behind the nearest border with an enemy."""
    depths, edge, domains = {}, [], realm.domains
    for key, domain in domains.items():
        for there in realm.roads(key):
            other = domains[there]
            if other.side_id != domain.side_id and not other.razed and realm.hostile(domain.side_id, other.side_id):
                depths[key] = 0
                edge.append(key)
                break
    for here in edge:
        for there in realm.roads(here):
            if there not in depths and domains[there].side_id == domains[here].side_id:
                depths[there] = depths[here] + 1
                edge.append(there)
    return depths


def _alarmed(realm: Realm) -> set[int]:
    """The domains in which an enemy stands, and their neighbours."""
    units_abroad = (
        unit for unit in realm.units.values() if realm.hostile(unit.side_id, realm.domains[unit.at_id].side_id)
    )
    return {key for unit in units_abroad for key in (unit.at_id, *realm.roads(unit.at_id))}


def _act(realm: Realm, referee: Referee, key: int, temper: Strategy, depth: int, side_size: int, alarmed: bool) -> None:
    domain = realm.domains[key]
    if domain.white_die > 2 and depth <= temper.depth and realm.held(domain, GOODS) and realm.held(domain, ARMS):
        units.rebuild(realm, referee, domain)
    chose = False
    for _ in range(1 + max(0, domain.extra_actions)):
        domain = realm.domains[key]
        choice = _defence(realm, domain) if alarmed else None
        if choice is None and not domain_actions.why_idle(realm, domain):
            choice = _war(realm, domain, temper, depth) or _work(realm, domain, temper, depth, side_size)
        if choice:
            action = realm.rules.actions[choice.deed]
            armed = realm.rules.may_arm(action) and _can_arm(realm, domain, action)
            try:
                domain_actions.take(realm, referee, domain, action, choice.make, spend=choice.spend, armed=armed)
            except NotationError as fault:
                referee.note(events.RuleFailed(domain, action, fault.problem))
            else:
                if (reason := f"{action.label}: {choice.why}") != domain.reason:
                    realm.change(domain, reason=reason)
                chose = True
    if domain.reason and not chose:
        realm.change(domain, reason="")


def _can_arm(realm: Realm, domain: Domain, action: ActionDef) -> bool:
    cost = payments.price(realm, domain, domain_actions.costs_of(realm.rules, action))
    return realm.held(domain, ARMS) > cost.get(ARMS, 0)


def _raising(realm: Realm, domain: Domain, roles: tuple[Role, ...]) -> ActionDef | None:
    """Of the lawful actions that raise troops in these roles, the one whose troops are best, if they can be kept."""
    for action in _musters(realm.rules, domain.type, roles):
        if not domain_actions.why_not(realm, domain, action.key) and _can_keep(realm, domain, action):
            return action
    return None


@lru_cache(maxsize=64)
def _musters(rules: RuleSet, type_key: str, roles: tuple[Role, ...]) -> list[ActionDef]:
    """The actions by which a type of domain raises troops in these roles, the mightiest first."""
    troops = {action.key: rules.troops[action.raises] for action in rules.actions_of(type_key) if action.raises}
    might = {key: (t.strength + t.hp + 3 * t.armour) * t.die for key, t in troops.items() if t.role in roles}
    return [rules.actions[key] for key in sorted(might, key=lambda key: -might[key]) if might[key] > 0]


def _can_keep(realm: Realm, domain: Domain, action: ActionDef) -> bool:
    """Whether the treasury holds a year's upkeep besides the cost. Stock can be shipped in or pillaged."""
    troop = realm.rules.troops[action.raises]
    if realm.rules.treasury_keys.isdisjoint(troop.upkeep):
        return True
    year = [troop.upkeep] * (len(troop.seasons) or realm.seasons_a_year)
    try:
        wanted = payments.price(realm, domain, [*domain_actions.costs_of(realm.rules, action), *year])
    except NotationError:
        return False
    return all(realm.held(domain, what) >= n for what, n in wanted.items() if what in realm.rules.treasury_keys)


def _defence(realm: Realm, domain: Domain) -> Choice | None:
    if foes := realm.enemies_at(domain.id, domain.side_id):
        why = tr("{unit} is here.", unit=foes[0].name)
        if action := _raising(realm, domain, _FIELD):
            return Choice(action.key, why)
        if action := _raising(realm, domain, (Role.LEVY,)):
            levy = Unit(0, "", action.raises, domain.id, domain.side_id, domain.id, min(1, realm.held(domain, ARMS)))
            if battle.chance(*battle.forces(realm, levy, foes[0], from_walls=True)) > _HOPELESS:
                return Choice(action.key, why)
    elif not realm.is_city(domain) and (domain.goods or not _armies_need_goods(realm.rules)):
        for other in realm.neighbours(domain):
            if other.side_id == domain.side_id and realm.enemies_at(other.id, domain.side_id):
                action = _raising(realm, domain, _FIELD)
                return Choice(action.key, tr("{domain} needs help.", domain=other.name)) if action else None
    return None


@lru_cache(maxsize=8)
def _armies_need_goods(rules: RuleSet) -> bool:
    return GOODS in rules.usual_troops(Role.ARMY).upkeep


def _war(realm: Realm, domain: Domain, temper: Strategy, depth: int) -> Choice | None:
    its_turn = depth <= temper.depth and (realm.date.year + realm.stagger(domain)) % temper.war_years == 0
    marching = its_turn and realm.date.season in (Season.SPRING, Season.SUMMER) and not realm.besieged(domain)
    action = _raising(realm, domain, _FIELD) if marching else None
    return Choice(action.key, tr("the enemy is within a march.")) if action else None


def _work(realm: Realm, domain: Domain, temper: Strategy, depth: int, side_size: int) -> Choice | None:
    """The habit's choice, unless the rules forbid it or one of the GM's actions is worth as much."""
    rules = realm.rules
    habit = _siege_work(realm, domain) or (_city if realm.is_city(domain) else _county)(realm, domain, temper, depth)
    if not rules.amendments:
        return habit
    action = rules.actions[habit.deed]
    offered = (not habit.make or habit.make in domain_actions.makeable(rules, action)) and not action.raises
    habit = replace(habit, spend=False) if habit.spend and not rules.may_spend(action) else habit
    lawful = offered and not domain_actions.why_not(realm, domain, action.key, spend=habit.spend)
    if not (ways := weighing.options(rules, domain.type, with_book=not lawful)):
        return habit if lawful else None
    scales = _scales(realm, domain, temper, depth, side_size)
    worth = scales.of_option(weighing.option(rules, action, habit.make, spend=habit.spend)) if lawful else 0
    lawful = lawful and (worth > 0 or rules.plays_as_book("action", action.key))
    if (way := _best(realm, domain, scales, ways, max(worth, habit.urgency) if lawful else 0)) is None:
        return habit if lawful else None
    if lawful and way.action is action:
        return habit
    return Choice(way.action.key, tr("it yields the most for its cost."), way.make, way.spend)


def _scales(realm: Realm, domain: Domain, temper: Strategy, depth: int, side_size: int) -> weighing.Scales:
    walls = temper.walls if depth <= 1 else temper.walls // 2
    return weighing.Scales(realm, domain, walls=walls, favourite=temper.favourite, side_size=side_size)


def _best(
    realm: Realm, domain: Domain, scales: weighing.Scales, ways: list[weighing.Option], least: float
) -> weighing.Option | None:
    """The lawful option that is worth the most, if that is at least `least`, and spends nothing that is being saved."""
    timely = (way for way in ways if not way.action.seasons or domain_actions.in_season(realm, domain, way.action))
    worths = [(worth, way) for way in timely if (worth := scales.of_option(way)) >= least and worth > 0]
    saved: dict[str, float] = {}
    for worth, way in sorted(worths, key=lambda each: -each[0]):
        if domain_actions.why_barred(realm, domain, way.action):
            continue
        try:
            cost = payments.price(realm, domain, way.costs)
        except NotationError:
            continue
        if lacking := [what for what, n in cost.items() if ledger.why_short(realm, domain, what, n, way.action.cause)]:
            if len(lacking) == 1:
                saved.setdefault(lacking[0], worth)
        elif all(saved.get(what, 0) < _WORTH_SAVING * worth for what in cost):
            return way
    return None


def _siege_work(realm: Realm, domain: Domain) -> Choice | None:
    return Choice("fortify", tr("it is besieged."), spend=domain.goods > 1) if realm.besieged(domain) else None


def _city(realm: Realm, domain: Domain, temper: Strategy, depth: int) -> Choice:
    if "university" in domain.perks and domain.goods and domain.food and realm.date.season is Season.SUMMER:
        return Choice("fair", tr("the University will bring Prestige."), urgency=_URGENT)
    if depth == 0 and domain.fortification < temper.walls // 2 and domain.goods:
        return Choice("fortify", tr("its walls are low for a border."), spend=True, urgency=_URGENT)
    if domain.goods > 3 and sum(other.side_id == domain.side_id for other in realm.neighbours(domain)) > 2:
        deed = "fair" if realm.date.season is Season.SUMMER else "trade"
        if any(other.side_id == domain.side_id and not other.goods for other in realm.neighbours(domain)):
            return Choice(deed, _said(realm.rules, "its neighbours can use its Goods."), urgency=_URGENT)
    if ledger.goods_for_prestige(domain) > 1:
        return Choice("prestige", _said(realm.rules, "it has Goods to spare."))
    if (
        depth <= 1
        and not domain.arms
        and (realm.date.quarter // (4 // realm.seasons_a_year) + realm.stagger(domain)) % temper.arms_every == 0
    ):
        return Choice("manufacture", _said(realm.rules, "the border needs Arms."), make=ARMS)
    why = _said(realm.rules, "Goods buy Prestige and pay armies.")
    return Choice("manufacture", why)


def _county(realm: Realm, domain: Domain, temper: Strategy, depth: int) -> Choice:
    army = realm.raised(domain, Role.ARMY)
    harvest = domain_actions.in_season(realm, domain, realm.rules.actions["harvest"])
    if harvest and "mines" in domain.perks and domain.harvested_in != realm.date.year:
        return Choice("harvest", tr("the year’s first also works the mines."))
    keep = army is not None and army.side_id == domain.side_id
    if ledger.goods_for_prestige(domain) and domain.goods > keep:
        return Choice("prestige", _said(realm.rules, "it has Goods to spare."))
    if depth == 0 and domain.fortification < temper.walls // 2:
        return Choice("fortify", tr("its walls are low for a border."))
    if harvest and domain.food < shipping_ai.LARDER:
        return Choice("harvest", tr("its barns have room."))
    if domain.fortification < (temper.walls if depth <= 1 else temper.walls // 2):
        return Choice("fortify", tr("there is time to build."))
    return Choice("trade", _said(realm.rules, "it is built and fed, and looks for Goods."))


@lru_cache(maxsize=64)
def _said(rules: RuleSet, reason: str) -> str:
    return rules.in_own_words(tr(reason))


def _use_perks(realm: Realm, referee: Referee, key: int, temper: Strategy, depth: int, side_size: int) -> None:
    for perk in perks.usable(realm, realm.domains[key]):
        domain = realm.domains[key]
        wanted = conditions.is_due(realm, perk.seasons) and _wants(realm, domain, perk, temper, depth, side_size)
        if wanted and not (perks.why_not(realm, domain, perk) or perks.why_unaffordable(realm, domain, perk)):
            with conditions.skipping_faults(referee, domain, perk):
                perks.use(realm, referee, domain, perk)


def _wants(realm: Realm, domain: Domain, perk: PerkDef, temper: Strategy, depth: int, side_size: int) -> bool:
    if realm.rules.plays_as_book("perk", perk.key):
        return perk.key != "metalworking" or (depth <= 1 and domain.goods > 1 and not domain.arms)
    return _scales(realm, domain, temper, depth, side_size).of_using(perk) > 0
