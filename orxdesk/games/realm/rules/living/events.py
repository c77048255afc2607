"""The events that the living world reports, from which the chronicle's lines are written."""

from typing import Literal, NamedTuple

from msgspec import Struct

from orxdesk.games.realm.rules.model import Domain, Side
from orxdesk.games.realm.rules.politics import Law, Sex, Temper, War

Founding = Literal["old", "raised", "after_extinction", "returned"]
Merging = Literal["blood", "no_heir", "submission"]


class Someone(Struct, frozen=True):
    """A character, as a line tells of them."""

    id: int
    name: str
    age: int | None = None
    sex: Sex | None = None
    temper: Temper | None = None
    house: str = ""


class WarDeclared(NamedTuple):
    war: War
    attacker: Side
    defender: Side
    with_attacker: list[Side]


class Joined(NamedTuple):
    war: War
    helpers: list[Side]
    friend: Side


class Deserted(NamedTuple):
    war: War
    ally: Side
    friend: Side


class PeaceMade(NamedTuple):
    war: War
    at: Domain | None


class AllianceMade(NamedTuple):
    a: Side
    b: Side
    threat: Side | None


class HomagePaid(NamedTuple):
    """A side has become a vassal with no war."""

    vassal: Side
    liege: Side


class Murmured(NamedTuple):
    """A domain has come near to revolt."""

    domain: Domain
    side: Side
    why: list[str]


class Seceded(NamedTuple):
    side: Side
    parent: Side
    domains: list[Domain]
    why: list[str]
    lord: Someone | None
    restored: bool
    war: War | None


class Defected(NamedTuple):
    """A domain has gone over to a neighbouring side."""

    domain: Domain
    parent: Side
    side: Side
    why: list[str]


class Fell(NamedTuple):
    side: Side
    to: Side | None
    ruler: Someone | None
    years: int | None
    wars: list[War]
    """Those that end with it."""


class SeatMoved(NamedTuple):
    side: Side
    seat: Domain


class HouseFounded(NamedTuple):
    side: Side
    founder: Someone
    how: Founding


class CadetHouseFounded(NamedTuple):
    side: Side
    founder: Someone
    elder_house: str


class Married(NamedTuple):
    one: Someone
    other: Someone
    side: Side
    other_side: Side | None
    allied: bool


class Born(NamedTuple):
    child: Someone
    parents: list[Someone]
    side: Side
    first: bool


class Enfeoffed(NamedTuple):
    """A ruler's kin has been given a domain, or has inherited one."""

    lord: Someone
    domain: Domain
    giver: Someone
    relation: str
    inherited: bool


class RulerDied(NamedTuple):
    late: Someone
    side: Side
    years: int
    heir: Someone | None
    relation: str
    law: Law
    regent: Someone | None


class RegencyBegan(NamedTuple):
    side: Side
    ruler: Someone
    regent: Someone


class CameOfAge(NamedTuple):
    side: Side
    ruler: Someone


class Partitioned(NamedTuple):
    parent: Side
    side: Side
    heir: Someone
    domains: list[Domain]


class Disputed(NamedTuple):
    parent: Side
    side: Side
    pretender: Someone
    heir: Someone
    domains: list[Domain]
    war: War


class Merged(NamedTuple):
    """A whole side has passed to another, by blood, for want of an heir, or by its ruler's submission."""

    side: Side
    to: Side
    domains: list[Domain]
    how: Merging
    ruler: Someone | None
    """Who has given it up, if anybody has."""


class ClaimRaised(NamedTuple):
    side: Side
    domain: Domain
    through: Someone
