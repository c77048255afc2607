"""A character's age, death and kin, which all games share."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from msgspec import Struct
from sqlalchemy import Connection

from orxdesk.actions.action import MOST
from orxdesk.exchange.character_format import Record
from orxdesk.exchange.files.cells import typed_flag, typed_number
from orxdesk.features.families import storage
from orxdesk.features.families.actions.queries import load
from orxdesk.features.families.rules.family import Families, Tie
from orxdesk.features.families.storage import winters
from orxdesk.refusal import Refusal
from orxdesk.rules.calendar import Date
from orxdesk.text import name_key, tr
from orxdesk.values import replace

HEIR = "heir"
_TIES = (HEIR, *(tie.plural for tie in Tie))
_LAST_YEAR = 99_999


class Life(Struct, frozen=True):
    id: str
    """In the file, by which our export tells namesakes apart: `Osric #18`."""
    age: int | None
    onset: int | None
    died: int | None
    """The year."""
    illness: Mapping[str, int]
    kin: Sequence[tuple[str, str]]
    """Each relative's field, such as "parents", and name."""


def read_life(record: Record, key: str, *, dead: bool) -> Life:
    owed = ((heading.removeprefix("illness "), typed_number(text)) for heading, text in record.filled("illness"))
    has_year = dead and any(typed_flag(text) is None or text.isdigit() for _, text in record.filled("died"))
    return Life(
        key,
        record.number("age", 0, MOST),
        record.number("onset", 0, MOST),
        record.number("died", 1, _LAST_YEAR) if has_year else None,
        {score: typed.number for score, typed in owed if typed and 0 < typed.number < 1000 and not dead},
        [(tie, name) for tie in _TIES for name in record.listing(tie)],
    )


class Relatives:
    """Finds the one character that a name means: among those of the file or, failing that, of the campaign."""

    def __init__(self, in_file: Mapping[int, tuple[str, Life]], families: Families) -> None:
        self._in_file, self._in_campaign = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
        for key, (name, life) in in_file.items():
            for spelling in (name, f"{name} #{life.id}"):
                self._in_file[name_key(spelling)].append(key)
        for person in families.people.values():
            self._in_campaign[name_key(person.name)].append(person.id)

    def find(self, name: str) -> int | None:
        found = self._in_file.get(name_key(name)) or self._in_campaign.get(name_key(name), [])
        return found[0] if len(found) == 1 else None


def unknown_kin(db: Connection, lives: Sequence[tuple[str, Life]]) -> list[list[tuple[str, str]]]:
    """For each name and life, the relatives that `store_lives` will not find."""
    if not any(life.kin for _, life in lives):
        return [[] for _ in lives]
    relatives = Relatives(dict(enumerate(lives)), load(db))
    return [[(tie, name) for tie, name in life.kin if relatives.find(name) is None] for _, life in lives]


def store_lives(db: Connection, made: Mapping[int, Life], present: Mapping[int, Life]) -> None:
    """Write the lives of those just `made`, by their ids. Their kin may be `present` from an earlier import."""
    before = load(db)
    everybody = {key: (before.people[key].name, life) for key, life in {**present, **made}.items()}
    relatives, people = Relatives(everybody, before), []
    parentage, marriages = set(before.parentage), set(before.marriages)
    for key, life in made.items():
        kin = [(tie, other) for tie, name in life.kin if (other := relatives.find(name)) not in (None, key) and other]
        parentage |= {(other, key) for tie, other in kin if tie == Tie.PARENT.plural}
        parentage |= {(key, other) for tie, other in kin if tie == Tie.CHILD.plural}
        marriages |= {(min(key, other), max(key, other)) for tie, other in kin if tie == Tie.SPOUSE.plural}
        died = None if life.died is None else Date(life.died, before.date.season).quarter
        heir = next((other for tie, other in kin if tie == HEIR), None)
        people.append(replace(before.people[key], age=life.age, onset=life.onset, died=died, heir_id=heir))
    after = replace(before.with_people(*people), parentage=frozenset(parentage), marriages=frozenset(marriages))
    _require_no_cycle(after)
    storage.store(db, before, after)
    for key, life in made.items():
        if life.illness:
            winters.set_illnesses(db, {key: life.illness})


def _require_no_cycle(families: Families) -> None:
    order = TopologicalSorter[int]()
    for parent, child in families.parentage:
        order.add(child, parent)
    try:
        order.prepare()
    except CycleError as cycle:
        name = families.people[cycle.args[1][0]].name
        raise Refusal(tr("Its parents and children would make {name} their own ancestor.", name=name)) from None
