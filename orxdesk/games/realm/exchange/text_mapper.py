"""A Text Mapper hex map, as a drawn map with its labelled places."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise

from orxdesk.actions.action import LONGEST_NOTES
from orxdesk.actions.registry import Registry
from orxdesk.campaign.notes.storage import NewNote
from orxdesk.exchange.files.source import Source
from orxdesk.exchange.imports.plan import Plan, usable_name
from orxdesk.exchange.imports.reader import Match, Reader, Request
from orxdesk.games.realm.exchange import hex_lines
from orxdesk.games.realm.exchange.draft import Draft, DraftDomain, DraftSide, Layer, Place, require_playable
from orxdesk.games.realm.exchange.draft_plan import plan_for
from orxdesk.games.realm.exchange.hex_lines import Hex, HexMap, Spot
from orxdesk.games.realm.exchange.hex_signs import SETTLEMENTS, HexStyle, ink_of, style_of
from orxdesk.games.realm.rules.map.drawing import DrawingKind, Point, Ring
from orxdesk.games.realm.rules.map.placement import SPACING
from orxdesk.games.realm.rules.sides import COLOURS
from orxdesk.lazy import lazy_imports
from orxdesk.progress import paced
from orxdesk.refusal import Refusal
from orxdesk.rules.markup.plain_secrets import as_secret
from orxdesk.text import counted, listed, tr
from orxdesk.values import replace

with lazy_imports():  # Shapely is slow to import.
    from orxdesk.games.realm.exchange.layout import natural_neighbours, softened

_RADIUS = 92
_CORNERS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1), (2, 0))
_SIGNS_ALONE = ((-40, -26), (0, -36), (40, -26), (-21, 0), (21, 0))
_SIGNS_BY_A_SITE = ((-48, -14), (48, -14))
_SIGNS_IN_PLACE_OF_A_NAME = ((-60, 6), (60, 6), (-38, 32), (0, 34), (38, 32))
_NAME_BELOW, _SITE_ABOVE, _NUMBER_ABOVE = 38, 14, 66
Centre = Callable[[Spot], Point]


def _recognises(source: Source, registry: Registry) -> Match:
    lines = [line.strip()[:200] for line in source.head.split("\n")[:400]]
    hexes = [found for line in lines if (found := hex_lines.HEX.match(line)) and found["rest"]]
    # A list of years has four digits too, but it has prose after them.
    typed = sum(
        bool(re.fullmatch(r'(?:[a-z][\w-]*\s*){1,6}|[^"“.,]*["“].*', found["rest"][:40])) for found in hexes[:50]
    )
    library = any(re.match(r"include\s+\S+\.txt|\S+\s+(?:path\s+)?attributes\s+[a-z-]+=", line) for line in lines)
    if library and (source.suffix != ".md" or hexes):
        return Match.CERTAIN
    prose = [line for line in lines if line and line[0] != "#" and not hex_lines.PATH.match(line)]
    if not hexes or len(hexes) * 2 < len(prose):
        return Match.NO
    return Match.CERTAIN if typed * 2 > min(50, len(hexes)) else Match.LAST_RESORT


def _read(request: Request) -> Plan:
    found = hex_lines.parse(request.source.text)
    if not found.hexes:
        raise Refusal(tr('It has no hexes. A hex is a line such as: 0101 forest "Old Wood"'))
    looks = {
        spot: style_of(found.hexes[spot].types, found.fills) for spot in paced(list(found.hexes), request.progress)
    }
    options = {"labels": tr("Names on the map"), "settlements": tr("Domains, if settled"), "domains": tr("All domains")}
    choice, centre = request.choice("places", tr("Labelled places"), options), _centres(found)
    title = usable_name(re.sub("[-_]", " ", request.source.stem), tr("The hex map"))
    title = title.title() if title.islower() else title
    side, seats, places = DraftSide(title, COLOURS[0]), dict[Spot, DraftDomain](), []
    for spot, own in ((spot, own) for spot, own in found.hexes.items() if own.labels):
        name, (x, y), site = usable_name(", ".join(dict.fromkeys(own.labels)), ""), centre(spot), looks[spot].site
        about = usable_name(" ".join([_number(spot), *own.types]), "")
        if own.is_secret:
            places.append(Place(name, (x, y + _NAME_BELOW), as_secret(about)))
        elif choice.value == "domains" or (choice.value == "settlements" and site in SETTLEMENTS):
            coastal = any(other in looks and looks[other].is_water for other in (spot, *_around(spot)))
            city = site in ("city", "town")
            seats[spot] = DraftDomain(name, city, side, (x, y - _SITE_ABOVE), coastal, about, [_outline((x, y))])
        else:
            places.append(Place(name, (x, y + _NAME_BELOW), about))
    for path in (path for path in found.paths if path.label):
        (a, b), (c, d) = centre(path.spots[(len(path.spots) - 1) // 2]), centre(path.spots[len(path.spots) // 2])
        places.append(Place(usable_name(path.label, ""), ((a + c) / 2, (b + d) / 2), path.type))
    require_playable(len(seats))
    unknown, seated = sorted({each[:30] for look in looks.values() for each in look.unknown}), list(seats.values())
    unused = counted(found.styles, "{n} line of styles or SVG is not used.", "{n} lines of styles or SVG are not used.")
    styles = [unused] * bool(found.styles)
    draft = Draft(
        title=title,
        sides=[side] * bool(seats),
        seats=seated,
        links=[(seated[a], seated[b]) for a, b in natural_neighbours([seat.at for seat in seated])],
        layers=[*_tiles(found, looks, centre, seats), *_paths(found, centre)],
        places=places,
        notes=_key(title, found),
        skipped=found.skipped,
        remarks=[tr("There is no sign here for {types}.", types=listed(unknown))] * bool(unknown) + styles,
    )
    plan = plan_for(draft, request)
    return replace(plan, choices=[*[choice] * any(own.labels for own in found.hexes.values()), *plan.choices])


def _key(title: str, found: HexMap) -> list[NewNote]:
    """A note with the credits, the places and the comments. The map never showed its comments, so they are secret."""
    lines = [_key_line(spot, own) for spot, own in sorted(found.hexes.items()) if own.labels or own.comments]
    parts = (" ".join(found.credits), "\n".join(lines), as_secret("\n".join(found.comments)))
    if len(text := "\n\n".join(filter(None, parts))) > LONGEST_NOTES:
        raise Refusal(tr("Its labels and comments come to over {most:,} characters.", most=LONGEST_NOTES))
    return [NewNote(usable_name(tr("Key to {map}", map=title), ""), text)] * bool(text)


def _key_line(spot: Spot, own: Hex) -> str:
    words = (f"- **{_number(spot)}**", ", ".join(own.labels), f"({' '.join(own.types)})" * bool(own.types))
    line = " ".join(filter(None, (*words, as_secret("; ".join(own.comments)))))
    return as_secret(line) if own.is_secret or not own.labels else line


def _centres(found: HexMap) -> Centre:
    """Odd columns stand half a hex higher, and each further level lies below the one before."""
    rows = [spot.y for spot in found.hexes]
    levels = {level: n for n, level in enumerate(sorted({spot.level for spot in found.hexes}))}
    depth = max(rows) - min(rows) + 2
    return lambda at: (at.x * 1.5 * _RADIUS, (at.y + levels.get(at.level, 0) * depth - at.x % 2 / 2) * SPACING)


def _around(spot: Spot) -> list[Spot]:
    lean = -1 if spot.x % 2 else 1
    steps = ((0, -1), (0, 1), (-1, 0), (1, 0), (-1, lean), (1, lean))
    return [Spot(spot.x + x, spot.y + y, spot.level) for x, y in steps]


def _number(spot: Spot) -> str:
    return f"{spot.x:02}{'' if 0 <= spot.x < 100 and 0 <= spot.y < 100 else '.'}{spot.y:02}"


def _outline(at: Point) -> Ring:
    return [(at[0] + x * _RADIUS / 2, at[1] + y * SPACING / 2) for x, y in _CORNERS]


def _tiles(
    found: HexMap, looks: Mapping[Spot, HexStyle], centre: Centre, seats: Mapping[Spot, DraftDomain]
) -> Iterator[Layer]:
    tiles, signs, sites = defaultdict(list), defaultdict[str, Ring](list), defaultdict(list)
    for spot, look in looks.items():
        x, y = centre(spot)
        tiles[look.tint].append(_outline((x, y)))
        if spot in seats:
            continue
        below = () if found.hexes[spot].labels else _SIGNS_IN_PLACE_OF_A_NAME
        signs[look.relief] += [
            (x + a, y + b)
            for a, b in (*(_SIGNS_BY_A_SITE if look.site else _SIGNS_ALONE), *below[2 if look.site else 0 :])
        ]
        sites[look.site].append((x, y - _SITE_ABOVE))
    yield from (Layer(DrawingKind.TILES, shape, tint) for tint, shape in tiles.items())
    yield from (Layer(DrawingKind.RELIEF, [points], words=sign) for sign, points in signs.items() if sign)
    yield from (Layer(DrawingKind.SITES, [points], words=site) for site, points in sites.items() if site)
    tops = [(x, y - _NUMBER_ABOVE) for x, y in map(centre, looks)]
    yield Layer(DrawingKind.NUMBERS, [tops], words=" ".join(map(_number, looks)))


def _paths(found: HexMap, centre: Centre) -> Iterator[Layer]:
    lines, most = defaultdict(list), 2 * hex_lines.MOST_HEXES
    if sum(abs(a.x - b.x) + abs(a.y - b.y) for path in found.paths for a, b in pairwise(path.spots)) > most:
        raise Refusal(tr("Its paths cross more than {most:,} hexes.", most=most))
    for path in found.paths:
        spots = path.spots[:1]
        for start, end in pairwise(path.spots):
            goal = centre(end := end._replace(level=start.level))
            spots += [start] * (spots[-1] != start)
            while spots[-1] != end:
                spots.append(min(_around(spots[-1]), key=lambda spot: math.dist(centre(spot), goal)))
        lines[ink_of(path.type)].append(softened([centre(spot) for spot in spots], rounds=3))
    yield from (Layer(ink, shape, words="wide" * (ink is DrawingKind.RIVERS)) for ink, shape in lines.items())


READER = Reader(key="textmapper", title=tr("Text Mapper map"), suffixes=(".txt",), recognises=_recognises, read=_read)
