"""What there is to show the players: a game's board, or whatever can be printed of a thing."""

from collections import defaultdict
from collections.abc import Collection
from functools import partial

from sqlalchemy import Connection

from orxdesk.actions.registry import games_shown, registry_of
from orxdesk.campaign import entities
from orxdesk.text import tr
from orxdesk_ui.features.clocks.presence import has_clocks
from orxdesk_ui.features.clocks.prints import ALL_CLOCKS
from orxdesk_ui.features.clocks.slide import ClocksSlide
from orxdesk_ui.features.players.paper_slide import PaperSlide
from orxdesk_ui.features.players.screen import SlideSpec
from orxdesk_ui.features.printing.catalogue import ids_in, listing
from orxdesk_ui.manifest import FeatureUi, GameUi, ui_of

_CLOCKS = SlideSpec(tr("Clocks"), ClocksSlide)


def boards(db: Connection) -> list[SlideSpec]:
    uis = (ui_of(registry_of(db), game.key) for game in games_shown(db))
    return [SlideSpec(ui.pages[0].title, ui.slide) for ui in uis if ui.slide] + [_CLOCKS] * has_clocks(db)


def printables(db: Connection, few: Collection[int]) -> dict[str, list[SlideSpec]]:
    """A slide for each entity that has one or can be printed, by category, oldest first. Of notes, only the `few`."""
    found, registry, have_own = defaultdict(list), registry_of(db), set()
    for kind, slide in registry.collect(FeatureUi, lambda ui: ui.slides.items()):
        for entity in entities.of_kinds(db, [kind]):
            found[registry.kinds[kind].title].append(SlideSpec(entity.name, slide, entity.id))
            have_own.add(entity.id)
    for each in listing(db, every_game=True, few=few):
        if (printable := each.printable).entity_id and printable.entity_id not in have_own:
            found[each.category.title].append(
                SlideSpec(printable.title, partial(PaperSlide, printable), printable.entity_id)
            )
    return found


def slide_for(db: Connection, page: str, paper: int | str | None) -> SlideSpec | None:
    """The players' counterpart of what the GM is looking at."""
    if paper == ALL_CLOCKS:
        return _CLOCKS
    if isinstance(paper, str):
        listed = listing(db, every_game=True, only=[paper.partition(":")[0]], few=ids_in([paper]))
        found = (each.printable for each in listed if each.key == paper)
        return next((SlideSpec(printable.title, partial(PaperSlide, printable)) for printable in found), None)
    entity = entities.get(db, paper) if paper else None
    for ui in registry_of(db).extensions(GameUi):
        if ui.slide and (board := ui.pages[0]).key == page:
            close_up = entity if entity and entity.kind in board.kinds else None
            return SlideSpec(close_up.name, ui.slide, close_up.id) if close_up else SlideSpec(board.title, ui.slide)
    shown = (showing for category in printables(db, [paper or 0]).values() for showing in category)
    return next((showing for showing in shown if showing.entity_id == entity.id), None) if entity else None
