"""A domain's action for the season: whether it may take one, and what that does."""

from collections.abc import Iterator
from typing import NamedTuple

from orxdesk.games.realm.rules import conditions, events, ledger, payments, perks, shipping, units
from orxdesk.games.realm.rules.model import Domain, Unit
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.describing import amounts_in_words, describe, noun, with_article
from orxdesk.games.realm.rules.ruleset.rule_set import RuleSet
from orxdesk.games.realm.rules.ruleset.structs import RECOVERY_DICE, ActionDef, Amounts, Role
from orxdesk.games.realm.rules.terms import ARMS, GOODS, Cause
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.evaluation import Face
from orxdesk.rules.referee import Referee
from orxdesk.text import counted, listed, tr

NO_YIELD: dict[str, object] = {"gain": "", "gained": 0, "also_gained": {}, "worked_mines": False}
"""The fields of a domain whose action has left nothing for an adventure to undo."""


class Variant(NamedTuple):
    """One way of taking an action, with the arguments of `realm.act` that choose it."""

    label: str
    help: str
    action: str
    make: str | None = None
    spend: bool = False
    armed: bool = False


def offers(realm: Realm, domain: Domain) -> list[Variant]:
    """Every way of taking each action of the domain's type. The book's keep their places, whatever is added."""
    rules = realm.rules

    def place(each: Variant) -> tuple[bool, ...]:
        action = rules.actions[each.action]
        is_own = not rules.is_book("action", action.key)
        return is_own, not is_own and bool(action.raises), not is_own and each.make in action.or_gain

    return sorted((each for action in rules.actions_of(domain.type) for each in variants(realm, action)), key=place)


def variants(realm: Realm, action: ActionDef) -> Iterator[Variant]:
    rules, does = realm.rules, describe(realm.rules, action, realm.date.calendar)
    if action.or_gain:
        for what in makeable(rules, action):
            template = "Make {what}" if rules.is_book("action", action.key) else "{action}: {what}"
            label = tr(template, action=action.label, what=rules.resources[what].label)
            yield Variant(label, does, action.key, what)
    else:
        yield Variant(action.label, does, action.key)
    if rules.may_spend(action):
        spent = listed(rules.resources[what].label for what in action.extra_cost)
        cost, gain = (amounts_in_words(rules, each) for each in (action.extra_cost, action.extra_gain))
        hint = tr("Spend {cost}, and gain {gain} more.", cost=cost, gain=gain)
        yield Variant(tr("{action} with {what}", action=action.label, what=spent), hint, action.key, spend=True)
    if rules.may_arm(action):
        arms = rules.resources[ARMS]
        label = tr("{action} with {what}", action=rules.troops[action.raises].label, what=arms.label)
        yield Variant(label, tr("Spend 1 {arms}, and it has Armour.", arms=arms.label), action.key, armed=True)


def makeable(rules: RuleSet, action: ActionDef) -> list[str]:
    """The values of `make` for an action that has a choice of gains. The first of its `gain` stands for all of it."""
    usual = [what for what in action.gain if what not in RECOVERY_DICE and not rules.resources[what].retired]
    return list(dict.fromkeys((*usual[:1], *(what for what in action.or_gain if not rules.resources[what].retired))))


def gains_of(action: ActionDef, make: str | None, *, spend: bool = False) -> list[Amounts]:
    gain = {make: action.or_gain[make]} if make and make in action.or_gain and make not in action.gain else action.gain
    return [gain, action.extra_gain] if spend else [gain]


def costs_of(rules: RuleSet, action: ActionDef, *, spend: bool = False) -> list[Amounts]:
    costs = [action.cost, rules.troops[action.raises].cost] if action.raises else [action.cost]
    return [*costs, action.extra_cost] if spend else costs


def require_choices(rules: RuleSet, action: ActionDef, make: str | None, *, spend: bool, armed: bool) -> None:
    """Refuse a choice that this action does not offer."""
    for given, name, takers in (
        (make, "make", [each for each in rules.actions.in_play if each.or_gain]),
        (spend, "spend", [each for each in rules.actions.in_play if rules.may_spend(each)]),
        (armed, "armed", [each for each in rules.actions.in_play if rules.may_arm(each)]),
    ):
        if given and action not in takers:
            template = "Only {actions} takes “{name}”." if len(takers) == 1 else "Only {actions} take “{name}”."
            names = listed(each.label for each in takers)
            raise Refusal(tr(template if takers else "No action takes “{name}”.", actions=names, name=name))
    if make and make not in (choices := makeable(rules, action)):
        raise Refusal(
            tr("{action} cannot make “{what}”. It makes {all}.", action=action.label, what=make, all=_either(choices))
        )


