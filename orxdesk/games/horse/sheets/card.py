"""A horse's card."""

from sqlalchemy import Connection

from orxdesk.campaign.entities import Entity
from orxdesk.games.horse.actions.base import load
from orxdesk.games.horse.rules import pedigree
from orxdesk.games.horse.rules.glossary import Trait
from orxdesk.sheets.card import Card, Track
from orxdesk.text import capitalised, tr


def card(db: Connection, entity: Entity) -> Card:
    stud = load(db)
    horse = stud.horses[entity.id]
    sire, dam = (each.name if each else "" for each in pedigree.ancestry(stud, horse, 1)[0])
    state = [tr(horse.status)] if not horse.kept else [tr("in foal")] if horse.pregnancy else []
    return Card(
        title=entity.name,
        kicker=" · ".join([capitalised(horse.what), *state]),
        figures=[
            (tr("Hits"), horse.hits),
            (tr("Level"), horse.type and horse.type.level),
            (tr("Age"), stud.age(horse)),
        ],
        lines=[
            ("", entity.summary),
            (tr("Sire."), sire),
            (tr("Dam."), dam),
            (tr("Owner."), stud.name_of(horse.owner_id)),
            (tr("Home."), stud.name_of(horse.home_id) or horse.home),
            (tr("Traits."), ", ".join(trait.label for trait in Trait if trait in horse.evident)),
        ],
        tracks=[Track(tr("Hits"), horse.hits)],
        icon="horse-variant",
        credit=tr("The horse breeding rules are by Paolo Greco"),
    )
