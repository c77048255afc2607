"""Making people and factions."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta
from sqlalchemy import Connection

from orxdesk.actions.action import Name, Notes, Reply, Words
from orxdesk.actions.context import Context
from orxdesk.actions.edit import Edit
from orxdesk.actions.link_support import TargetMaker
from orxdesk.actions.things import MOST_TAGS
from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.features.people import storage
from orxdesk.features.people.rules import read_line
from orxdesk.features.people.storage import FACTION, PERSON
from orxdesk.features.relations.actions.relating import add_relation
from orxdesk.rules.naming import clean_name, pick
from orxdesk.text import listed, tr

MEMBER = tr("belongs to")


class _Create(Edit, kw_only=True, frozen=True):
    kind: ClassVar[str]
    name: Name
    summary: Words = ""
    notes: Notes = ""
    tags: Annotated[tuple[Name, ...], Meta(max_length=MOST_TAGS)] = ()
    secret: bool = False

    def run(self, context: Context) -> Reply:
        made = storage.create(
            context.db, self.kind, self.name, summary=self.summary, notes=self.notes, tags=self.tags, secret=self.secret
        )
        context.label = tr("Add {name}", name=made.name)
        return {"id": made.id}


class CreatePerson(_Create, tag="person.create", kw_only=True, frozen=True):
    """Make a person, who has no scores and belongs to no game. Reply with the `id`."""

    kind = PERSON


class CreateFaction(_Create, tag="faction.create", kw_only=True, frozen=True):
    """Make a faction, and reply with its `id`. Its members are given with `relation.set`."""

    kind = FACTION


class CreateFromLine(Edit, tag="person.line", kw_only=True, frozen=True):
    """Make a person or a faction from one typed line, and any new faction that the line names. Reply with the `id`."""

    public = False
    line: Words
    kind: Literal["person", "faction"] = "person"

    def run(self, context: Context) -> Reply:
        db, typed = context.db, read_line(self.line)
        factions = [_faction(db, name, secret=typed.secret) for name in typed.factions]
        tags = map(clean_name, typed.tags[:MOST_TAGS])
        made = storage.create(db, self.kind, typed.name, summary=typed.summary, tags=tags, secret=typed.secret)
        for faction in factions:
            add_relation(db, made.id, faction.id, MEMBER, secret=False)
        context.label = tr("Add {name}", name=made.name)
        said = "{name} is added, in secret." if made.secret else "{name} is added."
        joined = tr(" {name} belongs to {factions}.", name=made.name, factions=listed(each.name for each in factions))
        return {"id": made.id, "headline": tr(said, name=made.name) + joined * bool(factions)}


def _faction(db: Connection, name: str, *, secret: bool) -> Entity:
    """The faction or other thing of this name, or else a new faction."""
    found = entities.matching(db, name)
    found = [each for each in found if each.kind == FACTION] or found
    return pick(found, name, tr("thing")) if found else storage.create(db, FACTION, name, secret=secret)


ACTIONS = (CreatePerson, CreateFaction, CreateFromLine)
MAKERS: dict[str, TargetMaker] = {
    tr("Person"): lambda name, secret: CreatePerson(name=name, secret=secret),
    tr("Faction"): lambda name, secret: CreateFaction(name=name, secret=secret),
}
"""What following a link to nothing can make."""
