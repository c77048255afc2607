"""Paying the costs and taking the gains of actions, perks, incomes and events."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext

from orxdesk.games.realm.rules import formulas, ledger
from orxdesk.games.realm.rules.conditions import unworkable
from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.structs import RECOVERY_DICE, Amounts, Rule
from orxdesk.games.realm.rules.terms import ARMS, GOODS, Cause
from orxdesk.rules.dice.evaluation import Face
from orxdesk.rules.dice.notation import NotationError
from orxdesk.rules.referee import Referee

Counts = dict[str, int]


def why_unaffordable(realm: Realm, domain: Domain, rule: Rule, costs: Iterable[Amounts], cause: str) -> str | None:
    """Why a domain cannot pay these costs together. Of one that is rolled, it must hold the most that it could be."""
    try:
        wanted = price(realm, domain, costs)
    except NotationError as fault:
        return unworkable(rule, fault)
    for what, count in wanted.items():
        if reason := ledger.why_short(realm, domain, what, count, cause):
            return reason
    return None


def price(realm: Realm, domain: Domain, costs: Iterable[Amounts]) -> Counts:
    """The most that these costs can come to."""
    total: Counts = {}
    for cost in costs:
        for what, written in cost.items():
            if not realm.rules.resources[what].retired and (count := formulas.highest(realm, domain, written)) > 0:
                total[what] = total.get(what, 0) + count
    return total


def roll(
    realm: Realm, referee: Referee, domain: Domain, rule: Rule, groups: Iterable[Amounts], faces: list[Face]
) -> Counts:
    """What these amounts come to together, in the order in which they are written. Retired resources are left out."""
    total: Counts = {}
    for amounts in groups:
        for what, written in amounts.items():
            if what in RECOVERY_DICE or not realm.rules.resources[what].retired:
                total[what] = total.get(what, 0) + formulas.rolled(realm, referee, domain, written, rule, faces)
    return total


def roll_cost(realm: Realm, referee: Referee, domain: Domain, rule: Rule, costs: Sequence[Amounts]) -> Counts:
    """What these costs come to. Their dice are the program's own, so that an action's are those of its gain."""
    if not any(formulas.has_dice(written) for cost in costs for written in cost.values()):
        return price(realm, domain, costs)
    with referee.own_dice():
        return {what: count for what, count in roll(realm, referee, domain, rule, costs, []).items() if count > 0}


def pay(realm: Realm, domain: Domain, cost: Mapping[str, int], cause: str, other: int | None = None) -> Counts:
    """Take a cost, or as much of it as there is, and return what went."""
    paid: Counts = {}
    for what, count in cost.items():
        paid[what] = min(count, realm.held(realm.domains[domain.id], what))
        ledger.lose(realm, domain, what, paid[what], cause, other=other)
    return paid


def receive(
    realm: Realm, domain: Domain, gain: Mapping[str, int], cause: str, other: int | None = None, *, mined: bool = False
) -> Counts:
    """Give a domain a gain, and return by how much each thing did change. Nothing goes under 0."""
    changes: Counts = {}
    for what, count in gain.items():
        domain = realm.domains[domain.id]
        if what in RECOVERY_DICE:
            changes[what] = _turn_die(realm, domain, what, count)
        elif count < 0:
            changes[what] = -pay(realm, domain, {what: -count}, cause, other)[what]
        elif count:
            rating = domain.arms_rating if what == ARMS and domain.arms_rating > 1 else None
            tag = domain.id if mined and what == GOODS else rating
            ledger.gain(realm, domain, what, count, cause, tags=[tag] * count if tag else (), other=other)
            changes[what] = count
    return changes


def change_perks(realm: Realm, domain: Domain, *, add: str = "", remove: str = "") -> None:
    now = realm.domains[domain.id]
    perks = tuple(each for each in dict.fromkeys((*now.perks, add)) if each and each != remove)
    realm.change(domain, perks=perks, perks_used=tuple(each for each in now.perks_used if each in perks))


def cause_of(realm: Realm, sort: str, rule: Rule) -> str:
    """What the ledger files a rule's costs and gains under."""
    if sort == "perk" and realm.rules.is_book(sort, rule.key):
        return Cause.PERK
    return getattr(rule, "cause", "") or f"{sort}:{rule.key}"


def dice_for(realm: Realm, referee: Referee, domain: Domain) -> AbstractContextManager[None]:
    """Inside this, the program rolls for a steward's domain, and the table for any other."""
    return referee.own_dice() if realm.steward_of(domain) else nullcontext()


def _turn_die(realm: Realm, domain: Domain, die: str, pips: int) -> int:
    before: int = getattr(domain, die)
    after = max(0, min(before + pips, RECOVERY_DICE[die]))
    raised = die.replace("_die", "_raised")
    realm.change(domain, **{die: after, raised: after > before or (after > 0 and getattr(domain, raised))})
    return after - before
