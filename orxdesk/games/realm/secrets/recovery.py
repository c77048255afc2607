"""Which recovery dice are for hidden units. Only the chronicle remembers that: a hidden unit's lines are secret."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from orxdesk.campaign import file, settings
from orxdesk.campaign.chronicle import Tone
from orxdesk.campaign.secrecy.declarations import Scope
from orxdesk.campaign.secrecy.lines import is_secret_line

_LONGEST_RECOVERY = 26
"""In quarters: the season of the loss and twelve more, at two seasons a year."""
_BLACK_DIE = re.compile(r"(?:has a black die, and cannot act for|its black die shows|black die from \d+ to) (\d+)")


class _Raising(NamedTuple):
    """A line that tells of a die being raised."""

    quarter: int
    text: str
    secret: bool


def lost_hidden_army(scope: Scope, domain_id: int, quarter: int) -> bool:
    """Whether any white dice that the domain has in that quarter are for a hidden army."""
    losses = scope.once(_white_lines).get(domain_id, ())
    return next((each.secret for each in losses if 0 <= quarter - each.quarter <= _LONGEST_RECOVERY), False)


def lost_hidden_levy(scope: Scope, domain_id: int, quarter: int) -> bool:
    """Whether the domain's black die in that quarter was last raised by the loss of a hidden levy."""
    newest = next((each for each in scope.once(_black_lines).get(domain_id, ()) if each.quarter <= quarter), None)
    return newest is not None and newest.secret and _black_left(scope, newest, quarter) > 0


def shown_black_die(scope: Scope, domain_id: int, quarter: int, pips: int) -> int:
    """What a black die would show had no hidden levy been lost."""
    if not pips or not lost_hidden_levy(scope, domain_id, quarter):
        return pips
    told = (each for each in scope.once(_black_lines)[domain_id] if each.quarter <= quarter and not each.secret)
    return min(pips, next((_black_left(scope, each, quarter) for each in told), 0))


def _black_left(scope: Scope, raising: _Raising, quarter: int) -> int:
    """A die does not drop in the season in which it is raised."""
    seasons = (quarter - raising.quarter) * settings.seasons_a_year(scope.db) // 4
    found = _BLACK_DIE.search(raising.text)
    return max(0, int(found[1]) - max(0, seasons - 1)) if found else 0


def _white_lines(scope: Scope) -> Mapping[int, list[_Raising]]:
    return _lines(scope, "text LIKE '% has white dice, and can raise no army for %'")


def _black_lines(scope: Scope) -> Mapping[int, list[_Raising]]:
    found = _lines(scope, "text LIKE '%black die%'")
    return {key: [each for each in lines if _BLACK_DIE.search(each.text)] for key, lines in found.items()}


def _lines(scope: Scope, condition: str) -> Mapping[int, list[_Raising]]:
    """By the domain that each names, newest first."""
    found = defaultdict(list)
    listing = f"""SELECT entity_id, quarter, text, {is_secret_line("chronicle")}
        FROM main.chronicle JOIN main.chronicle_mention ON entry_id = id
        WHERE length > 0 AND tone != '{Tone.NARRATION}' AND {condition} ORDER BY id DESC"""
    for domain_id, quarter, text, secret in file.query(scope.db, listing) if scope.hidden else ():
        found[domain_id].append(_Raising(quarter, text, bool(secret)))
    return dict(found)
