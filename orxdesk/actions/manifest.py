"""The manifest in which a game or a feature says what it offers.

Every manifest is read at start, so it imports all that it names under `lazy_imports`. That is why a field which is not
plain words is something to call or to iterate over.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, Any, Protocol

from msgspec import Struct, field
from sqlalchemy import Connection, Table

from orxdesk.actions.action import Action, Reply
from orxdesk.actions.context import Context
from orxdesk.actions.due import Due
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.campaign.sentence import Sentence
from orxdesk.rules.markup.secret_names import NameSort
from orxdesk.rules.options import Option

if TYPE_CHECKING:
    from orxdesk.campaign.secrecy.declarations import Declaration


class Phase(IntEnum):
    """The order of things as a season ends. The date moves on after the first."""

    CLOSING = 1
    MENDING = 2
    OPENING = 3


class Kind(Struct, frozen=True, kw_only=True):
    """A kind of entity."""

    key: str
    title: str
    table_name: str | None = None
    """The table that holds one row, with the entity's id, for each of this kind."""
    show: Callable[[Connection, Entity], Reply] = lambda db, entity: {}
    set: Callable[[Context, Entity, Mapping[str, Any]], None] | None = None
    """Stores a GM's ruling on the fields that `show` gives."""
    ruled: bool = True
    """If not, `set` is mere bookkeeping, which the chronicle leaves out."""
    told: Mapping[str, Callable[[Entity, Any], Sentence]] = {}
    """Fields whose change is ordinary play, each with what words its new value. It is not called a ruling."""
    in_words: Callable[[Connection, Reply], Reply] = lambda db, shown: shown
    """What `show` gives, with titles in place of keys, for the chronicle's line on a ruling."""
    secret_fields: Collection[str] = ()
    """A ruling on one of these is kept from players."""
    character: bool = False
    name_sort: NameSort | None = None
    """How the secrets filter reads its names, if not as those of a character, a game's piece or a note."""
    from_name: Callable[[Context, str], int] | None = None
    """Makes a character with no more than a name, to fill a seat, and returns its id."""
    supporting: bool = False
    """When a name matches several things, one of this kind loses to one of any other."""

    @property
    def table(self) -> Table | None:
        return all_tables()[self.table_name] if self.table_name else None


SCENE = Kind(key="scene", title="Scene", supporting=True, name_sort=NameSort.CAPTION)
"""A stretch of play in any game, by which the chronicle can be filtered."""


class ActionModule(Protocol):
    """A module that lists its actions."""

    @property
    def ACTIONS(self) -> Sequence[type[Action]]: ...  # noqa: N802


class Feature(Struct, frozen=True, kw_only=True):
    """A game, or something that serves all games, such as the journal."""

    key: str
    """The name of its package, in the core and in the window."""
    title: str
    tables: Iterable[Table] = ()
    kinds: Sequence[Kind] = ()
    action_modules: Sequence[ActionModule] = ()
    options: Iterable[Option] = ()
    season_steps: Mapping[Phase, Callable[[Context], None]] = field(default_factory=dict)
    before_delete: Callable[[Context, Entity], None] = lambda context, entity: None
    """Lets go of an entity of any kind that is about to be deleted, or refuses."""
    after_rename: Callable[[Context, Entity, str], None] = lambda context, was, name: None
    """Follows an entity of any kind, which it gets as it was, to its new name; or refuses."""
    after_action: Callable[[Context], None] = lambda context: None
    """Runs at the end of every action's transaction, so it must be quick."""
    on_death: Callable[[Context, Entity], None] = lambda context, character: None
    """Lets go of a character who has just died, in any way."""
    on_bedridden: Callable[[Context, Entity], None] = lambda context, character: None
    """Relieves a character who has just become bedridden of any command."""
    load: Callable[[Connection], object] = lambda db: None
    """Reads its whole state. A campaign in which this fails is refused as damaged."""
    faults: Callable[[Connection], Iterable[str]] = lambda db: ()
    """Sentences on whatever breaks its invariants, for `orxdesk check`. It raises where `load` would."""
    secrets: Iterable["Declaration"] = ()
    """What players get of each column of its tables."""
    due: Callable[[Connection], Iterable[Due]] = lambda db: ()
    """What the home page lists as due: reminders, births, successions."""
    season_warnings: Callable[[Connection], Iterable[Due]] = lambda db: ()
    """What the GM should know before ending the season, such as a death that it will bring."""
    show: Callable[[Connection, Entity], Reply] = lambda db, entity: {}
    """What `show` also gives for a thing of any kind. It is no field, so `set` and exports leave it out."""
    extend_kind: Callable[[Kind], Kind] = lambda kind: kind
    """Adds to a kind of any game or feature, as families add age and kin to every character."""
    more_features: Callable[[Connection], Sequence["Feature"]] | None = None
    """The games and features that a campaign defines. It gives the same objects for as long as they are unchanged."""
    extensions: Iterable[object] = ()
    """What it offers to the layers above and to other features: `Sheets`, `Exchange`, `Mortality`, `PrepSupport`."""

    def actions(self) -> list[type[Action]]:
        """Its actions. This imports them."""
        return [action for module in self.action_modules for action in module.ACTIONS]


class Game(Feature, frozen=True, kw_only=True):
    """The manifest of a game, which the GM can show or hide."""

    blurb: str
    credit: str
    in_use: Callable[[Connection], bool] = lambda db: False
    """Whether the campaign uses it although it has nothing of its kinds."""
