"""Finds the chronicle's lines that name a hidden unit or adventure."""

from collections import defaultdict

from orxdesk.campaign import file
from orxdesk.campaign.secrecy.declarations import HIDDEN, Scope
from orxdesk.rules.markup.search_terms import phrase

_FOREVER = 2**62


def tells_of_hidden_piece(scope: Scope, text: str, quarter: int) -> bool:
    """Whether a line names a hidden unit or adventure. Lines do not link to these, which are often deleted."""
    if not (names := scope.once(_hidden_pieces)):
        return False
    words = _spaced_words(text)
    return any(quarter <= until and name in words for word in words.split() for name, until in names.get(word, ()))


def _spaced_words(text: str) -> str:
    """The text's words, each between spaces, so that a substring search matches only whole words."""
    return "".join(f" {word} " for word in phrase(text).split() if word[0].isalnum())


def _hidden_pieces(scope: Scope) -> dict[str, list[tuple[str, int]]]:
    """The names that hidden units and adventures have had, by first word, each with the last quarter it was theirs."""
    listing = f"""WITH piece AS (
            SELECT id, name, {_FOREVER} AS until FROM main.entity
            WHERE kind IN ('unit', 'adventure') AND id IN {HIDDEN}
            UNION ALL SELECT id, name, quarter FROM main.buried_secret
            WHERE kind IN ('unit', 'adventure') AND id IN {HIDDEN})
        SELECT name, until FROM piece
        UNION SELECT former.name, until FROM piece JOIN main.former_name AS former USING (id)"""
    names = defaultdict(list)
    for name, until in file.query(scope.db, listing):
        if (words := _spaced_words(name)) and (until < _FOREVER or scope.names.is_secret(name)):
            names[words.split()[0]].append((words, until))
    return names
