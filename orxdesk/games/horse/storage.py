"""Loads and stores the stud."""

from collections.abc import Iterable

from sqlalchemy import Connection, select, union

from orxdesk.campaign import entities, settings
from orxdesk.campaign.id_sequences import last_entity_id
from orxdesk.campaign.query_cache import cached_by_id, cached_query
from orxdesk.campaign.rows import (
    Rows,
    Values,
    put_row,
    read_children,
    read_rows,
    row_of,
    with_enums,
    write_difference,
)
from orxdesk.campaign.schema.core import entity
from orxdesk.games.horse import schema
from orxdesk.games.horse.rules.glossary import STAGES, HorseType, RollKind, Sex, Status, Trait
from orxdesk.games.horse.rules.growth_charts import Breeding
from orxdesk.games.horse.rules.horse import Horse, Pregnancy, Roll
from orxdesk.games.horse.rules.house_rules import OPTIONS, RETIRING_AGE, hit_die
from orxdesk.games.horse.rules.stud import Breeder, EntityName, Stud
from orxdesk.values import replace

KIND = "horse"
_GAINS = [f"{stage}_hits" for stage in STAGES]


def has_horses(db: Connection) -> bool:
    return db.scalar(select(schema.horse.c.id).limit(1)) is not None


def load(db: Connection) -> Stud:
    options = settings.options(db, OPTIONS)
    breeders = (Breeder(**with_enums(row, buys=HorseType)) for row in read_rows(db, schema.breeder))
    stud = Stud(
        horses=_load_horses(db),
        breeders={breeder.id: breeder for breeder in breeders},
        known=_load_known(db),
        clock=next((row["quarters"] for row in read_rows(db, schema.clock)), 0),
        seasons_a_year=settings.seasons_a_year(db),
        hit_die=hit_die(options),
        retiring_age=int(options[RETIRING_AGE.key]),
    )
    return caught_up(db, stud)


@cached_by_id
def _load_horses(db: Connection, wanted: str) -> dict[int, Horse]:
    names = entities.names(db, KIND)
    parts = [read_children(db, table, "horse_id", wanted) for table in (schema.trait, schema.pregnancy, schema.roll)]
    rows = read_rows(db, schema.horse, wanted)
    return {row["id"]: _horse(row, names[row["id"]], *(part[row["id"]] for part in parts)) for row in rows}


@cached_query
def _load_known(db: Connection) -> dict[int, EntityName]:
    """The horses' owners, breeders and homes."""
    referred = union(*(select(schema.horse.c[name]) for name in ("owner_id", "breeder_id", "home_id")))
    known = db.execute(select(entity.c.id, entity.c.name).where(entity.c.id.in_(referred)))
    return {row.id: EntityName(*row) for row in known}


def caught_up(db: Connection, stud: Stud) -> Stud:
    """The stud with the current date and last entity id, which other steps of a season's end may have changed."""
    return replace(stud, date=settings.date(db), last_id=last_entity_id(db))


def store(db: Connection, before: Stud, after: Stud) -> None:
    changed = [horse for key, horse in after.horses.items() if before.horses.get(key) is not horse]
    for horse in changed:
        if horse.id in before.horses:
            continue
        # A foal is named after its dam.
        dam = entities.get(db, horse.dam_id) if horse.dam_id else None
        if entities.create(db, KIND, horse.name, secret=bool(dam and dam.secret)).id != horse.id:
            raise RuntimeError("An entity was made between loading the stud and storing it")
    were = (before.horses[horse.id] for horse in changed if horse.id in before.horses)
    write_difference(db, _rows(before, were), _rows(after, changed))
    if after.clock != before.clock:
        put_row(db, schema.clock, {"id": 1, "quarters": after.clock})


def _horse(row: Values, name: str, traits: list[Values], pregnancies: list[Values], rolls: list[Values]) -> Horse:
    values = with_enums(row, sex=Sex, status=Status, type=HorseType, stock=HorseType)
    gains = tuple(gain for column in _GAINS if (gain := values.pop(column)) is not None)
    return Horse(
        name=name,
        breeding=Breeding(values.pop("stock"), values.pop("crossed")),
        gains=gains,
        traits=frozenset(Trait(each["trait"]) for each in traits),
        evident=frozenset(Trait(each["trait"]) for each in traits if each["evident"]),
        pregnancy=Pregnancy(**with_enums(pregnancies[0], sire_type=HorseType)) if pregnancies else None,
        roll=Roll(**with_enums(rolls[0], kind=RollKind)) if rolls else None,
        **values,
    )


def _rows(stud: Stud, horses: Iterable[Horse]) -> Rows:
    for horse in horses:
        gains = dict.fromkeys(_GAINS) | dict(zip(_GAINS, horse.gains, strict=False))
        yield row_of(schema.horse, horse, stock=horse.breeding.stock, crossed=horse.breeding.crossed, **gains)
        for trait in sorted(horse.traits):
            yield schema.trait, {"horse_id": horse.id, "trait": trait.value, "evident": trait in horse.evident}
        for table, part in ((schema.pregnancy, horse.pregnancy), (schema.roll, horse.roll)):
            if part:
                yield row_of(table, part, horse_id=horse.id)
    yield from (row_of(schema.breeder, breeder) for breeder in stud.breeders.values())
