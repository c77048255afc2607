"""Geometry for imported maps: smoothing outlines, spacing seats and guessing links."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count, pairwise

import shapely

from orxdesk.games.realm.rules.map.drawing import Point, Ring, Shape
from orxdesk.games.realm.rules.map.placement import GOLDEN_ANGLE


def junctions(shapes: Iterable[Shape]) -> set[Point]:
    """The points at which three or more borders meet."""
    neighbours = defaultdict(set)
    for a, b in (edge for shape in shapes for ring in shape for edge in pairwise(ring)):
        neighbours[a].add(b)
        neighbours[b].add(a)
    return {point for point, others in neighbours.items() if len(others) > 2}


def softened(line: Ring, pinned: Collection[Point] = (), rounds: int = 2) -> Ring:
    """The line with its corners rounded. Two regions still share a border, so long as its junctions are `pinned`."""
    closed = len(line) > 3 and line[0] == line[-1]
    points = line[:-1] if closed else line
    for _ in range(rounds):
        cut = []
        for n, (x, y) in enumerate(points):
            if (x, y) in pinned or not (closed or 0 < n < len(points) - 1):
                cut.append((x, y))
            else:
                cut += [(x + (a - x) / 4, y + (b - y) / 4) for a, b in (points[n - 1], points[(n + 1) % len(points)])]
        points = cut
    return [*points, points[0]] if closed else points


class SpacedPoints:
    """A set of points that are at least a given distance apart."""

    def __init__(self, distance: float) -> None:
        self._distance = distance
        self._squares: dict[tuple[int, int], list[Point]] = defaultdict(list)
        self._tried: dict[tuple[int, int], int] = {}

    def has_room(self, at: Point) -> bool:
        x, y = self._square(at)
        near = (self._squares.get((x + a, y + b), ()) for a in (-1, 0, 1) for b in (-1, 0, 1))
        return all(math.dist(at, other) >= self._distance for others in near for other in others)

    def add(self, at: Point) -> Point:
        self._squares[self._square(at)].append(at)
        return at

    def add_near(self, at: Point, within: shapely.Geometry | None = None) -> Point:
        """Add and return the nearest spot that has room, `within` an area if there is such a spot close by."""
        for n, spot in self._spiral(at, 0):
            if n > 60:
                break
            if self.has_room(spot) and (within is None or shapely.intersects_xy(within, *spot)):
                return self.add(spot)
        # Going on from the last search keeps a heap of seats on one spot from taking quadratic time.
        square = self._square(at)
        free = ((n, spot) for n, spot in self._spiral(at, self._tried.get(square, 0)) if self.has_room(spot))
        self._tried[square], spot = next(free)
        return self.add(spot)

    def _spiral(self, at: Point, start: int) -> Iterator[tuple[int, Point]]:
        for n in count(start):
            far, angle = 0.2 * self._distance * math.sqrt(n), n * GOLDEN_ANGLE
            yield n, (at[0] + far * math.cos(angle), at[1] + far * math.sin(angle))

    def _square(self, at: Point) -> tuple[int, int]:
        return int(at[0] // self._distance), int(at[1] // self._distance)


def natural_neighbours(points: Sequence[Point]) -> list[tuple[int, int]]:
    """Pairs of positions with no third point between them, shortest first. They join all the points, which differ."""
    position = {point: n for n, point in enumerate(points)}
    edges = shapely.get_parts(shapely.delaunay_triangles(shapely.MultiPoint(points), only_edges=True))
    ends = [((a, b), (c, d)) for (a, b), (c, d) in (shapely.get_coordinates(edge).tolist() for edge in edges)]
    around = defaultdict(set)
    for a, b in ends or pairwise(sorted(points)):
        around[a].add(b)
        around[b].add(a)

    def is_clear(a: Point, b: Point) -> bool:
        return all(math.dist(a, c) ** 2 + math.dist(b, c) ** 2 > math.dist(a, b) ** 2 for c in around[a] & around[b])

    clear = sorted((math.dist(a, b), a, b) for a in points for b in around[a] if a < b and is_clear(a, b))
    return [(position[a], position[b]) for _, a, b in clear]


def bridges(points: Sequence[Point], links: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """The shortest further links that leave no point cut off."""
    leader = list(range(len(points)))

    def find(n: int) -> int:
        while leader[n] != n:
            leader[n] = leader[leader[n]]
            n = leader[n]
        return n

    def joins(a: int, b: int) -> bool:
        a, b = find(a), find(b)
        leader[a] = b
        return a != b

    for link in links:
        joins(*link)
    return [link for link in natural_neighbours(points) if joins(*link)]
