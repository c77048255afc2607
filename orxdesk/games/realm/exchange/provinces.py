"""From a generated world to domains: provinces are counties, burgs are cities, and states are sides."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import shapely
from msgspec import Struct
from shapely.geometry.base import BaseGeometry
from shapely.ops import polylabel

from orxdesk.actions.action import LONGEST_NOTES
from orxdesk.campaign.notes.storage import NewNote
from orxdesk.exchange.imports.plan import Skipped, usable_name
from orxdesk.games.realm.exchange import terrain
from orxdesk.games.realm.exchange.draft import Draft, DraftDomain, DraftSide, Layer, require_playable
from orxdesk.games.realm.exchange.layout import SpacedPoints, bridges, natural_neighbours
from orxdesk.games.realm.exchange.world import Burg, Cell, Province, World
from orxdesk.games.realm.rules.map.drawing import DrawingKind, Point
from orxdesk.games.realm.rules.map.geography import ENCLAVE
from orxdesk.games.realm.rules.map.placement import SPACING
from orxdesk.games.realm.rules.map.shapes import filled
from orxdesk.games.realm.rules.sides import colour_for
from orxdesk.progress import Progress, paced, part_of
from orxdesk.refusal import Refusal
from orxdesk.rules.polygons import polygons
from orxdesk.text import counted, name_key, tr

_WIDEST = 60_000
_LEAST_SEAT_DISTANCE = 0.55 * SPACING
_NEUTRAL = "#8a8a8a"


class ImportOptions(Struct, frozen=True):
    """What the GM chose in the import: which burgs are cities, how counties are named, and whether to link islands."""

    burgs: str = "capitals"
    full_names: bool = False
    bridges: bool = False


def draft_of(world: World, options: ImportOptions, progress: Progress) -> Draft:
    """The draft of a generated world: its sides, domains, links and drawn layers."""
    burgs, skipped, remarks = _wanted(world.burgs, options.burgs), list(world.skipped), list(world.remarks)
    require_playable(len(world.provinces) + len(burgs), len(world.states))
    provinces, groups = _grouped(world)
    for key in [key for key, each in provinces.items() if not (groups.get(key) if world.cells else each.at)]:
        why = tr("It has no land.") if world.cells else tr("Nothing here says where it is.")
        skipped.append(Skipped(usable_name(provinces.pop(key).name, tr("Province {n}", n=key)), why))
    if not provinces and not burgs:
        raise Refusal(tr("It has no states or provinces to make domains of."))
    scale = _scale(world, provinces, groups, burgs)
    drawn = terrain.outlines(groups, scale, part_of(progress, 0.3, 0.7))
    shapely.prepare(land := filled(drawn.land))
    sides = _sides(world, {*(each.state for each in provinces.values()), *(burg.state for burg in burgs)})
    spaced = SpacedPoints(_LEAST_SEAT_DISTANCE if world.cells else 0.8 * SPACING)
    cities = [
        DraftDomain(
            usable_name(burg.name, tr("Burg")),
            True,
            sides[burg.state],
            spaced.add_near((burg.at[0] * scale, burg.at[1] * scale), land if world.cells else None),
            burg.port,
            _about(burg, sides[burg.state]),
        )
        for burg in burgs
    ]
    enclaves, counties = shapely.STRtree([shapely.Point(city.at).buffer(ENCLAVE) for city in cities]), {}
    for key in paced(list(provinces), part_of(progress, 0.7, 0.85)):
        province, region = provinces[key], drawn.regions.get(key, [])
        area, (x, y) = filled(region), province.at or (groups[key][0].centre)
        name = usable_name(province.name, tr("Province {n}" if key > 0 else "State {n}", n=abs(key)))
        full_name = usable_name(province.full_name, name)
        counties[key] = DraftDomain(
            full_name if options.full_names else name,
            False,
            sides[province.state],
            spaced.add_near(
                _inmost_point(area, enclaves) if area.area else (x * scale, y * scale), area if region else None
            ),
            any(_is_coastal(world, cell) for cell in groups[key]) if world.cells else province.port,
            "" if options.full_names or full_name == name else full_name,
            region,
        )
    seats = [*counties.values(), *cities]
    links = _links(world, groups, list(counties), burgs, seats)
    lanes = bridges([seat.at for seat in seats], links)
    remarks += _remarks(world, seats, 0 if options.bridges else len(lanes))
    if left := len(world.burgs) - len(burgs):
        skipped.append(Skipped(counted(left, "{n} burg", "{n} burgs"), tr("Choose more cities to bring them in.")))
    progress(0.9)
    scenery = terrain.scenery(world, scale, land, [seat.at for seat in seats])
    return Draft(
        title=world.title,
        sides=list(dict.fromkeys(sides.values())),
        seats=seats,
        links=[(seats[a], seats[b]) for a, b in (*links, *(lanes if options.bridges else ()))],
        layers=[Layer(DrawingKind.LAND, drawn.land), *scenery] if drawn.land else [],
        notes=_legends(world),
        skipped=skipped,
        remarks=remarks,
    )


def _legends(world: World) -> list[NewNote]:
    """The generator's notes, packed into journal notes. All are secret, since it does not say which are public."""
    pages, length = list[list[str]](), LONGEST_NOTES
    for legend in world.legends:
        if (length := length + len(legend) + 2) > LONGEST_NOTES:
            pages.append([])
            length = len(legend)
        pages[-1].append(legend)
    name = tr("Notes on {map}", map=world.title)
    return [
        NewNote(usable_name(f"{name} ({n})" if n > 1 else name, ""), "\n\n".join(page), secret=True)
        for n, page in enumerate(pages, 1)
    ]


