"""The sentence on a ruler's death, for the card of a succession and for the header's button."""

from collections.abc import Sequence

from orxdesk.text import first_few, listed, tr

_MOST_SEATS = 4


def news(ruler: str, seats: Sequence[str]) -> str:
    return tr("{name}, ruler of {seats}, is dead.", name=ruler, seats=listed(first_few(list(seats), _MOST_SEATS)))
