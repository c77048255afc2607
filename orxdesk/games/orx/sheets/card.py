"""An orc's card."""

from sqlalchemy import Connection

from orxdesk.campaign.entities import Entity
from orxdesk.games.orx import storage
from orxdesk.games.orx.rules.die_sizes import format_size
from orxdesk.games.orx.rules.orc import Stat
from orxdesk.sheets.card import Card
from orxdesk.text import tr


def card(db: Connection, entity: Entity) -> Card:
    orc = storage.load(db).orcs[entity.id]
    stats = [(stat.label, format_size(orc.stats[stat].normal)) for stat in Stat]
    return Card(
        title=entity.name,
        kicker=tr("Orc") if orc.alive else tr("Orc · dead"),
        figures=[*stats, (tr("Fate"), orc.fate), (tr("Loot"), orc.loot_value)],
        slots={label: label for label in (*dict(stats), tr("Fate"))},
        lines=[
            ("", entity.summary),
            (tr("Descriptors."), "; ".join(each.text for each in orc.kept_descriptors)),
            (tr("Loot."), "; ".join(f"{each.text} ({each.value})" for each in orc.loot)),
        ],
        icon="skull-outline",
        credit=tr("ORX is by Raven Daegmorgan, CC BY-SA 3.0"),
    )
