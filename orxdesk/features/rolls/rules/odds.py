"""The exact chance of each total and each outcome of a roll."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from orxdesk.features.definitions.rules.roll_formulas import DICE, names_used
from orxdesk.features.definitions.rules.structs import Outcome, RollDef
from orxdesk.features.rolls.rules.attempt import Attempt, Given, answer
from orxdesk.rules.dice import formula_odds
from orxdesk.rules.dice.evaluation import Face, Scope, TooManyOutcomes

MOST_TOTALS_ANSWERED = 200
Chances = dict[str, Fraction]
"""By the text of each outcome, in the roll's order. Totals that meet no outcome are under the empty text."""


def totals(attempt: Attempt) -> dict[int, Fraction]:
    return formula_odds.totals(attempt.formula, attempt.scope)


def outcomes(attempt: Attempt) -> Chances:
    chances: Chances = defaultdict(Fraction, {each.text: Fraction() for each in attempt.roll.outcomes})
    for total, faces, chance in _falls(attempt):
        outcome: Outcome | None = attempt.outcome(total, faces)
        chances[outcome.text if outcome else ""] += chance
    return dict(chances)


def target_outcomes(attempt: Attempt, roll: RollDef, sheet: Scope, given: Given) -> Chances:
    """The outcomes of the roll with which a target answers this one."""
    if len(rolled := totals(attempt)) > MOST_TOTALS_ANSWERED:
        raise TooManyOutcomes
    chances: Chances = defaultdict(Fraction)
    for total, chance in rolled.items():
        for text, share in outcomes(answer(roll, sheet, total, given)).items():
            chances[text] += chance * share
    return dict(chances)


def _falls(attempt: Attempt) -> Iterator[tuple[int, Sequence[Face], Fraction]]:
    """Every fall of the dice or, where the outcomes read only the total, every total: there are far fewer."""
    if DICE in names_used(attempt.roll):
        return formula_odds.throws(attempt.formula, attempt.scope)
    return ((total, (), chance) for total, chance in totals(attempt).items())