def _wanted(burgs: Sequence[Burg], which: str) -> list[Burg]:
    large = set(sorted(burgs, key=lambda burg: -burg.people)[: math.ceil(len(burgs) / 10)])

    def is_wanted(burg: Burg) -> bool:
        return {"provinces": burg.chief, "large": burg in large, "ports": burg.port, "all": True}.get(which, False)

    return [*(burg for burg in burgs if burg.capital), *(b for b in burgs if not b.capital and is_wanted(b))]


def _grouped(world: World) -> tuple[dict[int, Province], dict[int, list[Cell]]]:
    """The land's cells by province. A state that has none is one province, under minus its id; 0 is the wilds."""
    provinces, groups = dict(world.provinces), defaultdict(list)
    divided = {province.state for province in provinces.values()}
    for cell in (cell for cell in world.cells.values() if cell.land):
        key = cell.province if cell.province in world.provinces else 0
        if not key and cell.state > 0 and cell.state in world.states and cell.state not in divided:
            key, state = -cell.state, world.states[cell.state]
            provinces.setdefault(key, Province(state.name, cell.state, state.full_name))
        groups[key].append(cell)
    return provinces, dict(groups)


def _scale(
    world: World, provinces: Mapping[int, Province], groups: Mapping[int, Sequence[Cell]], burgs: Sequence[Burg]
) -> float:
    """Map units to one of the world's, so that even a smallish domain has room for its seat and its name."""
    points = [at for cells in groups.values() for cell in cells for at in cell.outline]
    points += [*(burg.at for burg in burgs), *(each.at for each in provinces.values() if each.at and not groups)]
    span = max(max(axis) - min(axis) for axis in zip(*points, strict=True))
    if groups and provinces:
        cities = Counter(burg.province for burg in burgs)
        areas = sorted(sum(terrain.area(cell.outline) for cell in groups[k]) / (1 + cities[k]) for k in provinces)
        usual = math.sqrt(areas[len(areas) // 4]) * 1.1
    else:
        points = sorted(set(points))
        usual = statistics.median([math.dist(points[a], points[b]) for a, b in natural_neighbours(points)] or [0])
    return min(SPACING / max(usual, 1e-6), _WIDEST / max(span, 1e-6))


def _sides(world: World, holders: set[int]) -> dict[int, DraftSide]:
    sides = {}
    for n, (key, state) in enumerate(world.states.items()):
        name = usable_name(state.name, tr("State {n}", n=key))
        sides[key] = DraftSide(name, state.colour or colour_for(n), usable_name(state.full_name, ""))
    return sides | dict.fromkeys(holders - sides.keys(), DraftSide(tr("Neutrals"), _NEUTRAL))


def _about(burg: Burg, side: DraftSide) -> str:
    what = tr("Capital of {state}", state=side.name) if burg.capital else tr("Port" if burg.port else "Burg")
    return tr("{what}, with {n:,} people", what=what, n=burg.people) if burg.people else what


def _inmost_point(area: BaseGeometry, enclaves: shapely.STRtree) -> Point:
    """The spot in an area that is furthest from its borders and its cities."""
    free = area.difference(shapely.union_all(enclaves.geometries[enclaves.query(area)]))
    largest = max(polygons(free) or polygons(area), key=lambda part: part.area)
    inmost = polylabel(largest, max(4, math.sqrt(largest.envelope.area) / 50))
    # The name hangs below the seat.
    return (inmost.x, inmost.y - 14) if largest.boundary.distance(inmost) > 45 else (inmost.x, inmost.y)


def _is_coastal(world: World, cell: Cell) -> bool:
    return any(key in world.cells and world.cells[key].ocean for key in cell.neighbours)


def _links(
    world: World,
    groups: Mapping[int, Sequence[Cell]],
    counties: Sequence[int],
    burgs: Sequence[Burg],
    seats: Sequence[DraftDomain],
) -> list[tuple[int, int]]:
    """The links, as pairs of indexes into `seats`, of which the counties come first."""
    position = {key: n for n, key in enumerate(counties)}
    homes = {n: position.get(b.province, position.get(-b.state)) for n, b in enumerate(burgs, len(counties))}
    links = {(home, n) for n, home in homes.items() if home is not None}
    near = natural_neighbours([seat.at for seat in seats])
    if not world.cells:
        return sorted(links | {(min(link), max(link)) for link in near})
    owner = {id(cell): position[key] for key in counties for cell in groups[key]}
    for cell in (cell for key in counties for cell in groups[key]):
        others = (owner.get(id(world.cells.get(key))) for key in cell.neighbours)
        own = owner[id(cell)]
        links |= {(min(n, own), max(n, own)) for n in others if n is not None and n != own}
    strays = {n for n, home in homes.items() if home is None}
    for a, b in near:
        if a in strays or b in strays:
            links.add((min(a, b), max(a, b)))
            strays -= {a, b}
    return sorted(links)


def _remarks(world: World, seats: Sequence[DraftDomain], cut_off: int) -> list[str]:
    remarks = []
    if not world.cells:
        remarks.append(tr("So there are no real shapes, borders or coasts: each domain is linked to those nearest."))
    if cut_off:
        remarks.append(tr("The domains fall into {n} groups, with sea or wilds between and no link.", n=cut_off + 1))
    if shared := sum(n > 1 for n in Counter(name_key(seat.name) for seat in seats).values()):
        remarks.append(
            counted(shared, "{n} name is borne by several domains.", "{n} names are borne by several domains.")
        )
    return remarks
