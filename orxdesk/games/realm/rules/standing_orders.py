"""Standing orders: an action and a shipment that a domain repeats in every season in which they are lawful."""

from orxdesk.games.realm.rules import conditions, domain_actions, shipping
from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.rules.referee import Referee
from orxdesk.text import tr


def carry_out(realm: Realm, referee: Referee) -> None:
    for key in realm.domains:
        domain = realm.domains[key]
        if domain.order_action and not domain_actions.why_not(realm, domain, domain.order_action):
            with conditions.skipping_faults(referee, domain, realm.rules.actions[domain.order_action]):
                domain_actions.act(realm, referee, domain, domain.order_action, make=domain.order_make)
            domain = realm.domains[key]
        if (what := domain.order_ship) and domain.order_to_id and domain.order_to_id in realm.roads(key):
            to = realm.domains[domain.order_to_id]
            held = domain.stock(what) * realm.rules.resources[what].is_shipped
            if count := shipping.room(realm, domain, to, what, held):
                shipping.ship(realm, referee, domain, to, what, count)


def describe(realm: Realm, domain: Domain) -> str:
    """A domain's standing orders in words, such as "Harvest, and ship Food to Aldmark"."""
    deed = ""
    if domain.order_action:
        action = realm.rules.actions[domain.order_action]
        plain = [each for each in domain_actions.variants(realm, action) if not (each.spend or each.armed)]
        ordered = [each for each in plain if each.make == domain.order_make] or plain
        deed = ordered[0].label if ordered else action.label
    if not (domain.order_ship and domain.order_to_id):
        return deed
    template = "{deed}, and ship {what} to {to}" if deed else "Ship {what} to {to}"
    what = realm.rules.resources[domain.order_ship].label
    return tr(template, deed=deed, what=what, to=realm.domains[domain.order_to_id].name)
