"""The tables that belong to no game."""

from sqlalchemy import CheckConstraint, Column, ForeignKey, Index, Integer, LargeBinary, Table, Text

from orxdesk.campaign.schema.columns import UNLOGGED, choice, flag, key, metadata, number, reference, tables_in, words
from orxdesk.rules.dice.faces import FUDGE

campaign = Table("campaign", metadata, key("id"), words("title"), number("quarter"))

option = Table("option", metadata, Column("key", Text, primary_key=True), words("value"))

game = Table("game", metadata, Column("key", Text, primary_key=True), flag("shown"))

picture = Table(
    "picture",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
    info=UNLOGGED,
)

entity = Table(
    "entity",
    metadata,
    Column("id", Integer, primary_key=True),
    words("kind"),
    words("name"),
    words("name_key"),
    words("summary"),
    words("player"),
    words("notes"),
    Column("portrait", Text, ForeignKey("picture.hash")),
    flag("secret"),
    Index(None, "kind"),
    Index(None, "name_key"),
    Index(None, "secret"),
    sqlite_autoincrement=True,
)

entity_tag = Table(
    "entity_tag",
    metadata,
    key("entity_id", "entity.id"),
    Column("tag", Text, primary_key=True),
    Index(None, "tag"),
)

# What was secret when it was deleted, so that the chronicle and the map's past still keep it from players.
buried_secret = Table("buried_secret", metadata, key("id"), words("kind"), words("name"), number("quarter"))

# Checksums of an imported thing's file name, its name there and its paragraphs, by which a second import finds it.
import_origin = Table(
    "import_origin", metadata, key("id", "entity.id"), words("source"), words("label"), words("paragraphs")
)

# Any thing may be made secret later. Its rows outlive it, as the lines that spell its old names do.
former_name = Table("former_name", metadata, key("id"), Column("name", Text, primary_key=True))

chronicle = Table(
    "chronicle",
    metadata,
    Column("id", Integer, primary_key=True),
    number("quarter"),
    reference("scene_id", "entity.id"),
    reference("doer_id", "entity.id"),
    choice("tone", ("plain", "heading", "good", "bad", "ruling", "narration")),
    words("topic"),
    words("verdict"),
    words("text"),
    flag("secret"),
    number("weight", 0, 3),
    Index(None, "quarter"),
    Index(None, "weight"),
    sqlite_autoincrement=True,
)

chronicle_mention = Table(
    "chronicle_mention",
    metadata,
    key("entry_id", "chronicle.id"),
    key("entity_id", "entity.id"),
    key("start"),
    number("length"),
    Index(None, "entity_id"),
)

chronicle_die = Table(
    "chronicle_die",
    metadata,
    key("entry_id", "chronicle.id"),
    key("position"),
    number("sides", None),
    number("face", None),
    choice("colour", ("own", "foe", "fate")),
    flag("against"),
    flag("counts"),
    CheckConstraint(f"sides >= 2 AND face >= 1 OR sides = {FUDGE} AND face BETWEEN -1 AND 1", name="face"),
)

step = Table(
    "step",
    metadata,
    Column("id", Integer, primary_key=True),
    choice("kind", ("do", "undo", "redo", "return", "seal")),
    words("label"),
    number("made_at"),
    Column("changes", LargeBinary),
    number("state_id"),
    Column("undoable_id", Integer),
    Column("redoable_id", Integer),
    info=UNLOGGED,
)

TABLES = tables_in(globals())
