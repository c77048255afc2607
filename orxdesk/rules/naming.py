"""Finding a thing by its name, in any letter case, or by its id."""

import re
from collections.abc import Iterable
from typing import Protocol, TypeVar, runtime_checkable

from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.text import listed, name_key, one_line, tr

with lazy_imports():
    from difflib import get_close_matches

LONGEST_NAME = 200


@runtime_checkable
class Named(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def matching(things: Iterable[N], ref: int | str) -> list[N]:
    if isinstance(ref, int):
        return [thing for thing in things if thing.id == ref]
    key = name_key(ref)
    return [thing for thing in things if name_key(thing.name) == key]


def pick(things: Iterable[N], ref: int | str, what: str) -> N:
    """The one thing that `ref` means. `what` names its kind in a refusal."""
    found = matching(things, ref)
    if len(found) == 1:
        return found[0]
    if found:
        ids = listed(thing.id for thing in found)
        raise Refusal(tr("More than one {what} is named “{ref}”. Choose by id: {ids}.", what=what, ref=ref, ids=ids))
    template = "There is no {what} with the id {ref}." if isinstance(ref, int) else "There is no {what} named “{ref}”."
    raise Refusal(tr(template, what=what, ref=ref))


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to add to a refusal, with a space before it, if one of the `known` words is near to this one."""
    near = get_close_matches(word[:100], known, n=1)
    return tr(" Did you mean “{name}”?", name=near[0]) if near else ""


def clean_name(text: str) -> str:
    """A typed name on one line. Refuses one that is empty or too long."""
    name = one_line(text)
    if not name:
        raise Refusal(tr("A name cannot be empty."))
    if len(name) > LONGEST_NAME:
        raise Refusal(tr("A name can be {most} characters long at most.", most=LONGEST_NAME))
    return name


def copy_names(name: str, taken: Iterable[str], count: int) -> list[str]:
    """Names such as "Rat 1" and "Rat 2", from after the highest number in use."""
    stem = split_number(name)[0][: LONGEST_NAME - 12].rstrip()
    last = max((number for each, number in map(split_number, taken) if name_key(each) == name_key(stem)), default=0)
    return [f"{stem} {number}" for number in range(last + 1, last + 1 + count)]


def split_number(name: str) -> tuple[str, int]:
    """The stem and number of a name such as "Rat 2". The number is 0 if it has none."""
    stem, _, number = name.rpartition(" ")
    return (stem, int(number)) if stem and re.fullmatch("[0-9]{1,9}", number) else (name, 0)


def encounter_title(name: str, count: int) -> str:
    """The title of an encounter that begins as so many of one foe come on."""
    return tr("Encounter with {name}" if count == 1 else "Encounter with {n} × {name}", name=name[:100], n=count)
