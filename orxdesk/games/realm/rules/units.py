"""Units: raising, marching, disbanding, and a domain's recovery from losing one."""

from orxdesk.games.realm.rules import events, ledger, links, payments
from orxdesk.games.realm.rules.model import Domain, Unit
from orxdesk.games.realm.rules.realm import Realm, pair
from orxdesk.games.realm.rules.ruleset.describing import noun, with_article
from orxdesk.games.realm.rules.ruleset.structs import Role, TroopDef
from orxdesk.games.realm.rules.terms import ARMS, GOODS, Cause, Halt
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.source import Wanted
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.rules.referee import Referee
from orxdesk.text import counted, one_line, tr

_HALTS = {
    Halt.MUSTERING: "{unit} is still gathering, and cannot move until next season.",
    Halt.SWAMP: "{unit} has entered a swamp, and stops for the season.",
    Halt.ENEMY: "{unit} has met the enemy, and stops for the season.",
    Halt.BEATEN: "{unit} has fallen back, and stops for the season.",
    Halt.CROSSING: "{unit} has made a hard crossing, and stops for the season.",
}


def why_not_raised(realm: Realm, domain: Domain, troop: TroopDef) -> str | None:
    """A domain has one army at a time, one levy, and one company of each kind."""
    for unit in realm.units_of(domain.id):
        if unit.kind == troop.key or realm.role(unit) is troop.role is not Role.COMPANY:
            out = with_article(noun(realm.rules.troops[unit.kind]))
            return tr("{domain} already has {unit}.", domain=domain.name, unit=out)
    if troop.role is not Role.ARMY:
        return None
    if domain.white_die:
        seasons = counted(domain.white_die, "{n} more season", "{n} more seasons")
        return tr("{domain} has white dice, and can raise no army for {seasons}.", domain=domain.name, seasons=seasons)
    if domain.stood_down:
        return tr("{domain} has just disbanded its army, and can raise it next season.", domain=domain.name)
    return None


