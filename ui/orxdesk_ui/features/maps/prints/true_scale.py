"""A map tiled at true scale, for miniatures. It has no pins, since it lies before the players."""

import math
from collections.abc import Iterator
from functools import partial

from orxdesk.features.maps.rules.grid import distance_text
from orxdesk.features.maps.rules.model import GridShape, KeyedMap
from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk_ui.printing import pagination, paper, text
from orxdesk_ui.printing.job import PrintJob
from orxdesk_ui.printing.paper import LogicalPage
from orxdesk_ui.printing.pen import INCH
from orxdesk_ui.printing.tiling import Tiling, tile_counts

with lazy_imports():  # Shapely is slow to import.
    from orxdesk_ui.features.maps.prints.printed_map import PrintedKeyedMap

CELLS = {
    "1in": (INCH, tr("1 inch")),
    "25mm": (INCH * 25 / 25.4, tr("25 mm")),
    "15mm": (INCH * 15 / 25.4, tr("15 mm")),
    "10mm": (INCH * 10 / 25.4, tr("10 mm")),
}
"""The sizes that a cell can have on paper, and their names."""
MOST_TILES = 200
_FIVE_FEET = {
    **dict.fromkeys(("ft", "foot", "feet", "'", "’", "′"), 5),
    **dict.fromkeys(("yd", "yds", "yard", "yards"), 5 / 3),
    **dict.fromkeys(("m", "metre", "metres", "meter", "meters"), 1.5),
}
"""What stands for a cell on a map that has a scale but no grid, in each unit."""


def tiled_pages(job: PrintJob, keyed_map: KeyedMap, size: str, credit: str) -> Iterator[LogicalPage]:
    """A plan of the tiles, and then each tile that shows anything. `size` is a key of `CELLS`."""
    (on_paper, size_name), cell = CELLS[size], _cell_pixels(keyed_map)
    printed, scale = PrintedKeyedMap(job, keyed_map, margin=False), on_paper / cell
    whole = printed.area.size() * scale
    frames = [paper.whole_page(job.choices.paper, landscape=turned) for turned in (False, True)]
    frame = min(frames, key=lambda each: math.prod(tile_counts(each, whole)))
    if (count := math.prod(tile_counts(frame, whole))) > MOST_TILES:
        too_many = "At {size} to a cell, {map} would take {n:,} sheets, and the most is {most}. Choose a smaller size."
        raise Refusal(tr(too_many, size=size_name, map=keyed_map.name, n=count, most=MOST_TILES))
    stands_for = distance_text(keyed_map.scale, cell) if keyed_map.scale else tr("a cell")
    ratio = tr("{size} to {length}", size=size_name, length=stands_for)
    tiling = Tiling(frame, whole, partial(printed.shows_any_of, scale))
    head = [
        *text.title(tr("{ratio}, if printed at actual size", ratio=ratio), keyed_map.name, frame.width),
        text.gap(4),
    ]
    plan = tiling.plan(head, lambda small, painter: printed.paint_whole(small * scale, painter))
    if len(tiling) > 1:
        yield from pagination.flowed(frame, plan, keyed_map.name, credit)
    yield from tiling.pages(partial(printed.paint_part, scale), f"{keyed_map.name} · {ratio}")


def _cell_pixels(keyed_map: KeyedMap) -> float:
    if keyed_map.grid.shape is not GridShape.NONE:
        return keyed_map.grid.cell
    if (scale := keyed_map.scale) and (length := _FIVE_FEET.get(scale.unit.casefold().rstrip("."))):
        return length * scale.pixels / scale.length
    lacking = "{map} has no true scale yet. On the Maps page, give it a grid, or a scale in feet, yards or metres."
    raise Refusal(tr(lacking, map=keyed_map.name))
