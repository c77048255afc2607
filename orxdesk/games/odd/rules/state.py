"""The whole state of Into the Odd in a campaign: the creatures, the encounter and the Dilemma cards."""

from collections.abc import Mapping

from msgspec import Struct, field

from orxdesk.games.odd.rules.creature import Creature, Side
from orxdesk.games.odd.rules.vitals import Vitals
from orxdesk.rules.calendar import Date
from orxdesk.rules.naming import pick
from orxdesk.rules.referee import Referee
from orxdesk.text import tr
from orxdesk.values import replace


class Encounter(Struct, frozen=True):
    id: int
    """The id of the Scene under which the chronicle files it."""
    name: str
    round: int = 1
    party_tested: bool = False
    """That side has made its morale Save."""
    foes_tested: bool = False


class Dilemma(Struct, frozen=True):
    id: int
    first: str
    second: str
    price: str
    """The risk or the price of having both."""

    @property
    def name(self) -> str:
        return self.first


class OddState(Struct, frozen=True):
    creatures: Mapping[int, Creature] = field(default_factory=dict)
    """Living and dead, oldest first."""
    encounter: Encounter | None = None
    dilemmas: tuple[Dilemma, ...] = ()
    date: Date = field(default_factory=lambda: Date.of_quarter(0))

    def creature(self, ref: int | str) -> Creature:
        if isinstance(ref, int) and ref in self.creatures:
            return self.creatures[ref]
        return pick(self.creatures.values(), ref, tr("Into the Odd creature"))

    def living(self, ref: int | str, referee: Referee) -> Creature:
        """The creature with this id or name. A dead one is refused, unless the GM overrules."""
        creature = self.creature(ref)
        if not creature.vitals.alive:
            referee.forbid(tr("{name} is {state}.", name=creature.name, state=creature.vitals.state.label))
        return creature

    def able(self, ref: int | str, referee: Referee) -> Creature:
        """The creature with this id or name. One that cannot act is refused, unless the GM overrules."""
        creature = self.creature(ref)
        if not creature.standing or creature.surprised or creature.bedridden:
            referee.forbid(tr("{name} cannot act: {why}.", name=creature.name, why=", ".join(creature.conditions)))
        return creature

    def side(self, side: Side) -> list[Creature]:
        return [creature for creature in self.creatures.values() if creature.side is side]

    def holds_somebody(self, creature: Creature) -> bool:
        return any(other.held_by_id == creature.id for other in self.creatures.values())

    def with_creatures(self, *creatures: Creature) -> "OddState":
        return replace(self, creatures={**self.creatures, **{creature.id: creature for creature in creatures}})

    def with_vitals(self, creature: Creature, vitals: Vitals, cause: str = "") -> "OddState":
        """The state with a creature's new vitals. If they kill it, `cause` becomes its epitaph."""
        died = creature.vitals.alive and not vitals.alive
        epitaph = f"{self.date}. {cause}" if died else "" if vitals.alive else creature.epitaph
        return self.with_creatures(replace(creature, vitals=vitals, epitaph=epitaph))

    def tidied(self) -> "OddState":
        """The state without any Takedown in which either creature is out of the fight."""
        fighting = {creature.id for creature in self.creatures.values() if creature.standing}
        held = (creature for creature in self.creatures.values() if creature.held_by_id is not None)
        return self.with_creatures(*(replace(c, held_by_id=None) for c in held if not {c.id, c.held_by_id} <= fighting))
