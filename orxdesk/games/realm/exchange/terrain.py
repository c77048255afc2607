"""The land of a world's cells, drawn: coasts, provinces, rivers and relief."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import shapely
from msgspec import Struct

from orxdesk.games.realm.exchange.draft import Layer
from orxdesk.games.realm.exchange.layout import SpacedPoints, junctions, softened
from orxdesk.games.realm.exchange.world import Cell, World
from orxdesk.games.realm.rules.map.drawing import DrawingKind, Point, Ring, Shape
from orxdesk.games.realm.rules.map.shapes import rings
from orxdesk.progress import Progress, paced
from orxdesk.rules.polygons import polygons

_MOUNTAINS, _HILLS = 0.33, 0.14
_SIGN_OF_BIOME = {1: "dune", 5: "tree", 6: "tree", 7: "palm", 8: "fir", 9: "fir", 12: "marsh"}
_BETWEEN_SIGNS, _AROUND_SEATS = 44, 62
_FINE_ENOUGH = 12
"""Edges that are shorter than this on average need little softening."""


class Outlines(Struct, frozen=True):
    land: Shape
    regions: Mapping[int, Shape]


def area(outline: Ring) -> float:
    return abs(sum(a * d - b * c for (a, b), (c, d) in zip(outline, [*outline[1:], outline[0]], strict=True))) / 2


def outlines(groups: Mapping[int, Sequence[Cell]], scale: float, progress: Progress) -> Outlines:
    """Each group of cells as one region, and all of them as the land."""
    areas = {key: _united(groups[key]) for key in paced(list(groups), progress)}
    shapes = {key: _scaled(rings(each), scale) for key, each in areas.items()}
    land = _scaled(rings(shapely.union_all(list(areas.values()))), scale)
    pinned = junctions(shapes.values())
    edge = sum(math.dist(ring[0], ring[1]) for ring in land) / max(1, len(land))
    rounds = 2 if edge > _FINE_ENOUGH else 1

    def soft(shape: Shape) -> Shape:
        return [softened(ring, pinned, rounds) for ring in shape]

    return Outlines(soft(land), {key: soft(shape) for key, shape in shapes.items()})


def scenery(world: World, scale: float, land: shapely.Geometry, seats: Sequence[Point]) -> Iterator[Layer]:
    """The layers of rivers and relief. Signs of relief keep clear of the seats."""
    yield Layer(DrawingKind.RIVERS, [line for river in world.rivers for line in _river(world, river, scale, land)])
    near_seats, signs, placed = SpacedPoints(_AROUND_SEATS), defaultdict(list), SpacedPoints(_BETWEEN_SIGNS)
    for x, y in seats:
        near_seats.add((x, y + 18))
    for cell in sorted((cell for cell in world.cells.values() if cell.land), key=lambda cell: -cell.height):
        high = "mountain" if cell.height > _MOUNTAINS else "hill" if cell.height > _HILLS else None
        x, y = at = cell.centre[0] * scale, cell.centre[1] * scale
        sign = high or _SIGN_OF_BIOME.get(cell.biome)
        roomy = placed.has_room(at) and near_seats.has_room(at)
        if sign and roomy and shapely.contains(land, shapely.box(x - 14, y - 12, x + 14, y + 12)):
            signs[sign].append(placed.add(at))
    yield from (Layer(DrawingKind.RELIEF, [points], words=sign) for sign, points in signs.items())


def _united(cells: Sequence[Cell]) -> shapely.Geometry:
    shapes = [shapely.Polygon(cell.outline) for cell in cells if len(set(cell.outline)) > 2]
    return shapely.MultiPolygon(polygons(shapely.union_all(shapely.make_valid(shapes))))


def _scaled(shape: Shape, scale: float) -> Shape:
    return [[(x * scale, y * scale) for x, y in ring] for ring in shape]


def _river(world: World, keys: Sequence[int], scale: float, land: shapely.Geometry) -> Shape:
    course = [world.cells[key].centre for key in keys if key in world.cells]
    if len(set(course)) < 3:
        return []
    line = shapely.LineString(softened(_scaled([course], scale)[0]))
    parts = shapely.get_parts(line if shapely.contains(land, line) else shapely.intersection(line, land))
    return [[(x, y) for x, y in shapely.get_coordinates(part).tolist()] for part in parts if part.length]
