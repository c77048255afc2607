"""Into the Odd's tables. A die size is stored as its number of sides, and money as pennies."""

from sqlalchemy import CheckConstraint, Table

from orxdesk.campaign.schema.columns import choice, flag, key, metadata, number, reference, tables_in, words
from orxdesk.games.odd.rules.creature import Out, Role, Side
from orxdesk.games.odd.rules.vitals import FIELDS, HIGHEST_SCORE, Harm
from orxdesk.games.odd.rules.weapons import SIZES

creature = Table(
    "odd_creature",
    metadata,
    key("id", "entity.id"),
    choice("role", Role),
    number("level", 1),
    number("pennies"),
    flag("swapped"),
    words("epitaph"),
    choice("side", Side, optional=True),
    flag("extra"),
    flag("surprised"),
    choice("out", Out, optional=True),
    reference("held_by_id", "odd_creature.id"),
    CheckConstraint("held_by_id != id", name="held_by_another"),
)

vitals = Table(
    "odd_vitals",
    metadata,
    key("creature_id", "odd_creature.id"),
    *(number(prefix + score, 0, HIGHEST_SCORE) for prefix in ("", "max_") for score in FIELDS.values()),
    number("armour", 0, HIGHEST_SCORE),
    flag("detachment"),
    flag("deprived"),
    choice("critical", Harm, optional=True),
    flag("tended"),
    flag("helpless"),
    flag("killed"),
    CheckConstraint("critical IS NOT NULL OR NOT tended", name="tended_when_critical"),
)

weapon = Table(
    "odd_weapon",
    metadata,
    key("creature_id", "odd_creature.id"),
    key("key"),
    words("name"),
    choice("harm", Harm),
    flag("heavy"),
    flag("ignores_armour"),
    flag("unweighed"),
    words("effect_name"),
    number("effect_target", 1, SIZES[-1], optional=True),
    flag("effect_good"),
)

weapon_die = Table(
    "odd_weapon_die",
    metadata,
    key("creature_id", "odd_creature.id"),
    key("weapon_key"),
    key("position"),
    choice("sides", SIZES),
)

possession = Table(
    "odd_possession", metadata, key("creature_id", "odd_creature.id"), key("key"), words("text"), flag("arcanum")
)

encounter = Table(
    "odd_encounter", metadata, key("id", "entity.id"), number("round", 1), flag("party_tested"), flag("foes_tested")
)

dilemma = Table("odd_dilemma", metadata, key("id"), words("first"), words("second"), words("price"))

TABLES = tables_in(globals())
