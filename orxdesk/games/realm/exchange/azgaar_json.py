"""Azgaar's Full, Minimal and pack-cells JSON."""

from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from orxdesk.actions.action import LONGEST_NOTES, validated
from orxdesk.exchange.files.html_text import paragraphs
from orxdesk.exchange.imports.plan import Skipped, usable_name
from orxdesk.exchange.limits import at_most
from orxdesk.games.realm.exchange.world import FURTHEST, MOST_CELLS, Burg, Cell, Province, State, World, plain_colour
from orxdesk.games.realm.rules.map.drawing import Point, Ring
from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.text import listed, tr

with lazy_imports():  # Shapely is slow to import.
    import shapely

Coordinate = Annotated[float, Meta(ge=-FURTHEST, le=FURTHEST)]
_SEA_LEVEL, _HIGHEST = 20, 100


class _Entry(Struct, kw_only=True, rename="camel"):
    i: int = 0
    name: str | None = None
    full_name: str | None = None
    removed: bool | None = None


class _State(_Entry, kw_only=True):
    color: str | None = None
    capital: int | None = None
    pole: tuple[Coordinate, Coordinate] | None = None


class _Province(_Entry, kw_only=True):
    state: int = 0
    burg: int | None = None
    pole: tuple[Coordinate, Coordinate] | None = None


class _Burg(_Entry, kw_only=True):
    x: Coordinate = 0
    y: Coordinate = 0
    cell: int = -1
    state: int | None = None
    population: Annotated[float, Meta(ge=0, le=FURTHEST)] | None = None
    port: bool | int | str | None = None


class _Feature(_Entry, kw_only=True):
    type: str = ""


class _River(_Entry, kw_only=True):
    cells: list[int] = []


class _Cell(Struct):
    i: int
    v: Annotated[list[int], Meta(min_length=1, max_length=1000)]
    c: list[int]
    h: Annotated[float, Meta(ge=0, le=1000)]
    p: tuple[Coordinate, Coordinate] | None = None
    f: int = 0
    biome: int = 0
    state: int = 0
    province: int = 0


class _Vertex(Struct):
    p: tuple[Coordinate, Coordinate]
    i: int | None = None


class _Pack(Struct):
    """The first entry of a list is a placeholder: 0, an empty object, or the neutral lands."""

    states: list[_State | int | None]
    provinces: list[_Province | int | None] = []
    burgs: list[_Burg | int | None] = []
    features: list[_Feature | int | None] = []
    rivers: list[_River | int | None] = []
    cells: list[_Cell] = []
    vertices: list[_Vertex] = []


class _Settings(Struct, rename="camel"):
    population_rate: float | str | None = None
    urbanization: float | str | None = None


class _Info(Struct, rename="camel"):
    map_name: str | None = None


