"""A map's pixels, whole or in parts. On the players' connection, all that is under fog is painted out first.

Importing this loads Pillow and shapely.
"""

import math
import threading
from functools import cache, partial
from weakref import WeakValueDictionary

import shapely
from PIL import Image, ImageDraw
from sqlalchemy import Connection

from orxdesk.campaign import file
from orxdesk.features.maps.levels import Box, Levels
from orxdesk.features.maps.rules import fog
from orxdesk.features.maps.rules.model import KeyedMap
from orxdesk.refusal import Refusal
from orxdesk.rules.polygons import polygons
from orxdesk.text import tr

_MOST_PIXELS_KEPT = 80_000_000
"""Of decoded pictures. The one last decoded is kept whatever its size."""
_kept: dict[str, Levels] = {}
_decoded = WeakValueDictionary[str, Levels]()
"""By hash, those that are kept or that a view still holds, so the GM's view and the players' share one."""
_decoding = threading.Lock()


def map_image(
    db: Connection, keyed_map: KeyedMap, side: int, box: Box | None = None, fill: str = "white"
) -> Image.Image:
    """The map, or a box of it, in RGB and at most `side` pixels a side. Players get `fill` for fogged pixels."""
    return MapPicture(db, keyed_map, fill).image(side, box)


class MapPicture:
    """What one connection may see of a map's picture. Once made it needs no connection, and any thread may use it."""

    def __init__(self, db: Connection, keyed_map: KeyedMap, fill: str = "white") -> None:
        self._map, self._fill, self.size = keyed_map, fill, (keyed_map.width, keyed_map.height)
        # The players' view withholds the hash, so this is their only way to the picture.
        is_whole = any(
            digest for (digest,) in file.query(db, "SELECT picture FROM keyed_map WHERE id = ?", keyed_map.id)
        )
        [(self.key,)] = file.query(db, "SELECT picture FROM main.keyed_map WHERE id = ?", keyed_map.id)
        self._shown = None if is_whole else cache(partial(_shown_area, keyed_map))
        self._levels = _decoded.get(self.key)
        found = [] if self._levels else file.query(db, "SELECT data FROM main.picture WHERE hash = ?", self.key)
        self._data: bytes = found[0][0] if found else b""

    @property
    def is_decoded(self) -> bool:
        return self._levels is not None

    def decode(self) -> int:
        """Decode the picture once, which takes seconds for a large one. Returns how many levels it has."""
        return len(self._decoded_levels())

    def level_for(self, scale: float) -> int:
        """The smallest level that has at least `scale` pixels for each of the picture's."""
        return max(0, min(self.decode() - 1, math.floor(-math.log2(scale))))

    def part(self, level: int, box: Box) -> Image.Image:
        """A box of one level, in that level's pixels, cut off at its right and bottom edges."""
        source = self._decoded_levels()[level]
        box = (box[0], box[1], min(box[2], source.size[0]), min(box[3], source.size[1]))
        if self._shown is None:
            return source.crop(box)
        shown = Image.new("RGB", (box[2] - box[0], box[3] - box[1]), self._fill)
        shown.paste(source.crop(box), mask=_mask(self._shown(level), box))
        return shown

    def image(self, side: int, box: Box | None = None) -> Image.Image:
        """The picture, or a box that lies within it, at most `side` pixels a side."""
        left, top, right, bottom = box or (0, 0, *self.size)
        scale = min(1, side / max(right - left, bottom - top))
        step = 2 ** (level := self.level_for(scale))
        part = self.part(level, (left // step, top // step, -(-right // step), -(-bottom // step)))
        size = max(1, round((right - left) * scale)), max(1, round((bottom - top) * scale))
        return part if part.size == size else part.resize(size, Image.Resampling.LANCZOS)

    def _decoded_levels(self) -> Levels:
        if self._levels is None:
            with _decoding:
                self._levels = _decoded.get(self.key) or _keep(self.key, self._read())
            self._data = b""
        return self._levels

    def _read(self) -> Levels:
        if not self._data:
            raise Refusal(tr("The picture of {map} is missing from the campaign.", map=self._map.name))
        return Levels(self._data)


def _keep(digest: str, levels: Levels) -> Levels:
    _decoded[digest] = _kept[digest] = levels
    while len(_kept) > 1 and sum(each.pixels for each in _kept.values()) > _MOST_PIXELS_KEPT:
        del _kept[next(iter(_kept))]
    return levels


def _shown_area(keyed_map: KeyedMap, level: int) -> shapely.Geometry:
    """In a level's pixels, the area whose pixels hold nothing from under the fog."""
    step = 2**level
    fogged = shapely.transform(fog.fogged_area(keyed_map), lambda points: points / step)
    # A reduced pixel is a mean of several, so one that the fog so much as touches must go.
    grown = shapely.buffer(fogged, 2 if level else 0.5, join_style="mitre", mitre_limit=2)
    return shapely.difference(shapely.box(-1, -1, keyed_map.width / step + 2, keyed_map.height / step + 2), grown)


def _mask(shown: shapely.Geometry, box: Box) -> Image.Image:
    left, top, right, bottom = box
    mask = Image.new("1", (right - left, bottom - top))
    pen = ImageDraw.Draw(mask)
    near = shapely.intersection(shown, shapely.box(left - 2.5, top - 2.5, right + 2.5, bottom + 2.5))
    # An island is drawn after the polygon in whose hole it lies.
    for polygon in sorted(polygons(near), key=lambda each: -each.envelope.area):
        for ring, ink in ((polygon.exterior, 1), *((hole, 0) for hole in polygon.interiors)):
            corners = (shapely.get_coordinates(ring) - (left + 0.5, top + 0.5)).round().ravel().tolist()
            pen.polygon(corners, fill=ink)
    return mask
