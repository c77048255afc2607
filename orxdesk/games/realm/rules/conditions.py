"""When an action, a perk, an income or an event applies, and what happens if one of its formulas fails."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from orxdesk.games.realm.rules import events, formulas
from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.describing import formula_in_words, seasons_in_words
from orxdesk.games.realm.rules.ruleset.structs import Rule, Seasonal
from orxdesk.rules.calendar import Season
from orxdesk.rules.dice.notation import NotationError
from orxdesk.rules.referee import Referee
from orxdesk.text import tr

_SEASONS_OF_A_SHORT_YEAR = (Season.SUMMER, Season.WINTER)


def is_due(realm: Realm, seasons: tuple[Season, ...]) -> bool:
    """Whether it is one of these seasons, or there are none.

    In a year of two, a rule that names neither of those has spring's turn in summer, and autumn's in winter.
    """
    if not seasons or realm.date.season in seasons:
        return True
    if realm.seasons_a_year == 4 or any(each in _SEASONS_OF_A_SHORT_YEAR for each in seasons):
        return False
    return (Season.AUTUMN if realm.date.season is Season.WINTER else Season.SPRING) in seasons


def season_names(realm: Realm, seasons: Iterable[Season]) -> str:
    return seasons_in_words(seasons, realm.date.calendar)


def applies(realm: Realm, domain: Domain, rule: Seasonal) -> bool:
    """Whether a rule is for this domain's type and this season, and its condition holds."""
    suits = not rule.types or domain.type in rule.types
    return suits and is_due(realm, rule.seasons) and formulas.holds(realm, domain, rule.needs)


def why_unmet(realm: Realm, domain: Domain, rule: Seasonal, why: str = "") -> str | None:
    """Why a rule's condition forbids it, in the words of `why` if there are any."""
    try:
        if formulas.holds(realm, domain, rule.needs):
            return None
    except NotationError as fault:
        return unworkable(rule, fault)
    test = formula_in_words(realm.rules, rule.needs)
    return why or tr(
        "{rule} needs {test}, which is not so in {domain}.", rule=rule.label, test=test, domain=domain.name
    )


@contextmanager
def skipping_faults(referee: Referee, domain: Domain, rule: Rule) -> Iterator[None]:
    """Report a formula that cannot be worked out, and go on, so that it never keeps a season from ending."""
    try:
        yield
    except NotationError as fault:
        referee.note(events.RuleFailed(domain, rule, fault.problem))


def unworkable(rule: Rule, fault: NotationError) -> str:
    return tr("A formula of {rule} cannot be worked out. {problem}", rule=rule.label, problem=fault.problem)
