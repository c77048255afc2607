"""Where each thing of a web stands. The same web is always laid out in the same way.

Each connected group is placed by stress majorization (Gansner, Koren and North, 2004), which makes distances on the
page follow distances along the ties. The groups are then packed in rows, and any box that covers another is moved.
"""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from orxdesk.features.relations.rules.web import HEIGHT, WIDTH, Point, Web

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

_TIE = 124.0
"""The least length of a tie that runs down the page."""
_STRETCH = np.array([1.6, 1.0])
"""Boxes and labels are wide, so ties that run across are longer."""
_CELL = np.array([WIDTH + 44.0, HEIGHT + 40.0])
"""The room that a box keeps to itself."""
_LETTER = 3.6
"""What each letter of a label adds to its tie."""
_PAGE = np.array([1.45, 1.0])
"""The shape that a web should fill."""
_ROUNDS = 120
_SETTLED = 0.2


def lay_out(web: Web, placed: Mapping[int, Point]) -> dict[int, Point]:
    """The middle of each thing's box. Those that the GM has `placed` stay, and the others gather round them."""
    ids = list(web.nodes)
    if all(key in placed for key in ids):
        return {key: placed[key] for key in ids}
    fixed = np.array([key in placed for key in ids])
    points = np.array([placed.get(key, (0, 0)) for key in ids], dtype=np.float64)
    anchored, loose = list[Indexes](), list[Indexes]()
    for group, distances in _groups(web, ids):
        points[group] = _arranged(distances, points[group] / _STRETCH, fixed[group]) * _STRETCH
        (anchored if fixed[group].any() else loose).append(group)
    _pack(points, loose, anchored)
    _separate(points, fixed)
    return _by_id(ids, points)


def closed_up(web: Web, places: Mapping[int, Point]) -> dict[int, Point]:
    """The places of a web from which things are missing, drawn together so that nothing shows where those stood.

    Each group settles from where it was, and so keeps its left and right.
    """
    ids = list(web.nodes)
    points = np.array([places[key] for key in ids], dtype=np.float64)
    free, groups = np.zeros(len(ids), dtype=np.bool_), list(_groups(web, ids))
    for group, distances in groups:
        points[group] = _settled(distances, points[group] / _STRETCH, free[group]) * _STRETCH
    _pack(points, [group for group, _ in groups], [])
    _separate(points, free)
    return _by_id(ids, points)


def _by_id(ids: list[int], points: Floats) -> dict[int, Point]:
    return {key: (round(x), round(y)) for key, (x, y) in zip(ids, points.tolist(), strict=True)}


def _groups(web: Web, ids: list[int]) -> Iterator[tuple[Indexes, Floats]]:
    """Each connected group, with the shortest way between each two of its things."""
    index = {key: n for n, key in enumerate(ids)}
    lengths = np.zeros((len(ids), len(ids)))
    for tie in web.ties:
        a, b = index[tie.a_id], index[tie.b_id]
        lengths[a, b] = lengths[b, a] = max(lengths[a, b], _TIE + _LETTER * min(len(tie.label) + 2 * tie.secret, 28))
    left = np.ones(len(ids), dtype=np.bool_)
    while left.any():
        reached = newest = np.arange(len(ids)) == left.argmax()
        while (newest := lengths[newest].any(axis=0) & ~reached).any():
            reached = reached | newest
        left &= ~reached
        yield (group := np.flatnonzero(reached)), _distances(lengths[np.ix_(group, group)])


def _distances(lengths: Floats) -> Floats:
    """The shortest ways along ties of these lengths. A tie is longer where many meet, to make room around them."""
    degrees = np.count_nonzero(lengths, axis=1)
    crowded = _TIE * np.sqrt((degrees[:, None] + degrees[None, :]) / 6)
    distances: Floats = np.where(lengths > 0, np.maximum(lengths, crowded), np.inf)
    np.fill_diagonal(distances, 0)
    for via in np.flatnonzero(degrees > 1):
        np.minimum(distances, distances[:, via, None] + distances[None, via, :], out=distances)
    return distances


def _arranged(distances: Floats, given: Floats, fixed: NDArray[np.bool_]) -> Floats:
    """The points of one connected group."""
    count = len(distances)
    if count == 1 or fixed.all():
        return given
    # Things with the same ties would start on one spot, and never part.
    turns = np.arange(count) * 2.4
    scatter = np.column_stack([np.cos(turns), np.sin(turns)]) * _TIE / 4
    if not fixed.any():
        return _turned(_settled(distances, _first_guess(distances) + scatter, fixed))
    nearest = given[fixed][distances[:, fixed].argmin(axis=1)]
    return _settled(distances, np.where(fixed[:, None], given, nearest + scatter), fixed)


