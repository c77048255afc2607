"""Keyed maps, to and from their rows. On the players' connection, the loaders give no fogged or secret pin."""

from collections.abc import Iterator
from functools import lru_cache

from sqlalchemy import Connection, Table

from orxdesk.campaign import entities, file
from orxdesk.campaign.query_cache import cached_query
from orxdesk.campaign.rows import Values, read_rows, row_of, write_difference
from orxdesk.features.maps import schema
from orxdesk.features.maps.rules.model import FogStroke, Grid, GridShape, KeyedMap, Pin, Scale, Shape
from orxdesk.pictures import picture_size
from orxdesk.rules.naming import pick
from orxdesk.text import tr

KIND = "map"
_FINE = 1000
"""No column holds a float, so grids and scales are stored in thousandths."""
_PINS = """SELECT number, x, y, target_id, name, kind FROM keyed_map_pin JOIN entity ON entity.id = target_id
    WHERE map_id = ? ORDER BY number"""
_FOG = "SELECT reveals, shape, points, radius FROM keyed_map_fog WHERE map_id = ? ORDER BY position"


@cached_query
def load(db: Connection) -> list[KeyedMap]:
    """Every map, oldest first. Pictures are not read."""
    names = entities.names(db, KIND)
    return [_keyed_map(db, row, names[row["id"]]) for row in read_rows(db, schema.keyed_map)]


def get(db: Connection, ref: int | str) -> KeyedMap:
    """The map with this id or name, or a refusal."""
    return pick(load(db), ref, tr("map"))


@cached_query
def load_fog(db: Connection, map_id: int) -> tuple[FogStroke, ...]:
    return tuple(_stroke(*row) for row in file.query(db, _FOG, map_id))


def create(db: Connection, name: str, picture: bytes, *, secret: bool = False) -> KeyedMap:
    """Make a map that is wholly under fog, from a picture as `read_picture` gives it."""
    entity, (width, height) = entities.create(db, KIND, name, secret=secret), picture_size(picture)
    digest = entities.store_picture(db, picture)
    store(db, None, made := KeyedMap(id=entity.id, name=entity.name, picture=digest, width=width, height=height))
    return made


def store(db: Connection, before: KeyedMap | None, after: KeyedMap) -> None:
    """Write what differs. The name belongs to the entity, and is not written here."""
    kept = len(before.fog) if before and after.fog[: len(before.fog)] == before.fog else 0
    write_difference(db, _rows(before, kept) if before else (), _rows(after, kept))


def _keyed_map(db: Connection, row: Values, name: str) -> KeyedMap:
    scale, party = (row["scale_pixels"], row["scale_length"]), (row["party_x"], row["party_y"])
    return KeyedMap(
        id=row["id"],
        name=name,
        picture=row["picture"],
        width=row["width"],
        height=row["height"],
        fog=load_fog(db, row["id"]),
        pins=tuple(Pin(*values) for values in file.query(db, _PINS, row["id"])),
        grid=Grid(GridShape(row["grid"]), row["grid_cell"] / _FINE, row["grid_x"] / _FINE, row["grid_y"] / _FINE),
        scale=None if None in scale else Scale(scale[0] / _FINE, scale[1] / _FINE, row["scale_unit"]),
        party=None if None in party else party,
    )


@lru_cache(maxsize=8192)
def _stroke(reveals: int, shape: str, points: str, radius: int) -> FogStroke:
    """Cached, since all of a map's strokes are read again after each new one."""
    pairs = tuple((int(x), int(y)) for x, y in (pair.split(",") for pair in points.split()))
    if len(pairs) < (3 if shape == Shape.OUTLINE else 1):
        raise ValueError("a stroke of fog has too few points")
    return FogStroke(bool(reveals), Shape(shape), pairs, radius)


def _rows(keyed_map: KeyedMap, first_stroke: int) -> Iterator[tuple[Table, Values]]:
    grid, scale, (party_x, party_y) = keyed_map.grid, keyed_map.scale, keyed_map.party or (None, None)
    yield row_of(
        schema.keyed_map,
        keyed_map,
        grid=grid.shape.value,
        grid_cell=round(grid.cell * _FINE),
        grid_x=round(grid.x * _FINE),
        grid_y=round(grid.y * _FINE),
        scale_pixels=round(scale.pixels * _FINE) if scale else None,
        scale_length=round(scale.length * _FINE) if scale else None,
        scale_unit=scale.unit if scale else "",
        party_x=party_x,
        party_y=party_y,
    )
    for position, stroke in enumerate(keyed_map.fog[first_stroke:], first_stroke):
        points = " ".join(f"{x},{y}" for x, y in stroke.points)
        yield row_of(
            schema.fog, stroke, map_id=keyed_map.id, position=position, shape=stroke.shape.value, points=points
        )
    for pin in keyed_map.pins:
        yield row_of(schema.pin, pin, map_id=keyed_map.id)
