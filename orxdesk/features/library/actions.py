"""Keeping items and characters in the library, and making new ones from it."""

from typing import Literal

from sqlalchemy import Connection

from orxdesk.actions.action import Name, Query, Ref, Reply, Words
from orxdesk.actions.context import Context
from orxdesk.actions.edit import Edit
from orxdesk.actions.registry import all_characters, find, registry_of
from orxdesk.campaign import entities
from orxdesk.campaign.chronicle import Line, Tone
from orxdesk.campaign.sentence import say
from orxdesk.features.items import moving
from orxdesk.features.items.actions import Place, Several, add_item
from orxdesk.features.items.rules import Item
from orxdesk.features.library import storage
from orxdesk.features.library.storage import Entry
from orxdesk.refusal import Refusal
from orxdesk.rules.naming import clean_name, copy_names, pick
from orxdesk.sheets.catalogue import standings
from orxdesk.text import one_line, tr
from orxdesk.values import replace

MOST_CHARACTERS_AT_ONCE = 100


def _entry(db: Connection, ref: int | str) -> Entry:
    return pick(storage.entries(db), ref, tr("entry of the library"))


def _kept(context: Context, entry_id: int) -> Reply:
    name = _entry(context.db, entry_id).name
    context.label = tr("Keep {name} in the library", name=name)
    return {"id": entry_id, "headline": tr("{name} is in the library.", name=name)}


def _keep_item(context: Context, item: Item) -> Reply:
    return _kept(context, storage.add(context.db, "item", clean_name(item.name), "", _line(item), str(item)))


def _line(item: Item) -> str:
    return one_line(", ".join([*[f"×{item.count}"] * (item.count > 1), *item.details]))


class Keep(Edit, tag="library.keep", kw_only=True, frozen=True):
    """Keep a copy of a character on the `shelf` of foes or of templates, or else of its `item`. Reply with an `id`."""

    name: Ref
    shelf: Literal["foe", "template"] = "template"
    item: Ref | None = None
    list: Name | None = None

    def run(self, context: Context) -> Reply:
        db, registry = context.db, registry_of(context.db)
        thing = find(db, self.name)
        if self.item is not None:
            return _keep_item(context, moving.find_item(db, thing, self.item, self.list).item)
        if thing.kind not in registry.character_kinds:
            raise Refusal(tr("The library keeps characters and items, and {name} is neither.", name=thing.name))
        if not (standing := standings(db, thing.kind, [thing.id])[thing.id]).alive:
            context.referee.forbid(tr("{name} is dead, and so would all be who are made from it.", name=thing.name))
        return _kept(
            context, storage.add(db, self.shelf, thing.name, thing.kind, standing.line, storage.packed(db, thing))
        )


class AddEntry(Edit, tag="library.add", kw_only=True, frozen=True):
    """Add an item written as `text`, like `whip (d4, Tangle 4+)`, to the library. Reply with its `id`."""

    text: Words

    def run(self, context: Context) -> Reply:
        return _keep_item(context, Item.parse(self.text))


class UseEntry(Edit, tag="library.use", kw_only=True, frozen=True):
    """Give `count` of an item of the library `to` someone, or make `count` characters and reply with their `ids`.

    Characters are `called` so, or as the entry is, and are numbered if there are several or the name is taken.
    """

    entry: Ref
    count: Several | None = None
    to: Ref | None = None
    into: Name | None = None
    place: Place | None = None
    called: Name | None = None

    def run(self, context: Context) -> Reply:
        db = context.db
        kept = _entry(db, self.entry)
        if kept.shelf != "item":
            return self._make_characters(context, kept)
        if self.to is None:
            raise Refusal(tr("Say whom to give {item} “to”.", item=kept.name))
        item = Item.parse(storage.body(db, kept.id))
        add_item(
            context, self.to, replace(item, count=self.count or item.count), self.into, self.place and self.place - 1
        )
        return {"ids": []}

    def _make_characters(self, context: Context, kept: Entry) -> Reply:
        if self.to is not None:
            raise Refusal(tr("{name} is a character, and cannot be given to anyone.", name=kept.name))
        if (wanted := self.count or 1) > MOST_CHARACTERS_AT_ONCE:
            raise Refusal(tr("At most {most} characters can be made at once.", most=MOST_CHARACTERS_AT_ONCE))
        name = kept.name if self.called is None else clean_name(self.called)
        as_it_is = wanted == 1 and (self.called is not None or not entities.matching(context.db, name))
        names = [name] if as_it_is else copy_names(name, (each.name for each in all_characters(context.db)), wanted)
        made = storage.make_characters(context.db, kept, names)
        context.label = tr("Make {name} from the library", name=name)
        context.tell(Line(say("From the library: {names}.", names=made), Tone.RULING, secret=True))
        return {"ids": [each.id for each in made]}


class RenameEntry(Edit, tag="library.rename", kw_only=True, frozen=True):
    """Rename a character of the library, or write one of its items afresh."""

    entry: Ref
    text: Words

    def run(self, context: Context) -> None:
        kept = _entry(context.db, self.entry)
        context.label = tr("Change {name} in the library", name=kept.name)
        if kept.shelf == "item":
            item = Item.parse(self.text)
            storage.change(context.db, kept.id, name=clean_name(item.name), line=_line(item), body=str(item))
        else:
            storage.change(context.db, kept.id, name=clean_name(self.text))


class RemoveEntry(Edit, tag="library.remove", kw_only=True, frozen=True):
    """Take an entry out of the library. What was made from it stays."""

    entry: Ref

    def run(self, context: Context) -> None:
        kept = _entry(context.db, self.entry)
        context.label = tr("Remove {name} from the library", name=kept.name)
        storage.remove(context.db, kept.id)


class ListEntries(Query, tag="library.list", kw_only=True, frozen=True):
    """Reply with `items`: the `id`, `name` and `shelf` of each entry of the library."""

    def read(self, db: Connection) -> Reply:
        return {"items": [{"id": each.id, "name": each.name, "shelf": each.shelf} for each in storage.entries(db)]}


ACTIONS = (Keep, AddEntry, UseEntry, RenameEntry, RemoveEntry, ListEntries)
