"""Actions that take several seasons."""

from orxdesk.games.realm.rules import conditions, domain_actions, events, payments, units
from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.structs import ActionDef
from orxdesk.refusal import Refusal
from orxdesk.rules.referee import Referee
from orxdesk.text import tr


def why_stalled(realm: Realm, domain: Domain, project: ActionDef) -> str | None:
    """Why a project comes no nearer its end this season, or None."""
    if reason := realm.rules.why_out(project):
        return reason
    if domain.razed or (realm.besieged(domain) and not project.under_siege):
        return tr("{domain} is razed." if domain.razed else "{domain} is besieged.", domain=domain.name)
    if project.raises and domain.projects[project.key] == 1:
        return units.why_not_raised(realm, domain, realm.rules.troops[project.raises])
    return None


def advance(realm: Realm, referee: Referee) -> None:
    """Bring each project a season nearer its end, and finish those that reach it."""
    for key in [key for key, domain in realm.domains.items() if domain.projects]:
        for name, left in realm.domains[key].projects.items():
            domain, project = realm.domains[key], realm.rules.actions[name]
            if why_stalled(realm, domain, project):
                continue
            if left > 1:
                realm.change(domain, projects=domain.projects | {name: left - 1})
                continue
            with conditions.skipping_faults(referee, domain, project), payments.dice_for(realm, referee, domain):
                outcome, _ = domain_actions.carry_out(realm, referee, domain, project, [project.gain], {})
                referee.note(events.ProjectEnded(drop(realm, domain, name), project, outcome))


def abandon(realm: Realm, referee: Referee, domain: Domain, project: ActionDef) -> None:
    if project.key not in domain.projects:
        raise Refusal(tr("{domain} has no such project under way.", domain=domain.name))
    referee.note(events.ProjectEnded(drop(realm, domain, project.key), project, None))


def drop(realm: Realm, domain: Domain, key: str) -> Domain:
    return realm.change(
        domain, projects={each: n for each, n in realm.domains[domain.id].projects.items() if each != key}
    )
