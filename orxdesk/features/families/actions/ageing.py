"""Recovery as each season begins, and ageing as winter does."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import islice

from sqlalchemy import Connection

from orxdesk.actions.action import Query, Ref, Reply
from orxdesk.actions.context import Context
from orxdesk.actions.edit import Edit
from orxdesk.actions.registry import registry_of
from orxdesk.actions.secrecy import foe_ids
from orxdesk.campaign import entities, settings
from orxdesk.campaign.chronicle import Line
from orxdesk.campaign.entities import Entity
from orxdesk.features.families import storage
from orxdesk.features.families.actions import chronicle_text, deaths
from orxdesk.features.families.actions.queries import bodies, load, people, store_bodies
from orxdesk.features.families.mortality import BodyChange, mortalities
from orxdesk.features.families.rules import survival, winter
from orxdesk.features.families.rules.family import OLDEST, Person
from orxdesk.features.families.rules.lurgie import Body
from orxdesk.features.families.rules.survival import Prospects
from orxdesk.features.families.rules.winter import STANDING_MEDIC, Check
from orxdesk.features.families.ruling_houses import unattended
from orxdesk.features.families.storage import winters
from orxdesk.refusal import Refusal
from orxdesk.rules.calendar import Season
from orxdesk.text import capitalised, listed, tr
from orxdesk.values import replace

_MOST_NAMED = 4


def recover(context: Context) -> None:
    """Give each ill character back a season's worth of lost points."""
    db = context.db
    if not (ill := people(db, winters.illnesses(db))):
        return
    points = winter.MENDED_A_QUARTER * 4 // settings.seasons_a_year(db)
    found, quiet = bodies(db, ill), unattended(db)
    changes = [BodyChange(p, body, body.mended(points)) for p in ill if (body := found.get(p.id)) and body.illness]
    store_bodies(context, changes)
    for each in changes:
        if each.person.id not in quiet:
            _tell_of_scores(context, each.person, chronicle_text.recovery_line(each.person, each.before, each.after))


def grow_older(context: Context) -> None:
    """As winter begins, add a year to every age and make the checks that are due."""
    db = context.db
    if settings.date(db).season is not Season.WINTER:
        return
    older = {p.id: replace(p, age=min(OLDEST, (p.age or 0) + 1)) for p in storage.living_with_age(db, mortalities(db))}
    due = (p for p in older.values() if winter.needs_onset(p.age or 0) or p.onset is not None)
    found, quiet = bodies(db, due), unattended(db)
    for key in (key for key in found if key not in quiet):
        older[key] = person = _with_onset(context, before := older[key])
        if before.onset is None and person.onset is not None:
            context.tell(chronicle_text.onset_line(person, person.onset))
        if winter.is_due(person.age, person.onset):
            _check(context, person, found[key])
    with context.referee.own_dice():
        older |= {key: _with_onset(context, older[key]) for key in found if key in quiet}
        _check_unattended(context, [(older[key], body) for key, body in found.items() if key in quiet])
    storage.store_people(db, older.values())
    deaths.record_deaths(context)


def _with_onset(context: Context, person: Person) -> Person:
    """The person, with an onset if they have just come to need one."""
    needs_one = person.onset is None and winter.needs_onset(person.age or 0)
    return replace(person, onset=winter.roll_onset(context.referee, person.name)) if needs_one else person


def _check_unattended(context: Context, everyone: Sequence[tuple[Person, Body]]) -> None:
    """The winters of those whom a game plays: their medic always passes, and only a death is recorded."""
    changes = []
    for person, body in ((p, body) for p, body in everyone if winter.is_due(p.age, p.onset)):
        check = winter.check(context.referee, person.name, body, lambda _: True)
        if check.after != body:
            changes.append(_change(person, body, check))
        if check.fatal:
            winters.record(context.db, person, settings.date(context.db), check)
            context.tell(chronicle_text.death_line(person, check))
    with ExitStack() as watching:
        for each in changes:
            if each.after.frail and not (each.before.frail or each.death):
                watching.enter_context(notifying_if_bedridden(context, each.person))
        store_bodies(context, changes)


