"""How a game describes its spreadsheet columns to the character importer, and reads one row of them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

from msgspec import Struct, field
from sqlalchemy import Connection

from orxdesk.actions.context import Context
from orxdesk.exchange.files import cells
from orxdesk.exchange.files.spreadsheet import heading_key
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.source import RandomDice
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.rules.referee import Referee
from orxdesk.text import one_line, tr

MOST_IN_A_LIST = 500
_DEAD = {"dead", "deceased", "killed", "slain", "kia", "rip", "wipedout"}
_ALIVE = {"alive", "living", "ok"}


class Field(Struct, frozen=True):
    """Something that a column can hold, and the headings that mean it."""

    key: str
    label: str
    headings: Sequence[str] = ()
    """The headings that mean it besides its label, the best first."""
    many: bool = False
    """Several columns can feed it."""
    telling: bool = False
    """It is one of the figures by which a spreadsheet is known to be of this game."""
    fits: Callable[[str], bool] | None = None
    """Whether a heading that is not among `headings` means it too."""
    exported: bool = False
    """Its headings mean it only in our own export, since others use the same words for other things."""
    secret: bool = False
    """What it holds is kept from players, even if it has to go into the notes."""

    def rank(self, heading: str) -> int | None:
        """How well a heading fits, from 0. A field that takes many takes numbered ones too, such as "Weapon 2"."""
        key, keys = heading_key(heading), _keys((*self.headings, self.label))
        key = key.rstrip("0123456789") if self.many else key
        return keys.index(key) if key in keys else len(keys) if self.fits and self.fits(heading) else None


@cache
def _keys(headings: tuple[str, ...]) -> list[str]:
    return list(map(heading_key, headings))


class Record(Struct, frozen=True):
    """One row, by field. Reading a cell puts whatever its field cannot hold into `rest`."""

    cells: Mapping[str, Sequence[tuple[str, str]]]
    """The heading and the text of each."""
    rest: list[tuple[str, str]] = field(default_factory=list)
    """The heading and the text of each cell that belongs in the notes too."""
    unread: dict[str, str] = field(default_factory=dict)
    """By heading, those of them that should have held a number."""

    def filled(self, key: str) -> list[tuple[str, str]]:
        return [(heading, text) for heading, text in self.cells.get(key, ()) if not cells.is_blank(text)]

    def keep(self, *kept: tuple[str, str]) -> None:
        self.rest.extend(cell for cell in kept if cell not in self.rest)

    def first(self, key: str) -> tuple[str, str] | None:
        """The first filled cell of a field that takes one."""
        filled = self.filled(key)
        self.keep(*filled[1:])
        return filled[0] if filled else None

    def text(self, key: str, longest: int = LONGEST_NAME) -> str:
        if len(text := one_line(", ".join(text for _, text in self.filled(key)))) <= longest:
            return text
        self.keep(*self.filled(key))
        return ""

    def score(self, key: str, low: int, high: int) -> int | None:
        """A figure that the character cannot do without, so that a cell with none refuses the row.

        Of `3/6` it is the 6, as characters arrive unhurt, but of a Strength such as `18/76` the 18.
        """
        if not (cell := self.first(key)):
            return None
        heading, text = cell
        if typed := cells.typed_number(text):
            is_percentile = typed.number == 18 and key.startswith("str")
            number = typed.number if is_percentile else max(typed.number, typed.second or typed.number)
            if low <= number <= high:
                self.keep(*[cell] * (not typed.is_all))
                return number
        cause = (
            "{column} is “{text}”, which a spreadsheet has made a date. Format the column as text, and type it again."
            if cells.is_date(text)
            else "{column} is “{text}”, which is not a whole number from {low} to {high}."
        )
        raise Refusal(tr(cause, column=heading, text=one_line(text[:40]), low=low, high=high))

    def number(self, key: str, low: int, high: int) -> int | None:
        """The number that the cell starts with, as 1500 of `1500/2000`. A cell with none goes into the notes."""
        if not (cell := self.first(key)):
            return None
        typed = cells.typed_number(cell[1], large=high >= 1000)
        fits = typed is not None and low <= typed.number <= high
        self.keep(*[cell] * (not (typed and fits and typed.is_all)))
        self.unread.update([cell] * (not fits))
        return typed.number if typed and fits else None

    def flag(self, key: str, usual: bool = False) -> bool:
        if not (cell := self.first(key)):
            return usual
        flag = True if heading_key(cell[1]) == heading_key(cell[0]) else cells.typed_flag(cell[1])
        self.keep(*[cell] * (flag is None))
        return usual if flag is None else flag

    def listing(self, key: str) -> tuple[str, ...]:
        found = [(heading, part) for heading, text in self.filled(key) for part in cells.typed_list(text)]
        if len(found) > MOST_IN_A_LIST:
            raise Refusal(tr("{column} lists over {most} things.", column=found[0][0], most=MOST_IN_A_LIST))
        self.keep(*(each for each in found if len(each[1]) > LONGEST_NAME))
        return tuple(part for _, part in found if len(part) <= LONGEST_NAME)

    def state(self, known: Iterable[str] = ()) -> str:
        """The row's state: "dead", one of the game's `known` states, or "". Several columns can tell of a death."""
        state = ""
        if cell := self.first("state"):
            word, states = heading_key(cell[1][:40]), {heading_key(each): each for each in known}
            state = "dead" if word in _DEAD or cell[1] in "†✝☠" else "" if word in _ALIVE else states.get(word, "")
            self.keep(*[cell] * (not state and word not in _ALIVE))
        died = any(cells.typed_flag(text) is not False for _, text in self.filled("died"))
        return "dead" if died or self.flag("dead") or not self.flag("alive", True) else state


class ParsedCharacter(Struct, frozen=True):
    """A character that has been read, and found to be possible."""

    detail: str
    store: Callable[[Context, int], object]
    """Writes the game's rows for the entity with this id."""
    notes: Sequence[str] = ()
    """What had no place on the sheet."""
    dead: bool = False
    store_update: Callable[[Context, int], object] | None = None
    """Stands in for `store` when the character updates an old one, so that nothing is made up for what it lacks."""
    finish: Callable[[Context, int], object] = lambda context, key: None
    """Writes whatever may name other characters of the same import, once all of them are made."""


