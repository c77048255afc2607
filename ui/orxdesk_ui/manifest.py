"""The manifest in which a game or a feature says what it adds to the window, and ways to look that up."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import ModuleType
from typing import TYPE_CHECKING

from msgspec import Struct
from sqlalchemy import Connection

from orxdesk.actions.action import Action
from orxdesk.actions.campaign import ShowGame
from orxdesk.actions.manifest import Game
from orxdesk.actions.registry import Registry, games_shown, registry_of
from orxdesk.campaign import entities, file
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.query_cache import cached_query
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.page import Page, PageSpec

if TYPE_CHECKING:
    from orxdesk_ui.printing.category import PrintCategory
    from orxdesk_ui.printing.chapter import Chapter
    from orxdesk_ui.printing.compact import CompactText
    from orxdesk_ui.widgets.entity_panel import EntityPanel
    from orxdesk_ui.widgets.maker_form import MakerForm
    from orxdesk_ui.widgets.slide import Slide


class Maker(Struct, frozen=True, kw_only=True):
    """A way to make a new character of one kind: a form, and perhaps an action that rolls one up."""

    kind: str
    label: str
    form: Callable[[Desk, int | None], MakerForm]
    """The second argument is the id of a dead character that the new one replaces."""
    manual: str
    """Where F1 leads from the form, and from a sheet of this kind."""
    random_label: str = ""
    random: Callable[[], Action] | None = None
    """Makes the action, which replies with the new character's `id`."""
    successors: bool = False


class FeatureUi(Struct, frozen=True, kw_only=True):
    """A package under `features` or `games` that adds any of these has one as `UI`. It imports what it names lazily."""

    pages: Sequence[PageSpec] = ()
    print_categories: Iterable[PrintCategory] = ()
    chapters: Iterable[Chapter] = ()
    """Of the campaign book."""
    block_editors: Sequence[ModuleType] = ()
    """The modules that register an editor for each of its own sheet blocks."""
    block_printers: Sequence[ModuleType] = ()
    """The same, for paper."""
    slides: Mapping[str, Callable[[], Slide]] = {}
    """By kind, how the players' screen shows a thing, if not as its print."""
    entity_panels: Sequence[Callable[[Desk], EntityPanel]] = ()
    """What it adds to the page of a thing that has no sheet, such as a note."""
    header_panels: Sequence[Callable[[Desk], EntityPanel]] = ()
    """What it adds under the tags of every thing, on a sheet too."""
    player_panels: Sequence[Callable[[Desk], Page]] = ()
    """What it adds to the Players page, under the players."""


class GameUi(FeatureUi, frozen=True, kw_only=True):
    """A game's manifest for the window. The game is played on the first of its pages."""

    icon: str
    makers: Sequence[Maker] = ()
    slide: Callable[[], Slide] | None = None
    """The first page as the players' screen shows it."""
    status: Callable[[Connection], str]
    """Where the game stands, in a sentence, for the overview."""


def has_things(*kinds: str) -> Callable[[Connection], bool]:
    """For `PageSpec.in_use`: whether the campaign has a thing of any of these kinds."""
    return lambda db: not entities.kinds_in_use(db).isdisjoint(kinds)


def has_rows(*tables: str) -> Callable[[Connection], bool]:
    """For `PageSpec.in_use`: whether any of these tables has a row. It needs none of them imported."""
    return lambda db: file.has_rows(db, *tables)


def ui_of(registry: Registry, game: str) -> GameUi:
    return registry.extensions_by_key(GameUi)[game]


def entity_panels(desk: Desk) -> list[EntityPanel]:
    return [make(desk) for ui in desk.registry.extensions(FeatureUi) for make in ui.entity_panels]


def all_makers(registry: Registry) -> list[Maker]:
    return [maker for ui in registry.extensions(GameUi) for maker in ui.makers]


def specs_for(registry: Registry, games: Iterable[Game]) -> list[PageSpec]:
    """The pages of a campaign that shows these games, in the sidebar's order."""
    hidden = registry.games.keys() - {game.key for game in games}
    shown = (ui for key, ui in registry.extensions_by_key(FeatureUi).items() if key not in hidden)
    # Games may share a page.
    return sorted({spec.key: spec for ui in shown for spec in ui.pages}.values(), key=lambda spec: spec.section)


@cached_query
def unused_specs(db: Connection) -> list[PageSpec]:
    """The pages that stay out of the sidebar until the campaign uses them. Those of hidden games are not asked."""
    return [spec for spec in specs_for(registry_of(db), games_shown(db)) if spec.in_use and not spec.in_use(db)]


def all_specs(registry: Registry) -> dict[str, PageSpec]:
    return {spec.key: spec for spec in specs_for(registry, registry.games.values())}


def spec_of(registry: Registry, key: str) -> PageSpec:
    return all_specs(registry)[key]


def home_of(registry: Registry, kind: str) -> str:
    """The key of the page that a link to an entity of this kind opens."""
    usual = "characters" if kind in registry.character_kinds else "chronicle"
    return next((key for key, spec in all_specs(registry).items() if kind in spec.kinds), usual)


def manual_of(registry: Registry, kind: str) -> str:
    """The manual's place for a thing of this kind."""
    own = (maker.manual for maker in all_makers(registry) if maker.kind == kind)
    return next(own, spec_of(registry, home_of(registry, kind)).manual)


def go_and_play(desk: Desk, key: str) -> None:
    """Open the page where a game is played, showing the game first if the campaign does not."""
    if any(game.key == key for game in desk.read(games_shown)) or desk.run(ShowGame(game=key)):
        desk.page_wanted.emit(ui_of(desk.registry, key).pages[0].key)


def print_inserts(registry: Registry) -> list[tuple[str, Callable[[CompactText, Entity], None]]]:
    """Each kind that can be set within another print, with what sets it."""
    categories = registry.collect(FeatureUi, lambda ui: ui.print_categories)
    return [each for category in categories for each in category.inserts.items()]
