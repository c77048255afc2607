"""Making and listing people and factions."""

from collections.abc import Iterable

from sqlalchemy import Connection

from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.query_cache import cached_query
from orxdesk.features.people import schema
from orxdesk.text import one_line, search_key

PERSON, FACTION = "person", "faction"
TABLES = {PERSON: schema.person, FACTION: schema.faction}


def create(
    db: Connection, kind: str, name: str, *, summary: str = "", notes: str = "", tags: Iterable[str] = (), secret: bool
) -> Entity:
    made = entities.create(db, kind, name, summary=one_line(summary), notes=notes, secret=secret)
    add_row(db, made)
    if tags:
        entities.set_tags(db, made.id, tags)
    return made


def add_row(db: Connection, entity: Entity) -> None:
    """Complete a new entity of either kind."""
    db.execute(TABLES[entity.kind].insert(), {"id": entity.id})


@cached_query
def by_name(db: Connection, kind: str) -> list[Entity]:
    """All people, or all factions, in alphabetical order."""
    return sorted(entities.of_kinds(db, [kind]), key=lambda each: search_key(each.name))
