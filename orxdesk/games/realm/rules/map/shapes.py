"""Converts between plain rings of points and shapely's polygons."""

import shapely
from shapely.geometry.base import BaseGeometry

from orxdesk.games.realm.rules.map.drawing import Ring, Shape
from orxdesk.rules.polygons import polygons


def rings(geometry: shapely.Geometry) -> Shape:
    if isinstance(geometry, shapely.Polygon) and not shapely.get_num_interior_rings(geometry):
        return [] if geometry.is_empty else [_points(geometry)]
    outlines = (ring for polygon in polygons(geometry) for ring in shapely.get_rings(polygon))
    return [_points(ring) for ring in outlines]


def _points(outline: shapely.Geometry) -> Ring:
    return [(x, y) for x, y in shapely.get_coordinates(outline).tolist()]


def filled(shape: Shape) -> BaseGeometry:
    """The area that the rings enclose by the odd-even rule. Rings that cross themselves are mended."""
    closed = [ring for ring in shape if len(ring) > 3]
    if not closed:
        return shapely.MultiPolygon()
    return shapely.MultiPolygon(polygons(shapely.make_valid(shapely.Polygon(closed[0], closed[1:]))))