def _change(person: Person, body: Body, check: Check) -> BodyChange:
    return BodyChange(person, body, check.after, chronicle_text.cause_of_death(check) if check.fatal else "")


def outlook(db: Connection) -> str:
    """A sentence naming who may make a check, if winter comes next. It reveals their onsets."""
    if settings.date(db).next(settings.seasons_a_year(db)).season is not Season.WINTER:
        return ""
    old = [p for p in storage.living_with_age(db, mortalities(db)) if winter.may_be_due(p.age, p.onset)]
    quiet = unattended(db)
    found = bodies(db, (person for person in old if person.id not in quiet))
    names = [person.name for person in old if person.id in found]
    who = listed(names) if len(names) <= _MOST_NAMED else tr("{n} characters", n=len(names))
    name = capitalised(settings.calendar(db).season_name(Season.WINTER))
    return tr("{winter} comes next, and age may tell on {who}.", winter=name, who=who) if names else ""


def bedridden(db: Connection, person: Person | Entity) -> bool:
    return mortalities(db)[person.kind].bedridden(db, person.id)


@contextmanager
def notifying_if_bedridden(context: Context, person: Person | Entity) -> Iterator[None]:
    """Call every feature's `on_bedridden` if the changes made inside leave the character newly bedridden."""
    was = bedridden(context.db, person)
    yield
    if not was and bedridden(context.db, person) and (character := entities.get(context.db, person.id)):
        for feature in registry_of(context.db).features:
            feature.on_bedridden(context, character)


def standing_medic(db: Connection) -> bool:
    return bool(settings.options(db, [STANDING_MEDIC])[STANDING_MEDIC.key])


def _check(context: Context, person: Person, body: Body, medic: bool | None = None) -> Check:
    referee, standing = context.referee, standing_medic(context.db)
    check = winter.check(referee, person.name, body, lambda ask: referee.ask(ask, standing) if medic is None else medic)
    with notifying_if_bedridden(context, person):
        store_bodies(context, [_change(person, body, check)])
        winters.record(context.db, person, settings.date(context.db), check)
        _tell_of_scores(context, person, chronicle_text.check_line(person, body, check))
    return check


def _tell_of_scores(context: Context, person: Person | Entity, line: Line) -> None:
    """Players do not get a foe's scores. They hear of a death from a line of its own."""
    context.tell(replace(line, secret=line.secret or person.id in foe_ids(context.db)))


def _living_body(db: Connection, ref: Ref) -> tuple[Person, Body]:
    person = load(db).person(ref)
    if not person.alive:
        raise Refusal(tr("{name} is dead.", name=person.name))
    if (body := bodies(db, [person]).get(person.id)) is None:
        raise Refusal(tr("{name} has no Lurgie table to roll on.", name=person.name))
    return person, body


class WinterCheck(Edit, tag="age.winter", kw_only=True, frozen=True):
    """Make one winter's check now, whatever the age. `medic` says whether a medic passed. Reply with `alive`.

    Dice: the table and a d6 for another, until that is under 4; 2d6; if it is serious, the table and the damage.
    """

    name: Ref
    medic: bool | None = None

    def run(self, context: Context) -> Reply:
        person, body = _living_body(context.db, self.name)
        context.label = tr("{name}’s winter check", name=person.name)
        return {"alive": not _check(context, person, body, self.medic).fatal}


class SurvivalOdds(Query, tag="age.odds", kw_only=True, frozen=True):
    """Reply with `items`: the `chance` of living through the winter of each `age`; and with the `method`."""

    name: Ref

    def read(self, db: Connection) -> Reply:
        person, body = _living_body(db, self.name)
        if person.age is None:
            raise Refusal(tr("{name} has no age yet.", name=person.name))
        prospects = Prospects(body, person.age, person.onset, standing_medic(db))
        found = survival.chances(person.age, Counter(islice(prospects.last_ages(), survival.LIVES)))
        return {"items": [{"age": age, "chance": chance} for age, chance in found.items()], "method": prospects.method}


ACTIONS = (WinterCheck, SurvivalOdds)
