"""A new realm from a size, a number of sides and a seed."""

import heapq
import math
import random
from collections.abc import Iterator, Sequence
from itertools import count, cycle
from typing import TypeVar

from msgspec.structs import replace

from orxdesk.games.realm.rules import conditions, payments, perks, sides
from orxdesk.games.realm.rules.map import placement
from orxdesk.games.realm.rules.map.placement import SPACING
from orxdesk.games.realm.rules.model import Domain, Spot
from orxdesk.games.realm.rules.realm import Realm, pair
from orxdesk.games.realm.rules.ruleset.rule_set import rule_set
from orxdesk.games.realm.rules.ruleset.structs import LinkDef, TypeDef
from orxdesk.games.realm.rules.terms import Cause, Temperament
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.source import RandomDice
from orxdesk.rules.referee import Referee
from orxdesk.text import name_key, one_line, tr

Cell = tuple[int, int]
"""On a lattice of hexagons, which a little jitter then hides."""
Shared = TypeVar("Shared", TypeDef, LinkDef)
_AROUND = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_ROADS_KEPT = 0.66
_CITIES = 0.3
_HEADS = (
    "Ald Amber Ash Bar Bel Birk Black Bram Brin Cal Carn Cold Crow Dar Dun East Elm Far Fen Fox Gar Glen Grey Hal Har "
    "Haw High Hol Ire Kel Kings Lang Lark Lin Mar Mel Mor Nor Oak Or Pen Rave Red Rook Rush Sal Sand Sel Stan Stour "
    "Swan Tam Thorn Ul Wend West Whit Win Wolf Yar"
)
_PREFIXES = ("Upper", "Nether", "Great", "Little", "Old", "New", "Far", "Chipping")
_SIDE_NAMES = ("Crown of {seat}", "League of {seat}", "House {seat}", "Duchy of {seat}", "March of {seat}")
_TEMPERAMENTS = (Temperament.WARLORD, Temperament.BUILDER, Temperament.TRADER)


def generate(realm: Realm, size: int, side_count: int, seed: int) -> list[Domain]:
    """Add a connected realm, and return its domains. Beside an existing one, it is an island with one link to it."""
    if side_count > size:
        raise Refusal(tr("Each side needs a domain, so there can be {n} sides at most.", n=size))
    # The rules' own choices have their own chance, so that a seed gives the same land under any rules.
    chance, by_rules, rules = random.Random(seed), random.Random(seed + 1), realm.rules
    cells = _island(chance, size)
    roads = _roads(chance, cells)
    capitals = _capitals(chance, cells, side_count)
    owner, old = _share_out(roads, capitals), list(realm.domains.values())
    spots = _spots(chance, cells, old)
    taken = {name_key(each.name) for group in (realm.domains, realm.sides) for each in group.values()}
    cities = _cities(chance, cells, capitals)
    alike = {city: [each for each in rules.types.in_play if each.city == city] for city in (False, True)}
    types = {cell: _by_share(by_rules, alike[cell in cities] or rules.types.in_play) for cell in cells}
    titles = next((each.sides for each in reversed(rules.about.in_play) if each.sides), _SIDE_NAMES)
    names = {cell: _name(chance, _endings(types[cell]), taken) for cell in cells}
    founded = {
        capital: sides.found(realm, tr(title, seat=names[capital]), steward)
        for capital, title, steward in zip(capitals, cycle(titles), cycle(_TEMPERAMENTS))
    }
    realm.sides |= {side.id: replace(side, peaceable=realm.living) for side in founded.values()}
    ids, referee = {cell: realm.new_id() for cell in cells}, Referee(RandomDice(chance.getrandbits(32)))
    for cell, key in ids.items():
        city, capital = types[cell].city, cell in founded
        domain = Domain(
            *(key, names[cell], types[cell].key, founded[owner[cell]].id, *spots[cell]),
            coastal=any(other not in ids for other in _around(cell)),
            coast_follows_map=True,
            free_city=city and not capital and chance.random() < 0.2,
            goods=chance.randint(0, 1) + city,
            food=chance.randint(0, 2),
            arms=int(chance.random() < 0.25),
            prestige=3 if capital else chance.randint(0, 1) * city,
            fortification=8 if capital else chance.randint(0, 2) + 2 * city,
        )
        placement.add(realm, domain)
        perks.roll_perks(realm, referee, domain)
        with conditions.skipping_faults(referee, domain, types[cell]):
            start = payments.roll(realm, referee, domain, types[cell], [types[cell].start], [])
            payments.receive(realm, domain, start, Cause.OPENING)
    new = [realm.domains[key] for key in ids.values()]
    links = {pair(ids[cell], ids[other]) for cell in cells for other in roads[cell]}
    if old:
        links.add(pair(*(domain.id for domain in placement.crossing(old, new))))
    # The first of a cell's roads is the one that joins it to the rest, which no season or rule should cut.
    joining = {pair(ids[cell], ids[roads[cell][0]]) for cell in cells if roads[cell]}
    kinds = {
        link: _by_share(by_rules, rules.links.in_play[:1] if link in joining else rules.links.in_play)
        for link in sorted(links)
    }
    realm.set_links(realm.links | links, {link: kind.key for link, kind in kinds.items()})
    return new


