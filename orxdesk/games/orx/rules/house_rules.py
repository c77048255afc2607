"""ORX's options."""

from msgspec import Struct

from orxdesk.rules.options import YES_OR_NO, Option, OptionValues
from orxdesk.text import tr

METHOD = Option(
    "orx.method",
    "steps",
    {"steps": tr("Trade sizes"), "sides": tr("24 sides")},
    tr("Making an orc"),
    tr("Start from d10, d8 and d6 and trade sizes, or share out 24 sides. With sides, you split your Scene dice too."),
)
ALLOW_D20 = Option(
    "orx.allow_d20", False, YES_OR_NO, tr("Orcs may have a d20 Stat"), tr("A d20 Stat changes the odds a great deal.")
)
TIES = Option(
    "orx.ties",
    "bigger_die",
    {"bigger_die": tr("Bigger die wins"), "reroll": tr("Always roll again")},
    tr("Equal results"),
    tr("Either the bigger die wins and a true tie injures, or every equal result is rolled again with another Stat."),
)
CRIPPLE_ON = Option(
    "orx.cripple_on",
    1,
    {1: "1", 2: "1–2", 3: "1–3", 4: "1–4", 5: "1–5"},
    tr("Faces that bring a Crippling Loss"),
    tr("1 suits a long campaign, 1–3 a few game sessions, and 1–5 a massacre."),
)
KEEP_POOL = Option(
    "orx.keep_pool",
    False,
    YES_OR_NO,
    tr("The Fate pool outlasts a game session"),
    tr("Curses always do. The GM gets a d20 for each orc at the start either way."),
)
OPTIONS = (METHOD, ALLOW_D20, TIES, CRIPPLE_ON, KEEP_POOL)


class HouseRules(Struct, frozen=True):
    by_sides: bool = False
    allow_d20: bool = False
    reroll_ties: bool = False
    cripple_on: int = 1
    keep_pool: bool = False

    @property
    def crippling_faces(self) -> str:
        return tr("a 1") if self.cripple_on == 1 else tr("{n} or less", n=self.cripple_on)

    @classmethod
    def of(cls, values: OptionValues) -> "HouseRules":
        return cls(
            by_sides=values[METHOD.key] == "sides",
            allow_d20=bool(values[ALLOW_D20.key]),
            reroll_ties=values[TIES.key] == "reroll",
            cripple_on=int(values[CRIPPLE_ON.key]),
            keep_pool=bool(values[KEEP_POOL.key]),
        )
