"""What the living world's lines share: a choice among phrasings, pronouns and short lists."""

import zlib
from collections.abc import Sequence

from orxdesk.games.realm.rules.living.events import Someone
from orxdesk.games.realm.rules.politics import Sex
from orxdesk.text import first_few, tr

_MOST_NAMED = 5
_PRONOUNS = {Sex.FEMALE: ("her", "Her"), Sex.MALE: ("his", "His"), None: ("their", "Their")}


def one_of(templates: Sequence[str], *keys: object) -> str:
    """One of several phrasings, always the same for the same keys, so that a century does not repeat itself."""
    return templates[zlib.crc32(repr(keys).encode()) % len(templates)]


def pronouns(someone: Someone) -> dict[str, str]:
    """The fields `their` and `Their`, for a template."""
    return dict(zip(("their", "Their"), map(tr, _PRONOUNS[someone.sex]), strict=True))


def some(things: Sequence[object]) -> list[object]:
    """The first few domains, and how many more there are."""
    return first_few(things, _MOST_NAMED, "{n} more domains")
