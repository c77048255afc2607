"""The import plan for a map that has been read: its items, its choices and its preview."""

import math
from collections import defaultdict, deque
from collections.abc import Sequence
from functools import partial
from itertools import chain

from orxdesk.campaign.notes.storage import KIND as NOTE
from orxdesk.exchange.imports.plan import EXISTING, Effect, Item, Plan, Sketch
from orxdesk.exchange.imports.reader import Request
from orxdesk.games.realm import storage
from orxdesk.games.realm.exchange.draft import Draft, DraftDomain, DraftSide, Piece, Place
from orxdesk.games.realm.exchange.draft_placing import add_to_realm, extent_points
from orxdesk.games.realm.rules.map.drawing import DrawingKind, Point
from orxdesk.games.realm.rules.map.placement import SPACING
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.text import name_key, tr


def plan_for(draft: Draft, request: Request) -> Plan:
    """The import plan for a draft: its items, choices and preview, and the function that adds it to the realm."""
    old, remarks, choices = storage.load(request.db), list(draft.remarks), []
    if draft.seats:
        players = {"gm": tr("You"), "builders": tr("Stewards who build"), "stewards": tr("Stewards of all kinds")}
        choices.append(request.choice("players", tr("Sides are played by"), players))
    known = _known(draft, old)
    beside = not known or request.chosen.get(EXISTING) == Effect.BOTH
    if extent_points(old) and beside:
        remarks.append(tr("This campaign has a map already. It stays as it is, and the new one goes east of it."))
    if old.domains and draft.seats and beside:
        choices.append(request.choice("join", tr("To the old map"), {"link": tr("One link"), "none": tr("No link")}))
    chosen = {choice.key: choice.value for choice in choices}

    def item(kind: str, name: str, detail: str, piece: Piece, entity_kind: str = "") -> Item:
        optional = isinstance(piece, DraftDomain | Place)
        return Item(kind, name, detail, piece, optional, entity_kind, in_place=True, existing=known.get(piece))

    items = [
        *[item(tr("Drawn map"), draft.title, "", draft)] * bool(draft.layers),
        *(
            item(old.rules.usual_type(city=seat.city).label, seat.name, _about(seat), seat, "domain")
            for seat in draft.seats
        ),
        *(Item(tr("Note"), n.name, value=n, entity_kind=NOTE, folder=n.folder, text=n.text) for n in draft.notes),
        *(item(tr("Side"), side.name, side.summary, side, "side") for side in draft.sides),
        *(item(tr("Place"), place.name, place.detail, place) for place in draft.places),
    ]
    patches = [
        *(("", layer.shape) for layer in draft.layers if layer.ink is DrawingKind.LAND),
        *((layer.tint, layer.shape) for layer in draft.layers if layer.ink is DrawingKind.TILES),
        *((seat.side.colour, seat.region or ([] if draft.layers else [_disc(seat.at)])) for seat in draft.seats),
    ]
    return Plan(
        items=items,
        make=partial(add_to_realm, draft, chosen.get("players", "gm"), chosen.get("join") == "link"),
        skipped=draft.skipped,
        remarks=remarks,
        choices=choices,
        game="realm",
        sketch=Sketch(patches, [each.at for each in chain[DraftDomain | Place](draft.seats, draft.places)]),
    )


def _known(draft: Draft, old: Realm) -> dict[Piece, int]:
    """The ids of a draft's pieces, if the campaign has this map: a drawing of its title, or most of its domains."""
    known: dict[Piece, int] = {}
    kinds: list[tuple[Sequence[DraftSide | DraftDomain | Place], dict[int, str]]] = [
        (draft.sides, {key: side.name for key, side in old.sides.items()}),
        (draft.seats, {key: domain.name for key, domain in old.domains.items()}),
        (draft.places, {key: mark.text for key, mark in old.marks.items()}),
    ]
    for pieces, names in kinds:
        ids = defaultdict[str, deque[int]](deque)
        for key, name in names.items():
            ids[name_key(name)].append(key)
        known |= {piece: ids[name_key(piece.name)].popleft() for piece in pieces if ids[name_key(piece.name)]}
    if drawing := next((each for each in old.drawings if name_key(each.title) == name_key(draft.title)), None):
        known[draft] = drawing.id
    return known if drawing or 2 * sum(seat in known for seat in draft.seats) > len(draft.seats) else {}


def _about(seat: DraftDomain) -> str:
    return ", ".join([seat.side.name, *[tr("on the coast")] * seat.coastal])


def _disc(at: Point) -> list[Point]:
    return [(at[0] + SPACING / 2 * math.cos(n / 2), at[1] + SPACING / 2 * math.sin(n / 2)) for n in range(13)]
