"""Making a character of a defined kind, and what `show` and `set` have of one besides its fields."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from sqlalchemy import Connection

from orxdesk.actions.action import Arguments, Count, Name, Reply, Words, validated
from orxdesk.actions.context import Context
from orxdesk.actions.edit import Edit
from orxdesk.actions.registry import registry_of
from orxdesk.campaign import entities
from orxdesk.campaign.chronicle import Line, Tone, Weight
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.secrecy.player_view import has_sheet
from orxdesk.campaign.sentence import say
from orxdesk.features.definitions import storage as definitions
from orxdesk.features.definitions.rules.editing import keyed
from orxdesk.features.families.actions import kin
from orxdesk.features.families.actions.ageing import notifying_if_bedridden
from orxdesk.features.families.actions.kin import Relatives
from orxdesk.features.families.actions.queries import load
from orxdesk.features.families.rules.family import Tie
from orxdesk.features.fields import storage
from orxdesk.features.fields.actions.values import find_link
from orxdesk.features.fields.rules.starting import starting_values
from orxdesk.features.fields.rules.values import FieldValues
from orxdesk.features.fields.storage import CharacterState
from orxdesk.features.own_games.rules.bodies import body_of, lurgie_table, with_body
from orxdesk.refusal import Refusal
from orxdesk.text import one_line, tr
from orxdesk.values import replace


class CreateCharacter(Edit, tag="character.create", kw_only=True, frozen=True):
    """Make a character of a `kind` from one of your own games, and reply with its `id`.

    Dice: the `start` of each field that `fields` leaves out, in the order of the fields.
    """

    name: Name
    kind: str
    fields: dict[str, Any] = {}  # noqa: RUF012
    foe: bool | None = None
    age: Count | None = None
    parents: Relatives = ()
    spouses: Relatives = ()
    children: Relatives = ()
    summary: Words = ""
    player: Name = ""

    def run(self, context: Context) -> Reply:
        db = context.db
        kinds = (kind for game in definitions.load(db).own_games for kind in game.kinds)
        kind = keyed(kinds, self.kind, tr("kind of your own called"))
        context.topic = registry_of(db).game_of_kind[kind.key]
        # A child may bear a parent's name, so relatives are found before it has one.
        ties = {tie.plural: [load(db).person(ref).id for ref in getattr(self, tie.plural)] for tie in Tie}
        entity = entities.create(db, kind.key, self.name, summary=one_line(self.summary), player=one_line(self.player))
        context.label = tr("Make {name}", name=entity.name)
        fill_in(context, entity, self.fields, CharacterState(entity.id, kind.foe if self.foe is None else self.foe))
        if self.age is not None or any(ties.values()):
            kin.set_age_and_kin(context, entity, {"age": self.age, **ties})
        parents = [entities.get(db, key) for key in ties["parents"]] if self.age == 0 else []
        template = "{name} is born to {parents}." if parents else "{name} enters the story."
        sentence = say(template, name=entity, parents=parents)
        context.tell(Line(sentence, Tone.GOOD, weight=Weight.NOTABLE) if parents else sentence)
        return {"id": entity.id, "name": entity.name}


def fill_in(context: Context, entity: Entity, given: Mapping[str, Any], state: CharacterState) -> FieldValues:
    """Store a new character's state and fields, rolling the start of each that is not given."""
    db, fields = context.db, definitions.field_set(context.db, entity.kind)
    values = starting_values(fields, given, context.referee.roll_together, partial(find_link, db))
    storage.store_values(db, entity.id, {}, values)
    storage.store_state(db, None, state, values)
    return values


def from_name(kind: str, context: Context, name: str) -> int:
    return int(CreateCharacter(name=name, kind=kind).run(context)["id"])


def is_bedridden(db: Connection, entity_id: int) -> bool:
    state, entity = storage.state_of(db, entity_id), entities.get(db, entity_id)
    if state is None or entity is None:
        return False
    if state.dead or state.confined:
        return not state.dead
    test = definitions.field_set(db, entity.kind).kind.bedridden
    return bool(test) and has_sheet(db, entity_id) and storage.values_of(db, entity).holds(test)


def show(db: Connection, entity: Entity) -> Reply:
    state = storage.states(db)[entity.id]
    bedridden = is_bedridden(db, entity.id)
    return {"alive": not state.dead, "bedridden": bedridden, "foe": state.foe, "epitaph": state.epitaph}


class _Ruling(Arguments, kw_only=True, frozen=True):
    """Only the fields that a ruling names are read."""

    alive: bool = True
    bedridden: bool = False
    foe: bool = False
    epitaph: Words = ""


STATE = _Ruling.__struct_fields__


def set_state(context: Context, entity: Entity, values: Mapping[str, Any]) -> None:
    """For one who is to live or to leave their bed, a score that age wears down is raised just far enough."""
    db, ruling = context.db, validated(values, _Ruling, tr("set, for a character of your own game"))
    state, fields = storage.states(db)[entity.id], storage.values_of(db, entity)
    kind, alive = fields.fields.kind, ruling.alive if "alive" in values else not state.dead
    rises = "bedridden" in values and not ruling.bedridden
    with notifying_if_bedridden(context, entity):
        if alive and (state.dead or rises) and (table := lurgie_table(fields.fields)):
            least = table.least_afoot if rises else table.least_alive
            old, fields = fields, with_body(fields, body_of(table, fields).raised(least))
            storage.store_values(db, entity.id, old.cells, fields)
        if alive and fields.holds(kind.dead):
            template = "{name} is dead while “{test}” holds. Change that first."
            raise Refusal(tr(template, name=entity.name, test=kind.dead))
        if alive is state.dead:
            state = replace(state, killed=not alive, epitaph="")
        if alive and "bedridden" in values:
            state = replace(state, confined=ruling.bedridden and not fields.holds(kind.bedridden))
        state = replace(state, **{name: getattr(ruling, name) for name in ("foe", "epitaph") if name in values})
        storage.store_state(db, storage.states(db)[entity.id], state, fields)


ACTIONS = (CreateCharacter,)
