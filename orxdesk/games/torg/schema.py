"""Torg's database tables."""

from sqlalchemy import CheckConstraint, Column, Table, Text

from orxdesk.campaign.schema.columns import choice, flag, key, metadata, number, reference, tables_in, words
from orxdesk.games.torg.rules.blows import Packet
from orxdesk.games.torg.rules.character import DEAD
from orxdesk.games.torg.rules.dice_chain import SIDES, Source
from orxdesk.games.torg.rules.glossary import CONDITIONS, Attribute, Axiom, RoundEffect, Side, Use


def _word_key(name: str) -> Column[str]:
    return Column(name, Text, primary_key=True)


character = Table(
    "torg_character",
    metadata,
    key("id", "entity.id"),
    words("reality"),
    words("template"),
    words("tag_skill"),
    flag("ord"),
    choice("side", Side),
    *(number(attribute.value, 1) for attribute in Attribute),
    *(number(axiom.value) for axiom in Axiom),
    number("possibilities"),
    number("wounds", 0, DEAD),
    number("shock"),
    flag("k"),
    flag("o"),
    *(flag(condition) for condition in CONDITIONS),
    flag("present"),
    number("actions_left"),
    number("defence", None, optional=True),
    words("defence_skill"),
    CheckConstraint("NOT ord OR possibilities = 0", name="ords_have_no_possibilities"),
)

skill = Table("torg_skill", metadata, key("character_id", "torg_character.id"), _word_key("name"), number("adds", 1))

gear = Table(
    "torg_gear",
    metadata,
    key("character_id", "torg_character.id"),
    key("key"),
    words("text"),
    words("skill"),
    number("damage", optional=True),
    flag("adds_to_strength"),
    number("armour"),
    flag("in_use"),
)

story = Table(
    "torg_story",
    metadata,
    key("id"),
    number("adventure"),
    words("title"),
    flag("in_adventure"),
    number("act"),
    flag("in_act"),
    number("scene"),
    reference("scene_id", "entity.id"),
    flag("dramatic"),
    number("round"),
)

# A card with no row is in the draw pile, and one with no holder is a discard.
card = Table("torg_card", metadata, _word_key("name"), key("copy"), reference("holder_id", "torg_character.id"))

turned = Table(
    "torg_turned",
    metadata,
    key("id"),
    choice("first", Side),
    choice("heroes", RoundEffect, optional=True),
    choice("villains", RoundEffect, optional=True),
    *(flag(use.value) for use in Use),
    flag("any_approved"),
)

attempt = Table(
    "torg_attempt",
    metadata,
    key("id"),
    number("value", None),
    reference("actor_id", "torg_character.id"),
    reference("target_id", "torg_character.id"),
    words("skill"),
    choice("attribute", Attribute, optional=True),
    choice("use", Use, optional=True),
    words("weapon"),
    number("difficulty", None, optional=True),
    number("effect_value", None, optional=True),
    flag("unskilled"),
    flag("stymied"),
    flag("up"),
    number("to_action", None),
    number("to_bonus", None),
    number("to_effect", None),
    *(number(f"buy_{packet}") for packet in Packet),
    flag("settled"),
)

die = Table(
    "torg_die",
    metadata,
    key("position"),
    number("face", 1, SIDES),
    number("worth", 1),
    choice("source", Source),
    flag("cancelled"),
)

# One cell of a rules table, as the GM has written it.
correction = Table(
    "torg_correction", metadata, _word_key("chart"), _word_key("row"), _word_key("column"), words("text")
)

TABLES = tables_in(globals())
