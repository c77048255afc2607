"""A thing's relations, as a block for its printed sheet."""

from collections.abc import Sequence

from sqlalchemy import Connection

from orxdesk.features.relations import storage
from orxdesk.features.relations.rules.ties import Relation
from orxdesk.sheets.blocks import Block
from orxdesk.sheets.sheet import Sheet, with_blocks
from orxdesk.text import tr


class Relations(Block, frozen=True, kw_only=True):
    """On paper only: the window shows a thing's relations beside its tags."""

    entity_id: int
    relations: Sequence[Relation]


def block_of(db: Connection, entity_id: int) -> Relations:
    return Relations(title=tr("Relations"), entity_id=entity_id, relations=storage.relations_of(db, entity_id))


def amend(db: Connection, sheet: Sheet) -> Sheet:
    """The sheet with any relations added, ahead of the notes and reminders that it ends with."""
    block = block_of(db, sheet.entity.id)
    return with_blocks(sheet, [block]) if block.relations else sheet
