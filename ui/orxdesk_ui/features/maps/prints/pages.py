"""Prints keyed maps: each on a page with its key, or tiled at true scale."""

from collections.abc import Iterator
from functools import partial

from sqlalchemy import Connection

from orxdesk.actions.registry import registry_of
from orxdesk.campaign import entities, settings
from orxdesk.campaign.entities import Entity
from orxdesk.features.maps import storage
from orxdesk.features.maps.rules.model import KeyedMap
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.features.maps.prints import key, true_scale
from orxdesk_ui.manifest import print_inserts
from orxdesk_ui.printing import pagination, paper, text
from orxdesk_ui.printing.category import Printable, PrintCategory
from orxdesk_ui.printing.compact import CompactText
from orxdesk_ui.printing.job import CategoryOption, PrintJob
from orxdesk_ui.printing.paper import LogicalPage
from orxdesk_ui.printing.pen import PT, height_of

with lazy_imports():  # Shapely is slow to import.
    from orxdesk.features.maps.rules import fog
    from orxdesk_ui.features.maps.prints.printed_map import PrintedKeyedMap

SIZE = CategoryOption(
    "cell",
    tr("Keyed maps"),
    {
        "fit": tr("One page, with its key"),
        **{size: tr("Tiled, {size} a cell", size=name) for size, (_, name) in true_scale.CELLS.items()},
    },
)
_TITLE = 70 * PT
_KEY_LINE = 14 * PT
_SHARES = (0.9, 0.8, 0.7, 0.6, 0.5)
"""The map is set at the first of these shares of its size that saves a page."""
_WORTH_TURNING = 1.2
"""The paper is turned if the map is then so many times as large."""


def _logical_pages(map_id: int, job: PrintJob) -> Iterator[LogicalPage | float]:
    if (entity := entities.get(job.db, map_id)) is None:
        return
    keyed_map, credit = storage.get(job.db, map_id), settings.title(job.db)
    if job.choices.players and fog.revealed_bounds(keyed_map) is None:
        frame = paper.whole_page(job.choices.paper)
        words = text.paragraph(tr("All of this map is still under fog."), frame.width)
        flowables = [*text.title("", entity.name, frame.width), text.gap(6), *words]
        yield from pagination.flowed(frame, flowables, entity.name, credit)
    elif job.choices[SIZE] in true_scale.CELLS:
        yield from true_scale.tiled_pages(job, keyed_map, job.choices[SIZE], credit)
    else:
        yield from _with_key(job, entity, keyed_map, credit)


def _with_key(job: PrintJob, entity: Entity, keyed_map: KeyedMap, credit: str) -> list[LogicalPage]:
    printed, players = PrintedKeyedMap(job, keyed_map), job.choices.players
    taken = _TITLE + _KEY_LINE * min(12, (len(keyed_map.pins) + 1) // 2) * players
    upright, turned = (paper.whole_page(job.choices.paper, landscape=each) for each in (False, True))
    small, large = (printed.scale_to_fit(each.width, each.height - taken) for each in (upright, turned))
    # A full key reads badly in columns as wide as half a turned page.
    frame = turned if large > _WORTH_TURNING * small and (players or not keyed_map.pins) else upright
    tallest = height_of(printed.figure(frame.width, frame.height - taken - 8 * PT))

    def pages(share: float) -> list[LogicalPage]:
        compact = CompactText(job, frame, print_inserts(registry_of(job.db)))
        compact.add_figure(printed.figure(frame.width, share * tallest))
        if players:
            key.add_names(compact, keyed_map)
        else:
            key.add_full_key(compact, entity, keyed_map)
        return compact.pages(
            tr("The players’ map") if players else tr("The GM’s map"), entity.name, credit, ruled=not players
        )

    full = pages(1)
    if len(full) == 1 or len(pages(_SHARES[-1])) == len(full):
        return full
    # A long key is worth a little of the map, and a single page is worth more.
    shares = _SHARES if len(full) == 2 else _SHARES[:2]
    return next((fewer for fewer in map(pages, shares) if len(fewer) < len(full)), full)


def _printables(db: Connection) -> list[Printable]:
    names = entities.names(db, storage.KIND)
    return [Printable(str(n), name, partial(_logical_pages, n), entity_id=n) for n, name in names.items()]


PRINT_CATEGORIES = [
    PrintCategory(
        key="maps",
        title=tr("Keyed maps"),
        order=6,
        printables=_printables,
        settings=[SIZE],
        inserts={storage.KIND: key.insert_map},
    )
]
