"""Adventures: player characters take a hand in a domain's action, and what comes of it."""

from collections.abc import Sequence

from msgspec.structs import replace

from orxdesk.games.realm.rules import domain_actions, events, ledger, payments, projects, units
from orxdesk.games.realm.rules.model import Adventure, Domain, Loan
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.structs import Role
from orxdesk.games.realm.rules.terms import ARMS, GOODS, Cause, Effect
from orxdesk.refusal import Refusal
from orxdesk.rules.naming import clean_name
from orxdesk.rules.referee import Referee
from orxdesk.text import tr

_FIELDS: dict[str, str] = {Effect.TRADE_LIMIT: "trade_bonus", Effect.ACTION: "extra_actions"}
MOST_EXTRA_ACTIONS = 9


def busy(realm: Realm) -> dict[int, Adventure]:
    """The player characters who have had their adventure this season."""
    now = realm.date.quarter
    return {who: each for each in realm.adventures.values() if each.quarter == now for who in each.party}


def company(party: Sequence[int], henchmen: Sequence[int]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The party and the henchmen, sorted and without repeats. One who is named as both is of the party."""
    return tuple(sorted(set(party))), tuple(sorted(set(henchmen) - set(party)))


def start(
    realm: Realm,
    referee: Referee,
    domain: Domain,
    name: str,
    action: str,
    *,
    after: bool,
    party: Sequence[int],
    henchmen: Sequence[int],
) -> Adventure:
    for who, other in busy(realm).items():
        if who in party:
            template = "{name} has had an adventure this season: {title}."
            referee.forbid(tr(template, name=realm.people[who], title=other.name))
    going = company(party, henchmen)
    adventure = Adventure(realm.new_id(), clean_name(name), domain.id, action, after, realm.date.quarter, *going)
    realm.adventures[adventure.id] = adventure
    referee.note(events.AdventureStarted(adventure, domain, [realm.people[who] for group in going for who in group]))
    return adventure


def effect_label(realm: Realm, effect: str) -> str:
    """The words for an `Effect` or the key of a resource. Anything else is refused."""
    return Effect(effect).label if effect in set(Effect) else realm.rules.resources.find(effect).label


def affect(
    realm: Realm, referee: Referee, adventure: Adventure, domain: Domain, effect: str, amount: int, *, lasting: bool
) -> None:
    """Apply an adventure's effect to a domain. Unless it is `lasting`, it is taken back as the season ends."""
    label = effect_label(realm, effect)
    if effect == Effect.UNDO:
        _undo_action(realm, domain)
        told = label
    else:
        if effect == Effect.UNIT:
            realm.change_unit(
                units.muster(realm, domain, realm.rules.usual_troops(Role.COMPANY).key), fleeting=not lasting
            )
            told = label
        else:
            if not (amount := _shift(realm, domain, effect, amount)):
                raise Refusal(tr("That would change nothing in {domain}.", domain=domain.name))
            realm.loans += (Loan(domain.id, effect, amount),) * (not lasting)
            told = f"{label} {amount:+}"
        told = tr("{effect}, for good" if lasting else "{effect}, for the season", effect=told)
    realm.adventures[adventure.id] = replace(adventure, outcome="; ".join(filter(None, (adventure.outcome, told))))
    referee.note(events.EffectApplied(adventure, domain, told))


def end_loans(realm: Realm, referee: Referee) -> None:
    """Take back the effects of adventures that were only for the season."""
    for loan in reversed(realm.loans):
        _shift(realm, realm.domains[loan.domain_id], loan.effect, -loan.amount)
    realm.loans = ()
    for unit in [unit for unit in realm.units.values() if unit.fleeting]:
        units.disband(realm, referee, unit)


def _shift(realm: Realm, domain: Domain, effect: str, amount: int) -> int:
    """Return by how much it did change, since nothing but the trade bonus goes under 0."""
    old: int = getattr(domain, _FIELDS[effect]) if effect in _FIELDS else realm.held(domain, effect)
    new = old + amount if effect == Effect.TRADE_LIMIT else max(0, old + amount)
    if effect == Effect.ACTION:
        new = min(new, MOST_EXTRA_ACTIONS)
    if effect in _FIELDS:
        realm.change(domain, **{_FIELDS[effect]: new})
    else:
        ledger.settle(realm, domain, effect, new, Cause.ADVENTURE)
    return new - old


def _undo_action(realm: Realm, domain: Domain) -> None:
    """Undo a domain's action: its yield is lost, spent Goods stay spent, and the domain may choose again."""
    if domain.action is None:
        raise Refusal(tr("{domain} has taken no action this season.", domain=domain.name))
    action = realm.rules.actions[domain.action]
    for what, count in [(domain.gain, domain.gained), *domain.also_gained.items()]:
        for _ in range(min(count, domain.arms) if what == ARMS else 0):
            ledger.lose_arms(realm, domain, domain.arms_rating, Cause.ADVENTURE)
        if what and what != ARMS:
            ledger.lose(realm, domain, what, count, Cause.ADVENTURE)
    if domain.worked_mines:
        ledger.lose(realm, domain, GOODS, 1, Cause.ADVENTURE)
        realm.change(domain, harvested_in=0)
    if action.takes:
        projects.drop(realm, domain, action.key)
    else:
        payments.change_perks(realm, domain, add=action.removes, remove=action.leaves)
        if unit := next((each for each in realm.units_of(domain.id) if each.kind == action.raises), None):
            realm.remove_unit(unit)
            if unit.arms:
                ledger.gain_arms(realm, domain, unit.arms, Cause.ADVENTURE)
    market = None if action.trade_limit or action.free_trade else domain.market
    realm.change(
        domain, action=None, actions_taken=max(0, domain.actions_taken - 1), market=market, **domain_actions.NO_YIELD
    )
