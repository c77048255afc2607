"""The land, drawn from where the domains stand: one coast, shared out to the nearest domain."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import shapely

from orxdesk.rules.realm.mapping import SPACING

Point = tuple[float, float]
Ring = list[Point]
Shape = list[Ring]
"""Outer rings and holes alike, to be filled by the odd-even rule."""

_REACH = 0.62 * SPACING
_RIPPLES = (9, 20, 34)


@dataclass(frozen=True)
class Geography:
    land: Shape
    ripples: list[Shape]
    """The coast again, further and further out to sea."""
    regions: Mapping[int, Shape]


def survey(places: Mapping[int, tuple[int, int]]) -> Geography:
    if not places:
        return Geography([], [], {})
    points = shapely.MultiPoint(list(places.values()))
    # Swelling and then shrinking closes the bays between neighbours, and leaves a far domain an island.
    smooth = points.buffer(_REACH * 2, quad_segs=8).buffer(-_REACH, quad_segs=8)
    land = shapely.make_valid(shapely.transform(smooth.segmentize(7), _weathered))
    cells = (
        list(shapely.voronoi_polygons(points, extend_to=land.buffer(SPACING).envelope).geoms)
        if len(places) > 1
        else [land]
    )
    tree = shapely.STRtree(cells)
    regions = {key: cells[tree.nearest(shapely.Point(at))].intersection(land) for key, at in places.items()}
    ripples = [_rings(land.buffer(distance, quad_segs=4).simplify(0.5)) for distance in _RIPPLES]
    return Geography(_rings(land), ripples, {key: _rings(region) for key, region in regions.items()})


def borders(places: Mapping[int, tuple[int, int]], at: tuple[int, int]) -> list[int]:
    """The domains whose regions a new one at this spot would touch, along more than a corner."""
    near = {key: place for key, place in places.items() if math.dist(place, at) < 2.2 * SPACING}
    regions = survey({**near, -1: at}).regions
    shapes = {key: shapely.MultiPolygon([shapely.Polygon(ring) for ring in rings]) for key, rings in regions.items()}
    edge = shapes[-1].boundary.buffer(0.5)
    return [key for key in near if shapes[key].boundary.intersection(edge).length > 0.2 * SPACING]


def _weathered(coordinates: Any) -> Any:
    """A fixed warp of the plane, so that a stretch of coast keeps its shape when the map changes elsewhere."""
    for point in coordinates:
        x, y = point
        point[0] += 9 * math.sin(y / 37 + x / 91) + 4 * math.sin(y / 15 + 1.3) + 1.5 * math.sin((x + y) / 7)
        point[1] += 9 * math.sin(x / 41 - y / 83 + 2) + 4 * math.sin(x / 17 + 0.4) + 1.5 * math.sin((x - y) / 8)
    return coordinates


def _rings(geometry: shapely.Geometry) -> Shape:
    polygons = [part for part in shapely.get_parts(shapely.get_parts(geometry)) if isinstance(part, shapely.Polygon)]
    return [[(x, y) for x, y in ring.coords] for polygon in polygons for ring in (polygon.exterior, *polygon.interiors)]
