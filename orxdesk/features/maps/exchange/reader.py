"""The import of any picture as a map."""

import hashlib

from orxdesk.exchange.imports.plan import ImportRun, Item, Plan, Sketch, usable_name
from orxdesk.exchange.imports.reader import Match, Reader, Request
from orxdesk.features.maps import storage
from orxdesk.pictures import FULL_SIZE, SKETCH_SIDE, SUFFIXES, picture_size, read_picture
from orxdesk.text import capitalised, tr

_LARGEST_SKETCHED = 8000
"""A larger picture would take seconds more to show."""


def _read(request: Request) -> Plan:
    data = read_picture(request.source.data(), FULL_SIZE)
    stem = request.source.stem.replace("_", " ").strip()
    name, digest = usable_name(capitalised(stem), tr("New map")), hashlib.sha256(data).hexdigest()
    size = tr("{size[0]:,} × {size[1]:,} pixels", size=picture_size(data))
    remarks = [tr("It starts wholly under fog, so the players see none of it.")]
    if twin := next((each for each in storage.load(request.db) if each.picture == digest), None):
        remarks.append(tr("The map {name} has this picture already. This makes a second.", name=twin.name))
    sketch = Sketch(picture=read_picture(data, SKETCH_SIDE)) if max(picture_size(data)) <= _LARGEST_SKETCHED else None
    return Plan(items=[Item(tr("Map"), name, size, (name, data))], make=_make, remarks=remarks, sketch=sketch)


def _make(run: ImportRun) -> None:
    for name, data in run.each():
        storage.create(run.context.db, name, data)


READERS = [
    Reader(
        key="picture",
        title=tr("A picture, as a map"),
        suffixes=SUFFIXES,
        recognises=lambda source, registry: Match.LIKELY if source.suffix in SUFFIXES and source.start else Match.NO,
        read=_read,
    )
]
