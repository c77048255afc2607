"""How each game and feature says what players get of its tables. Of whatever it does not declare, they get nothing.

In the SQL of a declaration, a bare table is the players' view of it and `main.table` is the whole one.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from typing import Any, TypeVar

from msgspec import Struct
from sqlalchemy import Connection, Table

from orxdesk.campaign.audience import Audience
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.campaign.secrecy import knowledge
from orxdesk.rules.markup.redaction import redact
from orxdesk.rules.markup.secret_names import SecretNames

T = TypeVar("T")

HIDDEN = "(SELECT id FROM temp.hidden)"
"""SQL for the ids of the entities that the audience does not know of."""
ABSENT = "(SELECT id FROM temp.absent)"
"""SQL for the ids of the hidden things, and of those that fog covers wholly."""
FOES = "(SELECT id FROM temp.foe)"
"""SQL for the ids of the characters whom players know by name and condition, but whose sheets they do not get."""
OBSCURED = "(SELECT id FROM temp.obscured)"
"""SQL for the ids of the things whose figures a game's fog hides."""
FRIEND = "\ufdd3"
"""In a pattern of `Foes`, each character of the name of a thing that is known to be no foe."""
_LONGEST_REMEMBERED = 200


class Columns(Struct, frozen=True):
    """What players get of each column of a table. Names are parted by spaces."""

    table: Table
    public: str = ""
    """As they are: numbers, flags, and codes that the program chose."""
    typed: str = ""
    """Text that anyone may have typed, which is redacted. In SQL, that is `redact(column)`."""
    withheld: str = ""
    """Players get null, or else 0 or the empty text."""
    masked: Mapping[str, str] = {}
    """By column, the SQL expression that they get in its place."""

    @property
    def names(self) -> list[str]:
        return [*self.public.split(), *self.typed.split(), *self.withheld.split(), *self.masked]


class RowFilter(Struct, frozen=True):
    """Leaves out the rows of which `where` is true. Without it, players get nothing of the table."""

    table: Table
    where: str = ""


class Blanked(Struct, frozen=True):
    """In the rows of which `where` is true, withholds every column but those that are `kept`."""

    table: Table
    where: str
    kept: Collection[str]


class Fogged(Struct, frozen=True):
    """The ids of what a game's fog covers. Unlike a secret's, their names may be read, and so may news of them."""

    kinds: Collection[str]
    """Those of all that it may cover."""
    absent: Callable[["Scope"], Iterable[int]]
    """Players get no row of these, nor any that needs one."""
    obscured: Callable[["Scope"], Iterable[int]]
    """These are among `OBSCURED`."""


class SqlFunction(Struct, frozen=True):
    """A Python function that the SQL of declarations may call. Its first argument is the `Scope`."""

    name: str
    function: Callable[..., object]


class Foes(Struct, frozen=True):
    """The characters of a game that are among `FOES`, and how its lines of the chronicle give their figures."""

    table: Table
    where: str
    figures: Sequence[str]
    """Patterns. What a group matches is cut from a line, and a pattern with no group takes the whole line.

    They look for what does not follow a `FRIEND`, since a foe that has been deleted is no longer known to be one.
    """


Declaration = Columns | RowFilter | Blanked | SqlFunction | Foes | Fogged
Figures = Callable[[str], Sequence[re.Pattern[str]]]
"""The patterns of `Foes` that apply to the lines of a topic."""


@lru_cache(maxsize=2)
def _redactor(names: SecretNames) -> Callable[[str], str]:
    """Redacts for these names and remembers, since names and labels are read again after every change."""
    return lru_cache(maxsize=2**14)(partial(redact, names=names))


@dataclass
class Scope:
    """What an audience does not know, worked out once for each state of the campaign."""

    db: Connection
    """For a `SqlFunction` to look things up in. Only `main.table` is whole."""
    audience: Audience
    hidden: frozenset[int]
    """Those that were deleted while they were hidden are among them."""
    foes: frozenset[int]
    names: SecretNames
    figures: Figures
    obscured: frozenset[int] = frozenset()
    _worked_out: dict[object, Any] = field(default_factory=dict)

    @cached_property
    def viewers(self) -> list[frozenset[int]]:
        """For each player in the audience, the ids of what they play. It is empty in a campaign with no players."""
        return knowledge.roles_of(self.db, self.audience)

    def redact(self, text: str) -> str:
        return _redactor(self.names)(text) if len(text) <= _LONGEST_REMEMBERED else redact(text, self.names)

    def once(self, work_out: Callable[["Scope"], T]) -> T:
        """The result of `work_out(self)`, cached for the life of this scope."""
        if work_out not in self._worked_out:
            self._worked_out[work_out] = work_out(self)
        result: T = self._worked_out[work_out]
        return result


def unless_foe(owner: str, **instead: str) -> dict[str, str]:
    """Masks that give a foe's columns `instead`, where `owner` is the column that holds the character's id."""
    return {name: f'CASE WHEN {owner} IN {FOES} THEN {sql} ELSE "{name}" END' for name, sql in instead.items()}


def undeclared(declarations: Iterable[Declaration]) -> list[str]:
    """Each `table.column` that no declaration covers."""
    declared: set[tuple[str, str]] = set()
    for each in declarations:
        if isinstance(each, Columns):
            declared.update((each.table.name, name) for name in each.names)
        elif isinstance(each, RowFilter) and not each.where:
            declared.update((each.table.name, column.name) for column in each.table.c)
    columns = ((table.name, column.name) for table in all_tables().values() for column in table.c)
    return [".".join(column) for column in columns if column not in declared]
