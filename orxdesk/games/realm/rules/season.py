"""The turn of a season: orders and stewards, sieges, upkeep, projects, recovery dice, incomes and events."""

from msgspec.structs import replace

from orxdesk.games.realm.rules import (
    adventures,
    battle,
    event_tables,
    events,
    incomes,
    ledger,
    projects,
    standing_orders,
    upkeep,
)
from orxdesk.games.realm.rules.ai import stewards, unit_ai
from orxdesk.games.realm.rules.living import turn
from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.terms import FOOD, Cause, Unrest
from orxdesk.games.realm.rules.unrest import roll_unrest
from orxdesk.rules.referee import Referee


def close(realm: Realm, referee: Referee, *, governed: bool = False) -> None:
    """End the season, without moving the date on. If `governed`, `play_domains` has been run already."""
    settle(realm, referee, governed=governed)
    reset_for_next_season(realm, referee)


def settle(realm: Realm, referee: Referee, *, governed: bool = False) -> None:
    """Play what is left of the season: stewards and their units, sieges, upkeep, adventures' effects and politics."""
    earlier = referee.take_events()
    if not governed:
        play_domains(realm, referee)
    unit_ai.play(realm, referee)
    happened = referee.take_events()
    for event in (*earlier, *[events.Delegated(happened)] * bool(happened)):
        referee.note(event)
    _press_sieges(realm, referee)
    upkeep.pay_all(realm, referee)
    projects.advance(realm, referee)
    adventures.end_loans(realm, referee)
    turn.play(realm, referee)


def play(realm: Realm, referee: Referee, *, governed: bool = False) -> None:
    """End the season and begin the next, for a realm that is only in memory."""
    close(realm, referee, governed=governed)
    realm.date = realm.date.next(realm.seasons_a_year)
    begin(realm, referee)


def begin(realm: Realm, referee: Referee) -> None:
    """What the rules bring as a season begins: incomes, the yields of perks, and events."""
    incomes.collect(realm, referee)
    event_tables.roll_all(realm, referee)


def play_domains(realm: Realm, referee: Referee) -> None:
    """Carry out standing orders, and let stewards play their domains. By the book, neither rolls dice."""
    standing_orders.carry_out(realm, referee)
    stewards.play(realm, referee)


def _press_sieges(realm: Realm, referee: Referee) -> None:
    """Besieged cities eat, and may rise. A riot against a steward's siege is told as its other battles are."""
    earlier, by_stewards = referee.take_events(), set[int]()
    for key in [domain.id for domain in realm.under_siege() if realm.is_city(domain)]:
        if realm.besieged(domain := realm.domains[key]):
            if rations := min(realm.held(domain, FOOD), realm.rules.figure("siege_rations")):
                ledger.lose(realm, domain, FOOD, rations, Cause.SIEGE)
                referee.note(events.SiegeFoodEaten(realm.domains[key], realm.rules.resources[FOOD], rations))
            if besieger := realm.besieger(domain):
                by_stewards.update([key] if realm.captain_of(besieger) else ())
                roll_unrest(realm, referee, realm.domains[key], besieger)
    battle.fight_riots(realm, referee)
    happened = referee.take_events()
    for event in earlier:
        referee.note(event)
    for event in happened:
        match event:
            case events.UnrestRolled(domain=at, unrest=Unrest.RIOT) | events.Fought(at=at) if at.id in by_stewards:
                referee.note(events.Delegated([event]))
            case _:
                referee.note(event)


def reset_for_next_season(realm: Realm, referee: Referee) -> None:
    """Give domains and units their actions back, and turn the recovery dice down."""
    for key, domain in realm.domains.items():
        realm.domains[key] = domain.afresh()
        if domain.white_die or domain.black_die:
            _spin_down(realm, referee, domain)
    for key, unit in realm.units.items():
        realm.units[key] = replace(unit, moved=0, halt=None, done=(), paid=False, siege=unit.siege and unit.siege + 1)


def _spin_down(realm: Realm, referee: Referee, domain: Domain) -> None:
    white = domain.white_die - (domain.white_die > 0 and not domain.white_raised)
    black = domain.black_die - (domain.black_die > 0 and not domain.black_raised)
    realm.change(domain, white_die=white, black_die=black)
    if domain.black_die and not black and not domain.razed:
        referee.note(events.Recovered(domain, white=False))
    if domain.white_die and not white and not domain.razed:
        referee.note(events.Recovered(domain, white=True))
