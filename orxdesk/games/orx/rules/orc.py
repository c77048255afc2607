"""An orc: Stats, Descriptors, Fate and Loot."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from msgspec import Struct

from orxdesk.games.orx.rules.die_sizes import shifted, steps
from orxdesk.refusal import Refusal
from orxdesk.rules.naming import clean_name
from orxdesk.rules.terms import Term
from orxdesk.text import name_key, tr
from orxdesk.values import replace


class Stat(Term):
    BRUTE = "brute"
    NASTY = "nasty"
    GROK = "grok"


class StatDie(Struct, frozen=True):
    normal: int
    current: int
    crippled: int = 0
    zeroed: bool = False
    """An Injury took it to 0 in this Scene."""
    strain: int = 0
    """In how many Scenes running an Injury took it to 0, up to the one before this."""

    @property
    def ceiling(self) -> int:
        """Its normal size less its Crippling Losses."""
        return shifted(self.normal, -self.crippled)

    @property
    def rested(self) -> int:
        """Its size at the start of a Scene."""
        return max(shifted(self.ceiling, -self.strain), min(self.ceiling, 4))

    @property
    def conditions(self) -> list[str]:
        """Why it is under its normal size, gravest first."""
        named = (
            (self.current == 0, tr("zeroed")),
            (self.crippled > 0, tr("crippled")),
            (max(self.current, self.rested) < self.ceiling, tr("strained")),
            (0 < self.current < self.rested, tr("injured")),
        )
        return [word for applies, word in named if applies]

    def injured(self) -> "StatDie":
        current = shifted(self.current, -1)
        return replace(self, current=current, zeroed=self.zeroed or current == 0)

    def after_crippling_loss(self) -> "StatDie":
        hurt = replace(self, current=shifted(self.current, -1), crippled=min(self.crippled + 1, steps(self.normal)))
        if hurt.ceiling:
            return hurt
        normal = max(shifted(self.normal, -1), 4)
        return replace(hurt, normal=normal, crippled=steps(normal), current=0)

    def after_scene(self) -> "StatDie":
        healed = replace(self, zeroed=False, strain=self.strain + 1 if self.zeroed else 0)
        return replace(healed, current=max(self.current, healed.rested))


class Descriptor(Struct, frozen=True):
    key: int
    text: str
    temporary: bool = False
    used: bool = False
    lost: bool = False


class Loot(Struct, frozen=True):
    key: int
    text: str
    value: int


Belonging = TypeVar("Belonging", Descriptor, Loot)


class Orc(Struct, frozen=True):
    id: int
    name: str
    stats: Mapping[Stat, StatDie]
    descriptors: tuple[Descriptor, ...] = ()
    loot: tuple[Loot, ...] = ()
    fate: int = 1
    fate_spent: int = 0
    boost: bool = False

    alive: bool = True
    loot_at_death: int = 0
    epitaph: str = ""
    has_successor: bool = False

    present: bool = False
    """It is playing in this game session."""
    missed_a_scene: bool = False
    """A Scene of this game session began without it."""
    fate_rolls_survived: int = 0
    won_last_session: bool = False

    has_borrowed: bool = False
    has_complicated: bool = False
    was_complicated: bool = False
    on_equipment_break: bool = False
    last_rolled: Stat | None = None
    tied_with: Stat | None = None
    """The Stat that it may not use for the fresh roll after a tie."""

    @property
    def loot_value(self) -> int:
        return sum(loot.value for loot in self.loot)

    @property
    def effective_fate(self) -> int:
        return max(1, self.fate - self.loot_value)

    @property
    def unspent_fate(self) -> int:
        return self.fate - self.fate_spent

    @property
    def loot_due(self) -> int:
        """The points of Loot that it gains if the game session ends now."""
        return (self.present and not self.missed_a_scene) + self.fate_rolls_survived

    @property
    def kept_descriptors(self) -> tuple[Descriptor, ...]:
        return tuple(descriptor for descriptor in self.descriptors if not descriptor.lost)

    @property
    def best_stat(self) -> Stat:
        return max(Stat, key=self.size)

    def size(self, stat: Stat) -> int:
        return self.stats[stat].current

    def with_stat(self, stat: Stat, die: StatDie) -> "Orc":
        return replace(self, stats={**self.stats, stat: die})

    def descriptor(self, ref: int | str, *, avoiding: Iterable[int] = ()) -> Descriptor:
        """By key or text. Of several with one text, it is the first that is ready and not among `avoiding`."""
        if found := _matching(self.descriptors, ref):
            return min(found, key=lambda d: (d.lost, d.used, d.key in avoiding))
        raise Refusal(tr("{orc} has no Descriptor “{text}”.", orc=self.name, text=ref))

    def loot_item(self, ref: int | str) -> Loot:
        if found := _matching(self.loot, ref):
            return found[0]
        raise Refusal(tr("{orc} has no Loot “{text}”.", orc=self.name, text=ref))

    def gaining_descriptor(self, text: str, *, temporary: bool = False) -> "Orc":
        gained = Descriptor(_next_key(self.descriptors), clean_name(text), temporary)
        return replace(self, descriptors=(*self.descriptors, gained))

    def gaining_loot(self, text: str, value: int) -> "Orc":
        return replace(self, loot=(*self.loot, Loot(_next_key(self.loot), clean_name(text), value)))

    def with_descriptor(self, key: int, new: Descriptor | None) -> "Orc":
        return replace(self, descriptors=_swapped(self.descriptors, key, new))

    def with_loot_value(self, loot: Loot, value: int) -> "Orc":
        """The orc with a new value for a piece of Loot. At 0 the Loot is removed."""
        return replace(self, loot=_swapped(self.loot, loot.key, replace(loot, value=value) if value else None))


def _matching(items: Iterable[Belonging], ref: int | str) -> list[Belonging]:
    return [
        item for item in items if (item.key == ref if isinstance(ref, int) else name_key(item.text) == name_key(ref))
    ]


def _next_key(items: Iterable[Belonging]) -> int:
    return max((item.key for item in items), default=0) + 1


def _swapped(items: Iterable[Belonging], key: int, new: Belonging | None) -> tuple[Belonging, ...]:
    return tuple(kept for item in items if (kept := new if item.key == key else item) is not None)
