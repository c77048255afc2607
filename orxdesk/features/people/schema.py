"""The tables of people and factions. All that they hold is their entity's: a name, a summary, notes and a portrait."""

from sqlalchemy import Table

from orxdesk.campaign.schema.columns import key, metadata, tables_in

person = Table("person", metadata, key("id", "entity.id"))

faction = Table("faction", metadata, key("id", "entity.id"))

TABLES = tables_in(globals())
