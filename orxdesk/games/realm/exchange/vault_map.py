"""The map in a vault: a drawing in SVG, and a page that shows it and links to what is on it."""

import base64
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from html import escape
from itertools import chain
from urllib.parse import quote

from sqlalchemy import Connection

from orxdesk.campaign import entities
from orxdesk.exchange.export.destination import File
from orxdesk.exchange.export.markdown import OWN_MAP, bullets, paragraphs, plain
from orxdesk.exchange.export.vault_index import VaultIndex
from orxdesk.games.realm import storage
from orxdesk.games.realm.rules.map.drawing import Drawing, DrawingKind, Shape
from orxdesk.games.realm.rules.model import Mark
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.storage.geography_cache import geography_of
from orxdesk.pictures import picture_type
from orxdesk.rules.markup.pictures import Picture
from orxdesk.text import one_line, tr

_SEA, _LAND, _INK, _WATER = "#dbe6ea", "#f4ecd8", "#33291d", "#5b8fb0"
_MARGIN = 90
_LETTERS_ACROSS, _LARGEST_LETTERS = 34, 30
"""Names stay legible on a phone until, at this size in map units, those of neighbours would collide."""
_LINES = {
    DrawingKind.RIVERS: (_WATER, "none"),
    DrawingKind.ROADS: (_INK, "6 4"),
    DrawingKind.BORDERS: ("#a33", "2 4"),
    DrawingKind.CLIFFS: (_INK, "none"),
}
_NOT_IN_XML = re.compile("[\0-\x1f\ufffe\uffff]")


def map_files(index: VaultIndex) -> Iterator[File]:
    realm = storage.load(index.db)
    if not (realm.domains or realm.drawings):
        return
    yield (path := index.picture_path(tr("Map"), "svg")), map_svg(index.db, realm)
    held = defaultdict(list)
    for domain in realm.domains.values():
        held[domain.side_id].append(index.link(domain.id))
    pins = bullets(f"**{n}.** {plain(mark.text)}" for n, mark in enumerate(_pins(realm), 1))
    page = paragraphs(
        str(Picture(quote(path), tr("The map in {date}", date=realm.date))),
        bullets(f"{index.link(side)}: {', '.join(domains)}" for side, domains in held.items()),
        pins and f"## {tr('Pins')}",
        pins,
    )
    yield f"{index.stems.take(tr('Map'))}.md", f"{page}\n".encode()


def map_svg(db: Connection, realm: Realm, own: Collection[int] = ()) -> bytes:
    """The whole map or, with some domains as one's `own`, a phone's view of those, their neighbours and units."""
    # A second copy of the GM's picture would double the size of a file that a phone must hold.
    underlay = entities.picture_data(db, realm.underlay.picture) if realm.underlay and not own else None
    return "\n".join(_svg(realm, underlay, own)).encode()


def _pins(realm: Realm) -> list[Mark]:
    return [mark for mark in realm.marks.values() if mark.kind == "pin"]


