import itertools
import math
import random

import pytest

from orxdesk.features.relations.rules.layout import closed_up, lay_out
from orxdesk.features.relations.rules.ties import Tie
from orxdesk.features.relations.rules.web import EVERYTHING, HEIGHT, MOST_NODES, WIDTH, Node, WebFilter, web_around


def web_of(pairs):
    nodes = {key: Node(key, "person", f"P{key}", "Person") for pair in pairs for key in pair}
    return web_around(EVERYTHING, nodes, [Tie(a, b, "knows") for a, b in pairs], WebFilter())


def random_pairs(seed):
    chance = random.Random(seed)
    return [chance.sample(range(1, 40), 2) for _ in range(chance.randrange(1, 60))]


@pytest.mark.parametrize("pairs", [[(1, 2)], [(1, n) for n in range(2, 40)], *map(random_pairs, range(4))])
def test_no_box_covers_another_and_placed_ones_stay(pairs):
    web = web_of(pairs)
    places = lay_out(web, {})
    assert places == lay_out(web, {})
    kept = dict(list(places.items())[::2])
    again = lay_out(web, kept)
    assert kept.items() <= again.items()
    for each in (places, again):
        for (ax, ay), (bx, by) in itertools.combinations(each.values(), 2):
            assert abs(ax - bx) > WIDTH or abs(ay - by) > HEIGHT


def test_a_chain_lies_in_order():
    places = lay_out(web_of([(n, n + 1) for n in range(1, 6)]), {})
    away = [math.dist(places[1], places[n]) for n in range(1, 7)]
    assert away == sorted(away)


def test_a_web_past_the_limit_says_how_many_are_left_out():
    web = web_of([(n, n + 1) for n in range(1, MOST_NODES + 5)])
    assert (len(web.nodes), len(web.ties), web.left_out) == (MOST_NODES, MOST_NODES - 1, 5)


def test_a_web_closes_up_where_things_are_missing_and_keeps_its_way_round():
    ring = {n: (round(400 * math.cos(n * math.pi / 4)), round(250 * math.sin(n * math.pi / 4))) for n in range(1, 9)}
    places = closed_up(web_of([(9, n) for n in (1, 2, 3, 4, 5)]), ring | {9: (0, 0)})
    x, y = places.pop(9)
    angles = [math.atan2(down - y, (across - x) / 1.6) for across, down in places.values()]
    between = [math.degrees(b - a) % 360 for a, b in itertools.pairwise([*angles, angles[0]])]
    assert between == pytest.approx([72] * 5, abs=6)
