"""A horse's sheet."""

from collections.abc import Collection

from sqlalchemy import Connection

from orxdesk.campaign import entities, settings
from orxdesk.campaign.entities import Entity
from orxdesk.games.horse.actions.base import HOME_KIND, living_characters, load
from orxdesk.games.horse.rules import glossary, pedigree
from orxdesk.games.horse.rules.glossary import STAGES, HorseType, Sex, Trait
from orxdesk.games.horse.rules.horse import CARRIED_QUARTERS, Horse
from orxdesk.games.horse.rules.stud import Stud
from orxdesk.games.horse.sheets import offers
from orxdesk.games.horse.sheets.blocks import (
    MareTrait,
    Milestone,
    Particular,
    Particulars,
    Pedigree,
    Relative,
    Track,
    Traits,
)
from orxdesk.games.horse.sheets.offers import ruling
from orxdesk.games.horse.sheets.tracks import breeding_track, growth_track, pregnancy_steps
from orxdesk.games.horse.storage import KIND
from orxdesk.sheets import blocks as b
from orxdesk.sheets.blocks import Offer, Value
from orxdesk.sheets.sheet import Sheet, Standing, blank_entity, field, notes
from orxdesk.text import counted, tr

GENERATIONS = 3
_REMINDERS = (
    (tr("Conceiving."), glossary.CONCEIVING),
    (tr("Pregnancy."), glossary.PREGNANCY),
    (tr("Aid."), tr("On a 5MORE test, roll again and keep the better. Three tries a season; never for Pregnancy.")),
)


def describe(db: Connection, entity: Entity) -> Sheet:
    stud = load(db)
    horse = stud.horses[entity.id]
    return Sheet(
        entity=entity,
        kicker=tr("A {what} of {campaign}", what=horse.what, campaign=settings.title(db)),
        badges=[tr(horse.status)] if not horse.kept else [tr("in foal")] if horse.pregnancy else [],
        blocks=[
            *([breeding_track(stud, horse)] if horse.pregnancy or (horse.adult and horse.kept) else []),
            *([growth_track(stud, horse)] if horse.gains else []),
            _particulars(db, stud, entity, horse),
            *([_traits(horse)] if horse.mare else []),
            _pedigree(stud, horse),
            notes(entity),
            b.Reminders(rules=_REMINDERS),
        ],
        offers=[*offers.leaving_offers(stud, horse), *offers.pregnancy_rulings(horse)],
    )


def blank(db: Connection) -> Sheet:
    facts = (tr("Type"), tr("Sex"), tr("Owner"), tr("Breeder"), tr("Home"), tr("Born"))
    stages = [Milestone(label=stage.label, caption="", figure="") for stage in STAGES]
    return Sheet(
        entity=blank_entity(KIND),
        kicker=tr("A horse of {campaign}", campaign=settings.title(db)),
        blocks=[
            Track(title=tr("Breeding"), text="", steps=pregnancy_steps(0, [""] * CARRIED_QUARTERS)),
            Track(title=tr("Growth"), text=glossary.GRADING, steps=stages),
            Particulars(
                title=tr("Particulars"),
                hits=Value(None),
                age=Value(None),
                facts=[Particular(label=label, text="") for label in facts],
            ),
            Traits(
                title=tr("Traits"),
                traits=[MareTrait(label=t.label, hint=t.help, has=Value(False), evident=Value(False)) for t in Trait],
            ),
            Pedigree(title=tr("Pedigree"), generations=[[None] * 2**n for n in range(1, GENERATIONS + 1)]),
            b.Prose(title=tr("Notes"), text=Value(""), lines=3),
            b.Reminders(rules=_REMINDERS),
        ],
    )


def standings(db: Connection, ids: Collection[int]) -> dict[int, Standing]:
    stud = load(db)
    return {key: Standing(line_of(stud, stud.horses[key]), stud.horses[key].alive) for key in ids}


def line_of(stud: Stud, horse: Horse) -> str:
    """A one-line summary, such as "Courser · 11 hits · age 6"."""
    return f"{_grade(horse)} · {_hits(horse)} · {tr('age {n}', n=stud.age(horse)) if horse.kept else tr(horse.status)}"


