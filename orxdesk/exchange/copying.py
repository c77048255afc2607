"""Copying a thing within its campaign. It follows the schema, so a new table's rows are copied by themselves."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import count

from sqlalchemy import Connection, Table, func, select

from orxdesk.actions.action import Name, Ref, Reply
from orxdesk.actions.context import Context
from orxdesk.actions.edit import Edit
from orxdesk.actions.manifest import SCENE
from orxdesk.actions.registry import Registry, find, registry_of
from orxdesk.campaign import entities
from orxdesk.campaign.chronicle import Line, Tone
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.rows import Rows, Values
from orxdesk.campaign.schema import core
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.campaign.schema.columns import PAIR, RANK, holds_entity_id, owner_columns
from orxdesk.campaign.sentence import say
from orxdesk.exchange.manifest import Exchange
from orxdesk.exchange.owned_rows import column_values, owner, repointed
from orxdesk.refusal import Refusal
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.text import tr
from orxdesk.values import replace


class Copy(Edit, tag="copy", kw_only=True, frozen=True):
    """Copy any thing, with all that it holds, and reply with the copy's `id`. A copy of a secret is secret.

    It has none of the original's kin, posts or history, and is not in play.
    """

    name: Ref
    called: Name | None = None

    def run(self, context: Context) -> Reply:
        db = context.db
        original = find(db, self.name)
        if original.kind == SCENE.key:
            raise Refusal(tr("A Scene that has been played is history, and cannot be copied."))
        context.label = tr("Copy {name}", name=original.name)
        things = [original, *_parts(db, original.id)]
        name = copy_name(db, original.name) if self.called is None else self.called
        made = [create_like(db, replace(original, name=name)), *(_copy_of_part(db, each) for each in things[1:])]
        ids = {old.id: new.id for old, new in zip(things, made, strict=True)}
        insert(db, [row for each in things for row in rows_of(db, each.id)], ids)
        registry = registry_of(db)
        for each in registry.extensions(Exchange):
            each.after_copy(context, original, made[0])
        if registry.kinds[original.kind].ruled:
            context.topic = registry.game_of_kind.get(original.kind, "")
            context.tell(Line(say("{copy} is made as a copy of {name}.", copy=made[0], name=original), Tone.RULING))
        return {"id": made[0].id}


def copy_name(db: Connection, name: str) -> str:
    """The first of "Gash (copy)", "Gash (copy 2)" and so on that nothing is called."""
    stem = name[: LONGEST_NAME - 20]
    names = (tr("{name} (copy {n})" if n > 1 else "{name} (copy)", name=stem, n=n) for n in count(1))
    return next(each for each in names if not entities.matching(db, each))


def create_like(db: Connection, like: Entity) -> Entity:
    """A new entity with all that `like` has but its id and its player."""
    made = entities.create(db, like.kind, like.name, summary=like.summary, notes=like.notes, secret=like.secret)
    if like.portrait:
        entities.update(db, made.id, portrait=like.portrait)
    return replace(made, portrait=like.portrait)


def rows_of(db: Connection, entity_id: int) -> Iterator[tuple[Table, Values]]:
    """The rows that a copy of a thing gets, parents first, with the ids of the original."""
    for table in copied_tables(registry_of(db)):
        rows = db.execute(table.select().where(owner(table) == entity_id).order_by(*table.primary_key)).all()
        reset = column_values(db, table, lambda each: (*each.reset, *each.reset_in_copy)) if rows else {}
        yield from ((table, row._asdict() | reset) for row in rows)


def insert(db: Connection, rows: Rows, ids: Mapping[int, int]) -> None:
    """Write rows with new ids in place of the old ones in `ids`. They go on pointing at all other things."""
    db.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
    for table, row in rows:
        values = repointed(table, row, ids)
        if rank := table.info.get(RANK):
            values[rank] = (db.scalar(select(func.max(table.c[rank]))) or 0) + 1
        db.execute(table.insert(), values)


@lru_cache(maxsize=4)
def copied_tables(registry: Registry) -> list[Table]:
    """Parents first, the tables whose key begins with a thing's id, but for those about its ties and its play."""
    left = {core.entity, core.import_origin}
    left.update(registry.collect(Exchange, lambda each: (*each.left_behind, *each.not_copied)))
    return [
        table
        for table in all_tables().values()
        if holds_entity_id(owner(table))
        and table not in left
        and PAIR not in table.info
        and "derived" not in table.info
    ]


def _copy_of_part(db: Connection, part: Entity) -> Entity:
    """One that is found by its name, as a clock is, gets another, or that name would mean neither."""
    is_supporting = part.kind in registry_of(db).supporting_kinds
    return create_like(db, part if is_supporting else replace(part, name=copy_name(db, part.name)))


def _parts(db: Connection, entity_id: int) -> list[Entity]:
    """The things that would be deleted with this one, as its Scenes are with a prepared adventure."""
    columns = (column for table in all_tables().values() for column in owner_columns(table))
    whole = (column for column in columns if any(key.ondelete == "CASCADE" for key in column.foreign_keys))
    keys = sorted(key for column in whole for key in db.scalars(select(column.table.c.id).where(column == entity_id)))
    return [part for key in keys if (part := entities.get(db, key))]


ACTIONS = (Copy,)
