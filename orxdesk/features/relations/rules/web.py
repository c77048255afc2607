"""Which things and ties a web shows."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from orxdesk.features.relations.rules.ties import Tie
from orxdesk.rules.markup.search_terms import phrase, terms

EVERYTHING = 0
"""In place of a centre's id: the web of all things that have ties."""
MOST_STEPS = 9
MOST_NODES = 400
WIDTH, HEIGHT = 128, 46
"""Of a thing's box, in the web's own units."""

Point = tuple[int, int]


class Node(Struct, frozen=True):
    """A thing in a web."""

    id: int
    kind: str
    name: str
    what: str
    """The title of its kind."""
    secret: bool = False
    tags: tuple[str, ...] = ()


class WebFilter(Struct, frozen=True, kw_only=True):
    steps: int = 2
    """How many ties away from the centre a thing may be."""
    relations: bool = True
    family: bool = True
    allegiance: bool = True
    secrets: bool = True
    words: str = ""
    """If given, a tie must have each of them in its label, or in the name, kind or tags of an end."""


class Web(Struct, frozen=True):
    centre_id: int
    nodes: Mapping[int, Node]
    """The centre comes first, and then those nearest to it."""
    ties: Sequence[Tie]
    left_out: int = 0
    """How many things did not fit under `MOST_NODES`."""


def web_around(centre_id: int, nodes: Mapping[int, Node], ties: Iterable[Tie], wanted: WebFilter) -> Web:
    """The part of all `ties` that passes the filter and, unless the centre is `EVERYTHING`, is within its reach."""
    passing = _passing(centre_id, nodes, ties, wanted)
    neighbours = defaultdict[int, list[int]](list)
    for tie in passing:
        neighbours[tie.a_id].append(tie.b_id)
        neighbours[tie.b_id].append(tie.a_id)
    if centre_id == EVERYTHING:
        # Of too many, whole groups are kept, beginning with the first tie's.
        reached: dict[int, int] = {}
        for start in neighbours:
            reached |= {} if start in reached else _within(len(nodes), start, neighbours)
    else:
        reached = _within(wanted.steps, centre_id, neighbours) if centre_id in nodes else {}
    shown = {key: nodes[key] for key in list(reached)[:MOST_NODES]}
    drawn = [tie for tie in passing if tie.a_id in shown and tie.b_id in shown]
    return Web(centre_id, shown, drawn, len(reached) - len(shown))


def _passing(centre_id: int, nodes: Mapping[int, Node], ties: Iterable[Tie], wanted: WebFilter) -> list[Tie]:
    sought = terms(wanted.words)

    def passes(tie: Tie) -> bool:
        if not getattr(wanted, tie.sort) or tie.a_id not in nodes or tie.b_id not in nodes:
            return False
        ends = [nodes[key] for key in (tie.a_id, tie.b_id) if key != centre_id]
        if not wanted.secrets and (tie.secret or any(end.secret for end in ends)):
            return False
        if not sought:
            return True
        about = (word for end in ends for word in (end.name, end.what, *(f"#{tag}" for tag in end.tags)))
        text = phrase(" ".join([tie.label, *about]))
        return all(term in text for term in sought)

    return [tie for tie in ties if tie.a_id != tie.b_id and passes(tie)]


def _within(steps: int, start: int, neighbours: Mapping[int, Sequence[int]]) -> dict[int, int]:
    """How many steps away each thing within reach is, nearest first."""
    away, queue = {start: 0}, [start]
    for key in queue:
        for other in neighbours.get(key, ()) if away[key] < steps else ():
            if other not in away:
                away[other] = away[key] + 1
                queue.append(other)
    return away