def relative(horse: Horse) -> Relative:
    line = f"{_grade(horse)} · {_hits(horse) if horse.kept else tr(horse.status)}"
    return Relative(horse.id, horse.name, line, horse.mare, horse.level)


def _grade(horse: Horse) -> str:
    return horse.type.label if horse.type else horse.what.capitalize()


def _hits(horse: Horse) -> str:
    return counted(horse.hits, "{n} hit", "{n} hits")


def ancestry(stud: Stud, horse: Horse, generations: int = GENERATIONS) -> list[list[Relative | None]]:
    return [[relative(each) if each else None for each in row] for row in pedigree.ancestry(stud, horse, generations)]


def _particulars(db: Connection, stud: Stud, entity: Entity, horse: Horse) -> Particulars:
    people, born = living_characters(db), stud.date_at(horse.born)
    owners = [Offer(each.name, ruling(horse, owner=each.id)) for each in people]
    homes = [
        Offer(tr("Nowhere"), ruling(horse, home=None)),
        Offer(tr("Another place…"), lambda text: ruling(horse, home=text), prompt=tr("Where is it stabled?")),
        *(Offer(each.name, ruling(horse, home=each.id)) for each in entities.of_kinds(db, [HOME_KIND])),
    ]
    return Particulars(
        title=tr("Particulars"),
        note=tr("saves and fights at level {n}", n=horse.type.level) if horse.type else "",
        hits=field(entity, "hits", horse.hits),
        age=field(entity, "age", stud.age(horse)),
        facts=[
            Particular(
                label=tr("Type"),
                text=horse.type.label if horse.type else tr("not graded"),
                choices=[Offer(each.label, ruling(horse, type=each)) for each in HorseType],
            ),
            Particular(
                label=tr("Sex"),
                text=tr(horse.sex).capitalize(),
                choices=[Offer(tr(each).capitalize(), ruling(horse, sex=each)) for each in Sex],
            ),
            Particular(
                label=tr("Owner"),
                text=stud.name_of(horse.owner_id),
                link=horse.owner_id,
                choices=[Offer(tr("Nobody"), ruling(horse, owner=None)), *owners],
            ),
            Particular(
                label=tr("Breeder"),
                text=stud.name_of(horse.breeder_id),
                link=horse.breeder_id,
                choices=offers.breeder_offers(stud, horse, people),
            ),
            Particular(
                label=tr("Home"), text=stud.name_of(horse.home_id) or horse.home, link=horse.home_id, choices=homes
            ),
            Particular(label=tr("Born"), text=str(born) if born.year > 0 else tr("Before year 1")),
        ],
    )


def _traits(mare: Horse) -> Traits:
    def entry(trait: Trait) -> MareTrait:
        def switched(traits: frozenset[Trait], on: bool) -> list[Trait]:
            return sorted(traits | {trait} if on else traits - {trait})

        return MareTrait(
            label=trait.label,
            hint=trait.help,
            has=Value(trait in mare.traits, lambda on: ruling(mare, traits=switched(mare.traits, on))),
            evident=Value(trait in mare.evident, lambda on: ruling(mare, evident=switched(mare.evident, on))),
        )

    return Traits(title=tr("Traits"), note=tr("as far as they are evident"), traits=list(map(entry, Trait)))


def _pedigree(stud: Stud, horse: Horse) -> Pedigree:
    def parents(name: str, title: str, mares: bool) -> list[Offer]:
        others = (each for each in stud.horses.values() if each.adult and each.mare == mares and each is not horse)
        elders = [each for each in others if each.born <= horse.born]
        choices = [*((each.name, each.id) for each in elders), (tr("unknown"), None)]
        return [Offer(f"{title}: {label}", ruling(horse, **{name: key})) for label, key in choices]

    return Pedigree(
        title=tr("Pedigree"),
        generations=ancestry(stud, horse),
        foals=[relative(each) for each in pedigree.offspring(stud, horse)],
        offers=[*parents("sire", tr("Sire"), False), *parents("dam", tr("Dam"), True)],
        menu=tr("Set a parent"),
    )