def usual_name(home: str, troop: TroopDef) -> str:
    kind = one_line(noun(troop))[: LONGEST_NAME // 2]
    return tr("{home} {kind}", home=home[: LONGEST_NAME - max(20, len(kind) + 1)].strip(), kind=kind)


def muster(realm: Realm, domain: Domain, kind: str, *, armed: bool = False) -> Unit:
    """Add a unit at its home, and return it. If `armed`, it takes 1 Arms from the stock."""
    key, troop = realm.new_id(), realm.rules.troops[kind]
    rating = _issue_arms(realm, domain, key) if armed else 0
    name = usual_name(domain.name, troop)
    halt = Halt.MUSTERING if troop.role is Role.LEVY and not realm.is_city(domain) else None
    return realm.add_unit(Unit(key, name, kind, domain.id, domain.side_id, domain.id, rating, halt=halt))


def why_unequipped(realm: Realm, unit: Unit) -> str | None:
    """Why a unit cannot take Arms from the domain where it stands."""
    here, arms = realm.domains[unit.at_id], realm.rules.resources[ARMS].label
    if unit.arms:
        return tr("{unit} has {arms} already.", unit=unit.name, arms=arms)
    if not realm.rules.uses_arms(unit.kind):
        return tr("{arms} would give {unit} no Armour.", unit=unit.name, arms=arms)
    if not realm.friendly(unit.side_id, here.side_id):
        return tr("{domain} is no friend of {unit}.", domain=here.name, unit=unit.name)
    if not realm.held(here, ARMS):
        return tr("{domain} has no {arms} to give.", domain=here.name, arms=arms)
    return why_in_riot(realm, unit)


def equip(realm: Realm, referee: Referee, unit: Unit) -> None:
    """The unit takes the best Arms of the domain where it stands."""
    if reason := why_unequipped(realm, unit):
        referee.forbid(reason)
    here = realm.domains[unit.at_id]
    armed = realm.change_unit(unit, arms=_issue_arms(realm, here, unit.id))
    referee.note(events.Equipped(armed, here, realm.rules.resources[ARMS]))


def _issue_arms(realm: Realm, domain: Domain, unit_id: int) -> int:
    """Take 1 Arms out of stock for a unit, and return its rating."""
    return max(ledger.lose(realm, domain, ARMS, 1, Cause.MUSTER, other=unit_id), default=1)


def why_in_riot(realm: Realm, unit: Unit) -> str | None:
    if (riot := realm.riot_of(unit)) is None:
        return None
    return tr("{levy} has risen against {foe}. That battle comes first.", levy=riot.levy.name, foe=riot.occupier.name)


def require_no_riot(realm: Realm, referee: Referee, unit: Unit) -> None:
    if reason := why_in_riot(realm, unit):
        referee.forbid(reason)


def moves_of(realm: Realm, unit: Unit) -> int:
    """How many links it can cross in a season."""
    return realm.rules.troops[unit.kind].moves or realm.moves


def why_stuck(realm: Realm, unit: Unit) -> str | None:
    """Why a unit cannot move any further this season, or None."""
    if reason := why_in_riot(realm, unit):
        return reason
    if unit.halt:
        return tr(_HALTS[unit.halt], unit=unit.name)
    if unit.moved >= moves_of(realm, unit):
        moved = counted(unit.moved, "{n} link", "{n} links")
        return tr("{unit} has moved {links} this season, and can go no further.", unit=unit.name, links=moved)
    return None


def halt_at(realm: Realm, unit: Unit, domain_id: int) -> Halt | None:
    """What would stop a unit for the season on entering this domain, or None."""
    if realm.enemies_at(domain_id, unit.side_id):
        return Halt.ENEMY
    return _swamp(realm, domain_id)


def halt_by_ground(realm: Realm, from_id: int, to_id: int) -> Halt | None:
    """What would stop a unit that crosses this link, were there no enemy."""
    return _swamp(realm, to_id) or (Halt.CROSSING if links.halts(realm, from_id, to_id) else None)


def _swamp(realm: Realm, domain_id: int) -> Halt | None:
    domain = realm.domains[domain_id]
    return Halt.SWAMP if domain.perks and any(perk.halts for perk in realm.perks_of(domain)) else None


def move(realm: Realm, referee: Referee, unit: Unit, to: Domain) -> Unit:
    if unit.at_id == to.id:
        raise Refusal(tr("{unit} is already in {domain}.", unit=unit.name, domain=to.name))
    if pair(unit.at_id, to.id) not in realm.links:
        referee.forbid(tr("{a} and {b} are not linked.", a=realm.domains[unit.at_id].name, b=to.name))
    elif reason := links.why_closed_to_troops(realm, unit.at_id, to.id, unit.kind):
        referee.forbid(reason)
    if reason := why_stuck(realm, unit):
        referee.forbid(reason)
    halt = halt_at(realm, unit, to.id) or halt_by_ground(realm, unit.at_id, to.id)
    moved = realm.change_unit(unit, at_id=to.id, came_from_id=unit.at_id, moved=unit.moved + 1, halt=halt, siege=0)
    referee.note(events.Marched(moved, to))
    note_siege_over(realm, referee, unit)
    return moved


def routes(realm: Realm, unit: Unit, most: int, *, halting: bool = True) -> dict[int, tuple[int, ...]]:
    """The shortest way to each domain within so many open links. With `halting`, none leads on from a forced stop."""
    if halting or not realm.rules.links_are_plain:
        return _routes(realm, unit, most, halting)
    if (key := (unit.at_id, most)) not in realm.open_ways:
        realm.open_ways[key] = _routes(realm, unit, most, halting)
    return realm.open_ways[key]


def _routes(realm: Realm, unit: Unit, most: int, halting: bool) -> dict[int, tuple[int, ...]]:
    ways: dict[int, tuple[int, ...]] = {unit.at_id: ()}
    edge, plain = {unit.at_id: ways[unit.at_id]}, realm.rules.links_are_plain
    passed = set(edge)
    for _ in range(most):
        reached: dict[int, tuple[int, ...]] = {}
        for here, way in edge.items():
            for there in realm.roads(here):
                if there in passed or (not plain and links.why_closed_to_troops(realm, here, there, unit.kind)):
                    continue
                ways.setdefault(there, (*way, there))
                # A longer way round may lead on from where a hard crossing stops.
                if plain or not (halting and links.halts(realm, here, there)):
                    passed.add(there)
                    if not (halting and halt_at(realm, unit, there)):
                        reached[there] = (*way, there)
        if not (edge := reached):
            break
    del ways[unit.at_id]
    return ways


def reach(realm: Realm, unit: Unit) -> dict[int, tuple[int, ...]]:
    """The route to each domain that a unit can lawfully reach this season."""
    return {} if why_stuck(realm, unit) else routes(realm, unit, moves_of(realm, unit) - unit.moved)


def march(realm: Realm, referee: Referee, unit: Unit, to: Domain) -> None:
    way = reach(realm, unit).get(to.id) or routes(realm, unit, len(realm.domains), halting=False).get(to.id)
    for step in way or (to.id,):
        unit = move(realm, referee, unit, realm.domains[step])


def lift_siege(realm: Realm, referee: Referee, unit: Unit) -> None:
    if not unit.siege:
        raise Refusal(tr("{unit} is besieging nothing.", unit=unit.name))
    require_no_riot(realm, referee, unit)
    realm.change_unit(unit, siege=0)
    note_siege_over(realm, referee, unit)


def disband(realm: Realm, referee: Referee, unit: Unit, *, unpaid: bool = False) -> None:
    require_no_riot(realm, referee, unit)
    home = realm.domains[unit.home_id]
    realm.remove_unit(unit)
    referee.note(events.Disbanded(unit, realm.domains[unit.at_id], unpaid))
    if unit.at_id != home.id:
        _begin_recovery(realm, referee, unit)
    else:
        if unit.arms:
            ledger.gain_arms(realm, home, unit.arms, Cause.MUSTER, other=unit.id)
        if realm.role(unit) is Role.ARMY:
            realm.change(home, stood_down=True)
    note_siege_over(realm, referee, unit)


def destroy(realm: Realm, referee: Referee, unit: Unit) -> None:
    realm.remove_unit(unit)
    _begin_recovery(realm, referee, unit)
    if realm.role(unit) is Role.ARMY and unit.leader_id:
        realm.perils[unit.leader_id] = unit.home_id
        referee.note(events.LeaderMustSave(realm.people[unit.leader_id], unit))
    note_siege_over(realm, referee, unit)


def fall_back(realm: Realm, referee: Referee, unit: Unit, to: Domain | None) -> None:
    realm.change_unit(unit, at_id=to.id if to else unit.at_id, came_from_id=None, siege=0, halt=Halt.BEATEN)
    note_siege_over(realm, referee, unit)


def press_on(realm: Realm, winner: Unit) -> None:
    """A city's levy that beats the enemy it has met may use the moves that it has left. A swamp still holds it."""
    if winner.halt is Halt.ENEMY and realm.role(winner) is Role.LEVY and realm.is_city(realm.domains[winner.home_id]):
        realm.change_unit(winner, halt=halt_by_ground(realm, winner.came_from_id or 0, winner.at_id))


def retreat(realm: Realm, unit: Unit) -> Domain | None:
    """Where a beaten unit falls back to: the way that it came, or else a friendly neighbour with no enemy in it."""
    if unit.came_from_id in realm.roads(unit.at_id):
        return realm.domains[unit.came_from_id or 0]
    for other in realm.neighbours(realm.domains[unit.at_id]):
        if links.why_closed_to_troops(realm, unit.at_id, other.id, unit.kind):
            continue
        if not realm.hostile(other.side_id, unit.side_id) and not realm.enemies_at(other.id, unit.side_id):
            return other
    return None


def rebuild(realm: Realm, referee: Referee, domain: Domain) -> None:
    """Pay 1 Goods and 1 Arms to clear a domain's white dice."""
    if not domain.white_die:
        raise Refusal(tr("{domain} has no white dice to clear.", domain=domain.name))
    cost = {what: 1 for what in (GOODS, ARMS) if not realm.rules.resources[what].retired}
    if not cost:
        referee.forbid(tr("These rules have nothing to clear the white dice with."))
    ledger.require(realm, referee, domain, *cost)
    payments.pay(realm, domain, cost, Cause.REBUILDING)
    cleared = realm.change(domain, white_die=0, white_raised=False)
    referee.note(events.Rebuilt(cleared, events.Outcome(realm.rules, cost, {})))


def _begin_recovery(realm: Realm, referee: Referee, unit: Unit) -> None:
    if realm.role(unit) is Role.COMPANY:
        return
    home, white = realm.domains[unit.home_id], realm.role(unit) is Role.ARMY
    faces = referee.roll_together([Wanted(6, tr("{domain}’s recovery", domain=home.name))] * (1 + white))
    if white and sum(faces) > home.white_die:
        home = realm.change(home, white_die=sum(faces), white_raised=True)
    elif not white and sum(faces) > home.black_die:
        home = realm.change(home, black_die=sum(faces), black_raised=True)
    referee.note(events.Recovering(unit, home, white, faces))


def note_siege_over(realm: Realm, referee: Referee, was: Unit) -> None:
    if was.siege and not realm.besieged(realm.domains[was.at_id]):
        referee.note(events.SiegeLifted(realm.domains[was.at_id]))
