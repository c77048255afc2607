"""Actions on an entity of any game."""

from typing import Annotated, Any

from msgspec import Meta
from sqlalchemy import Connection

from orxdesk.actions.action import Arguments, Name, Notes, Query, Ref, Reply, Words, validated
from orxdesk.actions.context import Context
from orxdesk.actions.edit import Edit
from orxdesk.actions.pictures import decoded
from orxdesk.actions.registry import find, registry_of
from orxdesk.actions.ruling_text import differences
from orxdesk.campaign import chronicle, entities
from orxdesk.campaign.chronicle import Line, Tone
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.sentence import say, verbatim
from orxdesk.pictures import PORTRAIT_SIDE
from orxdesk.refusal import Refusal
from orxdesk.text import counted, listed, one_line, tr

MOST_TAGS = 200


class _CommonFields(Arguments, kw_only=True, frozen=True):
    """The fields that every entity has. Changing them is bookkeeping, not a ruling."""

    name: Name = ""
    summary: Words = ""
    player: Name = ""
    notes: Notes = ""
    secret: bool = False
    tags: Annotated[tuple[Name, ...], Meta(max_length=MOST_TAGS)] = ()


class Show(Query, tag="show", kw_only=True, frozen=True):
    """Reply with a thing's fields."""

    name: Ref

    def read(self, db: Connection) -> Reply:
        entity = find(db, self.name)
        writing = {field: getattr(entity, field) for field in _CommonFields.__struct_fields__ if field != "tags"}
        writing["tags"] = entities.tags(db, entity.id)
        registry = registry_of(db)
        more = {name: value for feature in registry.features for name, value in feature.show(db, entity).items()}
        return {"id": entity.id, "kind": entity.kind, **writing, **registry.kinds[entity.kind].show(db, entity), **more}


class List(Query, tag="list", kw_only=True, frozen=True):
    """Reply with `items`: the `id` and `name` of each thing of a kind, oldest first."""

    kind: str

    def read(self, db: Connection) -> Reply:
        if self.kind not in (kinds := registry_of(db).kinds):
            raise Refusal(tr("There is no kind “{kind}”. There are {kinds}.", kind=self.kind, kinds=listed(kinds)))
        return {"items": [{"id": entity.id, "name": entity.name} for entity in entities.of_kinds(db, [self.kind])]}


class Set(Edit, tag="set", kw_only=True, frozen=True):
    """Change stored fields, spelt as `show` spells them. A game's values go into the chronicle as a ruling."""

    name: Ref
    values: dict[str, Any]
    reason: Words = ""

    def run(self, context: Context) -> None:
        entity = find(context.db, self.name)
        if not self.values:
            raise Refusal(tr("set: name at least one field in “values”."))
        fields = listed(field.replace("_", " ") for field in self.values)
        context.label = tr("Change {name}’s {fields}", name=entity.name, fields=fields)
        writing = {field: value for field, value in self.values.items() if field in _CommonFields.__struct_fields__}
        ruled = {field: value for field, value in self.values.items() if field not in writing}
        shown = registry_of(context.db).kinds[entity.kind].show(context.db, entity) if ruled else {}
        # What a feature adds to every thing's `show` has actions of its own, but may be handed back unchanged.
        for feature in registry_of(context.db).features if ruled.keys() - shown.keys() else ():
            for field, value in feature.show(context.db, entity).items():
                if ruled.get(field) == value:
                    del ruled[field]
        if ruled:
            self._rule(context, entity, ruled, shown)
        validated(writing, _CommonFields, "set")
        if "tags" in writing:
            entities.set_tags(context.db, entity.id, writing.pop("tags"))
        if writing:
            tidy = {field: new if field in ("notes", "secret") else one_line(new) for field, new in writing.items()}
            entities.update(context.db, entity.id, **tidy)
            for feature in registry_of(context.db).features if tidy.get("name", entity.name) != entity.name else ():
                feature.after_rename(context, entity, tidy["name"])

    def _rule(self, context: Context, entity: Entity, values: dict[str, Any], shown: Reply) -> None:
        registry = registry_of(context.db)
        kind, context.topic = registry.kinds[entity.kind], registry.game_of_kind.get(entity.kind, "")
        if kind.set is None:
            raise Refusal(tr("{name} has no field “{field}”.", name=entity.name, field=next(iter(values))))
        if not kind.ruled:
            kind.set(context, entity, values)
            return
        context.label = tr("Ruling on {name}", name=entity.name)
        before = kind.in_words(context.db, shown)
        kind.set(context, entity, values)
        after = kind.in_words(context.db, kind.show(context.db, entity))
        changes = [text for field in values for text in differences(field, before.get(field), after.get(field))]
        ruling = say("The GM rules on {thing}: {changes}.", thing=entity, changes=changes or tr("no change"))
        if len(values) == 1 and changes and (tell := kind.told.get(only := next(iter(values)))):
            context.label, ruling = (
                tr("Change {name}’s {field}", name=entity.name, field=only),
                tell(entity, after[only]),
            )
        secret = any(field in kind.secret_fields for field in values)
        context.tell(Line(ruling.then(verbatim(one_line(self.reason))), Tone.RULING, secret=secret))


class Delete(Edit, tag="delete", kw_only=True, frozen=True):
    """Remove a thing. The chronicle keeps its lines about it, and Undo brings everything back."""

    name: Ref

    def run(self, context: Context) -> None:
        entity = find(context.db, self.name)
        context.label = tr("Delete {name}", name=entity.name)
        for feature in registry_of(context.db).features:
            feature.before_delete(context, entity)
        sentence = say("{name} is deleted.", name=entity.name)
        if mentions := chronicle.count_mentions(context.db, entity.id):
            lines = counted(mentions, "{n} line of the chronicle keeps", "{n} lines of the chronicle keep")
            sentence = sentence.then(say("{lines} the name, without a link.", lines=lines))
        secret = bool(entities.hidden_among(context.db, [entity.id]))
        entities.delete(context.db, entity.id)
        context.tell(Line(sentence, Tone.RULING, secret=secret))


class SetPortrait(Edit, tag="portrait", kw_only=True, frozen=True):
    """Give a thing a portrait: a picture file in base64. Without `picture`, take it away."""

    name: Ref
    picture: str | None = None

    def run(self, context: Context) -> None:
        entity = find(context.db, self.name)
        context.label = tr("Change {name}’s portrait", name=entity.name)
        data = None if self.picture is None else decoded(self.picture, PORTRAIT_SIDE)
        digest = None if data is None else entities.store_picture(context.db, data)
        entities.update(context.db, entity.id, portrait=digest)


ACTIONS = (Show, List, Set, Delete, SetPortrait)