def _by_share(chance: random.Random, kinds: Sequence[Shared]) -> Shared:
    shares = [each.share for each in kinds]
    return chance.choices(kinds, shares)[0] if any(shares) else kinds[0]


def _endings(kind: TypeDef) -> Sequence[str]:
    own = [ending for each in kind.endings if (ending := one_line(each))]
    return own or rule_set().usual_type(city=kind.city).endings


def _around(cell: Cell) -> list[Cell]:
    return [(cell[0] + q, cell[1] + r) for q, r in _AROUND]


def _centre(cell: Cell) -> tuple[float, float]:
    return cell[0] + cell[1] / 2, cell[1] * math.sqrt(3) / 2


def _island(chance: random.Random, size: int) -> list[Cell]:
    """It grows outwards, faster in some directions than in others, which makes capes and bays."""
    waves = [(n, chance.uniform(0, math.tau), chance.uniform(0.3, 0.6) / n) for n in (3, 4, 5, 7, 11)]

    def height(cell: Cell) -> float:
        x, y = _centre(cell)
        swell = sum(strength * math.sin(n * math.atan2(y, x) + phase) for n, phase, strength in waves)
        return math.hypot(x / 1.3, y) * (1 + swell) + chance.uniform(0, 0.3)

    shore, seen, land = [(0.0, (0, 0))], {(0, 0)}, list[Cell]()
    while len(land) < size:
        land.append(heapq.heappop(shore)[1])
        for cell in _around(land[-1]):
            if cell not in seen:
                seen.add(cell)
                heapq.heappush(shore, (height(cell), cell))
    return land


def _roads(chance: random.Random, cells: list[Cell]) -> dict[Cell, list[Cell]]:
    """Each cell is linked to one that was land before it, so all are connected; most other borders get a road too."""
    roads: dict[Cell, list[Cell]] = {}
    for cell in cells:
        older = [other for other in _around(cell) if other in roads]
        chance.shuffle(older)
        roads[cell] = older[:1] + [other for other in older[1:] if chance.random() < _ROADS_KEPT]
        for other in roads[cell]:
            roads[other].append(cell)
    return roads


def _capitals(chance: random.Random, cells: list[Cell], wanted: int) -> list[Cell]:
    capitals = [chance.choice(cells[len(cells) // 2 :])]
    while len(capitals) < wanted:
        capitals.append(max(cells, key=lambda cell: min(math.dist(_centre(cell), _centre(c)) for c in capitals)))
    return capitals


def _share_out(roads: dict[Cell, list[Cell]], capitals: list[Cell]) -> dict[Cell, Cell]:
    """The sides take turns to add the nearest free cell that they have a road to."""
    owner = {capital: capital for capital in capitals}
    edges = {capital: [(0.0, cell) for cell in sorted(roads[capital])] for capital in capitals}
    while len(owner) < len(roads):
        for capital, edge in edges.items():
            while edge and edge[0][1] in owner:
                heapq.heappop(edge)
            if edge:
                owner[cell := heapq.heappop(edge)[1]] = capital
                for other in roads[cell]:
                    heapq.heappush(edge, (math.dist(_centre(other), _centre(capital)), other))
    return owner


def _cities(chance: random.Random, cells: list[Cell], capitals: list[Cell]) -> set[Cell]:
    cities = set(capitals[: len(cells) // 2])
    for cell in chance.sample(cells, len(cells)):
        if len(cities) < _CITIES * len(cells) - 0.5 and sum(other in cities for other in _around(cell)) < 2:
            cities.add(cell)
    return cities


def _spots(chance: random.Random, cells: list[Cell], old: list[Domain]) -> dict[Cell, Spot]:
    west = min(_centre(cell)[0] for cell in cells) * SPACING
    shift = max(domain.x for domain in old) + 3 * SPACING - west if old else 0
    spots = {}
    for cell in cells:
        x, y = _centre(cell)
        spots[cell] = (
            round((x + chance.uniform(-0.13, 0.13)) * SPACING + shift),
            round((y + chance.uniform(-0.2, 0.2)) * SPACING),
        )
    return spots


def _name(chance: random.Random, endings: Sequence[str], taken: set[str]) -> str:
    name = next(name for name in _candidates(chance, endings) if name_key(name) not in taken)
    taken.add(name_key(name))
    return name


def _candidates(chance: random.Random, endings: Sequence[str]) -> Iterator[str]:
    for tries in count():
        head, tail = chance.choice(_HEADS.split()), chance.choice(endings)
        name = f"{head} {tail}" if tail[0].isupper() else head + (tail[1:] if head[-1] == tail[0] else tail)
        if head.lower() != tail.lower():
            yield name if tries < 8 else f"{chance.choice(_PREFIXES)} {name}" if tries < 40 else f"{name} {tries}"
