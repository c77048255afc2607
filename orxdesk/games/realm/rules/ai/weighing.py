"""How a steward weighs rules that the book does not have: by what they cost and yield, in Trade Goods."""

from functools import lru_cache
from typing import NamedTuple

from orxdesk.games.realm.rules import domain_actions, formulas
from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.rule_set import RuleSet
from orxdesk.games.realm.rules.ruleset.structs import RECOVERY_DICE, ActionDef, Amounts, PerkDef
from orxdesk.games.realm.rules.terms import FORTIFICATION
from orxdesk.rules.dice.notation import NotationError

_PLENTY = 4
"""The least of a stock that a steward is content with."""
_USUAL_COST = 3
"""What a cost that is a formula is taken to be, before there is a domain to work it out for."""
_YEARS_AHEAD = 4
"""For how long a perk's yield is counted."""
_PATIENCE = 0.93
"""What a yield is worth for each season that it must be waited for."""
_A_SEASON = 0.8
"""What a season's action is worth, and so a pip of the black die."""
_SPENT_WELL = 0.6
"""Stock is of no use in the barn, so it is counted cheap when it buys something lasting."""
_FAVOURED = 1.3
_WIDER_TRADE = 0.1


class Option(NamedTuple):
    """One way of taking an action."""

    action: ActionDef
    make: str | None
    spend: bool
    costs: list[Amounts]
    gains: list[Amounts]
    lasting: bool
    """It yields a score or a perk, and is no mere swap of stock."""


def option(rules: RuleSet, action: ActionDef, make: str | None = None, *, spend: bool = False) -> Option:
    gains = domain_actions.gains_of(action, make, spend=spend)
    scored = any((each := rules.resources[what]).score and each.worth > 0 for gain in gains for what in gain)
    costs = domain_actions.costs_of(rules, action, spend=spend)
    return Option(action, make, spend, costs, gains, scored or bool(action.leaves))


@lru_cache(maxsize=64)
def options(rules: RuleSet, type_key: str, *, with_book: bool) -> list[Option]:
    """The ways of taking a type's actions, but those that raise troops and, unless `with_book`, the book's own."""
    return [
        option(rules, action, make, spend=spend)
        for action in rules.actions_of(type_key)
        if not action.raises and (with_book or not rules.plays_as_book("action", action.key))
        for make in (domain_actions.makeable(rules, action) if action.or_gain else [None])
        for spend in (False, True)[: 1 + rules.may_spend(action)]
    ]


@lru_cache(maxsize=64)
def appetites(rules: RuleSet, type_key: str) -> dict[str, int]:
    """For each resource, the most that a domain of this type is asked for at once by a rule that is not the book's."""
    actions = [each for each in rules.actions_of(type_key) if not rules.plays_as_book("action", each.key)]
    costs = [cost for each in actions for cost in domain_actions.costs_of(rules, each, spend=True)]
    costs += [each.cost for each in rules.incomes.in_play if not each.types or type_key in each.types]
    raised = {each.raises for each in rules.actions_of(type_key)}
    costs += [t.upkeep for t in rules.troops.in_play if t.key in raised and not rules.plays_as_book("troop", t.key)]
    most: dict[str, int] = {}
    for what, written in (each for cost in costs for each in cost.items()):
        most[what] = max(most.get(what, 0), written if isinstance(written, int) else _USUAL_COST)
    return most


class Scales:
    """What things are worth to one domain's steward, as it stands. The more that it has of a stock, the less."""

    def __init__(self, realm: Realm, domain: Domain, *, walls: int, favourite: str, side_size: int) -> None:
        self._realm, self._domain, self._rules = realm, domain, realm.rules
        self._walls, self._favourite, self._side_size = walls, favourite, side_size
        self._worths: dict[str, float] = {}
        self._boosting = [perk for perk in realm.perks_of(domain) if perk.boosts]

    def of_option(self, way: Option) -> float:
        """What an action would yield, less its cost. One whose formulas cannot be worked out is worth nothing."""
        action = way.action
        try:
            gained = sum(map(self._of_gain, way.gains))
            for perk in self._boosting:
                gained += self._of_gain(perk.bonus) if action.key in perk.boosts else 0
            if action.leaves:
                gained += self._of_perk(self._rules.perks[action.leaves])
            if action.removes:
                gained -= self._of_perk(self._rules.perks[action.removes])
            if action.takes:
                gained = gained * _PATIENCE**action.takes - _A_SEASON * action.busy * (action.takes - 1)
            if action.trade_limit or action.free_trade:
                gained += _WIDER_TRADE
            return gained - sum(map(self._of_cost, way.costs)) * (_SPENT_WELL if way.lasting else 1)
        except NotationError:
            return 0

    def of_using(self, perk: PerkDef) -> float:
        try:
            return self._of_gain(perk.gain) - self._of_cost(perk.cost)
        except NotationError:
            return 0

    def _of_cost(self, cost: Amounts) -> float:
        total = 0.0
        for what, written in cost.items():
            total += formulas.average(self._realm, self._domain, written) * self._worth(what)
        return total

    def _of_gain(self, gain: Amounts) -> float:
        total = 0.0
        for what, written in gain.items():
            if (count := formulas.average(self._realm, self._domain, written)) < 0:
                held = getattr(self._domain, what) if what in RECOVERY_DICE else self._realm.held(self._domain, what)
                count = max(count, -held)
            total += count * self._worth(what)
        return total

    def _of_perk(self, perk: PerkDef) -> float:
        """By the resources' plain worth, since what the domain holds today says little of the years to come."""

        def plain(amounts: Amounts) -> float:
            counts = ((what, formulas.average(self._realm, self._domain, each)) for what, each in amounts.items())
            return sum(
                n * (-_A_SEASON if what in RECOVERY_DICE else self._rules.resources[what].worth) for what, n in counts
            )

        net = plain(perk.gain) - plain(perk.cost)
        times = min(len(perk.seasons) or 4, self._realm.seasons_a_year)
        yearly = times * (max(0, net) if perk.asked else net) + 2 * plain(perk.bonus) * bool(perk.boosts)
        yearly += _WIDER_TRADE * perk.trade_bonus + _A_SEASON / 2 * len(perk.any_season)
        return (perk.worth + _YEARS_AHEAD * yearly) * (_FAVOURED if self._favourite == FORTIFICATION else 1)

    def _worth(self, what: str) -> float:
        if (known := self._worths.get(what)) is None:
            known = self._worths[what] = self._marginal(what) * (_FAVOURED if what == self._favourite else 1)
        return known

    def _marginal(self, what: str) -> float:
        if what in RECOVERY_DICE:
            return -_A_SEASON if what == "black_die" else -_A_SEASON / 4
        resource, held = self._rules.resources[what], self._realm.held(self._domain, what)
        if resource.retired:
            return 0
        if resource.worth < 0:
            return resource.worth * (1 + held / _PLENTY)
        if what == FORTIFICATION:
            return resource.worth * (1 if held < self._walls else 0.1)
        if resource.score:
            return resource.worth
        plenty = max(_PLENTY, 1.5 * appetites(self._rules, self._domain.type).get(what, 0))
        return resource.worth * min(1, (plenty + 2 * self._side_size * resource.treasury) / (held + 1))
