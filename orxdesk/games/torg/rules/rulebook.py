"""The tables as one campaign has them: the shipped figures with the GM's corrections, and how to read them."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec import Struct

from orxdesk.games.torg.rules import chart_cells
from orxdesk.games.torg.rules.blows import Blow
from orxdesk.games.torg.rules.charts import CHARTS, Row
from orxdesk.games.torg.rules.gear import Gear
from orxdesk.games.torg.rules.glossary import HIGHEST_VALUE, Attribute, Axiom, Upset, Use
from orxdesk.refusal import Refusal
from orxdesk.rules.naming import did_you_mean
from orxdesk.text import search_key, tr

_INTERACTION_COLUMNS = {
    Use.INTIMIDATE: "intimidate",
    Use.TEST: "intimidate",
    Use.TAUNT: "taunt",
    Use.TRICK: "taunt",
    Use.MANEUVER: "maneuver",
}


class Figure(StrEnum):
    """The names of the rows in the Figures table: budgets, costs, limits and awards."""

    ATTRIBUTE_POINTS = "attribute points"
    TAG_ADDS = "tag skill adds"
    OTHER_ADDS = "other adds"
    MOST_ADDS = "most adds in a skill"
    POSSIBILITIES = "starting possibilities"
    ADD_COST = "cost of an add, times its number"
    NEW_SKILL_COST = "cost of a new skill"
    SELF_TAUGHT_COST = "cost of a self-taught skill"
    ATTRIBUTE_COST = "cost of an attribute, times its value"
    POSSIBILITY_FLOOR = "least a possibility die counts"
    BONUS_STEP = "die total for each bonus past the table"
    WOUND_STEP = "points for each wound past the table"
    PACKETS = "packets for a possibility"
    SHOCK_PACKET = "shock in a packet"
    FATIGUE = "shock from fatigue"
    HAND = "cards in a hand"
    ACT_MOST = "most for an act"
    ADVENTURE_LEAST = "least for an adventure"
    ADVENTURE_MOST = "most for an adventure"


class Correction(NamedTuple):
    """One cell of a rules table, as the GM has rewritten it."""

    chart: str
    row: str
    column: str
    text: str


class Skill(Struct, frozen=True):
    """A skill. An attribute rolled by itself is represented as a skill with the attribute's name."""

    name: str
    attribute: Attribute
    use: Use | None = None
    opposed_by: str = ""

    @property
    def is_attribute(self) -> bool:
        return self.name == self.attribute


class Reality(Struct, frozen=True):
    name: str
    axioms: Mapping[Axiom, int]
    limit: int | None


class Template(Struct, frozen=True):
    name: str
    reality: str
    attributes: Mapping[Attribute, int]
    tag_skill: str
    skills: Mapping[str, int]
    gear: tuple[Gear, ...] = ()
    summary: str = ""


