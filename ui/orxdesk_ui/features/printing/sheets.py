"""The sheet or the card of everything that has one, and a blank sheet of each kind."""

from collections.abc import Iterator
from functools import partial
from types import MethodType

from sqlalchemy import Connection

from orxdesk.actions.registry import Registry, registry_of
from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.query_cache import once_per_batch
from orxdesk.features.returned_sheets.exchange.record import sealer
from orxdesk.sheets.catalogue import blank_sheet, card_kinds, card_of, roster, sheet_kinds, sheet_of
from orxdesk.text import tr
from orxdesk.values import replace
from orxdesk_ui.features.characters.roster_rows import roster_rows
from orxdesk_ui.features.printing.tonight import fingerprint
from orxdesk_ui.printing.book_record import record_flowables
from orxdesk_ui.printing.card import card_logical_pages
from orxdesk_ui.printing.category import Printable, PrintCategory
from orxdesk_ui.printing.chapter import Chapter, ChapterContent
from orxdesk_ui.printing.job import PrintJob
from orxdesk_ui.printing.paper import Frame, LogicalPage
from orxdesk_ui.printing.sheet import sheet_logical_pages

BLANK = "blank"
"""The key of the blank sheets' category."""


def _logical_pages(entity_id: int, job: PrintJob) -> list[LogicalPage]:
    if (entity := entities.get(job.db, entity_id)) is None:
        return []
    pages = _sheet_or_card(entity, job)
    if not (job.choices.fillable and entity.kind in sheet_kinds(registry_of(job.db))):
        return pages
    seal = sealer(job.db, once_per_batch(job.db, sheet_of, entity, for_paper=True))
    return [replace(page, seal=seal) for page in pages]


def _sheet_or_card(entity: Entity, job: PrintJob) -> list[LogicalPage]:
    registry = registry_of(job.db)
    if entity.kind in card_kinds(registry) and (
        job.choices.layout == "card" or entity.kind not in sheet_kinds(registry)
    ):
        return card_logical_pages(job, card_of(job.db, entity), entity)
    return sheet_logical_pages(
        job.db, once_per_batch(job.db, sheet_of, entity, for_paper=True), job.choices.frame, form=job.choices.fillable
    )


def _fingerprint(entity_id: int, db: Connection) -> str:
    if (entity := entities.get(db, entity_id)) is None:
        return ""
    if entity.kind in sheet_kinds(registry_of(db)):
        return fingerprint(once_per_batch(db, sheet_of, entity, for_paper=True))
    return fingerprint(card_of(db, entity))


def _characters(alive: bool, db: Connection) -> Iterator[Printable]:
    details = {key: kind.title.removesuffix(tr(" character")) for key, kind in registry_of(db).kinds.items()}
    for key, row in sorted(roster_rows(db).items()):
        if row.alive is alive and not row.is_group:
            # Thousands of these are kept, and a bound method is a quarter of the size of a `partial`.
            yield Printable(
                str(key),
                row.name,
                MethodType(_logical_pages, key),
                detail=details[row.kind],
                entity_id=key,
                usual=alive,
                fingerprint=MethodType(_fingerprint, key) if alive else None,
            )


def _things(kind: str, db: Connection) -> Iterator[Printable]:
    for key, name in sorted(entities.names(db, kind).items()):
        pages, take = MethodType(_logical_pages, key), MethodType(_fingerprint, key)
        yield Printable(str(key), name, pages, entity_id=key, fingerprint=take)


def _blank(kind: str, db: Connection) -> list[Printable]:
    def logical_pages(job: PrintJob) -> list[LogicalPage]:
        frame, sheet = job.choices.frame, blank_sheet(job.db, kind)
        return sheet_logical_pages(job.db, sheet, frame, form=job.choices.fillable) * len(frame.areas)

    return [Printable(kind, tr("Blank: {kind}", kind=registry_of(db).kinds[kind].title), logical_pages)]


def _characters_chapter(alive: bool, job: PrintJob, frame: Frame) -> ChapterContent:
    characters = [each.entity for each in roster(job.db) if each.standing.alive is alive]
    for n, entity in enumerate(characters):
        yield from record_flowables(job.db, entity, frame.width)
        yield (n + 1) / len(characters)


CHAPTERS = [
    Chapter(40, tr("The living"), partial(_characters_chapter, True), columns=2),
    Chapter(50, tr("The dead"), partial(_characters_chapter, False), columns=2),
]


def categories(registry: Registry) -> list[PrintCategory]:
    return [
        PrintCategory(key="characters", title=tr("Characters"), order=10, printables=partial(_characters, True)),
        *(
            PrintCategory(
                key=f"{kind.rpartition('_')[2]}s",
                title=tr(f"{registry.kinds[kind].title}s"),
                order=20,
                printables=partial(_things, kind),
            )
            for kind in dict.fromkeys([*sheet_kinds(registry), *card_kinds(registry)])
            if not registry.kinds[kind].character
        ),
        PrintCategory(key="graveyard", title=tr("Graveyard"), order=30, printables=partial(_characters, False)),
        *(
            PrintCategory(
                key=BLANK,
                title=tr("Blank sheets"),
                order=90,
                printables=partial(_blank, kind),
                game=registry.game_of_kind[kind],
            )
            for kind in sheet_kinds(registry)
            if kind in registry.game_of_kind
        ),
    ]
