"""What troops cost as their seasons end."""

from collections.abc import Iterable
from typing import NamedTuple

from orxdesk.games.realm.rules import conditions, events, ledger, payments, units
from orxdesk.games.realm.rules.model import Domain, Unit
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.structs import Role
from orxdesk.games.realm.rules.terms import FOOD, GOODS, Cause
from orxdesk.rules.dice.evaluation import Face
from orxdesk.rules.dice.notation import NotationError
from orxdesk.rules.dice.source import RandomDice
from orxdesk.rules.referee import Referee


class Payer(NamedTuple):
    domain: Domain
    """It pays all that the unit's side does not, from its treasury."""
    in_food: bool


def is_due(realm: Realm, unit: Unit) -> bool:
    """Whether troops of this kind draw upkeep as this season ends."""
    troop = realm.rules.troops[unit.kind]
    return bool(troop.upkeep) and conditions.is_due(realm, troop.seasons)


def owing(realm: Realm) -> list[Unit]:
    """The units that have yet to be paid this season."""
    return [unit for unit in realm.units.values() if not unit.paid and is_due(realm, unit)]


def payer(realm: Realm, unit: Unit) -> Payer | None:
    """Who can pay a unit's upkeep: its home, or else a friendly host. Its formulas read its home."""
    home, treasury = realm.domains[unit.home_id], realm.rules.treasury_keys
    try:
        wanted = payments.price(realm, home, [realm.rules.troops[unit.kind].upkeep])
    except NotationError:
        return Payer(home, in_food=False)  # `pay` reports it.
    if any(realm.sides[unit.side_id].treasury.get(what, 0) < wanted[what] for what in wanted.keys() & treasury):
        return None
    if not (local := {what: count for what, count in wanted.items() if what not in treasury}):
        return Payer(home, in_food=False)
    for in_food in (False, True)[: 1 + (realm.armies_eat_food and realm.role(unit) is Role.ARMY)]:
        for domain in (home, realm.domains[unit.at_id]):
            has = all(realm.held(domain, what) >= n for what, n in (_in_food(local) if in_food else local).items())
            if has and realm.friendly(domain.side_id, unit.side_id):
                return Payer(domain, in_food)
    return None


def pay(realm: Realm, referee: Referee, unit: Unit) -> bool:
    """Draw a unit's upkeep. Return False if nobody can pay it."""
    if (found := payer(realm, unit)) is None:
        return False
    troop, treasury = realm.rules.troops[unit.kind], realm.rules.treasury_keys
    with conditions.skipping_faults(referee, found.domain, troop):
        cost = payments.roll_cost(realm, referee, realm.domains[unit.home_id], troop, [troop.upkeep])
        for what, count in (cost := _in_food(cost) if found.in_food else cost).items():
            if what in treasury:
                ledger.bank(realm, unit.side_id, what, -count, Cause.UPKEEP, unit.id)
            else:
                ledger.lose(realm, found.domain, what, count, Cause.UPKEEP, other=unit.id)
        if cost:
            source = realm.sides[unit.side_id] if cost.keys() <= treasury else found.domain
            referee.note(events.Paid(unit, source, events.Outcome(realm.rules, cost, {})))
    return True


def unpayable(realm: Realm, among: Iterable[Unit]) -> list[Unit]:
    """Those of these units that would go unpaid, if each drew its upkeep now in turn."""
    trial, referee = realm.copy(), Referee(RandomDice(0))
    return [unit for unit in among if not unit.paid and not pay(trial, referee, unit)]


def pay_all(realm: Realm, referee: Referee) -> None:
    for unit in owing(realm):
        if pay(realm, referee, unit):
            continue
        troop, home, faces = realm.rules.troops[unit.kind], realm.domains[unit.home_id], list[Face]()
        if troop.unpaid or not troop.disbands:
            with conditions.skipping_faults(referee, home, troop), payments.dice_for(realm, referee, home):
                harm = payments.roll(realm, referee, home, troop, [troop.unpaid], faces)
                changes = payments.receive(realm, home, harm, Cause.UPKEEP, unit.id)
                referee.note(events.WentUnpaid(unit, home, events.Outcome(realm.rules, {}, changes, faces)))
        if troop.disbands:
            units.disband(realm, referee, unit, unpaid=True)


def _in_food(cost: payments.Counts) -> payments.Counts:
    """The cost with Food in place of its Goods."""
    others = {what: count for what, count in cost.items() if what != GOODS}
    return others | {FOOD: cost.get(FOOD, 0) + cost[GOODS]} if GOODS in cost else cost
