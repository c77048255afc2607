"""Characters as people: their ages, and the ties between them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cached_property

from msgspec import Struct, field

from orxdesk.refusal import Refusal
from orxdesk.rules.calendar import PLAIN, Calendar, Date
from orxdesk.rules.naming import pick
from orxdesk.rules.referee import Referee
from orxdesk.text import tr
from orxdesk.values import replace

OLDEST = 1_000_000
Pair = tuple[int, int]

GROWN = 20
"""The age of a new character for whom none is given."""


class Tie(StrEnum):
    PARENT = "parent"
    SPOUSE = "spouse"
    CHILD = "child"

    @property
    def plural(self) -> str:
        """The name of this tie's field in `show` and `set`."""
        return "children" if self is Tie.CHILD else f"{self}s"


class Person(Struct, frozen=True):
    id: int
    name: str
    kind: str = ""
    age: int | None = None
    onset: int | None = None
    died: int | None = None
    """The quarter in which they died."""
    heir_id: int | None = None
    """Whom they have named, ahead of any kin."""
    calendar: Calendar = PLAIN

    @property
    def alive(self) -> bool:
        return self.died is None

    @property
    def years(self) -> str:
        """Such as "aged 40", or "died in year 7, aged 61"."""
        death = (
            "" if self.died is None else tr("died in {year}", year=Date.of_quarter(self.died, self.calendar).year_name)
        )
        age = "" if self.age is None else tr("aged {n}", n=self.age) if self.age else tr("newborn")
        return ", ".join(filter(None, (death, age)))

    @property
    def in_full(self) -> str:
        """The name with the age or year of death, since names repeat in a dynasty."""
        return f"{self.name} ({self.years})" if self.years else self.name


class Families(Struct, frozen=True, dict=True):
    """Every character as a person, with the ties of parentage and marriage between them."""

    people: Mapping[int, Person] = field(default_factory=dict)
    """Every character, living or dead, in the order that they were made."""
    parentage: frozenset[Pair] = frozenset()
    """Each is a parent and a child."""
    marriages: frozenset[Pair] = frozenset()
    """The lower id comes first."""
    date: Date = field(default_factory=lambda: Date.of_quarter(0))

    def person(self, ref: int | str) -> Person:
        return pick(self.people.values(), ref, tr("character"))

    def kin(self, who: int, tie: Tie) -> list[Person]:
        """A person's parents, spouses or children, eldest first."""
        if (key := (who, tie)) not in self._sorted_kin:
            found = [self.people[each] for each in self._kin[tie].get(who, ())]
            self._sorted_kin[key] = self.by_birth(found) if len(found) > 1 else found
        return self._sorted_kin[key]

    def named_heir(self, person: Person) -> Person | None:
        return self.people.get(person.heir_id or 0)

    def has_kin(self, who: int) -> bool:
        return any(who in kin for kin in self._kin.values())

    def ancestors(self, who: int) -> list[Person]:
        """All of a person's ancestors, nearest first."""
        found, seen = list(self.kin(who, Tie.PARENT)), {each.id for each in self.kin(who, Tie.PARENT)}
        for ancestor in found:
            further = [each for each in self.kin(ancestor.id, Tie.PARENT) if each.id not in seen]
            found.extend(further)
            seen.update(each.id for each in further)
        return found

    def by_birth(self, people: Iterable[Person]) -> list[Person]:
        """The people sorted eldest first, with those of no known age last."""

        def born(person: Person) -> tuple[bool, int, int]:
            winters = ((self.date.quarter if person.died is None else person.died) + 1) // 4
            return person.age is None, 0 if person.age is None else winters - person.age, person.id

        return sorted(people, key=born)

    def with_people(self, *people: Person) -> "Families":
        return replace(self, people={**self.people, **{person.id: person for person in people}})

    def tied(self, referee: Referee, who: Person, tie: Tie, of: Person) -> "Families":
        """A copy in which `who` is the parent, spouse or child of `of`."""
        if who.id in (each.id for each in self.kin(of.id, tie)):
            raise Refusal(tr("{a} is {b}’s {tie} already.", a=who.name, b=of.name, tie=tr(tie)))
        if tie is Tie.SPOUSE:
            if who.id == of.id:
                raise Refusal(tr("Nobody can be their own spouse."))
            return replace(self, marriages=self.marriages | {_pair(who, tie, of)})
        parent, child = (who, of) if tie is Tie.PARENT else (of, who)
        if child.id in (parent.id, *(each.id for each in self.ancestors(parent.id))):
            raise Refusal(tr("That would make {name} their own ancestor.", name=child.name))
        if len(self.kin(child.id, Tie.PARENT)) >= 2:
            referee.forbid(tr("{name} has two parents already.", name=child.name))
        return replace(self, parentage=self.parentage | {_pair(who, tie, of)})

    def untied(self, who: Person, tie: Tie, of: Person) -> "Families":
        if who.id not in (each.id for each in self.kin(of.id, tie)):
            raise Refusal(tr("{a} is not {b}’s {tie}.", a=who.name, b=of.name, tie=tr(tie)))
        if tie is Tie.SPOUSE:
            return replace(self, marriages=self.marriages - {_pair(who, tie, of)})
        return replace(self, parentage=self.parentage - {_pair(who, tie, of)})

    @cached_property
    def _kin(self) -> dict[Tie, dict[int, list[int]]]:
        found: dict[Tie, dict[int, list[int]]] = {tie: defaultdict(list) for tie in Tie}
        for pairs, down, up in ((self.parentage, Tie.CHILD, Tie.PARENT), (self.marriages, Tie.SPOUSE, Tie.SPOUSE)):
            downward, upward = found[down], found[up]
            for a, b in pairs:
                downward[a].append(b)
                upward[b].append(a)
        return found

    @cached_property
    def _sorted_kin(self) -> dict[tuple[int, Tie], list[Person]]:
        """Filled as it is asked for, since most of a long dynasty's dead are never looked at."""
        return {}


def _pair(who: Person, tie: Tie, of: Person) -> Pair:
    swapped = who.id > of.id if tie is Tie.SPOUSE else tie is Tie.CHILD
    return (of.id, who.id) if swapped else (who.id, of.id)
