"""A season in peacetime: one action for each domain, and shipments along the links."""

from dataclasses import replace
from typing import NamedTuple

from orxdesk.refusal import Refusal
from orxdesk.rules.calendar import Season
from orxdesk.rules.realm.realm import Deed, Domain, DomainType, Realm, Stock, link_between
from orxdesk.rules.referee import Referee
from orxdesk.text import counted, listed, tr

ONLY_FOR = {Deed.HARVEST: DomainType.COUNTY, Deed.MANUFACTURE: DomainType.CITY, Deed.FAIR: DomainType.CITY}
_ONLY_IN = {Deed.HARVEST: (Season.SUMMER, Season.AUTUMN), Deed.FAIR: (Season.SUMMER,)}
_USUAL_LIMIT = 1
_TRADE_LIMIT = 3


class Acted(NamedTuple):
    before: Domain
    after: Domain
    deed: Deed


class Shipped(NamedTuple):
    origin: Domain
    destination: Domain
    what: Stock
    units: int


class Recovered(NamedTuple):
    domain: Domain


def why_idle(domain: Domain) -> str | None:
    """Why a domain has no action to take, if it has none."""
    if domain.razed:
        return tr("{domain} is razed, and will never act again.", domain=domain.name)
    if domain.black_die:
        seasons = counted(domain.black_die, "{n} more season", "{n} more seasons")
        return tr("{domain} has a black die, and cannot act for {seasons}.", domain=domain.name, seasons=seasons)
    if domain.action:
        return tr("{domain} has had its action this season: {deed}.", domain=domain.name, deed=domain.action.label)
    return None


def yet_to_act(realm: Realm) -> list[Domain]:
    return [domain for domain in realm.domains.values() if why_idle(domain) is None]


def act(
    realm: Realm, referee: Referee, domain: Domain, deed: Deed, *, make: Stock = Stock.GOODS, spend: bool = False
) -> Realm:
    if reason := why_idle(domain):
        referee.forbid(reason)
    if (only := ONLY_FOR.get(deed, domain.type)) is not domain.type:
        referee.forbid(tr("Only a {type} can take the {deed} action.", type=tr(only), deed=deed.label))
    if realm.date.season not in (seasons := _ONLY_IN.get(deed, tuple(Season))):
        referee.forbid(tr("{deed} is only for {seasons}.", deed=deed.label, seasons=listed(map(tr, seasons))))

    after = replace(domain, action=deed)
    if deed is Deed.PRESTIGE or spend:
        if domain.goods:
            after = after.gaining(Stock.GOODS, -1)
        else:
            referee.forbid(tr("{domain} has no Goods to spend.", domain=domain.name))
    match deed:
        case Deed.HARVEST:
            after = after.gaining(Stock.FOOD, 2 if realm.seasons_a_year == 2 else 1)
        case Deed.MANUFACTURE:
            after = after.gaining(make, 1)
        case Deed.FORTIFY:
            after = replace(after, fortification=after.fortification + 1 + spend)
        case Deed.PRESTIGE:
            after = replace(after, prestige=after.prestige + 1)
    referee.note(Acted(domain, after, deed))
    return realm.with_domain(after)


def shipping_limit(domain: Domain) -> int | None:
    """How much it may import this season, and how much export. None is no limit."""
    if domain.action is Deed.FAIR:
        return None
    return _TRADE_LIMIT if domain.action is Deed.TRADE else _USUAL_LIMIT


def ship(realm: Realm, referee: Referee, origin: Domain, destination: Domain, what: Stock, count: int) -> Realm:
    if origin.id == destination.id:
        raise Refusal(tr("{domain} cannot ship to itself.", domain=origin.name))
    if origin.stock(what) < count:
        held = origin.stock(what) or tr("no")
        raise Refusal(tr("{domain} has {n} {what} to ship.", domain=origin.name, n=held, what=what.label))
    if link_between(origin, destination) not in realm.links:
        referee.forbid(tr("{a} and {b} are not linked.", a=origin.name, b=destination.name))
    for domain, used, template in (
        (origin, origin.exported, "{domain} may export {limit} this season, and has exported {used}."),
        (destination, destination.imported, "{domain} may import {limit} this season, and has imported {used}."),
    ):
        if (limit := shipping_limit(domain)) is not None and used + count > limit:
            referee.forbid(tr(template, domain=domain.name, limit=limit, used=used))
    origin = replace(origin.gaining(what, -count), exported=origin.exported + count)
    destination = replace(destination.gaining(what, count), imported=destination.imported + count)
    referee.note(Shipped(origin, destination, what, count))
    return realm.with_domain(origin, destination)


def close_season(realm: Realm, referee: Referee) -> Realm:
    closed = []
    for domain in realm.domains.values():
        white, black = max(0, domain.white_die - 1), max(0, domain.black_die - 1)
        closed.append(replace(domain, action=None, imported=0, exported=0, white_die=white, black_die=black))
        if domain.black_die == 1 and not domain.razed:
            referee.note(Recovered(domain))
    return realm.with_domain(*closed)
