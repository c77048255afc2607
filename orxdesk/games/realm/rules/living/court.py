"""The people of the ruling houses: reading their kin, naming them, and making new ones."""

from functools import cache, cached_property
from itertools import count

from orxdesk.features.families.rules import heirs
from orxdesk.features.families.rules.family import Families, Pair, Person, Tie
from orxdesk.features.families.rules.lurgie import AFG
from orxdesk.games.realm.rules.living.events import Someone
from orxdesk.games.realm.rules.living.world import World
from orxdesk.games.realm.rules.model import Side
from orxdesk.games.realm.rules.politics import Noble, Sex, Temper
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.text import tr
from orxdesk.values import replace
from orxdesk_resources import word_lists

KIND = "afg"
"""The kind of character that the living world makes."""
_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_BY_SEX = {
    tr("child"): ("daughter", "son"),
    tr("grandchild"): ("granddaughter", "grandson"),
    tr("parent"): ("mother", "father"),
    tr("sibling"): ("sister", "brother"),
    tr("sibling’s child"): ("niece", "nephew"),
    tr("parent’s sibling"): ("aunt", "uncle"),
    tr("distant kin"): ("kinswoman", "kinsman"),
}
_TAKES_AFTER = 30
"""The chance in a hundred that a child has a parent's temper."""
_USUAL_ONSET, _WINTERS_A_POINT, _LEAST_LEFT = 33, 3, 5


def kin_word(relation: str, relative: Noble | None) -> str:
    """A relation in the word for the relative's sex, if that is known: "daughter" for "child"."""
    known = relative and relative.sex and relation in _BY_SEX
    return tr(_BY_SEX[relation][relative.sex is Sex.MALE]) if relative and known else relation


class Court:
    """The families as a step found them, with the people and ties that it adds. Kin are read as they were found."""

    def __init__(self, world: World, families: Families) -> None:
        self.world, self.realm, self.families = world, world.realm, families
        self.newcomers: dict[int, Person] = {}
        self._parentage, self._marriages = set[Pair](), set[Pair]()

    @cached_property
    def _names(self) -> set[str]:
        return {person.name for person in self.families.people.values()}

    def after(self) -> Families:
        """The families with all that has been added."""
        if not (self.newcomers or self._marriages):
            return self.families
        parentage, marriages = self.families.parentage | self._parentage, self.families.marriages | self._marriages
        return replace(self.families.with_people(*self.newcomers.values()), parentage=parentage, marriages=marriages)

    def person(self, key: int) -> Person:
        return self.newcomers.get(key) or self.families.people[key]

    def someone(self, key: int) -> Someone:
        person, noble = self.person(key), self.realm.nobles.get(key)
        if noble is None:
            return Someone(key, person.name, person.age)
        return Someone(key, person.name, person.age, noble.sex, noble.temper, noble.house)

    def living(self, key: int, tie: Tie) -> list[Person]:
        return [each for each in self.families.kin(key, tie) if each.alive]

    def is_single(self, key: int) -> bool:
        return not self.living(key, Tie.SPOUSE) and not any(key in pair for pair in self._marriages)

    def has_newborn(self, key: int) -> bool:
        return any(parent == key for parent, _ in self._parentage)

    def relation(self, key: int, relative: int) -> str:
        """What the relative is to a person, such as "daughter" or "cousin"."""
        word = next((each.relation for each in heirs.each_claim(self.families, key) if each.person.id == relative), "")
        return kin_word(word, self.realm.nobles.get(relative))

    def is_grown(self, person: Person) -> bool:
        return person.age is None or person.age >= self.world.figures.age_of_majority

    def sex(self, key: int) -> Sex | None:
        return noble.sex if (noble := self.realm.nobles.get(key)) else None

    def house(self, key: int) -> str:
        return noble.house if (noble := self.realm.nobles.get(key)) else ""

    def side_ruled_by(self, key: int) -> Side | None:
        return next((side for side in self.realm.sides.values() if side.ruler_id == key), None)

    def appoint(self, key: int) -> int:
        """Make a character's name known to the realm, before they are given a post in it. Returns `key`."""
        self.realm.people[key] = self.person(key).name
        return key

    def marry(self, a: int, b: int) -> None:
        self._marriages.add((min(a, b), max(a, b)))

    def make(
        self,
        house: str,
        tongue: str,
        age: int,
        sex: Sex | None = None,
        parents: tuple[int, ...] = (),
        namesake: str = "",
    ) -> Person:
        """Add a person of a house, with a name that nobody else has. They take a `namesake`'s first name, if given."""
        world, nobles = self.world, self.realm.nobles
        sex = sex or world.pick(list(Sex))
        inherited = [nobles[key].temper for key in parents if key in nobles]
        temper = world.pick(inherited if inherited and world.chance(_TAKES_AFTER) else list(Temper))
        person = Person(
            self.realm.new_id(), self._name(house, tongue, sex, namesake), KIND, age, calendar=self.realm.date.calendar
        )
        self.newcomers[person.id] = person
        nobles[person.id] = Noble(person.id, house, tongue, temper, sex, generated=True)
        self._parentage.update((parent, person.id) for parent in parents)
        return person

    def roll_scores(self, person: Person) -> dict[str, int]:
        """A new person's scores. Someone who is made old has lost what their winters would on average have taken."""
        world, figures = self.world, self.world.figures
        scores = {key: world.roll(6) + world.roll(6) + figures.noble_scores for key in AFG.labels if key != AFG.hits}
        scores[AFG.hits] = world.roll(6) + figures.noble_hits
        lost = max(0, (person.age or 0) - _USUAL_ONSET) // _WINTERS_A_POINT
        return {key: max(min(score, _LEAST_LEFT), score - lost) for key, score in scores.items()}

    def _name(self, house: str, tongue: str, sex: Sex, namesake: str) -> str:
        house = house[: LONGEST_NAME - 30]
        firsts = [namesake.split()[0]] if namesake else _tongue(tongue)[sex]
        unused = [first for first in firsts if f"{first} {house}" not in self._names]
        plain = tr("{first} {house}", first=self.world.pick(unused or firsts), house=house)
        numerals = (_NUMERALS[n] if n < len(_NUMERALS) else n + 2 for n in count())
        name = plain if unused else next(each for n in numerals if (each := f"{plain} {n}") not in self._names)
        self._names.add(name)
        return name

    def new_house(self, tongue: str) -> str:
        """The name for a house, in a tongue. It is one that no other has, for as long as there are any."""
        words, taken = _tongue(tongue), {noble.house for noble in self.realm.nobles.values()}
        names = [
            head + tail
            for head in words["heads"]
            for tail in words["tails"]
            if head[-1] != tail[0] and head[-2:] not in tail
        ]
        return self.world.pick([name for name in names if name not in taken] or names)

    def tongue_for(self, side: Side) -> str:
        """For a new house: that of a neighbour's if the side is new, or else the one that the fewest houses speak."""
        rulers = {each.id: self.realm.nobles.get(each.ruler_id or 0) for each in self.realm.standing_sides()}
        near = [noble.tongue for key in self.world.borders(side.id) if (noble := rulers.get(key))]
        if side.founded is not None and near:
            return self.world.pick(near)
        spoken = [noble.tongue for noble in rulers.values() if noble]
        tongues: list[str] = list(word_lists("realm"))
        fewest = min(map(spoken.count, tongues))
        return self.world.pick([each for each in tongues if spoken.count(each) == fewest])


@cache
def _tongue(key: str) -> dict[str, list[str]]:
    tongues = word_lists("realm")
    return {name: words.split() for name, words in (tongues.get(key) or next(iter(tongues.values()))).items()}
