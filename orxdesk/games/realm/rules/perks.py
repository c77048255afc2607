"""Gaining perks, and using those that work when they are asked to."""

from orxdesk.games.realm.rules import conditions, events, payments
from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.describing import with_article
from orxdesk.games.realm.rules.ruleset.structs import PerkDef
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.evaluation import Face
from orxdesk.rules.referee import Referee
from orxdesk.text import capitalised, listed, tr


def could_use(domain: Domain, perk: PerkDef) -> bool:
    """Whether the perk can ever work in this domain."""
    return (not perk.types or domain.type in perk.types) and (domain.coastal or not perk.coastal)


def why_not_gained(realm: Realm, domain: Domain, perk: PerkDef) -> str | None:
    if perk.key in domain.perks:
        return tr("{domain} has its {perk} already.", domain=domain.name, perk=perk.label)
    if any(realm.rules.actions[key].leaves == perk.key for key in domain.projects):
        return tr("{domain} has begun its {perk} already.", domain=domain.name, perk=perk.label)
    if perk.coastal and not domain.coastal:
        return tr("{perk} is only for a coastal domain.", perk=perk.label)
    return (
        None if could_use(domain, perk) else tr("{domain} could never use {perk}.", domain=domain.name, perk=perk.label)
    )


def roll_perks(realm: Realm, referee: Referee, domain: Domain) -> None:
    """The die has a face for each perk that is no building. A retired one keeps its face, and is rolled again."""
    table = [perk for perk in realm.rules.perks.values() if not perk.building]
    left = [perk for perk in table if not perk.retired and perk.key not in domain.perks and could_use(domain, perk)]
    found: list[PerkDef] = []
    dice: list[tuple[int, int]] = []

    def roll(sides: int, purpose: str) -> int:
        dice.append((sides, referee.roll(sides, purpose)))
        return dice[-1][1]

    while left and roll(4, tr("a perk, on a 1")) == 1:
        while (perk := table[roll(len(table), tr("which perk")) - 1] if len(table) > 1 else table[0]) not in left:
            pass
        left.remove(perk)
        found.append(perk)
    domain = realm.change(domain, perks=(*domain.perks, *(perk.key for perk in found)))
    referee.note(events.PerksRolled(domain, found, dice))


def usable(realm: Realm, domain: Domain) -> list[PerkDef]:
    """Those of a domain's perks that work when they are asked to."""
    return [perk for perk in realm.perks_of(domain) if perk.asked and not realm.rules.why_out(perk)]


def why_not(realm: Realm, domain: Domain, perk: PerkDef) -> str | None:
    if perk.key not in domain.perks:
        return tr("{domain} has no {perk}.", domain=domain.name, perk=perk.label)
    if not conditions.is_due(realm, perk.seasons):
        return tr(
            "{perk} works only in {season}.", perk=perk.label, season=conditions.season_names(realm, perk.seasons)
        )
    if perk.during and perk.during not in (domain.market, domain.action):
        names = with_article(perk.label), with_article(realm.rules.actions[perk.during].label)
        return capitalised(tr("{perk} works only during {action}.", perk=names[0], action=names[1]))
    if perk.key in domain.perks_used:
        return tr("{domain} has used its {perk} this season.", domain=domain.name, perk=perk.label)
    return conditions.why_unmet(realm, domain, perk)


def why_unaffordable(realm: Realm, domain: Domain, perk: PerkDef) -> str | None:
    return payments.why_unaffordable(realm, domain, perk, [perk.cost], "")


def use(realm: Realm, referee: Referee, domain: Domain, perk: PerkDef) -> None:
    if not perk.asked:
        asked = listed(each.key for each in realm.rules.perks.in_play if each.asked)
        others = tr(" Those that are asked for are {perks}.", perks=asked) if asked else ""
        raise Refusal(tr("{perk} works by itself.", perk=perk.label) + others)
    if reason := realm.rules.why_out(perk):
        raise Refusal(reason)
    for reason in filter(None, (why_not(realm, domain, perk), why_unaffordable(realm, domain, perk))):
        referee.forbid(reason)
    faces, cause = list[Face](), payments.cause_of(realm, "perk", perk)
    cost = payments.roll_cost(realm, referee, domain, perk, [perk.cost])
    gain = payments.roll(realm, referee, domain, perk, [perk.gain], faces)
    spent, gained = payments.pay(realm, domain, cost, cause), payments.receive(realm, domain, gain, cause)
    used = tuple(each for each in domain.perks if each == perk.key or each in domain.perks_used)
    after, outcome = realm.change(domain, perks_used=used), events.Outcome(realm.rules, spent, gained, faces)
    referee.note(events.PerkUsed(after, realm.sides[after.side_id], perk, outcome))
