"""The base class of the horse actions, and the helpers that load and change the stud."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from sqlalchemy import CompoundSelect, Connection, union_all

from orxdesk.actions.action import Ref
from orxdesk.actions.context import Context
from orxdesk.actions.registry import Registry, all_characters, registry_of
from orxdesk.actions.rule_action import InPlaceAction, StateStore
from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.query_cache import cached_query
from orxdesk.features.families.mortality import Mortality
from orxdesk.games.horse import storage
from orxdesk.games.horse.actions.chronicle_text import lines
from orxdesk.games.horse.rules.stud import EntityName, Stud
from orxdesk.rules.naming import LONGEST_NAME, matching, pick
from orxdesk.text import one_line, tr
from orxdesk.values import replace

HOME_KIND = "domain"


@lru_cache(maxsize=4)
def _the_dead(registry: Registry) -> CompoundSelect[Any]:
    return union_all(*(each.dead for each in registry.extensions(Mortality)))


@cached_query
def _dead_ids(db: Connection) -> frozenset[int]:
    return frozenset(db.scalars(_the_dead(registry_of(db))))


def living_characters(db: Connection) -> list[Entity]:
    dead = _dead_ids(db)
    return [each for each in all_characters(db) if each.id not in dead]


def _knowing_the_dead(db: Connection, stud: Stud) -> Stud:
    return replace(stud, dead_people=_dead_ids(db) if stud.known else frozenset())


@cached_query
def load(db: Connection) -> Stud:
    """The stud, including which of its owners and breeders are dead."""
    return _knowing_the_dead(db, storage.load(db))


STATE_STORE = StateStore[Stud](load=load, store=storage.store, lines=lines)


class HorseAction(InPlaceAction[Stud], kw_only=True, frozen=True):
    state_store = STATE_STORE


@contextmanager
def changing(context: Context) -> Iterator[Stud]:
    """Yield a copy of the stud to change, then store it and write the chronicle. One action loads it only once."""
    db, carried = context.db, context.carried.get(storage.KIND)
    before = _knowing_the_dead(db, storage.caught_up(db, carried)) if carried else load(db)
    yield (after := before.copy())
    STATE_STORE.finish(context, before, after)
    context.carried[storage.KIND] = after


def optional_person_id(db: Connection, stud: Stud, ref: Ref | None) -> int | None:
    return None if ref is None else person(db, stud, ref)


def person(db: Connection, stud: Stud, ref: Ref) -> int:
    """The id of the character that `ref` means, in any game. Its name is recorded in the stud."""
    found = pick(all_characters(db), ref, tr("character"))
    stud.known[found.id] = EntityName(found.id, found.name)
    return found.id


def resolve_home(db: Connection, ref: Ref | None) -> tuple[int | None, str]:
    """A horse's `home_id` and `home`: a domain's id if `ref` names one, and otherwise the text as a place."""
    domains = entities.of_kinds(db, [HOME_KIND])
    if ref is None or (isinstance(ref, str) and not matching(domains, ref)):
        return None, one_line(ref or "")[:LONGEST_NAME]
    return pick(domains, ref, tr("domain")).id, ""
