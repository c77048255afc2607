"""The events that the rules report, from which the chronicle's lines are written.

Those that a forecast makes by the thousand are Structs, which are quicker to make than tuples with names.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from orxdesk.games.odd.rules.blow import Blow
from orxdesk.games.realm.rules.model import Adventure, Domain, Side, Unit
from orxdesk.games.realm.rules.politics import Stance, War
from orxdesk.games.realm.rules.ruleset.rule_set import RuleSet
from orxdesk.games.realm.rules.ruleset.structs import ActionDef, EventDef, EventTableDef, PerkDef, ResourceDef, Rule
from orxdesk.games.realm.rules.terms import Occupation, Unrest
from orxdesk.rules.dice.evaluation import Face


class Outcome(Struct, frozen=True):
    """What one use of a rule cost and did. The keys are those of `rules`."""

    rules: RuleSet
    spent: Mapping[str, int]
    gained: Mapping[str, int]
    """A loss is negative."""
    faces: Sequence[Face] = ()
    raised: Unit | None = None
    left: str = ""
    removed: str = ""


class Acted(Struct, frozen=True):
    after: Domain
    side: Side
    deed: ActionDef
    limit: int | None
    outcome: Outcome


class ProjectEnded(NamedTuple):
    domain: Domain
    project: ActionDef
    outcome: Outcome | None
    """None if it was abandoned."""


class Collected(NamedTuple):
    """What a domain that the GM plays has paid and gained as a season began, rule by rule."""

    domain: Domain
    items: Sequence[tuple[Rule, Outcome]]


class Defaulted(NamedTuple):
    """A domain could not pay for an income or a perk."""

    domain: Domain
    rule: Rule
    outcome: Outcome
    stewarded: bool


class EventHappened(NamedTuple):
    domain: Domain
    event: EventDef
    outcome: Outcome


class NothingHappened(NamedTuple):
    domain: Domain
    table: EventTableDef
    total: int


class RuleFailed(NamedTuple):
    """A formula could not be worked out, so its rule was passed over."""

    domain: Domain
    rule: Rule
    problem: str


class Shipped(Struct, frozen=True):
    origin: Domain
    destination: Domain
    what: ResourceDef
    units: int


class PerksRolled(NamedTuple):
    domain: Domain
    perks: list[PerkDef]
    dice: list[tuple[int, int]]


class PerkUsed(NamedTuple):
    domain: Domain
    side: Side
    perk: PerkDef
    outcome: Outcome


class Marched(Struct, frozen=True):
    unit: Unit
    to: Domain


class Equipped(NamedTuple):
    unit: Unit
    by: Domain
    arms: ResourceDef


class Deposed(NamedTuple):
    ruler_id: int
    ruler: str
    domain: Domain


class HandedOver(NamedTuple):
    """By the GM's ruling."""

    domains: list[Domain]
    lost: Side
    gained: Side


class Disbanded(NamedTuple):
    unit: Unit
    at: Domain
    unpaid: bool


class Recovering(NamedTuple):
    """A lost unit has given its home white dice, or a black die."""

    lost: Unit
    home: Domain
    white: bool
    faces: list[int]


class Recovered(NamedTuple):
    domain: Domain
    white: bool


class Rebuilt(NamedTuple):
    """A domain has paid to clear its white dice."""

    domain: Domain
    outcome: Outcome


class Struck(Struct, frozen=True):
    striker: Unit
    target: Unit
    blow: Blow
    turned: bool
    """The walls made a miss of it."""


class Fought(NamedTuple):
    at: Domain
    winner: Unit
    loser: Unit
    destroyed: bool
    retreat: Domain | None


class LeaderMustSave(NamedTuple):
    leader: str
    unit: Unit


class Occupied(NamedTuple):
    unit: Unit
    domain: Domain
    action: Occupation
    lost: ResourceDef | None
    """What was sapped, or what a pillaged domain gave up."""
    side: Side
    stewarded: bool
    """A steward plays the domain, so the GM need not hear of every blow to it."""
    owner: Side
    """Whose the domain was."""
    war: War | None


class OccupationFailed(NamedTuple):
    unit: Unit
    domain: Domain
    action: Occupation


class SiegeLifted(NamedTuple):
    domain: Domain


class UnrestRolled(NamedTuple):
    domain: Domain
    face: int
    unrest: Unrest
    occupier: Side
    owner: Side
    war: War | None


class SiegeFoodEaten(NamedTuple):
    domain: Domain
    food: ResourceDef
    rations: int


class Paid(NamedTuple):
    """A unit has drawn its upkeep."""

    unit: Unit
    payer: Domain | Side
    outcome: Outcome


class WentUnpaid(NamedTuple):
    """A unit's home has felt its lack of pay."""

    unit: Unit
    home: Domain
    outcome: Outcome


class Allied(NamedTuple):
    a: Side
    b: Side
    ended: bool


class TreatyMade(NamedTuple):
    """The GM has said how two sides stand."""

    a: Side
    b: Side
    kind: Stance
    seasons: int | None
    war: War | None


class TreatyLapsed(NamedTuple):
    a: Side
    b: Side
    was: Stance
    now: Stance


class WarEnded(NamedTuple):
    war: War


class AdventureStarted(NamedTuple):
    adventure: Adventure
    domain: Domain
    party: list[str]


class EffectApplied(NamedTuple):
    adventure: Adventure
    domain: Domain
    effect: str


class Delegated(NamedTuple):
    """All that standing orders and stewards did as a season ended."""

    happened: list[object]
