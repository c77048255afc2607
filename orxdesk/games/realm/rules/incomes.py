"""What domains gain and pay as a season begins, by their perks and by the rules of income and upkeep."""

from orxdesk.games.realm.rules import conditions, events, formulas, payments
from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.structs import IncomeDef, PerkDef
from orxdesk.rules.dice.evaluation import Face
from orxdesk.rules.referee import Referee


def collect(realm: Realm, referee: Referee) -> None:
    """Settle every income, and then every perk. What costs nothing comes first, so that it can pay for the rest."""
    rules = realm.rules
    turning = [perk for perk in rules.perks.in_play if not perk.asked and (perk.gain or perk.cost)]
    both: list[IncomeDef | PerkDef] = [*rules.incomes.in_play, *turning]
    told: dict[int, list[tuple[IncomeDef | PerkDef, events.Outcome]]] = {}
    for rule in sorted((each for each in both if conditions.is_due(realm, each.seasons)), key=lambda r: bool(r.cost)):
        for key in [key for key, domain in realm.domains.items() if applies_to(domain, rule)]:
            domain = realm.domains[key]
            with conditions.skipping_faults(referee, domain, rule):
                if (outcome := _settle(realm, referee, domain, rule)) and not realm.steward_of(domain):
                    told.setdefault(key, []).append((rule, outcome))
    for key in sorted(told):
        referee.note(events.Collected(realm.domains[key], told[key]))


def applies_to(domain: Domain, rule: IncomeDef | PerkDef) -> bool:
    if isinstance(rule, PerkDef):
        return rule.key in domain.perks and not domain.razed
    return (not rule.types or domain.type in rule.types) and not domain.razed


def _settle(realm: Realm, referee: Referee, domain: Domain, rule: IncomeDef | PerkDef) -> events.Outcome | None:
    """Return what was paid and gained, if anything. A domain that cannot pay it all pays none of it."""
    if not formulas.holds(realm, domain, rule.needs):
        return None
    faces, cause = list[Face](), payments.cause_of(realm, "perk" if isinstance(rule, PerkDef) else "income", rule)
    cost = payments.roll_cost(realm, referee, domain, rule, [rule.cost]) if rule.cost else {}
    unpaid = any(realm.held(domain, what) < count for what, count in cost.items())
    with payments.dice_for(realm, referee, domain):
        gain = payments.roll(realm, referee, domain, rule, [rule.unpaid if unpaid else rule.gain], faces)
    spent = {} if unpaid else payments.pay(realm, domain, cost, cause)
    gained = payments.receive(realm, domain, gain, cause)
    if not unpaid:
        return events.Outcome(realm.rules, spent, gained, faces) if spent or any(gained.values()) else None
    if lost := rule.key if isinstance(rule, PerkDef) and rule.lost_unpaid else "":
        payments.change_perks(realm, domain, remove=lost)
    outcome = events.Outcome(realm.rules, {}, gained, faces, removed=lost)
    referee.note(events.Defaulted(domain, rule, outcome, stewarded=realm.steward_of(domain) is not None))
    return None
