"""The end of a season: orders and stewards, sieges, upkeep, and the recovery dice."""

from orxdesk.rules.calendar import Season
from orxdesk.rules.realm import adventures, captains, events, ledger, occupation, orders, stewards, units, upkeep
from orxdesk.rules.realm.realm import Realm
from orxdesk.rules.realm.terms import Cause, Stock
from orxdesk.rules.referee import Referee


def close(realm: Realm, referee: Referee) -> None:
    """Everything short of moving the date on."""
    _delegate(realm, referee)
    _press_sieges(realm, referee)
    if realm.date.season is Season.WINTER:
        _pay_armies(realm, referee)
    adventures.end_loans(realm, referee)
    _start_afresh(realm, referee)


def play(realm: Realm, referee: Referee) -> None:
    """A whole season, for a realm that lives in memory alone."""
    close(realm, referee)
    realm.date = realm.date.next(realm.seasons_a_year)


def _delegate(realm: Realm, referee: Referee) -> None:
    earlier = referee.take_events()
    orders.carry_out(realm, referee)
    stewards.play(realm, referee)
    captains.play(realm, referee)
    happened = referee.take_events()
    for event in (*earlier, *[events.Delegated(happened)] * bool(happened)):
        referee.note(event)


def _press_sieges(realm: Realm, referee: Referee) -> None:
    for key in realm.domains:
        domain = realm.domains[key]
        if domain.is_city and realm.besieged(domain):
            if domain.food:
                ledger.lose(realm, domain, Stock.FOOD, 1, Cause.SIEGE)
                referee.note(events.Ate(realm.domains[key]))
            if besieger := realm.besieger(domain):
                occupation.stir(realm, referee, realm.domains[key], besieger)


def _pay_armies(realm: Realm, referee: Referee) -> None:
    for army in upkeep.owing(realm):
        if paid := upkeep.pay(realm, army):
            referee.note(paid)
        else:
            units.disband(realm, referee, army, unpaid=True)


def _start_afresh(realm: Realm, referee: Referee) -> None:
    for domain in list(realm.domains.values()):
        white = domain.white_die - (domain.white_die > 0 and not domain.white_raised)
        black = domain.black_die - (domain.black_die > 0 and not domain.black_raised)
        realm.change(domain, white_die=white, black_die=black, **_FORGOTTEN)
        if domain.black_die and not black and not domain.razed:
            referee.note(events.Recovered(domain, white=False))
        if domain.white_die and not white and not domain.razed:
            referee.note(events.Recovered(domain, white=True))
    for unit in list(realm.units.values()):
        realm.change_unit(unit, moved=0, halt=None, done=(), paid=False, siege=unit.siege and unit.siege + 1)


_FORGOTTEN = {
    **dict.fromkeys(("action", "market")),
    **dict.fromkeys(("actions_taken", "gained", "imported", "exported"), 0),
    **dict.fromkeys(("white_raised", "black_raised", "stood_down", "unrest_rolled", "worked_mines"), False),
    "gain": "",
    "perks_used": (),
}
