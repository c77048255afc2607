"""ORX's tables. A die size is stored as its number of sides."""

from sqlalchemy import CheckConstraint, Column, Table, Text

from orxdesk.campaign.schema.columns import choice, flag, key, metadata, number, reference, tables_in, words
from orxdesk.games.orx.rules.conflict import Harm, Outcome, Source, Stage
from orxdesk.games.orx.rules.die_sizes import DICE, LADDER
from orxdesk.games.orx.rules.orc import Stat
from orxdesk.games.orx.rules.state import Mood, Turn

orc = Table(
    "orx_orc",
    metadata,
    key("id", "entity.id"),
    number("fate", 1),
    number("fate_spent"),
    flag("boost"),
    flag("alive"),
    number("loot_at_death"),
    words("epitaph"),
    flag("has_successor"),
    flag("present"),
    number("fate_rolls_survived"),
    flag("won_last_session"),
    flag("has_borrowed"),
    flag("has_complicated"),
    flag("was_complicated"),
    flag("on_equipment_break"),
    choice("last_rolled", Stat, optional=True),
    choice("tied_with", Stat, optional=True),
    flag("missed_a_scene"),
    CheckConstraint("fate_spent <= fate", name="spent_within_fate"),
)

stat = Table(
    "orx_stat",
    metadata,
    key("orc_id", "orx_orc.id"),
    Column("stat", Text, CheckConstraint("stat IN ('brute', 'nasty', 'grok')", name="stat"), primary_key=True),
    choice("normal", DICE),
    choice("current", LADDER),
    number("crippled", 0, len(DICE)),
    flag("zeroed"),
    number("strain"),
)

descriptor = Table(
    "orx_descriptor",
    metadata,
    key("orc_id", "orx_orc.id"),
    key("key"),
    words("text"),
    flag("temporary"),
    flag("used"),
    flag("lost"),
)

loot = Table("orx_loot", metadata, key("orc_id", "orx_orc.id"), key("key"), words("text"), number("value", 1))

play = Table(
    "orx_play",
    metadata,
    key("id"),
    choice("mood", Mood, optional=True),
    number("session_number"),
    flag("in_session"),
    number("scene_number"),
    reference("scene_id", "entity.id"),
    choice("turn", Turn),
    number("curses"),
)

tray = Table("orx_tray", metadata, key("sides"), number("scene"), number("spent"), number("fate"))

conflict = Table(
    "orx_conflict",
    metadata,
    key("id"),
    words("stakes"),
    words("foe_name"),
    number("steal", optional=True),
    choice("stage", Stage),
    choice("outcome", Outcome, optional=True),
    flag("bought"),
    flag("for_first_go"),
)

party = Table(
    "orx_party", metadata, key("side"), choice("stat", Stat, optional=True), flag("cursed"), flag("takes_lowest")
)

fighter = Table(
    "orx_fighter",
    metadata,
    key("orc_id", "orx_orc.id"),
    number("side", 0, 1),
    number("position"),
    number("cancels_with", optional=True),
    number("would_lose", optional=True),
    choice("harm", Harm),
)

complication = Table(
    "orx_complication", metadata, key("orc_id", "orx_orc.id"), number("side", 0, 1), number("position")
)

# What has been put forward: a Descriptor by its key, or a die from a tray by its size.
pick = Table(
    "orx_pick", metadata, key("position"), reference("orc_id", "orx_orc.id"), choice("source", Source), number("value")
)

rolled = Table(
    "orx_die",
    metadata,
    key("side"),
    key("position"),
    choice("sides", DICE),
    choice("source", Source),
    words("label"),
    number("face", 1),
)

# The Conflicts that are declared and wait their turn, and the GM's dice for each.
queued = Table(
    "orx_queued",
    metadata,
    key("orc_id", "orx_orc.id"),
    key("position"),
    choice("stat", Stat, optional=True),
    reference("rival_id", "orx_orc.id"),
    choice("rival_stat", Stat, optional=True),
    words("stakes"),
    words("foe_name"),
)

queued_die = Table(
    "orx_queued_die",
    metadata,
    key("orc_id", "orx_orc.id"),
    key("queued_position"),
    key("position"),
    choice("source", (Source.SCENE, Source.FATE)),
    choice("sides", DICE),
)

TABLES = tables_in(globals())
