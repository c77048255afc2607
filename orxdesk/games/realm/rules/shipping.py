"""Shipments along the links, and each domain's limits on them."""

from orxdesk.games.realm.rules import events, ledger, links
from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm, pair
from orxdesk.games.realm.rules.ruleset.rule_set import RuleSet
from orxdesk.games.realm.rules.ruleset.structs import ActionDef, ResourceDef
from orxdesk.games.realm.rules.terms import Cause
from orxdesk.refusal import Refusal
from orxdesk.rules.referee import Referee
from orxdesk.text import tr


def limit(realm: Realm, domain: Domain) -> int | None:
    """How much it may import this season, and how much export. None is no limit."""
    rules = realm.rules
    most = rules.figures["shipping_limit"].value
    if domain.market:
        if (market := rules.actions[domain.market]).free_trade:
            return None
        most = max(most, market.trade_limit)
    for perk in realm.perks_of(domain) if domain.perks else ():
        most += perk.trade_bonus
    return max(0, most + domain.trade_bonus)


def wider_market(rules: RuleSet, market: str | None, action: ActionDef) -> str:
    """The key of whichever lets a domain ship more: the action that has raised its limits already, or this one."""
    both = [action, rules.actions[market]] if market else [action]
    return max(both, key=lambda each: (each.free_trade, each.trade_limit)).key


def why_not_shipped(what: ResourceDef) -> str | None:
    if what.is_shipped:
        return None
    return tr("{what} is held in the treasury." if what.treasury else "{what} cannot be shipped.", what=what.label)


def room(realm: Realm, origin: Domain, destination: Domain, what: str, wanted: int) -> int:
    """How much of `wanted` can lawfully be shipped between two neighbours."""
    if links.why_closed_to_stock(realm, origin.id, destination.id, what):
        return 0
    for domain, used in ((origin, origin.exported), (destination, destination.imported)):
        if realm.siege_blocks_trade and realm.besieged(domain):
            return 0
        if (most := limit(realm, domain)) is not None:
            wanted = min(wanted, most - used)
    return max(0, wanted)


def ship(realm: Realm, referee: Referee, origin: Domain, destination: Domain, key: str, count: int) -> None:
    what = realm.rules.resources.find(key)
    if origin.id == destination.id:
        raise Refusal(tr("{domain} cannot ship to itself.", domain=origin.name))
    if reason := why_not_shipped(what):
        if what.treasury or what.score:
            raise Refusal(reason)
        referee.forbid(reason)
    if origin.stock(key) < count:
        held = origin.stock(key) or tr("no")
        raise Refusal(tr("{domain} has {n} {what} to ship.", domain=origin.name, n=held, what=what.label))
    if pair(origin.id, destination.id) not in realm.links:
        referee.forbid(tr("{a} and {b} are not linked.", a=origin.name, b=destination.name))
    elif reason := links.why_closed_to_stock(realm, origin.id, destination.id, key):
        referee.forbid(reason)
    for domain, used, template in (
        (origin, origin.exported, "{domain} may export {limit} this season, and has exported {used}."),
        (destination, destination.imported, "{domain} may import {limit} this season, and has imported {used}."),
    ):
        if realm.siege_blocks_trade and realm.besieged(domain):
            referee.forbid(tr("{domain} is besieged: nothing gets in or out.", domain=domain.name))
        if (most := limit(realm, domain)) is not None and used + count > most:
            referee.forbid(tr(template, domain=domain.name, limit=most, used=used))
    carry(realm, referee, origin, destination, key, count)


def carry(realm: Realm, referee: Referee, origin: Domain, destination: Domain, key: str, count: int) -> None:
    """Make a shipment that is known to be lawful."""
    tags = ledger.lose(realm, origin, key, count, Cause.SHIPMENT, other=destination.id)
    ledger.gain(realm, destination, key, count, Cause.SHIPMENT, tags=tags, other=origin.id)
    realm.change(origin, exported=origin.exported + count)
    realm.change(destination, imported=destination.imported + count)
    referee.note(events.Shipped(origin, destination, realm.rules.resources[key], count))