def _svg(realm: Realm, underlay: bytes | None, own: Collection[int]) -> Iterator[str]:
    domains, marks = realm.domains.values(), realm.marks.values()
    places = {domain.id: (domain.x, domain.y) for domain in domains}
    land = geography_of(realm)
    tiles = [each for each in realm.drawings if each.ink is DrawingKind.TILES]
    spots = [
        *places.values(),
        *((mark.x, mark.y) for mark in marks),
        *chain(*land.land, *(r for t in tiles for r in t.shape)),
    ]
    if own:
        spots = [places[key] for home in own for key in (home, *realm.roads(home))]
    xs, ys = zip(*spots or [(0, 0)], strict=True)
    left, top = round(min(xs)) - _MARGIN, round(min(ys)) - _MARGIN
    width, height = round(max(xs)) + _MARGIN - left, round(max(ys)) + _MARGIN - top
    size = f'viewBox="{left} {top} {width} {height}" width="{width}" height="{height}"'
    yield f'{OWN_MAP} xmlns="http://www.w3.org/2000/svg" {size}>'
    yield f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{_SEA}"/>'
    yield f'<g fill-rule="evenodd" stroke="{_INK}" stroke-linejoin="round">'
    if underlay and (under := realm.underlay):
        # It keeps its proportions, centred in a box that is taller than it can be.
        wide, tall = under.width, 100 * under.width
        box = f'x="{under.x - wide / 2}" y="{under.y - tall / 2}" width="{wide}" height="{tall}"'
        data = f"data:image/{picture_type(underlay)};base64,{base64.b64encode(underlay).decode()}"
        yield f'<image {box} href="{data}"/>'
    else:
        yield _path(land.land, f'fill="{_LAND}" stroke-width="2"')
    for each in tiles:
        yield _path(each.shape, f'fill="{escape(each.tint or _LAND)}" fill-opacity="0.6" stroke-opacity="0.2"')
    for domain in domains:
        colour = escape(realm.sides[domain.side_id].colour)
        strength = 0.4 if not own else 0.65 if domain.id in own else 0.25
        yield _path(land.regions[domain.id], f'fill="{colour}" fill-opacity="{strength}" stroke-opacity="0.5"')
    yield from (_lines(each) for each in realm.drawings if each.ink in _LINES)
    links: Shape = [[places[a], places[b]] for a, b in sorted(realm.links)]
    yield _path(links, 'fill="none" stroke-opacity="0.45" stroke-dasharray="3 5"', closed=False)
    yield f'</g><g fill="{_INK}" font-family="Georgia, serif" text-anchor="middle">'
    # A wide map with few names has room to write them larger.
    scale = max(1, round(min(width / 1600, width / 250 / max(1, len(places)) ** 0.5)))
    if own:
        yield from _names_and_units(realm, own, min(_LARGEST_LETTERS, max(16, round(width / _LETTERS_ACROSS))))
    for domain in () if own else domains:
        yield f'<circle cx="{domain.x}" cy="{domain.y}" r="{scale * (7 if realm.is_city(domain) else 4)}"/>'
        above = scale > 1 and realm.is_city(domain)  # Clear of the name of the county that it stands in.
        yield _text(domain.x, domain.y + scale * (-12 if above else 24), domain.name, scale * 16)
    for mark in (mark for mark in marks if mark.kind != "pin"):
        yield _text(mark.x, mark.y + 5, mark.text, 20 if mark.kind == "label" else 12, 'font-style="italic"')
    for n, mark in enumerate(_pins(realm), 1):
        yield f'<circle cx="{mark.x}" cy="{mark.y}" r="10" fill="#a33"/>'
        yield _text(mark.x, mark.y + 4, str(n), 12, 'fill="#fff"')
    yield "</g></svg>\n"


def _names_and_units(realm: Realm, own: Collection[int], size: int) -> Iterator[str]:
    """Each domain's name, in bold if it is one's own, and above it a pennant for each unit there."""
    pennant = f"v{-1.6 * size:.1f}l{size},{0.45 * size:.1f}l{-size},{0.45 * size:.1f}"
    for domain in realm.domains.values():
        x, y, radius = domain.x, domain.y, size * (0.35 if realm.is_city(domain) else 0.2)
        yield f'<circle cx="{x}" cy="{y}" r="{radius:.1f}"/>'
        yield _text(x, y + round(1.3 * size), domain.name, size, 'font-weight="bold"' * (domain.id in own))
        for n, unit in enumerate(realm.units_at(domain.id)):
            style = f'fill="{escape(realm.sides[unit.side_id].colour)}" stroke="{_INK}" stroke-width="{size / 10}"'
            yield f'<path d="M{x + n * size},{y}{pennant}" {style}/>'


def _lines(drawing: Drawing) -> str:
    colour, dashes = _LINES[drawing.ink]
    return _path(
        drawing.shape, f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"', closed=False
    )


def _path(shape: Shape, style: str, *, closed: bool = True) -> str:
    rings = ("M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in ring) + "Z" * closed for ring in shape if ring)
    return f'<path d="{steps}" {style}/>' if (steps := "".join(rings)) else ""


def _text(x: int, y: int, words: str, size: int, style: str = "") -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" {style}>{escape(_NOT_IN_XML.sub("", one_line(words)))}</text>'
