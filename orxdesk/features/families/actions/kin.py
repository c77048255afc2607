"""The fields that every character has, and the ties between characters."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, field
from sqlalchemy import Connection

from orxdesk.actions.action import Arguments, Count, Ref, Reply, validated
from orxdesk.actions.context import Context
from orxdesk.actions.edit import Edit
from orxdesk.actions.manifest import Kind
from orxdesk.actions.registry import registry_of
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.sentence import say
from orxdesk.features.families import storage
from orxdesk.features.families.actions import deaths
from orxdesk.features.families.actions.queries import bodies, load
from orxdesk.features.families.mortality import is_person
from orxdesk.features.families.rules.family import Families, Person, Tie
from orxdesk.features.families.storage import winters
from orxdesk.refusal import Refusal
from orxdesk.rules.calendar import Date
from orxdesk.rules.referee import Referee
from orxdesk.text import tr
from orxdesk.values import replace

Relatives = Annotated[tuple[Ref, ...], Meta(max_length=200)]


class _Ruling(Arguments, kw_only=True, frozen=True):
    """Only the fields that a ruling names are read."""

    age: Count | None = None
    onset: Count | None = None
    died: Annotated[int, Meta(ge=1, le=99_999)] = 1
    illness: dict[str, Count] = {}  # noqa: RUF012
    heir: Ref | None = None
    parents: Relatives = ()
    spouses: Relatives = ()
    children: Relatives = ()


def with_age_and_kin(kind: Kind) -> Kind:
    """For a kind of character, a copy whose `show` and `set` also have age and kin. Any other kind is unchanged."""
    if not kind.character:
        return kind
    own_show, own_set = kind.show, kind.set

    def set_values(context: Context, entity: Entity, values: Mapping[str, Any]) -> None:
        shared = {name: value for name, value in values.items() if name in _Ruling.__struct_fields__}
        if own_set and (own := {name: value for name, value in values.items() if name not in shared}):
            own_set(context, entity, own)
        if shared:
            set_age_and_kin(context, entity, shared)

    return replace(
        kind,
        show=lambda db, entity: {**own_show(db, entity), **_show(db, entity)},
        set=set_values,
        secret_fields=(*kind.secret_fields, "onset"),
    )


def _show(db: Connection, entity: Entity) -> Reply:
    families = load(db)
    person = families.people[entity.id]
    heir = families.named_heir(person)
    return {
        "age": person.age,
        "onset": person.onset,
        "died": None if person.died is None else Date.of_quarter(person.died).year,
        "illness": winters.illnesses(db).get(person.id, {}),
        "heir": heir and heir.name,
        **{tie.plural: [each.name for each in families.kin(person.id, tie)] for tie in Tie},
    }


def set_age_and_kin(context: Context, entity: Entity, values: Mapping[str, Any]) -> None:
    """Apply the fields of `set` that every character has."""
    # What `show` gives for the living can be set again.
    values = {name: value for name, value in values.items() if (name, value) != ("died", None)}
    ruling = validated(values, _Ruling, tr("set, for a character"))
    if "died" in values:
        deaths.record_deaths(context)
    families = before = load(context.db)
    person = replace(before.people[entity.id], **{n: getattr(ruling, n) for n in ("age", "onset") if n in values})
    if "died" in values:
        if person.died is None:
            raise Refusal(tr("{name} is alive, and so has no year of death.", name=person.name))
        person = replace(person, died=Date(ruling.died, Date.of_quarter(person.died).season).quarter)
    if "illness" in values:
        _set_illness(context.db, person, ruling.illness)
    if "heir" in values:
        person = replace(person, heir_id=None if ruling.heir is None else before.person(ruling.heir).id)
        if person.heir_id == person.id:
            raise Refusal(tr("Nobody can be their own heir."))
    wanted = {tie: [before.person(ref) for ref in getattr(ruling, tie.plural)] for tie in Tie if tie.plural in values}
    for tie in wanted:
        for relative in before.kin(person.id, tie):
            families = families.untied(relative, tie, person)
    for tie, relatives in wanted.items():
        for relative in dict.fromkeys(relatives):
            families = families.tied(context.referee, relative, tie, person)
    if families.with_people(person) != before:
        _require_people(context.db, person, *(each for some in wanted.values() for each in some))
    storage.store(context.db, before, families.with_people(person))


def _require_people(db: Connection, *people: Person) -> None:
    for each in (each for each in people if not is_person(registry_of(db), each.kind)):
        raise Refusal(tr("{name} is no person, and so has no age or family.", name=each.name))


def _set_illness(db: Connection, person: Person, owed: Mapping[str, int]) -> None:
    body = bodies(db, [person]).get(person.id) if person.alive else None
    for score, points in owed.items():
        if body is None or score not in body.now or points > body.full[score] - body.now[score]:
            template = "{name} has not lost {n} of “{score}”, so cannot recover it. Lower that score first."
            raise Refusal(tr(template, name=person.name, n=points, score=score))
    winters.set_illnesses(db, {person.id: {score: points for score, points in owed.items() if points}})


class TieKin(Edit, tag="family.tie", kw_only=True, frozen=True):
    """Make a character the parent, spouse or child `of` another or, with `remove`, no longer so."""

    name: Ref
    tie: Tie = field(name="as")
    of: Ref
    remove: bool = False

    def apply(self, families: Families, referee: Referee) -> Families:
        who, of = self._both(families)
        return families.untied(who, self.tie, of) if self.remove else families.tied(referee, who, self.tie, of)

    def run(self, context: Context) -> None:
        before = load(context.db)
        storage.store(context.db, before, self.apply(before, context.referee))
        who, of = self._both(before)
        if not self.remove:
            _require_people(context.db, who, of)
        context.label = tr("Change {name}’s family", name=of.name)
        template = "{a} is no longer {b}’s {tie}." if self.remove else "{a} is {b}’s {tie}."
        context.tell(say(template, a=who, b=of, tie=tr(self.tie)))

    def _both(self, families: Families) -> tuple[Person, Person]:
        return families.person(self.name), families.person(self.of)


ACTIONS = (TieKin,)