class Rulebook(Struct, frozen=True, dict=True):
    """Looks things up in the rules tables, with the campaign's corrections applied."""

    corrections: frozenset[Correction] = frozenset()

    def rows(self, chart: str) -> Mapping[str, Row]:
        return _corrected(self.corrections)[chart]

    def row_named(self, chart: str, name: str) -> str | None:
        wanted = search_key(" ".join(name.split()))
        return next((row for row in self.rows(chart) if search_key(row) == wanted), None)

    def require_row(self, chart: str, name: str) -> str:
        if (row := self.row_named(chart, name)) is not None:
            return row
        what = CHARTS[chart].row_title.lower()
        raise Refusal(
            tr("Torg’s tables have no {what} “{name}”.", what=what, name=name[:100])
            + did_you_mean(name, self.rows(chart))
        )

    def figure(self, figure: Figure) -> int:
        return int(self.rows("figures")[figure]["value"])

    @property
    def last_bonus_row(self) -> int:
        return len(self.rows("bonus"))

    def bonus(self, die_total: int) -> int:
        row = min(die_total, self.last_bonus_row)
        return int(self.rows("bonus")[str(row)]["bonus"]) + (die_total - row) // self.figure(Figure.BONUS_STEP)

    def level(self, margin: int) -> str | None:
        """The success level for beating the difficulty by `margin`, or None for a failure."""
        return None if margin < 0 else self._band("levels", "margin", margin)

    def measure(self, value: int) -> Fraction:
        tens, step = divmod(value, len(self.rows("measures")))
        return Fraction(self.rows("measures")[str(step)]["measure"]) * Fraction(10) ** tens

    def value_of(self, measure: Fraction) -> int:
        """The value of a measure. A measure between two values takes the higher."""
        if not self.measure(-HIGHEST_VALUE) <= measure <= self.measure(HIGHEST_VALUE):
            raise Refusal(tr("A measure must be above 0, with a value from −{most} to {most}.", most=HIGHEST_VALUE))
        values = range(-HIGHEST_VALUE, HIGHEST_VALUE + 1)
        return values[bisect_left(values, measure, key=self.measure)]

    def blow(self, points: int, *, ord: bool) -> Blow:
        if points < 0:
            return Blow()
        row = min(points, len(self.rows("damage")) - 1)
        read = Blow.parse(self.rows("damage")[str(row)]["ord" if ord else "rated"])
        more = (points - row) // self.figure(Figure.WOUND_STEP)
        return Blow(read.wounds + more, read.knockdown, read.marks, read.shock)

    def upsets(self, use: Use | None, points: int) -> tuple[Upset, ...]:
        """The results of an intimidation, test, taunt, trick or maneuver that succeeds by `points`."""
        if use is None or use not in _INTERACTION_COLUMNS or points < 0:
            return ()
        row = self.rows("interactions")[self._band("interactions", "points", points)]
        return tuple(map(Upset, chart_cells.parts(row[_INTERACTION_COLUMNS[use]])))

    @cached_property
    def skills(self) -> Mapping[str, Skill]:
        return {
            name: Skill(name, Attribute(row["attribute"]), Use(row["use"]) if row["use"] else None, row["opposed_by"])
            for name, row in sorted(self.rows("skills").items())
        }

    def skill(self, name: str) -> Skill:
        return self.skills[name if name in self.skills else self.require_row("skills", name)]

    def skill_or_attribute(self, name: str) -> Skill:
        word = name.strip().lower()
        return Skill(word, Attribute(word)) if word in list(Attribute) else self.skill(name)

    def adds(self, skills: Mapping[str, int]) -> dict[str, int]:
        """The same adds under the skills' proper names."""
        proper = {self.skill(name).name: count for name, count in skills.items()}
        if len(proper) < len(skills):
            raise Refusal(tr("A skill is named twice."))
        return proper

    def reality(self, name: str) -> Reality:
        row = self.rows("realities")[name := self.require_row("realities", name)]
        return Reality(name, {axiom: int(row[axiom]) for axiom in Axiom}, int(row["limit"]) or None)

    def gear(self, written: Iterable[str]) -> tuple[Gear, ...]:
        return tuple(Gear.parse(text, frozenset(self.skills), key) for key, text in enumerate(written, 1))

    def template(self, name: str) -> Template:
        row = self.rows("templates")[name := self.require_row("templates", name)]
        return Template(
            name,
            self.reality(row["reality"]).name,
            {attribute: int(row[attribute]) for attribute in Attribute},
            self.skill(row["tag_skill"]).name if row["tag_skill"] else "",
            self.adds(chart_cells.parse_adds(row["skills"])),
            self.gear(chart_cells.parts(row["gear"], ";")),
            row["summary"],
        )

    def _band(self, chart: str, column: str, points: int) -> str:
        rows = self.rows(chart)
        return next((name for name in reversed(list(rows)) if int(rows[name][column]) <= points), next(iter(rows)))


@lru_cache(maxsize=8)
def _corrected(corrections: frozenset[Correction]) -> dict[str, dict[str, dict[str, str]]]:
    tables = {key: {name: dict(row) for name, row in chart.shipped.items()} for key, chart in CHARTS.items()}
    for chart, row, column, text in sorted(corrections):
        tables[chart].setdefault(row, {each.key: each.blank for each in CHARTS[chart].columns})[column] = text
    return tables