def why_idle(realm: Realm, domain: Domain, action: ActionDef | None = None) -> str | None:
    """Why a domain has no action to take, if it has none. A besieged city always has one left for its levy."""
    if domain.razed:
        return tr("{domain} is razed, and will never act again.", domain=domain.name)
    if domain.black_die:
        seasons = counted(domain.black_die, "{n} more season", "{n} more seasons")
        return tr("{domain} has a black die, and cannot act for {seasons}.", domain=domain.name, seasons=seasons)
    rules = realm.rules
    if levy := realm.raised(domain, Role.LEVY):
        return tr(
            "{domain} cannot act while its {levy} is out.", domain=domain.name, levy=noun(rules.troops[levy.kind])
        )
    if domain.actions_taken <= domain.extra_actions:
        for key in domain.projects if not (action and action.raises) else ():
            if rules.actions[key].busy:
                return tr(
                    "{domain} is busy with a project: {project}.", domain=domain.name, project=rules.actions[key].label
                )
        return None
    if action and rules.role_raised(action) is Role.LEVY and realm.is_city(domain) and realm.besieged(domain):
        return None
    if domain.action is None:
        return tr("{domain} has had its action this season.", domain=domain.name)
    taken = rules.actions[domain.action].label
    return tr("{domain} has had its action this season: {deed}.", domain=domain.name, deed=taken)


def yet_to_act(realm: Realm) -> list[Domain]:
    """The domains that can still act, and that no steward, standing order or sealed order will act for."""
    played = {key for key, side in realm.sides.items() if not side.steward}
    return [domain for domain in realm.domains.values() if domain.side_id in played and waits_for_gm(realm, domain)]


def waits_for_gm(realm: Realm, domain: Domain) -> bool:
    if domain.id in realm.ordered or domain.id in realm.unseen or realm.steward_of(domain) or why_idle(realm, domain):
        return False
    return not domain.order_action or why_not(realm, domain, domain.order_action) is not None


def in_season(realm: Realm, domain: Domain, action: ActionDef) -> bool:
    return conditions.is_due(realm, action.seasons) or any(
        action.key in perk.any_season for perk in realm.perks_of(domain)
    )


def why_not(realm: Realm, domain: Domain, key: str, *, spend: bool = False) -> str | None:
    """The first rule that forbids a domain this action, or None."""
    action = realm.rules.actions[key]
    if action.retired or key in realm.rules.actions_out:
        return realm.rules.why_out(action)
    return next(_objections(realm, domain, action, spend), None)


def why_not_its_type(rules: RuleSet, domain: Domain, action: ActionDef) -> str | None:
    if rules.has_action(domain.type, action):
        return None
    if others := [with_article(noun(each)) for each in rules.types.in_play if rules.has_action(each.key, action)]:
        return tr("Only {types} can take the {deed} action.", types=_either(others), deed=action.label)
    return tr("No type of domain has the action {action}.", action=action.label)


def why_barred(realm: Realm, domain: Domain, action: ActionDef) -> str | None:
    """As `why_not` for an action that is in play, but whatever it costs."""
    return next(_bars(realm, domain, action), None)


def _objections(realm: Realm, domain: Domain, action: ActionDef, spend: bool) -> Iterator[str]:
    yield from _bars(realm, domain, action)
    costs = costs_of(realm.rules, action, spend=spend)
    if any(costs) and (reason := payments.why_unaffordable(realm, domain, action, costs, action.cause)):
        yield reason


def _bars(realm: Realm, domain: Domain, action: ActionDef) -> Iterator[str]:
    rules = realm.rules
    if reason := why_idle(realm, domain, action):
        yield reason
    if reason := why_not_its_type(rules, domain, action):
        yield reason
    if action.seasons and not in_season(realm, domain, action):
        seasons = conditions.season_names(realm, action.seasons)
        yield tr("{deed} is only for {seasons}.", deed=action.label, seasons=seasons)
    if not action.under_siege and realm.besieged(domain):
        yield _only_under_siege(rules, domain)
    # A levy that is out has been objected to already.
    troop = rules.troops[action.raises] if action.raises else None
    if troop and troop.role is not Role.LEVY and (reason := units.why_not_raised(realm, domain, troop)):
        yield reason
    if action.key in domain.projects:
        yield tr("{domain} has begun that already.", domain=domain.name)
    if action.leaves and (reason := perks.why_not_gained(realm, domain, rules.perks[action.leaves])):
        yield reason
    if action.removes and action.removes not in domain.perks:
        yield tr("{domain} has no {perk}.", domain=domain.name, perk=rules.perks[action.removes].label)
    if action.needs and (reason := conditions.why_unmet(realm, domain, action, action.why)):
        yield reason


