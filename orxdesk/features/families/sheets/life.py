"""Age, family, reigns and winters, as blocks for the sheet of a character of any game."""

from collections.abc import Callable
from functools import partial

from sqlalchemy import Connection

from orxdesk.actions.action import Action
from orxdesk.actions.registry import Registry, registry_of
from orxdesk.actions.things import Set
from orxdesk.campaign.query_cache import cached_query
from orxdesk.features.families.actions import ageing, queries
from orxdesk.features.families.actions.chronicle_text import toll
from orxdesk.features.families.actions.kin import TieKin
from orxdesk.features.families.mortality import Mortality, is_person, mortalities
from orxdesk.features.families.rules.family import GROWN, Families, Person, Tie
from orxdesk.features.families.rules.heirs import ORDER
from orxdesk.features.families.rules.survival import Prospects
from orxdesk.features.families.sheets.blocks import Kin, Life, Survival, Winters
from orxdesk.features.families.storage import reigns, winters
from orxdesk.rules.referee import objection
from orxdesk.sheets.blocks import Block, Item, Offer, Value
from orxdesk.sheets.sheet import Sheet, with_blocks
from orxdesk.text import capitalised, name_key, tr
from orxdesk.values import replace

_GENERATION = 25
_LABELS = {Tie.PARENT: tr("Parents"), Tie.SPOUSE: tr("Spouses"), Tie.CHILD: tr("Children")}


def amend(db: Connection, sheet: Sheet) -> Sheet:
    """The sheet with the age and family blocks added, ahead of the notes and reminders that it ends with."""
    entity = sheet.entity
    if not is_person(registry_of(db), entity.kind):
        return sheet
    abed = [tr("bedridden")] * (entity.id != 0 and ageing.bedridden(db, entity))
    badges = list(dict.fromkeys([*sheet.badges, *abed]))
    life, *others = _blocks(db, entity.id, entity.kind)
    kicker = sheet.kicker
    if not life.roomy and (life.age.now is not None or not entity.id):
        # The other games' sheets fill their page, so the age goes where it takes no line of its own.
        kicker += " · " + tr("aged {n}", n=life.age.now if entity.id else "_" * 4)
    return with_blocks(replace(sheet, kicker=kicker, badges=badges), [life, *others])


@cached_query
def _blocks(db: Connection, entity_id: int, kind: str) -> tuple[Life, *tuple[Block, ...]]:
    families = queries.load(db)
    person = families.people.get(entity_id) or Person(0, "", kind)
    body = queries.bodies(db, [person]).get(person.id) if person.alive else None
    hint = tr("One check on the Lurgie table now, whatever the age. Each winter brings its own by itself.")
    life = Life(
        title=tr("Age and family"),
        note="" if person.alive else person.years,
        hint=tr("Age goes up as each winter begins."),
        character_id=person.id,
        age=Value(person.age, lambda age: Set(name=entity_id, values={"age": age})),
        onset=Value(person.onset, lambda age: Set(name=person.id, values={"onset": age or None})) if body else None,
        kin=kin(registry_of(db), families, person),
        reigns=[f"{reign.seat.name}, {reign.years}" for reign in reigns.of_ruler(db, person.id)],
        roomy=(mortality := mortalities(db)[kind]).new_relative is not None and mortality.ages(db),
        offers=[Offer(tr("Make a winter check"), ageing.WinterCheck(name=person.id), hint=hint)] * bool(body),
    )
    found: list[Block] = []
    if body and person.age is not None:
        prospects = Prospects(body, person.age, person.onset, ageing.standing_medic(db))
        found.append(Survival(title=tr("Chance of living to each age"), prospects=prospects))
    if (record := winters.of_character(db, person.id)) or life.roomy:
        found.append(
            Winters(
                title=tr("Winters"),
                items=[_winter(each) for each in record],
                lines=3 * life.roomy,
                empty=tr("Age has taken nothing yet. Each winter’s check is written here."),
            )
        )
    return life, *found


def _winter(winter: winters.Winter) -> Item:
    when = capitalised(winter.date.year_name) + ("" if winter.age is None else tr(", aged {n}", n=winter.age))
    text = tr(
        "{when}: {toll}, and dies." if winter.fatal else "{when}: {toll}.", when=when, toll=toll(winter.afflictions)
    )
    return Item(key=winter.number, text=Value(text), tag=tr("secret") * winter.harmless)


def kin(registry: Registry, families: Families, person: Person) -> list[Kin]:
    ties = [
        Kin(
            label=label,
            people=families.kin(person.id, tie),
            changing=tr("Add or remove a {tie}", tie=tr(tie)),
            offers=partial(_tie_offers, registry, families, person, tie),
        )
        for tie, label in _LABELS.items()
    ]
    named = [heir] if (heir := families.named_heir(person)) else []
    offers = partial(_heir_offers, registry, families, person)
    return [*ties, Kin(label=tr("Named heir"), people=named, changing=tr("Name an heir"), offers=offers)]


def _others(registry: Registry, families: Families, person: Person) -> list[Person]:
    kinds = {each.kind for each in registry.extensions(Mortality) if each.person}
    others = (each for each in families.people.values() if each.id != person.id and each.kind in kinds)
    return sorted(others, key=lambda each: (not each.alive, name_key(each.name)))


def _tie_offers(registry: Registry, families: Families, person: Person, tie: Tie) -> list[Offer]:
    tied = families.kin(person.id, tie)
    makers = {each.kind: each.new_relative for each in registry.extensions(Mortality) if each.new_relative}

    def adding(other: Person) -> Offer:
        action = TieKin(name=other.id, tie=tie, of=person.id)
        return Offer(other.in_full, action, objection(partial(action.apply, families)))

    return [
        *(
            Offer(
                tr("A new {kind} {tie}…", kind=registry.kinds[kind].title.removesuffix(tr(" character")), tie=tr(tie)),
                partial(_new_relative, create, families, person, tie),
                hint=tr("The scores are rolled."),
                prompt=tr("The name of {name}’s {tie}", name=person.name, tie=tr(tie)),
            )
            for kind, create in sorted(makers.items(), key=lambda each: each[0] != person.kind)
        ),
        *(
            Offer(tr("Remove {name}", name=each.name), TieKin(name=each.id, tie=tie, of=person.id, remove=True))
            for each in tied
        ),
        *(adding(other) for other in _others(registry, families, person) if other not in tied),
    ]


def _new_relative(create: Callable[..., Action], families: Families, person: Person, tie: Tie, name: str) -> Action:
    """The action that makes a relative. A child is newborn, and is the spouse's too if just one is alive."""
    age = GROWN if person.age is None else person.age
    if tie is Tie.PARENT:
        return create(name=name, age=age + _GENERATION, children=(person.id,))
    if tie is Tie.SPOUSE:
        return create(name=name, age=age, spouses=(person.id,))
    spouses = [each.id for each in families.kin(person.id, Tie.SPOUSE) if each.alive]
    return create(name=name, age=0, parents=(person.id, *(spouses if len(spouses) == 1 else ())))


def _heir_offers(registry: Registry, families: Families, person: Person) -> list[Offer]:
    living = [each for each in _others(registry, families, person) if each.alive]
    return [
        Offer(tr("Nobody: go by birth"), Set(name=person.id, values={"heir": None}), hint=ORDER),
        *(Offer(each.in_full, Set(name=person.id, values={"heir": each.id})) for each in living),
    ]