def _settled(distances: Floats, points: Floats, fixed: NDArray[np.bool_]) -> Floats:
    """Move the points of one connected group, but for the `fixed`, until their distances are nearest to these."""
    if (count := len(distances)) == 1:
        return points
    weights = np.divide(1, distances**2, out=np.zeros_like(distances), where=distances > 0)
    laplacian, free = np.diag(weights.sum(axis=1)) - weights, np.flatnonzero(~fixed)[0 if fixed.any() else 1 :]
    # With nothing fixed, the first thing is held, since the group as a whole could lie anywhere.
    held = np.delete(np.arange(count), free)
    inverse, pull = np.linalg.inv(laplacian[np.ix_(free, free)]), laplacian[np.ix_(free, held)] @ points[held]
    pushes = weights * distances
    for _ in range(_ROUNDS):
        squares = (points**2).sum(axis=1)
        apart = np.sqrt(np.maximum(squares[:, None] + squares[None, :] - 2 * points @ points.T, 1e-6))
        push = pushes / apart
        moved = inverse @ ((push.sum(axis=1)[:, None] * points - push @ points)[free] - pull)
        shift, points[free] = np.abs(moved - points[free]).max(), moved
        if shift < _SETTLED:
            break
    return points


def _turned(points: Floats) -> Floats:
    """The points at the angle at which they can be drawn largest on a page."""
    angles = np.radians(np.arange(0, 180, 15))
    turned = [points @ np.array([[np.cos(a), np.sin(a)], [-np.sin(a), np.cos(a)]]) for a in angles]
    best: Floats = min(turned, key=lambda each: ((np.ptp(each, axis=0) * _STRETCH + _CELL) / _PAGE).max().round())
    return best


def _first_guess(distances: Floats) -> Floats:
    """Classical scaling, which is near enough to keep the rounds from ending in a tangle."""
    squares = distances**2
    centred = squares - squares.mean(axis=0) - squares.mean(axis=1)[:, None] + squares.mean()
    values, vectors = np.linalg.eigh(-centred / 2)
    points: Floats = vectors[:, [-1, -2]] * np.sqrt(np.maximum(values[[-1, -2]], 0))
    return points * np.where(points[0] > 0, -1, 1)


def _pack(points: Floats, loose: list[Indexes], anchored: list[Indexes]) -> None:
    """Move the loose groups into rows, the largest first, below any that the GM has placed."""
    sizes = [np.ptp(points[group], axis=0) + _CELL + 20 for group in loose]
    widest = max([sqrt(2.4 * sum(size.prod() for size in sizes)), *(size[0] for size in sizes)])
    left = top = 0.0
    if anchored:
        taken = points[np.concatenate(anchored)]
        left, top = taken[:, 0].min(), taken[:, 1].max() + _CELL[1] + 20
    x = depth = 0.0
    for group, (width, height) in sorted(zip(loose, sizes, strict=True), key=lambda each: -each[1][1]):
        if x and x + width > widest:
            x, top, depth = 0, top + depth, 0
        points[group] += (left + x, top) - points[group].min(axis=0)
        x, depth = x + width, max(depth, height)


def _separate(points: Floats, fixed: NDArray[np.bool_]) -> None:
    """Move each box that crowds an earlier one to the nearest free spot."""
    reach = np.arange(-60, 61)
    offsets = np.stack(np.meshgrid(reach * _CELL[0] / 5, reach * _CELL[1] / 3), axis=-1).reshape(-1, 2)
    offsets = offsets[np.argsort(np.hypot(*(offsets / _STRETCH).T), kind="stable")]
    settled = fixed.copy()
    for n in np.flatnonzero(~fixed):
        others = points[settled]
        # Most boxes are free where they are.
        for start, end in pairwise((0, *range(1, len(offsets), 64), None)):
            spots = points[n] + offsets[start:end]
            across, down = (np.abs(spots[:, None, axis] - others[None, :, axis]) < _CELL[axis] for axis in (0, 1))
            if (free := ~(across & down).any(axis=1)).any():
                points[n] = spots[free.argmax()]
                break
        settled[n] = True
