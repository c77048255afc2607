"""The stable's tables. Times are by the stud's clock, in quarters."""

from sqlalchemy import CheckConstraint, Column, Table, Text

from orxdesk.campaign.schema.columns import choice, flag, key, metadata, number, reference, tables_in, words
from orxdesk.games.horse.rules.glossary import STAGES, HorseType, RollKind, Sex, Status, Trait

clock = Table("horse_clock", metadata, key("id"), number("quarters"))

horse = Table(
    "horse",
    metadata,
    key("id", "entity.id"),
    choice("sex", Sex),
    number("hits"),
    number("born", None),
    choice("type", HorseType, optional=True),
    choice("stock", HorseType),
    flag("crossed"),
    *(number(f"{stage}_hits", optional=True) for stage in STAGES),
    choice("status", Status),
    number("died", None, optional=True),
    *(reference(name, "entity.id") for name in ("dam_id", "sire_id", "owner_id", "breeder_id", "home_id", "mate_id")),
    words("home"),
    flag("standing"),
    CheckConstraint("(status = 'dead') = (died IS NOT NULL)", name="died_when_dead"),
)

trait = Table(
    "horse_trait",
    metadata,
    key("horse_id", "horse.id"),
    Column("trait", Text, primary_key=True),
    flag("evident"),
    CheckConstraint(f"trait IN {tuple(each.value for each in Trait)}", name="trait"),
)

pregnancy = Table(
    "horse_pregnancy",
    metadata,
    key("horse_id", "horse.id"),
    reference("sire_id", "entity.id"),
    choice("sire_type", HorseType),
    number("quarters", 0, 3),
    flag("twins"),
)

roll = Table(
    "horse_roll",
    metadata,
    key("horse_id", "horse.id"),
    choice("kind", RollKind),
    number("best"),
    reference("stallion_id", "entity.id"),
)

breeder = Table(
    "horse_breeder",
    metadata,
    key("id", "entity.id"),
    number("tries"),
    flag("aids"),
    flag("sells"),
    choice("buys", HorseType, optional=True),
)

TABLES = tables_in(globals())
