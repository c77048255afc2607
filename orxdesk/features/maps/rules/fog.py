"""The geometry of fog: what a run of strokes leaves covered. Importing this loads shapely."""

from collections import deque
from collections.abc import Sequence
from itertools import groupby

import shapely
from shapely import Geometry, Polygon

from orxdesk.features.maps.rules.model import FogStroke, KeyedMap, Point, Shape
from orxdesk.rules.polygons import polygons

Strokes = tuple[FogStroke, ...]
_recent: deque[tuple[Point, Strokes, Geometry]] = deque(maxlen=16)
"""Pictures' sizes, strokes and what they leave covered, so that one more stroke costs one more operation."""


def fogged_area(keyed_map: KeyedMap) -> Geometry:
    """The part of the picture that is under fog."""
    return area_after((keyed_map.width, keyed_map.height), keyed_map.fog)


def area_after(size: Point, strokes: Strokes) -> Geometry:
    """The part of a picture of this size that is under fog after these strokes."""
    whole = shapely.box(0, 0, *size)
    starts = [(done, area) for of, done, area in list(_recent) if of == size and strokes[: len(done)] == done]
    done, area = max(starts, key=lambda start: len(start[0]), default=((), whole))
    for reveals, run in groupby(strokes[len(done) :], key=lambda stroke: stroke.reveals):
        drawn = shapely.union_all([area_of(stroke) for stroke in run])
        area = shapely.difference(area, drawn) if reveals else shapely.union(area, shapely.intersection(drawn, whole))
        area = shapely.MultiPolygon(polygons(area))
    if len(done) < len(strokes):
        _recent.append((size, strokes, area))
    return area


def area_of(stroke: FogStroke) -> Geometry:
    """What one stroke covers. An outline may cross itself."""
    if stroke.shape is Shape.OUTLINE:
        return shapely.MultiPolygon(polygons(shapely.make_valid(Polygon(stroke.points))))
    path = shapely.LineString(stroke.points) if len(stroke.points) > 1 else shapely.Point(stroke.points[0])
    return shapely.buffer(path, stroke.radius, quad_segs=6)


def is_fogged(area: Geometry, x: int, y: int) -> bool:
    """Whether the middle of a pixel is in a fogged area."""
    return bool(shapely.intersects_xy(area, x + 0.5, y + 0.5))


def revealed_bounds(keyed_map: KeyedMap) -> tuple[int, int, int, int] | None:
    """The left, top, right and bottom of all that is revealed, or None if nothing is."""
    revealed = shapely.difference(shapely.box(0, 0, keyed_map.width, keyed_map.height), fogged_area(keyed_map))
    if revealed.is_empty:
        return None
    left, top, right, bottom = revealed.bounds
    return int(left), int(top), -int(-right // 1), -int(-bottom // 1)


def simplified(points: Sequence[Point], tolerance: float) -> tuple[Point, ...]:
    """A path with fewer points, which strays from this one by at most `tolerance`."""
    if len(points) < 3:
        return tuple(points)
    path = shapely.simplify(shapely.LineString(points), tolerance, preserve_topology=False)
    return tuple((int(x), int(y)) for x, y in shapely.get_coordinates(path)) or (points[0],)
