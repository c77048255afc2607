"""Geometry that the realm's map and keyed maps share. Importing this loads shapely."""

import shapely


def polygons(area: shapely.Geometry) -> list[shapely.Polygon]:
    """The polygons of an area, without the stray lines and points that cutting one can leave."""
    parts = shapely.get_parts(shapely.get_parts(area))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]
