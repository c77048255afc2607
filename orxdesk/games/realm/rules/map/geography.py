"""Computes coasts and regions: drawn ones as they are, and otherwise land around the seats, shared by distance."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import shapely
from msgspec import Struct, field
from shapely.geometry.base import BaseGeometry

from orxdesk.games.realm.rules.map.drawing import Drawing, DrawingKind, Geography, Shape
from orxdesk.games.realm.rules.map.placement import SPACING
from orxdesk.games.realm.rules.map.shapes import filled, rings
from orxdesk.games.realm.rules.model import Spot

ENCLAVE = 0.33 * SPACING
"""How far a domain reaches into the drawn region of another."""
_REACH = 0.62 * SPACING
_RIPPLES = (9, 20, 34)
_PORT_DISTANCE = 20
"""A seat that is this near to a drawn coast is a port on it, and not an island."""


class _Drawn(Struct, frozen=True):
    land: BaseGeometry
    ground: BaseGeometry
    """The land, and tiles, which have no coast."""
    regions: Mapping[int, BaseGeometry] = field(default_factory=dict)


def compute_geography(
    places: Mapping[int, Spot], claims: Mapping[int, Sequence[Spot]] | None = None, drawings: Sequence[Drawing] = ()
) -> Geography:
    """The coast and the regions. A region is the one drawn for a domain, and the land nearest to its seat or claims."""
    land, regions = _share_out(places, claims or {}, _drawn(tuple(drawings)))
    return Geography(rings(land), _ripples(land), {key: rings(region) for key, region in regions.items()})


def borders(places: Mapping[int, Spot], at: Spot, drawings: Sequence[Drawing] = ()) -> list[int]:
    """The domains whose regions a new one at this spot would touch, along more than a corner."""
    drawn = _drawn(tuple(drawings))
    near = {key: to for key, to in places.items() if key in drawn.regions or math.dist(to, at) < 2.2 * SPACING}
    _, regions = _share_out({**near, -1: at}, {}, drawn)
    edge = regions[-1].buffer(0.5)
    return [key for key in near if regions[key].intersection(edge).length > 0.4 * SPACING]


def coastal_domains(
    places: Mapping[int, Spot], claims: Mapping[int, Sequence[Spot]], drawings: Sequence[Drawing] = ()
) -> set[int]:
    """The domains whose regions reach the coast."""
    land, regions = _share_out(places, claims, _drawn(tuple(drawings)))
    if land.is_empty:
        return set()
    shapely.prepare(coast := land.boundary)
    return {key for key, region in regions.items() if coast.intersects(region.buffer(0.5, quad_segs=1))}


def _share_out(
    places: Mapping[int, Spot], claims: Mapping[int, Sequence[Spot]], drawn: _Drawn
) -> tuple[BaseGeometry, dict[int, BaseGeometry]]:
    if not places:
        return drawn.land, {}
    owners = {spot: key for key, spots in claims.items() for spot in spots} | {at: k for k, at in places.items()}
    held = {key: drawn.regions[key] for key in places if key in drawn.regions}
    loose = {
        spot: key for spot, key in owners.items() if not (key in held and _is_near(held[key], spot, _PORT_DISTANCE))
    }
    afloat = {spot for spot in loose if not _is_near(drawn.ground, spot, _PORT_DISTANCE)}
    cells, raised = _cells(list(owners)), _raised([spot for spot in loose if spot in afloat], drawn.ground)
    keys, index = list(held), shapely.STRtree(list(held.values()))
    parts: dict[int, list[BaseGeometry]] = {key: [] for key in places}
    for spot, key in loose.items():
        if spot in afloat:
            parts[key].append(_within(cells[spot], raised))
            continue
        reach = ENCLAVE if len(index.query(shapely.Point(spot).buffer(_PORT_DISTANCE), "intersects")) else _REACH
        parts[key].append(plot := _within(shapely.Point(spot).buffer(reach).intersection(cells[spot]), drawn.ground))
        for other in (keys[n] for n in index.query(plot)):
            held[other] = held[other].difference(plot)
    regions = {key: _joined([held[key], *own] if key in held else own) for key, own in parts.items()}
    return drawn.land.union(raised) if afloat else drawn.land, regions


def _joined(parts: list[BaseGeometry]) -> BaseGeometry:
    return parts[0] if len(parts) == 1 else shapely.union_all(parts)


def _is_near(area: BaseGeometry, spot: Spot, distance: float) -> bool:
    if area.is_empty:
        return False
    return area.intersects(point := shapely.Point(spot)) or area.intersects(point.buffer(distance, quad_segs=3))


def _cells(spots: Sequence[Spot]) -> dict[Spot, BaseGeometry]:
    """The Voronoi cell of each spot."""
    seats = shapely.multipoints(spots)
    frame = shapely.envelope(seats).buffer(3 * SPACING).envelope
    cells: list[BaseGeometry] = list(shapely.voronoi_polygons(seats, extend_to=frame).geoms)
    cells = cells or [frame]
    return {
        spot: cells[n] for spot, n in zip(spots, shapely.STRtree(cells).nearest(shapely.points(spots)), strict=True)
    }


def _raised(spots: Sequence[Spot], beside: BaseGeometry) -> BaseGeometry:
    """The land that is made around spots which stand in the sea."""
    if not spots:
        return shapely.MultiPolygon()
    # Swelling and then shrinking closes the bays between neighbours, and leaves a far domain an island.
    swollen = shapely.union_all(shapely.buffer(shapely.points(spots), _REACH * 2, quad_segs=8))
    land = shapely.make_valid(shapely.transform(swollen.buffer(-_REACH, quad_segs=8).segmentize(7), _roughened))
    land = land.difference(beside) if beside.intersects(land) else land
    shapely.prepare(land)
    return land


def _within(cell: BaseGeometry, land: BaseGeometry) -> BaseGeometry:
    return cell if land.contains(cell) else cell.intersection(land)


@lru_cache(maxsize=2)
def _ripples(land: BaseGeometry) -> list[Shape]:
    coast = shapely.get_parts(land.simplify(1))
    return [rings(shapely.union_all(shapely.buffer(coast, far, quad_segs=4)).simplify(0.5)) for far in _RIPPLES]


@lru_cache(maxsize=2)
def _drawn(drawings: tuple[Drawing, ...]) -> _Drawn:
    land = shapely.union_all([filled(each.shape) for each in drawings if each.ink is DrawingKind.LAND])
    tiles = [filled([ring]) for each in drawings if each.ink is DrawingKind.TILES for ring in each.shape]
    ground = shapely.union_all([land, *tiles])
    shapely.prepare(ground)
    return _Drawn(land, ground, {each.domain_id: filled(each.shape) for each in drawings if each.domain_id})


def _roughened(coordinates: Any) -> Any:
    """A fixed warp of the plane, so that a stretch of coast keeps its shape when the map changes elsewhere."""
    coordinates += [
        (
            9 * math.sin(y / 37 + x / 91) + 4 * math.sin(y / 15 + 1.3) + 1.5 * math.sin((x + y) / 7),
            9 * math.sin(x / 41 - y / 83 + 2) + 4 * math.sin(x / 17 + 0.4) + 1.5 * math.sin((x - y) / 8),
        )
        for x, y in coordinates.tolist()
    ]
    return coordinates
