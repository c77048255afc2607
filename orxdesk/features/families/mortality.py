"""What a game tells the families feature about each of its kinds of character."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, Select

from orxdesk.actions.action import Action
from orxdesk.actions.context import Context
from orxdesk.actions.registry import Registry, registry_of
from orxdesk.features.families.rules.family import Person
from orxdesk.features.families.rules.lurgie import Body

Illnesses = Mapping[int, Mapping[str, int]]
"""For each character who is ill, the points that each score has yet to recover."""


class BodyChange(Struct, frozen=True):
    """What a winter or a recovery has done to one character."""

    person: Person
    before: Body
    after: Body
    death: str = ""
    """The cause of death, or empty for one who lives."""


class Mortality(Struct, frozen=True, kw_only=True):
    """How a kind of character dies and, if it has a Lurgie table, how it ages."""

    kind: str
    dead: Select[Any]
    """The ids of those who are dead. Kinds that are stored together may share one."""
    death: Callable[[str], Mapping[str, Any]]
    """The values for `set` that kill one, given an epitaph."""
    bodies: Callable[[Connection, Illnesses, Collection[int] | None], Mapping[int, Body]] = lambda db, ill, ids: {}
    """The bodies of at least those with these ids or, with None, of all."""
    store_bodies: Callable[[Context, Sequence[BodyChange]], None] = lambda context, changes: None
    bedridden: Callable[[Connection, int], bool] = lambda db, key: False
    new_relative: Callable[..., Action] | None = None
    """Makes a whole character from `name`, `age`, and one of `parents`, `spouses` or `children`."""
    ages: Callable[[Connection], bool] = lambda db: False
    """Whether a defined kind has a Lurgie table, so that its printed sheet needs room for winters."""
    person: bool = True
    """If not, as for a crew or a ship, it has no age, kin or heir."""


def mortalities(db: Connection) -> dict[str, Mortality]:
    """Each kind of character's `Mortality`, by the kind's key."""
    return {each.kind: each for each in registry_of(db).extensions(Mortality)}


def is_person(registry: Registry, kind: str) -> bool:
    return any(each.kind == kind and each.person for each in registry.extensions(Mortality))
