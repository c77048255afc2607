"""The order form: every legal order, with what it needs and uses up, so that a page can offer them without the rules.

The state of a form is a set of counters, such as a domain's Food, its room to export, or 1 for where a unit stands. An
option is on offer while each counter that it `needs` is at least so high, and choosing it adds its `changes`. A counter
starts at 0 unless the form says otherwise, so what may happen once needs 0 and changes by -1.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from msgspec import Struct

from orxdesk.games.realm.orders.reply import Packed, rekeyed
from orxdesk.games.realm.storage.shown_keys import respelt
from orxdesk.values import replace

T = TypeVar("T")
Counters = Mapping[str, int]


class Group(StrEnum):
    ACTION = "Action"
    EXTRA = "Besides"
    SHIP = "Ship"
    STANDING = "Standing order"
    MARCH = "March"
    FIGHT = "Fight"


class Option(Struct, frozen=True, kw_only=True, omit_defaults=True):
    group: str
    text: str
    hint: str = ""
    order: Packed
    needs: Counters = {}
    changes: Counters = {}
    raises: bool = False

    def is_offered(self, counters: Counters) -> bool:
        return all(counters.get(name, 0) >= least for name, least in self.needs.items())


class Piece(Struct, frozen=True, kw_only=True):
    """A domain, a unit, or a unit that a domain may be about to raise."""

    name: str
    about: str
    is_unit: bool
    stock: Mapping[str, str]
    """The counters to show, each with its label."""
    acts_alone: bool = False
    """Given no action, it follows a standing order or a steward of its own."""
    options: list[Option]


class Form(Struct, frozen=True, kw_only=True):
    side_id: int
    side: str
    counters: Counters
    pieces: list[Piece]


def with_keys(form: Form, keys: Mapping[str, str]) -> Form:
    """The form with other keys in place of these keys of a GM's rules, in its orders and in its counters' names."""

    def names(counted: Mapping[str, T]) -> dict[str, T]:
        return {respelt(name, keys): value for name, value in counted.items()}

    def option(each: Option) -> Option:
        return replace(each, order=rekeyed(each.order, keys), needs=names(each.needs), changes=names(each.changes))

    pieces = [replace(each, stock=names(each.stock), options=list(map(option, each.options))) for each in form.pieces]
    return replace(form, counters=names(form.counters), pieces=pieces)
