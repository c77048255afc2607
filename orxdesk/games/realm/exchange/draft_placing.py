"""Adds an imported map to the realm: beside the old map, or in the place of an earlier import of it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain, count, cycle

from orxdesk.actions.action import MOST
from orxdesk.campaign import entities, settings
from orxdesk.campaign.notes.storage import NewNote, create_notes
from orxdesk.campaign.sentence import say
from orxdesk.exchange.imports.plan import ImportRun
from orxdesk.games.realm import storage
from orxdesk.games.realm.exchange.draft import Draft, DraftDomain, DraftSide, Layer, Piece, Place
from orxdesk.games.realm.rules.map import placement
from orxdesk.games.realm.rules.map.drawing import Drawing, DrawingKind, Point, encode_shape
from orxdesk.games.realm.rules.map.placement import SPACING
from orxdesk.games.realm.rules.model import Domain, Mark, Side
from orxdesk.games.realm.rules.realm import Realm, pair
from orxdesk.games.realm.rules.terms import Temperament
from orxdesk.progress import paced, part_of
from orxdesk.refusal import Refusal
from orxdesk.text import counted, name_key, tr

_STEWARDS: dict[str, list[Temperament | None]] = {
    "gm": [None],
    "builders": [Temperament.BUILDER],
    "stewards": [*Temperament],
}


def _old_offset(draft: Draft, old: Realm, known: Mapping[Piece, int]) -> tuple[int, int]:
    """How far the first import moved this map, going by where most of its pieces stand, or else by its drawing."""
    pairs = [(seat.at, old.domains[known[seat]]) for seat in draft.seats if seat in known]
    spots = [(at, (domain.x, domain.y)) for at, domain in pairs]
    spots += [(p.at, (old.marks[known[p]].x, old.marks[known[p]].y)) for p in draft.places if p in known]
    if moves := Counter((x - round(at[0]), y - round(at[1])) for at, (x, y) in spots):
        return moves.most_common(1)[0][0]
    drawn = (each for each in old.drawings if name_key(each.title) == name_key(draft.title))
    there, here = _ground_points(drawn), _ground_points(draft.layers)
    if not (there and here):
        return _offset(draft, old)
    dx, dy = (round(min(at[axis] for at in there) - min(at[axis] for at in here)) for axis in (0, 1))
    return dx, dy


def extent_points(realm: Realm) -> list[Point]:
    """Enough points to tell how far the map reaches."""
    points: list[Point] = [spot for each in realm.domains.values() for spot in ((each.x, each.y), *each.claims)]
    points += [(mark.x, mark.y) for mark in realm.marks.values()]
    points += _ground_points(realm.drawings)
    if realm.underlay:
        points.append((realm.underlay.x + realm.underlay.width / 2, realm.underlay.y))
    return points


def _ground_points(layers: Iterable[Layer | Drawing]) -> list[Point]:
    """The corners of the land and the tiles among these layers."""
    return [at for each in layers if each.ink in (DrawingKind.LAND, DrawingKind.TILES) for at in chain(*each.shape)]


def _offset(draft: Draft, old: Realm) -> tuple[int, int]:
    new = [*(seat.at for seat in draft.seats), *(at for layer in draft.layers for at in chain(*layer.shape))]
    (xs, ys), there = zip(*new or [(0, 0)], strict=True), extent_points(old)
    x, y = -(min(xs) + max(xs)) / 2, -(min(ys) + max(ys)) / 2
    if there:
        x = max(at[0] for at in there) + 3 * SPACING - min(xs)
        y += (min(at[1] for at in there) + max(at[1] for at in there)) / 2
    if max(abs(edge) for edge in (min(xs) + x, max(xs) + x, min(ys) + y, max(ys) + y)) > MOST:
        raise Refusal(tr("The map would reach past the edge of the world."))
    return round(x), round(y)


def add_to_realm(draft: Draft, players: str, join: bool, run: ImportRun) -> None:
    """Write the pieces that the GM has kept. `players` is a key of `_STEWARDS`, and `join` links to the old map."""
    db = run.context.db
    before = storage.load(db)
    known: dict[Piece, int] = {piece: key for piece, key in run.present if isinstance(piece, Piece)}
    realm, (dx, dy) = before.copy(), _old_offset(draft, before, known) if known else _offset(draft, before)
    stewards = cycle(_STEWARDS[players])
    ids = {piece: key for piece, key in known.items() if isinstance(piece, DraftSide | DraftDomain)}
    mark_ids = count(max(realm.marks, default=0) + 1)
    for side in (side for side in draft.sides if side not in known):
        ids[side] = key = realm.new_id()
        realm.sides[key] = Side(key, side.name, side.colour, steward=next(stewards))
    for piece in paced(run.values, part_of(run.progress, 0, 0.2)):
        if isinstance(piece, DraftDomain):
            ids[piece], x, y = realm.new_id(), round(piece.at[0]) + dx, round(piece.at[1]) + dy
            kind = realm.rules.usual_type(city=piece.city).key
            placement.add(realm, Domain(ids[piece], piece.name, kind, ids[piece.side], x, y, coastal=piece.coastal))
        elif isinstance(piece, Place):
            key = next(mark_ids)
            realm.marks[key] = Mark(key, "place", round(piece.at[0]) + dx, round(piece.at[1]) + dy, piece.name)
    written_now = {piece: key for piece, key in ids.items() if run.updating or piece not in known}
    links = ((a, b) for a, b in draft.links if a in ids and b in ids and (a in written_now or b in written_now))
    realm.set_links(realm.links | {pair(ids[a], ids[b]) for a, b in links})
    new = [domain for domain in realm.domains.values() if domain.id not in before.domains]
    if join and new and before.domains:
        placement.link(realm, *placement.crossing(before.domains.values(), new))
    _draw(realm, draft, written_now, (dx, dy), again=draft in known, whole=draft not in known or run.updating)
    run.progress(0.4)
    storage.store(db, before, realm)
    for piece in paced([piece for piece in ids if piece.summary and piece not in known], part_of(run.progress, 0.7, 1)):
        entities.update(db, ids[piece], summary=piece.summary)
    create_notes(db, [piece for piece in run.values if isinstance(piece, NewNote)])
    settings.choose_game(db, "realm", True)  # A map may have no domain to show for it.
    run.context.topic = "realm"
    size = counted(len(new), "{n} domain", "{n} domains")
    told = "The map of {title} is brought in, with {size}." if new else "The map of {title} is brought in."
    run.context.tell(say(told, title=draft.title, size=size))


def _draw(
    realm: Realm, draft: Draft, ids: Mapping[DraftSide | DraftDomain, int], by: Point, *, again: bool, whole: bool
) -> None:
    """Draw the regions of the seats in `ids` and, if `whole`, the layers. `again` replaces them in the old drawing."""
    if again and whole:
        redrawn = {None, *ids.values()}
        kept = (d for d in realm.drawings if name_key(d.title) != name_key(draft.title) or d.domain_id not in redrawn)
        last, realm.drawings = max(each.id for each in realm.drawings), tuple(kept)
    else:
        last = max((each.id for each in realm.drawings), default=0)
    taken = {name_key(each.title) for each in realm.drawings if not again}
    titles = chain([draft.title], (f"{draft.title} {n}" for n in count(2)))
    title = next(title for title in titles if name_key(title) not in taken)
    layers: list[tuple[Layer, int | None]] = [(layer, None) for layer in draft.layers if layer.shape and whole]
    layers += [
        (Layer(DrawingKind.REGION, seat.region), ids[seat]) for seat in draft.seats if seat.region and seat in ids
    ]
    realm.drawings += tuple(
        Drawing(key, title, layer.ink, encode_shape(layer.shape, by), layer.tint, layer.words, owner)
        for key, (layer, owner) in enumerate(layers, last + 1)
    )
