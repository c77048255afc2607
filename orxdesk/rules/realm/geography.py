"""The land, drawn from where the domains stand: one coast, shared out to the nearest domain."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from orxdesk.rules.realm.mapping import SPACING
from orxdesk.rules.realm.pieces import Spot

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


def survey(places: Mapping[int, Spot], claims: Mapping[int, Sequence[Spot]] | None = None) -> Geography:
    """A domain's region is the land nearest to its seat or to one of its claims."""
    if not places:
        return Geography([], [], {})
    owners = {spot: key for key, spots in (claims or {}).items() for spot in spots} | {
        at: k for k, at in places.items()
    }
    spots = shapely.points(list(owners))
    # Swelling and then shrinking closes the bays between neighbours, and leaves a far domain an island.
    smooth = shapely.union_all(shapely.buffer(spots, _REACH * 2, quad_segs=8)).buffer(-_REACH, quad_segs=8)
    land = shapely.make_valid(shapely.transform(smooth.segmentize(7), _weathered))
    frame = land.envelope.buffer(SPACING).envelope
    cells: list[BaseGeometry] = list(
        shapely.voronoi_polygons(shapely.MultiPoint(list(owners)), extend_to=frame).geoms
    ) or [frame]
    parts: dict[int, list[shapely.Geometry]] = {key: [] for key in places}
    for key, index in zip(owners.values(), shapely.STRtree(cells).nearest(spots), strict=True):
        parts[key].append(cells[index])
    shapely.prepare(land)
    regions = {key: _ashore(shapely.union_all(own), land) for key, own in parts.items()}
    ripples = [_rings(land.simplify(1).buffer(distance, quad_segs=4).simplify(0.5)) for distance in _RIPPLES]
    return Geography(_rings(land), ripples, {key: _rings(region) for key, region in regions.items()})


def _ashore(cell: BaseGeometry, land: BaseGeometry) -> BaseGeometry:
    return cell if land.contains(cell) else cell.intersection(land)


def borders(places: Mapping[int, Spot], at: Spot) -> list[int]:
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
    return [[(x, y) for x, y in shapely.get_coordinates(ring).tolist()] for ring in shapely.get_rings(polygons)]