class _Note(Struct):
    name: str | None = None
    legend: Annotated[str, Meta(max_length=LONGEST_NOTES // 2)] | None = None


class _Export(Struct):
    pack: _Pack
    notes: list[_Note] = []
    info: _Info = msgspec.field(default_factory=_Info)
    settings: _Settings = msgspec.field(default_factory=_Settings)


_UNREAD = {
    "cultures": tr("cultures"),
    "religions": tr("religions"),
    "routes": tr("routes"),
    "markers": tr("markers’ places"),
    "zones": tr("zones"),
    "rivers": tr("rivers’ names"),
    "states": tr("any regiments, treaties or emblems"),
}
E = TypeVar("E", bound=_Entry)


def read_json(values: Any, title: str) -> World:
    """The world in a parsed JSON export. `title` is used if the map has no name."""
    if isinstance(values, dict) and "pack" not in values and ("cells" in values or "gridCells" in values):
        if not isinstance(values.get("cells"), dict) or "states" not in values["cells"]:
            raise Refusal(tr("This export has cells, but no states or provinces. Make the Full JSON export instead."))
        # In older versions the Full export had this form too, with its vertices beside the cells or with none.
        values = values | {"pack": {"vertices": values.get("vertices", [])} | values["cells"]}
    export = validated(values, _Export, tr("This is not as Azgaar’s generator writes it"), strict=False)
    pack, world = export.pack, World(usable_name(export.info.map_name or "", title))
    states, provinces = (
        _not_removed(pack.states, tr("State"), world),
        _not_removed(pack.provinces, tr("Province"), world),
    )
    burgs = _not_removed(pack.burgs, tr("Burg"), world)
    world.cells = _cells(pack)
    world.rivers = [river.cells for river in pack.rivers if isinstance(river, _River) and not river.removed]
    for key, state in states.items():
        world.states[key] = State(state.name or "", state.full_name or "", plain_colour(state.color or ""))
    for key, province in provinces.items():
        chief, ruler = burgs.get(province.burg or 0), states.get(province.state)
        fallback = burgs.get(ruler.capital or 0) if ruler else None
        at = province.pole or _at(chief) or (ruler.pole if ruler else None) or _at(fallback)
        port = bool(chief and chief.port)
        world.provinces[key] = Province(province.name or "", province.state, province.full_name or "", at, port)
    chiefs = {province.burg: key for key, province in provinces.items()}
    capitals = {state.capital: key for key, state in states.items() if state.capital}
    rate = _number(export.settings.population_rate, 1000) * _number(export.settings.urbanization, 1)
    for key, burg in burgs.items():
        cell = world.cells.get(burg.cell)
        world.burgs.append(
            Burg(
                burg.name or "",
                (burg.x, burg.y),
                capitals.get(key, burg.state or 0),
                cell.province if cell else chiefs.get(key, 0),
                round((burg.population or 0) * rate),
                capital=key in capitals,
                port=bool(burg.port),
                chief=key in chiefs,
            )
        )
    world.legends = [_legend(note) for note in export.notes if note.legend]
    if not world.cells:
        world.remarks.append(tr("This is the Minimal export, which has no cells. The Full JSON has them."))
    if unread := [words for key, words in _UNREAD.items() if values["pack"].get(key)]:
        world.remarks.append(tr("These are not kept: {things}.", things=listed(unread)))
    return world


def _legend(note: _Note) -> str:
    heading = f"## {usable_name(note.name or '', tr('Unnamed'))}"
    return "\n\n".join([heading, *(each.text for each in paragraphs(note.legend or ""))])


def _not_removed(entries: list[E | int | None], kind: str, world: World) -> dict[int, E]:
    real = [entry for entry in entries if not isinstance(entry, int | None) and entry.i]
    for entry in (entry for entry in real if entry.removed):
        name = usable_name(entry.name or "", str(entry.i))
        world.skipped.append(Skipped(f"{kind} {name}", tr("It was removed in the generator.")))
    return {entry.i: entry for entry in real if not entry.removed}


def _at(burg: _Burg | None) -> tuple[float, float] | None:
    return (burg.x, burg.y) if burg else None


def _number(setting: float | str | None, usual: float) -> float:
    try:
        number = float(setting or usual)
    except ValueError:
        return usual
    return number if 0 < number < FURTHEST else usual


def _voronoi_outlines(centres: dict[int, Point]) -> dict[int, Ring]:
    """A cell is the ground that is nearest to its centre, which is how the generator finds its vertices."""
    if len(set(centres.values())) < 3:
        return {}
    keys, points = list(centres), shapely.MultiPoint(list(centres.values()))
    edge = points.envelope.buffer(points.envelope.length / 1000, join_style="mitre")
    cells = shapely.intersection(shapely.get_parts(shapely.voronoi_polygons(points, extend_to=edge)), edge)
    pairs = shapely.STRtree(cells).query(shapely.get_parts(points), "within").T
    return {keys[n]: [(x, y) for x, y in shapely.get_coordinates(cells[own])[:-1].tolist()] for n, own in pairs}


def _cells(pack: _Pack) -> dict[int, Cell]:
    at_most(MOST_CELLS, len(pack.cells), tr("cells"))
    corners = {n if vertex.i is None else vertex.i: vertex.p for n, vertex in enumerate(pack.vertices)}
    outlines = {} if corners else _voronoi_outlines({cell.i: cell.p for cell in pack.cells if cell.p})
    lakes = {feature.i for feature in pack.features if isinstance(feature, _Feature) and feature.type == "lake"}
    cells = {}
    for cell in pack.cells:
        if cell.i not in outlines and (missing := [corner for corner in cell.v if corner not in corners]):
            raise Refusal(tr("Cell {cell} needs vertex {vertex}, which is not there.", cell=cell.i, vertex=missing[0]))
        land = cell.h >= _SEA_LEVEL
        height = (max(0, cell.h - _SEA_LEVEL) / (_HIGHEST - _SEA_LEVEL)) ** 2
        outline, ocean = (
            outlines.get(cell.i) or [corners[corner] for corner in cell.v],
            not land and cell.f not in lakes,
        )
        cells[cell.i] = Cell(outline, cell.c, land, ocean, cell.state, cell.province, cell.biome, height)
    return cells
