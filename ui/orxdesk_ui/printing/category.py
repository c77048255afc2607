"""What a feature or a game offers to the print page and to `orxdesk print`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import Struct
from sqlalchemy import Connection

from orxdesk.campaign.entities import Entity
from orxdesk_ui.printing.job import CategoryOption, PrintJob
from orxdesk_ui.printing.paper import LogicalPage

if TYPE_CHECKING:
    from orxdesk_ui.printing.compact import CompactText


@dataclass(frozen=True)
class Printable:
    """One thing that the GM can tick."""

    key: str
    """Unique in its category, and the same from one day to the next."""
    title: str
    logical_pages: Callable[[PrintJob], Iterable[LogicalPage | float]] = field(compare=False)
    """Long work also yields the share of it that is done, every 50 ms or so: the window responds in between."""
    detail: str = ""
    entity_id: int | None = None
    """What `--name` and Ctrl+P find it by."""
    usual: bool = False
    """It is printed when nothing is named."""
    fingerprint: Callable[[Connection], str] | None = field(default=None, compare=False)
    """Changes when what is printed does. "Print tonight" compares it with the one last printed."""
    tonight: bool = False
    """It is always part of "Print tonight"."""
    brings: Sequence[int] = ()
    """The entities whose sheets come along with it tonight."""


class LazyListing(Struct, frozen=True):
    """Counts and looks up a category's entities by id, where there may be too many to list unasked."""

    count: Callable[[Connection], int]
    among: Callable[[Connection, Collection[int]], Iterable[Printable]]


@dataclass(frozen=True, kw_only=True, eq=False)
class PrintCategory:
    """Printables of one sort. Categories with the same key are shown as one."""

    key: str
    """What `orxdesk print --what` calls it."""
    title: str
    order: int
    printables: Callable[[Connection], Iterable[Printable]]
    """It only lists them, so it must be quick. The list is kept, as a `cached_query` is."""
    many: LazyListing | None = None
    settings: Sequence[CategoryOption] = ()
    game: str = ""
    """The print page shows it only in a campaign that shows this game."""
    inserts: Mapping[str, Callable[["CompactText", Entity], None]] = field(default_factory=dict)
    """By kind, what sets one of its things within another print that names it, such as an adventure."""


class PrintItem(Struct, frozen=True, dict=True):
    """A printable together with its category."""

    category: PrintCategory
    printable: Printable
    gm_only: bool = False
    """Players may not have it. If it is picked for their copy all the same, it prints as the GM's."""

    @cached_property
    def key(self) -> str:
        return f"{self.category.key}:{self.printable.key}"
