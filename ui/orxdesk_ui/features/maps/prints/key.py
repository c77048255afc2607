"""A map's key: the GM's has each place in full, and the players' has only the names."""

from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.features.maps import storage
from orxdesk.features.maps.rules.model import KeyedMap, Pin
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.printing import text
from orxdesk_ui.printing.compact import POINTS, CompactText
from orxdesk_ui.printing.marks import Anchor, entity_key
from orxdesk_ui.printing.pen import PT
from orxdesk_ui.printing.text import Span
from orxdesk_ui.widgets.markdown.inline import plain_words

with lazy_imports():  # Shapely is slow to import.
    from orxdesk_ui.features.maps.prints.printed_map import PrintedKeyedMap

_SHARE_OF_PAGE = 0.48
"""The most that a map takes of a page in another print."""


def insert_map(compact: CompactText, entity: Entity) -> None:
    """Set a map and its key within another print."""
    keyed_map, frame = storage.get(compact.job.db, entity.id), compact.frame
    compact.add_figure(
        PrintedKeyedMap(compact.job, keyed_map).figure(frame.width, _SHARE_OF_PAGE * frame.height, entity.name)
    )
    if keyed_map.pins or entity.notes:
        compact.add_heading(entity.name, entity.id)
        add_full_key(compact, entity, keyed_map)


def add_names(compact: CompactText, keyed_map: KeyedMap) -> None:
    for pin in keyed_map.pins:
        compact.add(text.paragraph(pin.name, compact.width, points=POINTS + 1, indent=24 * PT, marker=str(pin.number)))


def add_full_key(compact: CompactText, entity: Entity, keyed_map: KeyedMap) -> None:
    """Add the map's notes, and then each pin's, with the foes and tables that they name."""
    _add_writing(compact, entity)
    for pin in keyed_map.pins:
        if target := entities.get(compact.job.db, pin.target_id):
            _add_place(compact, pin, target)


def _add_place(compact: CompactText, pin: Pin, target: Entity) -> None:
    lead, key = f"{pin.number}. {pin.name}", entity_key(target.id)
    if compact.has_stat_line(target):
        compact.add_lead([Span(lead, bold=True)], Anchor(key))
        compact.add_stat_line(target, notes=True)
    elif target.kind == storage.KIND:
        compact.add_lead([Span(lead, bold=True, link=key)])
        compact.add_paragraph(Span(tr("It has a map of its own."), italic=True))
    elif target.id in compact.places:
        compact.add_lead([Span(lead, bold=True)])
        compact.add_paragraph(Span(tr("See {place}.", place=compact.places[target.id]), italic=True, link=key))
    elif compact.has_insert(target):
        compact.add_lead([Span(lead, bold=True)])
        compact.add_named([target])
    elif target.summary or target.notes.strip():
        compact.places[target.id] = lead
        compact.add_lead([Span(lead, bold=True)], Anchor(key))
        _add_writing(compact, target)
    else:
        compact.add([*text.paragraph([Span(lead, bold=True)], compact.width, points=POINTS + 1), text.gap(5)])


def _add_writing(compact: CompactText, entity: Entity) -> None:
    if entity.summary:
        compact.add_paragraph(Span(plain_words(entity.summary), italic=True))
    compact.add_notes(entity.notes, entity.id)
    # Maps lead to maps, and one key would bring the whole world with it.
    named = compact.linked(entity.id, entity.summary, entity.notes)
    compact.add_named(each for each in named if each.kind != storage.KIND)