class StatLineSyntax(Struct, frozen=True, kw_only=True):
    """What the reader of bestiaries must know of a game's stat lines."""

    formats: Sequence[str]
    """The keys of the character formats that can read them, the usual one first."""
    name_in: Callable[[str], str | None]
    """The name in a stat line, which may be empty, or None if the text is no stat line."""
    words_before_figures: Callable[[str], str]
    starts_with_a_figure: Callable[[str], bool]
    """Whether a line such as `Armour: 1` can open or continue a block of figures."""


class CharacterFormat(Struct, frozen=True, kw_only=True):
    """One kind of character that can be imported: its fields, and the function that reads them."""

    key: str
    title: str
    kind: str
    fields: Sequence[Field]
    reader: Callable[[Connection], Callable[[str, Record], ParsedCharacter]]
    """Gives the function that reads a row, with its name, or refuses it."""
    name_in: Callable[[str], str | None] = lambda text: None
    """For a form with the field `line`: the name in a stat line, which may be empty, or None if it is no stat line."""
    bestiary: StatLineSyntax | None = None
    """Set on the format that a bestiary's creatures usually have."""
    derived: Sequence[str] = ()
    """The columns of our own export that follow from its others."""


def current(score: Field, *headings: str) -> Field:
    """The field for what is left of a score, beside the column of its maximum."""
    spellings = [each for word in (score.label, *headings) for each in (f"current {word}", f"{word} current", word)]
    return Field(f"{score.key}_now", tr("{score} now", score=score.label), spellings)


def lenient() -> Referee:
    """A referee that overrules budgets, since an imported character need not fit that of a new one."""
    return Referee(RandomDice(), overrule=True)


def scores_text(scores: Iterable[tuple[str, object]]) -> str:
    """The scores for the preview, such as `STR 12, DEX 9`. None is a score that is left to the dice."""
    return ", ".join(f"{label} {tr('to be rolled') if value is None else value}" for label, value in scores)


def others_told(values: Mapping[str, object]) -> list[str]:
    """Such as "Level 3", for each value that is not empty."""
    return [f"{label} {value}" for label, value in values.items() if value]


EPITAPH = Field("epitaph", tr("Epitaph"), ("cause of death",))
