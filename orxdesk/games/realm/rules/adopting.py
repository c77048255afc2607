"""Changing the rules of a realm that is being played."""

from collections.abc import Iterator

from orxdesk.games.realm.rules import ledger
from orxdesk.games.realm.rules.model import Domain, Side, Unit
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.rule_set import RuleSet
from orxdesk.games.realm.rules.terms import Cause
from orxdesk.text import counted, first_few, listed, tr

_MOST_NAMED = 6


def adopt_rules(realm: Realm, rules: RuleSet) -> None:
    """Play by these rules from now on. A resource that is now held elsewhere is moved there, through the ledger.

    A treasury that is broken up goes to its side's oldest domain. A side that has none keeps it, out of use.
    """
    before, seats = realm.rules, {domain.side_id: domain for domain in reversed(realm.domains.values())}
    moving: list[tuple[Domain, str, int]] = []
    for what in (before.treasury_keys ^ rules.treasury_keys) & rules.resources.keys():
        if what in rules.treasury_keys:
            moving += [(domain, what, domain.stock(what)) for domain in realm.domains.values()]
        else:
            moving += [(seat, what, realm.sides[key].treasury.get(what, 0)) for key, seat in seats.items()]
    moving = sorted((each for each in moving if each[2]), key=lambda each: (each[1], each[0].id))
    for domain, what, count in moving:
        ledger.lose(realm, domain, what, count, Cause.RULING)
    realm.set_rules(rules)
    for domain, what, count in moving:
        ledger.gain(realm, domain, what, count, Cause.RULING)


def uses(realm: Realm, sort: str, key: str) -> Iterator[str]:
    """Sentences on the pieces of the realm that have, are or do something of a definition."""
    domains = list(realm.domains.values())
    found: list[tuple[str, list[Domain] | list[Side] | list[Unit]]] = []
    match sort:
        case "resource":
            found = [
                (tr("It is held by {names}."), [d for d in domains if d.stock(key)]),
                (tr("It is in the treasury of {names}."), [s for s in realm.sides.values() if s.treasury.get(key)]),
                (tr("It is in the orders of {names}."), [d for d in domains if key in (d.order_ship, d.order_make)]),
            ]
        case "domain_type":
            found = [(tr("It is the type of {names}."), [d for d in domains if d.type == key])]
        case "action":
            tied = {each.domain_id for each in realm.adventures.values() if each.action == key}
            found = [
                (tr("It is in the orders of {names}."), [d for d in domains if d.order_action == key]),
                (tr("It is under way in {names}."), [d for d in domains if key in d.projects]),
                (tr("It was taken this season by {names}."), [d for d in domains if key in (d.action, d.market)]),
                (tr("An adventure is tied to it in {names}."), [d for d in domains if d.id in tied]),
            ]
        case "perk":
            found = [(tr("It is found in {names}."), [d for d in domains if key in d.perks])]
        case "troop":
            found = [(tr("It is in the field as {names}."), [u for u in realm.units.values() if u.kind == key])]
        case "link" if count := sum(realm.link_kind(*link).key == key for link in realm.links):
            yield counted(count, "{n} link is of this kind.", "{n} links are of this kind.")
    for template, pieces in found:
        if pieces:
            yield template.format(names=listed(first_few([each.name for each in pieces], _MOST_NAMED)))