def _only_under_siege(rules: RuleSet, domain: Domain) -> str:
    left = (each for each in rules.actions_of(domain.type) if each.under_siege)
    names = dict.fromkeys(
        tr("raise troops") if each.raises else each.label for each in sorted(left, key=lambda each: not each.raises)
    )
    template = "{domain} is besieged, and can only {actions}." if names else "{domain} is besieged."
    return tr(template, domain=domain.name, actions=_either(list(names)))


def _either(names: list[str]) -> str:
    return tr(" or ").join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def act(
    realm: Realm,
    referee: Referee,
    domain: Domain,
    key: str,
    *,
    make: str | None = None,
    spend: bool = False,
    armed: bool = False,
) -> None:
    """Take a domain's action for the season, if the rules allow it or the GM overrules them."""
    rules = realm.rules
    action = rules.actions.find(key)
    if reason := rules.actions_out.get(key):
        raise Refusal(reason)
    for reason in _objections(realm, domain, action, spend):
        referee.forbid(reason)
    take(realm, referee, domain, action, make, spend=spend, armed=armed)


def take(
    realm: Realm, referee: Referee, domain: Domain, action: ActionDef, make: str | None, *, spend: bool, armed: bool
) -> None:
    """Take an action that is known to be lawful. Every formula reads the domain as it was before."""
    rules, key = realm.rules, action.key
    if action.or_gain and not make:
        # Its usual gain may be retired.
        make = next(iter(makeable(rules, action)), None)
    costs = costs_of(rules, action, spend=spend)
    cost = payments.roll_cost(realm, referee, domain, action, costs) if any(costs) else {}
    if armed and (reason := ledger.why_short(realm, domain, ARMS, 1 + cost.get(ARMS, 0))):
        referee.forbid(reason)
    if action.takes:
        spent = payments.pay(realm, domain, cost, payments.cause_of(realm, "action", action))
        outcome = events.Outcome(rules, spent, {})
        changes = {"projects": domain.projects | {key: action.takes}, **NO_YIELD}
    else:
        outcome, changes = carry_out(realm, referee, domain, action, gains_of(action, make, spend=spend), cost, armed)
    if action.free_trade or action.trade_limit:
        changes["market"] = shipping.wider_market(rules, domain.market, action)
    after = realm.change(domain, action=key, actions_taken=domain.actions_taken + 1, **changes)
    referee.note(events.Acted(after, realm.sides[after.side_id], action, shipping.limit(realm, after), outcome))


def carry_out(
    realm: Realm,
    referee: Referee,
    domain: Domain,
    action: ActionDef,
    gains: list[Amounts],
    cost: payments.Counts,
    armed: bool = False,
) -> tuple[events.Outcome, dict[str, object]]:
    """Pay for an action and take its yield. Return what came of it, and the domain's fields that record that."""
    rules, faces, cause = realm.rules, list[Face](), payments.cause_of(realm, "action", action)
    gain = payments.roll(realm, referee, domain, action, gains, faces)
    bonuses = []
    for perk in realm.perks_of(domain) if domain.perks else ():
        if action.key in perk.boosts:
            bonuses.append((perk, payments.roll(realm, referee, domain, perk, [perk.bonus], faces)))
    raised: Unit | None = None
    if action.raises:
        raised = units.muster(realm, domain, action.raises, armed=armed)
    # What a unit costs is filed under it, so that it is hidden along with the unit.
    unit_id = raised.id if raised else None
    spent = payments.pay(realm, domain, cost, Cause.MUSTER if raised else cause, unit_id) if cost else {}
    if raised and armed and domain.arms:
        spent[ARMS] = spent.get(ARMS, 0) + 1
    gained, mined = payments.receive(realm, domain, gain, cause, unit_id), False
    for perk, bonus in bonuses:
        extra = payments.receive(realm, domain, bonus, payments.cause_of(realm, "perk", perk), mined=perk.mined)
        gained |= {what: gained.get(what, 0) + count for what, count in extra.items()}
        mined = mined or (perk.mined and extra.get(GOODS, 0) > 0)
    if action.leaves or action.removes:
        payments.change_perks(realm, domain, add=action.leaves, remove=action.removes)
    if action.harvest:
        realm.change(domain, harvested_in=realm.date.year)
    return events.Outcome(rules, spent, gained, faces, raised, action.leaves, action.removes), _yield(gained, mined)


def _yield(gained: payments.Counts, mined: bool) -> dict[str, object]:
    """The fields from which an adventure can take a yield back."""
    first, most, others = "", 0, {}
    for what, total in gained.items():
        if (count := total - (mined and what == GOODS)) <= 0 or what in RECOVERY_DICE:
            continue
        if first:
            others[what] = count
        else:
            first, most = what, count
    return {"gain": first, "gained": most, "also_gained": others, "worked_mines": mined}
