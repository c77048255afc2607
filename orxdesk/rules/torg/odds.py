"""The exact chance that an attempt meets its difficulty."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from orxdesk.rules.torg import chain
from orxdesk.rules.torg.attempt import Attempt
from orxdesk.rules.torg.book import Book, Figure

Spread = Mapping[tuple[int, bool], Fraction]
"""The chance of each die total, with whether a roll-again is still to be lost."""


def chance(book: Book, attempt: Attempt, *, possibility: bool = False) -> Fraction:
    """From the dice that have been rolled, if any. With `possibility`, one is spent whenever the roll falls short."""
    if attempt.difficulty is None:
        raise ValueError("There are no odds without a difficulty")
    # Past its last row the bonus never falls, so every total from `enough` on succeeds and the sums can stop there.
    enough = book.last_bonus_row
    while not attempt.outcome_of(book, enough).success:
        enough += book.figure(Figure.BONUS_STEP)

    def succeeds(total: int) -> bool:
        return bool(attempt.outcome_of(book, total).success)

    if attempt.dice:
        spread: Spread = {(min(chain.total(attempt.dice), enough), attempt.stymied): Fraction(1)}
    else:
        spread = _first_roll(enough, attempt.unskilled, attempt.stymied, attempt.up)
    short = {state: share for state, share in spread.items() if not succeeds(state[0])}
    if possibility:
        again = _after_chain(short, enough, attempt.unskilled, book.figure(Figure.POSSIBILITY_FLOOR))
        short = {state: share for state, share in again.items() if not succeeds(state[0])}
    return 1 - sum(short.values(), Fraction(0))


@lru_cache(maxsize=64)
def _first_roll(enough: int, unskilled: bool, stymied: bool, up: bool) -> Spread:
    spread = _after_chain({(0, stymied): Fraction(1)}, enough, unskilled, 0)
    return _after_chain(spread, enough, unskilled, 0) if up else spread


def _after_chain(before: Spread, enough: int, unskilled: bool, floor: int) -> Spread:
    stopped: dict[tuple[int, bool], Fraction] = defaultdict(Fraction)
    going: dict[tuple[int, bool], Fraction] = defaultdict(Fraction)

    def throw(total: int, stymied: bool, share: Fraction, least: int) -> None:
        each = share / chain.SIDES
        for face in range(1, chain.SIDES + 1):
            again, still_stymied = chain.after_face(face, unskilled=unskilled, stymied=stymied)
            reached = min(total + max(face, least), enough)
            (going if again and reached < enough else stopped)[reached, still_stymied] += each

    for (total, stymied), share in before.items():
        throw(total, stymied, share, floor)
    # Totals only rise, so taking the lowest first throws from each of them once.
    while going:
        lowest = min(going)
        throw(*lowest, going.pop(lowest), 0)
    return dict(stopped)
